"""The lessons, read from the manual's own pages, and the two sheets that each one makes."""

from typing import NamedTuple

from retro_engine.frontend.status import Passage, Reading
from retro_engine.language import Text, verbatim
from retro_engine.storage.carried import read_from_top
from retro_menu import markdown
from retro_menu.teaching import Outline, Step

_PAGES = (
    Text("1-ecran", "1-screen"),
    Text("2-bogue", "2-bug"),
    Text("3-recherche", "3-search"),
    Text("4-notations", "4-notations"),
    Text("5-regles", "5-rules"),
    Text("6-listing", "6-listing"),
)
_ANSWERS_PAGE = Text("reponses", "answers")
_PLAN, _ANSWERS = Text("Déroulement", "Plan"), Text("Réponses", "Answers")
_NAME = Text("Nom :", "Name:")
_TO_PRINT = Text(
    "Le site a la même fiche, à imprimer en A4.", "The site has the same sheet, to print on A4."
)


def _source(language: str, page: str) -> str:
    return read_from_top(f"docs/lessons/{language}/{page}.md").decode().replace("\r\n", "\n")


class Lesson(NamedTuple):
    language: str
    number: int

    @property
    def page(self) -> str:
        return _PAGES[self.number - 1].to(self.language)

    @property
    def source(self) -> str:
        return _source(self.language, self.page)

    @property
    def title(self) -> str:
        return markdown.sections(self.source)[0].title

    def outline(self) -> Outline:
        steps = [Step(about, line) for about, line in markdown.commands(self.source)]
        return Outline(self.language, self.number, self.page, self.title, steps)

    def sheet(self, reader: str) -> str:
        """In Markdown, for a "pupil" or a "teacher"."""
        return self._pupils_sheet() if reader == "pupil" else self._teachers_sheet()

    def reading(self, reader: str) -> Reading:
        passages = markdown.passages(self.sheet(reader))
        return Reading(verbatim(self.title), [Passage("note", _TO_PRINT), *passages])

    def _pupils_sheet(self) -> str:
        first, *others = markdown.sections(self.source)
        for_the_teacher = (_PLAN.to(self.language), _ANSWERS.to(self.language))
        rest = (s.heading + s.body for s in others if s.title not in for_the_teacher)
        return "".join((first.heading, f"\n{_NAME.to(self.language)}\n", first.body, *rest))

    def _teachers_sheet(self) -> str:
        """Its last section leads to the answers; here they take its place."""
        *sections, last = markdown.sections(self.source)
        answers = markdown.sections(_source(self.language, _ANSWERS_PAGE.to(self.language)))
        whole = (section.heading + section.body for section in sections)
        return "".join((*whole, last.heading, answers[self.number].body))


def lessons(language: str) -> list[Lesson]:
    return [Lesson(language, number) for number in range(1, len(_PAGES) + 1)]
