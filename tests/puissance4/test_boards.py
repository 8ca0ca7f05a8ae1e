"""The variants' boards: their rules, where a key or a click plays, and how they look and sound."""

import zlib

import pytest

from puissance4 import pegs, rack
from puissance4.board import bits_of
from puissance4.lineup import LINEUPS, Lineup, from_flags, from_options
from puissance4.program import Puissance4
from puissance4.variants import BOARDS
from retro_engine.errors import InputError
from retro_engine.games.rules import IllegalMove, replay
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click
from tests.frontend.test_controls import console_before
from tests.support import Played

PEOPLE = {
    "classic": ["--red", "human"],
    "ell": ["--red", "human"],
    "cube": ["--red", "human"],
    "party": ["--red", "human", "--blue", "human"],
}


def play(variant, keys, *flags):
    return Played(Puissance4, f"ENTER {keys}", "--variant", variant, *PEOPLE[variant], *flags)


@pytest.mark.parametrize(
    ("variant", "keys", "move"),
    [
        ("party", "RIGHT " * 12 + "ENTER", "9"),
        ("party", "LEFT " * 12 + "DOWN", "1"),
        ("party", "RIGHT " * 12 + "LEFT UP x ENTER", "8"),
        ("ell", "RIGHT " * 12 + "ENTER", "7"),
        ("cube", "RIGHT " * 5 + "UP " * 5 + "ENTER", "d4"),
        ("cube", "LEFT " * 5 + "DOWN " * 5 + "x ENTER", "a1"),
        ("cube", "d UP UP LEFT DOWN ENTER", "c2"),
    ],
)
def test_the_aim_reaches_each_edge_and_stops_there(variant, keys, move):
    assert play(variant, keys).state["moves"] == [move]


def views():
    console = console_before(speed=0)
    yield rack.Rack(console, BOARDS["ell"], 0, rack.LARGE)
    yield rack.Rack(console, BOARDS["party"], 0, rack.PARTY)
    yield pegs.Pegs(console, BOARDS["cube"], 0)


def test_a_disc_dropped_elsewhere_leaves_the_aim_where_it_was():
    for view in views():
        view.drop(0, max(bits_of(view.board.cells)))
        assert view.aim == 0


def test_a_click_on_any_cell_plays_its_stack():
    for view in views():
        for bit in bits_of(view.board.cells):
            x, y, width, height = view.cell_rect(bit)
            name = view.board.names[view.board.place(bit)[0]]
            corners = Click(x, y), Click(x + width - 1, y + height - 1)
            assert [view.move_in(corner, 0) for corner in corners] == [name, name]


def extent(view, name, through):
    """How far a click can be from that point, each way, and still play this stack."""
    x, y = through
    across = [at for at in range(x - 30, x + 30) if view.move_in(Click(at, y), 0) == name]
    down = [at for at in range(max(0, y - 200), y + 200) if view.move_in(Click(x, at), 0) == name]
    return across[0], across[-1], down[0], down[-1]


def test_a_click_counts_from_the_waiting_disc_down_to_the_stacks_name():
    ell, party, cube = views()
    assert extent(ell, "7", (160, 50)) == (152, 175, 8, 186)
    assert extent(party, "1", (10, 50)) == (4, 25, 2, 188)
    assert extent(cube, "a1", (28, 170)) == (18, 37, 135, 181)
    assert [cube.move_in(Click(280, 180 - 43 * floor), 0) for floor in range(5)] == [
        *["a1"] * 4,
        None,
    ]


@pytest.mark.parametrize(
    ("lineup", "moves", "move", "refusal"),
    [
        (Lineup("party", 3), "", "0", "The columns go from 1 to 9."),
        (Lineup("party", 3), "1 " * 7, "1", "full"),
        (Lineup("ell"), "1 " * 6, "1", "column is full"),
        (Lineup("cube"), "", "e1", "The pegs go from a1 to d4."),
        (Lineup("cube"), "a1 " * 4, "a1", "That peg is full."),
        (Lineup("cube"), "a1 b1 " * 3 + "a1", "c1", "over"),
    ],
)
def test_an_illegal_move_is_refused_by_its_cause(lineup, moves, move, refusal):
    position = replay(rules := lineup.rules(), moves.split())[-1]
    assert move not in rules.legal_moves(position)
    with pytest.raises(IllegalMove, match=refusal):
        rules.play(position, move)


def test_the_report_counts_the_winner_from_one():
    rules = Lineup("party", 3).rules()
    positions = replay(rules, ["1", "2", "9", "3", "4", "9", "1", "2", "9", "3", "4", "9"])
    assert [rules.describe(p)["winner"] for p in positions[-2:]] == [0, 3]


def test_a_game_file_names_its_lineup_and_an_unknown_one_is_refused():
    assert [from_options(lineup.options()) for lineup in LINEUPS[1:]] == list(LINEUPS[1:])
    assert [from_flags("party", players).players for players in (None, 4)] == [3, 4]
    with pytest.raises(InputError):
        from_options({"variant": "party", "players": "5"})


def test_a_disc_falls_ever_faster_and_thuds_higher_on_a_higher_pile():
    def sounds(keys):
        periods = [round(62_500 / hz) for hz in play("ell", keys).pitches]
        return periods[:-1], periods[-1]

    fall, thud = sounds("1")
    assert fall[:4] == [79, 81, 83, 87] and (fall[-1], thud) == (70 + 152, 840)
    assert sounds("1 1")[1] == 780


WINS = {"classic": "1212121", "ell": "1717172", "party": "1231231231", "cube": "a1b1a1b1a1b1a1"}


@pytest.mark.parametrize("variant", WINS)
def test_a_win_flashes_with_a_fanfare_and_its_stars_are_there_after_a_load(variant):
    played = play(variant, WINS[variant], "--save", "g.json")
    assert played.report["flashes"] == 1
    assert [round(62_500 / hz) for hz in played.pitches[-4:]] == [239, 190, 159, 119]
    loaded = Played(Puissance4, "", "--load", "g.json")
    assert (loaded.pixels, loaded.report["flashes"]) == (played.pixels, 0)


def test_a_draw_has_three_falling_notes():
    view = pegs.Pegs(console_before(), BOARDS["cube"], 0)
    view.sound_draw()
    tones = view.console.front_end.device.tones
    assert [(round(62_500 / t.hz), t.ms) for t in tones] == [(284, 200), (319, 200), (379, 400)]


def film(monkeypatch, variant, keys, *flags):
    """A digest of each picture that stands for a while, with its time, and of every sound."""
    digest, wait = [0], Cpc.wait

    def see(cpc, ms):
        digest[0] = zlib.crc32(cpc.frame().pixels + b"%d" % ms, digest[0])
        wait(cpc, ms)

    monkeypatch.setattr(Cpc, "wait", see)
    played = play(variant, keys, *flags)
    tones = [
        (round(t.hz), round(t.ms), round(t.volume, 2), t.channel)
        for t in played.host.recorder.tones
    ]
    marks = played.status.cursor, played.status.spots
    return f"{zlib.crc32(played.pixels + repr((tones, marks)).encode(), digest[0]):08x}"


@pytest.mark.parametrize(
    ("variant", "keys", "snapshot"),
    [
        ("classic", "2 2 RIGHT", "b8895f45"),
        ("classic", "2 v", "f001557b"),
        ("ell", WINS["ell"], "b82d419f"),
        ("party", "1 9 9 LEFT", "aa283fb2"),
        ("cube", "b3 b3 UP", "4af1f4b2"),
        ("cube", WINS["cube"], "9629be04"),
    ],
)
def test_a_board_looks_and_sounds_as_it_did(variant, keys, snapshot, monkeypatch):
    """These screens are our invention, so each digest is our own snapshot. After a change that is
    meant, look at the screen, and put the new digest here.
    """
    assert film(monkeypatch, variant, keys) == snapshot
