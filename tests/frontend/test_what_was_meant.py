"""A click, a button or a key does what the person meant by it, and nothing else."""

from random import Random

import pytest

from batang_lothar.program import BatangLothar
from cpc_basic.program import CpcBasic
from dames_chinois.program import DamesChinois
from puissance4.program import Puissance4
from retro_engine.frontend import keys
from retro_engine.frontend.device import (
    DoubleClick,
    KeyDown,
    KeyUp,
    Pointed,
    Pressed,
    Released,
    Typed,
)
from retro_engine.machines.geometry import Click
from retro_menu import cli as menu
from tests.cpc_basic.typist import typed
from tests.device import FakeDevice, stroke, watch
from tests.frontend.test_real_time import switched_on
from tests.journeys import random_act

COLUMN = Click(60, 100)
FOR_TWO = ("--red", "human", "--keys")
PLAY = Pressed("ENTER")


def doing(*acts):
    """Each act is done once the program waits. A list is done all at once."""
    return lambda device: iter(acts)


def state(program, script, *flags):
    return watch(program, script, *flags).program.state()


def said(device):
    return device.scene["bar"]["message"]


@pytest.mark.parametrize("click", [COLUMN, PLAY])
@pytest.mark.parametrize(
    ("acts", "discs"),
    [
        (lambda click: [click, click], 2),
        (lambda click: [[click, click]], 1),
        (lambda click: [click, [DoubleClick(), click]], 1),
        (lambda click: [click, [DoubleClick(), click], click], 2),
    ],
    ids=["one after the other", "during the fall", "a double click", "and then another"],
)
def test_a_click_drops_one_disc(click, acts, discs):
    assert len(state(Puissance4, doing(*acts(click)), *FOR_TWO, "ENTER")["moves"]) == discs


def test_a_click_while_the_computer_replies_is_dropped_but_a_key_waits():
    def script(device):
        device.pending += [COLUMN, *stroke("7")]
        yield stroke("4")

    moves = state(Puissance4, script, "--level", "novice", "--keys", "ENTER")["moves"]
    assert moves[::2] == ["4", "7"]


def test_the_clicks_of_a_script_all_count():
    assert (
        len(state(Puissance4, doing(), *FOR_TWO, "ENTER click:60,100 click:60,100")["moves"]) == 2
    )


def test_a_click_between_two_computers_moves_is_not_kept_for_the_result_but_a_key_is():
    device, cpc = switched_on()
    queue = cpc.host.input
    for signal in (COLUMN, Typed("a")):
        cpc.host.show()
        device.pending.append(signal)
        queue.keep_for_later(queue.read_event(timeout=600))
    assert queue.read_event() == "a" and not queue.has_more


def test_a_double_click_on_the_titles_start_drops_no_disc_but_on_a_level_counts_twice():
    start, level = Click(60, 180), Click(250, 132)
    script = doing(level, [DoubleClick(), level], start, [DoubleClick(), start])
    game = watch(Puissance4, script, "--red=random").program.game
    assert (game.moves, game.players[1].level) == ([], "poids")


def test_a_double_click_on_leave_does_not_leave_the_menu_too():
    def script(device):
        yield Pressed("ESC")
        yield [DoubleClick(), Pressed("ESC")]
        assert device.scene["program"] == "menu"

    menu.serve(*menu.parse(["--speed=0", "--keys=3"]), (device := FakeDevice(script)).host)
    assert device.finished


@pytest.mark.parametrize("second", [[], [DoubleClick()]])
def test_a_double_click_does_not_fall_through_the_menu(second):
    def script(device):
        esope = Click(100, 175)
        yield [esope, esope] if not second else esope
        yield [*second, esope] if second else None

    run = menu.serve(*menu.parse(["--speed", "0"]), FakeDevice(script).host)
    assert run.front_end.status.name == "esope" and run.state()["moves"] == []


def test_a_double_click_on_a_plain_button_counts_twice():
    undo = Pressed(keys.UNDO)
    played = state(Puissance4, doing(undo, [DoubleClick(), undo]), *FOR_TWO, "ENTER 123")
    assert played["moves"] == ["1"]


def test_a_button_of_a_screen_that_has_gone_is_dropped():
    def script(device):
        yield stroke("3")
        yield [Pressed("ESC"), Pressed("ESC")]  # the second would leave the menu too
        assert device.scene["program"] == "menu"

    menu.serve(*menu.parse(["--speed", "0"]), (device := FakeDevice(script)).host)
    assert device.finished


@pytest.mark.parametrize("word", ["RUN", "LIST"])
@pytest.mark.parametrize(
    ("before", "listing"),
    [
        ("RUN ENTER", ["20 PRNT"]),
        ("RUN ENTER RIGHT RIGHT I", ["20 PRINT"]),
        ("PRI", ["20 PRNT"]),
        ("20 SPACE CL", ["20 PRNT"]),
        ("20", ["20 PRNT"]),
        ("10 SPACE CLS", ["10 CLS", "20 PRNT"]),
        ("AUTO SPACE 30 ENTER", ["20 PRNT"]),
        ("AUTO SPACE 30 ENTER END", ["20 PRNT", "30 END"]),
    ],
)
def test_a_button_never_types_its_word_into_another_line(word, before, listing):
    script = doing(Pressed(keys.TYPE + word))
    device = watch(CpcBasic, script, "--keys", f"{typed('20 PRNT')} {before}")
    assert device.program.state()["listing"] == listing
    assert word in device.scene["text"] or "10 CLS" in listing


def test_the_hint_says_that_a_line_is_open():
    device = watch(CpcBasic, doing(), "--keys", typed("20 PRNT", "RUN"))
    assert "misspelt" in said(device) and "Line 20 is open for editing" in said(device)
    assert "open" not in said(watch(CpcBasic, doing(), "--keys", typed("20 PRNT", "RUN") + " ESC"))


def test_a_names_button_replaces_half_a_name():
    device = watch(BatangLothar, doing(Pressed("TYPE:ZOE"), PLAY), "--keys", "o AN")
    assert device.program.game.players[0].name == "ZOE"


def struck(place, key, text=""):
    return [KeyDown(key, place), *([Typed(text)] if text else []), KeyUp(place)]


@pytest.mark.parametrize(
    "signals",
    [
        struck("Scan47", "") + struck("Digit2", "²", "²"),
        struck("Scan47", "") + struck("Numpad2", "2", "²"),
        struck("Scan47", "") + struck("Digit2", "2", "^2"),
        struck("Digit6", "6") + struck("Scan44", "^", "^") + struck("Digit2", "2", "2"),
        [Typed("²")],
    ],
    ids=["Linux", "keypad", "Windows", "US-International", "a page"],
)
def test_a_dead_circumflex_and_a_two_make_a_square(signals):
    script = doing(signals, stroke("Enter"))
    assert state(CpcBasic, script, "--keys", "1 SPACE y=x")["listing"] == ["1 y=x^2"]


def test_raised_digits_in_a_pasted_listing_are_powers_outside_its_strings():
    script = doing(keys.Pasted('10 PRINT "m²";x¹⁰;y⁻¹'))
    assert state(CpcBasic, script)["listing"] == ['10 PRINT "m2";x^10;y^-1']


@pytest.mark.parametrize(("line", "warned"), [("?x", True), ('?"p', False)])
def test_a_circumflex_that_went_into_a_letter_is_said(line, warned):
    device = watch(CpcBasic, doing(Typed("â")), "--keys", line)
    assert ("type it and then a space" in said(device)) == warned


D2, D4, B4 = (132, 68), (132, 100), (84, 100)


@pytest.mark.parametrize("chosen", [B4, D2])
def test_a_drag_moves_the_dragged_peg_whichever_was_chosen(chosen):
    script = doing([Click(*chosen), Released(*chosen)], [Click(*D2), Pointed(*D4), Released(*D4)])
    assert state(DamesChinois, script)["moves"] == ["d2-d4"]


def drag(start, end):
    return [Click(*start), Pointed(*end), Released(*end)]


def test_a_drag_counts_only_from_a_peg_that_the_person_saw():
    while_the_arrows_move = [Click(*B4), Released(*B4), *drag(D2, D4)]
    assert state(DamesChinois, doing(while_the_arrows_move))["moves"] == []


def test_a_slide_from_the_hole_where_a_peg_lands_does_not_take_that_peg_on():
    chosen = "click:132,68 click:132,100 click:84,84"
    device = watch(DamesChinois, doing(drag((132, 84), (132, 68))), "--keys", chosen)
    assert device.program.state()["moves"] == ["d2-d4", "b3-d3"] and not device.program.ap


def test_finish_asks_before_it_ends_a_game_that_has_jumps_left():
    def script(device):
        yield device.click("finish")
        yield [DoubleClick(), device.click("finish")]
        assert "Press 'finish' again" in said(device)
        yield stroke("ArrowUp")
        yield device.click("finish")
        assert "Ready" not in device.scene["text"]
        yield device.click("finish")
        assert "Ready" in device.scene["text"]

    assert watch(DamesChinois, script, "--keys", "click:132,68 click:132,100").finished


def test_an_edited_solitaire_takes_two_escapes_to_leave():
    def script(device):
        yield stroke("Escape")
        assert said(device) == "Press Esc again to leave."

    assert watch(DamesChinois, script, "--keys", f"q {typed('315 REM')}").finished
    assert not watch(DamesChinois, script, "--keys", "q").finished


def test_escape_is_heard_during_a_pause():
    device = watch(Puissance4, doing(stroke("F8"), stroke("Escape")), *FOR_TWO, "ENTER 4")
    assert said(device) == "Press Esc again to leave."


def test_help_opens_during_a_pause_and_closes_back_to_it():
    def script(device):
        assert said(device) == "Paused."
        yield stroke("F1")
        assert device.scene["dialog"]
        yield stroke("Escape")
        assert said(device) == "Paused." and not device.scene["dialog"]
        yield stroke("F8") + stroke("Escape") + stroke("Escape")
        assert "Break in 10" in device.scene["text"]

    flags = ["--speed", "1", "--keys", typed("10 GOTO 10", "RUN") + " wait:100 key:F8"]
    assert watch(CpcBasic, script, *flags).finished


def test_help_and_escape_while_the_motor_runs():
    script = doing(stroke("Enter") + stroke("F1") + stroke("Escape"))
    assert "178K free" in watch(CpcBasic, script, "--keys", "CAT").scene["text"]


class Restless(FakeDevice):
    """A person who does not wait for the program."""

    def __init__(self, seed, acts):
        super().__init__()
        self._rng, self.acts_left = Random(seed), acts

    def clock(self):
        self.time += 0.001  # so that a search can be interrupted
        return self.time

    def wait(self, seconds):
        self.time += seconds
        if self.acts_left <= 0:
            return [Pressed(keys.STAFF_EXIT)]
        if not self.scene or (seconds < 0.1 and self._rng.random() < 0.7):
            return []
        self.acts_left -= 1
        return random_act(self._rng, self.scene, restless=True)


@pytest.mark.parametrize("digit", "12345")
@pytest.mark.parametrize("flags", [[], ["--kiosk", "--idle", "5"]], ids=["menu", "kiosk"])
def test_random_keys_and_clicks_break_no_program(digit, flags):
    device = Restless(seed=f"{digit}{flags}", acts=150)
    while device.acts_left > 0:  # Esc leaves the menu
        device.scene = None
        words = ["--speed", "16", "--seed", "1", "--keys", digit, *flags]
        run = menu.serve(*menu.parse(words), device.host)
    assert run.front_end.clock.closing or run.front_end.status.name == "menu"
    assert device.scenes > 20
