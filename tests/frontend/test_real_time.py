"""Pacing, pausing and stepping, on the test device's clock."""

import pytest

from batang_lothar.opponents import opponent
from batang_lothar.program import BatangLothar
from puissance4.program import Puissance4
from retro_engine.command_line import cli
from retro_engine.errors import Closed, Leave
from retro_engine.frontend.device import KeyDown, Pressed, Typed
from retro_engine.frontend.keys import CLOSE_WINDOW
from retro_engine.frontend.settings import Settings
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run
from tests.device import FakeDevice, stroke, watch
from tests.programs import FIRST, QUICK, START, each_program
from tests.support import Played


def switched_on(script=lambda device: iter(()), **settings):
    device = FakeDevice(script)
    cpc = Run("test", Settings(**settings), [Cpc], device.host).power_on(Cpc).machine
    cpc.wait(0)
    return device, cpc


def test_the_machines_pace_is_kept_and_speed_changes_it():
    device, cpc = switched_on()
    for _ in range(10):
        cpc.sound(1, 400)
    assert device.time == pytest.approx(1001, abs=0.06)
    cpc.host.receive("F7")
    cpc.wait(2000)
    cpc.sound(1, 400)
    assert device.time == pytest.approx(1002, abs=0.06)
    assert [tone[:2] for tone in device.tones[-2:]] == [(156.25, 200), (156.25, 100)]


def test_mute_silences():
    device, cpc = switched_on(mute=True)
    cpc.sound(1, 400)
    assert not device.tones
    cpc.host.receive("CTRL+M")
    cpc.sound(1, 400)
    assert device.tones


def test_waiting_for_a_key_paints_nothing():
    device, cpc = switched_on(lambda device: iter([None] * 9))
    cpc.host.policy.limit(0, 3000)
    with pytest.raises(Leave):
        cpc.wait_key()
    assert (device.scenes, round(device.time)) == (1, 1003)


def test_keys_typed_during_drawing_are_kept():
    device, cpc = switched_on()
    device.pending.append(Typed("ab"))
    cpc.wait(150)
    assert [cpc.wait_key(), cpc.wait_key()] == ["a", "b"]


def test_a_held_arrow_repeats_even_for_a_program_that_polls():
    device, cpc = switched_on()
    device.pending.append(KeyDown("ArrowLeft", "ArrowLeft"))
    pressed = 0
    while device.time < 1001:
        pressed += bool(cpc.inkey())
    assert 8 <= pressed <= 12


def test_stepping_runs_one_call_for_each_press():
    device, cpc = switched_on(lambda device: iter([stroke("PageDown")] * 2))
    cpc.host.receive("PAGEDOWN")
    with pytest.raises(Closed):
        for row in range(1, 20):
            cpc.locate(1, row)
    calls = device.scene["panel"]["blocks"][-1]["calls"]
    assert [statement for _, statement in calls] == [f"LOCATE 1,{n}" for n in (1, 2, 3)]


def interrupted_search(monkeypatch, command):
    """Black plays f5, and the command comes while White is deep in a search."""
    device, searches, real = FakeDevice(), [], opponent("lothar", depth=9)

    def deep(position, context):
        device.pending.append(Pressed(command))
        device.time += 1
        searches.append(context)
        real(position, context)
        pytest.fail("the search ran to its end")

    monkeypatch.setattr(BatangLothar, "opponent", lambda self, level: deep)
    flags = cli.parse(BatangLothar, ["--speed", "0", "--keys", "o A ENTER ENTER f5"])
    moves = cli.play(BatangLothar, flags, device.host)[1].state()["moves"]
    assert searches[0].total > 0
    return moves


def test_closing_works_in_the_middle_of_a_search(monkeypatch):
    assert interrupted_search(monkeypatch, CLOSE_WINDOW) == ["f5"]


def test_undo_works_in_the_middle_of_a_search(monkeypatch):
    assert interrupted_search(monkeypatch, "F3") == []


@each_program
def test_the_board_is_drawn_again_in_no_time_after_an_undo(program):
    keys = f"{START[program]} {FIRST[program]}"
    before, after = (Played(program, k, *QUICK[program]) for k in (keys, f"{keys} key:F3"))
    assert after.state != before.state
    assert after.report["machine_ms"] == before.report["machine_ms"]


def test_slow_thinking_and_slow_players_leave_the_machines_own_time_alone():
    def script(device):
        for key in ("Enter", "4", "3"):
            yield None
            yield stroke(key)

    front_end = watch(Puissance4, script).program.console.front_end
    assert front_end.waited >= 3000
    assert (
        round(front_end.clock.now - front_end.waited)
        == Played(Puissance4, "ENTER 43").report["machine_ms"]
    )


def test_flashing_inks_go_on_flashing_while_the_program_waits_for_a_key():
    device, cpc = switched_on(lambda device: iter([None] * 99))
    cpc.ink(0, 1, 2)
    cpc.host.policy.limit(0, 2000)
    with pytest.raises(Leave):
        cpc.wait_key()
    assert device.scenes >= 10


def test_a_close_is_reported_as_ignored_only_when_it_has_to_be_repeated():
    _, cpc = switched_on()
    clock, ignored = cpc.host.clock, []
    clock.on_close_ignored = lambda: ignored.append(True)
    for reports in ([], [True]):
        with pytest.raises(Closed):
            clock.end_run()
        assert ignored == reports


def test_a_program_that_the_player_has_not_paused_is_not_stepping():
    _, cpc = switched_on(trace=True)
    assert (cpc.host.view.paused, cpc.host.view.stepping) == (False, False)
