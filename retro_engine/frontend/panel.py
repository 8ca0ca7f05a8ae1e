"""The panel beside the screen. Each program says which tabs it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from retro_engine.frontend import keys
from retro_engine.frontend.actions import Action
from retro_engine.frontend.parts import Part
from retro_engine.frontend.scene import Block, Mark, Page, Row
from retro_engine.frontend.wording import Wording
from retro_engine.language import Text
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import Machine


class Sight(NamedTuple):
    """What a tab may look at, and the words in which to tell of it."""

    machine: Machine
    dot: Click  # under the pointer
    words: Wording


class Tab(ABC):
    opens_at_a_step = False  # if no tab does, the first one opens

    def __init__(
        self, title: Text, advice: Text | None = None, actions: Sequence[Action] = ()
    ) -> None:
        self.title, self.advice, self.actions = title, advice, actions

    @abstractmethod
    def blocks(self, sight: Sight) -> list[Block]:
        """What stands under the advice and the actions."""

    def marks(self, sight: Sight) -> list[Mark]:
        """What it draws over the machine's screen."""
        return []


class PartsTab(Tab):
    """A tab of tables, trees and notes, which are asked for afresh at each frame."""

    def __init__(
        self,
        title: Text,
        parts: Callable[[], Sequence[Part]],
        advice: Text | None = None,
        actions: Sequence[Action] = (),
    ) -> None:
        super().__init__(title, advice, actions)
        self.parts = parts

    def blocks(self, sight: Sight) -> list[Block]:
        return [sight.words.part(part) for part in self.parts()]


def page(tabs: Sequence[Tab], chosen: Tab, sight: Sight) -> Page:
    words = sight.words
    buttons: list[Row] = [
        {"cells": [words.of(tab.title)], "command": f"{keys.PAGE}{i}", "chosen": tab is chosen}
        for i, tab in enumerate(tabs)
    ]
    buttons.append({"cells": ["×"], "command": keys.PAGE, "chosen": False})
    blocks: list[Block] = []
    if chosen.advice:
        blocks.append(words.paragraph("note", chosen.advice))
    if words.offers(chosen.actions):
        blocks.append(words.actions(chosen.actions))
    blocks += chosen.blocks(sight)
    return {"title": words.of(chosen.title), "tabs": buttons, "blocks": blocks}
