"""Marchal's routines and Daunas's boards. Expected values: the magazine, and the fast rules."""

import re
from random import Random

import pytest

from batang_lothar import daunas
from batang_lothar.printed import part5_game
from batang_lothar.printed.declarations import Liste, Variables, square_name
from batang_lothar.printed.part3_board import initjeu
from batang_lothar.printed.part5_game import exec_, execo, partie
from batang_lothar.program import BatangLothar
from batang_lothar.rules import Position
from retro_engine.errors import InputError
from tests.batang_lothar.positions import RULES, random_position
from tests.device import watch
from tests.support import ROOT, Played


def fresh(position):
    initjeu(v := Variables(), position)
    return v


@pytest.mark.parametrize("seed", range(12))
def test_the_printed_routines_equal_the_fast_rules_through_a_game(seed):
    rng, positions, moves = Random(seed), [Position()], []
    v = fresh(Position())

    def play(coups):
        assert list(map(square_name, coups)) == RULES.legal_moves(positions[-1])
        part5_game.test(v, v.pos, coup := rng.choice(coups))
        execo(v, coup)
        moves.append(square_name(coup))
        positions.append(RULES.play(positions[-1], moves[-1]))
        expected = fresh(positions[-1])
        for name in ("ccase", "nvoisins", "npions", "trait", "adv"):
            assert getattr(v.pos, name) == getattr(expected.pos, name)
        assert v.liste[0].squares() == expected.liste[0].squares()
        assert (v.pos.numcoup, v.pos.npasse) == (len(moves), int(not coup))

    partie(v, play)
    assert moves and not RULES.legal_moves(positions[-1])


def test_at_the_last_ply_exec_changes_only_the_counts():
    v = fresh(Position())
    part5_game.test(v, v.pos, 56)
    exec_(v, v.pos, 56, v.plymax)
    assert (v.pos.npions[1:], v.pos.ccase) == ([4, 1], fresh(Position()).pos.ccase)


def test_execo_moves_a_searchs_lists_up_and_takes_the_square_from_each():
    v = fresh(Position())
    v.liste[1:3], v.plyste = [Liste.of([12, 56, 11]), Liste.of([56, 13])], 2
    part5_game.test(v, v.pos, 56)
    execo(v, 56)
    assert (v.plyste, [liste.squares() for liste in v.liste[:2]]) == (1, [[12, 11], [13]])


def test_the_trace_steps_through_the_rules_with_their_variables(capsys):
    Played(BatangLothar, "o A ENTER B ENTER f5", "--trace")
    assert {
        "INITJEU NPIONS=2,2 SUIV[0]=11",
        "GENERE COUP=56 NGEN=3",
        "TEST COUP=56 NADVAL=00001000 LEGAL=TRUE",
        "EXEC COUP=56 NPRIS=1 NPASSE=0 NUMCOUP=1",
        "EXECO PLYSTE=0 SUIV[53]=57 PREC[57]=53",
    } <= {" ".join(line.split()) for line in capsys.readouterr().out.splitlines()}


def test_it_is_test_that_judges_a_players_move(monkeypatch):
    monkeypatch.setattr("batang_lothar.game_view.test", lambda *_: False)
    assert Played(BatangLothar, "o A ENTER B ENTER f5").state["moves"] == []


def test_a_missing_file_of_discs_gets_the_printed_message(monkeypatch):
    written = []
    monkeypatch.setattr(BatangLothar.MACHINE, "write", lambda _, text: written.append(text))
    with pytest.raises(InputError, match="cannot read"):
        watch(BatangLothar, lambda device: iter(()), "--discs", "none.txt")
    assert written == ["PAS DE FICHIER OTHELLO.PIONS"]


def test_the_manuals_table_has_the_16_routines_in_the_folders_order():
    manual = (ROOT / "docs/batang-lothar.md").read_text("utf-8")
    rows = re.findall(r"^\| ([A-Z]+) \| `(\w+\.py)` \| `(\w+)`", manual, re.MULTILINE)
    folder = ROOT / "batang_lothar/printed"
    places = [(file, (folder / file).read_text("utf-8").index(f"def {f}(")) for _, file, f in rows]
    assert len(rows) == 16 and places == sorted(places)


@pytest.mark.parametrize("seed", range(8))
def test_daunass_two_boards_find_the_same_moves_with_different_work(seed):
    position = random_position(seed, 5 + 6 * seed)
    legal = [move for move in RULES.legal_moves(position) if move != "pass"]
    flat, slow = daunas.moves_on_two_dimensions(position)
    wide, quick = daunas.moves_on_nine_wide(position)
    assert flat == wide == legal
    assert quick.steps == slow.steps == quick.additions and quick.multiplications == 0
    assert slow.additions == 2 * slow.steps + slow.multiplications > 2 * quick.additions


def test_leaving_the_nine_wide_board_by_the_east_meets_the_western_border():
    cells = daunas.nine_wide(Position())
    assert {cells[9 * y + 8 + step] for y in range(1, 9) for step in (1, 10, -8)} == {-1}
