"""Flags, the report and the recordings, in all four programs."""

import json
import wave
from array import array
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from batang_lothar.program import BatangLothar
from dames_chinois.program import DamesChinois
from puissance4.program import Puissance4
from retro_engine.command_line import cli
from retro_engine.frontend.keys import Wait, parse_keys
from retro_engine.machines.geometry import Click
from tests.programs import QUICK, each_program
from tests.support import Played, python, refusal


def test_keys_are_names_clicks_waits_or_typed_text():
    assert parse_keys("UP SPACE f5 key:F5 click:-3,4 wait:20 a:") == [
        "UP", " ", "f", "5", "F5", Click(-3, 4), Wait(20), "a", ":"
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--keys", "click:1"], "click:80,96"),
        (["--keys", "key:F13"], "key:F13"),
        (["--keys", "wait:-1"], "wait:500"),
        (["--speed", "nan"], "--speed"),
        (["--speed=-1"], "--speed"),
        (["--scale", "0"], "--scale"),
        (["--depth", "10"], "1 to 9"),
        (["--level", "god"], "god"),
        (["--screenshot", "nowhere/a.png"], "no folder nowhere"),
        (["--report", "."], "is a folder"),
        (["--load", "no\nsuch"], "cannot read no\\nsuch"),
        (["--nonsense"], "--nonsense"),
    ],
)
def test_bad_flags_get_one_line_and_status_2(capsys, words, cause):
    assert cause in refusal(capsys, BatangLothar, "--headless", *words)


@each_program
def test_help_lists_the_commands_and_version_answers(capsys, program):
    for flag, expected in (
        ("--help", "commands, without a window"),
        ("--version", "retro-listings"),
    ):
        with pytest.raises(SystemExit, match="0"):
            cli.main(program, [flag])
        assert expected in capsys.readouterr().out
    assert "unknown command 'dance'" in refusal(capsys, program, "dance")


@each_program
def test_a_headless_demo_is_one_whole_game_and_the_same_each_time(program):
    first, second = (Played(program, "", "--demo", *QUICK[program]) for _ in range(2))
    assert first.state["over"] and len(first.state["moves"]) >= 7
    assert (first.report, first.pixels) == (second.report, second.pixels)
    assert Played(program, "", "--demo", "--seed", 2, *QUICK[program]).state != first.state


@each_program
def test_the_report_is_all_that_standard_output_holds_and_pygame_is_not_imported(program):
    done = python("-X", "importtime", "-m", program.NAME, "--headless", "--report", "-")
    report = json.loads(done.stdout)
    assert list(report) == ["program", "text", "sounds", "flashes", "machine_ms", "state"]
    assert (report["program"], report["state"]["moves"]) == (program.NAME, [])
    assert "pygame" not in done.stderr


def test_text_commands_do_not_import_pygame():
    done = python("-X", "importtime", "-m", "batang_lothar", "perft", "3")
    assert done.stdout == "56\n" and "pygame" not in done.stderr


@each_program
@pytest.mark.slow
def test_no_flash_keeps_the_last_frame_and_the_pace(program):
    usual, steady = (
        Played(program, "", "--demo", *QUICK[program], *f) for f in ([], ["--no-flash"])
    )
    assert steady.report["flashes"] == 0
    assert usual.report["flashes"] > 0 or program is DamesChinois
    assert steady.pixels == usual.pixels
    assert steady.report["machine_ms"] == pytest.approx(usual.report["machine_ms"], abs=1)


@pytest.mark.slow
def test_no_flash_really_holds_the_mark_still():
    def changes(*flags):
        Played(Puissance4, "ENTER 1212121", "--red", "human", "--gif", "a.gif", *flags)
        with Image.open("a.gif") as film:
            dots = [
                frame.convert("RGB").getpixel((40, 328)) for frame in ImageSequence.Iterator(film)
            ]
        return sum(a != b for a, b in pairwise(dots))

    assert changes() - changes("--no-flash") == 6


def test_a_screenshot_ignores_the_monitor():
    Played(DamesChinois, "", "--monitor", "green", "--scanlines", "--screenshot", "a.png")
    with Image.open("a.png") as image:
        assert {colour for _, colour in image.getcolors()} == {(0, 0, 128), (255, 255, 0)}


def test_the_wav_has_the_beep_at_its_time_and_pitch():
    start = Played(DamesChinois).report["machine_ms"] + 500 + 2.7  # SOUND itself takes that
    Played(DamesChinois, "wait:500 UP", "--wav", "a.wav")
    with wave.open("a.wav") as file:
        rate, track = file.getframerate(), array("h", file.readframes(file.getnframes()))
    loud = [at for at, sample in enumerate(track) if sample]
    assert (1000 * loud[0] / rate, 1000 * len(loud) / rate) == pytest.approx((start, 200), abs=1)
    crossings = sum(a * b < 0 for a, b in pairwise(track))
    assert crossings / 2 / 0.2 == pytest.approx(156.25, rel=0.02)


def test_the_gif_lasts_as_long_as_the_run_and_ends_on_its_last_frame():
    played = Played(
        DamesChinois, "wait:700 DOWN wait:3000", "--gif", "a.gif", "--screenshot", "a.png"
    )
    with Image.open("a.gif") as film, Image.open("a.png") as last:
        lengths = [frame.info["duration"] for frame in ImageSequence.Iterator(film)]
        assert film.convert("RGB").resize(last.size, Image.NEAREST).tobytes() == last.tobytes()
    assert sum(lengths) == pytest.approx(played.report["machine_ms"], abs=20)
    assert min(lengths) >= 20


def test_the_screenshot_key_never_overwrites():
    Played(DamesChinois, "key:F12 key:F12")
    assert sorted(path.name for path in Path().iterdir()) == [
        "dames_chinois-001.png", "dames_chinois-002.png"
    ]  # fmt: skip
