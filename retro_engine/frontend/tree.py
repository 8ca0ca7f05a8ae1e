"""A tree, or a graph in levels, laid out from the top down as a Scene's drawing."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from retro_engine.frontend.scene import Drawing, Stroke
from retro_engine.language import Text

_WIDTH, _LINK, _DOT, _LETTER = 300, 14, 5, 12
_MOST_BOARDS, _MOST_LABELS = 8, 16
_PLAIN, _FAINT, _CHOSEN, _CUT = [222, 218, 208], [170, 166, 156], [255, 200, 90], [255, 106, 169]
_DOTS = {".": [30, 70, 140], "1": [255, 230, 0], "2": [255, 60, 50]}


class Node(NamedTuple):
    label: str = ""  # a line, or several
    dots: tuple[str, ...] = ()  # or a small board: rows of ".", "1" and "2"
    children: tuple[int, ...] = ()  # their places in the next level
    chosen: bool = False
    cut: bool = False


class Tree(NamedTuple):
    title: Text
    levels: tuple[tuple[Node, ...], ...]


@lru_cache(maxsize=4)
def drawing(tree: Tree, language: str) -> Drawing:
    """Of a level that is too wide, it shows the first nodes and counts the rest."""
    strokes: list[Stroke] = []
    feet: list[tuple[int, Node]] = []
    top = 2
    for level in tree.levels:
        shown, is_labelled = level, bool(level[0].dots or level[0].label)
        if len(level) > (most := _MOST_BOARDS if level[0].dots else _MOST_LABELS) and is_labelled:
            shown = (*level[: most - 1], Node(f"+{len(level) - most + 1}"))
        middles = [_WIDTH * (2 * i + 1) // (2 * len(shown)) for i in range(len(shown))]
        height = max(_DOT * len(n.dots) or _LETTER * len(n.label.splitlines()) for n in shown)
        link = (_LINK if level[0].dots else 2 * _LINK) if feet else 0
        top += link
        for x, parent in feet:
            for child in sorted({min(child, len(shown) - 1) for child in parent.children}):
                at = [x, top - link + 1, middles[child], top - 1]
                strokes.append({"shape": "line", "at": at, "colour": _colour(shown[child], _FAINT)})
        for x, node in zip(middles, shown):
            strokes += _node(node, x, top, _WIDTH // len(shown))
        top, feet = top + height, list(zip(middles, shown))
    size = [_WIDTH, top + 2]
    return {"kind": "drawing", "title": tree.title.to(language), "size": size, "strokes": strokes}


def _colour(node: Node, usual: list[int]) -> list[int]:
    return _CUT if node.cut else _CHOSEN if node.chosen else usual


def _node(node: Node, middle: int, top: int, room: int) -> Iterator[Stroke]:
    for number, line in enumerate(node.label.splitlines()):
        at = [middle, top + _LETTER * number + _LETTER // 2, min(_LETTER, room // 2)]
        yield {"shape": "text", "at": at, "colour": _colour(node, _PLAIN), "text": line}
    if node.dots:
        width, height = _DOT * len(node.dots[0]), _DOT * len(node.dots)
        left = middle - width // 2
        yield {
            "shape": "box",
            "at": [left - 1, top - 1, width + 1, height + 1],
            "colour": _DOTS["."],
        }
        for y, row in enumerate(node.dots):
            for x, dot in enumerate(row):
                if dot != ".":
                    at = [left + _DOT * x, top + _DOT * y, _DOT - 1, _DOT - 1]
                    yield {"shape": "box", "at": at, "colour": _DOTS[dot]}
