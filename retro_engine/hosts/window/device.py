"""The window, as the front end's device."""

import math
import time
from collections.abc import Collection, Iterator, Sequence

from retro_engine.frontend import keys
from retro_engine.frontend.device import DoubleClick, Pad, Pointed, Pressed, Released, Signal
from retro_engine.frontend.real_time import TICK
from retro_engine.frontend.scene import Scene
from retro_engine.hosts.window import code_font, keyboard, lettering
from retro_engine.hosts.window.audio import Audio
from retro_engine.hosts.window.desktop import Desktop
from retro_engine.hosts.window.layout import Painter
from retro_engine.hosts.window.pads import Pads
from retro_engine.hosts.window.pages import PageView
from retro_engine.hosts.window.sdl import pygame
from retro_engine.machines.sound import Tone

_SCROLL = {pygame.K_UP: -0.5, pygame.K_DOWN: 0.5}
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.4, 4  # pygame does not pass on SDL's own count


class Window:
    reserved_keys: Collection[str] = ()

    def __init__(self, scale: int | None) -> None:
        self.desktop = Desktop(scale)
        self.painter = Painter()
        self.is_touched = False  # the last click was a finger's, and no key has come since
        self._audio = Audio()
        self._pads: Pads | None = None
        self._scene: Scene | None = None
        self._held = ""  # the button of the status bar's joystick that is down
        self._dragged: PageView | None = None  # by its scroll bar
        self._is_selecting = False  # the pointer's button went down in the editor's text
        self._clicked_at, self._clicked_on = -math.inf, (0, 0)

    def clock(self) -> float:
        return time.monotonic()

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self.painter.paint(self.desktop.surface_for(scene), scene)
        self._pads = self._pads or Pads()  # after the first frame: looking for pads can be slow

    def wait(self, seconds: float) -> list[Signal]:
        """pygame's own wait wakes every millisecond, so this one sleeps a tick at a time."""
        end = time.monotonic() + seconds
        while True:
            self._audio.feed()
            signals = list(self._signals()) if self._scene else []
            if signals or (left := end - time.monotonic()) <= 0:
                return signals
            time.sleep(min(left, TICK))

    def _signals(self) -> Iterator[Signal]:
        assert self._scene and self._pads
        painter, stale = self.painter, False
        for event in pygame.event.get():
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
                self.is_touched = getattr(event, "touch", False)
            if self._scrolls(event) or self._scrolls_the_editor(event):
                stale = True
            elif in_the_editor := self._for_the_editor(event):
                yield from in_the_editor
            elif event.type == pygame.QUIT:
                yield Pressed(keys.CLOSE_WINDOW)
            elif event.type == pygame.MOUSEMOTION:
                yield Pointed(*painter.place.to_screen(event.pos))
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
                yield from self._click(event.pos)
            elif event.type == pygame.MOUSEBUTTONUP and self._held:
                yield Pad(self._held, down=False)
                self._held = ""
            elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
                yield Released(*painter.place.to_screen(event.pos))
            elif event.type == pygame.DROPFILE:
                yield keys.Dropped(event.file)
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                stale = True
            else:
                yield from keyboard.signals(event) or self._pads.signals(event)
        if stale:
            painter.invalidate()
            self.show(self._scene)

    def _scrolls(self, event: pygame.event.Event) -> bool:
        """The wheel, a scroll bar, and Ctrl with Up or Down."""
        page_at = self.painter.page_at
        if event.type == pygame.MOUSEWHEEL and (page := page_at(pygame.mouse.get_pos())):
            page.scroll(-event.y / 6)
        elif event.type == pygame.KEYDOWN and event.mod & pygame.KMOD_CTRL and event.key in _SCROLL:
            if page := page_at(None):
                page.scroll(_SCROLL[event.key])
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            page = page_at(event.pos)
            self._dragged = page if page and page.track.collidepoint(event.pos) else None
            if not self._dragged:
                return False
            self._dragged.scroll_to(event.pos[1])
        elif event.type == pygame.MOUSEMOTION and event.buttons[0] and self._dragged:
            self._dragged.scroll_to(event.pos[1])
        else:
            return False
        return True

    def _scrolls_the_editor(self, event: pygame.event.Event) -> bool:
        if not (editor := self.painter.editor):
            return False
        if event.type == pygame.MOUSEWHEEL and editor.area.collidepoint(pygame.mouse.get_pos()):
            is_sideways = pygame.key.get_mods() & pygame.KMOD_SHIFT
            editor.scroll(*((-event.y, 0) if is_sideways else (event.x, -event.y)))
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            editor.is_dragged = editor.track.collidepoint(event.pos)
        elif not (event.type == pygame.MOUSEMOTION and event.buttons[0]):
            return False
        if editor.is_dragged:
            editor.scroll_to(event.pos[1])
        return editor.is_dragged

    def _for_the_editor(self, event: pygame.event.Event) -> list[Signal]:
        """A click or a drag in its text. Ctrl+C and Ctrl+X copy, and then go their usual way."""
        if not (editor := self.painter.editor):
            return []
        if editor.selected and any(keyboard.is_shortcut(event, letter) for letter in "cx"):
            keyboard.copy(editor.selected)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self._is_selecting = editor.text_area.collidepoint(event.pos)
            if self._is_selecting:
                extends = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                is_double = self._is_double_click(event.pos)
                self._is_selecting = not is_double
                return [keys.Placed(editor.offset_at(event.pos), extends, is_double)]
        elif event.type == pygame.MOUSEMOTION and event.buttons[0] and self._is_selecting:
            return [keys.Placed(editor.offset_at(event.pos), extends=True)]
        return []

    def _click(self, position: tuple[int, int]) -> Iterator[Signal]:
        assert self._scene
        command = self.painter.command_at(position)
        if command and command.startswith(keys.PAD):
            self._held = command.removeprefix(keys.PAD)
            yield Pad(self._held, down=True)
        elif command or self._scene["is_a_show"] or self.painter.is_beside_the_pages(position):
            if self._is_double_click(position):
                yield DoubleClick()
            yield Pressed(command) if command else self.painter.place.to_screen(position)

    def _is_double_click(self, position: tuple[int, int]) -> bool:
        is_soon = self.clock() - self._clicked_at < _DOUBLE_CLICK_SECONDS
        is_near = math.dist(position, self._clicked_on) <= _DOUBLE_CLICK_PIXELS
        self._clicked_at, self._clicked_on = self.clock(), position
        return is_soon and is_near

    def sound(self, tones: Sequence[Tone]) -> None:
        self._audio.play(tones)

    def hush(self, channel: int) -> None:
        self._audio.hush(channel)

    def close(self) -> None:
        lettering.font.cache_clear()
        code_font.cells.cache_clear()
        if self._pads:
            self._pads.close()
        pygame.quit()
