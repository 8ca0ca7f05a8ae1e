"""A device without a display: a test reads its Scene, and clicks on it."""

import json
from collections import deque

import pytest

from retro_engine.command_line import cli
from retro_engine.frontend.device import KeyDown, KeyUp, Pressed, Typed
from retro_engine.frontend.keys import STAFF_EXIT
from retro_engine.frontend.real_time import TICK, RealTime
from retro_engine.runner import DESKTOP
from retro_engine.storage.folders import Storage


class FakeDevice:
    """`script` is a generator function. It is resumed each time that the program waits for the
    player, and yields what the player does. When it ends, so does the run.
    """

    reserved_keys = ()
    is_touched = False

    def __init__(self, script=lambda device: iter(())):
        self.scene, self.scenes, self.tones = None, 0, []
        self.time = 1000.0
        self.pending = deque()  # delivered whatever the program is doing
        self._script = script(self)
        self.finished = False

    @property
    def host(self):
        return DESKTOP._replace(open=lambda settings: RealTime(settings, Storage(), self))

    def clock(self):
        return self.time

    def show(self, scene):
        self.scene = json.loads(json.dumps(scene))
        assert self.scene == scene
        self.scenes += 1

    def wait(self, seconds):
        if self.pending:
            return [self.pending.popleft()]
        if seconds > 2 * TICK:
            try:
                done = next(self._script, Pressed(STAFF_EXIT))
            except Exception as error:  # which the program might take for a mistake of the pupil's
                raise pytest.fail.Exception("the script failed") from error
            self.finished = done == Pressed(STAFF_EXIT)
            if done:
                return done if type(done) is list else [done]
        self.time += seconds
        return []

    def sound(self, tones):
        self.tones += tones

    def hush(self, channel):
        self.tones = [tone for tone in self.tones if tone.channel != channel]

    def close(self):
        pass

    @property
    def offers(self):
        """Every action in sight."""
        bar, pages = self.scene["bar"], filter(None, (self.scene["dialog"], self.scene["panel"]))
        on_pages = (block.get("actions", []) for page in pages for block in page["blocks"])
        return [*bar["message_actions"], *bar["actions"], *(o for some in on_pages for o in some)]

    def click(self, label, cap=None):
        """Press the button with this label and, if the label has several, this key."""
        buttons = (b for offer in self.offers if offer["label"] == label for b in offer["buttons"])
        return Pressed(next(b["command"] for b in buttons if cap in (None, b["cap"])))


def stroke(key, place="", **modifiers):
    """A key pressed and released, with its text if it has any."""
    typed = [Typed(key)] if len(key) == 1 and not modifiers.get("control") else []
    return [KeyDown(key, place or key, **modifiers), *typed, KeyUp(place or key)]


def watch(program, script, *flags):
    """Run a program before a FakeDevice, to the end of the script."""
    device = FakeDevice(script)
    words = ["--speed", "0", "--seed", "1", *map(str, flags)]
    _, device.program = cli.play(program, cli.parse(program, words), device.host)
    return device
