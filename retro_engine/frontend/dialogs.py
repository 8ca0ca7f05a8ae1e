"""The pages that stand over the screen: the help, a list to choose from, a page to read."""

from retro_engine.frontend import actions, keys
from retro_engine.frontend.scene import Block, Column, Page, Row
from retro_engine.frontend.status import Choice, Reading, Status
from retro_engine.frontend.wording import Wording
from retro_engine.language import Text

CLOSE_HELP = actions.action(Text("fermer l'aide", "close the help"), keys.CLOSE_HELP)

_THIS_SCREEN = Text("Sur cet écran", "On this screen")
_SEARCH = Text("Chercher : {typed}_", "Search: {typed}_")
_EVERYWHERE = Text("Partout", "Everywhere")
_PAD = Text(
    "Ctrl+Z et Ctrl+Y annulent et rétablissent aussi. Manette : croix pour viser, A pour jouer, "
    "B pour quitter, X conseil, Y aide, gâchettes pour annuler et rétablir, Start pour l'autre "
    "touche de l'écran.",
    "Ctrl+Z and Ctrl+Y undo and redo too. Gamepad: the cross aims, A plays, B leaves, X hints, "
    "Y helps, the shoulders undo and redo, Start is the screen's other key.",
)


def help_page(status: Status, words: Wording) -> Page:
    blocks: list[Block] = [words.paragraph("text", rule) for rule in status.rules]
    common = [*status.common_actions, *actions.EVERYWHERE]
    for heading, offered in ((_THIS_SCREEN, status.actions), (_EVERYWHERE, common)):
        if offered:
            blocks += [words.paragraph("heading", heading), words.actions(offered)]
    if not words.is_touched:
        blocks.append(words.paragraph("note", _PAD))
    return {"title": words.of(status.title), "tabs": [], "blocks": blocks}


def choice_page(choice: Choice, words: Wording) -> Page:
    rows: list[Row] = [
        {"cells": [*map(words.of, row)], "command": f"{keys.ROW}{i}", "chosen": i == choice.chosen}
        for i, row in enumerate(choice.rows)
    ]
    blocks: list[Block] = [{"kind": "list", "rows": rows}]
    if choice.typed is not None:
        blocks.insert(0, words.paragraph("text", _SEARCH.format(typed=choice.typed)))
    return {"title": words.of(choice.title), "tabs": [], "blocks": blocks}


def reading_page(reading: Reading, words: Wording) -> Page:
    blocks: list[Block] = [{"kind": "logo", "file": reading.logo}] if reading.logo else []
    for kind, text in reading.paragraphs:
        if kind == "code":
            blocks.append(
                {"kind": "listing", "lines": words.of(text).splitlines(), "current": None}
            )
        else:
            blocks.append(words.paragraph(kind, text))
    if reading.columns:
        columns: list[Column] = [
            {"title": title, "lines": code.splitlines()} for title, code in reading.columns
        ]
        blocks.append({"kind": "columns", "columns": columns})
    return {"title": words.of(reading.title), "tabs": [], "blocks": blocks}
