"""A program that is started from its place shows the same screen. The page's reload is that."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from batang_lothar import records
from batang_lothar.club import puzzles
from batang_lothar.notation import as_transcript
from retro_engine.command_line import cli
from retro_engine.errors import InputError
from retro_engine.frontend.device import Pressed, Typed
from retro_engine.frontend.keys import RESUME, STAFF_EXIT
from retro_engine.frontend.place import Place, place_from_json
from retro_engine.frontend.real_time import TICK
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.art import CPC
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from retro_engine.storage.folders import data_folder
from retro_menu import cli as menu
from retro_menu.launcher import Launcher
from retro_menu.opening import program_named
from retro_web import links
from tests.cpc_basic.test_files import disc
from tests.cpc_basic.typist import typed
from tests.device import FakeDevice, stroke
from tests.engine.test_charset import specimen, upside_down
from tests.journeys import random_act
from tests.programs import FIRST, PROGRAMS, QUICK, START
from tests.support import ROOT


class Tab(FakeDevice):
    """As the page is: it starts from an address, or from the place that it was last told."""

    def __init__(self, address, script=lambda tab: iter(()), place=None, words=()):
        super().__init__(script)
        link = links.read(*address.split("#"))
        self.place, self.places, self._busy_for = None, [], 0
        place, words = place or link.place, ["--speed=0", *link.words, *words]
        host = self.host._replace(started=self._follow)
        if link.program == links.MENU:
            self.run = Run(menu.NAME, menu.parse(words)[0], [Apple2, Cpc], host)
            with self.run.until_closed():
                Launcher(self.run, place).serve()
        else:
            program = program_named(link.program)
            self.run, _ = cli.play(program, cli.parse(program, words, place), host)

    def clock(self):
        self.time += 0.001
        return self.time

    def wait(self, seconds):
        """The person gives up on a program that never waits for them, such as a demo."""
        self._busy_for = 0 if seconds > 2 * TICK else self._busy_for + 1
        return [Pressed(STAFF_EXIT)] if self._busy_for > 300 else super().wait(seconds)

    def _follow(self, run):
        def keep(place):
            self.place = place_from_json(json.loads(json.dumps(place.as_json())))
            self.places.append(self.place)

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
        return seen | {
            "text": dict(enumerate(scene["text"])),
            "pixels": hash(scene["picture"]["pixels"]),
        }


def after(keys, address, *words):
    return Tab(address, words=["--keys", keys, *words])


def kept_files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def differences(first, second):
    found = {}
    for name in {*first, *second}:
        pair = first.get(name), second.get(name)
        if pair[0] != pair[1]:
            found[name] = differences(*pair) if all(type(each) is dict for each in pair) else pair
    return found


def comparable(place):
    """Each tab has its own flags, and a listing is read without the spaces at its lines' ends."""
    source = place.source and re.sub(rb" +\n", b"\n", place.source)
    return place._replace(flags={}, source=source).as_json()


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
    "program=apple_pascal",
    "program=apple_pascal&example=hello",
    "program=cpc_pascal",
]


def journey(start, seed, reloads):
    rng = Random(f"{start} {seed}")

    def wander(tab):
        for _ in range(rng.randint(1, 12)):
            act = random_act(rng, tab.scene)
            done.append(act[0][:2])
            yield act

    def leaves_the_files_alone(tab):
        assert not differences(kept_files(), files), str(done[-12:])
        yield from ()

    done = []
    tab = Tab(f"{start}&seed={seed}", wander)
    for _ in range(reloads):
        if not tab.finished:  # the person has left
            tab = Tab(f"{start}&seed={seed}", wander)
            continue
        files = kept_files()
        again = tab.reloaded(leaves_the_files_alone)
        assert not differences(again.screen, tab.screen), str(done[-12:])
        assert not differences(comparable(again.place), comparable(tab.place))
        tab = tab.reloaded(wander)


@pytest.mark.parametrize("start", STARTS)
def test_a_reload_at_any_moment_of_a_random_journey_shows_the_same_screen(start):
    journey(start, seed=1, reloads=4)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 5))
@pytest.mark.parametrize("start", STARTS)
def test_longer_journeys(start, seed):
    journey(start, seed, reloads=20)


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.NAME)
def test_an_empty_board_stays_empty_and_its_moves_can_still_be_redone(program):
    played = f"{START[program]} {FIRST[program]}"
    tab = after(f"{played} key:F3", f"program={program.NAME}", *QUICK[program])
    assert tab.reloaded().run.state()["moves"] == tab.shared().run.state()["moves"] == []
    assert tab.reloaded(lambda tab: iter([stroke("F4")])).run.state()["moves"]


@pytest.mark.parametrize(
    ("address", "keys"),
    [
        ("program=puissance4&red=human", "ENTER 1212121 ENTER"),
        ("program=puissance4", "v v UP UP DOWN RIGHT DOWN"),
        ("program=puissance4&red=human", "ENTER 1212121 r DOWN"),
        ("program=esope&level=1", "click:26,25 n n"),
        ("program=dames_chinois", "click:132,68 click:132,100 q ENTER"),
        ("program=batang_lothar&puzzles", "n n"),
        ("program=batang_lothar&games", "7 ENTER 12j"),
        ("program=batang_lothar&games", "RIGHT RIGHT p a1 p"),
        ("", "3 ENTER 4"),
    ],
)
def test_a_reload_and_a_shared_link_give_the_same_place(address, keys):
    tab = after(keys, address)
    assert not differences(tab.reloaded().screen, tab.screen)
    shared, first_rows = tab.shared(), slice(1, 4)
    assert shared.place.game == tab.place.game and shared.place.room == tab.place.room
    assert shared.scene["text"][first_rows] == tab.scene["text"][first_rows]


def test_what_is_chosen_on_a_title_or_in_the_options_is_in_the_link():
    assert "variant=party&players=4" in links.to_share(after("v v", "program=puissance4").place)
    cube = after("DOWN DOWN o DOWN DOWN ENTER DOWN DOWN DOWN ENTER UP UP ENTER", "")
    assert "en cube" in "".join(cube.shared().scene["text"])


def test_a_shared_puzzle_has_its_task_and_is_judged():
    tab = after("n", "program=batang_lothar&puzzles")
    solution = puzzles.shipped()[1].solution
    assert "NOIR JOUE ET GAGNE." in tab.shared().scene["text"]
    solved = tab.shared(lambda tab: iter([[Typed(solution)]]))
    assert any("JUSTE" in row for row in solved.reloaded().scene["text"])
    with pytest.raises(InputError, match="no puzzle 9999"):
        Tab("program=batang_lothar&room=puzzles&number=9999")


@pytest.mark.parametrize(
    "keys", ["55j v m RIGHT", pytest.param("50j r", marks=pytest.mark.slow), "RIGHT RIGHT ENTER"]
)
def test_the_viewers_analysis_review_and_playing_on_survive_a_reload(keys):
    Path("a.txt").write_text(f"f5d6\n{as_transcript(records.magazine_games()[0].played()[0])}")
    tab = after(f"DOWN {keys}", "program=batang_lothar&depth=1", "--games=a.txt")
    again = tab.reloaded()
    assert not differences(again.screen, tab.screen) and again.scene["marks"] == tab.scene["marks"]
    back = tab.reloaded(lambda tab: iter([stroke("q"), stroke("q")]))
    assert "PARTIE 2/2" in back.scene["text"]


def test_a_link_carries_the_open_game_of_a_file_and_a_side_line_stays_one():
    Path("a.pgn").write_text('f5\n[Black "Anne"]\n[White "Zoé"]\n\n1. f5 d6 2. c3 d3 *')
    tab = after("RIGHT f6", "program=batang_lothar", "--games=a.pgn")
    Path("a.pgn").unlink()
    assert not differences(tab.shared().screen, tab.screen)
    assert "VARIANTE : CECI N'A" in tab.scene["text"]


def listing(tab):
    return tab.place.source.decode().splitlines()


def test_the_mended_solitaire_keeps_its_line():
    tab = after(f"q {typed('315 REM mended')}", "program=dames_chinois")
    for again in (tab.reloaded(), tab.shared()):
        assert "315 REM mended" in listing(again) and "Ready" in again.scene["text"]
    another_day = Tab("program=dames_chinois", lambda tab: iter([stroke("q"), Pressed(RESUME)]))
    assert "315 REM mended" in listing(another_day)


def type_in(*lines):
    return lambda tab: iter([[Typed(line), *stroke("Enter")] for line in lines])


@pytest.mark.parametrize(
    "start",
    ["program=dames_chinois&keys=q+NEW+ENTER", "program=cpc_basic&keys=1+CLS+ENTER+NEW+ENTER"],
)
def test_a_program_that_new_has_removed_stays_removed(start):
    again = Tab(start).reloaded(type_in("CLS", "LIST"))
    assert [row for row in again.scene["text"] if row] == ["Ready", "LIST", "Ready", "█"]


def test_basic_keeps_its_keys_its_printout_and_its_free_memory():
    lines = ['10 DIM a$(1):a$(0)="abc":KEY DEF 69,1,66:PRINT#8,1:MEMORY 30000', "RUN"]
    tab = after(typed(*lines), "program=cpc_basic")
    before, now = tab.place.details["prompt"], tab.reloaded().place.details["prompt"]
    assert (now["machine"]["keys"]["plain"], now["printer"][0]) == ([[69, 66]], " 1 \r\n")
    assert now == before


def test_basic_keeps_its_disc_its_variables_and_the_program_that_was_loaded():
    Path("d.dsk").write_bytes(disc({"A.BAS": b"10 REM loaded\r\n"}))
    lines = ("10 REM typed", 'SAVE"mine', 'LOAD"a', 'DIM t$(3):t$(2)="x":n=4.5')
    tab = after(typed(*lines), "program=cpc_basic", "--disc=d.dsk")
    assert listing(tab.reloaded()) == ["10 REM loaded"]
    again = tab.reloaded(type_in("PRINT t$(2);n", 'LOAD"mine'))
    assert "x 4.5" in again.scene["text"] and listing(again) == ["10 REM typed"]


def test_a_program_goes_on_in_its_kept_file_after_a_reload():
    after(typed("10 REM"), "program=cpc_basic").reloaded(type_in("20 END"))
    (kept,) = data_folder().glob("games/*/*")
    assert kept.read_text() == "10 REM\n20 END\n"


def test_a_running_program_starts_again():
    tab = after(typed('10 INPUT"name";a$', "RUN") + " AN", "program=cpc_basic")
    assert tab.reloaded().scene["text"][0] == "name? █"


def test_a_replay_goes_on_from_where_it_was():
    game = (ROOT / "tests/fixtures/version-1/puissance4.json").read_bytes()
    address = links.to_place(Place("puissance4", game=game))
    tab = Tab(f"{address}&replay", words=["--until=1500", "--speed=1"])
    assert tab.place.room == "replay" and 0 < len(tab.place.ahead) < len(json.loads(game)["moves"])
    assert tab.shared().run.state() == Tab(address).run.state()


def test_reopening_a_link_offers_the_moves_played_since():
    link = links.to_share(after("ENTER 12", "program=puissance4&red=human").place)
    Tab(link, lambda tab: iter([stroke("3")]))
    after("ENTER 7777", "program=puissance4&red=human")  # a later game, but another one

    def resume(tab):
        assert tab.scene["bar"]["message"] == "You have played on from here (moves: 3)."
        yield tab.click("resume")

    assert Tab(link, resume).run.state()["moves"] == ["1", "2", "3"]


@pytest.mark.parametrize("by_example", [False, True])
def test_reopening_a_link_offers_the_listing_as_it_was_changed(by_example):
    link = links.to_place(Place("cpc_basic", source=b"10 CLS\n20 PRINT 1\n"))
    link = "program=cpc_basic&example=guess" if by_example else link
    Tab(link, lambda tab: iter([stroke("Escape"), *type_in("5 REM mine")(tab)]))
    after(typed("10 REM later"), "program=cpc_basic")

    def resume(tab):
        yield tab.click("resume a program")

    resumed = Tab(link, resume)
    assert listing(resumed)[0] == "5 REM mine"


def pressing(*names):
    return lambda tab: map(stroke, names)


def test_a_reload_during_an_act_never_repeats_it():
    Path("a.txt").write_text("f5d6")
    tab = Tab(
        "program=batang_lothar",
        pressing("ArrowRight", "x", "F5", "ArrowRight"),
        words=["--games=a.txt"],
    )
    handed_over = sorted(Path().glob("batang_lothar-*"))
    for place in tab.places:
        again = Tab(links.to_place(place), place=place)
        assert again.run.state()["moves"] == json.loads(place.game)["moves"]
    assert len(handed_over) == 3 and sorted(Path().glob("batang_lothar-*")) == handed_over


def test_a_key_that_is_being_acted_on_is_not_in_the_place():
    tab = Tab("program=cpc_basic", type_in('SAVE"a'), words=["--speed=1"])
    assert tab.finished and all("ENTER" not in place.trail for place in tab.places)


def test_a_game_goes_on_in_its_kept_file_after_a_reload():
    after("ENTER 12", "program=puissance4&red=human").reloaded(pressing("3"))
    (kept,) = data_folder().glob("games/*/*")
    assert json.loads(kept.read_text())["moves"] == ["1", "2", "3"]


def test_a_computer_that_was_held_stays_held():
    tab = after("ENTER wait:9000 key:F3", "program=puissance4&yellow=random&red=random&seed=1")
    assert tab.reloaded().run.state()["moves"] == tab.run.state()["moves"]
    assert not tab.run.state()["over"]


def test_a_setting_is_not_switched_again_by_a_reload():
    tab = after("s DOWN DOWN DOWN DOWN ENTER", "")
    assert tab.run.front_end.controls.muted and tab.reloaded().run.front_end.controls.muted


def test_the_links_and_places_of_version_1_open_for_good():
    for case in json.loads((ROOT / "tests/fixtures/places-1.json").read_text("utf-8")):
        for tab in (Tab(case["link"]), Tab(case["link"], place=place_from_json(case["place"]))):
            assert case["shows"] in "".join(tab.scene["text"]), case["link"]


def words_for_another_font():
    return ["--charset", str(specimen(upside_down(CPC, 256), 8, (320, 200), "RGB"))]


@pytest.mark.parametrize("mode", [0, 1, 2])
def test_a_font_opened_at_ready_redraws_the_letters_and_spares_the_persons_own(mode):
    font = words_for_another_font()
    before = typed(
        f"MODE {mode}",
        "SYMBOL 240,1,2,3,4,5,6,7,8",
        "PEN 0:PAPER 1:PRINT CHR$(240)",
    )
    later = typed("PRINT CHR$(240)")
    first = after(before, "program=cpc_basic")
    in_the_font = Tab("program=cpc_basic", place=first.place, words=[*font, "--keys", later])
    assert in_the_font.screen == after(f"{before} {later}", "program=cpc_basic", *font).screen
    assert in_the_font.screen != after(f"{before} {later}", "program=cpc_basic").screen
    back = Tab("program=cpc_basic", place=in_the_font.place)
    assert back.screen == after(f"{before} {later}", "program=cpc_basic").screen


def test_a_font_opened_at_ready_leaves_a_letter_that_was_drawn_over():
    font = words_for_another_font()
    first = after(typed('CLS:PRINT "L":PLOT 0,398:DRAW 14,398'), "program=cpc_basic")
    second = Tab("program=cpc_basic", place=first.place, words=font)

    def top_row_of_text(tab):
        return [tab.run.front_end.machine.screen.pens_of_line(y) for y in range(8)]

    assert top_row_of_text(second) == top_row_of_text(first) and second.screen != first.screen


def test_a_reload_leaves_the_pascal_twins_cursor_where_it_was():
    tab = after("DOWN", "program=dames_chinois&listing=pascal")
    assert tab.reloaded().screen == tab.screen and tab.scene["text"][9].startswith("█")
