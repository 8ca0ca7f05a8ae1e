"""BASIC in the page."""

from pathlib import Path

import pytest

from retro_engine.errors import InputError
from retro_engine.frontend.place import Place
from retro_web import links
from tests.cpc_basic.test_files import disc
from tests.web.visitor import PHONE

LISTING = b'10 PRINT "Bonjour";6*7\n'


def enter(visitor, *lines):
    visitor.report()
    for line in lines:
        visitor.page.keyboard.type(f"{line}\n")
    return visitor


def rows(visitor):
    return [row for row in visitor.report()["text"] if row]


def test_a_link_holds_a_listing_whole_or_is_refused():
    query = links.to_place(Place("cpc_basic", source=LISTING)).replace("#", "&")
    assert links.read(query).place.source == LISTING
    with pytest.raises(InputError, match="cut off"):
        links.read(query[:-4])
    with pytest.raises(InputError, match="too long"):
        links.read(links.to_place(Place("cpc_basic", source=bytes(500_000))).replace("#", "&"))


def test_a_link_of_the_first_basic_still_opens():
    assert links.read("basic=eNozNFAICPL0C1FQcsrPy8ovLVKyNtMy5wIASroGLg").place.source == LISTING


def test_a_typed_program_survives_a_reload_and_travels_in_a_link(visit):
    visitor = enter(visit("program=cpc_basic"), '10 print "Bonjour";6*7', 'save"mine"')
    visitor.report()
    visitor.page.reload()
    assert visitor.report()["state"]["listing"] == ['10 PRINT "Bonjour";6*7']
    assert "Bonjour 42" in rows(enter(visitor, "new", 'run"mine"'))
    url = visitor.shared_link()
    assert rows(visitor.new_tab(url)) == ["Bonjour 42", "Ready", "█"]


def test_a_listing_and_a_disc_open_and_esc_breaks_a_loop(visit):
    Path("loop.bas").write_text("10 GOTO 10")
    Path("d.dsk").write_bytes(disc({"HELLO.BAS": LISTING}))
    visitor = visit("program=cpc_basic&example=guess")
    assert rows(visitor)[0] == "1 ... 100"
    visitor.pick("loop.bas")
    assert visitor.sees("Lines in memory: 1")
    enter(visitor, "run").sees("hold, then stop")
    for _ in range(2):
        visitor.page.keyboard.press("Escape")
    assert "Break in 10" in rows(visitor)
    visitor.pick("d.dsk")
    assert visitor.sees("BASIC 1.1")
    assert "Bonjour 42" in rows(enter(visitor, 'run"hello'))


def test_a_phone_types_with_its_own_keyboard(visit):
    visitor = visit("program=cpc_basic", **PHONE)
    visitor.point(100, 100, touch=True)
    visitor.page.keyboard.insert_text('?"a|b#";2^3')
    assert "a|b# 8" in rows(visitor.keys("Enter"))


def test_the_keypad_and_the_printout_outlast_a_reload(visit):
    visitor = enter(visit("program=cpc_basic"), 'key 139,"?6*7"+chr$(13):print#8,"hello"')
    visitor.report()
    visitor.page.reload()
    visitor.report()
    visitor.page.keyboard.press("NumpadEnter")
    assert " 42" in rows(visitor)
    assert visitor.downloaded("take the printout")[1] == b"hello\n"


def test_page_up_is_the_cpcs_tab(visit):
    visitor = enter(visit("program=cpc_basic"), "key def 68,0,65")
    visitor.report()
    visitor.page.keyboard.press("PageUp")
    assert rows(visitor)[-1] == "A█"
