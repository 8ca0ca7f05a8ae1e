"""What the panel draws: the magnifier, the dots of the last call, and trees."""

import pytest

from retro_engine.frontend.parts import Table, array
from retro_engine.frontend.tree import Node, Tree, drawing
from retro_engine.machines.geometry import Click
from tests.frontend.test_controls import TITLE, console_before, scene_after


@pytest.mark.parametrize(
    ("pointer", "dot", "in_the_lens", "byte_in_the_lens"),
    [
        (None, (160, 100), (12, 6), [12, 6, 4, 1]),
        (Click(103, 50), (103, 50), (12, 6), [9, 6, 4, 1]),
        (Click(-5, -5), (0, 0), (0, 0), [0, 0, 4, 1]),
        (Click(999, 999), (319, 199), (23, 11), [20, 11, 4, 1]),
    ],
)
def test_the_lens_is_centred_on_the_dot_unless_the_screen_ends(
    pointer, dot, in_the_lens, byte_in_the_lens
):
    console = console_before()
    console.machine.box(*dot, 1, 1, 1)
    console.front_end.view.pointer = pointer
    scene = scene_after(console, "PAGE:2")
    _, lens, table, _ = scene["panel"]["blocks"]
    yellow = scene["picture"]["palette"][1]
    rows = lens["colours"]
    lit = [(x, y) for y, row in enumerate(rows) for x, colour in enumerate(row) if colour == yellow]
    assert (lit, lens["outlined"]) == ([in_the_lens], byte_in_the_lens)
    assert [len(row) for row in rows] == [24] * 12
    assert table["rows"][0][1] == "x = {}, y = {} from the top".format(*dot)
    assert [mark["at"] for mark in scene["marks"]] == [[dot[0] - dot[0] % 4, dot[1], 4, 1]]


def test_the_memory_tab_gives_the_addresses_below_the_byte():
    console = console_before()
    console.front_end.view.pointer = Click(4, 6)
    rows = dict(scene_after(console, "PAGE:2")["panel"]["blocks"][2]["rows"])
    assert (rows["Address"], rows["Below it"]) == ("F001 (61441)", "F801  C051  C851")


@pytest.mark.parametrize(("height", "shape"), [(100, "tint"), (101, "outline")])
def test_the_last_calls_dots_are_tinted_unless_that_would_be_a_flash(height, shape):
    console = console_before()
    assert scene_after(console, "PAGE:0")["marks"] == []
    console.machine.box(0, 0, 5, 5, 1)
    console.machine.box(20, 30, 100, height, 1)
    assert scene_after(console)["marks"] == [
        {"shape": shape, "role": "touched", "at": [20, 30, 100, height]}
    ]


def test_a_scattered_flash_gets_one_outline():
    console = console_before()
    scene_after(console, "PAGE:0")
    cpc = console.machine
    cpc.tracer.watch(str, lambda: (cpc.box(10, 90, 100, 100, 1), cpc.box(200, 20, 8, 8, 1)))
    assert [mark["at"] for mark in scene_after(console)["marks"]] == [[10, 20, 198, 170]]


def test_an_array_counts_from_one_unless_it_is_told_otherwise():
    assert array(TITLE, ["ab"]) == Table(TITLE, [["", 1, 2], [1, "a", "b"]], headed=True)
    assert array(TITLE, ["ab"], "xy", "z").rows == [["", "x", "y"], ["z", "a", "b"]]


def strokes(*levels):
    found = drawing(Tree(TITLE, levels), "en")
    return found["size"], [(s.get("text", s["shape"]), *s["at"]) for s in found["strokes"]]


def test_a_tree_of_labels_is_spread_over_the_width():
    """The coordinates are our own snapshot."""
    root, leaves = Node("a\nb", children=(0, 1)), (Node("c"), Node("d"))
    assert strokes((root,), leaves) == (
        [300, 68],
        [
            ("a", 150, 8, 12),
            ("b", 150, 20, 12),
            ("line", 150, 27, 75, 53),
            ("line", 150, 27, 225, 53),
            ("c", 75, 60, 12),
            ("d", 225, 60, 12),
        ],
    )


def test_a_tree_of_boards_draws_each_disc():
    """The coordinates are our own snapshot."""
    root, leaf = Node(dots=("..",), children=(0,)), Node(dots=(".2", "1."))
    assert strokes((root,), (leaf,)) == (
        [300, 33],
        [
            ("box", 144, 1, 11, 6),
            ("line", 150, 8, 150, 20),
            ("box", 144, 20, 11, 11),
            ("box", 150, 21, 4, 4),
            ("box", 145, 26, 4, 4),
        ],
    )


@pytest.mark.parametrize(("node", "most"), [(Node("x"), 16), (Node(dots=(".",)), 8)])
def test_a_level_that_is_too_wide_counts_the_rest(node, most):
    def names(count):
        _, found = strokes((Node("r", children=tuple(range(count))),), (node,) * count)
        assert [stroke[0] for stroke in found].count("line") == most
        return found[-1]

    assert names(most)[0] in ("x", "box")
    assert names(most + 2)[::3] == ("+3", min(12, 150 // most))


def test_the_chosen_and_the_cut_branches_stand_out():
    leaves = (Node("a"), Node("b", chosen=True), Node("c", chosen=True, cut=True))
    found = drawing(Tree(TITLE, ((Node("r", children=(0, 1, 2)),), leaves)), "en")["strokes"]
    lines, labels = ([s["colour"] for s in part] for part in (found[1:4], found[4:]))
    assert lines[1:] == labels[1:] == [[255, 200, 90], [255, 106, 169]]
    assert (lines[0], labels[0]) == ([170, 166, 156], [222, 218, 208])
