"""Python and BASIC call one firmware: the same command gives the same picture in the same time."""

import pytest

from retro_engine.errors import ImproperArgument
from retro_engine.machines.cpc import Cpc
from tests.cpc_basic.typist import run, shown
from tests.support import bare


def from_basic(statements):
    """The screen and the time, between two waits for a key."""
    before, after = (
        run(f"10 CALL &BB18:{line}:CALL &BB18", "x") for line in ("CALL &BB51", statements)
    )
    one_call = run("10 CALL &BB18:CALL &BB51:CALL &BB51:CALL &BB18", "x").host.clock.now
    overhead = 2 * before.host.clock.now - one_call
    assert "Ready" not in after.text
    return after.machine.frame(), after.host.clock.now - overhead


@pytest.mark.parametrize(
    ("statement", "call"),
    [
        ("MODE 2", lambda cpc: cpc.mode(2)),
        ("CLS", lambda cpc: cpc.cls()),
        ("INK 0,30", lambda cpc: cpc.ink(0, 30)),
        ("BORDER 3", lambda cpc: cpc.border(3)),
        ("PEN 2", lambda cpc: cpc.pen(2)),
        ("LOCATE 50,3", lambda cpc: cpc.locate(50, 3)),
        ("WINDOW 2,9,3,7", lambda cpc: cpc.window(2, 9, 3, 7)),
        ('PRINT "abc";12;1.5', lambda cpc: cpc.print("abc", 12, 1.5)),
        ("SYMBOL 240,1,2", lambda cpc: cpc.symbol(240, 1, 2)),
        ("ORIGIN 4,4", lambda cpc: cpc.origin(4, 4)),
        ("PLOT 1.5,0", lambda cpc: cpc.plot(1.5, 0)),
        ("DRAW 300,70,3", lambda cpc: cpc.draw(300, 70, 3)),
        ("a=TEST(1,1)", lambda cpc: cpc.test(1, 1)),
        ("CLG 2", lambda cpc: cpc.clg(2)),
        ("POKE &C050,255", lambda cpc: cpc.poke(0xC050, 255)),
        ("a=PEEK(9)", lambda cpc: cpc.peek(9)),
        ("a=JOY(0)", lambda cpc: cpc.joy(0)),
        ("a=INKEY(9)", lambda cpc: cpc.key_down(9)),
        ("SOUND 1,100,5", lambda cpc: cpc.sound(1, 100, 5)),
        ("ENV 1,2,3,4", lambda cpc: cpc.env(1, (2, 3, 4))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_command_does_and_costs_the_same_from_either_language(statement, call):
    cpc = bare(Cpc)
    call(cpc)
    assert (cpc.frame(), pytest.approx(cpc.meter.catch_up())) == from_basic(statement)


def test_600_characters_in_mode_2_take_as_long_from_either_language():
    cpc = bare(Cpc)
    cpc.mode(2)
    for _ in range(20):
        cpc.print("x" * 30, end="")
    statements = "MODE 2" + f'\n{{}} PRINT "{"x" * 30}";' * 20
    picture, ms = from_basic(statements.format(*range(11, 31)))
    assert (cpc.frame(), cpc.meter.catch_up()) == (picture, pytest.approx(ms))
    assert 1000 < ms < 1500


def test_a_half_is_rounded_away_from_zero():
    cpc = bare(Cpc)
    cpc.mode(2)
    cpc.plot(2.5, 0)
    assert (cpc.test(2, 0), cpc.test(3, 0)) == (0, 1)


def test_a_value_out_of_range_is_refused_in_each_languages_own_words():
    assert shown(run("10 INK 1,32")) == ["Improper argument in 10"]
    with pytest.raises(ImproperArgument, match="from 0 to 31"):
        bare(Cpc).ink(1, 32)


def test_python_may_still_give_an_envelope_more_sections_than_basic_can_write():
    cpc = bare(Cpc)
    cpc.env(1, *[(1, -1, 2)] * 6)
    cpc.sound(1, 100, 12, 15, 1)
    assert len(cpc.host.recorder.tones) == 6


def test_the_screen_is_in_the_machines_memory():
    cpc = bare(Cpc)
    cpc.plot(0, 398, 3)
    cpc.poke(0xC001, 0x80)
    assert (cpc.peek(0xC000), cpc.test(8, 398)) == (0x88, 1)
