"""A Scene: all that a host has to paint, as plain data that survives JSON.

It says what, not where, and its texts are in the user's language already. A `command` is what a
click on its button sends back, as `device.Pressed`.
"""

from typing import Literal, NotRequired, TypedDict

FIRST_PIXEL = ord("0")

Colour = list[int]  # red, green, blue


class Picture(TypedDict):
    width: int
    height: int
    pixels: str  # one character a pixel, top row first: FIRST_PIXEL plus its place in the palette
    palette: list[Colour]
    border: Colour


class Mark(TypedDict):
    """Over the picture, in its pixels. `at` is x, y, width, height; for an arrow, its two ends."""

    shape: Literal["outline", "arrow", "tint", "dot", "label"]
    role: Literal["cursor", "hint", "touched"]
    at: list[int]
    text: NotRequired[str]  # of a label


class Button(TypedDict):
    cap: str  # the key that does the same; empty if the host has none for it
    command: str


class Offer(TypedDict):
    """An action: a label with its buttons or, without any, how it is done on the picture."""

    label: str
    buttons: list[Button]
    how: str
    aims: bool  # it is of no use to a finger on a close-up of the board


class Row(TypedDict):
    cells: list[str]
    command: str
    chosen: bool


class Paragraph(TypedDict):
    kind: Literal["heading", "text", "note"]
    text: str


class Grid(TypedDict):
    kind: Literal["table"]
    title: str
    rows: list[list[str]]
    headed: bool  # its first row and its first column are coordinates
    is_code: bool  # its cells are in a fixed-width font


class Offers(TypedDict):
    kind: Literal["actions"]
    actions: list[Offer]


class Rows(TypedDict):
    kind: Literal["list"]
    rows: list[Row]


class Calls(TypedDict):
    """Each call's routine and statement, the latest last. A host shows as many as it can."""

    kind: Literal["trace"]
    calls: list[list[str]]


class Listing(TypedDict):
    kind: Literal["listing"]
    lines: list[str]
    current: int | None  # the line that runs, to be kept in sight


class Column(TypedDict):
    title: str
    lines: list[str]


class Columns(TypedDict):
    """Listings side by side. A narrow screen may put one under the other."""

    kind: Literal["columns"]
    columns: list[Column]


class Lens(TypedDict):
    """A few of the picture's pixels, to be enlarged, and a rectangle to outline among them."""

    kind: Literal["lens"]
    colours: list[list[Colour]]
    outlined: list[int]


class Stroke(TypedDict):
    """`at` is a line's two ends; a box's x, y, width and height; a text's middle and height."""

    shape: Literal["line", "box", "text"]
    at: list[int]
    colour: Colour
    text: NotRequired[str]


class Drawing(TypedDict):
    """To be scaled to the page's width."""

    kind: Literal["drawing"]
    title: str
    size: list[int]
    strokes: list[Stroke]


class Logo(TypedDict):
    kind: Literal["logo"]
    file: str  # a PNG or a JPEG, in base64


Block = Paragraph | Grid | Offers | Rows | Calls | Listing | Columns | Lens | Drawing | Logo


class Page(TypedDict):
    title: str
    tabs: list[Row]
    blocks: list[Block]


class Bar(TypedDict):
    """The status bar. Without a message it shows the title."""

    message: str
    message_actions: list[Offer]
    actions: list[Offer]


class Language(TypedDict):
    """See `editor.syntax.Syntax`."""

    colours: list[list[str]]
    ignores_case: bool
    indent: int
    opens_a_block: str


class Source(TypedDict):
    """A program's text. A host with an editor of its own takes it only when the serial changes."""

    text: str
    serial: int
    language: Language


class Editing(TypedDict):
    """All else about the editor. Lines count from 1; an offset counts characters from 0."""

    actions: list[Offer]
    has_focus: bool
    selection: list[int]  # two offsets: where it began, and the caret
    jumps: int  # grows when the program, and not the person, moves the caret
    search: str | None  # the line under the text, while the person is searching
    stops: list[int] | None  # None if the language has none
    running: int | None  # a line
    mistake: list[int] | None  # two offsets


class Parts(TypedDict):
    """See `status.CloseUp`. A rectangle is x, y, width and height, in the picture's pixels."""

    board: list[int]
    square: int
    others: list[list[int]]


class Look(TypedDict):
    full_screen: bool
    scanlines: bool
    four_by_three: bool
    text_size: int  # in percent


class Scene(TypedDict):
    program: str
    title: str
    language: str
    look: Look
    picture: Picture
    text: list[str]  # what the picture says, for a screen reader
    marks: list[Mark]
    close_up: Parts | None  # for a host too narrow for the whole picture
    bar: Bar
    tools: list[Offer]  # the actions of every screen, for a host with room to keep them in sight
    source: Source | None  # in an editor, on one side of the picture
    editor: Editing | None
    panel: Page | None  # on the other side
    dialog: Page | None  # over the picture
    guide: Page | None  # a lesson's step, which stays in sight beside all of these
    typing: bool  # a line is being typed: a touch screen should bring up its keyboard
    pointing: Literal["", "hover", "drag"]  # what the picture wants of the pointer, beyond clicks
    is_a_show: bool  # a kiosk's demo: a click anywhere ends it, and is sent as one on the picture
