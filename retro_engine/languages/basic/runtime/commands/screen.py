"""The commands and functions that work the machine: screen, graphics, sound, keys and memory."""

from collections.abc import Callable
from functools import partial

from retro_engine.language import Text
from retro_engine.languages.basic.errors import IMPROPER, MEMORY_FULL, BasicError, Break, Finished
from retro_engine.languages.basic.numbers import integer, ranged, unsigned
from retro_engine.languages.basic.runtime.events import TICK_MS
from retro_engine.languages.basic.runtime.state import Runtime, command, function
from retro_engine.languages.basic.runtime.variables import INTEGER, REAL, STRING
from retro_engine.languages.basic.stored.program import LARGEST, START
from retro_engine.machines.cpc import characters, keyboard
from retro_engine.machines.cpc.graphics import Graphics
from retro_engine.machines.cpc.screen import BORDER
from retro_engine.machines.cpc.sound_queues import Section, Sound

Maybe = float | None

_NO_Z80 = Text(
    "CALL &{address:X} demande du code machine, et ce CPC n'a pas de Z80. CONT passe outre.",
    "CALL &{address:X} needs machine code, and this CPC has no Z80. CONT skips it.",
)
_NO_PORTS = Text(
    "Ce CPC n'a pas de ports : OUT ne fait rien.", "This CPC has no ports: OUT does nothing."
)


def _pen(run: Runtime, pen: float) -> int:
    return ranged(pen, 0, 15) % run.cpc.screen.pens


# The screen and its text

command("MODE", "n")(lambda run, mode: run.cpc.text_screen.set_mode(ranged(mode, 0, 2)))
command("CLS", "#")(lambda run, stream: run.cpc.text_screen.clear(run.window(stream)))
command("TAG", "#")(lambda run, stream: setattr(run.window(stream), "tagged", True))
command("TAGOFF", "#")(lambda run, stream: setattr(run.window(stream), "tagged", False))
command("PAPER", "#n")(
    lambda run, stream, pen: setattr(run.window(stream), "paper", _pen(run, pen))
)
command("LOCATE", "#nn", 0.6)(lambda run, s, x, y: run.window(s).locate(ranged(x, 1), ranged(y, 1)))
command("BORDER", "n?n")(lambda run, *colours: _set_ink(run, BORDER, *colours))
command("INK", "nn?n")(lambda run, pen, *colours: _set_ink(run, ranged(pen, 0, 15), *colours))
function("POS", "#", INTEGER)(lambda run, stream: run.column(ranged(stream, 0, 9)))
function("VPOS", "#", INTEGER)(lambda run, stream: run.window(stream).position[1])


def _set_ink(run: Runtime, pen: int, *colours: float) -> None:
    run.cpc.screen.inks[pen] = ranged(colours[0], 0, 31), ranged(colours[-1], 0, 31)
    run.cpc.changes += 1


@command("SPEED INK", "nn")
def _speed_ink(run: Runtime, first: float, second: float) -> None:
    run.cpc.screen.flash_ms = TICK_MS * ranged(first, 1), TICK_MS * ranged(second, 1)


@command("PEN", "#N?n")
def _text_pen(run: Runtime, stream: float, pen: Maybe, transparent: Maybe = None) -> None:
    if pen is not None:
        run.window(stream).pen = _pen(run, pen)
    if transparent is not None:
        run.window(stream).transparent = bool(ranged(transparent, 0, 1))


@command("WINDOW", "#nnnn", 1)
def _window(run: Runtime, stream: float, *sides: float) -> None:
    run.cpc.text_screen.set_window(run.window(stream), *(ranged(side, 1) for side in sides))


@command("WINDOW SWAP", "n?n")
def _swap(run: Runtime, first: float, second: float = 0) -> None:
    a, b = run.window(first), run.window(second)
    a.__dict__, b.__dict__ = b.__dict__, a.__dict__


@command("CURSOR", "#N?n")
def _cursor(run: Runtime, stream: float, system: Maybe, user: float = 1) -> None:
    shown = system is not None and ranged(system, 0, 1) and ranged(user, 0, 1)
    run.cpc.text_screen.show_cursor(run.window(stream) if shown else None)


@function("COPYCHR$", "#", STRING, 3)
def _copy_character(run: Runtime, stream: float) -> bytes:
    window = run.window(stream)
    code = run.cpc.text_screen.read(window, *window.settled()[:2])
    return b"" if code is None else bytes([code])


@command("SYMBOL", "nn*", 1)
def _symbol(run: Runtime, code: float, *rows: float) -> None:
    run.cpc.text_screen.define(ranged(code, run.first_symbol), [ranged(row) for row in rows])


@command("SYMBOL AFTER", "n", 20)
def _symbol_after(run: Runtime, first: float) -> None:
    before, run.first_symbol = run.first_symbol, ranged(first, 0, 256)
    run.himem += 8 * (run.first_symbol - before)
    run.measure_memory()
    run.cpc.text_screen.forget_symbols()


# Graphics


def _at_point(
    act: Callable[[Graphics, int, int], object],
    relative: bool,
    run: Runtime,
    x: float,
    y: float,
    pen: Maybe = None,
    ink_mode: Maybe = None,
) -> object:
    graphics = run.cpc.graphics
    if pen is not None:
        graphics.pen = _pen(run, pen)
    if ink_mode is not None:
        graphics.ink_mode = ranged(ink_mode, 0, 3)
    return act(graphics, integer(x) + relative * graphics.x, integer(y) + relative * graphics.y)


for _suffix in ("", "R"):
    for _word, _act in (("MOVE", Graphics.move), ("PLOT", Graphics.plot), ("DRAW", Graphics.draw)):
        command(_word + _suffix, "nn?Nn", 0.66)(partial(_at_point, _act, bool(_suffix)))
    function(f"TEST{_suffix}", "nn", INTEGER, 1.1)(partial(_at_point, Graphics.test, bool(_suffix)))

command("FILL", "n")(lambda run, pen: run.cpc.graphics.fill(_pen(run, pen)))
command("GRAPHICS PAPER", "n")(lambda run, pen: setattr(run.cpc.graphics, "paper", _pen(run, pen)))
function("XPOS", "", INTEGER)(lambda run: run.cpc.graphics.x)
function("YPOS", "", INTEGER)(lambda run: run.cpc.graphics.y)


@command("GRAPHICS PEN", "N?n")
def _graphics_pen(run: Runtime, pen: Maybe, transparent: Maybe = None) -> None:
    if pen is not None:
        run.cpc.graphics.pen = _pen(run, pen)
    if transparent is not None:
        run.cpc.graphics.transparent = bool(ranged(transparent, 0, 1))


@command("MASK", "N?n")
def _mask(run: Runtime, pattern: Maybe, first_dot: Maybe = None) -> None:
    if pattern is not None:
        run.cpc.graphics.mask = ranged(pattern)
    if first_dot is not None:
        run.cpc.graphics.first_dot = bool(ranged(first_dot, 0, 1))


@command("ORIGIN", "nn?nnnn", 1)
def _origin(run: Runtime, x: float, y: float, *sides: float) -> None:
    if len(sides) not in (0, 4):
        raise BasicError(IMPROPER)
    run.cpc.graphics.set_origin(integer(x), integer(y))
    if sides:
        run.cpc.graphics.set_window(*map(integer, sides))


@command("CLG", "?n")
def _clear_graphics(run: Runtime, pen: Maybe = None) -> None:
    if pen is not None:
        run.cpc.graphics.paper = _pen(run, pen)
    run.cpc.graphics.clear()


# Sound


@command("SOUND", "nn?NNNNN", 2)
def _sound(run: Runtime, *values: Maybe) -> None:
    given = zip(Sound._fields, values, characters.SOUND_RANGES)
    sound = Sound(**{name: ranged(v, *limits) for name, v, limits in given if v is not None})
    run.catch_up()
    while (ms := run.cpc.sounds.ms_until_room(sound.channels)) != 0:
        run.wait(min(ms or TICK_MS, TICK_MS))
    run.cpc.sounds.add(sound)
    for channel in range(3):
        if sound.channels >> channel & 1:
            run.events.sound_lines.pop(channel, None)


@command("RELEASE", "n")
def _release(run: Runtime, channels: float) -> None:
    run.catch_up()
    run.cpc.sounds.release(ranged(channels, 1, 7))


def channel_of(bit: float) -> int:
    if integer(bit) not in (1, 2, 4):
        raise BasicError(IMPROPER)
    return integer(bit) >> 1


@function("SQ", "n", INTEGER)
def _queue(run: Runtime, channel: float) -> int:
    run.catch_up()
    run.events.sound_lines.pop(channel_of(channel), None)
    return run.cpc.sounds.status(channel_of(channel))


def _steps(most: int, steps: float, size: float, pause: float) -> Section:
    return ranged(steps, 0, most), ranged(size, -128, 127), ranged(pause)


def volume_envelope(run: Runtime, number: float, *sections: tuple[float, ...]) -> None:
    run.cpc.sounds.volume_envelopes[ranged(number, 1, 15)] = [
        _steps(127, *s) if len(s) == 3 else (ranged(s[0], 0, 15), unsigned(s[1])) for s in sections
    ]


def tone_envelope(run: Runtime, number: float, *sections: tuple[float, ...]) -> None:
    checked = [
        _steps(239, *s) if len(s) == 3 else (0, ranged(s[0], 0, 4095), ranged(s[1]))
        for s in sections
    ]
    run.cpc.sounds.tone_envelopes[ranged(abs(number), 1, 15)] = checked, number < 0


# Keys and time


@function("INKEY$", "", STRING, 0.38)
def _inkey(run: Runtime) -> bytes:
    run.catch_up()
    if not isinstance(key := run.front_end.poll_event(), str):
        return b""
    if len(key) == 1:
        return characters.encode(key)[:1]
    return bytes([keyboard.CODES[key]]) if key in keyboard.CODES else b""


@function("INKEY", "n", INTEGER, 0.58)
def _key_state(run: Runtime, number: float) -> int:
    run.catch_up()
    return keyboard.key_state(ranged(number, 0, 79), run.front_end.held_keys())


@function("JOY", "n", INTEGER, 0.58)
def _joystick(run: Runtime, number: float) -> int:
    run.catch_up()
    return keyboard.joystick_state(ranged(number, 0, 1), run.front_end.held_keys())


@function("REMAIN", "n", INTEGER)
def _remain(run: Runtime, number: float) -> int:
    timer = run.events.timers.pop(ranged(number, 0, 3), None)
    return max(0, int(-((run.catch_up() - timer.due) // TICK_MS))) if timer else 0


@command("FRAME")
def _frame(run: Runtime) -> None:
    run.wait(TICK_MS - run.catch_up() % TICK_MS)


def _wait_for_key(run: Runtime) -> None:
    run.catch_up()
    if run.cpc.wait_key() == "ESC" and not run.events.ignores_escape:
        raise Break


function("TIME", "", REAL)(lambda run: int(run.catch_up() * 0.3))
command("CLEAR INPUT")(lambda run: run.front_end.forget_keys())
command("DI")(lambda run: setattr(run.events, "disabled", True))
command("EI")(lambda run: setattr(run.events, "disabled", False))
# These set up hardware that we do not have: the keypad, the cassette and the printer.
for _word, _takes in (
    ("KEY", "ns"), ("KEY DEF", "nn?nnn"), ("SPEED KEY", "nn"), ("SPEED WRITE", "n"), ("WIDTH", "n"),
    ("WAIT", "nn?n"),
):  # fmt: skip
    command(_word, _takes)(lambda run, *values: None)

# Memory and the firmware

command("POKE", "nn", 0)(lambda run, at, value: run.cpc.poke(unsigned(at), ranged(value)))
command("OUT", "nn")(lambda run, port, value: run.status.say(_NO_PORTS))
function("PEEK", "n", INTEGER)(lambda run, at: run.cpc.peek(unsigned(at)))
function("INP", "n", INTEGER)(lambda run, port: 255)
function("HIMEM", "", REAL)(lambda run: run.himem)
function("FRE", "x", REAL)(lambda run, _: run.variables.free())
function("ERR", "", INTEGER)(lambda run: run.error)
function("ERL", "", REAL)(lambda run: run.error_at)
function("DERR", "", INTEGER)(lambda run: run.disc_error)


@command("MEMORY", "n")
def _memory(run: Runtime, top: float) -> None:
    if not run.himem - run.variables.free() <= unsigned(top) <= START + LARGEST + 128:
        raise BasicError(MEMORY_FULL)
    run.himem = unsigned(top)
    run.measure_memory()


def _reset_inks(run: Runtime) -> None:
    run.cpc.screen.reset_inks()
    run.cpc.changes += 1


def _reset_screen(run: Runtime) -> None:
    _reset_inks(run)
    run.cpc.text_screen.set_mode(1)


def _reset_text(run: Runtime) -> None:
    screen = run.cpc.text_screen
    screen.forget_symbols()
    for window in screen.windows:
        window.__dict__ = type(window)(run.cpc.screen.columns).__dict__


def _reset_graphics(run: Runtime) -> None:
    run.cpc.graphics.pen, run.cpc.graphics.paper = 1, 0
    run.cpc.graphics.reset()


def _restart(run: Runtime) -> None:
    """The machine starts again, but here the program is not lost."""
    run.cpc.reset()
    raise Finished


_FIRMWARE: dict[int, Callable[[Runtime], object]] = {
    0x0000: _restart,
    **dict.fromkeys((0xBB00, 0xBB03), lambda run: run.front_end.forget_keys()),
    **dict.fromkeys((0xBB06, 0xBB18), _wait_for_key),
    0xBB48: lambda run: setattr(run.events, "ignores_escape", True),
    0xBB4E: _reset_text,
    0xBB51: lambda run: None,  # it resets the table of control codes, which cannot be changed here
    0xBB6C: lambda run: run.write(0, b"\x0c"),
    **dict.fromkeys((0xBB81, 0xBB8A), lambda run: run.cpc.text_screen.show_cursor(run.window(0))),
    **dict.fromkeys((0xBB84, 0xBB8D), lambda run: run.cpc.text_screen.show_cursor(None)),
    0xBB9C: lambda run: run.write(0, b"\x18"),
    **dict.fromkeys((0xBBBA, 0xBBBD), _reset_graphics),
    0xBBDB: _clear_graphics,
    0xBBFF: _reset_screen,
    0xBC02: _reset_inks,
    0xBC14: lambda run: run.cpc.screen.set_mode(run.cpc.screen.mode),
    **dict.fromkeys((0xBCA7, 0xBCB6), lambda run: run.cpc.sounds.flush()),
    0xBD19: _frame,
}


@command("CALL", "n?x*")
def _call(run: Runtime, address: float, *values: object) -> None:
    if unsigned(address) not in _FIRMWARE:
        raise Break(_NO_Z80.format(address=unsigned(address)), done=True)
    run.catch_up()
    _FIRMWARE[unsigned(address)](run)
