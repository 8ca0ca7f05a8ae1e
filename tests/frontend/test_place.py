"""A program that is started from its place shows the same screen. The page's reload is that."""

import json
from pathlib import Path
from random import Random

import pytest

from retro_engine.command_line import cli
from retro_engine.frontend.place import place_from_json
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_menu import cli as menu
from retro_menu.launcher import Launcher
from retro_menu.opening import program_named
from retro_web import links
from tests.device import FakeDevice
from tests.journeys import random_act


class Tab(FakeDevice):
    """As the page is: it starts from an address, or from the place that it was last told."""

    def __init__(self, address, script=lambda tab: iter(()), place=None, words=()):
        super().__init__(script)
        link = links.read(*address.split("#"))
        self.place = None
        place, words = place or link.place, [*link.words, *words, "--speed=0"]
        host = self.host._replace(started=self._follow)
        if link.program == links.MENU:
            self.run = Run(menu.NAME, menu.parse(words)[0], [Apple2, Cpc], host)
            with self.run.until_closed():
                Launcher(self.run, place).serve()
        else:
            program = program_named(link.program)
            self.run, _ = cli.play(program, cli.parse(program, words, place), host)

    def _follow(self, run):
        def keep(place):
            self.place = place_from_json(json.loads(json.dumps(place.as_json())))

        run.front_end.whereabouts.on_change = keep

    def reloaded(self, script=lambda tab: iter(())):
        return Tab(links.to_place(self.place), script, self.place)

    def shared(self, script=lambda tab: iter(())):
        return Tab(links.to_share(self.place), script)

    @property
    def screen(self):
        """Under a list or a page, the machine's picture is out of sight."""
        scene, dialog = self.scene, self.scene["dialog"]
        seen = {"program": scene["program"], "tab": scene["panel"] and scene["panel"]["title"]}
        seen["cursor"] = [mark for mark in scene["marks"] if mark["role"] == "cursor"]
        if dialog:
            rows = [
                row
                for block in dialog["blocks"]
                if block["kind"] == "list"
                for row in block["rows"]
            ]
            return seen | {"dialog": dialog["title"], "chosen": [row["chosen"] for row in rows]}
        return seen | {"text": scene["text"], "pixels": hash(scene["picture"]["pixels"])}


def after(keys, address, *words):
    return Tab(address, words=["--keys", keys, *words])


def kept_files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


STARTS = [
    "",
    "program=batang_lothar&depth=1",
    "program=batang_lothar&depth=1&keys=o+A+ENTER+ENTER",
    "program=batang_lothar&depth=1&games",
    "program=batang_lothar&puzzles",
    "program=dames_chinois",
    "program=dames_chinois&listing=pascal&as-printed",
    "program=puissance4&level=novice",
    "program=puissance4&variant=cube&red=human",
    "program=puissance4&view=annexe",
    "program=esope&level=1",
    "program=cpc_basic",
]


def journey(start, seed, reloads):
    rng = Random(f"{start} {seed}")

    def wander(tab):
        for _ in range(rng.randint(1, 12)):
            act = random_act(rng, tab.scene)
            done.append(act)
            yield act

    done = []
    tab = Tab(f"{start}&seed={seed}", wander)
    for _ in range(reloads):
        if not tab.finished:  # the person has left
            tab = Tab(f"{start}&seed={seed}", wander)
            continue
        files, again = kept_files(), tab.reloaded()
        assert again.screen == tab.screen, done[-6:]
        assert again.place == tab.place and kept_files() == files, done[-6:]
        tab = tab.reloaded(wander)


@pytest.mark.parametrize("start", STARTS)
def test_a_reload_at_any_moment_of_a_random_journey_shows_the_same_screen(start):
    journey(start, seed=1, reloads=8)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 5))
@pytest.mark.parametrize("start", STARTS)
def test_longer_journeys(start, seed):
    journey(start, seed, reloads=20)
