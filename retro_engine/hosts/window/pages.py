"""A page of the Scene: its head stays, and the rest scrolls if it is too long."""

from retro_engine.frontend.scene import Page
from retro_engine.hosts.window.buttons import Targets
from retro_engine.hosts.window.lettering import BUTTON, FAINT, PANEL
from retro_engine.hosts.window.sdl import pygame
from retro_engine.hosts.window.sheet import Sheet

_FOLLOWED = ("trace", "listing")  # what comes before one of these stays in sight


class PageView:
    def __init__(self) -> None:
        self.area = self.track = pygame.Rect(0, 0, 0, 0)  # the track is the scroll bar's
        self._title, self._followed = "", object()
        self._offset = self._length = 0

    def scroll(self, share: float) -> None:
        """By so much of what is in sight."""
        self._offset += round(share * self.track.height)

    def scroll_to(self, y: int) -> None:
        """Bring the scroll bar's thumb under the pointer."""
        height = max(1, self.track.height)
        self._offset = (y - self.track.y) * self._length // height - height // 2

    def paint(
        self, window: pygame.Surface, area: pygame.Rect, page: Page, size: int
    ) -> tuple[Targets, bool]:
        """Returns the buttons, and whether nothing was too wide."""
        if page["title"] != self._title:
            self._title, self._offset = page["title"], 0
        self.area, blocks = area, page["blocks"]
        pinned = len(blocks) - 1 if blocks and blocks[-1]["kind"] in _FOLLOWED else 0
        inside = area.inflate(-size, -size)
        window.set_clip(area)
        pygame.draw.rect(window, PANEL, area, border_radius=size // 2)
        head = Sheet(window, inside, size)
        head.top(page)
        head.blocks(blocks[:pinned])
        body = pygame.Rect(
            inside.x, head.y, inside.width - size // 4, max(1, inside.bottom - head.y)
        )

        def lay_out(offset: int, clip: pygame.Rect) -> Sheet:
            window.set_clip(clip)
            sheet = Sheet(window, body.move(0, -offset), size)
            sheet.blocks(blocks[pinned:])
            return sheet

        measured = lay_out(0, pygame.Rect(0, 0, 0, 0))
        self._length = measured.y - body.y
        if measured.in_sight and self._followed != (followed := (blocks[-1], body.height)):
            top, foot = (y - body.y for y in measured.in_sight)
            self._followed = followed
            self._offset = max(foot - body.height, min(self._offset, top))
        self._offset = max(0, min(self._offset, self._length - body.height))
        sheet = lay_out(self._offset, body.inflate(size // 2, 0).clip(area))
        window.set_clip(None)
        self._paint_scroll_bar(window, body, size)
        targets = [(rect.clip(body), command) for rect, command in sheet.targets]
        return head.targets + targets, head.fitted and sheet.fitted

    def _paint_scroll_bar(self, window: pygame.Surface, body: pygame.Rect, size: int) -> None:
        needed = self._length > body.height
        self.track = pygame.Rect(
            body.right, body.y, (self.area.right - body.right) * needed, body.height
        )
        if needed:
            paint_scroll_bar(window, self.track, self._offset, self._length, size)


def is_all_in_sight(window: pygame.Surface, area: pygame.Rect, page: Page, size: int) -> bool:
    """Whether type of this size would need no scrolling. It paints nothing."""
    inside = area.inflate(-size, -size)
    inside.width -= size // 4  # the scroll bar's
    window.set_clip(pygame.Rect(0, 0, 0, 0))
    sheet = Sheet(window, inside, size)
    sheet.top(page)
    sheet.blocks(page["blocks"])
    window.set_clip(None)
    return sheet.y <= inside.bottom


def paint_scroll_bar(
    window: pygame.Surface, track: pygame.Rect, offset: int, length: int, size: int
) -> None:
    """For something `length` pixels tall, of which the track's height is in sight."""
    groove = pygame.Rect(0, 0, max(4, size // 3), track.height)
    groove.center = track.center
    share = track.height / length
    thumb = (groove.x, groove.y + share * offset, groove.width, max(4, share * track.height))
    pygame.draw.rect(window, BUTTON, groove, border_radius=size)
    pygame.draw.rect(window, FAINT, thumb, border_radius=size)
