"""Files of games. Expected values: the magazine's games, and WTHOR's recorded scores."""

import json
import lzma
import struct
from pathlib import Path
from random import Random

import pytest

from batang_lothar import records
from batang_lothar.notation import as_transcript
from batang_lothar.program import BatangLothar
from batang_lothar.records import pgn
from batang_lothar.rules import final_score
from retro_engine.command_line import cli
from tests.support import ORDINARY, SHARED, Played, answers, needs_shared, refusal

WITH_A_PASS = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1", "pass", "e3"]
GAMES = [records.magazine_games()[0].played()[0], WITH_A_PASS, ["f5", "d6", "c3", "d3"]]


def read(capsys, data, name="games.txt"):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    status = cli.main(BatangLothar, ["games", name, "--json"])
    out, err = capsys.readouterr()
    assert status == (2 if err else 0)
    return [json.loads(line) for line in out.splitlines()], err.splitlines()


def numbered(moves, between):
    return between.join(
        f"{i // 2 + 1}. {' '.join(moves[i : i + 2])}" for i in range(0, len(moves), 2)
    )


@pytest.mark.parametrize(
    "write",
    [
        as_transcript,
        lambda moves: as_transcript(moves).upper(),
        lambda moves: " ".join(moves) + " ",
        lambda moves: "".join(moves).replace("pass", "--"),
        lambda moves: "".join(moves).replace("pass", "PA"),
        lambda moves: ", ".join(moves) + " 33-31",
        lambda moves: "-".join(moves),
        lambda moves: " ".join(f"{n}.{move}" for n, move in enumerate(moves, start=1)),
        lambda moves: numbered(moves, " "),
        lambda moves: numbered(moves, "\n"),
        lambda moves: "\n".join(moves) + "\n",
        lambda moves: "# a comment\n" + "".join(moves[:8]) + "\n" + "".join(moves[8:]),
    ],
)
def test_transcripts_read_as_people_write_them(capsys, write):
    games, faults = read(capsys, "\n".join(map(write, GAMES)))
    assert ([game["moves"] for game in games], faults) == (GAMES, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "latin-1"])
def test_pgn_reads_in_any_encoding_with_comments_and_side_lines(capsys, encoding):
    text = (
        'My games\n\n[Black "Zoé"] [White "Bob "the hat""]\n\n'
        "1. F5 {a1?} D6!? (1... f6 (1... f4)) $3 2.c3 ; h8\n2... d3 *\n"
        '[Black "Al"]\n[Result "13-0"]\ne6f4e3f6g5d6e7f5c5'
    )
    games, faults = read(capsys, text.replace("\n", "\r\n").encode(encoding))
    assert games[0] == {
        "black": "Zoé",
        "white": 'Bob "the hat"',
        "moves": GAMES[2],
        "score": [4, 4],
    }
    assert (games[1]["score"], faults) == ([13, 0], [])


@pytest.mark.parametrize("name", ['a"] [White "b', "back\\slash\\", "{x} (y) ; [z]", "Zoé 中"])
def test_a_name_stays_a_name_through_export(capsys, name):
    entry = records.WrittenGame("".join(WITH_A_PASS), name, "Paul")
    (game,), _ = read(capsys, pgn.written(entry, *entry.played()))
    assert (game["black"], game["white"], game["moves"]) == (name, "Paul", WITH_A_PASS)


def test_a_bad_game_is_named_and_the_rest_are_read(capsys):
    games, faults = read(capsys, "f5d6\nf5d6a1\nc4zz\nd3\n")
    assert [game["moves"] for game in games] == [["f5", "d6"], ["d3"]]
    assert "game 2: move 3, 'a1'" in faults[0] and "game 3: move 2, 'zz'" in faults[1]


def wthor(count=2):
    header = struct.pack("<4BIHHBBBB", 20, 26, 1, 1, count, 0, 2025, 8, 0, 22, 0)
    return header + struct.pack("<3H2B60s", 0, 1, 5, 0, 0, bytes([56, 64])) * 2


def test_wthor_names_come_from_beside_the_file_or_are_numbers(capsys):
    assert read(capsys, wthor(), "a.WTB")[0][0] == {
        "black": "1", "white": "5", "moves": ["f5", "d6"], "score": [3, 3]
    }  # fmt: skip
    Path("wthor.Jou").write_bytes(bytes(36) + "Zoé".encode("latin-1").ljust(20, b"\0"))
    game = read(capsys, wthor(), "a.WTB")[0][0]
    assert (game["black"], game["white"]) == ("Zoé", "5")


@pytest.mark.parametrize(
    ("data", "good", "cause"),
    [
        (wthor()[:-5], 1, "cut off: it holds 1 of its 2"),
        (wthor(4_000_000_000), 2, "cut off"),
        (wthor()[:9], 0, "cut off"),
        ('[Black "a"]\nf5 *\n[Black "b"]\n[Whi', 1, "game 2: the file is cut off"),
        ('[Result "40-24"]\n1. f5 d6\n', 0, "cut off"),
        (lzma.compress(b"f5d6\n")[:-9], 0, "cut off"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 0, "not a file of Othello games"),
        ("Dear diary,\ntoday I lost.\n", 0, "not a file of Othello games"),
        ("", 0, "empty"),
    ],
)
def test_a_cut_off_or_foreign_file_is_named_as_such(capsys, data, good, cause):
    games, (fault,) = read(capsys, data)
    assert len(games) == good and cause in fault


def test_a_game_is_exported_from_the_window_and_from_a_saved_game(capsys):
    Played(BatangLothar, 'o "A" ENTER B ENTER e6f4e3f6g5d6e7f5c5 x', "--save", "game.json")
    assert Path("batang_lothar-001.txt").read_text() == "e6f4e3f6g5d6e7f5c5\n"
    assert cli.main(BatangLothar, ["games", "game.json", "--export", "pgn"]) == 0
    assert capsys.readouterr().out == Path("batang_lothar-001.pgn").read_text() + "\n"
    assert answers(capsys, BatangLothar, "games", "batang_lothar-001.pgn")[0]["black"] == '"A"'
    assert "no game 2" in refusal(capsys, BatangLothar, "games", "game.json", "--game", 2)


@needs_shared
def test_all_of_wthor_2025_replays_to_its_recorded_scores():
    path = SHARED / "data/othello/WTH_2025.wtb"
    games = list(records.read_games(path, pytest.fail))
    assert [32 + final_score(*game.last.discs) // 2 for game in games] == list(
        path.read_bytes()[22::68]
    )
    assert len(games) == 2010 and not games[0].entry.black.isdecimal()


@needs_shared
def test_the_1983_pgn_reads_whole(capsys):
    games = answers(capsys, BatangLothar, "games", SHARED / "data/othello/WTH_1983.pgn")
    assert (len(games), games[0]["black"], games[0]["score"]) == (199, "Rose Brian", [52, 12])


@pytest.mark.parametrize(
    ("name", "games"), json.loads((ORDINARY / "expected.json").read_text()).items()
)
def test_files_as_players_have_them(capsys, name, games):
    found, faults = read(capsys, (ORDINARY / name).read_bytes(), name)
    if games == "refused":
        assert not found and len(faults) == 1 and "never closed" in faults[0]
    else:
        assert ([as_transcript(game["moves"]) for game in found], faults) == (games, [])


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("1. f5d6\n2. c4c3\n3. e6f4", "f5d6 c4c3 e6f4"),
        ("".join(f"{n}) f5 d6 c3\n" for n in range(1, 121)), "f5d6c3 " * 120),
        ("1. f5\n2. d6\n3. c4\n\n1. f5 d6\n2. c3 d3", "f5d6c4 f5d6c3d3"),
        ("Group A1, 2026-12-25\n=====\nRound 1\nf5d6\nRound 2\nc4c3 40-24", "f5d6 c4c3"),
        ("Tigre : f5d6c3d3c4\n2. Rose1983 - Zoé f5f6 (un beau e6) ½-½", "f5d6c3d3c4 f5f6"),
        ('Noir;Blanc;Coups\nAnne;Paul;"f5d6"\nAl\tZoé\tc4c3\t33-31', "f5d6 c4c3"),
        ("(;GM[2];B[f5](;W[d6](;B[c3])(;B[c4]))(;W[f6]))(;GM[2]C[(;B[a1\\])];B[dc])", "f5d6c3 d3"),
        ("(;B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[];W[e3])", "d3c3b3b2f5a3a1c1e3"),
        ("2 (;GM[Othello]B[F5];)(;GM[Othello]TY[8]B[d3/1.0/2]W[c3];)", "f5 d3c3"),
        (lzma.compress(b"f5\n") + bytes(4) + lzma.compress(b"d3\n"), "f5 d3"),
    ],
    ids=range(10),
)  # fmt: skip
def test_more_forms_are_read_rightly(capsys, text, games):
    found, faults = read(capsys, text)
    assert ([as_transcript(game["moves"]) for game in found], faults) == (games.split(), [])


@pytest.mark.parametrize(
    ("data", "good", "cause"),
    [
        ("f5 d6 puis c3", 0, "move 3, 'puis': unreadable notation"),
        ("f5 d6 c9", 0, "'c9': unreadable notation"),
        ("f5 d6 3c Tigre", 0, "unreadable notation"),
        ("f5 d6 c", 0, "'c': unreadable notation"),
        ("f5d6\n56 64 33", 1, "unreadable notation"),
        ('[Black "a"]\nf5 {oops d6 *\n[Black "b"]\nd3 *', 1, "never closed"),
        ('[Black "a"]\nf5 (d6 *\n[Black "b"]\nd3 *', 1, "never closed"),
        ("(;GM[2];B[f5](;GM[2];B[d3])", 1, "never closed"),
        ("(;GM[2];B[f5];W[d6", 0, "cut off"),
        ("(;GM[1]SZ[19];B[pd])", 0, "not Othello"),
        ("(;GM[2]SZ[10];B[fe])", 0, "8 by 8"),
        ("(;GM[2]AB[dd][ee]AW[ed][de];B[ec])", 0, "set-up position"),
        ("(;GM[2];B[f5];B[d6])", 0, "other side's turn"),
        (lzma.compress(b"f5\n") + lzma.compress(b"d3\n")[:-9], 0, "cut off"),
    ],
    ids=range(14),
)
def test_nothing_is_dropped_in_silence(capsys, data, good, cause):
    games, (fault,) = read(capsys, data)
    assert len(games) == good and cause in fault


def test_any_names_come_back_from_an_export(capsys):
    rng = Random(0)
    pieces = [*'"”“[]{}()\\;*?%#é中я1 ', "f5", "(;GM[2]", "1-0", "retro-listings"]
    for _ in range(300):
        names = ["".join(rng.choices(pieces, k=rng.randint(1, 6))) for _ in range(2)]
        entry = records.WrittenGame("f5d6", *names)
        (game,), _ = read(capsys, pgn.written(entry, *entry.played()))
        assert [game["black"], game["white"], game["moves"]] == [*names, ["f5", "d6"]]


@pytest.mark.parametrize("tag", ["Event", "Black", "White", "Date"])
def test_any_tag_may_stand_twice_in_a_heading(capsys, tag):
    text = (ORDINARY / "two-events.pgn").read_text()
    for written in (text, text.replace('"Blanc"]', f'"Blanc"]\n[{tag} "again"]')):
        (game,), faults = read(capsys, written)
        assert (game["black"], game["moves"], faults) == ("Noir", ["f5", "d6"], [])


def test_a_heading_without_moves_lends_no_name_to_the_next_game(capsys):
    heading = '[Event "E"]\n[Black "{}"]\n[White "{}"]\n\n'
    games, _ = read(capsys, heading.format("A", "B") + heading.format("C", "D") + "1. f5 d6 *")
    assert [(game["black"], game["moves"]) for game in games] == [("A", []), ("C", ["f5", "d6"])]


@pytest.mark.parametrize("kind", ["8a", "s8a", "8ar14", "8r14a"])
def test_anti_othello_is_refused_by_name(capsys, kind):
    games, (fault, *_) = read(capsys, (ORDINARY / "anti.ggf").read_text().replace("8a", kind))
    assert not games and "anti-Othello, where the side with fewer discs wins" in fault


@pytest.mark.parametrize("written", ["940606712", "1999.10.22_13:24:03.MST", "1999-10-22"])
def test_a_servers_date_is_exported_as_a_date(capsys, written):
    text = (ORDINARY / "server-date.ggf").read_text()
    Path("a.ggf").write_text(text.replace("940606712", written))
    assert cli.main(BatangLothar, ["games", "a.ggf", "--export", "pgn"]) == 0
    assert '[Date "1999.10.22"]' in capsys.readouterr().out
