"""No game is lost: not by leaving, loading, watching, saving over it, or a second copy."""

import json
import os
import shutil
import signal
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from batang_lothar.program import BatangLothar
from esope.program import Esope
from puissance4.program import Puissance4
from retro_engine.command_line import cli
from retro_engine.frontend.device import Pressed
from retro_engine.storage.folders import data_folder
from tests.device import stroke, watch
from tests.programs import FIRST, QUICK, START, each_program
from tests.support import ROOT, Played, refusal

FIXTURES = ROOT / "tests" / "fixtures"


def sit(keys, *flags, script=lambda device: iter(()), program=Puissance4):
    """Play before a screen, and leave."""
    people = ["--red", "human"] if program is Puissance4 else QUICK[program]
    return watch(program, script, *people, "--keys", keys, *flags)


def moves(device):
    return "".join(device.program.state()["moves"])


def moves_in(path):
    return "".join(json.loads(Path(path).read_text())["moves"])


def kept():
    return sorted(map(moves_in, data_folder().glob("games/*/*.json")))


def listed(device):
    return [row["cells"] for row in device.scene["dialog"]["blocks"][0]["rows"]]


@each_program
def test_the_next_start_offers_the_game_that_was_left(program):
    def script(device):
        assert "unfinished game" in device.scene["bar"]["message"]
        yield device.click("resume")

    left = sit(f"{START[program]} {FIRST[program]}", program=program).program.state()
    assert sit("", script=script, program=program).program.state() == left


def test_games_left_in_a_row_are_all_listed_and_any_can_be_clicked():
    for columns in ("1", "1212121", "22", "333"):
        sit(f"ENTER {columns}")

    def script(device):
        yield device.click("kept games")
        assert [row[2:] for row in listed(device)] == [
            ["moves: 3", "unfinished"], ["moves: 2", "unfinished"],
            ["moves: 7", "finished"], ["moves: 1", "unfinished"],
        ]  # fmt: skip
        yield Pressed(device.scene["dialog"]["blocks"][0]["rows"][3]["command"])
        yield stroke("5")

    assert moves(sit("", script=script)) == "15"
    assert kept() == ["1212121", "15", "22", "333"] and moves(sit("key:CTRL+R")) == "15"


@pytest.mark.slow
def test_over_a_hundred_games_are_kept_and_the_oldest_can_be_reached():
    sit("ENTER 7")
    sit("1 SPACE 2 SPACE 1 SPACE 2 SPACE 1 SPACE 2 SPACE 1 ENTER ENTER " * 104, "--view", "annexe")
    assert len(kept()) == 105
    assert moves(sit("key:CTRL+O " + "RIGHT " * 11 + "ENTER")) == "7"


def test_resuming_keeps_the_game_that_it_replaces():
    sit("ENTER 7")
    assert moves(sit("ENTER 1212 key:CTRL+R")) == "7" and kept() == ["1212", "7"]
    assert moves(sit("key:CTRL+R key:CTRL+R")) == "1212"


def test_a_quick_load_keeps_the_game_that_it_replaces():
    assert moves(sit("ENTER 1 key:F5 23456 key:F9")) == "1" and "123456" in kept()
    assert moves(sit("ENTER 1 key:F5 23456 key:F9 key:CTRL+R")) == "123456"


def test_playing_on_from_the_viewer_leaves_the_players_own_game():
    own = moves(sit("o A ENTER ENTER f5", program=BatangLothar))
    for steps in (2, 4):
        sit("RIGHT " * steps + "ENTER c4 c3 g6 d6", "--games", program=BatangLothar)
    assert own in kept() and len(kept()) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGKILL"])
def test_a_game_survives_the_end_of_its_process(name):
    words = ["-m", "puissance4", "--red", "human", "--speed", "0", "--keys", "ENTER 123"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        [sys.executable, *words],
        env=environment,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # even under nohup
    ) as game:
        try:
            deadline = time.monotonic() + 60
            while kept() != ["123"] and game.poll() is None and time.monotonic() < deadline:
                time.sleep(0.05)
            game.send_signal(getattr(signal, name))
            _, errors = game.communicate(timeout=60)
        finally:
            game.kill()
    assert b"Traceback" not in errors
    assert moves(sit("key:CTRL+R")) == "123"


@pytest.mark.parametrize(
    ("start", "games"), [("ENTER", ["1", "23", "5"]), ("key:CTRL+R", ["123", "15"])]
)
def test_two_copies_each_keep_their_game(start, games):
    def script(device):
        yield stroke("2")
        sit("ENTER 5" if start == "ENTER" else "key:CTRL+R key:F3 5")
        yield stroke("3")

    sit("ENTER 1")
    sit(start, script=script)
    assert kept() == games


@pytest.mark.parametrize("version", [1, 2])
def test_the_data_folder_of_each_release_opens_whole(version):
    shutil.copytree(FIXTURES / f"kept-games-{version}", data_folder(), copy_function=shutil.copy)
    resumed = {moves(sit("key:CTRL+O DOWN ENTER")) for _ in range(2)}
    assert resumed == {"4453", "77"} and kept() == ["4453", "77"]
    if version == 2:
        assert moves(sit("key:F9")) == "44"


def test_the_first_releases_main_slot_is_resumed_before_its_earlier_one():
    shutil.copytree(FIXTURES / "kept-games-1", data_folder())
    os.utime(data_folder() / "puissance4.json", (1, 1))
    assert moves(sit("key:CTRL+R")) == "4453"


def test_a_damaged_kept_game_is_named_and_hides_no_other():
    data_folder().mkdir(parents=True)
    (data_folder() / "puissance4.json").write_text("{")
    assert "damaged" in sit("").scene["bar"]["message"]
    sit("ENTER 6")
    (data_folder() / "puissance4.json").write_text("{")
    assert moves(sit("key:CTRL+R")) == "6" and listed(sit("key:CTRL+O"))[0][3] in (
        "unreadable",
        "unfinished",
    )


def test_a_data_folder_that_cannot_be_written_is_said_and_the_game_goes_on():
    Path("data").write_text("in the way")
    device = sit("ENTER 12")
    assert moves(device) == "12" and "cannot write" in device.scene["bar"]["message"]


def test_headless_runs_and_demos_leave_the_data_folder_alone():
    Played(Puissance4, "ENTER 4 key:F5")
    assert moves(sit("wait:2000 key:CTRL+SHIFT+Q", "--demo"))
    assert not data_folder().exists()


def test_a_relative_data_home_is_ignored(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", "data")
    assert data_folder().is_absolute()


def test_the_newest_quick_save_is_found_from_any_folder(monkeypatch):
    sit("ENTER 1 key:F5")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert moves(sit("key:F9 2 key:F5")) == "12"
    monkeypatch.chdir("..")
    assert moves(sit("key:F9")) == "12"


def test_a_quick_save_never_takes_the_name_of_another_copys(monkeypatch):
    Played(Puissance4, "ENTER 1 key:F5", "--red", "human")
    monkeypatch.setattr(os, "listdir", list)  # as if the other had come just after the look
    Played(Puissance4, "ENTER 2 key:F5", "--red", "human")
    assert [moves_in(f"puissance4-00{n}.json") for n in (1, 2)] == ["1", "2"]


@pytest.mark.parametrize("target", ["g.json", "copy.json"])
@pytest.mark.parametrize("flag", ["--replay", "--games"])
def test_watching_never_shortens_a_file(flag, target):
    Played(BatangLothar, "o A ENTER B ENTER f5d6c3d3c4f4f6f3", "--save", "g.json")
    whole = Path(shutil.copy("g.json", "copy.json")).read_bytes()
    keys = "RIGHT RIGHT key:F3" if flag == "--games" else "wait:2500 ESC ESC"
    assert 0 < len(Played(BatangLothar, keys, flag, "g.json", "--save", target).state["moves"]) < 8
    assert Path(target).read_bytes() == whole


def test_a_collection_is_never_saved_over(capsys):
    Path("club.txt").write_text("f5d6\nd3c3\n")
    words = ["--headless", "--games", "club.txt", "--save", "club.txt", "--keys", "RIGHT ENTER d6"]
    assert "collection" in refusal(capsys, BatangLothar, *words)
    assert Path("club.txt").read_text() == "f5d6\nd3c3\n"


def test_saving_onto_another_unfinished_game_keeps_that_game():
    Played(Puissance4, "ENTER 765", "--red", "human", "--save", "g.json")
    Played(Puissance4, "4", "--load", "g.json", "--save", "g.json")
    assert not data_folder().exists()
    Played(Puissance4, "ENTER 1", "--red", "human", "--save", "g.json")
    assert (moves_in("g.json"), moves(sit("key:CTRL+R"))) == ("1", "7654")


def test_a_read_only_file_is_respected(capsys):
    Path("g.json").write_text("mine")
    Path("g.json").chmod(0o444)
    assert "read-only" in refusal(capsys, Puissance4, "--headless", "--save", "g.json")
    assert Path("g.json").read_text() == "mine"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_saved_file_keeps_its_mode():
    Path("g.json").touch(0o600)
    assert cli.main(Puissance4, ["--headless", "--keys", "ENTER 4", "--save", "g.json"]) == 0
    assert moves_in("g.json") and stat.S_IMODE(Path("g.json").stat().st_mode) == 0o600


WON = "ENTER 1 2 1 2 1 2 1"


@pytest.mark.parametrize(
    ("keys", "games"),
    [
        ("r ENTER ENTER", ["1", "1212121"]),
        ("r ENTER 4 4", ["1212121", "44"]),
        ("key:F3 3", ["1212121", "1212123"]),
        ("key:F3 key:F3 key:F4 key:F4", ["1212121"]),
    ],
)
def test_going_back_into_a_finished_game_leaves_its_file_whole(keys, games):
    sit(f"{WON} {keys}")
    assert kept() == games


def test_a_finished_game_that_was_loaded_stays_whole_too():
    sit(WON)
    sit("key:F3 3", "--load", *data_folder().glob("games/*/*.json"))
    assert kept() == ["1212121", "1212123"]


def test_a_line_of_the_review_never_costs_a_script_its_saved_game():
    Played(Puissance4, f"{WON} r ENTER ENTER", "--red", "human", "--save", "a.json")
    assert moves_in("a.json") == "1212121"
    Played(Puissance4, f"{WON} r ENTER 4", "--red", "human", "--save", "a.json")
    assert (moves_in("a.json"), kept()) == ("4", ["1212121"])


def levels_of(record):
    return [player["level"] for player in record["players"]]


@pytest.mark.parametrize(
    ("program", "change", "again"),
    [
        (BatangLothar, "key:CTRL+L", "o A ENTER ENTER"),
        (Puissance4, "key:CTRL+L", "ENTER ENTER"),
        (Esope, "key:CTRL+L", "n"),
        (Esope, "o click:290,50 o", "n"),
    ],
)
def test_a_level_chosen_after_a_game_is_for_the_next_one(program, change, again):
    Played(program, "", "--demo", "--save", "a.json", *QUICK[program])
    finished = json.loads(Path("a.json").read_text())
    finished["players"][0]["level"] = None
    Path("a.json").write_text(json.dumps(finished))
    watch(program, lambda device: iter(()), "--load=a.json", "--save=a.json", "--keys", change)
    for path in (Path("a.json"), *data_folder().glob("games/*/*.json")):
        assert json.loads(path.read_text()) == finished
    following = Played(program, f"{change} {again}", "--load", "a.json").program.game
    assert not following.moves and following.players[1].level not in levels_of(finished)


@pytest.mark.parametrize("keys", ["RIGHT RIGHT RIGHT d3 x key:F5", "RIGHT RIGHT ENTER key:F5"])
def test_moves_that_the_players_never_played_do_not_go_out_under_their_names(keys):
    Path("a.pgn").write_text('[Black "Anne"]\n[White "Bruno"]\n\n1. f5 d6 2. c3 f4 *')
    Played(BatangLothar, keys, "--games", "a.pgn")
    written = "".join(path.read_text() for path in Path().glob("batang_lothar-*"))
    assert '"d6"' in written and "Anne" not in written and "Bruno" not in written
    assert ('[Event "Side line, from move 4"]' in written) == (" x " in keys)
