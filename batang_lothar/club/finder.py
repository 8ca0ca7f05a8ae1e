"""The viewer's lists: of games, of the moves played from a position, and the championship's."""

from collections.abc import Sequence

from batang_lothar.records import collection
from batang_lothar.records.collection import Entry
from batang_lothar.rules import Position
from retro_engine.errors import InputError
from retro_engine.frontend.console import Console, Rows, Search
from retro_engine.frontend.parts import Cell
from retro_engine.language import Text
from retro_engine.machines.apple2 import Apple2

_GAMES = Text("Parties : tapez un joueur ou un tournoi", "Games: type a player or an event")
_FROM_HERE = Text("D'ici : le coup, ses parties, son score", "From here: move, games, its score")
_NOT_REACHED = Text("Aucune partie ne passe par ici.", "No game reaches this position.")
_ALL, _ENDS = Text("tous", "all"), Text("fin", "end")
_TABLE = Text(
    "Championnat de France 1983 : 17 parties sur 28", "1983 French championship: 17 games of 28"
)
_POINTS = Text("{points} sur {games}", "{points} of {games}")
_PRINTED = Text("imprimé : {points}", "printed: {points}")
_PRINTED_TOTALS = {
    "THILL": 6,
    "DAUNAS": 5,
    "DELBARRE": 4,
    "DUPRE": 3.5,
    "PINGAUD": 3,
    "SURY": 2.5,
    "FLAMENT": 2,
    "TAIEB": 2,
}


def occasion(entry: Entry) -> str:
    """The event and the date, unless the event has the year in it already."""
    event, date = entry.heading.event, entry.heading.date.strip("?. ")
    return event if date[:4] in event else f"{event} {date}".strip()


def _row(entry: Entry) -> list[Cell]:
    players = f"{entry.heading.black[:16] or '?'} – {entry.heading.white[:16] or '?'}"
    black, white = entry.game.played()[1].counts
    opening = " ".join(entry.game.text[at : at + 2] for at in range(0, 20, 2)).strip()
    return [entry.number, players, f"{black}–{white}", occasion(entry)[:30] or opening]


def choose_game(console: Console[Apple2], entries: Sequence[Entry], search: Search) -> Entry | None:
    found = entries

    def rows(text: str) -> Rows:
        nonlocal found
        found = collection.named(entries, text) if text else entries
        return Rows(len(found), lambda at: _row(found[at]))

    chosen = console.search(_GAMES, rows, search)
    return None if chosen is None else found[chosen]


def choose_from(
    console: Console[Apple2], entries: Sequence[Entry], position: Position
) -> Entry | None:
    if not (moves := collection.continuations(entries, position)):
        raise InputError(_NOT_REACHED)
    every = sorted(entry for move in moves for entry in move.entries)
    overall = sum(move.score * len(move.entries) for move in moves) / len(every)
    groups: list[tuple[Cell, list[Entry], float]] = [(_ALL, every, overall)]
    groups += [(move or _ENDS, games, score) for move, games, score in moves]
    rows = [(label, len(games), f"{score:.0%}") for label, games, score in groups]
    chosen = console.pick(_FROM_HERE, rows)
    return None if chosen is None else choose_game(console, groups[chosen][1], Search())


def _halves(points: float) -> str:
    return f"{points:g}".replace("0.5", "½").replace(".5", "½")


def championship(entries: Sequence[Entry]) -> list[list[Cell]]:
    """Each player's results against the others, in the printed order, from the games alone."""
    points = {}
    for _, _, heading, lead in entries:
        points[heading.black, heading.white] = (lead > 0) + (lead == 0) / 2
        points[heading.white, heading.black] = (lead < 0) + (lead == 0) / 2
    rows: list[list[Cell]] = []
    for player, printed in _PRINTED_TOTALS.items():
        results = [points.get((player, other)) for other in _PRINTED_TOTALS]
        known = [result for result in results if result is not None]
        cells = ["·" if result is None else _halves(result) for result in results]
        cells[len(rows)] = "×"
        total = _POINTS.format(points=_halves(sum(known)), games=len(known))
        rows.append([player, *cells, total, _PRINTED.format(points=_halves(printed))])
    return rows


def choose_from_table(console: Console[Apple2], entries: Sequence[Entry]) -> Entry | None:
    rows = championship(entries)
    if (chosen := console.pick(_TABLE, rows)) is None:
        return None
    return choose_game(console, collection.played_by(entries, str(rows[chosen][0])), Search())
