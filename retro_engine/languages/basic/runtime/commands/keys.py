"""The keyboard and the joysticks."""

from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.languages.basic.runtime.vocabulary import FUNCTIONS, Routine, command, function
from retro_engine.machines.cpc import characters, keyboard
from retro_engine.machines.cpc.firmware import Firmware
from retro_engine.workbench.pace import Break

FUNCTIONS["INKEY"] = Routine(Firmware.key_state, ms=0)
FUNCTIONS["JOY"] = Routine(Firmware.joystick, ms=0)


@function("INKEY$", ms=0.38)
def next_key(run: Runtime) -> bytes:
    run.meter.catch_up()
    key = run.input.poll_event()
    if not isinstance(key, str):
        return b""
    if key in keyboard.CODES:
        return bytes([keyboard.CODES[key]])
    return characters.encode(key)[:1] if len(key) == 1 else b""


@command("CLEAR INPUT")
def forget_keys(run: Runtime) -> None:
    run.input.forget_keys()


def wait_for_key(run: Runtime) -> None:
    if run.cpc.wait_key() == "ESC" and not run.pace.ignores_escape:
        raise Break


def on_break(run: Runtime, line: int | None, ignored: bool) -> None:
    run.events.escape_line, run.pace.ignores_escape = line, ignored


@command("KEY")
def define_function_key(number: float, text: bytes) -> None:
    """There is no keypad."""


@command("KEY DEF")
def define_key(
    number: float, repeats: float, plain: float = 0, shift: float = 0, control: float = 0
) -> None:
    """A key gives what the player's own layout says."""


@command("SPEED KEY")
def set_key_speed(delay: float, period: float) -> None:
    """Keys repeat at the firmware's usual speed."""
