"""Where the parts of a Scene stand in the window, and painting those that have changed."""

from typing import NamedTuple

from retro_engine.frontend.scene import Scene
from retro_engine.hosts.window import lettering, marks, screen, status_bar
from retro_engine.hosts.window.buttons import Targets
from retro_engine.hosts.window.editor_view import EditorView
from retro_engine.hosts.window.enlarger import Enlarger
from retro_engine.hosts.window.pages import PageView, is_all_in_sight
from retro_engine.hosts.window.screen import Size
from retro_engine.hosts.window.sdl import pygame

_PANEL_SHARE, _PANEL_LETTERS = 0.28, 14.5  # the least of the window's width, and of the type's size
_NARROW_PANEL = 0.265  # the panel's share of the window's width, beside a lesson's guide
# The editor's share of the window's width. It is narrow beside a guide, or an 80-column screen.
_EDITOR_WIDTH, _NARROW_EDITOR_WIDTH = 0.53, 0.46
_EDITOR_HEIGHT = 0.5  # the editor's share of its column, when the panel is open below it
# A lesson's guide: its share of the width or, above the machine beside an editor, of the height.
_GUIDE_WIDTH, _GUIDE_HEIGHT = 0.27, 0.47
_UPRIGHT = 1.2  # in a window so much taller than it is wide, the panel stands below the picture
_UPRIGHT_PICTURE = 0.66  # the picture's height there, as a share of the window's width
_GAP, _LARGE = 8, 150
_SMALLEST_TYPE = 16
_PANEL_LINES = 10  # the panel's type shrinks until it has room for this many lines


def _picture_size(scene: Scene) -> Size:
    return scene["picture"]["width"], scene["picture"]["height"]


def type_size(window: Size, scene: Scene) -> int:
    """It follows the window's size, and the player's wish."""
    usual = max(_SMALLEST_TYPE, min(window[0] // 38, window[1] // 28))
    return usual * scene["look"]["text_size"] // 100


def _type_in_the_panel(window: pygame.Surface, area: pygame.Rect, scene: Scene) -> int:
    """Below an editor, large type would fill the panel with its own tabs and buttons.

    During a kiosk's demo any touch takes over, so nobody can scroll the card: it shrinks to fit.
    """
    usual, card = type_size(window.get_size(), scene), scene["panel"]
    size = min(usual, max(_SMALLEST_TYPE, area.height // _PANEL_LINES))
    if card and scene["is_a_show"]:
        while size > _SMALLEST_TYPE and not is_all_in_sight(window, area, card, size):
            size -= 1
    return size


class _Areas(NamedTuple):
    machine: pygame.Rect
    panel: pygame.Rect
    bar: pygame.Rect
    editor: pygame.Rect
    guide: pygame.Rect


def _areas(window: Size, scene: Scene) -> _Areas:
    (width, height), size = window, type_size(window, scene)
    bar = status_bar.height(size, scene["look"]["text_size"])
    top = pygame.Rect(_GAP, _GAP // 2, max(1, width - 2 * _GAP), max(1, height - bar - _GAP // 2))
    editor, top = _cut_at_the_left(top, round(_editor_share(scene) * width))
    guide, top = _guide_and_the_rest(top, width, scene)
    if not scene["panel"]:
        machine, panel = _cut_at_the_right(top, 0)
    elif scene["editor"]:
        machine = top
        editor, panel = _cut_at_the_top(editor, round(_EDITOR_HEIGHT * editor.height))
    elif scene["guide"]:
        machine, panel = _cut_at_the_right(top, round(_NARROW_PANEL * width))
    elif height > _UPRIGHT * width:
        machine, panel = _cut_at_the_top(top, round(_UPRIGHT_PICTURE * width))
    else:
        side = _least_side_panel(window, top, scene)
        room = pygame.Rect(0, 0, max(1, top.width - side), top.height)
        border = screen.place(_picture_size(scene), room, scene["look"]["four_by_three"]).border
        side = max(side, min(width * 2 // 5, top.width - border.width))  # what the picture leaves
        spare = min(top.height - border.height, status_bar.height(size, _LARGE) - bar)
        top.height, bar = top.height - spare, bar + spare
        machine, panel = _cut_at_the_right(top, side)
    return _Areas(machine, panel, pygame.Rect(0, height - bar, width, bar), editor, guide)


def _least_side_panel(window: Size, room: pygame.Rect, scene: Scene) -> int:
    """Large type widens the panel, unless that alone would halve the picture."""
    usual = round(_PANEL_SHARE * window[0])
    wanted = min(window[0] // 2, max(usual, round(_PANEL_LETTERS * type_size(window, scene))))
    beside_a_double_picture = room.width - 2 * min(scene["picture"]["width"], 320)
    return min(wanted, beside_a_double_picture) if beside_a_double_picture >= usual else wanted


def _has_a_side_panel(scene: Scene) -> bool:
    """With an editor, the panel stands below it instead."""
    return bool(scene["panel"]) and not scene["editor"]


def _cut_at_the_left(area: pygame.Rect, width: int) -> tuple[pygame.Rect, pygame.Rect]:
    """A column, and the rest. The width includes the gap between them."""
    column = pygame.Rect(area.x, area.y, max(0, width - _GAP), area.height)
    return column, pygame.Rect(area.x + width, area.y, area.width - width, area.height)


def _cut_at_the_right(area: pygame.Rect, width: int) -> tuple[pygame.Rect, pygame.Rect]:
    """The rest, and a column. The width includes the gap between them."""
    column = pygame.Rect(area.right - width + _GAP, area.y, max(1, width - _GAP), area.height)
    return pygame.Rect(area.x, area.y, max(1, area.width - width), area.height), column


def _cut_at_the_top(area: pygame.Rect, height: int) -> tuple[pygame.Rect, pygame.Rect]:
    """A row, and the rest. The height includes the gap between them."""
    row = pygame.Rect(area.x, area.y, area.width, max(1, height - _GAP))
    return row, pygame.Rect(area.x, area.y + height, area.width, max(1, area.height - height))


def _guide_and_the_rest(
    area: pygame.Rect, window_width: int, scene: Scene
) -> tuple[pygame.Rect, pygame.Rect]:
    if not scene["guide"]:
        return _cut_at_the_left(area, 0)
    if not scene["editor"]:
        return _cut_at_the_left(area, round(_GUIDE_WIDTH * window_width))
    return _cut_at_the_top(area, round(_GUIDE_HEIGHT * area.height))


def _editor_share(scene: Scene) -> float:
    if not scene["editor"]:
        return 0
    is_crowded = scene["guide"] or scene["picture"]["width"] > 320
    return _NARROW_EDITOR_WIDTH if is_crowded else _EDITOR_WIDTH


def window_size(scene: Scene, scale: int) -> Size:
    """The least that holds the picture at this scale, with its border."""
    wanted = screen.bordered_size(_picture_size(scene), scale, scene["look"]["four_by_three"])
    window = wanted
    for _ in range(8):  # the bar and the panel grow with the window
        size = type_size(window, scene)
        panel_width = max(_PANEL_SHARE * window[0], _PANEL_LETTERS * size)
        side = panel_width if _has_a_side_panel(scene) else 0
        bar = status_bar.height(size, scene["look"]["text_size"])
        taken = _editor_share(scene) or (_GUIDE_WIDTH if scene["guide"] else 0)
        width = (wanted[0] + 2 * _GAP + round(side)) / (1 - taken)
        window = round(width), wanted[1] + _GAP + bar
    return window


class Painter:
    place: screen.Place

    def __init__(self) -> None:
        self.fitted = True  # False once any text has overflowed its place
        self.targets: dict[str, Targets] = {}  # by part
        self._painted: dict[str, object] = {}
        self._pictured: Scene | None = None  # whose picture and marks are on show
        self._pages = {"dialog": PageView(), "guide": PageView(), "panel": PageView()}
        self._editor = EditorView()

    @property
    def editor(self) -> EditorView | None:
        return self._editor if self._painted.get("editor") else None

    def page_at(self, position: tuple[int, int] | None) -> PageView | None:
        """The one under the pointer or, without a pointer, the foremost."""
        shown = (page for name, page in self._pages.items() if self._painted.get(name))
        return next((p for p in shown if not position or p.area.collidepoint(position)), None)

    def is_beside_the_pages(self, position: tuple[int, int]) -> bool:
        is_on_the_editor = self.editor and self.editor.area.collidepoint(position)
        return not (is_on_the_editor or self.page_at(position))

    def invalidate(self) -> None:
        self._painted = {}

    def command_at(self, position: tuple[int, int]) -> str | None:
        targets = (target for part in self.targets.values() for target in part)
        return next((command for rect, command in targets if rect.collidepoint(position)), None)

    def paint(self, window: pygame.Surface, scene: Scene) -> None:
        picture, panel, dialog = scene["picture"], scene["panel"], scene["dialog"]
        room, side, bar, left, guide = _areas(window.get_size(), scene)
        size, look = type_size(window.get_size(), scene), scene["look"]
        case = (
            window,
            room,
            left,
            _picture_size(scene),
            picture["border"],
            look,
            scene["title"],
            not dialog,
            scene["is_a_show"],
        )
        dirty = []
        if self._painted.get("case") != case:
            self._painted, self.targets = {"case": case}, {}
            self._paint_case(window, room, scene)
            dirty.append(window.get_rect())
        if not dialog and (rows := self._rows_to_repaint(scene)):
            dirty.append(self._paint_picture(window, scene, rows))
        for name, page, area, its_size in (
            ("dialog", dialog, room, size),
            ("guide", scene["guide"], guide, size * 9 // 10),
        ):
            if self._changed(name, page) and page:
                self._note(name, *self._pages[name].paint(window, area, page, its_size))
                dirty.append(area)
        if self._changed("panel", panel) and panel:
            its_size = _type_in_the_panel(window, side, scene)
            self._note("panel", *self._pages["panel"].paint(window, side, panel, its_size))
            dirty.append(side)
        source, editing = scene["source"], scene["editor"]
        if source and editing and self._changed("editor", (source, editing)):
            self._note("editor", *self._editor.paint(window, left, source, editing, size))
            dirty.append(left)
        if self._changed("bar", scene["bar"]):
            self._note("bar", *status_bar.paint(window, bar, scene["bar"], scene["title"], size))
            dirty.append(bar)
        if dirty:
            pygame.display.update(dirty)

    def _rows_to_repaint(self, scene: Scene) -> range:
        """From the first to the last in which a dot or a mark has changed."""
        before, self._pictured = self._pictured, scene
        height = scene["picture"]["height"]
        if not before:
            return range(height)
        rows = screen.changed_rows(before["picture"], scene["picture"])
        if before["marks"] != scene["marks"]:
            rows += (row for mark in before["marks"] + scene["marks"] for row in marks.reach(mark))
        if not rows:
            return range(0)
        return range(max(0, min(rows) - 1), min(height, max(rows) + 2))  # a line may blend two rows

    def _paint_picture(self, window: pygame.Surface, scene: Scene, rows: range) -> pygame.Rect:
        band = self.place.to_window(0, rows.start, self.place.size[0], len(rows))
        band = band.clip(self.place.picture)
        window.set_clip(band)
        screen.paint(self._enlarger, scene["picture"], rows)
        marks.paint(window, self.place, scene["marks"])
        window.set_clip(None)
        return band

    def _paint_case(self, window: pygame.Surface, room: pygame.Rect, scene: Scene) -> None:
        look = scene["look"]
        is_cramped = bool(scene["editor"] or scene["guide"])
        self.place = screen.place(_picture_size(scene), room, look["four_by_three"], is_cramped)
        self._pictured = None
        self._enlarger = Enlarger(
            window, scene["picture"]["height"], self.place.picture, look["scanlines"]
        )
        window.fill(lettering.CASE)
        if not scene["dialog"]:
            screen.paint_border(window, self.place, scene["picture"], look["scanlines"])
        pygame.display.set_caption(lettering.showable(scene["title"].partition(" (")[0]))

    def _changed(self, part: str, content: object) -> bool:
        changed = self._painted.get(part) != content
        self._painted[part] = content
        return changed

    def _note(self, part: str, targets: Targets, fitted: bool) -> None:
        self.targets[part] = targets
        self.fitted &= fitted
