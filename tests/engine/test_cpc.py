"""Expected values: the measured timings, and the CPC's firmware manual."""

import pytest

from retro_engine.errors import Closed
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.monitors import cpc_colour
from tests.support import bare


@pytest.fixture
def cpc():
    return bare(Cpc)


def test_it_starts_yellow_on_blue(cpc):
    frame = cpc.frame()
    assert frame.palette == [(0, 0, 128), (255, 255, 0), (0, 255, 255), (255, 0, 0)]
    assert (frame.width, frame.height, frame.border) == (320, 200, (0, 0, 128))


def test_inks_and_the_border_change_at_once(cpc):
    cpc.ink(1, 15)
    cpc.border(26)
    assert (cpc.frame().palette[1], cpc.frame().border) == ((255, 128, 0), (255, 255, 255))


def test_the_green_monitor_has_27_rising_steps():
    greens = [cpc_colour(colour, "green")[1] for colour in range(27)]
    assert greens == sorted(set(greens))


def test_mode_2_has_80_columns_and_two_pens(cpc):
    cpc.mode(2)
    cpc.pen(3)
    cpc.print("x" * 80)
    assert cpc.frame().width == 640
    assert cpc.text()[:2] == ["x" * 80, ""]
    assert set(cpc.frame().pixels) == {0, 1}


def test_numbers_have_a_space_on_each_side(cpc):
    cpc.print(31, "a", -2, "b")
    assert cpc.text()[0] == " 31 a-2 b"


def test_print_wraps_and_scrolls(cpc):
    cpc.print("top")
    cpc.locate(1, 25)
    cpc.print("y" * 41)
    assert cpc.text()[0] == ""
    assert cpc.text()[23:] == ["y" * 40, "y"]


def test_an_item_that_does_not_fit_starts_a_new_line(cpc):
    cpc.locate(39, 1)
    cpc.print("abc")
    assert cpc.text()[:2] == ["", "abc"]


def test_a_symbol_is_drawn_in_the_pen_and_paper(cpc):
    cpc.symbol(250, 0b1000_0001)
    cpc.pen(2)
    cpc.paper(3)
    cpc.print(cpc.chr(250))
    assert list(cpc.screen.pixels()[:9]) == [2, 3, 3, 3, 3, 3, 3, 2, 0]


def test_a_sprite_is_clipped_and_lets_the_screen_show(cpc):
    cpc.box(0, 0, 4, 1, 3)
    cpc.blit(["2222", "11.0"], -1, -1)
    cpc.blit(["1111"] * 4, 318, 198)
    assert list(cpc.screen.pixels()[:5]) == [1, 3, 0, 3, 0]
    assert (cpc.screen.pixels().count(1), len(cpc.screen.pixels())) == (5, 64000)


def test_the_sixth_pending_sound_makes_the_program_wait(cpc):
    cpc.sound(1, 400)
    first = cpc.host.clock.now
    for _ in range(4):
        cpc.sound(1, 400)
    assert cpc.host.clock.now < 20
    cpc.sound(1, 400)
    assert cpc.host.clock.now == pytest.approx(first + 200)
    assert [tone[:3] for tone in cpc.host.recorder.tones] == [
        pytest.approx((156.25, 200, first + 200 * n)) for n in range(6)
    ]


def test_inkey_gives_the_machines_codes_and_cannot_hang_a_headless_run():
    cpc = bare(Cpc, "--keys", "UP wait:30 ENTER a")
    assert [cpc.inkey() for _ in range(4)] == [chr(240), "", "\r", "a"]
    with pytest.raises(Closed):
        cpc.inkey()


def test_the_magnifier_knows_the_interleaved_addresses_and_bits(cpc):
    assert [cpc.byte_at(0, y).address for y in (0, 1, 8, 199)] == [0xC000, 0xC800, 0xC050, 0xFF80]
    cpc.blit(["1230"], 4, 0)
    assert cpc.byte_at(6, 0)[:2] == (0xC001, 0b1010_0110)
