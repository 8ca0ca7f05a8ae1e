"""What a pupil's Python can ask of the Apple, and see of its own variables."""

import json
from pathlib import Path

from retro_engine.languages.python.frames import OwnFrames
from retro_engine.machines.apple2 import Apple2
from tests.support import bare, python


def test_the_turtle_tells_where_it_is_and_rounds_each_step():
    apple = bare(Apple2)
    apple.init_turtle()
    apple.turn(-340)
    for _ in range(10):
        apple.move(1)
    assert (apple.turtle_x(), apple.turtle_y(), apple.turtle_ang()) == (149, 95, 20)


def test_a_dot_is_read_with_y_going_up():
    apple = bare(Apple2)
    apple.init_turtle()
    apple.draw_block(["#"], 10, 3)
    assert [apple.screen_bit(*at) for at in ((10, 3), (11, 3), (10, 188), (-1, 999))] == [
        True,
        False,
        False,
        False,
    ]


def test_the_key_test_does_not_wait_and_leaves_the_key_to_be_read():
    Path("k.py").write_text(
        "from retro_engine.listing import Apple2, run\n"
        "def main(apple):\n"
        "    turns = 0\n"
        "    while not apple.key_press():\n"
        "        turns += 1\n"
        "    seen = turns > 9, apple.key_press(), apple.wait_key(), apple.key_press()\n"
        "    apple.write(' '.join(map(str, seen)))\n"
        "run(Apple2, main)\n"
    )
    done = python("k.py", "--headless", "--keys", "wait:500 z", "--report", "-")
    assert json.loads(done.stdout)["text"][0].startswith("TRUE TRUE Z FALSE")
    assert python("k.py", "--headless").returncode == 0


def test_the_variables_are_the_listings_own_while_it_runs_and_after():
    source = (
        "SIZE = 3\ndef side(n):\n    seen.append(look())\n"
        "def main():\n    grid, huge = [[1, 2], [3, 4]], 9**9999\n    side(1 / 3)\n"
    )
    frames, seen = OwnFrames(), []
    look = frames.variables
    exec(source, names := {"look": look, "seen": seen})
    frames.watch(names["main"])
    names["main"]()
    during, after = ({table.title.en: table.rows for table in found} for found in (seen[0], look()))
    assert during["In side"] == [("n", "0.333333")] and ("SIZE", "3") in during["Global variables"]
    assert after["grid"] == [["", 0, 1], [0, "1", "2"], [1, "3", "4"]] and "In side" not in after
    assert after["In main"] == [("huge", "~2**31697")]
