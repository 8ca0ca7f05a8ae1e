"""The editor as the window paints it, on SDL's dummy display."""

from pathlib import Path

import pytest

from apple_pascal.program import ApplePascal
from retro_engine.command_line import cli
from retro_engine.frontend.editor.document import Document
from retro_engine.hosts.window import code_font
from retro_engine.hosts.window.layout import Painter
from retro_engine.hosts.window.sdl import pygame
from retro_engine.runner import Run


@pytest.fixture
def opened():
    runs = []

    def open_on(text):
        Path("a.pas").write_text(text, "utf-8")
        flags = cli.parse(ApplePascal, ["--load", "a.pas"])
        runs.append(run := Run("test", flags.common, [ApplePascal.MACHINE]))
        bench = ApplePascal(run.power_on(ApplePascal.MACHINE), flags.game, flags.own).bench
        bench.furnish()
        run.front_end.show()
        return run.front_end, bench.editor

    yield open_on
    runs[-1].front_end.close()


def click(front_end, position):
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=position))
    front_end.input.listen(0)
    front_end.show()


def test_a_click_finds_its_line_wherever_the_text_has_scrolled_to(opened):
    front_end, editor = opened("\tab\n" * 300)
    editor.jump_to(editor.document.offset_of(200, 1))
    front_end.show()
    painter = front_end.device.painter
    margin = next(rect for rect, command in painter.targets["editor"] if command == "LINE:201")
    click(front_end, margin.center)
    click(front_end, (margin.right + 10, margin.centery))
    assert editor.document.stops == {201} and editor.has_focus and painter.fitted
    assert editor.document.caret == editor.document.offset_of(201, 1)  # within the tab
    click(front_end, (painter.editor.text_area.right - 1, margin.centery))
    assert editor.document.caret == editor.document.offset_of(201, 4)


@pytest.mark.parametrize("has_a_font", [True, False])
def test_any_character_can_be_painted_with_or_without_a_system_font(
    opened, monkeypatch, has_a_font
):
    if not has_a_font:
        monkeypatch.setattr(code_font, "_font_file", lambda: None)
    front_end, editor = opened("")
    blank = pygame.image.tobytes(pygame.display.get_surface(), "RGB")
    editor.open(Document("e\u0301\u200b\x07中𝄞\t'" + "x" * 100_000))
    front_end.show()
    assert pygame.image.tobytes(pygame.display.get_surface(), "RGB") != blank


def painted(painter, window, front_end, tab):
    front_end.view.tab = tab
    painter.paint(window, front_end.view.scene(front_end))
    return pygame.image.tobytes(window, "RGB")


@pytest.mark.parametrize("text_size", [100, 150])
def test_the_panel_opens_below_the_editor_and_takes_nothing_from_the_picture(opened, text_size):
    front_end, _ = opened("BEGIN END.")
    front_end.controls.text_size = text_size
    painter, window = Painter(), pygame.Surface((1280, 720))
    painted(painter, window, front_end, tab=0)
    panel = painter.page_at(None).area
    assert painter.place.picture.width == 560 and painter.fitted
    assert painter.editor.area.bottom < panel.top and panel.right < painter.place.picture.left


def test_a_closed_panel_gives_its_room_back_to_the_editor(opened):
    front_end, _ = opened("\tab\n" * 300)
    painter, window = Painter(), pygame.Surface((1280, 720))
    before = painted(painter, window, front_end, tab=None)
    assert painted(painter, window, front_end, tab=0) != before
    assert painted(painter, window, front_end, tab=None) == before


def test_the_caret_stays_in_sight_when_the_panel_opens(opened):
    front_end, editor = opened("\tab\n" * 300)
    editor.jump_to(editor.document.offset_of(25, 1))
    painter, window = Painter(), pygame.Surface((1280, 720))
    painted(painter, window, front_end, tab=None)
    painted(painter, window, front_end, tab=0)
    assert "LINE:25" in [command for _, command in painter.targets["editor"]]
