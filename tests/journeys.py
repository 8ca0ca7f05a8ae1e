"""What a person might do next, drawn by lot. It serves the FakeDevice and the browser alike."""

from retro_engine.frontend import keys
from retro_engine.frontend.device import DoubleClick, Pointed, Pressed, Released, Typed
from retro_engine.machines.geometry import Click
from tests.device import stroke

KEYS = (
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Backspace", "Escape", "F1", "F3", "F4"),
    *("Enter", "Enter", "Enter", "Enter", *"1234567abcdefgonprtvq "),
)
LINES = (
    *('10 PRINT "A";x', "20 x=x+1", "30 PRNT", "RUN", "LIST", "NEW", "MODE 0", "MODE 1", "CAT"),
    *('SAVE"A', 'LOAD"A', "EDIT 10", "AUTO", "INK 1,6", "DRAW 99,99", "x=7", "PRINT x", "PEN 2"),
)
# These take long, or lead out of the programs.
AVOIDED = (keys.HINT, keys.PAUSE, keys.STEP, keys.FULL_SCREEN, keys.LEVEL, keys.SLOWER, "K", "F")


def buttons_in(scene):
    """The command of each button in sight."""
    pages = [page for page in (scene["dialog"], scene["panel"]) if page]
    blocks = [block for page in pages for block in page["blocks"]]
    offers = [*scene["bar"]["message_actions"], *scene["bar"]["actions"]]
    offers += [offer for block in blocks for offer in block.get("actions", [])]
    rows = [row for block in blocks if block["kind"] == "list" for row in block["rows"]]
    buttons = [*rows, *(button for offer in offers for button in offer["buttons"])]
    return [button["command"] for button in buttons if button["command"] not in AVOIDED]


def random_dot(rng):
    return rng.randrange(280), rng.randrange(192)


def random_act(rng, scene, restless=False):
    """Signals. A `restless` person also pauses, drags and double-clicks."""
    while True:
        act = _any_act(rng, scene, restless)
        starts_a_search = scene["program"] == "batang_lothar" and str(act[0][0]).upper() in (
            "V",
            "R",
        )
        if not starts_a_search:
            return act


def _any_act(rng, scene, restless):
    lot = rng.random()
    if restless and lot < 0.2:
        start, end = random_dot(rng), random_dot(rng)
        return rng.choice(
            [
                stroke("F8"),
                stroke("PageDown"),
                stroke("F1") + stroke("Escape"),
                [Click(*start), DoubleClick(), Click(*start)],
                [Click(*start), Pointed(*end), Released(*end)],
            ]
        )
    if lot < 0.4 and scene["typing"]:
        return [Typed(rng.choice(LINES)), *stroke("Enter")]
    if lot < 0.45:
        dot = random_dot(rng)
        return [Click(*dot), Released(*dot)]
    if lot < 0.7 and (commands := buttons_in(scene)):
        return [Pressed(rng.choice(commands))]
    if lot < 0.73:
        return [Pressed(rng.choice([keys.PANEL, keys.GAMES, keys.RESUME, keys.MONITOR]))]
    return stroke(rng.choice(KEYS))
