"""The manual and the lessons as pages of the site. Their commands become links that run them."""

import posixpath
import re
from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from markdown_it.token import Token

from retro_engine.language import LANGUAGES, Text
from retro_menu.lessons import Lesson, lessons
from retro_menu.markdown import MARKDOWN
from retro_web import links

_PLAY, _LESSONS = Text("Jouer", "Play"), Text("Leçons", "Lessons")
_LESSONS_PAGE = Text("fr/index", "index")
_SHEETS = {
    "pupil": Text("Fiche de l'élève", "Pupil's sheet"),
    "teacher": Text("Fiche du professeur", "Teacher's sheet"),
}
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{top}{build}/icon-192.png">
<link rel="stylesheet" href="{top}{build}/manual.css">
<nav><b>retro-listings</b> <a href="{top}index.html">{play}</a>
<a href="{top}manual/lessons/{index}.html">{lessons}</a> {sheets}</nav>
<main class="{reader}">
{body}</main>
</html>
"""


def _published(name: str) -> str:
    return "manual/" + re.sub(r"\.md$", ".html", name.replace("README.md", "index.md"))


class _Page(NamedTuple):
    markdown: str
    reader: str = ""  # of a sheet
    sheet_links: str = ""


def _lesson_pages(lesson: Lesson) -> dict[str, _Page]:
    """Its own page and its two sheets. The pupil's has no link to the answers."""
    sheet_links = " ".join(
        f'<a href="{lesson.page}-{reader}.html">{label.to(lesson.language)}</a>'
        for reader, label in _SHEETS.items()
    )
    outline = lesson.outline()
    return {
        f"lessons/{lesson.language}/{lesson.page}.md": _Page(lesson.source, "", sheet_links),
        f"{outline.sheet_name('pupil')}.md": _Page(lesson.sheet("pupil"), "pupil"),
        f"{outline.sheet_name('teacher')}.md": _Page(
            lesson.sheet("teacher"), "teacher", sheet_links
        ),
    }


def pages(docs: Mapping[str, bytes], build: str, policy: str) -> dict[str, bytes]:
    site = {_published(name): data for name, data in docs.items() if not name.endswith(".gif")}
    texts = {name: _Page(data.decode()) for name, data in docs.items() if name.endswith(".md")}
    for language in LANGUAGES:
        for lesson in lessons(language):
            texts |= _lesson_pages(lesson)
    for name, page in texts.items():
        top, language = "../" * (name.count("/") + 1), "fr" if "fr/" in name else "en"
        tokens = MARKDOWN.parse(page.markdown)
        title = escape(tokens[1].content)
        for token, following in zip(tokens, [*tokens[1:], tokens[0]]):
            _adapt(token, following, top)
            _relink(token.children or [], name, docs, top)
        site[_published(name)] = _PAGE.format(
            language=language,
            policy=policy,
            title=title,
            top=top,
            build=build,
            body=MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}),
            play=_PLAY.to(language),
            lessons=_LESSONS.to(language),
            index=_LESSONS_PAGE.to(language),
            reader=page.reader,
            sheets=page.sheet_links,
        ).encode()
    return site


def _adapt(token: Token, following: Token, top: str) -> None:
    if token.type == "heading_open":
        token.attrSet("id", re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-"))
    elif token.type == "fence" and token.info == "sh":
        lines = (_command(line, top) for line in token.content.splitlines())
        token.type, token.content = "html_block", f"<pre>{'<br>'.join(lines)}</pre>\n"


def _command(line: str, top: str) -> str:
    if (query := links.to_command(line)) is None:
        return escape(line)
    return f'<a class="command" href="{top}index.html?{escape(query)}">{escape(line)}</a>'


def _relink(tokens: list[Token], page: str, docs: Mapping[str, bytes], top: str) -> None:
    """A link to a file of the repository that the site lacks is left as its text."""
    for token in (token for token in tokens if token.type == "link_open"):
        path, mark, anchor = str(token.attrs.pop("href")).partition("#")
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), path)) if path else page
        if target in docs:
            token.attrSet("href", f"{top}{_published(target)}{mark}{anchor}")
        elif target == "../examples":
            token.attrSet("href", f"{top}index.html?program={links.PYTHON}")
