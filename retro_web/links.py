"""Links, and the command lines that they stand for. A parameter is a flag without its dashes."""

import base64
import shlex
import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from retro_engine.command_line.link_parameters import LinkParameters
from retro_engine.errors import InputError, quoted
from retro_engine.language import Text
from retro_menu.exhibits import PROGRAMS

MENU, PYTHON = "retro_menu", "python"

_LONGEST, _LONGEST_SOURCE = 100_000, 400_000
# The flags that several programs have.
_COMMON = LinkParameters(
    switches=(
        *("fullscreen", "scanlines", "mute", "no-flash", "trace", "paused", "kiosk"),
        *("as-printed", "no-pruning", "demo", "replay"),
    ),
    files=("save", "load", "screenshot", "report", "gif", "wav", "charset"),
    only_at_first=("keys", "paused", "load", "replay", "demo"),
)
_SHOWING_NOTHING = ("headless", "help", "version")
_ADDED_BY_OTHERS = ("utm_", "fbclid", "gclid", "mc_", "igsh", "authuser")
_YES, _NO = ("", "1", "true", "yes", "on"), ("0", "false", "no", "off")

_REFUSED = Text("un lien ne peut pas porter {name}", "a link cannot carry {name}")
_DAMAGED = Text("le lien est abîmé ou tronqué", "the link is damaged or cut off")
_TOO_LONG = Text("le lien est trop long", "the link is too long")


class Link(NamedTuple):
    program: str = MENU
    words: tuple[str, ...] = ()
    command: tuple[str, ...] = ()  # a text command and its arguments
    game: bytes | None = None  # a game file
    source: bytes | None = None  # a program's text


def _own(program: str) -> LinkParameters:
    return PROGRAMS[program].LINK_PARAMETERS if program in PROGRAMS else LinkParameters()


def _is_refused(name: str, own: LinkParameters) -> bool:
    return name in (*_COMMON.files, *own.files, *_SHOWING_NOTHING)


def _program_of(fields: Mapping[str, str]) -> str:
    """A source says which program it is for, unless the one that is named takes it too."""
    named = fields.get("program") or MENU
    return next((name for name in (named, *PROGRAMS) if _own(name).source in fields), named)


def read(query: str, fragment: str = "") -> Link:
    """After the "#", only a source counts."""
    if len(query) + len(fragment) > _LONGEST:
        raise InputError(_TOO_LONG)
    fields = dict(parse_qsl(query, keep_blank_values=True))
    for name, value in parse_qsl(fragment, keep_blank_values=True):
        if any(_own(program).source == name for program in PROGRAMS):
            fields[name] = value
    program = _program_of(fields)
    own = _own(program)
    fields.pop("program", None)
    if not own.names("example"):
        fields.pop("example", None)  # the page puts that in its editor
    command, game = fields.pop("command", ""), fields.pop("game", None)
    source = fields.pop(own.source, None) if own.source else None
    words = [word for name, value in fields.items() for word in _words(name, value, own)]
    try:
        return Link(
            program,
            words=tuple(words),
            command=tuple(shlex.split(command)),
            game=None if game is None else _unpacked(game),
            source=None if source is None else _inflated(_unpacked(source)),
        )
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None


def _words(name: str, value: str, own: LinkParameters) -> list[str]:
    if name.startswith(_ADDED_BY_OTHERS):
        return []
    if _is_refused(name, own) or not name.replace("-", "").isalnum():
        raise InputError(_REFUSED.format(name=quoted(name)))
    if name not in (*_COMMON.switches, *own.switches):
        return [f"--{name}={value}"]
    if value.lower() not in (*_YES, *_NO):
        raise InputError(_REFUSED.format(name=quoted(f"{name}={value}")))
    return [f"--{name}"] if value.lower() in _YES else []


def after_a_reload(program: str, words: Sequence[str]) -> list[str]:
    """It goes on with the work in hand, and not with what the link first asked for."""
    dropped = [f"--{name}" for name in (*_COMMON.only_at_first, *_own(program).only_at_first)]
    return [word for word in words if word.partition("=")[0] not in dropped]


def _unpacked(text: str) -> bytes:
    padding = "=" * (-len(text) % 4)
    return base64.b64decode(text + padding, altchars=b"-_", validate=True)


def _packed(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _inflated(data: bytes) -> bytes:
    stream = zlib.decompressobj()
    text = stream.decompress(data, _LONGEST_SOURCE)
    if not stream.eof:
        raise InputError(_TOO_LONG if stream.unconsumed_tail else _DAMAGED)
    return text


def to_document(program: str, document: bytes | None) -> str:
    """The query of a link to a game file or a source, or to the program's start."""
    query = "" if program == MENU else urlencode({"program": program})
    if not document:
        return query
    if name := _own(program).source:  # after a "#", since a server refuses a long address
        return f"{query}#{name}={_packed(zlib.compress(document, 9))}"
    return f"{query}&game={_packed(document)}"


def to_command(line: str) -> str | None:
    """The query of a link that does what a command line of the manual does, if one can."""
    match shlex.split(line.replace("retro-listings", f"python -m {MENU}", 1)):
        case ["python", "-m", program, first, *rest] if not first.startswith("-"):
            needs_a_terminal = program == "retro_web" or first == "gtp"
            fields = {"program": program, "command": shlex.join([first, *rest])}
            return None if needs_a_terminal else urlencode(fields)
        case ["python", "-m", program, *flags]:
            fields = {} if program == MENU else {"program": program}
        case ["python", script, *flags] if script.startswith("examples/"):
            program = PYTHON
            fields = {"program": program, "example": script.removeprefix("examples/")}
        case _:
            return None
    for word, following in zip(flags, [*flags[1:], "--"]):
        if word.startswith("--"):
            name, equals, value = word[2:].partition("=")
            fields[name] = value if equals or following.startswith("--") else following
    return None if any(_is_refused(name, _own(program)) for name in fields) else urlencode(fields)
