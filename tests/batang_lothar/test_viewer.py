"""Finding one's way in the viewer."""

import zlib
from pathlib import Path

import pytest

from batang_lothar import texts
from batang_lothar.club import commentary
from batang_lothar.game_view import GameView
from batang_lothar.program import BatangLothar
from batang_lothar.rules import Position
from batang_lothar.screen import Screen
from retro_engine.frontend import keys
from retro_engine.frontend.device import Pressed
from retro_engine.frontend.kiosk import Policy
from tests.batang_lothar.test_club import said_on_screen, view
from tests.batang_lothar.test_study import LEADER
from tests.device import watch

MINE = """[Event "Open"] [Date "1999.??.??"] [Black "Black with a long name"] [White "W"]
1. f5 d6 *
[Event ""] [Black ""] [White ""]
1. f5 f6 2. e6 *
[Event ""] [Black "B"] [White "White with a long name"]
1. f5 *
""".replace("] [", "]\n[")


@pytest.fixture
def mine():
    Path("mine.pgn").write_text(MINE)
    return "mine.pgn"


def lists_on_show(pressed, *file):
    """The rows of the list that stands after these keys."""
    seen = []

    def script(device):
        seen.extend(device.scene["dialog"]["blocks"][-1]["rows"])
        yield None

    watch(BatangLothar, script, "--keys", pressed, "--games", *file)
    return [row["cells"] for row in seen]


@pytest.mark.parametrize(
    ("pressed", "count"),
    [
        ("SPACE SPACE BACKSPACE", 1),
        ("click:270,20 click:70,20 click:69,20", 1),
        ("> <", 0),
        ("9 j 0 j", 0),
        ("9 j j DOWN ENTER", 9),
        ("9 j j ESC", 8),
        ("9 RIGHT 3 j", 2),
        ("99999 0000003 j", 2),
        ("e6 f6", 2),
        ("e6 f4 q RIGHT", 2),
        ("e6 f4 LEFT f6 RIGHT", 3),
        ("e RIGHT 3 j", 2),
        ("e z 3 j", 2),
        ("w DOWN ENTER", 12),
        ("9 j w ESC", 8),
        ("click:100,150", 1),
        ("e6 f4 w ENTER", 8),
    ],
)
def test_keys_lead_to_a_move_of_the_game(pressed, count):
    assert view(pressed).state["moves"] == LEADER[:count]


def test_the_end_is_one_key_away_and_there_is_no_playing_on_from_it():
    assert view(">").state["over"] and view("> ENTER").pixels == view(">").pixels


@pytest.mark.parametrize(
    ("pressed", "said"),
    [
        ("LEFT", texts.FIRST_MOVE),
        ("> RIGHT", texts.LAST_MOVE),
        ("12", texts.GO_TO.format(number=12)),
    ],
)
def test_the_bar_says_where_one_is(pressed, said):
    assert view(pressed).said == said.en


@pytest.mark.parametrize(
    ("pressed", "place"),
    [("DOWN DOWN", 3), ("DOWN DOWN DOWN", 1), ("UP", 3), ("99 ENTER", 3), ("DOWN 0 ENTER", 1)],
)
def test_the_games_go_round(pressed, place, mine):
    assert f"PARTIE {place}/3" in view(pressed, mine).text


def test_a_game_shows_its_occasion_and_nameless_players_their_colours(mine):
    assert "OPEN 1999" in view("", mine).text
    assert [player.name for player in view("DOWN", mine).program.game.players] == ["Noir", "Blanc"]


def test_the_list_of_games_has_the_players_the_score_and_the_occasion_or_the_opening(mine):
    assert lists_on_show("l", mine) == [
        ["1", "Black with a lon – W", "3–3", "Open 1999"],
        ["2", "? – ?", "5–2", "f5 f6 e6"],
        ["3", "B – White with a lon", "4–1", "f5"],
    ]


def test_the_list_from_a_position_counts_each_move_and_opens_a_game_there(mine):
    found = lists_on_show("RIGHT k", mine)
    assert found[0][:2] == ["all", "3"]
    assert sorted(row[:2] for row in found[1:]) == [["d6", "1"], ["end", "1"], ["f6", "1"]]
    played = view("RIGHT k ENTER DOWN ENTER", mine)
    assert played.state["moves"] == ["f5"] and "PARTIE 2/3" in played.text
    assert view("f5 f4 k", mine).said == "No game reaches this position."


def test_the_share_of_all_games_is_the_mean_of_the_moves():
    (_, games, share), *moves = lists_on_show("k")
    mean = sum(int(count) * int(score[:-1]) for _, count, score in moves) / int(games)
    assert int(share[:-1]) == pytest.approx(mean, abs=1)


def test_the_table_has_the_magazines_totals_and_leads_to_a_players_games():
    table = lists_on_show("DOWN t")
    assert [row[-1].removeprefix("printed: ") for row in table] == [
        "6",
        "5",
        "4",
        "3½",
        "3",
        "2½",
        "2",
        "2",
    ]
    opposite = {"1": "0", "0": "1", "½": "½", "·": "·"}
    for a, row in enumerate(table):
        for b, other in enumerate(table):
            assert row[1 + b] == ("×" if a == b else opposite[other[1 + a]])
    assert all("DAUNAS" in row[1] for row in lists_on_show("DOWN t DOWN ENTER"))
    assert view("DOWN t ESC").state == view("DOWN").state


def test_the_magazines_keys_are_offered_only_where_they_serve(mine):
    extras = (texts.VARIATIONS, texts.TABLE, texts.BACK_TO_THE_GAME)

    def offered(*arguments):
        return tuple(action for action in view(*arguments).status.actions if action in extras)

    assert (offered(""), offered("DOWN"), offered("f5 f4", mine)) == tuple(zip(extras))
    assert offered("w t", mine) == ()


def test_leaders_notes_come_at_the_moves_that_they_speak_of():
    """By the diagrams of his article."""
    noted = [n for n in range(61) if commentary.note(1, n).en != "1983 world final"]
    assert noted == [0, 8, 18, 24, 30, 36, 38, 39, 40, 41, 46, 60]
    events = [commentary.note(game, 0).en[:11] for game in (2, 5, 14, 18, 19)]
    assert events == ["1983 French", "Erratum: 51", "Erratum: 37", "1983 French", ""]


def test_a_variation_has_its_note_until_one_leaves_it():
    assert "AVEC G4 AU LIEU" in said_on_screen(view("w ENTER g4"))
    assert "VARIANTE" in said_on_screen(view("w ENTER e8"))


def test_x_exports_the_whole_game_from_any_move():
    played = view("RIGHT x")
    assert Path("batang_lothar-001.txt").read_text() == "".join(LEADER) + "\n"
    assert "batang_lothar-001.pgn" in played.said


def test_an_export_that_is_refused_says_why(monkeypatch):
    monkeypatch.setattr(Policy, "allows", lambda policy, command: command != keys.SAVE)
    assert view("x").said == "No files at this kiosk."


@pytest.mark.parametrize(
    ("pressed", "a1", "side"),
    [("a1", "X", 0), ("a1 a1", "O", 0), ("a1 a1 a1", "-", 0), ("t", "-", 1), ("a1 t z", "-", 0)],
)
def test_setting_up_a_position(pressed, a1, side):
    played = view(f"p {pressed} p")
    position = played.program.game.position
    assert (position.board, position.side) == (a1 + Position().board[1:], side)
    assert "PARTIE 19/19" in played.text and played.status.cursor is None


def test_the_setting_up_is_shown_as_it_goes_and_can_be_given_up():
    played = view("m p a1")
    assert {"NOIR .........  3", "BLANC ........  2"} <= set(
        played.text
    ) and not played.status.spots
    assert "UNE CASE PASSE" in said_on_screen(played)
    assert "done" in [action.label.en for action in played.status.actions]
    assert view("p a9").said and not view("p a9 t").said
    assert view("RIGHT p a1 ESC").pixels == view("RIGHT").pixels


def test_playing_on_gives_the_player_the_side_to_move():
    players = view("RIGHT ENTER").program.game.players
    assert [bool(player.level) for player in players] == [True, False]


def test_a_paste_with_a_bad_game_is_refused_whole():
    def script(device):
        yield keys.Pasted("f5d6\nf5a1\n")
        assert "move 2" in device.scene["bar"]["message"]
        yield Pressed("RIGHT")

    assert watch(BatangLothar, script, "--games").program.state()["moves"] == LEADER[:1]


def test_bad_games_are_counted(capsys):
    Path("a.txt").write_text("f5a1\nf5b1\nf5\n")
    assert view("", "a.txt").said.startswith("Games left out: 2 (game 2:")
    assert len(capsys.readouterr().err.splitlines()) == 2


@pytest.mark.parametrize("pressed", ["RIGHT", "e6", "12", "x", "z", "click:78,122"])
def test_the_board_is_not_drawn_again_for_a_key_that_needs_no_more(pressed, monkeypatch):
    drawn, draw = [], GameView.draw
    monkeypatch.setattr(GameView, "draw", lambda view: drawn.append(draw(view)))
    view(pressed)
    assert len(drawn) == 1


@pytest.mark.parametrize("then", ["DOWN", ">", "q"])
def test_a_message_does_not_outlast_its_position(then):
    assert view(f"LEFT {then}").said == ""


@pytest.mark.parametrize(("pressed", "same_as"), [("DOWN", "UP UP"), ("j ENTER", "")])
def test_only_the_first_board_is_drawn_at_leisure(pressed, same_as, mine):
    first = view("", mine).report["machine_ms"]
    assert first > 1000 > view(pressed, mine).report["machine_ms"] - first
    assert view(pressed, mine).pixels == view(same_as, mine).pixels


def test_a_move_that_forces_a_pass_plays_and_announces_it():
    Path("a.obf").write_text(f"XO{'-' * 54}XO{'-' * 6} X;\n")
    tried = view("c1", "a.obf")
    assert tried.state["moves"] == ["c1", "pass"]
    assert tried.said == texts.PASSES.format(side=texts.SIDES[1]).en


def test_after_a_forced_pass_the_player_takes_the_side_that_has_the_choice():
    Path("a.obf").write_text(f"OX{'-' * 54}OX{'-' * 6} X;\nXO{'-' * 54}XO{'-' * 6} O;\n")
    for pressed, programs_side in (("ENTER", 0), ("DOWN ENTER", 1)):
        players = view(pressed, "a.obf").program.game.players
        assert [side for side in (0, 1) if players[side].level] == [programs_side]


def test_the_list_of_moves_counts_from_one_and_ends_with_the_end(mine):
    assert lists_on_show("j", mine) == [["1", "f5"], ["2", "d6"], ["3", "…"]]


def test_the_variations_belong_to_leaders_game_alone(mine):
    assert view("w DOWN", mine).state == view("DOWN", mine).state
    assert view("DOWN w DOWN").state == view("DOWN DOWN").state


def test_the_viewers_keys_are_offered_and_the_pads_button_reviews(mine):
    status = view("", mine).status
    assert (tuple(status.actions), status.pad) == (tuple(texts.VIEWER_ACTIONS), {" ": "R"})


def test_a_note_is_written_again_only_when_it_changes(monkeypatch):
    written = []
    monkeypatch.setattr(Screen, "write_paragraph", lambda screen, note: written.append(note))
    view("RIGHT RIGHT RIGHT")
    assert written == [commentary.note(1, 0), commentary.note(1, 1)]


def test_the_review_and_the_setting_up_put_the_cursor_and_the_marks_away(mine):
    reviewing = view("m e r", mine).status
    assert (reviewing.cursor, reviewing.spots) == (None, ())
    assert reviewing.actions == texts.REVIEW_ACTIONS
    assert view("p RIGHT", mine).status.cursor and not view("p RIGHT ESC", mine).status.cursor
    assert view("LEFT p", mine).said == ""


def test_playing_on_drops_the_viewers_message():
    assert view("LEFT ENTER").said == ""


def test_a_paste_with_no_game_is_refused():
    def script(device):
        yield keys.Pasted("Dear all,")
        assert "not a file of Othello games" in device.scene["bar"]["message"]

    assert watch(BatangLothar, script, "--games").finished


@pytest.mark.parametrize(("pressed", "digest"), [("", "3a0f9fff"), ("12 ENTER >", "2ab672f2")])
def test_the_viewer_looks_as_it_did(pressed, digest):
    """It is our invention, so the digest is our own snapshot: see puissance4/test_boards.py."""
    assert f"{zlib.crc32(view(pressed).pixels):08x}" == digest
