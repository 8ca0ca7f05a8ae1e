"""What Turbo Pascal 3.01A showed on a CPC 6128."""

import json
from random import Random

import pytest

from cpc_pascal.program import CpcPascal
from dames_chinois.program import DamesChinois
from tests.support import CAPTURES, Played, needs_shared, same_picture, scenes

TURBO = CAPTURES / "turbo"
CASES = json.loads((TURBO / "cases.json").read_text("utf-8")) if TURBO.is_dir() else []
SHOT = ("--charset", CAPTURES / "cpc/charset.png", "--screenshot", "shot.png")
TWINS = {
    "the magazine's": (CpcPascal, TURBO / "dames.pas"),
    "our Pascal": (CpcPascal, "--example", "solitaire"),
    "our Python": (DamesChinois, "--listing", "pascal", "--as-printed"),
}
CLEARING_MS = 123


def played(twin, keys, *flags):
    program, *words = TWINS[twin]
    return Played(program, keys, *words, *flags)


@pytest.mark.parametrize("twin", TWINS)
@pytest.mark.parametrize("scene", scenes("turbo"))
def test_each_twin_gives_each_captured_screen(scene, twin):
    assert played(twin, scene["keys"], *SHOT).pitches == []
    assert same_picture("shot.png", TURBO / f"{scene['name']}.png")


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=case["name"]) for case in CASES]
    or [pytest.param(None, marks=needs_shared)],
)
def test_a_small_program_gives_its_captured_screen(case):
    Played(CpcPascal, case["keys"], TURBO / f"{case['name']}.pas", *SHOT)
    assert same_picture("shot.png", TURBO / f"{case['name']}.png")


@pytest.mark.parametrize(
    "twin", [pytest.param("the magazine's", marks=needs_shared), "our Pascal", "our Python"]
)
def test_the_board_takes_1100_ms_after_the_screen_is_cleared(twin):
    def has_its_last_arrow(ms):
        return "↑" in played(twin, "", "--until", CLEARING_MS + ms).text[20]

    assert not has_its_last_arrow(1040) and has_its_last_arrow(1160)


def wandering(seed):
    """Keys that choose a place, and then one near it, again and again."""
    rng, keys, here = Random(seed), [], (1, 1)
    for turn in range(70):
        step = rng.choice([(0, 2), (0, -2), (2, 0), (-2, 0)] * 2 + [(2, 1), (1, -2), (0, 0)])
        wanted = (here[0] + step[0], here[1] + step[1])
        if turn % 3 == 0 or not all(1 <= n <= 7 for n in wanted):
            wanted = (rng.randint(2, 6), rng.randint(2, 6))
        down, right = wanted[0] - here[0], wanted[1] - here[1]
        keys += ["DOWN"] * down + ["UP"] * -down + ["RIGHT"] * right + ["LEFT"] * -right
        keys.append("ENTER")
        here = wanted
    return " ".join(keys)


@pytest.mark.parametrize(
    "other", [pytest.param("the magazine's", marks=needs_shared), "our Python"]
)
@pytest.mark.parametrize("seed", range(3))
def test_the_twins_agree_through_a_game_full_of_wrong_moves(seed, other):
    for keys in (wandering(seed), f"{wandering(seed)} q"):
        assert played("our Pascal", keys).text == played(other, keys).text
