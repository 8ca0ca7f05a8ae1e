"""A pupil's Python, changed and run again in the window."""

import shutil

from retro_engine.frontend import keys
from retro_engine.frontend.device import Pressed, Typed
from retro_engine.languages.python.running import Stage
from retro_engine.storage.folders import data_folder
from tests.device import FakeDevice, stroke
from tests.support import ROOT

SOURCE = """from retro_engine.listing import Apple2, Cpc, run

def main(machine):
    machine.write("ONE")

run(Apple2, main)
"""
RUN = stroke("Enter", control=True)


def sit(script):
    def from_the_editor(device):
        yield device.click("edit")
        assert device.scene["source"]["text"] == SOURCE
        yield from script(device)

    device = FakeDevice(from_the_editor)
    Stage("mine.py", ["--speed", "0"], device.host).run_source(SOURCE)
    assert device.finished


def rewritten(old, new):
    return [*stroke("a", control=True), keys.Pasted(SOURCE.replace(old, new)), *RUN]


def test_a_change_is_kept_and_runs():
    def script(device):
        yield rewritten("ONE", "TWO")
        assert device.scene["text"][0] == "TWO" and device.scene["editor"]["has_focus"]
        yield rewritten('write("ONE")\n\nrun(Apple2', "mode(1)\n\nrun(Cpc")
        assert device.scene["picture"]["width"] == 320

    sit(script)
    (kept,) = data_folder().glob("games/python/*.py")
    assert "run(Cpc" in kept.read_text()


def test_a_mistake_marks_its_line_before_or_within_the_run():
    def script(device):
        for wrong in ("machine.write(ONE)", "machine.write("):
            yield rewritten('machine.write("ONE")', wrong)
            start, end = device.scene["editor"]["mistake"]
            assert device.scene["source"]["text"][start:end] == wrong
            assert device.scene["bar"]["message"].startswith("Mistake on line 4")

    sit(script)


def test_esc_twice_or_the_button_stops_it_and_leaves_the_editor_open():
    def script(device):
        yield rewritten('machine.write("ONE")', "while True: machine.wait_key()")
        yield [*stroke("Escape"), *stroke("Escape")]
        assert device.scene["bar"]["message"] == "The program was stopped."
        yield RUN
        yield Typed("x")
        yield device.click("stop")
        assert device.scene["bar"]["message"] == "The program was stopped."

    sit(script)


def test_a_listing_that_was_kept_in_format_1_is_resumed():
    def script(device):
        yield Pressed(keys.RESUME)
        yield RUN
        assert device.scene["text"][0] == "BONJOUR" and "gardé" in device.scene["source"]["text"]

    shutil.copytree(ROOT / "tests/fixtures/kept-sources-1", data_folder(), dirs_exist_ok=True)
    sit(script)
