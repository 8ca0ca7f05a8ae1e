"""Expected values: the two listings, read by eye; the verdicts of an exhaustive search."""

import json
from random import Random

import pytest

from dames_chinois import solver
from dames_chinois.notation import read_jumps
from dames_chinois.program import DamesChinois
from dames_chinois.rules import FULL, JUMPS, START
from tests.cpc_basic.typist import typed
from tests.support import (
    ORDINARY,
    SHARED,
    Played,
    answers,
    needs_shared,
    python,
    random_keys,
    refusal,
)


def clicks(*holes):
    return " ".join(f"click:{60 + 24 * 'abcdefg'.index(h[0])},{36 + 16 * int(h[1])}" for h in holes)


def jumps(text):
    return clicks(*text.replace("-", " ").split())


def test_the_board_takes_about_its_measured_time():
    assert Played(DamesChinois).report["machine_ms"] == pytest.approx(130 + 1600, rel=0.1)


def test_a_click_moves_the_arrows_and_presses_enter():
    by_keys = Played(DamesChinois, "DOWN RIGHT RIGHT RIGHT ENTER DOWN DOWN ENTER")
    clicked = Played(DamesChinois, "click:-5,9 click:310,100 " + jumps("d2-d4"))
    assert (clicked.pixels, clicked.pitches) == (by_keys.pixels, [])
    assert clicked.state == {
        "moves": ["d2-d4"],
        "over": False,
        "board": ["  ooo  ", "  o.o  ", "ooo.ooo", "ooooooo", "ooooooo", "  ooo  ", "  ooo  "],
        "pegs": 31,
    }


def test_a_jump_needs_a_peg_to_jump_over_unless_as_printed():
    refused = Played(DamesChinois, jumps("d2-d4 d1-d3"))
    assert (refused.state["moves"], refused.pitches) == (["d2-d4"], [156.25])
    assert refused.said == "There is no peg to jump over."
    assert Played(DamesChinois, jumps("d2-d4 d1-d3"), "--as-printed").state["moves"][1] == "d1-d3"


@pytest.mark.parametrize(("flags", "pegs"), [([], 32), (["--as-printed"], 31)])
def test_a_chosen_peg_counts_at_q_unless_as_printed(flags, pegs):
    text = Played(DamesChinois, clicks("d2") + " Q", *flags).text
    assert text[:3] == [f" {pegs} pions en jeu. Perseverez.", "Ready", "█"]


@pytest.mark.parametrize("keys", ["ENTER", "RUN ENTER", "list ENTER rum BACKSPACE n ENTER"])
def test_ready_starts_again(keys):
    assert Played(DamesChinois, f"{jumps('d2-d4')} q {keys}").pixels == Played(DamesChinois).pixels


def test_ready_is_basics_own_and_esc_leaves():
    text = Played(DamesChinois, f"q {typed('PRINT 2+2', 'LIST 500')} ESC ENTER").text
    assert text[2:7] == ["PRINT 2+2", " 4", "Ready", "LIST 500", "500 SOUND 1,400:RETURN 'refused"]


def test_a_mended_line_is_run_and_mends_the_bug():
    """The bug: a peg may jump over an empty hole."""
    over_a_hole = "DOWN RIGHT RIGHT RIGHT ENTER DOWN DOWN ENTER ENTER UP UP ENTER"
    mending = typed("315 IF t(rm,cm)<>1 THEN 500", "RUN")
    assert Played(DamesChinois, f"q {typed('5 REM', 'RUN')} {over_a_hole}").pitches == []
    assert Played(DamesChinois, f"q {mending} {over_a_hole}").pitches == [156.25]


def test_the_pascal_twin_is_wide_and_silent():
    played = Played(DamesChinois, "UP ENTER " + jumps("d2-d4"), "--listing", "pascal")
    assert (played.machine.frame().width, played.pitches, played.state["pegs"]) == (640, [], 31)
    assert (
        Played(DamesChinois, "q", "--listing", "pascal").text[0] == "32 pions en jeu. Perseverez."
    )


def test_as_printed_the_pascal_twin_loses_a_peg_that_it_still_shows():
    played = Played(
        DamesChinois,
        jumps("d2-d4") + " key:F3 key:F4 key:F2",
        "--listing",
        "pascal",
        "--as-printed",
    )
    assert (played.state["pegs"], "".join(played.text).count("○")) == (30, 31)
    assert "bugs" in played.said


def test_the_status_bar_says_when_no_jump_is_left():
    played = Played(
        DamesChinois, jumps("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5")
    )  # the shortest dead end
    assert played.state["over"] and played.said.startswith("No jump is left")


def test_the_demo_earns_its_bravo_in_the_centre():
    played = Played(DamesChinois, "", "--demo")
    assert (played.text[0], played.state["board"][3], played.pitches) == ("BRAVO", "...o...", [])


def test_a_hint_names_the_jump_that_lost():
    played = Played(DamesChinois, jumps("d2-d4 d5-d3 b4-d4 d3-d5 f4-d4") + " key:F2")
    assert played.said == "Lost since jump 4, d3-d5. Jumps to undo: 2."


@pytest.mark.parametrize("flags", [[], ["--as-printed"], ["--listing", "pascal"]])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_any_input_leaves_a_screen_that_agrees_with_the_state(seed, flags):
    opening = jumps(
        " ".join(Played(DamesChinois, "", "--demo", "--seed", seed).state["moves"][:12])
    )
    tries = [jumps(f"{name} {name[:2]}") for name in JUMPS]  # a refused peg is put back
    played = Played(DamesChinois, f"{opening} {random_keys(seed, 300, tries)}", *flags)
    for li, row in enumerate(played.state["board"]):
        shown = played.text[6 + 2 * li].ljust(40)[7:26:3]
        assert [dot in "○●" for dot in shown] == [hole == "o" for hole in row]
    assert "--as-printed" in flags or played.state["pegs"] == 32 - len(played.state["moves"])


def test_the_table_has_the_published_count():
    assert 2 * len(solver.table()) == 1_679_072  # George Bell


def test_a_sample_of_the_table_can_be_won_and_can_be_reached():
    for pegs in Random(0).sample(solver.table(), 150):
        assert pegs.bit_count() == 1 or solver.good_jumps(pegs)
        assert FULL ^ pegs == START or solver.good_jumps(FULL ^ pegs)


@needs_shared
def test_solve_matches_the_exhaustive_search(capsys):
    for case in json.loads((SHARED / "data/solitaire/verdicts.json").read_text()):
        jumps_made = case.pop("jumps")
        assert answers(capsys, DamesChinois, "solve", jumps_made) == [case]


def test_solve_names_a_bad_jump_and_reads_on(capsys):
    assert "move 2, 'd1-d3'" in refusal(capsys, DamesChinois, "solve", "D2-D4, d1 - d3")
    done = python("-m", "dames_chinois", "solve", "-", stdin="\ufeffzz\r\n\r\nd2-d4\r\n")
    assert done.stdout == "can be won, by b3-d3 d5-d3 f3-d3\n"
    assert done.returncode == 2 and done.stderr.startswith("line 1: move 1, 'zz'")


@pytest.mark.parametrize(
    "text",
    [
        *(ORDINARY / "chained-jumps.txt").read_text().splitlines(),
        "d2d4 F3D3 e1e3 e4e2 c1e1e3",
        "1. d2 d4  2. f3>d3  3. e1xe3, 4) 5452; c1 – e1 – e3  # a start",
    ],
)
def test_jumps_read_as_players_write_them(text):
    assert " ".join(read_jumps(text)) == "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3"


def test_unreadable_notation_is_not_called_an_illegal_jump(capsys):
    assert "move 2, '5-17': unreadable notation" in refusal(
        capsys, DamesChinois, "solve", "d2d4 5-17"
    )


@pytest.mark.parametrize(
    ("flags", "moves"), [([], ["d2-d4", "f3-d3"]), (["--as-printed"], ["d2-d4"])]
)
def test_as_printed_a_crooked_jump_leaves_the_pascal_twins_peg_stuck(flags, moves):
    keys = clicks("d2", "d4", "f3", "d2", "d3")  # f3 to d2 is crooked; then f3 should still be held
    assert Played(DamesChinois, keys, "--listing", "pascal", *flags).state["moves"] == moves
