"""The workbench under a language that is not BASIC, on the machine that is not the CPC."""

from functools import partial
from pathlib import Path

import pytest

from cpc_basic.program import CpcBasic
from retro_engine.errors import Closed
from retro_engine.frontend import keys
from retro_engine.frontend.device import Pressed, Typed
from retro_engine.frontend.parts import Table
from retro_engine.frontend.settings import Settings
from retro_engine.language import verbatim
from retro_engine.machines.apple2 import Apple2
from retro_engine.runner import Run
from retro_engine.storage.folders import data_folder
from retro_engine.workbench.bench import Workbench
from retro_engine.workbench.pace import Break
from retro_engine.workbench.source import SourceFormat
from retro_engine.workbench.stepping import run_as_a_step
from tests.cpc_basic.typist import typed
from tests.device import FakeDevice, stroke, watch


class Words:
    """A program is one word a line. A run writes each, and "again" goes back to the first."""

    def __init__(self, data=b""):
        self.lines, self.edits = data.decode().split(), 0

    def shown_lines(self):
        return self.lines

    def as_text(self):
        return "".join(f"{line}\n" for line in self.lines).encode()


class WordsBench(Workbench):
    ABOUT_VARIABLES = verbatim("So far")
    source = None

    def __init__(self, console):
        super().__init__(console, SourceFormat("words", ".words", Words), keeps=True)
        self.apple, self.at, self.written, self.breaks = console.machine, None, 0, 0

    def show(self, source):
        self.source = source

    def take_turn(self):
        if self.apple.wait_key() == "r":
            try:
                self._run()
            except Break:
                self.breaks += 1

    def _run(self):
        self.at = 0
        while self.at < len(self.source.lines):
            word = self.source.lines[self.at]
            self.pace.start_tick()
            run_as_a_step(self.apple, partial(str, word), partial(self.apple.writeln, word))
            self.written += 1
            self.pace.wait(50)
            self.at = 0 if word == "again" else self.at + 1

    def add_pasted(self, text):
        if "\n" in text:
            self.source.lines += text.split()
            self.source.edits += 1
        return "\n" in text

    def running_place(self):
        return self.at

    def running_name(self):
        return f"word {self.at}"

    def variables(self):
        return [Table(verbatim("Count"), [[self.written]])]

    def show_help(self):
        self.status.say(verbatim("r runs"))

    def choose_example(self):
        return Words(b"hello")


def sit(script, source=b""):
    device = FakeDevice(script if callable(script) else lambda device: iter([*script, None]))
    bench = WordsBench(Run("words", Settings(speed=0), [Apple2], device.host).power_on(Apple2))
    bench.kept.offer()
    device.bench = bench
    with pytest.raises(Closed):
        bench.serve(partial(bench.show, Words(source)))
    assert device.finished
    return bench


def kept(folder="words"):
    return sorted(path.read_text() for path in (data_folder() / "games" / folder).glob("*"))


def test_a_paste_is_kept_and_resumed_and_goes_on_in_its_own_file():
    assert sit([]).status.notice is None
    sit([keys.Pasted("one\n"), keys.Pasted("two\n")])
    assert sit([]).status.notice.en == "A program is waiting."
    assert sit([Pressed(keys.RESUME), keys.Pasted("three\n")]).source.lines[-1] == "three"
    assert kept() == ["one\ntwo\nthree\n"]


def test_a_paste_that_is_no_program_is_typed():
    assert sit([keys.Pasted("r")], b"a b").written == 2


def test_a_dropped_file_is_opened_and_is_kept_only_once_it_is_changed():
    Path("a.words").write_text("mine")
    assert (sit([keys.Dropped("a.words")]).source.lines, kept()) == (["mine"], [])
    sit([keys.Dropped("a.words"), keys.Pasted("more\n")])
    assert (kept(), Path("a.words").read_text()) == (["mine\nmore\n"], "mine")


def test_the_list_of_kept_programs_shows_how_each_begins():
    sit([keys.Pasted("x" * 31 + "\nb\n")])
    sit([keys.Pasted("later\n")])

    def script(device):
        yield Pressed(keys.GAMES)
        rows = [row["cells"][1:] for row in device.scene["dialog"]["blocks"][0]["rows"]]
        assert rows == [["later", "lines: 1"], ["x" * 30, "lines: 2"]]
        yield Pressed("ROW:1")

    assert sit(script).source.lines[1] == "b"


def test_resuming_with_nothing_else_kept_says_so():
    bench = sit([keys.Pasted("one\n"), Pressed(keys.RESUME)])
    assert bench.status.message.en == "No other program was kept."


def test_the_help_the_examples_and_saving_are_the_languages_own():
    assert sit([Pressed(keys.HELP)]).status.message.en == "r runs"
    bench = sit([Pressed(keys.HINT), Pressed(keys.SAVE)])
    assert Path("listing-001.words").read_text() == "hello\n"
    assert bench.status.message.en == "Saved as listing-001.words"


def test_one_esc_holds_a_program_and_a_second_breaks_it():
    def script(device):
        yield [Typed("r"), *stroke("Escape")]
        assert device.scene["bar"]["message"].startswith("Paused. Esc stops")
        held_at = device.bench.written
        yield [Typed("x"), *stroke("Escape")]
        assert (device.bench.written, device.bench.breaks) == (held_at + 1, 0)
        yield stroke("Escape")
        assert (device.bench.breaks, device.scene["bar"]["message"]) == (1, "")

    sit(script, b"round again")


def test_a_step_runs_one_word_and_the_tabs_follow():
    def script(device):
        yield [Typed("r"), Pressed(keys.STEP)]
        yield Pressed(keys.STEP)
        listing = device.scene["panel"]["blocks"][-1]
        assert (listing["lines"], listing["current"]) == (["a", "b", "c"], 1)
        yield Pressed("PAGE:0")
        assert device.scene["panel"]["blocks"][-1]["calls"] == [["word 0", "a"], ["word 1", "b"]]
        yield Pressed("PAGE:1")
        assert device.scene["panel"]["blocks"][-1]["rows"] == [["1"]]
        assert device.scene["typing"]

    sit(script, b"a b c")


def test_a_long_listing_is_shown_around_the_line_that_runs():
    def script(device):
        device.bench.at = 100
        yield Pressed("PAGE:3")
        listing = device.scene["panel"]["blocks"][-1]
        assert listing["lines"] == [str(n) for n in range(40, 160)] and listing["current"] == 60

    sit(script, " ".join(map(str, range(200))).encode())


def test_the_screen_that_led_here_gets_its_tabs_and_help_back():
    bench = sit([])
    assert len(bench.status.tabs) == 3
    assert not (
        bench.status.has_own_help or bench.status.wants_keyboard or bench.apple.meter.credit
    )


def test_deleting_most_of_a_program_leaves_what_was_there_as_a_program_of_its_own():
    lines = [f"{n} REM {'x' * 60}" for n in range(1, 9)]
    watch(CpcBasic, lambda device: iter(()), "--keys", typed(*lines, "DELETE 8", "DELETE 2-", "1"))
    assert [text.splitlines() for text in kept("cpc_basic")] == [lines[:1], lines[:7]]


def test_half_a_mending_does_not_spoil_the_kept_line():
    watch(CpcBasic, lambda device: iter(()), "--keys", typed("10 CLS") + " 1 0 SPACE E")
    assert kept("cpc_basic") == ["10 CLS\n"]


def test_a_kept_file_that_is_opened_by_its_name_goes_on_in_itself():
    def type_in(line, *file):
        watch(CpcBasic, lambda device: iter(()), "--keys", typed(line), *file)

    type_in("10 REM one")
    (first,) = (data_folder() / "games" / "cpc_basic").iterdir()
    type_in("10 REM other")
    type_in("20 END", first)
    assert kept("cpc_basic") == ["10 REM one\n20 END\n", "10 REM other\n"]


@pytest.mark.parametrize(("new", "files"), [("20 CLS\n", 2), ("30 CLS\n", 1)])
@pytest.mark.parametrize("by_paste", [True, False])
def test_a_paste_or_merge_never_replaces_a_kept_line(new, files, by_paste):
    Path("other.bas").write_text(new)

    def script(device):
        yield keys.Pasted(new) if by_paste else Pressed('TYPE:MERGE"other')

    watch(CpcBasic, script, "--keys", typed("10 REM one", "20 END"))
    assert len(kept("cpc_basic")) == files
    assert any("20 END" in text for text in kept("cpc_basic"))
    assert any(new in text for text in kept("cpc_basic"))
