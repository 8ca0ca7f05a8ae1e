"""Where the parts of a Scene stand in the window, and painting those that have changed."""

from retro_engine.frontend.scene import Scene
from retro_engine.hosts.window import lettering, marks, screen, status_bar
from retro_engine.hosts.window.buttons import Targets
from retro_engine.hosts.window.pages import paint_page
from retro_engine.hosts.window.sdl import pygame

_PANEL_SHARE = 0.3
_GAP = 8


def _picture_size(scene: Scene) -> tuple[int, int]:
    return scene["picture"]["width"], scene["picture"]["height"]


def window_size(scene: Scene, scale: int) -> tuple[int, int]:
    width, height = screen.bordered_size(
        _picture_size(scene), scale, scene["look"]["four_by_three"]
    )
    width, height = width + 2 * _GAP, height + _GAP
    if scene["panel"]:
        width = round(width / (1 - _PANEL_SHARE)) + _GAP
    return width, height + status_bar.height((width, height * 9 // 8))


def _areas(size: tuple[int, int], has_panel: bool) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect]:
    """The room for the machine's screen, for the panel, and for the status bar."""
    width, height = size
    bar = status_bar.height(size)
    top = pygame.Rect(_GAP, _GAP, max(1, width - 2 * _GAP), max(1, height - bar - _GAP))
    side = round(width * _PANEL_SHARE) if has_panel else 0
    return (
        pygame.Rect(top.x, top.y, max(1, top.width - side), top.height),
        pygame.Rect(top.right - side + _GAP, top.y, max(1, side - _GAP), top.height),
        pygame.Rect(0, height - bar, width, bar),
    )


class Painter:
    place: screen.Place

    def __init__(self) -> None:
        self.fitted = True  # False once any text has overflowed its place
        self.targets: dict[str, Targets] = {}  # by part
        self._painted: dict[str, object] = {}

    def invalidate(self) -> None:
        self._painted = {}

    def command_at(self, position: tuple[int, int]) -> str | None:
        targets = (target for part in self.targets.values() for target in part)
        return next((command for rect, command in targets if rect.collidepoint(position)), None)

    def paint(self, window: pygame.Surface, scene: Scene) -> None:
        picture, panel, dialog = scene["picture"], scene["panel"], scene["dialog"]
        room, side, bar = _areas(window.get_size(), panel is not None)
        case = (
            room,
            _picture_size(scene),
            picture["border"],
            scene["look"],
            scene["title"],
            dialog,
        )
        dirty = []
        if self._painted.get("case") != case:
            self._painted, self.targets = {"case": case}, {}
            self._paint_case(window, room, scene)
            dirty.append(window.get_rect())
        if not dialog and self._changed("picture", (picture, scene["marks"])):
            screen.paint(window, self.place, picture, scene["look"]["scanlines"])
            marks.paint(window, self.place, scene["marks"])
            dirty.append(self.place.picture)
        if panel and self._changed("panel", panel):
            self._note("panel", *paint_page(window, side, panel, side.width // 17))
            dirty.append(side)
        if self._changed("bar", scene["bar"]):
            self._note("bar", *status_bar.paint(window, bar, scene["bar"], scene["title"]))
            dirty.append(bar)
        if dirty:
            pygame.display.update(dirty)

    def _paint_case(self, window: pygame.Surface, room: pygame.Rect, scene: Scene) -> None:
        look = scene["look"]
        self.place = screen.place(_picture_size(scene), room, look["four_by_three"])
        window.fill(lettering.CASE)
        if scene["dialog"]:
            self._note("dialog", *paint_page(window, room, scene["dialog"], room.width // 26))
        else:
            screen.paint_border(window, self.place, scene["picture"], look["scanlines"])
        pygame.display.set_caption(lettering.showable(scene["title"].partition(" (")[0]))

    def _changed(self, part: str, content: object) -> bool:
        changed = self._painted.get(part) != content
        self._painted[part] = content
        return changed

    def _note(self, part: str, targets: Targets, fitted: bool) -> None:
        self.targets[part] = targets
        self.fitted &= fitted
