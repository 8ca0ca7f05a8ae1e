"""The tabs that every program starts with: the trace, its variables, and screen memory."""

from collections.abc import Callable, Sequence

from retro_engine.frontend import actions
from retro_engine.frontend.actions import Action
from retro_engine.frontend.panel import PartsTab, Sight, Tab
from retro_engine.frontend.parts import Cell, Table
from retro_engine.frontend.scene import Block, Lens, Mark
from retro_engine.language import Text, verbatim
from retro_engine.machines.geometry import Click, Rect
from retro_engine.machines.monitors import Frame

STEPPING = (actions.PAUSE, actions.STEP)

_PINK_DOTS = Text(
    "Les points touchés par le dernier appel sont en rose.",
    "The dots that the last call touched are pink.",
)
_OWN_VARIABLES = Text(
    "Les variables du programme, dès qu'il en a.", "The program's own variables, once it has some."
)
_POINT = Text("Montrez un point de l'écran.", "Point at the screen.")
_FROM_THE_TOP = Text("x = {x}, y = {y} depuis le haut", "x = {x}, y = {y} from the top")
_LENS_WIDTH, _LENS_HEIGHT = 24, 12
_MOST_TINTED_DOTS = 10_000  # tinting more would be a flash


def usual_tabs(
    variables: Callable[[], Sequence[Table]] = tuple,
    about_variables: Text = _OWN_VARIABLES,
    beside_variables: Sequence[Action] = (),
) -> list[Tab]:
    def as_code() -> list[Table]:
        return [table._replace(is_code=True) for table in variables()]

    return [
        _TraceTab(verbatim("Trace"), _PINK_DOTS, STEPPING),
        PartsTab(verbatim("Variables"), as_code, about_variables, beside_variables),
        _MemoryTab(Text("Mémoire", "Memory"), _POINT),
    ]


class _TraceTab(Tab):
    def blocks(self, sight: Sight) -> list[Block]:
        lines = sight.machine.tracer.lines if sight.machine.tracer else ()
        return [{"kind": "trace", "calls": [[line.routine, line.statement] for line in lines]}]

    def marks(self, sight: Sight) -> list[Mark]:
        tracer = sight.machine.tracer
        touched = tracer.lines[-1].touched if tracer and tracer.lines else []
        if sum(rect.width * rect.height for rect in touched) <= _MOST_TINTED_DOTS:
            return [{"shape": "tint", "role": "touched", "at": [*rect]} for rect in touched]
        x, y = min(rect.x for rect in touched), min(rect.y for rect in touched)
        right = max(rect.x + rect.width for rect in touched)
        foot = max(rect.y + rect.height for rect in touched)
        return [{"shape": "outline", "role": "touched", "at": [x, y, right - x, foot - y]}]


class _MemoryTab(Tab):
    def blocks(self, sight: Sight) -> list[Block]:
        machine, dot, words = sight
        frame, byte = machine.frame(), machine.byte_at(*dot)
        three_below = range(dot.y, frame.height, byte.pixels.height)[1:4]
        addresses = "  ".join(f"{machine.byte_at(dot.x, y).address:04X}" for y in three_below)
        rows: list[tuple[Cell, Cell]] = [
            (Text("Point", "Dot"), _FROM_THE_TOP.format(x=dot.x, y=dot.y)),
            (Text("Dans la trace", "In the trace"), machine.own_coordinates(*dot)),
            (Text("Adresse", "Address"), f"{byte.address:04X} ({byte.address})"),
            (Text("Octet", "Byte"), f"{byte.value:02X} ({byte.value})"),
            (Text("Bits 7 à 0", "Bits 7 to 0"), " ".join(f"{byte.value:08b}")),
            (Text("En dessous", "Below it"), addresses),
        ]
        return [
            _lens(frame, dot, byte.pixels),
            words.table(Table(verbatim(machine.MODEL), rows)),
            words.paragraph("note", byte.meaning),
        ]

    def marks(self, sight: Sight) -> list[Mark]:
        byte = sight.machine.byte_at(*sight.dot)
        return [{"shape": "outline", "role": "touched", "at": [*byte.pixels]}]


def _lens(frame: Frame, dot: Click, byte: Rect) -> Lens:
    left = max(0, min(dot.x - _LENS_WIDTH // 2, frame.width - _LENS_WIDTH))
    top = max(0, min(dot.y - _LENS_HEIGHT // 2, frame.height - _LENS_HEIGHT))
    colours = []
    for y in range(top, top + _LENS_HEIGHT):
        start = y * frame.width + left
        colours.append([[*frame.palette[pen]] for pen in frame.pixels[start : start + _LENS_WIDTH]])
    x, y = max(0, byte.x - left), max(0, byte.y - top)
    right = min(_LENS_WIDTH, byte.x + byte.width - left)
    bottom = min(_LENS_HEIGHT, byte.y + byte.height - top)
    return {"kind": "lens", "colours": colours, "outlined": [x, y, right - x, bottom - y]}
