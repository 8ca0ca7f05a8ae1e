"""The window under SDL's dummy drivers, and each of pygame's known traps."""

import sys
import time
from array import array
from itertools import pairwise

import pytest

from batang_lothar.opponents import opponent
from batang_lothar.program import BatangLothar
from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4
from retro_engine import cli
from retro_engine.errors import Closed, Leave
from retro_engine.hosts import chrome, glass, lettering
from retro_engine.hosts.audio import Audio
from retro_engine.hosts.controls import Controls
from retro_engine.hosts.sdl import pygame
from retro_engine.hosts.window import Window
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.events import DigitKey, PadButton
from retro_engine.machines.sound import Tone
from retro_engine.runner import Run
from retro_menu import cli as menu
from tests.support import python

Event = pygame.event.Event


def key(code, scancode=0, mod=0, unicode="", kind=pygame.KEYDOWN):
    return Event(kind, key=code, scancode=scancode, mod=mod, unicode=unicode)


def text(letters):
    return Event(pygame.TEXTINPUT, text=letters)


def translated(*events):
    controls = Controls()
    return [item for event in events for item in controls.translate(event, 0)]


@pytest.fixture
def open_window():
    runs = []

    def opened(*flags):
        runs.append(Run("test", cli.parse(DamesChinois, list(flags)), [Cpc]))
        machine = runs[0].power_on(Cpc)
        machine.wait(0)
        return runs[0].host, machine

    yield opened
    runs[0].host.close()


@pytest.fixture
def naps(monkeypatch):
    """A clock that moves only while the window sleeps; the list of its sleeps."""
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    monkeypatch.setattr(time, "monotonic", lambda: 1000 + sum(slept))
    return slept


def test_letters_come_from_text_input_so_that_azerty_works():
    assert translated(key(pygame.K_q, pygame.KSCAN_Q), text("a")) == ["a"]


def test_a_french_digit_row_gives_digits_in_moves_and_letters_in_names(open_window):
    host, cpc = open_window()
    (pressed,) = translated(key(0xE9, pygame.KSCAN_2, unicode="é"), text("é"), text("é"))
    for as_text, expected in ((False, "2"), (True, "é")):
        host.receive(pressed)
        assert cpc.wait_key(as_text) == expected


def test_the_keypad_counts_even_with_no_unicode():
    events = key(pygame.K_KP_4, pygame.KSCAN_KP_4), key(pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER)
    assert translated(*events) == [DigitKey("4", "4"), "ENTER"]


def test_alt_enter_is_full_screen_and_not_enter():
    assert translated(key(pygame.K_RETURN, mod=pygame.KMOD_LALT)) == ["F11"]


def test_a_held_arrow_repeats_and_a_held_enter_does_not():
    controls = Controls()
    controls.translate(key(pygame.K_LEFT), 0)
    assert [controls.repeated(t) for t in (0.5, 0.61, 0.62, 0.66)] == [None, "LEFT", None, "LEFT"]
    controls.translate(key(pygame.K_LEFT, kind=pygame.KEYUP), 1)
    assert controls.repeated(2) is None
    controls.translate(key(pygame.K_RETURN), 2)
    assert controls.repeated(9) is None


def test_a_pad_may_be_plugged_in_late(monkeypatch):
    class Pad:
        def get_instance_id(self):
            return 7

    monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: Pad())
    controls = Controls()
    controls.translate(Event(pygame.JOYDEVICEADDED, device_index=0), 0)
    assert list(controls.pads) == [7]
    controls.translate(Event(pygame.JOYDEVICEREMOVED, instance_id=7), 0)
    assert not controls.pads


def test_a_stick_counts_once_for_each_push():
    moves = (Event(pygame.JOYAXISMOTION, axis=0, value=v) for v in (0.7, 0.9, 0.5, 0.8, 0, -0.9))
    assert translated(*moves) == [PadButton("RIGHT"), PadButton("LEFT")]


PAD = {
    "A": Event(pygame.JOYBUTTONDOWN, button=0),
    "S": Event(pygame.JOYBUTTONDOWN, button=7),
    **{
        name: Event(pygame.JOYHATMOTION, value=value)
        for name, value in {"^": (0, 1), "v": (0, -1), "<": (-1, 0), ">": (1, 0)}.items()
    },
}


def press_when_idle(monkeypatch, buttons):
    """Post one of the pad's events each time the program waits, and then close the window."""
    events, idle = iter([*(PAD[name] for name in buttons), Event(pygame.QUIT)]), Window._idle

    def post_then_idle(host, at_most, for_a_key):
        pygame.event.post(next(events))
        idle(host, at_most, for_a_key)

    monkeypatch.setattr(Window, "_idle", post_then_idle)


@pytest.mark.parametrize(
    ("program", "flags", "buttons", "move"),
    [
        (BatangLothar, [], "AAAv<A", "c4"),
        (DamesChinois, [], ">>>vAvvAS", "d2-d4"),
        (Puissance4, [], "A>A", "5"),
        (Puissance4, ["--view", "annexe"], "^^A", "2"),
        (Esope, [], "vA", "e6"),
    ],
)
def test_a_gamepad_alone_plays_every_game(monkeypatch, program, flags, buttons, move):
    press_when_idle(monkeypatch, buttons)
    _, played = cli.play(program, cli.parse(program, ["--speed", "0", *flags]))
    assert played.state()["moves"][0] == move


def test_a_gamepad_works_the_menu(monkeypatch, capsys):
    press_when_idle(monkeypatch, "vvAAA")
    assert menu.main(["--speed", "0", "--report", "-"]) == 0
    assert '"moves": ["4"' in capsys.readouterr().out


@pytest.mark.parametrize("size", [(280, 192), (320, 200), (640, 200)])
@pytest.mark.parametrize("room", [(1904, 990), (1350, 700), (701, 487)])
def test_the_picture_is_scaled_by_whole_numbers_and_fits(size, room):
    placed = glass.place(size, pygame.Rect((0, 0), room), four_by_three=False)
    assert placed.picture.width % size[0] == placed.picture.height % size[1] == 0
    assert pygame.Rect((0, 0), room).contains(placed.picture)


def test_clicks_on_the_border_fall_outside_the_picture():
    placed = glass.place((320, 200), pygame.Rect(0, 0, 1920, 1000), four_by_three=True)
    left, top = placed.picture.topleft
    assert placed.picture.size == (1280, 960)
    assert placed.to_screen((left - 1, top - 1)) == (-1, -1)
    assert placed.to_screen((left + 1279, top + 959)) == (319, 199)
    assert placed.to_screen((left + 1280, top + 960)) == (320, 200)


def test_the_window_shows_the_frame_sharp_and_scanlines_darken_it(open_window):
    host, cpc = open_window("--scale", "3", "--scanlines")
    cpc.box(0, 0, 1, 1, 1)
    cpc.wait(150)
    window, (x, y) = pygame.display.get_surface(), host.view.glass.picture.topleft
    assert [window.get_at((x + i, y))[:3] for i in (2, 3)] == [(255, 255, 0), (0, 0, 128)]
    assert 0 < window.get_at((x, y + 2)).r < 200


@pytest.mark.parametrize("size", [(1, 1), (200, 90), (3000, 300)])
def test_any_window_size_can_be_drawn(open_window, size):
    host, cpc = open_window("--trace")
    pygame.display.set_mode(size)
    for pressed in ("F1", "TAB", "TAB", "TAB", "TAB"):
        host.receive(pressed)
        host.view.draw(cpc, "colour", host.tracer, None)
    assert host.view.glass.picture.width >= 320


def test_without_a_sound_device_the_pace_is_the_same(open_window, monkeypatch, naps):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    _, cpc = open_window()
    for _ in range(10):
        cpc.sound(1, 400)
    assert not pygame.mixer.get_init()
    assert sum(naps) == pytest.approx(1, abs=0.06)


def test_the_pitch_is_right_on_a_48_khz_stereo_mixer(open_window):
    open_window()
    pygame.mixer.init(48000, -16, 2)
    left = array("h", Audio().sound(Tone(500, 1000)).get_raw())[::2]
    assert len(left) == pytest.approx(48000, rel=0.01)
    assert sum((a > 0) != (b > 0) for a, b in pairwise(left)) == pytest.approx(1000, rel=0.02)


def test_mute_silences_and_speed_shortens(open_window, naps):
    host, cpc = open_window("--mute")
    cpc.sound(1, 400)
    assert not pygame.mixer.get_init()
    host.receive("CTRL+M")
    cpc.sound(1, 400)
    assert pygame.mixer.get_busy()
    host.receive("F7")
    cpc.wait(2000)
    assert sum(naps) == pytest.approx(1, abs=0.06)


def test_waiting_for_a_key_sleeps_and_draws_nothing(open_window, monkeypatch, naps):
    host, cpc = open_window()
    updates = []
    monkeypatch.setattr(pygame.display, "update", updates.append)
    host.limit(1000)
    with pytest.raises(Leave):
        cpc.wait_key()
    assert len(naps) == 50 and len(updates) <= 1


def test_keys_typed_during_drawing_are_kept(open_window):
    _, cpc = open_window()
    pygame.event.post(text("ab"))
    cpc.wait(150)
    assert [cpc.wait_key(), cpc.wait_key()] == ["a", "b"]


def test_closing_works_in_the_middle_of_a_long_thought(monkeypatch):
    def deep(position, thought):
        pygame.event.post(Event(pygame.QUIT))
        thoughts.append(thought)
        return real(position, thought)

    thoughts, real = [], opponent("lothar", depth=9)
    monkeypatch.setattr(BatangLothar, "opponent", lambda self, level: deep)
    words = ["--speed", "0", "--no-pruning", "--keys", "o ENTER A ENTER"]
    _, program = cli.play(BatangLothar, cli.parse(BatangLothar, words))
    assert program.state()["moves"] == [] and thoughts[0].total > 0


def test_stepping_runs_one_call_for_each_press(open_window, monkeypatch):
    host, cpc = open_window()
    presses = iter([key(pygame.K_PAGEDOWN), key(pygame.K_PAGEDOWN), Event(pygame.QUIT)])
    monkeypatch.setattr(time, "sleep", lambda _: pygame.event.post(next(presses)))
    host.receive("PAGEDOWN")
    with pytest.raises(Closed):
        for row in range(1, 20):
            cpc.locate(1, row)
    assert [line.statement for line in host.tracer.lines] == [f"LOCATE 1,{n}" for n in (1, 2, 3)]


def test_help_covers_the_glass_until_a_key_which_the_game_never_sees(open_window):
    host, cpc = open_window()
    host.receive("F1")
    cpc.wait(150)
    assert (
        pygame.display.get_surface().get_at(host.view.glass.tube.move(3, 0).midleft)[:3]
        == lettering.PANEL
    )
    pygame.event.post(text("x"))
    cpc.wait(150)
    assert not host.view.help and cpc.read_event(timeout=0) is None


@pytest.mark.parametrize(("flags", "offered"), [([], True), (["--kiosk"], False)])
def test_a_kiosks_help_names_no_key_that_it_refuses(monkeypatch, flags, offered):
    drawn = []
    monkeypatch.setattr(chrome, "keycap", lambda window, key, *_: drawn.append(key) or 0)
    assert menu.main([*flags, "--keys", "key:F1 wait:100 key:CTRL+SHIFT+Q"]) == 0
    assert "F10" in drawn
    assert [key in drawn for key in ("F5", "F8", "F12")] == [offered] * 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_said_in_one_line():
    nothing = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    done = python("-m", "dames_chinois", env=nothing)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "") and "--headless --demo" in line


def test_pygame_comes_without_its_banner_or_its_slow_imports():
    script = (
        "import sys, retro_engine.hosts.window; print({'numpy', 'pkg_resources'} & {*sys.modules})"
    )
    assert python("-c", script, env={"PYGAME_HIDE_SUPPORT_PROMPT": None}).stdout == "set()\n"
