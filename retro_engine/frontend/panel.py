"""The panel beside the screen: the trace, the program's variables, screen memory, the search."""

from retro_engine.frontend import actions, keys
from retro_engine.frontend.scene import Block, Lens, Mark, Page, Row
from retro_engine.frontend.status import Cell, Status, Table
from retro_engine.frontend.wording import Wording
from retro_engine.language import Text, verbatim
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.machine import Machine
from retro_engine.machines.monitors import Frame

TRACE, VARIABLES, MEMORY, SEARCH = range(4)
LISTING = SEARCH  # a program in BASIC has the one in place of the other
_TITLES = (
    verbatim("Trace"),
    verbatim("Variables"),
    Text("Mémoire", "Memory"),
    Text("Recherche", "Search"),
)
_ADVICE = (
    Text(
        "Les points touchés par le dernier appel sont en rose.",
        "The dots that the last call touched are pink.",
    ),
    Text(
        "Les variables du programme, dès qu'il en a.",
        "The program's own variables, once it has some.",
    ),
    Text("Montrez un point de l'écran.", "Point at the screen."),
    Text(
        "Changer l'élagage refait la même recherche.",
        "Switching the pruning runs the same search again.",
    ),
)
_LISTING_ADVICE = {
    VARIABLES: Text("Les variables du BASIC.", "BASIC's own variables."),
    LISTING: Text("Un pas exécute une instruction.", "A step runs one statement."),
}
_ACTIONS: tuple[tuple[actions.Action, ...], ...] = (
    (actions.PAUSE, actions.STEP),
    (),
    (),
    (actions.PRUNING,),
)
_FROM_THE_TOP = Text("x = {x}, y = {y} depuis le haut", "x = {x}, y = {y} from the top")
_LENS_WIDTH, _LENS_HEIGHT = 24, 12
_LARGE = 10_000  # dots: tinting more would be a flash


def titles(status: Status) -> list[Text]:
    last = verbatim("Listing") if status.listing else _TITLES[SEARCH]
    return [*_TITLES[:SEARCH], last, *(title for title, _ in status.own_pages)]


def page(number: int, machine: Machine, status: Status, dot: Click, words: Wording) -> Page:
    names = [words.of(title) for title in titles(status)]
    number = min(number, len(names) - 1)  # the program before may have had a page more
    tabs: list[Row] = [
        {"cells": [name], "command": f"{keys.PAGE}{i}", "chosen": i == number}
        for i, name in enumerate(names)
    ]
    tabs.append({"cells": ["×"], "command": keys.PAGE, "chosen": False})
    if number > SEARCH:
        blocks = [*map(words.part, status.own_pages[number - SEARCH - 1][1]())]
    else:
        blocks = _blocks(number, machine, status, dot, words)
    return {"title": names[number], "tabs": tabs, "blocks": blocks}


def _blocks(
    number: int, machine: Machine, status: Status, dot: Click, words: Wording
) -> list[Block]:
    advice, offered = _ADVICE[number], _ACTIONS[number]
    if status.listing:
        advice = _LISTING_ADVICE.get(number, advice)
        offered = _ACTIONS[TRACE] if number != MEMORY else ()
    blocks: list[Block] = [words.paragraph("note", advice)]
    if words.offers(offered):
        blocks.append(words.actions(offered))
    if number == LISTING and status.listing:
        listing, current = status.listing()
        blocks.append({"kind": "listing", "lines": list(listing), "current": current})
    elif number == TRACE:
        lines = machine.tracer.lines if machine.tracer else ()
        blocks.append({"kind": "trace", "calls": [[n.routine, n.statement] for n in lines]})
    elif number == MEMORY:
        blocks += _memory(machine, dot, words)
    else:
        blocks += map(words.part, status.variables() if number == VARIABLES else status.search())
    return blocks


def marks(number: int, machine: Machine, dot: Click) -> list[Mark]:
    if number == MEMORY:
        return [{"shape": "outline", "role": "touched", "at": [*machine.byte_at(*dot).pixels]}]
    if number != TRACE or not (machine.tracer and machine.tracer.lines):
        return []
    touched = machine.tracer.lines[-1].touched
    if sum(rect.width * rect.height for rect in touched) <= _LARGE:
        return [{"shape": "tint", "role": "touched", "at": [*rect]} for rect in touched]
    x, y = min(rect.x for rect in touched), min(rect.y for rect in touched)
    right = max(rect.x + rect.width for rect in touched)
    foot = max(rect.y + rect.height for rect in touched)
    return [{"shape": "outline", "role": "touched", "at": [x, y, right - x, foot - y]}]


def _memory(machine: Machine, dot: Click, words: Wording) -> list[Block]:
    frame, byte = machine.frame(), machine.byte_at(*dot)
    below = range(dot.y, frame.height, byte.pixels.height)[1:4]
    rows: list[tuple[Cell, Cell]] = [
        (Text("Point", "Dot"), _FROM_THE_TOP.format(x=dot.x, y=dot.y)),
        (Text("Dans la trace", "In the trace"), machine.own_coordinates(*dot)),
        (Text("Adresse", "Address"), f"{byte.address:04X} ({byte.address})"),
        (Text("Octet", "Byte"), f"{byte.value:02X} ({byte.value})"),
        (Text("Bits 7 à 0", "Bits 7 to 0"), " ".join(f"{byte.value:08b}")),
        (
            Text("En dessous", "Below it"),
            "  ".join(f"{machine.byte_at(dot.x, y).address:04X}" for y in below),
        ),
    ]
    return [
        _lens(frame, dot, byte.pixels),
        words.table(Table(verbatim(machine.MODEL), rows)),
        words.paragraph("note", byte.meaning),
    ]


def _lens(frame: Frame, dot: Click, byte: Rect) -> Lens:
    left = max(0, min(dot.x - _LENS_WIDTH // 2, frame.width - _LENS_WIDTH))
    top = max(0, min(dot.y - _LENS_HEIGHT // 2, frame.height - _LENS_HEIGHT))
    starts = (y * frame.width + left for y in range(top, top + _LENS_HEIGHT))
    colours = [[[*frame.palette[p]] for p in frame.pixels[s : s + _LENS_WIDTH]] for s in starts]
    x, y = max(0, byte.x - left), max(0, byte.y - top)
    right = min(_LENS_WIDTH, byte.x + byte.width - left)
    bottom = min(_LENS_HEIGHT, byte.y + byte.height - top)
    return {"kind": "lens", "colours": colours, "outlined": [x, y, right - x, bottom - y]}
