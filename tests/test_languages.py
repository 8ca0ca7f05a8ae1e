"""No string may be missing from either language, or overflow its place."""

import ast
import re
import subprocess
import sys
from functools import partial
from string import Formatter

import pytest

from batang_lothar.club.commentary import LEADER_ISHII
from batang_lothar.program import BatangLothar
from batang_lothar.screen import NOTE_LINES, NOTE_WIDTH, Screen
from dames_chinois.program import DamesChinois
from esope.program import Esope
from puissance4.program import Puissance4
from retro_engine.command_line import cli
from retro_engine.frontend.input_queue import InputQueue
from retro_engine.hosts.window import lettering, status_bar
from retro_engine.hosts.window.sdl import pygame
from retro_engine.language import LANGUAGES, Text, counted, system_language, wrap
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.cpc.cpm import CpmScreen
from retro_menu import cli as menu
from retro_menu.exhibits import PROGRAMS
from retro_web import cli as web
from tests.puissance4.test_players import DRAWN
from tests.support import PACKAGES, ROOT, Played, answers, bare, python, refusal

# Runs that pass through every screen.
TOURS = [
    (BatangLothar, "o ABCDEFGHIJKLMN ENTER B ENTER e6f4e3f6g5d6e7f5c5 r ENTER n", []),
    (BatangLothar, "DOWN ENTER UP", ["--games"]),
    (BatangLothar, "a1b1g1h1a2b2g2h2a7b7g7h7a8b8g8h8 s t r ENTER", ["--puzzles"]),
    (DamesChinois, "UP q", []),
    (DamesChinois, "q", ["--listing", "pascal"]),
    (Puissance4, "RIGHT " * 9 + "ENTER 44335 vv 56 vvvvv ENTER", ["--red", "human"]),
    (Puissance4, f"ENTER 111111 1 {'key:F3 ' * 6} {DRAWN}", ["--red", "human"]),
    (Puissance4, "ENTER 4", ["--level", "random"]),
    (Puissance4, "vvvvv v ENTER 1111", ["--level", "random"]),
    (Puissance4, "ENTER a1a1a1a1", ["--variant", "cube", "--level", "random"]),
    (Puissance4, "ENTER 1122", ["--variant", "ell", "--level", "random"]),
    (Puissance4, "1 ENTER " * 7 + "2 ENTER 3 ENTER " * 4, ["--view", "annexe"]),
    (Esope, "a1 ENTER p ENTER key:F1" + " ENTER" * 12, ["--level", "random"]),
    (Esope, "o ENTER LEFT ENTER LEFT ENTER DOWN ENTER RIGHT ENTER DOWN ENTER ESC", []),
]
SAME_IN_BOTH = {
    *(
        "ABCDEFGHIJKLMN",
        "BATANG",
        "LOTHAR",
        "LEADER",
        "ISHII",
        "TAIEB",
        "THILL",
        "SURY",
        "DUPRE",
        "SOLUTION",
    ),
    *("Ready", "Options", "Dubuis", "Landra", "Ferrie", "Rivière"),
    *("Windows", "version", "Handicap", "random", "poids", "diff", "novice", "moyen", "expert"),
    *("annexe", "base", "plus", "cube", "dimensions"),
    *("fourchettes", "maths", "BASE", "double", "zone", "zones", "page", "OOOO", "OOOOO"),
}


def literal_texts():
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_text = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"
            if is_text and all(isinstance(arg, ast.Constant) for arg in node.args):
                yield path, Text(*(arg.value for arg in node.args))


def test_every_message_has_both_languages_with_the_same_fields():
    texts = [text for _, text in literal_texts()]
    assert len(texts) > 200
    for text in texts:
        fields = [
            {field for _, field, _, _ in Formatter().parse(version)} - {None} for version in text
        ]
        assert all(text) and fields[0] == fields[1], text


@pytest.mark.parametrize(
    ("setting", "language"), [("fr_CA.UTF-8", "fr"), ("fr", "fr"), ("fy_NL", "en"), ("C", "en")]
)
def test_the_status_bar_follows_the_system_and_the_screen_stays_french(
    monkeypatch, setting, language
):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", setting)
    played = Played(DamesChinois)
    assert (system_language(), played.host.controls.language, played.program.console.language) == (
        language,
        language,
        "fr",
    )
    assert Played(DamesChinois, "", "--lang", "en").host.controls.language == "en"


@pytest.fixture
def written(monkeypatch):
    """Every word put on the screen. Whatever runs out of its place fails at once."""
    words = set()

    def watch(model, name, check):
        real = getattr(model, name)

        def watched(self, *args, **named):
            text = check(self, *args)
            words.update(re.findall(r"[^\W\d_]{4,}", text))
            return real(self, *args, **named)

        monkeypatch.setattr(model, name, watched)

    def print_(cpc, *items):
        text = "".join(item for item in items if isinstance(item, str))
        assert all(
            cpc.firmware.window(0).column + len(line) <= cpc.screen.columns
            for line in text.split("\n")
        ), text
        return text

    def write_at(cpc, column, row, text, *pens):
        assert row != 23 or column < 24 or cpc.host.status.name != "esope", (
            text
        )  # the tutorial's foot
        return ""

    def tag(cpc, x, y, text, pen):
        assert x + 8 * len(text) <= 320, text
        return text

    def wstring(apple, text):
        assert apple._x + 7 * len(text) <= 280, text
        return text

    def write(apple, text):
        assert apple.text_page.column + len(text) <= 40, text
        return text

    def write_notes(screen, *lines):
        assert len(lines) <= NOTE_LINES, lines
        return ""

    for model, name, check in (
        (Cpc, "print", print_),
        (Cpc, "write_at", write_at),
        (Cpc, "tag", tag),
        (CpmScreen, "write", lambda screen, codes: codes.decode("latin-1")),
        (Apple2, "wstring", wstring),
        (Apple2, "write", write),
        (Screen, "write_notes", write_notes),
    ):
        watch(model, name, check)
    return words


@pytest.mark.parametrize(("program", "keys", "flags"), TOURS)
def test_the_screen_is_translated_within_the_same_layout(
    monkeypatch, written, program, keys, flags
):
    monkeypatch.setenv("LANGUAGE", "fr")
    Played(program, keys, *flags)
    french = set(written)
    written.clear()
    Played(program, keys, *flags, "--lang", "en")
    assert french and french & written <= SAME_IN_BOTH


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menu_and_the_commentary_fit(written, language):
    assert menu.main(["--headless", "--lang", language]) == 0
    assert ("PROGRAMMER" in written) == (language == "fr")
    assert all(
        len(wrap(note.to(language), NOTE_WIDTH)) <= NOTE_LINES for note in LEADER_ISHII.values()
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("program", "keys", "flags"), TOURS)
@pytest.mark.slow
def test_the_status_bar_the_help_and_the_panel_fit_a_small_window(
    monkeypatch, program, keys, flags, language
):
    real, seen = InputQueue.read_event, []

    def paint_then_read(queue, *args, **named):
        front_end = queue._surroundings
        view = front_end.view
        if front_end.status.actions not in seen:
            seen.append(front_end.status.actions)
            for view.help, view.tab in ((1, None), (0, 0), (0, 1), (0, 2), (0, 3), (0, None)):
                front_end.show()
        return real(queue, *args, **named)

    monkeypatch.setattr(InputQueue, "read_event", paint_then_read)
    words = [*flags, "--speed", "0", "--scale", "2", "--lang", language, "--seed", "1"]
    run, _ = cli.play(program, cli.parse(program, [*words, f"--keys={keys} key:CTRL+SHIFT+Q"]))
    assert seen and run.front_end.device.painter.fitted


def test_every_message_of_the_status_bar_fits_its_line_in_a_small_window():
    pygame.font.init()
    window = pygame.Surface((596, status_bar.height(16)))
    for path, text in literal_texts():
        if path.name in ("texts.py", "messages.py", "exhibits.py") and len(text.en) < 110:
            for version in text:
                bar = {"message": version, "message_actions": [], "actions": []}
                assert status_bar.paint(window, window.get_rect(), bar, "", 16)[1], version
    lettering.font.cache_clear()


@pytest.mark.parametrize(
    ("preferred", "locale", "language"),
    [("br:fr", "C", "fr"), ("de:en:fr", "fr_FR", "en"), ("br", "fr_FR.UTF-8", "fr")],
)
def test_the_first_language_that_we_have_is_taken(monkeypatch, preferred, locale, language):
    monkeypatch.setenv("LANGUAGE", preferred)
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() == language


def test_a_french_mac_is_asked_for_its_languages(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    listed = subprocess.CompletedProcess([], 0, '(\n    "fr-FR",\n    en\n)\n')
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", lambda *_, **named: listed)
    assert system_language() == "fr"


ENGLISH = re.compile(r"\b(the|and|with|without|from|this|show|default|usage:|is|of)\b")


def every_help():
    yield ["retro_menu"]
    yield from (["retro_web", *command] for command in ([], ["build"], ["serve"]))
    for name in PROGRAMS:
        yield from ([name, *command] for command in ([], *([c] for c in PROGRAMS[name].commands())))


@pytest.mark.parametrize("words", list(every_help()), ids=" ".join)
def test_no_help_is_left_in_english(capsys, words):
    name, *command = words
    main = {"retro_menu": menu.main, "retro_web": web.main}.get(name) or partial(
        cli.main, PROGRAMS[name]
    )
    with pytest.raises(SystemExit):
        main([*command, "--lang", "fr", "--help"])
    shown = re.sub(r"--[\w-]+", "", capsys.readouterr().out)
    assert "cette aide" in shown and not ENGLISH.findall(shown)


def test_no_french_message_is_english_and_none_is_a_bare_string():
    for path, text in literal_texts():
        assert not ENGLISH.findall(re.sub(r"{.*?}|--[\w-]+", "", text.fr)), (path, text)
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            bare = [node.value] if isinstance(node, ast.keyword) and node.arg == "help" else []
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("verbatim", "print"):
                bare = node.args
            assert not any(ENGLISH.search(str(getattr(arg, "value", ""))) for arg in bare), path


@pytest.mark.parametrize(
    ("program", "words", "said"),
    [
        (Puissance4, ["analyse", "48"], "Les colonnes vont de 1 à 7"),
        (Puissance4, ["--level", "x"], "n'est pas au choix"),
        (BatangLothar, ["games", "absent.pgn"], "absent.pgn"),
        (DamesChinois, ["solve", "d2-d3"], "coup 1"),
        (Esope, ["match", "1"], "il manque"),
    ],
)
def test_commands_and_errors_take_the_language(capsys, program, words, said):
    line = refusal(capsys, program, *words, "--lang", "fr")
    assert said in line and not ENGLISH.search(line)


def test_json_is_the_same_in_both_languages(capsys):
    french, english = (
        answers(capsys, Puissance4, "base3", 609, "--lang", name) for name in LANGUAGES
    )
    assert french == english == answers(capsys, Puissance4, "--lang", "fr", "base3", 609)


def test_our_own_screens_draw_their_accents():
    cpc = bare(Cpc)
    drawn = {tuple(cpc.lettering(letter, 1, 1, "1" * 8)) for letter in "eéèêëEÉcç"}
    assert len(drawn) == 9 and "mathématiques" in "".join(Played(Puissance4).text)


@pytest.mark.parametrize(
    ("number", "french", "english"),
    [(0, "0 nœud", "0 nodes"), (1, "1 nœud", "1 node"), (2, "2 nœuds", "2 nodes")],
)
def test_a_counted_noun_agrees_with_its_number(number, french, english):
    assert counted(number, Text("nœud", "node")) == (french, english)


def test_a_search_counts_its_root_in_the_singular():
    done = python("-m", "batang_lothar", "search", "f5", "--depth", "2", "--lang", "fr")
    root, moves, *_ = done.stdout.splitlines()
    assert (root, moves) == ("demi-coup 0 : 1 nœud, 0 coupure", "demi-coup 1 : 3 nœuds, 1 coupure")
