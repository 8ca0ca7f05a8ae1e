"""The window under SDL's dummy drivers, and each of pygame's known traps."""

import base64
import ctypes
import os
import sys
from array import array
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest

from dames_chinois.program import DamesChinois
from retro_engine.command_line import cli
from retro_engine.frontend.device import DoubleClick, Pad
from retro_engine.frontend.status import Choice, Reading
from retro_engine.hosts.window import keyboard, lettering, screen
from retro_engine.hosts.window.audio import Audio
from retro_engine.hosts.window.pads import Pads
from retro_engine.hosts.window.sdl import pygame
from retro_engine.language import verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Arrow, Click, Rect
from retro_engine.machines.sound import Tone
from retro_engine.runner import Run
from tests.support import ROOT, python

Event = pygame.event.Event


@pytest.fixture
def open_window():
    runs = []

    def opened(*flags):
        run = Run("test", cli.parse(DamesChinois, list(flags)).common, [Cpc])
        runs.append(run)
        machine = run.power_on(Cpc).machine
        run.front_end.show()
        return run.front_end, machine

    yield opened
    runs[-1].front_end.close()


def colours():
    dots = pygame.image.tobytes(pygame.display.get_surface(), "RGB")
    return set(zip(dots[::3], dots[1::3], dots[2::3]))


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no Num Lock")
@pytest.mark.parametrize(("mod", "key"), [(pygame.KMOD_NUM, "2"), (0, "ArrowDown")])
def test_the_keypad_follows_num_lock(mod, key):
    event = Event(
        pygame.KEYDOWN, key=pygame.K_KP_2, scancode=pygame.KSCAN_KP_2, mod=mod, unicode=""
    )
    assert keyboard.signals(event)[0][:2] == (key, "Numpad2")


def test_an_unknown_pad_goes_by_the_table_and_its_hat(open_window):
    open_window()
    events = [Event(pygame.JOYBUTTONDOWN, button=7, instance_id=1)]
    events += [Event(pygame.JOYHATMOTION, value=v, instance_id=1) for v in ((0, 1), (0, 0))]
    pads = Pads()
    found = [signal for event in events for signal in pads.signals(event)]
    assert found == [Pad("START", True), Pad("UP", True), Pad("UP", False)]


@pytest.fixture
def sdl(monkeypatch):
    """SDL itself, which can make up a pad."""
    if sys.platform != "linux":
        pytest.skip("finds SDL through /proc")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    maps = Path("/proc/self/maps").read_text().split()
    library = ctypes.CDLL(next(word for word in maps if "libSDL2-2" in word))
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    library.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
    return library


def plug_in_a_pad(sdl, device):
    """Its button 2 is A, where the table of guesses says X. Returns its index and its instance."""
    index = sdl.SDL_JoystickAttachVirtual(0, 2, 12, 0)
    guid = pygame.joystick.Joystick(index).get_guid()
    sdl.SDL_GameControllerAddMapping(f"{guid},Other make,a:b2,b:b1,x:b3,y:b0,".encode())
    device.wait(0)
    return index, sdl.SDL_JoystickGetDeviceInstanceID(index)


def test_a_pad_that_sdl_knows_goes_by_its_mapping_in_one_window_after_another(sdl, open_window):
    for _ in range(3):
        front_end, _ = open_window()
        _, instance = plug_in_a_pad(sdl, front_end.device)
        joystick = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(instance))
        sdl.SDL_JoystickSetVirtualButton(joystick, 2, 1)
        assert front_end.device.wait(1) == [Pad("A", True)]
        front_end.close()
        assert not sdl.SDL_GameControllerFromInstanceID(instance)
        assert sdl.SDL_WasInit(0) == 0


def test_a_pad_that_is_unplugged_is_closed_and_its_buttons_released(sdl, open_window):
    device = open_window()[0].device
    index, instance = plug_in_a_pad(sdl, device)
    assert sdl.SDL_GameControllerFromInstanceID(instance)
    sdl.SDL_JoystickDetachVirtual(index)
    assert Pad("", down=False) in device.wait(1)
    assert not sdl.SDL_GameControllerFromInstanceID(instance)


@pytest.mark.parametrize("size", [(280, 192), (320, 200), (640, 200)])
@pytest.mark.parametrize("room", [(1904, 990), (1350, 700), (701, 487)])
def test_the_picture_is_scaled_by_whole_numbers_and_fits(size, room):
    placed = screen.place(size, pygame.Rect((0, 0), room), four_by_three=False)
    whole = placed.picture.width % size[0] == placed.picture.height % size[1] == 0
    assert whole != (size[0] == 640 and room[1] == 700)  # where 2 would leave half the room empty
    assert pygame.Rect((0, 0), room).contains(placed.picture)


@pytest.mark.parametrize("size", [(280, 192), (320, 200), (640, 200)])
@pytest.mark.parametrize("room", [(1008, 694), (1904, 981), (1350, 694)])
def test_four_by_three_never_makes_the_picture_lower(size, room):
    square, shaped = (screen.place(size, pygame.Rect((0, 0), room), f).picture for f in (0, 1))
    assert shaped.h >= square.h and pygame.Rect((0, 0), room).contains(shaped)
    assert shaped.w / shaped.h == pytest.approx(4 / 3, abs=0.01)


def test_clicks_on_the_border_fall_outside_the_picture():
    placed = screen.place((320, 200), pygame.Rect(0, 0, 1920, 990), four_by_three=True)
    left, top = placed.picture.topleft
    assert placed.picture.size == (1280, 960)
    assert placed.to_screen((left - 1, top - 1)) == (-1, -1)
    assert placed.to_screen((left + 1279, top + 959)) == (319, 199)
    assert placed.to_screen((left + 1280, top + 960)) == (320, 200)


def test_the_window_shows_the_frame_sharp_and_scanlines_darken_it(open_window):
    front_end, cpc = open_window("--scale", "3", "--scanlines")
    cpc.box(0, 0, 1, 1, 1)
    front_end.show()
    window, (x, y) = pygame.display.get_surface(), front_end.device.painter.place.picture.topleft
    assert [window.get_at((x + i, y))[:3] for i in (2, 3)] == [(255, 255, 0), (0, 0, 128)]
    assert 0 < window.get_at((x, y + 2)).r < 200


@pytest.mark.parametrize(
    ("field", "mark", "colour"),
    [
        ("cursor", Rect(50, 50, 9, 9), lettering.CURSOR),
        ("hints", [Rect(50, 50, 9, 9)], lettering.HINT),
        ("hints", [Arrow(50, 50, 99, 50)], lettering.HINT),
    ],
)
def test_the_cursor_and_the_hints_are_painted(open_window, field, mark, colour):
    front_end, _ = open_window("--scale", "2")
    front_end.status.caption = front_end.status.title._replace(en=" ")
    front_end.show()
    assert colour not in colours()
    setattr(front_end.status, field, mark)
    front_end.show()
    assert colour in colours()


def test_a_click_on_a_button_sends_its_key_and_one_beside_it_is_a_click(open_window):
    front_end, _ = open_window("--scale", "2")
    (plate, _), *_ = front_end.device.painter.targets["bar"]
    x, y = front_end.device.painter.place.picture.topleft
    for position in ((x + 2 * 7, y + 2 * 9), plate.center):
        pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, button=1, pos=position))
    assert front_end.input.read_event() == Click(7, 9)
    front_end.show()
    assert lettering.PANEL in colours() and (0, 0, 128) not in colours()


@pytest.mark.parametrize("size", [(1, 1), (200, 90), (3000, 300)])
@pytest.mark.parametrize("aspect", ["square", "4:3"])
def test_any_window_size_can_be_painted(open_window, size, aspect):
    front_end, _ = open_window("--trace", "--aspect", aspect)
    pygame.display.set_mode(size)
    for pressed in ("TAB", "TAB", "F1", "TAB", "TAB"):
        front_end.receive(pressed)
        front_end.show()
    assert front_end.device.painter.place.picture.width >= 320


def test_without_a_sound_device_the_game_goes_on(open_window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    open_window()[1].sound(1, 400)
    assert not pygame.mixer.get_init()


def test_a_tone_reaches_the_mixer(open_window):
    open_window()[1].sound(1, 400, 500)
    assert pygame.mixer.get_busy()


def test_the_pitch_is_right_on_a_48_khz_stereo_mixer(open_window):
    open_window()
    import_module("pygame.mixer").init(48000, -16, 2)
    left = array("h", Audio().sound(Tone(500, 1000)).get_raw())[::2]
    assert len(left) == pytest.approx(48000, rel=0.01)
    assert sum((a > 0) != (b > 0) for a, b in pairwise(left)) == pytest.approx(1000, rel=0.02)


def test_the_window_is_aware_of_the_displays_dots(open_window):
    open_window()
    if sys.platform == "win32":
        assert ctypes.windll.user32.IsProcessDPIAware()
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_said_in_one_line():
    nothing = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    done = python("-m", "dames_chinois", env=nothing)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "") and "--headless --demo" in line


def test_the_window_comes_without_pygames_banner_or_any_slow_import():
    slow = "{'numpy', 'pkg_resources', 'chardet'}"
    script = "import sys, retro_menu.cli, retro_engine.hosts.window.device"
    script += f"; print({slow} & {{*sys.modules}})"
    assert python("-c", script, env={"PYGAME_HIDE_SUPPORT_PROMPT": None}).stdout == "set()\n"


@pytest.mark.parametrize(
    ("desktop", "flags", "width"),
    [
        ((1024, 768), [], 960),
        ((1024, 768), ["--trace"], 640),
        ((1366, 768), ["--trace"], 960),
        ((1920, 1080), ["--trace"], 1280),
    ],
)
def test_the_picture_uses_the_desktop(monkeypatch, open_window, desktop, flags, width):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    front_end, _ = open_window(*flags)
    front_end.show()
    assert front_end.device.painter.place.picture.width == width
    assert pygame.Rect((0, 0), desktop).contains(pygame.display.get_surface().get_rect())


def test_a_long_page_scrolls_by_the_wheel_the_bar_and_the_keys(monkeypatch, open_window):
    front_end, _ = open_window("--scale", "2")
    front_end.status.choice = Choice(front_end.status.title, [(n,) for n in range(60)], 0)
    front_end.show()
    painter = front_end.device.painter
    track = painter.page_at(None).track
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: track.center)
    firsts = []
    for kind, fields in (
        (pygame.MOUSEWHEEL, {"y": -2}),
        (pygame.KEYDOWN, {"key": pygame.K_DOWN, "mod": pygame.KMOD_CTRL}),
        (pygame.MOUSEBUTTONDOWN, {"button": 1, "pos": (track.x, track.bottom - 1)}),
    ):
        pygame.event.post(pygame.event.Event(kind, fields))
        assert front_end.device.wait(0) == []
        in_sight = [int(command[4:]) for rect, command in painter.targets["dialog"] if rect.height]
        firsts.append(in_sight[0])
    assert 0 < firsts[0] < firsts[1] < firsts[2] and in_sight[-1] == 59


@pytest.mark.parametrize("effects", [[], ["--scanlines"], ["--aspect", "4:3"]], ids=" ".join)
@pytest.mark.parametrize("size", [(700, 520), (1500, 1000)])
def test_painting_only_what_changed_gives_what_painting_everything_does(open_window, effects, size):
    front_end, cpc = open_window(*effects)
    pygame.display.set_mode(size)
    front_end.device.painter.invalidate()

    def dots():
        front_end.device.show(front_end.view.scene(front_end))
        return pygame.image.tobytes(pygame.display.get_surface(), "RGB")

    hints = [[Arrow(50, 150, 99, 60)], [Rect(9, 190, 20, 10)], [Rect(9, 0, 20, 8)], []]
    for step, marks in enumerate(hints):
        before = dots()
        cpc.box(30 * step, 66 * step, 20, 2, 1 + step % 3)
        assert dots() != before
        front_end.status.hints = marks
        in_part = dots()
        front_end.device.painter.invalidate()
        assert dots() == in_part


def test_a_second_click_soon_after_and_on_the_same_spot_is_a_double_click(open_window, monkeypatch):
    window = open_window()[0].device

    def is_double(seconds, x):
        monkeypatch.setattr(window, "clock", lambda: seconds)
        pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(x, 200)))
        return any(isinstance(signal, DoubleClick) for signal in window.wait(0))

    clicks = [(0, 300), (0.2, 302), (0.3, 320), (0.8, 320)]
    assert [is_double(*click) for click in clicks] == [False, True, False, False]


@pytest.mark.parametrize("width", [340, 400, 560, 630])
def test_80_columns_fit_a_narrow_room_and_keep_some_border(width):
    placed = screen.place((640, 200), pygame.Rect(0, 0, width, 600), four_by_three=False)
    assert placed.border.left < placed.picture.left and placed.picture.width > 0.9 * width


def test_a_logo_is_painted_and_a_click_on_the_card_ends_a_demo(open_window):
    front_end, _ = open_window()
    logo = (ROOT / "tests/fixtures/exhibition-1/logo.png").read_bytes()
    front_end.status.card = Reading(verbatim("Museum"), [], logo=base64.b64encode(logo).decode())
    front_end.show()
    assert (200, 30, 60) in colours()
    on_the_card = front_end.device.painter.page_at(None).area.center

    def signals():
        pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, pos=on_the_card, button=1, touch=True))
        return [signal for signal in front_end.device.wait(0) if isinstance(signal, Click)]

    assert not signals() and front_end.is_touched()
    front_end.status.caption = verbatim("Your turn")
    front_end.show()
    assert signals()
