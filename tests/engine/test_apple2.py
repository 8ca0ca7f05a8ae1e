"""Expected values: the measured pitches and timings, and the Apple II's documented hardware."""

import pytest

from retro_engine.errors import ImproperArgument
from retro_engine.machines import monitors
from retro_engine.machines.apple2 import Apple2
from tests.support import bare


@pytest.fixture
def apple():
    apple = bare(Apple2)
    apple.init_turtle()
    return apple


def lit(apple):
    return {(at % 280, 191 - at // 280) for at, dot in enumerate(apple.frame().pixels) if dot}


def took(apple, action):
    start = apple.host.clock.now
    action()
    return apple.host.clock.now - start


def vertical(apple, x, colour="WHITE"):
    apple.pen_color("NONE")
    apple.move_to(x, 0)
    apple.pen_color(colour)
    apple.move_to(x, 191)


def test_the_turtle_turns_anticlockwise_from_the_middle(apple):
    apple.pen_color("white")
    apple.turn(45)
    apple.turn(45)
    apple.move(2)
    assert lit(apple) == {(139, 95), (139, 96), (139, 97)}


def test_the_viewport_clips_lines_and_blocks(apple):
    apple.viewport(10, 12, 20, 21)
    vertical(apple, 12)
    vertical(apple, 13)
    apple.draw_block(["###"] * 3, 8, 18)
    assert lit(apple) == {(12, 20), (12, 21), (10, 20)}


def test_a_block_may_hang_off_any_edge(apple):
    for x, y in ((-2, -2), (279, 191), (500, 500), (-50, 3)):
        apple.draw_block(["###"] * 3, x, y)
    assert lit(apple) == {(0, 0), (279, 191)}


@pytest.mark.parametrize("mode", range(16))
def test_a_block_mode_is_a_truth_table(apple, mode):
    apple.draw_block(["..##"], 5, 0)
    apple.draw_block([".#.#"], 5, 0, mode)
    assert lit(apple) == {(5 + bit, 0) for bit in range(4) if mode >> bit & 1}


def test_chartype_6_undraws_a_string(apple):
    apple.char_type(6)
    for visible in (True, False):
        apple.move_to(0, 0)
        apple.wstring("Abc")
        assert bool(lit(apple)) == visible


def test_both_pages_keep_their_content(apple):
    apple.wstring("graphics")
    apple.write("text é")
    assert apple.text() == ["graphics"]
    apple.text_mode()
    assert apple.text()[0] == "TEXT E"
    apple.graf_mode()
    assert apple.text() == ["graphics"]


def test_the_text_page_wraps_and_scrolls():
    apple = bare(Apple2)
    apple.goto_xy(38, 23)
    apple.write("ABCD")
    assert apple.text()[22:] == [" " * 38 + "AB", "CD"]


def test_a_newline_in_written_text_starts_a_line():
    apple = bare(Apple2)
    apple.write("a\n\nb")
    assert apple.text()[:3] == ["A", "", "B"]


def test_line_input_edits_and_folds():
    assert bare(Apple2, "--keys", "BACKSPACE zoéx BACKSPACE UP click:1,1 ENTER").readln() == "ZOE"


def test_calls_take_their_measured_time(apple):
    assert took(apple, apple.init_turtle) == 700
    assert took(apple, lambda: apple.fill_screen("REVERSE")) == pytest.approx(730, abs=1)
    assert took(apple, lambda: apple.draw_block(["#" * 13] * 13, 0, 0)) == pytest.approx(17)
    assert took(apple, lambda: apple.wchar("A")) == pytest.approx(14)
    assert took(apple, apple.page) == pytest.approx(170)


def test_notes_have_their_measured_pitch_and_zero_is_a_rest(apple):
    assert took(apple, lambda: apple.note(0, 10)) == pytest.approx(58)
    apple.note(24, 10)
    apple.note(48, 20)
    apple.bell()
    assert [tone[:2] for tone in apple.host.recorder.tones] == [(338, 58), (1337, 116), (935, 103)]


@pytest.mark.parametrize(
    ("x", "pen", "colour"),
    [
        (14, "WHITE", monitors.VIOLET),
        (21, "WHITE", monitors.GREEN),
        (14, "BLUE", monitors.BLUE),
        (21, "ORANGE", monitors.ORANGE),
    ],
)
def test_a_lone_dot_takes_the_colour_of_its_column(apple, x, pen, colour):
    vertical(apple, x, pen)
    assert list(apple.frame("colour").pixels[x - 1 : x + 2]) == [0, colour, 0]


def test_neighbours_make_white_even_across_two_bytes(apple):
    vertical(apple, 13)
    vertical(apple, 14)
    assert list(apple.frame("colour").pixels[12:16]) == [0, monitors.WHITE, monitors.WHITE, 0]


def test_a_green_fill_looks_solid(apple):
    apple.fill_screen("GREEN")
    assert set(apple.frame("colour").pixels[1:280]) == {monitors.GREEN}


def test_the_magnifier_knows_the_interleaved_addresses(apple):
    addresses = [apple.byte_at(0, y).address for y in (0, 1, 8, 64, 191)]
    assert addresses == [0x2000, 0x2400, 0x2080, 0x2028, 0x3FD0]
    vertical(apple, 9, "WHITE2")
    assert apple.byte_at(9, 0)[:2] == (0x2001, 0b1000_1100)
    apple.text_mode()
    apple.goto_xy(0, 8)
    apple.write("A")
    assert apple.byte_at(0, 64)[:2] == (0x428, 0xC1)


def test_a_wrong_colour_is_named(apple):
    with pytest.raises(ImproperArgument, match="'RED' is not a colour"):
        apple.pen_color("RED")
