"""Links, and the command lines that they stand for. A parameter is a flag without its dashes."""

import base64
import shlex
import zlib
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from retro_engine.errors import InputError, quoted
from retro_engine.frontend.settings import Settings
from retro_engine.games.settings import GameSettings
from retro_engine.language import Text

MENU, PYTHON, BASIC = "retro_menu", "python", "cpc_basic"

_LONGEST, _LONGEST_LISTING = 100_000, 400_000
_SWITCHES = {
    name.replace("_", "-")
    for settings in (Settings, GameSettings)
    for name, usual in settings._field_defaults.items()
    if usual is False
}
_MAY_STAND_ALONE = ("games", "puzzles", "replay")
# A link names no file, and starts nothing that cannot be seen.
_NOT_IN_A_LINK = {
    *("save", "load", "screenshot", "report", "gif", "wav", "charset", "discs", "disc"),
    *("headless", "help", "version"),
}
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
    listing: bytes | None = None  # of BASIC, as text


def read(query: str) -> Link:
    if len(query) > _LONGEST:
        raise InputError(_TOO_LONG)
    fields = dict(parse_qsl(query, keep_blank_values=True))
    program, command, game = (fields.pop(name, None) for name in ("program", "command", "game"))
    if (listing := fields.pop("basic", None)) is not None:
        program = BASIC
    if program != BASIC:
        fields.pop("example", None)  # the page puts that in its editor
    words = [word for name, value in fields.items() for word in _words(name, value)]
    try:
        carried = _unpacked(game), _inflated(_unpacked(listing))
        return Link(program or MENU, (*words,), (*shlex.split(command or ""),), *carried)
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None


def _words(name: str, value: str) -> list[str]:
    if name.startswith(_ADDED_BY_OTHERS):
        return []
    is_switch = name in _SWITCHES or name in _MAY_STAND_ALONE
    if name in _NOT_IN_A_LINK or not name.replace("-", "").isalnum():
        raise InputError(_REFUSED.format(name=quoted(name)))
    if is_switch and value.lower() not in (*_YES, *_NO):
        raise InputError(_REFUSED.format(name=quoted(f"{name}={value}")))
    if is_switch:
        return [f"--{name}"] if value.lower() in _YES else []
    return [f"--{name}={value}"]


def _unpacked(text: str | None) -> bytes | None:
    return (
        None if text is None else base64.b64decode(f"{text}{'=' * (-len(text) % 4)}", b"-_", True)
    )


def _packed(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _inflated(data: bytes | None) -> bytes | None:
    if data is None:
        return None
    text = (stream := zlib.decompressobj()).decompress(data, _LONGEST_LISTING)
    if not stream.eof:
        raise InputError(_TOO_LONG if stream.unconsumed_tail else _DAMAGED)
    return text


def to_game(program: str, game: bytes | None) -> str:
    """The query of a link to a game file or a listing, or to the program's start."""
    fields = {} if program == MENU else {"program": program}
    if game and program == BASIC:  # after a "#", since a server refuses a long address
        return f"{urlencode(fields)}#basic={_packed(zlib.compress(game, 9))}"
    if game:
        fields["game"] = _packed(game)
    return urlencode(fields)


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
            fields = {"program": PYTHON, "example": script.removeprefix("examples/")}
        case _:
            return None
    for word, following in zip(flags, [*flags[1:], "--"]):
        if word.startswith("--"):
            name, equals, value = word[2:].partition("=")
            fields[name] = value if equals or following.startswith("--") else following
    return None if _NOT_IN_A_LINK & fields.keys() else urlencode(fields)
