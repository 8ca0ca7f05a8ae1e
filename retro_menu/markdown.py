"""The one reader of Markdown, for the window and for the site."""

from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from retro_engine.frontend.status import Passage

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class Section(NamedTuple):
    """It starts at a heading of the first or the second level."""

    title: str
    heading: str  # its line, as it is written
    body: str  # likewise


def _blocks(source: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode(MARKDOWN.parse(source)).children


def _is_a_command(node: SyntaxTreeNode) -> bool:
    return node.type == "fence" and node.info == "sh"


def _plain_text(node: SyntaxTreeNode) -> str:
    """Without its marks, and without any command line."""
    if node.type in ("text", "code_inline"):
        return node.content
    return " " if node.type == "softbreak" else "".join(map(_plain_text, node.children))


def sections(source: str) -> list[Section]:
    lines = source.splitlines(keepends=True)
    titles = {
        block.map[0]: _plain_text(block)
        for block in _blocks(source)
        if block.map and block.tag in ("h1", "h2")
    }
    ends = [*list(titles)[1:], len(lines)]
    return [
        Section(title, lines[start], "".join(lines[start + 1 : end]))
        for (start, title), end in zip(titles.items(), ends)
    ]


def commands(source: str) -> Iterator[tuple[str, str]]:
    """Each item of a numbered list that ends in a command line: its text, and that line."""
    for block in _blocks(source):
        if block.type == "ordered_list":
            for item in block.children:
                if _is_a_command(last := item.children[-1]):
                    yield _plain_text(item), last.content.strip()


def passages(source: str) -> Iterator[Passage]:
    """For a page of plain text: without the title, the pictures and the command lines."""
    for block in _blocks(source):
        has_a_picture = any(node.type == "image" for node in block.walk())
        if block.tag == "h1" or has_a_picture or _is_a_command(block):
            continue
        if block.type == "heading":
            yield Passage("heading", _plain_text(block))
        elif block.type == "fence":
            yield Passage("code", block.content.rstrip())
        elif block.type in ("ordered_list", "bullet_list"):
            for item in block.children:
                yield Passage("text", f"{item.info}{item.markup} {_plain_text(item)}")
        elif block.type == "table":  # of a lesson, without pictures, it is the plan
            _, body = block.children
            for minutes, activity in (row.children for row in body.children):
                yield Passage("text", f"{_plain_text(minutes)} min. {_plain_text(activity)}")
        else:
            yield Passage("text", _plain_text(block))
