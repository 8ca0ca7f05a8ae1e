"""The lessons, read from the manual's own pages, and the two sheets that each one makes."""

import re
from typing import NamedTuple

from retro_engine.storage.carried import read_from_top

_PAGES = {
    "en": ("1-screen", "2-bug", "3-search", "4-notations", "5-rules", "6-listing", "answers"),
    "fr": ("1-ecran", "2-bogue", "3-recherche", "4-notations", "5-regles", "6-listing", "reponses"),
}
_FOR_THE_TEACHER = re.compile(r"## (Plan|Déroulement|Answers|Réponses)\n")
_COMMAND = re.compile(r"^\d+\. (.+?)\n +```sh\n +(.+?)\n", re.MULTILINE | re.DOTALL)
_NAME = {"en": "Name:", "fr": "Nom :"}


def _text(language: str, page: str) -> str:
    return read_from_top(f"docs/lessons/{language}/{page}.md").decode().replace("\r\n", "\n")


class Lesson(NamedTuple):
    language: str
    number: int

    @property
    def page(self) -> str:
        return _PAGES[self.language][self.number - 1]

    @property
    def source(self) -> str:
        return _text(self.language, self.page)

    @property
    def title(self) -> str:
        return self.source.partition("\n")[0].removeprefix("# ")

    def commands(self) -> list[tuple[str, str]]:
        """What each is for, and its line."""
        section = next(part for part in self._sections() if "```sh" in part)
        return [(" ".join(about.split()), line) for about, line in _COMMAND.findall(section)]

    def _sections(self) -> list[str]:
        return re.split(r"(?m)^(?=## )", self.source)

    def sheet_name(self, reader: str) -> str:
        """Where the site has the sheet for a "pupil" or a "teacher"."""
        return f"lessons/{self.language}/{self.page}-{reader}"

    def sheet(self, reader: str) -> str:
        return self._pupils_sheet() if reader == "pupil" else self._teachers_sheet()

    def _pupils_sheet(self) -> str:
        title, *rest = (part for part in self._sections() if not _FOR_THE_TEACHER.match(part))
        return "".join((title.replace("\n", f"\n\n{_NAME[self.language]}\n", 1), *rest))

    def _teachers_sheet(self) -> str:
        """Its last section leads to the answers; here they take its place."""
        *sections, last = self._sections()
        answers = _text(self.language, _PAGES[self.language][-1]).split("\n## ")[self.number]
        return "".join((*sections, last.partition("\n")[0], "\n", answers.partition("\n")[2]))


def lessons(language: str) -> list[Lesson]:
    return [Lesson(language, number) for number in range(1, len(_PAGES[language]))]
