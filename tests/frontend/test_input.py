"""How keys wait for a program, and how --keys hands them over."""

import pytest

from retro_engine.errors import Closed, InputError, Leave
from retro_engine.frontend import keys
from retro_engine.frontend.bindings import Bindings
from retro_engine.frontend.device import KeyDown, KeyUp, Pad, Pressed, Stick, Typed
from retro_engine.frontend.escapes import EscapeTwice
from retro_engine.frontend.input_queue import Handlers
from retro_engine.frontend.kiosk import Policy
from retro_engine.frontend.script import Script
from retro_engine.frontend.status import Status
from retro_engine.language import verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click
from tests.frontend.test_real_time import switched_on
from tests.support import bare


def host(script="", *flags):
    return bare(Cpc, f"--keys={script}", *flags).host


def unread(queue):
    return list(iter(lambda: queue.read_event(timeout=0), None))


def test_a_timeout_falls_within_a_scripted_wait_and_the_rest_of_it_follows():
    front_end = host("wait:250 a")
    times = [(front_end.input.read_event(100), front_end.clock.now) for _ in range(4)]
    assert times == [(None, 100), (None, 200), ("a", 250), (None, 350)]


def test_until_ends_the_run_at_its_very_time():
    front_end = host("", "--until", 500)
    front_end.clock.advance(499)
    with pytest.raises(Closed):
        front_end.clock.advance(100)
    assert (front_end.clock.now, front_end.clock.closing) == (500, True)
    front_end.input.add("a")
    with pytest.raises(Closed):
        front_end.input.read_event()


def test_a_deadline_is_put_off_by_each_key_and_serves_once():
    front_end = host("wait:80 a wait:500")
    front_end.policy.limit(0, 100)
    assert front_end.input.read_event() == "a" and not front_end.policy.timed_out
    with pytest.raises(Leave):
        front_end.input.read_event()
    assert (front_end.clock.now, front_end.policy.timed_out) == (180, True)
    front_end.clock.advance(1000)


def test_only_a_kiosk_refuses_anything():
    commands = (keys.SAVE, keys.PAUSE, keys.CLOSE_WINDOW, keys.HINT)
    assert [Policy(True).allows(command) for command in commands] == [False, False, False, True]
    assert all(map(Policy(False).allows, commands))


def test_pasted_text_is_typed_before_what_waits_and_has_a_limit():
    queue = host().input
    queue.add(keys.Pasted("a\r\nb"))
    queue.add("c")
    assert unread(queue) == ["a", "ENTER", "b", "c"]
    queue.type_text("x" * 100_001)
    assert queue.unread_count == 100_000
    queue.forget_keys()
    assert not queue.has_more


def test_a_key_kept_for_later_waits_for_a_read_without_a_timeout():
    queue = host().input
    queue.keep_for_later("a")
    assert (queue.has_more, queue.read_event(10), queue.read_event()) == (True, None, "a")


def test_the_next_program_gets_nothing_of_the_last():
    front_end = host()
    front_end.input.keep_for_later("a")
    front_end.input.handlers = Handlers(command=pytest.fail)
    front_end.attach(front_end.machine, Status())
    front_end.input.add(keys.HINT)
    assert unread(front_end.input) == [] and not front_end.input.has_more


def test_a_screen_gives_a_button_or_a_click_its_own_keys():
    front_end = host()
    front_end.status.offer([], {" ": "ab", keys.CLICK: "cd"})
    for event in (keys.PadButton(" "), Click(1, 1), keys.PadButton("UP"), " "):
        front_end.input.add(event)
    assert unread(front_end.input) == [*"abcd", "UP", " "]


def test_a_digit_key_is_text_only_in_a_line_of_text():
    queue = host().input
    for as_text, meant in ((True, "é"), (False, "2")):
        queue.add(keys.DigitKey("2", "é"))
        assert (queue.read_event(as_text=as_text), queue.typing) == (meant, as_text)
    queue.add(keys.DigitKey("2", "é"))
    assert queue.poll_event() == "2"


def test_a_command_that_is_refused_says_why_and_its_handler_is_only_lent():
    def refuse(command):
        raise InputError(verbatim(f"no {command}"))

    front_end = host("key:F2 a key:F3 b")
    with front_end.input.handled_by(Handlers(command=refuse)):
        assert front_end.input.read_event() == "a"
    assert (front_end.input.read_event(), front_end.status.message.en) == ("b", "no F2")


def test_esc_cuts_in_and_takes_the_keys_before_it():
    queue, served = host().input, []
    queue.handlers = Handlers(command=served.append)
    for key in ("a", keys.HINT, "b"):
        queue.add(key)
    assert (queue.escape_pressed(), served, queue.unread_count) == (False, [keys.HINT], 2)
    for key in ("ESC", "c"):
        queue.add(key)
    assert (queue.escape_pressed(), unread(queue)) == (True, ["c"])


def test_a_poll_leaves_esc_where_it_is():
    queue = host().input
    for key in ("a", "ESC"):
        queue.add(key)
    assert [queue.poll_event(), queue.poll_event(), queue.escape_pressed()] == ["a", None, True]


def test_only_an_urgent_command_is_served_during_a_search():
    queue, served = host().input, []
    queue.handlers = Handlers(command=served.append)
    for key in (keys.UNDO, keys.HINT):
        queue.add(key)
    queue.serve_urgent_command()
    queue.serve_urgent_command()
    assert served == [keys.UNDO]


def test_a_tap_counts_as_held_for_120_ms():
    front_end = host()
    front_end.clock.advance(500)
    front_end.receive(keys.DigitKey("2", "é"))
    front_end.clock.advance(119)
    assert set(front_end.input.held_keys()) == {"2"}
    front_end.clock.advance(1)
    assert not front_end.input.held_keys()


@pytest.mark.parametrize(("pause", "polls"), [(10, 202), (1000, 21)])
def test_a_headless_program_that_polls_in_vain_is_ended_after_a_while(pause, polls):
    front_end, count = host(), 0
    front_end.clock.advance(5000)
    with pytest.raises(Closed):
        while count < 1000:
            count += 1
            front_end.input.poll_event()
            front_end.clock.advance(pause)
    assert count == polls


def given_at(script, wanted):
    """When a program that runs on, and looks once a millisecond, gets each key."""
    script = Script(keys.parse_keys(script))
    return [(now, key) for now in range(3000) if (key := script.meanwhile(now, wanted))]


def test_a_script_types_at_a_typists_pace_for_a_program_that_looks_for_keys():
    assert given_at("a b wait:100 c", wanted=True) == [(150, "a"), (301, "b"), (552, "c")]


def test_a_program_that_never_looks_gets_only_esc_and_the_controls():
    assert given_at("ESC ESC a ESC", wanted=False) == [(1000, "ESC"), (1001, "ESC")]
    assert given_at("wait:200 key:F8", wanted=False) == [(201, "F8")]


def test_any_other_key_calls_off_the_first_esc():
    escapes = EscapeTwice(status := Status())
    seen = [(escapes.is_second(key), bool(status.message)) for key in ("ESC", "a", "ESC", "ESC")]
    assert seen == [(False, True), (False, False), (False, True), (True, False)]
    status.say(verbatim("Another matter"))
    assert not escapes.is_second("a") and status.message and not escapes.is_second("ESC")


@pytest.mark.parametrize(
    ("signal", "meant"),
    [
        (KeyDown("F12", "F12"), ["F12"]),
        (KeyDown("F13", "F13"), []),
        (KeyDown("Enter", "Enter", alt=True), [keys.FULL_SCREEN]),
        (KeyDown("Tab", "Tab", alt=True), []),
        (KeyDown("q", "KeyQ", control=True), []),
        (KeyDown("Q", "KeyQ", control=True, shift=True), [keys.STAFF_EXIT]),
        (KeyDown("Dead", "Digit6"), []),
        (KeyDown("ArrowUp", "Numpad8"), ["UP"]),
        (KeyDown("ArrowUp", "ArrowUp", shift=True), [keys.DigitKey("UP", "SHIFT+UP")]),
        (Stick(0, 0.6), []),
        (Stick(0, 0.7), [keys.PadButton("RIGHT")]),
        (Stick(1, -0.7), [keys.PadButton("UP")]),
    ],
)
def test_what_a_signal_means(signal, meant):
    assert Bindings().translate(signal, now=0) == meant


def test_what_is_held_is_known_until_it_is_released_or_the_keyboard_is_lost():
    bindings = Bindings()
    for signal in (
        KeyDown("Shift", "ShiftLeft"),
        KeyDown("é", "Digit2"),
        Pad("A", True),
        Stick(1, 1),
    ):
        bindings.translate(signal, now=0)
    assert set(bindings.down.values()) == {"SHIFT", "2", "FIRE", "DOWN"}
    for signal in (Pad("A", False), KeyUp("Digit2")):
        bindings.translate(signal, now=0)
    assert set(bindings.down.values()) == {"SHIFT", "DOWN"}
    assert bindings.repeated(0.6) == keys.PadButton("DOWN")
    bindings.translate(KeyUp(""), now=0)
    assert (bindings.down, bindings.repeated(9)) == ({}, None)
    assert bindings.translate(Typed("a"), now=9) == ["a"]


def test_a_button_types_its_line_or_taps_the_pad():
    device, cpc = switched_on()
    device.pending += [Pressed("TYPE:ok"), Pressed("PAD:UP"), Pressed(keys.CLOSE_HELP)]
    cpc.wait(2000)
    assert unread(cpc.host.input) == ["o", "k", "ENTER", "UP"]
    assert not cpc.host.input.held_keys()


def test_a_held_key_does_not_pile_up_while_the_program_is_busy():
    device, cpc = switched_on()
    device.pending.append(KeyDown("ArrowUp", "ArrowUp"))
    for _ in range(3):
        cpc.wait(1000)
        cpc.host.input.repeat_held_key()
    assert (cpc.host.input.unread_count, set(cpc.host.input.held_keys())) == (1, {"UP"})
