"""The window's picture: the glass, the marks over it, the strip below and the panel beside."""

import os
from argparse import Namespace

from retro_engine.errors import InputError
from retro_engine.hosts import chrome, glass, lettering, marks, panel
from retro_engine.hosts.glass import Glass
from retro_engine.hosts.sdl import pygame, quietly
from retro_engine.language import Text
from retro_engine.machines.events import Click
from retro_engine.machines.machine import Machine
from retro_engine.machines.monitors import Frame
from retro_engine.machines.trace import Tracer

_NO_DISPLAY = "there is no display to open a window on; try --headless --demo"
_DESKTOP_FURNITURE = (16, 90)  # a title bar and a task bar
_PANEL_SHARE = 0.3
_GAP = 8


class View:
    def __init__(self, args: Namespace, language: str) -> None:
        _start_video()
        self.page: int | None = panel.TRACE if args.trace else None
        self.help = False
        self.pointer: tuple[int, int] | None = None
        self.glass: Glass | None = None
        self.fitted = True  # False once any text has overflowed its place
        self._language = language
        self._common_keys = chrome.common_keys(args.kiosk)
        self._scale: int | None = args.scale
        self._scanlines: bool = args.scanlines
        self._four_by_three = args.aspect == "4:3"
        self._full_screen: bool = args.fullscreen or args.kiosk
        self._windowed_size: tuple[int, int] | None = None
        self._own_size: tuple[int, int] | None = None
        self._drawn: dict[str, object] = {}

    def toggle_full_screen(self) -> None:
        if self.glass:
            if not self._full_screen:
                self._windowed_size = pygame.display.get_window_size()
            self._full_screen = not self._full_screen
            self._open(self.glass.size)

    def turn_to(self, page: int | None) -> None:
        """A window that the user has not resized makes room for the panel, and gives it back."""
        opens_or_closes = (page is None) != (self.page is None)
        self.page = page
        if opens_or_closes and self.glass and pygame.display.get_window_size() == self._own_size:
            self._windowed_size = None
            self._open(self.glass.size)

    def invalidate(self) -> None:
        self._drawn = {}

    def _open(self, picture: tuple[int, int]) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        try:
            if self._full_screen:
                pygame.display.set_mode(desktop, pygame.FULLSCREEN)
            else:
                self._own_size = self._first_size(picture, desktop)
                size = self._windowed_size or self._own_size
                # On the way out of full screen, a window manager ignores the first size asked for.
                for _ in range(2 if self.glass else 1):
                    pygame.display.set_mode(size, pygame.RESIZABLE)
        except pygame.error as error:
            raise InputError(f"cannot open the window: {error}") from None
        self.invalidate()

    def _first_size(self, picture: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
        """The window for --scale, or for the largest scale that fits the desktop."""

        def window_for(scale: int) -> tuple[int, int]:
            width, height = glass.tube_size(picture, scale, self._four_by_three)
            width, height = width + 2 * _GAP, height + _GAP
            if self.page is not None:
                width = round(width / (1 - _PANEL_SHARE)) + _GAP
            return width, height + chrome.strip_height(chrome.type_size((width, height * 9 // 8)))

        def fits(scale: int) -> bool:
            sides = zip(window_for(scale), _DESKTOP_FURNITURE, desktop)
            return all(side + furniture <= room for side, furniture, room in sides)

        return window_for(self._scale or max(filter(fits, range(1, 33)), default=1))

    def _areas(self, window: pygame.Surface) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect]:
        """The room for the glass, for the panel, and for the strip."""
        width, height = window.get_size()
        strip = chrome.strip_height(chrome.type_size((width, height)))
        top = pygame.Rect(_GAP, _GAP, max(1, width - 2 * _GAP), max(1, height - strip - _GAP))
        side = round(width * _PANEL_SHARE) if self.page is not None else 0
        return (
            pygame.Rect(top.x, top.y, max(1, top.width - side), top.height),
            pygame.Rect(top.right - side + _GAP, top.y, max(1, side - _GAP), top.height),
            pygame.Rect(0, height - strip, width, strip),
        )

    def draw(
        self, machine: Machine, monitor: str, tracer: Tracer | None, status: Text | None
    ) -> None:
        """Redraw the parts that have changed since the last call."""
        if not self.glass:
            first = machine.frame()
            self._open((first.width, first.height))
        window, bezel = pygame.display.get_surface(), machine.bezel
        assert window
        room, side, strip = self._areas(window)
        picture = (machine, machine.changes, monitor, bezel.cursor, bezel.hints)
        calls = (tracer and tracer.count, self.page == panel.MEMORY and self.pointer)
        whole = self._changed("layout", (window.get_size(), machine, self.page, self.help))
        dirty = []
        if self._changed("glass", (picture, calls)) or whole:
            frame = machine.frame(monitor)
            whole |= self._changed("tube", (frame.width, frame.height, frame.border))
            self.glass = glass.place((frame.width, frame.height), room, self._four_by_three)
            if whole:
                self._draw_case(window, machine, frame)
                dirty.append(window.get_rect())
            if whole or not self.help:
                self._draw_glass(window, machine, frame, tracer)
                dirty.append(self.glass.picture)
        if self.page is not None:
            sheets = {panel.VARIABLES: bezel.variables, panel.SEARCH: bezel.search}
            shown = sheets[self.page]() if self.page in sheets else (picture, calls)
            if self._changed("panel", shown) or whole:
                self._draw_panel(window, side, machine, tracer)
                dirty.append(side)
        if (
            self._changed("strip", (bezel.keys, bezel.message, bezel.notice, bezel.caption, status))
            or whole
        ):
            self.fitted &= chrome.draw_strip(window, strip, bezel, status, self._language)
            dirty.append(strip)
        if self.help and whole:
            assert self.glass
            self.fitted &= chrome.draw_help(
                window, self.glass.tube, bezel, self._common_keys, self._language
            )
        if dirty:
            pygame.display.update(dirty)

    def _changed(self, part: str, content: object) -> bool:
        changed = part not in self._drawn or self._drawn[part] != content
        self._drawn[part] = content
        return changed

    def _draw_case(self, window: pygame.Surface, machine: Machine, frame: Frame) -> None:
        assert self.glass
        window.fill(lettering.CASE)
        glass.draw_border(window, self.glass, frame, self._scanlines)
        pygame.display.set_caption(machine.bezel.title.to(self._language).partition(" (")[0])

    def _draw_glass(
        self, window: pygame.Surface, machine: Machine, frame: Frame, tracer: Tracer | None
    ) -> None:
        assert self.glass
        glass.draw(window, self.glass, frame, self._scanlines)
        window.set_clip(self.glass.picture)
        for hint in machine.bezel.hints:
            marks.draw(window, self.glass, hint, lettering.HINT)
        if machine.bezel.cursor:
            marks.draw(window, self.glass, machine.bezel.cursor, lettering.CURSOR)
        if self.page == panel.MEMORY:
            byte = machine.byte_at(*self._pointed())
            marks.draw(window, self.glass, byte.pixels, lettering.TOUCHED)
        if self.page == panel.TRACE and tracer and tracer.lines:
            marks.tint(window, self.glass, tracer.lines[-1].touched, lettering.TOUCHED)
        window.set_clip(None)

    def _pointed(self) -> Click:
        """The dot under the mouse, or the nearest one."""
        assert self.glass
        x, y = self.glass.to_screen(self.pointer or self.glass.picture.center)
        width, height = self.glass.size
        return Click(max(0, min(x, width - 1)), max(0, min(y, height - 1)))

    def _draw_panel(
        self, window: pygame.Surface, area: pygame.Rect, machine: Machine, tracer: Tracer | None
    ) -> None:
        assert self.page is not None
        window.set_clip(area)
        page = panel.Panel(window, area, self._language)
        page.heading(self.page)
        if self.page == panel.TRACE:
            page.trace(list(tracer.lines) if tracer else [])
        elif self.page == panel.MEMORY:
            page.memory(machine, machine.frame(), self._pointed())
        elif self.page == panel.VARIABLES:
            page.sheets(machine.bezel.variables())
        else:
            page.sheets(machine.bezel.search())
        self.fitted &= page.fitted
        window.set_clip(None)


def _start_video() -> None:
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_CENTERED", "1")  # or the panel would open off the desktop
    try:
        with quietly():
            pygame.display.init()
    except pygame.error as error:
        raise InputError(f"{_NO_DISPLAY} ({error})") from None
    # With no display SDL falls back on a driver that shows nothing, and we would seem to hang.
    if pygame.display.get_driver() in ("dummy", "offscreen") and not os.environ.get(
        "SDL_VIDEODRIVER"
    ):
        raise InputError(_NO_DISPLAY)
    # Where it finds OpenGL, SDL sends the window through it: 100 MB more and, without a graphics
    # card, four times the cost of a frame. X11 can do without; Wayland and macOS cannot.
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    icon = pygame.Surface((32, 32))
    icon.fill((0, 0, 128))
    pygame.draw.circle(icon, (255, 255, 0), (16, 16), 11, 4)
    pygame.display.set_icon(icon)
