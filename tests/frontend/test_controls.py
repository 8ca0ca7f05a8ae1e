"""The controls that serve every program, and the lists and pages that stand over it."""

import json
from pathlib import Path

import pytest

from retro_engine.errors import Closed
from retro_engine.frontend import actions, keys
from retro_engine.frontend.console import Rows, Search
from retro_engine.frontend.device import Pressed, Typed
from retro_engine.frontend.preferences import Preferences
from retro_engine.frontend.settings import Settings
from retro_engine.frontend.status import Passage, Reading, Spot
from retro_engine.language import Text, verbatim
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Arrow, Click, Rect
from retro_engine.machines.sound import Tone
from retro_engine.runner import Run
from retro_engine.storage.folders import Storage, data_folder
from tests.device import FakeDevice

TITLE = verbatim("Title")


def console_before(script=lambda device: iter(()), **settings):
    device = FakeDevice(script)
    return Run("test", Settings(**settings), [Cpc], device.host).power_on(Cpc)


def scene_after(console, *pressed):
    front_end = console.front_end
    for key in pressed:
        front_end.receive(key)
    front_end.show()
    return front_end.device.scene


def labels(offers):
    return [offer["label"] for offer in offers]


@pytest.mark.parametrize(
    ("key", "once", "twice"),
    [
        (keys.MUTE, "Sound off", "Sound on"),
        (keys.FLASHES, "A steady mark replaces each flash", "Flashes are on"),
        (keys.FASTER, "Speed × 2", "Speed × 4"),
        (keys.SLOWER, "Speed × 0.5", "Speed × 0.25"),
        (keys.PAUSE, "Paused.", ""),
        (
            keys.SCREENSHOT,
            "Screenshot saved as listing-001.png",
            "Screenshot saved as listing-002.png",
        ),
    ],
)
def test_a_control_says_what_it_has_done(key, once, twice):
    console = console_before()
    assert [scene_after(console, key)["bar"]["message"] for _ in range(2)] == [once, twice]
    assert not console.front_end.input.typed_ahead


@pytest.mark.parametrize(
    ("key", "values"),
    [(keys.SLOWER, [16, 8, 4, 2, 1, 0.5, 0.25, 0.125, 0.125]), (keys.FASTER, [0])],
)
def test_the_speed_stops_at_its_ends(key, values):
    console = console_before(speed=0)
    for value in values:
        scene_after(console, key)
        assert console.front_end.controls.speed == value


@pytest.mark.parametrize(
    ("key", "look", "values"),
    [
        (keys.TEXT_SIZE, "text_size", [100, 125, 150, 100]),
        (keys.SCANLINES, "scanlines", [False, True, False]),
        (keys.FULL_SCREEN, "full_screen", [False, True, False]),
    ],
)
def test_a_look_goes_round(key, look, values):
    console = console_before()
    seen = [scene_after(console), *(scene_after(console, key) for _ in values[1:])]
    assert [scene["look"][look] for scene in seen] == values


@pytest.mark.parametrize("key", [keys.LANGUAGE, keys.SCANLINES, keys.TEXT_SIZE])
def test_a_change_that_speaks_for_itself_clears_the_last_message(key):
    assert scene_after(console_before(), keys.MUTE, key)["bar"]["message"] == ""


def test_every_control_is_remembered_for_the_next_run():
    first = console_before()
    pressed = (keys.MUTE, keys.FLASHES, keys.SCANLINES, keys.TEXT_SIZE, keys.FASTER, keys.LANGUAGE)
    scene_after(first, *pressed, keys.MONITOR)
    monitor = first.front_end.monitor
    assert monitor != "colour"
    assert Preferences(Storage()).controls() == (monitor, "fr", 2, 125, True, True, True)
    assert json.loads((data_folder() / "settings.json").read_text())["version"] == 1


def test_a_change_that_cannot_be_remembered_is_made_all_the_same():
    data_folder().parent.mkdir()
    data_folder().touch()
    scene = scene_after(console_before(), keys.SCANLINES)
    assert scene["look"]["scanlines"] and scene["bar"]["message"].startswith("cannot write")


def test_the_last_three_names_are_remembered():
    preferences = Preferences(Storage())
    for name in ("A", "B", "C", "D", "C"):
        preferences.remember_name(name)
    assert preferences.names() == ["C", "D", "B"]
    preferences.remember("names", [" ", "a\n", 5, "E"])
    assert preferences.names() == ["E"]


def test_a_lessons_flags_last_only_for_its_command():
    console = console_before()
    front_end = console.front_end
    scene_after(console, "PAGE:2")
    with front_end.under_flags(Settings(trace=True, monitor="green", keys=("a",))):
        assert (front_end.monitor, front_end.view.tab, front_end.settings.trace) == (
            "green",
            0,
            True,
        )
        assert front_end.input.read_event() == "a"
        front_end.receive(keys.PAUSE)
    assert (front_end.monitor, front_end.view.tab, front_end.settings.trace) == ("colour", 2, False)
    assert not front_end.view.paused


def test_the_next_visitor_finds_the_controls_as_they_were():
    console = console_before(kiosk=True)
    before = scene_after(console)
    scene_after(console, keys.TEXT_SIZE, keys.PANEL, "a")
    console.front_end.reset_controls()
    assert scene_after(console) == before and not console.front_end.input.typed_ahead


@pytest.mark.parametrize("event", [keys.SCREENSHOT, keys.SAVE, keys.Dropped("a")])
def test_a_kiosk_says_that_it_has_no_files(event):
    scene = scene_after(console_before(kiosk=True), event)
    assert scene["bar"]["message"] == "No files at this kiosk." and not list(Path().iterdir())


def test_mute_cuts_what_is_sounding_and_a_sound_is_never_too_long_or_short():
    front_end = console_before(speed=2).front_end
    front_end.play(
        Tone(100, 1, start=500), Tone(200, 50_000, start=700), Tone(300, 9, start=40_500)
    )
    assert [(tone.start, tone.ms) for tone in front_end.device.tones] == [(0, 1), (100, 19_900)]
    front_end.silence(0)
    assert not front_end.device.tones
    front_end.play(Tone(100, 10, channel=2))
    front_end.receive(keys.MUTE)
    assert not front_end.device.tones


def test_tab_goes_through_the_panels_tabs_and_closes_it():
    console = console_before()
    panels = [scene_after(console, keys.PANEL)["panel"] for _ in range(4)]
    assert [panel and panel["title"] for panel in panels] == ["Trace", "Variables", "Memory", None]
    assert [tab["chosen"] for tab in panels[1]["tabs"]] == [False, True, False, False]
    assert [block["kind"] for block in panels[0]["blocks"]] == ["note", "actions", "trace"]
    assert [block["kind"] for block in panels[1]["blocks"]] == ["note"]
    assert scene_after(console, "PAGE:9")["panel"]["title"] == "Memory"


def test_the_bar_shows_the_most_pressing_of_its_messages():
    console = console_before()
    status = console.status
    status.offer([actions.action(verbatim("stop"), "ESC")])

    def bar(*pressed):
        found = scene_after(console, *pressed)["bar"]
        return found["message"], labels(found["message_actions"]), labels(found["actions"])

    status.notify(verbatim("notice"), actions.HINT)
    assert bar() == ("notice", ["hint"], ["stop", "help"])
    status.say(verbatim("message"))
    assert bar() == ("message", [], ["stop", "help"])
    status.caption = verbatim("caption")
    assert bar() == ("caption", [], []) and scene_after(console)["tools"] == []
    assert bar(keys.PAUSE, keys.HELP) == ("Paused.", ["go on", "one step"], ["close the help"])


def test_the_help_has_the_rules_and_the_keys_of_this_screen_if_it_has_any():
    console = console_before()
    console.status.rules = [verbatim("A rule.")]

    def paragraphs():
        blocks = scene_after(console, keys.HELP)["dialog"]["blocks"]
        return [block["text"].split(".")[0] for block in blocks if "text" in block]

    assert paragraphs()[:2] == ["A rule", "Everywhere"] and "Ctrl+Z" in paragraphs()[2]
    console.status.offer([actions.AIM])
    assert paragraphs()[1:3] == ["On this screen", "Everywhere"]


def test_each_hint_and_spot_has_its_mark():
    console, place = console_before(), Rect(1, 2, 3, 4)
    status = console.status
    status.hints = [place, Arrow(1, 2, 3, 4), Spot(place, "7")]
    status.spots = [Spot(place), Spot(place, strong=True), Spot(place, "8", strong=True)]
    status.cursor = place
    marks = [f"{m['shape']} {m['role']}{m.get('text', '')}" for m in scene_after(console)["marks"]]
    assert ", ".join(marks) == (
        "outline hint, arrow hint, dot hint, dot touched, label cursor8, outline cursor, "
        "label hint7, outline cursor"
    )
    status.clear()
    assert len(scene_after(console)["marks"]) == 5


def lists_seen(ask, *pressed):
    """What is chosen, and the title and rows on show before each key."""
    seen = []

    def script(device):
        for key in pressed:
            page = device.scene["dialog"]
            rows = ["*" * row["chosen"] + row["cells"][0] for row in page["blocks"][-1]["rows"]]
            seen.append((page["title"], rows, labels(device.scene["bar"]["actions"]), page))
            yield Pressed(key) if type(key) is str else key

    console = console_before(script)
    chosen = ask(console)
    assert scene_after(console)["dialog"] is None and not console.status.actions
    return chosen, seen


@pytest.mark.parametrize(
    ("pressed", "chosen"),
    [
        (["ENTER"], 0),
        (["UP", "a", Click(1, 1), "DOWN", "ENTER"], 1),
        (["RIGHT", "DOWN", "ENTER"], 13),
        (["RIGHT", "ROW:2"], 14),
        (["RIGHT", "RIGHT", "RIGHT", "ENTER"], 24),
        (["RIGHT", "RIGHT", "ROW:5"], 24),
        (["RIGHT", "LEFT", "ESC"], None),
    ],
)
def test_a_row_is_picked_by_key_or_by_click(pressed, chosen):
    rows = [[n] for n in range(25)]
    assert lists_seen(lambda console: console.pick(TITLE, rows), *pressed)[0] == chosen


@pytest.mark.parametrize(
    ("count", "title", "last_page"), [(12, "Title", 12), (13, "Title (2 of 2)", 1)]
)
def test_a_list_has_twelve_rows_a_page(count, title, last_page):
    def ask(console):
        return console.choose(TITLE, count, lambda n: [n], first=count - 1)

    _, [(shown_title, rows, offered, _)] = lists_seen(ask, "ESC")
    assert (shown_title, len(rows), rows[-1]) == (title, last_page, f"*{count - 1}")
    assert ("other pages" in offered) == (count > 12)


def test_typing_narrows_a_search_and_an_empty_list_gives_nothing():
    def rows(typed):
        found = [word for word in ("ab", "ac", "b") if word.startswith(typed)]
        return Rows(len(found), lambda at: [found[at]])

    pressed = ("DOWN", "a", "z", "ENTER", "ROW:0", "BACKSPACE", Typed("c" * 50), "ESC")
    chosen, seen = lists_seen(lambda console: console.search(TITLE, rows, Search()), *pressed)
    assert chosen is None and seen[2][1] == seen[6][1] == ["*ab", "ac"] and seen[5][1] == []
    assert seen[-1][3]["blocks"][0]["text"] == f"Search: a{'c' * 39}_"


@pytest.mark.parametrize("closing", ["ESC", "ENTER"])
def test_a_page_stands_until_it_is_closed_and_commands_do_not_reach_the_program(closing):
    def script(device):
        yield [Pressed("a"), Pressed(keys.HINT)]
        assert device.scene["dialog"]["blocks"] == [
            {"kind": "heading", "text": "en"},
            {"kind": "listing", "lines": ["1", "2"], "current": None},
        ]
        yield Pressed(keys.HELP)
        assert device.scene["dialog"]["title"] == "retro-listings"
        yield Pressed(closing)

    console = console_before(script)
    console.status.has_own_help = True
    queue = console.front_end.input
    queue.handlers = queue.handlers._replace(command=pytest.fail)
    console.read(Reading(TITLE, [Passage("heading", Text("fr", "en")), Passage("code", "1\n2")]))
    assert console.status.has_own_help and scene_after(console)["dialog"] is None
    with pytest.raises(Closed):
        console.next_event()


def test_a_search_takes_a_french_digit_key_as_its_letter():
    console, asked = console_before(), []

    def rows(typed):
        asked.append(typed)
        return Rows(1, lambda number: ["Hervé"])

    for key in (keys.DigitKey("2", "é"), "ENTER"):
        console.front_end.receive(key)
    assert console.search("Player", rows, Search()) == 0
    assert asked == ["", "é"]
