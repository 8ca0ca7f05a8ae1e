"""Studying a game: analysis, side lines, searching a file, setting up, and the puzzles' memory."""

import lzma
import shutil
from datetime import date
from pathlib import Path
from random import Random

import pytest

from batang_lothar import records
from batang_lothar.club import commentary, finder, puzzles
from batang_lothar.notation import as_board, as_transcript, parse_position, written_moves
from batang_lothar.program import BatangLothar
from batang_lothar.records import collection
from batang_lothar.records.collection import Collection
from batang_lothar.records.written_game import WrittenGame
from batang_lothar.rules import NAMES, Position
from batang_lothar.screen import NOTE_LINES, NOTE_WIDTH
from retro_engine.errors import InputError
from retro_engine.frontend import keys
from retro_engine.frontend.device import Pressed
from retro_engine.language import wrap
from retro_engine.storage.folders import Storage
from tests.batang_lothar.positions import RULES, random_position, slow_score
from tests.batang_lothar.test_club import said_on_screen, view
from tests.batang_lothar.test_game import TWO, WIPE_OUT, discs_on_screen
from tests.device import stroke, watch
from tests.support import ROOT, SHARED, Played, answers, needs_shared, random_keys

LEADER = written_moves(records.magazine_games()[0].text)


def spots(played):
    return {
        NAMES[(s.place.y - 45) // 14 * 8 + s.place.x // 14 - 1]: s[1:] for s in played.status.spots
    }


def random_game(rng):
    position, moves = Position(), []
    while legal := RULES.legal_moves(position):
        moves.append(rng.choice(legal))
        position = RULES.play(position, moves[-1])
    return as_transcript(moves)


@pytest.mark.parametrize("seed", range(6))
def test_the_analysis_of_an_ending_is_exact_for_every_move(seed, capsys):
    position = random_position(seed, 2 + seed)
    (found,) = answers(capsys, BatangLothar, "analyse", as_board(position))
    true = {move: -slow_score(RULES.play(position, move)) for move in RULES.legal_moves(position)}
    assert {m["move"]: m["value"] for m in found["moves"] if m["exact"]} == true
    assert [m["value"] for m in found["moves"]] == sorted(true.values(), reverse=True)


def test_the_board_shows_what_the_command_prints(capsys):
    (found,) = answers(capsys, BatangLothar, "analyse", "".join(LEADER[:50]))
    played = view("51 j v")
    assert spots(played) == {m["move"]: (f"{m['value']:+}", True) for m in found["moves"]}
    assert f"exact, by {' '.join(found['line'])}" in played.said
    assert played.pixels == view("51 j").pixels and not view("51 j v v").status.spots


def test_an_estimate_deepens_and_is_not_marked_as_exact(monkeypatch):
    monkeypatch.setattr("batang_lothar.club.analysis._NODES", 3000)
    played = Played(BatangLothar, f"{TWO} v f5")
    assert {move: exact for move, (_, exact) in spots(played).items()} == dict.fromkeys(
        ("d6", "f4", "f6"), False
    )
    assert "White: about" in played.said and "(depth 1)" not in played.said


def test_marks_show_the_legal_moves_and_the_last_one():
    legal = dict.fromkeys(("d6", "f4", "f6"), ("", False))
    assert spots(Played(BatangLothar, f"{TWO} m f5")) == {**legal, "f5": ("", True)}


def test_the_levels_name_is_in_sight():
    played = Played(BatangLothar, "o A ENTER ENTER key:CTRL+L")
    assert "level: club" in [action.label.en for action in played.status.actions]


def test_going_to_a_move_takes_no_time():
    there, stepped = view("39 j"), view("RIGHT " * 38)
    assert (there.pixels, there.state) == (stepped.pixels, stepped.state)
    assert there.report["machine_ms"] == view("").report["machine_ms"]
    assert view(">").state["over"] and view("> <").state == view("").state
    assert view("j DOWN DOWN ENTER").state["moves"] == LEADER[:2]


def test_keys_that_wait_do_not_queue_behind_animations():
    def script(device):
        yield stroke("ArrowRight") * 20

    device = watch(BatangLothar, script, "--games")
    assert device.program.game.moves == LEADER[:20]
    assert device.program.console.front_end.recorder.flashes == 1


def test_a_side_line_is_tried_and_left():
    aside = view("RIGHT RIGHT c4 click:50,80")
    assert aside.state["moves"] == ["e6", "f6", "c4", "c3"] and "VARIANTE" in said_on_screen(aside)
    for back in ("q", "LEFT LEFT f5 LEFT"):
        assert view(f"RIGHT RIGHT c4 c3 {back} RIGHT RIGHT").pixels == view("5 j").pixels


def test_playing_on_returns_to_the_same_move_of_the_viewer():
    assert view("RIGHT RIGHT ENTER c4 q RIGHT").state["moves"] == LEADER[:3]


def test_a_click_on_the_review_goes_to_that_move():
    played = Played(BatangLothar, f"{TWO} {WIPE_OUT} r click:{32 + 4 * 8},80 RIGHT")
    assert as_transcript(played.state["moves"]) == WIPE_OUT[:16]


def test_after_a_pass_the_review_numbers_moves_as_the_screen_does():
    Path("a.txt").write_text("d3c3b3b2f5a3a1c1e3")
    moves = view(">", "a.txt").state["moves"]
    number = moves.index("e3") + 1
    assert "pass" in moves
    played = view(f"r click:{32 + 4 * number},80", "a.txt")
    assert f"COUP No :{number:3}" in played.text and played.program.game.future == ["e3"]


def test_a_year_is_not_shown_twice():
    Path("a.pgn").write_text('[Event "Open 1983"]\n[Date "1983.10.01"]\n1. f5 d6 *\n')
    assert said_on_screen(view("", "a.pgn")).count("1983") == 1


@pytest.mark.parametrize("number", range(len(commentary.VARIATIONS)))
def test_each_of_leaders_variations_can_be_stepped_through(number):
    first, moves, *_ = commentary.VARIATIONS[number]
    played = view(f"w {'DOWN ' * number} ENTER {'RIGHT ' * len(moves.split())}")
    assert played.state["moves"] == LEADER[: first - 1] + moves.split()


def test_the_errata_and_the_table_follow_from_the_games():
    entries = Collection(records.magazine_games(), print).read_all()
    for number, erratum in commentary.ERRATA.items():
        assert "{}-{}".format(*entries[number - 1].game.played()[1].counts) in erratum.en
    assert "ERRATUM" in said_on_screen(view("14 ENTER"))
    thill = finder.championship(entries[1:])[0]
    assert thill[:9] == ["THILL", "×", "1", "0", "1", "·", "·", "1", "1"]
    assert thill[9].en == "4 of 5"


def test_the_list_is_searched_by_name_and_by_position():
    assert "PARTIE 14/18" in view("l sur SPACE dupré ENTER").text
    found = view("c4 c3 d3 k ENTER DOWN ENTER")
    assert "PARTIE 2/18" in found.text and len(found.state["moves"]) == 3


def test_games_by_player_and_through_a_position_in_any_order_and_symmetry(capsys):
    def black(*flags):
        return [game["black"] for game in answers(capsys, BatangLothar, "games", *flags)]

    assert black("--player", "ishii") == ["LEADER"] and black("--player", "ish") == []
    assert black("--player", "Dupré", "--through", "f5f6e6f4") == [
        *("FLAMENT", "DUPRE", "DUPRE", "SURY", "DELBARRE")
    ]
    Path("a.txt").write_text(
        "A - B f5d6c3d3c4f4\nC - D f5d6c4d3c3\nE - F c4e3f6e6f5\nG - H f5d6c5\n"
    )
    assert black("a.txt", "--through", "f5d6c3d3c4") == ["A", "C", "E"]


def test_each_next_move_has_its_count_and_score():
    draw = records.magazine_games()[7]
    games = [WrittenGame(WIPE_OUT), draw, WrittenGame("f5f6")]
    entries = Collection(games, print).read_all()
    found = collection.continuations(entries, parse_position("e6"))
    assert [(c.move, len(c.entries), c.score) for c in found] == [("f4", 2, 0.25), ("f6", 1, 0.5)]


def test_games_replayed_at_once_get_the_verdicts_of_the_rules():
    rng, texts = Random(1), []
    for _ in range(60):
        game = random_game(rng)
        for _ in range(12):
            at = 2 * rng.randrange(len(game) // 2)
            wrong = game[:at] + rng.choice([*NAMES, "", "", "zz"]) + game[at + 2 :]
            texts.append(rng.choice([game, game[:at], wrong, wrong[: at + 4]]))
    expected, faults = {}, []
    for number, text in enumerate(texts, start=1):
        try:
            black, white = WrittenGame(text).played()[1].counts
            expected[number] = black - white
        except InputError:
            continue
    entries = Collection(map(WrittenGame, texts), faults.append).read_all()
    assert {entry.number: entry.lead for entry in entries} == expected
    assert len(faults) == len(texts) - len(expected) > 100


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("pack", [bytes, lzma.compress])
def test_a_large_file_shows_its_first_game_before_the_rest_is_read(pack, encoding, monkeypatch):
    monkeypatch.setattr(records, "_HEAD", 4000)
    monkeypatch.setattr(records, "FEW", 3)
    rng = Random(2)
    games = [random_game(rng) for _ in range(150)]
    Path("a").write_bytes(pack("\n".join(f"Zoé - Léa {g}" for g in games).encode(encoding)))
    assert [game.text for game in records.written_games(Path("a"), print)] == games
    monkeypatch.setattr(records, "read_bytes", None)
    assert next(records.written_games(Path("a"), print))[:3] == (games[0], "Zoé", "Léa")


def test_the_viewer_reads_on_while_the_player_looks():
    Path("a.txt").write_text(f"{WIPE_OUT}\n" * 700 + "f5d6\n")
    assert "PARTIE 1/701" in view("", "a.txt").text
    assert view("701 ENTER >", "a.txt").state["moves"] == ["f5", "d6"]


def test_a_position_is_set_up_played_saved_and_exported(capsys):
    played = Played(BatangLothar, f"{TWO} p a1 b1 b1 t t p ENTER c1 key:F5 q x")
    start = f"XO{Position().board[2:]} X"
    (saved,) = Path().glob("*.json")
    loaded = Played(BatangLothar, "", "--load", saved)
    assert loaded.state["board"][:3] == "XXX" and loaded.state["moves"][0] == "c1"
    assert discs_on_screen(played) == start[:64]
    (pgn,), (obf,) = Path().glob("*.pgn"), Path().glob("*.obf")
    assert f'[Date "{date.today():%Y.%m.%d}"]' in pgn.read_text()
    assert view("", pgn).state == view("", obf).state == played.state


def test_a_game_saved_from_a_set_up_position_still_opens():
    played = Played(BatangLothar, "", "--load", ROOT / "tests/fixtures/set-up-1.json")
    assert played.state["board"][:3] == "XXX" and played.state["moves"] == ["c1"]


def test_a_transcript_is_pasted_and_an_obf_dropped():
    position = random_position(1, 8)
    Path("a.obf").write_text(f"Problems\n{'-' * 70}\n{as_board(position)}; A1:+2\n")

    def script(device):
        yield keys.Pasted("f5 a1")
        assert "move 2" in device.scene["bar"]["message"]
        yield keys.Pasted("1. F5 D6 2. C3")
        yield Pressed(">")
        assert "COUP No :  4" in device.scene["text"]
        yield keys.Dropped("a.obf")

    assert watch(BatangLothar, script).program.game.position == position


@needs_shared
def test_the_federations_problems_open_in_the_viewer():
    assert "PARTIE 19/19" in view("UP", SHARED / "data/othello/fforum-1-19.obf").text


def test_the_puzzles_go_on_from_the_last_one_tried():
    def shown(*keys):
        device = watch(BatangLothar, lambda _: map(Pressed, keys), "--puzzles")
        return device.scene["text"], device.scene["bar"]["message"]

    shown("N", "S")
    text, message = shown()
    assert "PROBLEME 3" in text and "Solved: 0; missed: 1" in message
    assert "PROBLEME 2" in shown("O")[0]
    assert "PROBLEME 1" in Played(BatangLothar, "", "--puzzles").text


def test_what_the_first_memory_of_puzzles_held_is_still_known():
    Storage().folder.mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/puzzles-1.json", Storage().folder / "puzzles.json")
    device = watch(BatangLothar, lambda _: iter([Pressed("P")]), "--puzzles")
    assert "Solved: 1; missed: 0. This one: solved" in device.scene["bar"]["message"]


def test_the_command_lists_every_puzzle(capsys):
    listed, first = answers(capsys, BatangLothar, "puzzles"), puzzles.shipped()[0]
    assert len(listed) == len(puzzles.shipped())
    assert listed[0] == {"position": first.transcript, "move": first.solution, "grade": 6}


@pytest.mark.parametrize("seed", range(4))
def test_any_input_in_the_viewer_leaves_a_screen_that_agrees_with_the_state(seed):
    tokens = [*"<>jlkwtqmpz", *NAMES[16:48], "RIGHT RIGHT RIGHT", "ENTER"]
    played = view(f"{random_keys(seed, 200, tokens)} ESC m ESC m ESC m")
    assert discs_on_screen(played) == played.state["board"]


def test_every_note_fits_beside_the_board():
    notes = [*commentary.ERRATA.values(), *(variation.note for variation in commentary.VARIATIONS)]
    assert max(len(wrap(text, NOTE_WIDTH)) for note in notes for text in note) <= NOTE_LINES
