"""While a large file is read or a position is searched, the window lives and the keys act."""

from pathlib import Path

import pytest

from batang_lothar import texts
from batang_lothar.club import analysis, puzzles
from batang_lothar.program import BatangLothar
from batang_lothar.records import collection
from retro_engine.command_line import cli
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.frontend.status import Status
from tests.batang_lothar.test_club import solve, view
from tests.support import Played


@pytest.fixture
def large(monkeypatch):
    """Nine games, which are read two at a time. Only the last one opens with d3."""
    monkeypatch.setattr(collection, "FEW", 2)
    monkeypatch.setattr(collection, "_BATCH", 2)
    Path("large.txt").write_text("A - B f5d6\n" * 8 + "Last - B d3c3\n")
    return "large.txt"


@pytest.fixture
def messages(monkeypatch):
    """Everything that the bar has said."""
    heard, say = [], Status.say

    def listen(status, message):
        if message:
            heard.append(message)
        say(status, message)

    monkeypatch.setattr(Status, "say", listen)
    return heard


def calls_of(monkeypatch, method):
    calls = []
    monkeypatch.setattr(FrontEnd, method, lambda front_end: calls.append(method))
    return calls


def read_as_far_as(*numbers):
    return [texts.READING.format(number=number) for number in numbers]


@pytest.mark.parametrize(
    ("pressed", "place", "read"),
    [
        ("DOWN UP", "1/9", ()),
        ("DOWN DOWN", "3/9", (4,)),
        ("DOWN DOWN DOWN DOWN", "5/9", (4, 6)),
        ("UP", "9/9", (4, 6, 8)),
        ("l last ENTER", "9/9", (4, 6, 8)),
        ("p p", "10/10", (4, 6, 8)),
    ],
)
def test_a_key_waits_only_for_the_games_that_it_needs(pressed, place, read, large, messages):
    played = view(pressed, large)
    assert f"PARTIE {place}" in played.text and played.said == ""
    assert messages == read_as_far_as(*read)


def test_a_number_waits_only_for_its_game(large, messages):
    assert "PARTIE 4/9" in view("4 ENTER", large).text
    assert messages == [texts.GO_TO.format(number=4), *read_as_far_as(4)]


def test_the_count_of_games_comes_once_all_are_read_and_leaves_no_trace_of_its_dots(large):
    counted = view("", large)
    assert "PARTIE 1/9" in counted.text and counted.pixels == view("<", large).pixels


def test_a_large_file_is_not_drawn_at_leisure(large):
    Path("small.txt").write_text("f5d6\n")
    assert view("", large).report["machine_ms"] < view("", "small.txt").report["machine_ms"] / 2


def test_the_window_is_served_after_each_batch_whether_or_not_a_key_waits(large, monkeypatch):
    calls = calls_of(monkeypatch, "stay_alive")
    view("UP", large)
    assert len(calls) >= 4
    calls.clear()
    view("", large)
    assert len(calls) >= 4


def test_a_file_of_bad_games_is_refused_once_all_are_tried(large, monkeypatch, capsys):
    calls = calls_of(monkeypatch, "stay_alive")
    Path("bad.txt").write_text("f5a1\n" * 5)
    assert cli.main(BatangLothar, ["--headless", "--games", "bad.txt"]) == 2
    *faults, last = capsys.readouterr().err.splitlines()
    assert len(faults) == 5 and last.endswith("bad.txt: no game in it can be replayed")
    assert len(calls) == 3


def test_a_key_cuts_the_analysis_short(monkeypatch):
    finished = []

    def analyse(position, poll, deepest):
        poll()
        finished.append(position)
        return []

    monkeypatch.setattr(analysis, "analyse", analyse)
    played = view("v RIGHT RIGHT")
    assert finished == [played.program.game.position]


def test_the_programs_own_move_gets_a_glance_of_four_plies(monkeypatch):
    depths = []

    def analyse(position, poll, deepest):
        depths.append((len(position.board) - position.empties, deepest))
        return []

    monkeypatch.setattr(analysis, "analyse", analyse)
    Played(BatangLothar, "o A ENTER ENTER v f5")
    assert (5, 4) in depths


def test_commands_are_served_during_a_review(monkeypatch):
    calls = calls_of(monkeypatch, "poll")
    Path("game.txt").write_text("f5d6c3")
    view("r", "game.txt")
    assert len(calls) >= 3


def test_commands_are_served_while_games_are_mined(monkeypatch, messages):
    first = puzzles.shipped()[0]
    monkeypatch.setattr(puzzles, "mine", lambda moves, source, poll: [first][: len(moves) - 1])
    calls = calls_of(monkeypatch, "poll")
    Path("mine.txt").write_text("f5\nd3\nc4c3\n")
    solve("", "mine.txt")
    assert messages == [texts.MINING.format(number=number) for number in (1, 2, 3)]
    assert len(calls) == 3


def test_commands_are_served_while_a_puzzle_is_solved(monkeypatch):
    calls = calls_of(monkeypatch, "poll")
    solve(f"{'+ ' * 6} s")
    assert calls
