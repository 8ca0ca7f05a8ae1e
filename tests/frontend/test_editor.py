"""The editor's own keys, and the text that a host's editor sends."""

import pytest

from retro_engine.errors import InputError
from retro_engine.frontend import keys
from retro_engine.frontend.bindings import Bindings
from retro_engine.frontend.device import KeyDown
from retro_engine.frontend.editor.document import LONGEST_TEXT, Document
from retro_engine.frontend.editor.editor import Editor
from retro_engine.frontend.keys import DigitKey, Edited, EditingKey, Pasted, Placed
from retro_engine.languages.pascal.bench.apple_bench import AppleBench


def edited(text, *events):
    """A "|" stands for the caret. An event such as "<Shift+Home>" is a key."""
    editor = Editor(AppleBench.SYNTAX, (), has_stops=True)
    editor.open(Document(text.replace("|", "")))
    editor.jump_to(text.find("|"))
    for event in events:
        if isinstance(event, str) and event.startswith("<"):
            *held, name = event[1:-1].split("+")
            event = EditingKey(name, "Shift" in held, "Ctrl" in held)
        assert editor.take(event, has_keys=True)
    return editor.document


def shown(document):
    return f"{document.text[: document.caret]}|{document.text[document.caret :]}"


@pytest.mark.parametrize(
    ("before", "events", "after"),
    [
        ("a|b", ["é", DigitKey("2", "é"), "KP5"], "aéé5|b"),
        ("|", [Pasted("a\r\nb\0")], "a\nb|"),
        ("a\n|b", ["<Backspace>", "<Delete>"], "a|"),
        ("|a", ["<Backspace>", "<ArrowLeft>", "<ArrowUp>"], "|a"),
        ("one two|", ["<Ctrl+Backspace>"], "one |"),
        ("|one two", ["<Ctrl+ArrowRight>", "<Shift+End>", "x"], "onex|"),
        ("abc|d\na\nabcd", ["<ArrowDown>", "<ArrowDown>"], "abcd\na\nabc|d"),
        ("a|\nb", ["<PageDown>"], "a\nb|"),
        ("  ab|", ["<Home>"], "  |ab"),
        ("  ab|", ["<Home>", "<Home>"], "|  ab"),
        ("  x;|", ["<Enter>"], "  x;\n  |"),
        ("  begin|", ["<Enter>"], "  begin\n    |"),
        ("|a\n\nb", ["<Ctrl+a>", "<Tab>"], "  a\n\n  b|"),
        ("   a|b", ["<Shift+Tab>"], " a|b"),
        ("|ab", ["<Shift+ArrowRight>", "<Ctrl+x>"], "|b"),
        ("|one two", [Placed(5, takes_the_word=True), "x"], "one x|"),
        ("|abc", [Placed(1), Placed(3, extends=True), "<Delete>"], "a|"),
        ("|", [*"one two", "<Ctrl+z>"], "one|"),
        ("|", [*"one two", "<Ctrl+z>", keys.UNDO_EDIT, keys.UNDO_EDIT, "<Ctrl+y>"], "one|"),
        ("|", ["a", "<Ctrl+z>", "b", "<Ctrl+y>"], "b|"),
        ("|x ab AB", [keys.FIND, "a", "b", "<Enter>", "ESC", "!"], "x ab !|"),
        ("ab x|", [keys.FIND, "a", "z", "<Backspace>", "<ArrowRight>", "!"], "a!|b x"),
    ],
)
def test_keys(before, events, after):
    assert shown(edited(before, *events)) == after


@pytest.mark.parametrize(
    ("events", "stops"),
    [
        (["<Enter>"], {3}),
        (["<ArrowDown>", "x"], {2}),
        (["<Ctrl+End>", "<Enter>"], {2}),
        (["<ArrowDown>", "<Shift+ArrowDown>", "<Delete>"], set()),
        (["<ArrowDown>", keys.BREAKPOINT], set()),
    ],
)
def test_a_stop_follows_its_line(events, stops):
    assert edited("|a\nb\nc", "LINE:2", *events).stops == stops


def test_a_hosts_edit_counts_only_for_the_text_that_it_was_shown():
    editor = Editor(AppleBench.SYNTAX, (), has_stops=False)
    serial = editor.document.serial
    editor.take(Edited("new", serial), has_keys=False)
    assert (editor.document.text, editor.document.serial) == ("new", serial)
    editor.open(Document("other"))
    editor.take(Edited("newer", serial), has_keys=False)
    assert editor.document.text == "other"


def test_past_the_longest_text_nothing_changes_and_the_host_gets_ours_again():
    document = Document("a")
    serial = document.serial
    for change in (lambda text: document.replace(0, 0, text[1:]), document.take_from_host):
        with pytest.raises(InputError, match="at most"):
            change("b" * (LONGEST_TEXT + 1))
    assert document.text == "a" and document.serial != serial


def test_the_workbenchs_shortcuts_stay_the_machines_where_they_are_not_offered():
    control_d = KeyDown("d", "KeyD", control=True)
    assert Bindings().translate(control_d, 0) == []
    assert Bindings(is_offered=lambda key: True).translate(control_d, 0) == [keys.SOURCE]
