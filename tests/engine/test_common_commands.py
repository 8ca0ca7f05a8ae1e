"""Undo, hints and game files, with the same keys in all four programs."""

import json
import os
from pathlib import Path

import pytest

from batang_lothar.program import BatangLothar
from puissance4.program import Puissance4
from retro_engine.command_line import cli
from tests.programs import FIRST, QUICK, SECOND, START, each_program
from tests.support import ROOT, Played, python, refusal

FIXTURES = ROOT / "tests" / "fixtures" / "version-1"


def play(program, keys, *flags):
    keys = keys.format(first=FIRST[program], second=SECOND[program])
    return Played(program, f"{START[program]} {keys}", *QUICK[program], *flags)


@each_program
def test_undo_goes_back_to_your_own_turn_and_redo_returns(program):
    start, once, twice = (play(program, keys) for keys in ("", "{first}", "{first} {second}"))
    assert start.state != once.state != twice.state
    turns = 9 if program is BatangLothar else 2
    assert play(program, "{first} key:F3").state == start.state
    assert play(program, "{first} {second}" + " key:F3" * turns).state == start.state
    redone = play(program, "{first} {second}" + " key:F3" * turns + " key:F4" * turns)
    assert (redone.state, redone.pixels) == (twice.state, twice.pixels)
    assert play(program, "key:F3").said == "Nothing to undo."


def test_another_move_forgets_what_was_undone():
    played = play(Puissance4, "4 5 key:F3 key:F3 1 key:F4", "--red", "human")
    assert played.state["moves"] == ["1"] and played.said == "Nothing to redo."


@each_program
def test_a_hint_is_over_the_screen_not_on_it(program):
    plain, hinted = play(program, "{first}"), play(program, "{first} key:F2")
    assert hinted.status.hints and hinted.said
    assert (hinted.pixels, hinted.state) == (plain.pixels, plain.state)


@each_program
def test_a_saved_game_loads_and_replays(program):
    saved = play(program, "{first} {second}", "--save", "game.json")
    for flag in ("--load", "--replay"):
        assert Played(program, "", flag, "game.json", "--seed", 99).state == saved.state
    assert Played(program, "", "--replay", "game.json").said.startswith("The recording ends")


@each_program
def test_quick_load_brings_back_the_last_quick_save(program):
    assert "no quick save" in play(program, "key:F9").said
    played = play(program, "key:F5 {first} key:F5 {second} key:F9")
    assert played.state == play(program, "{first}").state
    assert played.said == f"Loaded {program.NAME}-002.json"


@each_program
def test_version_1_files_open_for_good(program):
    path = FIXTURES / f"{program.NAME}.json"
    expected = json.loads((FIXTURES / "states.json").read_text())[program.NAME]
    assert Played(program, "", "--load", path).state == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_that_passed_through_notepad_loads(encoding):
    text = (FIXTURES / "batang_lothar.json").read_text().replace("ANNE", "Zoé")
    Path("game.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert "ZOE ........." in "\n".join(Played(BatangLothar, "", "--load", "game.json").text)


def changed(**fields):
    return json.dumps({**json.loads((FIXTURES / "puissance4.json").read_text()), **fields})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "is empty"),
        (lambda: "Dear diary", "not a game file"),
        (lambda: '{"a": 1}', "not a game file"),
        (lambda: changed()[:60], "damaged or cut off"),
        (lambda: "[" * 100_000, "nested too deeply"),
        (lambda: " " * 2_000_000, "larger than 1 MB"),
        (lambda: changed(version=2), "newer release"),
        (lambda: changed(version="1"), "'version' is missing or wrong"),
        (lambda: changed(program="esope"), "another program, 'esope'"),
        (lambda: changed(moves=list("1111111")), "move 7, '1': That column is full"),
        (lambda: changed(moves=[4]), "'moves'"),
        (lambda: changed(players=[]), "'players'"),
        (lambda: changed(players=[{"name": "", "level": "god"}] * 2), "'players'"),
        (lambda: changed(options={"annex_bugs": []}), "'options'"),
        (lambda: changed(seed=1.5), "'seed'"),
    ],
)
def test_a_bad_game_file_is_refused_by_its_cause(capsys, make, cause):
    Path("game.json").write_text(make())
    line = refusal(capsys, Puissance4, "--headless", "--load", "game.json")
    assert cause in line and "game.json" in line


def test_a_full_disk_harms_neither_the_earlier_file_nor_the_game(monkeypatch, capsys):
    def full(_):
        raise OSError(28, "No space left on device")

    Path("game.json").write_text("earlier")
    monkeypatch.setattr(os, "fsync", full)
    words = ["--headless", "--keys", "ENTER 4 1 key:F5", "--save", "game.json", "--report", "-"]
    assert cli.main(Puissance4, words) == 2
    out, err = capsys.readouterr()
    assert len(json.loads(out)["state"]["moves"]) == 4 and "No space left" in err
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [
        ("game.json", "earlier")
    ]
    assert len(err.splitlines()) == 1


def test_a_kill_in_mid_write_leaves_the_earlier_file():
    Path("game.json").write_text("earlier")
    script = "import os, runpy; os.fsync = lambda _: os._exit(9); runpy.run_module('puissance4')"
    assert (
        python("-c", script, "--headless", "--keys", "ENTER 4", "--save", "game.json").returncode
        == 9
    )
    assert Path("game.json").read_text() == "earlier"


def test_esc_takes_two_presses_in_mid_game():
    assert len(play(Puissance4, "4 ESC 1").state["moves"]) == 4
    assert len(play(Puissance4, "4 ESC ESC 1").state["moves"]) == 2
