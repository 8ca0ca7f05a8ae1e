"""Texts, actions and tables, as the parts of a Scene: in one language, for keys or touch."""

from collections.abc import Collection, Iterable
from typing import Literal

from retro_engine.frontend import actions
from retro_engine.frontend.actions import Action
from retro_engine.frontend.kiosk import Policy
from retro_engine.frontend.parts import Cell, Part, Table
from retro_engine.frontend.scene import Block, Button, Grid, Offer, Offers, Paragraph
from retro_engine.frontend.tree import Tree, drawing
from retro_engine.language import ByHand, Text, for_the_hand


class Wording:
    def __init__(
        self, language: str, is_touched: bool, policy: Policy, reserved_keys: Collection[str]
    ) -> None:
        self.language, self.is_touched = language, is_touched
        self._policy = policy
        self._reserved_keys = reserved_keys
        self._offers: dict[Action, Offer] = {}

    def of(self, text: Cell | ByHand) -> str:
        if isinstance(text, ByHand):
            text = for_the_hand(text, self.is_touched)
        return text.to(self.language) if isinstance(text, Text) else str(text)

    def paragraph(self, kind: Literal["heading", "text", "note"], text: Cell | ByHand) -> Paragraph:
        return {"kind": kind, "text": self.of(text)}

    def table(self, table: Table) -> Grid:
        rows = [list(map(self.of, row)) for row in table.rows]
        return {
            "kind": "table",
            "title": self.of(table.title),
            "rows": rows,
            "headed": table.headed,
            "is_code": table.is_code,
        }

    def part(self, part: Part) -> Block:
        if isinstance(part, Tree):
            return drawing(part, self.language)
        return self.table(part) if isinstance(part, Table) else self.paragraph("note", part)

    def offers(self, offered: Iterable[Action]) -> list[Offer]:
        """A kiosk offers no key that it would refuse."""
        allowed = (action for action in offered if all(map(self._policy.allows, action.keys)))
        return [self._offers.get(action) or self._offer(action) for action in allowed]

    def actions(self, offered: Iterable[Action]) -> Offers:
        return {"kind": "actions", "actions": self.offers(offered)}

    def _offer(self, action: Action) -> Offer:
        buttons: list[Button] = [
            {"cap": "" if key in self._reserved_keys else self.of(actions.cap(key)), "command": key}
            for key in action.keys
        ]
        label, how = self.of(action.label), self.of(action.how or "")
        self._offers[action] = {"label": label, "buttons": buttons, "how": how, "aims": action.aims}
        return self._offers[action]
