"""The files here are made from our own fonts; Pillow is the independent writer of PNGs."""

from pathlib import Path

import pytest
from PIL import Image

from batang_lothar.program import BatangLothar
from dames_chinois.program import DamesChinois
from retro_engine.hosts.window.pictures import read_pixels
from retro_engine.machines import charset
from retro_engine.machines.art import APPLE_GRAPHICS, APPLE_TEXT, CPC, own_font
from tests.support import CAPTURES, SHARED, Played, needs_shared, refusal


def load_charset(path):
    return charset.load_charset(path, read_pixels)


def upside_down(name, count):
    return [glyph[::-1] for glyph in own_font(name)[:count]]


def specimen(glyphs, width, size, mode, paper=(0, 0, 128, 255), ink=(255, 255, 0, 255)):
    image = Image.new("RGBA", size, paper)
    for code, glyph in enumerate(glyphs):
        for y, row in enumerate(glyph):
            for x in (x for x in range(width) if row >> x & 1):
                image.putpixel((code % 16 * width + x, code // 16 * 8 + y), ink)
    image = image.quantize(2) if mode == "P" else image.convert(mode, dither=Image.Dither.NONE)
    image.save("font.png")
    return Path("font.png")


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA"])
def test_a_specimen_reads_in_any_kind_of_png(mode):
    glyphs = upside_down(CPC, 256)
    assert load_charset(specimen(glyphs, 8, (320, 200), mode)) == (CPC, glyphs)


@pytest.mark.parametrize("mode", ["RGBA", "P"])
@pytest.mark.parametrize(
    ("paper", "ink"),
    [
        ((0, 0, 255, 255), (255, 0, 0, 255)),
        ((0, 0, 0, 0), (0, 0, 0, 255)),
        ((255, 255, 255, 0), (255, 255, 255, 255)),
        ((255, 255, 255, 255), (0, 0, 0, 0)),
    ],
)
def test_a_specimen_reads_in_any_two_colours(paper, ink, mode):
    glyphs = upside_down(CPC, 256)
    assert load_charset(specimen(glyphs, 8, (320, 200), mode, paper, ink)) == (CPC, glyphs)


@needs_shared
@pytest.mark.parametrize("name", ["black-on-transparent.png", "red-on-blue.png"])
def test_the_real_font_reads_in_other_colours(name):
    real = load_charset(CAPTURES / "cpc/charset.png")
    assert load_charset(SHARED / "data/ordinary" / name) == real


def test_the_apples_two_specimens_are_told_apart():
    graphics, text = upside_down(APPLE_GRAPHICS, 128), upside_down(APPLE_TEXT, 96)[32:]
    name, font = load_charset(specimen(graphics, 7, (280, 192), "1"))
    assert (name, font[:128]) == (APPLE_GRAPHICS, graphics)
    name, font = load_charset(specimen(text, 7, (280, 192), "1"))
    assert (name, font[32:96]) == (APPLE_TEXT, text)


def test_system_charset_has_its_bottom_row_first():
    Path("SYSTEM.CHARSET").write_bytes(b"".join(map(bytes, own_font(APPLE_GRAPHICS)[:128])))
    assert load_charset(Path("SYSTEM.CHARSET"))[1][:128] == upside_down(APPLE_GRAPHICS, 128)


@pytest.mark.parametrize(("header", "basic"), [(0, 0), (0, 0x4000), (128, 0)])
def test_a_firmware_rom_has_its_font_at_the_end(header, basic):
    font = bytes(int(f"{row:08b}"[::-1], 2) for glyph in upside_down(CPC, 256) for row in glyph)
    Path("os.rom").write_bytes(bytes(header + 0x3800) + font + bytes(basic))
    assert load_charset(Path("os.rom")) == (CPC, upside_down(CPC, 256))
    assert Played(DamesChinois, "", "--charset", "os.rom").pixels != Played(DamesChinois).pixels


def test_a_wrong_file_is_refused_by_its_cause(capsys):
    whole = specimen(own_font(CPC), 8, (320, 200), "RGB").read_bytes()
    for data, cause in [
        (whole, "another machine"),
        (whole[:500], "damaged or cut off"),
        (b"hello", "expected a PNG specimen"),
        (bytes(1024), "letters are not where"),
    ]:
        Path("font").write_bytes(data)
        assert cause in refusal(capsys, BatangLothar, "--headless", "--charset", "font")


@pytest.mark.parametrize(("name", "last"), [(APPLE_TEXT, 95), (APPLE_GRAPHICS, 126), (CPC, 126)])
def test_our_fonts_draw_every_character_differently(name, last):
    glyphs = [own_font(name)[code] for code in (0, *range(32, last + 1))]
    assert len(set(glyphs)) == len(glyphs)


def test_the_cpcs_font_has_all_256():
    """The empty block repeats the space, and the upright line repeats the bar."""
    assert len(set(own_font(CPC))) == 256 - 2
