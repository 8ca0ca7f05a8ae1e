"""Each main screen of the window, on a tablet, a laptop and a projector, at the largest text."""

import os
from itertools import combinations
from pathlib import Path

import pytest

from retro_engine.command_line import cli
from retro_engine.hosts.window import lettering
from retro_engine.hosts.window.device import Window
from retro_engine.hosts.window.layout import Painter
from retro_engine.hosts.window.sdl import pygame
from retro_menu import cli as menu
from retro_menu.exhibits import PROGRAMS
from tests.device import FakeDevice
from tests.support import ROOT

SIZES = [(768, 1024), (1024, 768), (1280, 720), (1366, 680), (1920, 1080)]
HER_SHOW = f"--exhibition={ROOT / 'tests/fixtures/exhibition-1/exhibition.toml'}"
SCREENS = {
    "menu": [],
    "options": ["--keys=DOWN DOWN o"],
    "kiosk's set-up": ["--keys=k"],
    "othello": ["batang_lothar", "--keys=o ANNE ENTER ENTER"],
    "viewer": ["batang_lothar", "--games"],
    "solitaire": ["dames_chinois"],
    "review": ["puissance4", "--red=human", "--keys=ENTER 4455667 r"],
    "esope": ["esope"],
    "help": ["dames_chinois", "--keys=key:F1"],
    "basic": ["cpc_basic", "--trace"],
    "pascal": ["apple_pascal", "--trace"],
    "lesson": ["--lesson=2", "--step=2"],
    "lesson with an editor": ["--lesson=1", "--step=2"],
    "kiosk": [HER_SHOW, "--keys=1"],
}


@pytest.fixture(autouse=True)
def with_pygame_started():
    window = Window(scale=None)
    pygame.display.set_mode((1, 1))
    yield
    window.close()


class Paper(pygame.Surface):
    """It notes where each piece of text falls, and what clips it."""

    def __init__(self, size):
        super().__init__(size)
        self.texts = []

    def blit(self, source, corner, *more):
        is_being_measured = not self.get_clip()
        if source.get_flags() & pygame.SRCALPHA and not is_being_measured:
            ink = source.get_bounding_rect(min_alpha=128).move(corner[0], corner[1])
            if ink:
                self.texts.append((ink, self.get_clip()))
        return super().blit(source, corner, *more)


def scene_of(words, language):
    """What is on show when the program first waits."""
    scenes = []

    def look(device):
        scenes.append(device.scene)
        yield from ()

    host = FakeDevice(look).host
    words = [*words, "--speed=0", "--seed=1", "--text-size=150", f"--lang={language}"]
    if program := PROGRAMS.get(words[0]):
        cli.play(program, cli.parse(program, words[1:]), host)
    else:
        menu.serve(*menu.parse(words), host)
    return scenes[0]


def painted(scene, size):
    painter, paper = Painter(), Paper(size)
    painter.paint(paper, scene)
    return painter, paper


def faults(painter, paper):
    if not painter.fitted:
        yield "a table or a button is wider than its place"
    if not paper.get_rect().contains(painter.place.picture):
        yield "the picture is cut"
    buttons = [target for part in painter.targets.values() for target in part]
    for (first, command), (second, other) in combinations(buttons, 2):
        if first.colliderect(second):
            yield f"the button {command} overlaps {other}"
    yield from faults_in_the_text(painter, paper)


def faults_in_the_text(painter, paper):
    """A page with a scroll bar may hide its top and its foot. An editor scrolls every way."""
    in_sight = []
    for ink, clip in paper.texts:
        if painter.editor and painter.editor.text_area.colliderect(clip.clip(ink) or clip):
            continue
        page = painter.page_at(clip.center)
        scrolls = page and page.track and clip.top == page.track.top
        if ink.left < clip.left or ink.right > clip.right or not (scrolls or clip.contains(ink)):
            yield f"the text at {ink} is cut"
        seen = ink.inflate(-2, -2).clip(clip)  # letters may touch
        if seen.collidelist(in_sight) >= 0:
            yield f"the text at {ink} overlaps another"
        in_sight.append(seen)


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.parametrize("language", ["fr", pytest.param("en", marks=pytest.mark.slow)])
def test_nothing_overlaps_or_is_cut(name, language):
    """With RETRO_PICTURES naming a folder, it leaves a picture of each size there."""
    scene, found = scene_of(SCREENS[name], language), []
    for width, height in SIZES:
        painter, paper = painted(scene, (width, height))
        assert paper.texts
        if not (scene["editor"] or scene["guide"]) and painter.place.picture.width < 560:
            found.append(f"{width}x{height}: the picture is {painter.place.picture.width} px wide")
        found += [f"{width}x{height}: {fault}" for fault in faults(painter, paper)]
        if folder := os.environ.get("RETRO_PICTURES"):
            pygame.image.save(paper, Path(folder, f"window-{name}-{width}x{height}-{language}.png"))
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("corner", "fault"), [((1270, 300), "is cut"), ((300, 715), "is cut"), (None, "overlaps")]
)
def test_the_search_for_faults_finds_those_that_are_planted(corner, fault):
    painter, paper = painted(scene_of([], "fr"), (1280, 720))
    lettering.write(paper, "astray", corner or paper.texts[0][0].topleft, 30, lettering.PLAIN)
    assert fault in " ".join(faults(painter, paper))


def test_during_a_demo_the_whole_card_is_in_sight_since_nobody_can_scroll_it():
    lent = scene_of(SCREENS["kiosk"], "fr")
    assert painted(lent, (1366, 680))[0].page_at(None).track  # a visitor has the large text
    for size in SIZES:
        painter, paper = painted({**lent, "is_a_show": True}, size)
        assert not painter.page_at(None).track and not list(faults(painter, paper))


def test_the_card_has_its_large_text_back_when_a_visitor_takes_over():
    lent = scene_of(SCREENS["kiosk"], "fr")
    painter, paper = painted({**lent, "is_a_show": True}, (1366, 680))
    painter.paint(paper, lent)
    assert painter.page_at(None).track
