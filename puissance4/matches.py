"""The text commands in which levels play each other."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from puissance4 import lineup
from puissance4.lineup import Lineup
from puissance4.opponents import LEVELS, OPPONENTS
from retro_engine.command_line.commands import (
    PICKS_OPENINGS,
    Command,
    Output,
    add_seed_argument,
    whole_number,
)
from retro_engine.command_line.terminal import progress, said
from retro_engine.errors import InputError
from retro_engine.games.match import add_match_arguments, check_level, play_match, report_match
from retro_engine.language import Text, verbatim

_OPENING = 2
_POINTS = {"wins": 1, "draws": 0.5, "losses": 0}
_PLAYING = Text("match {n} sur {total} : {a} contre {b}", "match {n} of {total}: {a} against {b}")
_HEADING = Text(
    "Les points de chaque ligne contre chaque colonne, sur {games} parties",
    "Each row's points against each column, out of {games} games",
)


def _results(game: Lineup, a: str, b: str, games: int, seed: int, opening: int) -> Iterator[str]:
    rules = game.rules()
    return play_match(
        lambda _: rules, OPPONENTS[a], OPPONENTS[b], games, seed, opening, game.players
    )


def _match_arguments(parser: ArgumentParser) -> None:
    add_match_arguments(parser, LEVELS, _OPENING)
    lineup.add_lineup_flags(parser)


def _match(
    out: Output,
    a: str,
    b: str,
    games: int,
    seed: int,
    opening: int,
    variant: str,
    players: int | None,
) -> None:
    game = lineup.from_flags(variant, players)
    game.check([check_level(name, LEVELS) for name in (a, b)])
    report_match(out, a, b, games, _results(game, a, b, games, seed, opening))


def _tournament_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "levels", nargs="*", metavar="LEVEL", help=said("défaut : tous", "default: all of them")
    )
    parser.add_argument(
        "--games",
        type=whole_number(1, 10**4),
        default=2,
        metavar="N",
        help=said("par match (défaut : 2)", "in each match (default 2)"),
    )
    add_seed_argument(parser, PICKS_OPENINGS)


def _tournament(out: Output, levels: Sequence[str], games: int, seed: int) -> None:
    names = list(dict.fromkeys(check_level(name, LEVELS) for name in levels or LEVELS))
    if len(names) < 2:
        raise InputError(Text("il faut au moins deux niveaux", "it takes at least two levels"))
    points: dict[str, dict[str, float]] = {name: {} for name in names}
    pairs = list(combinations(names, 2))
    for number, (a, b) in enumerate(pairs, start=1):
        progress(_PLAYING.format(n=number, total=len(pairs), a=a, b=b))
        tally = Counter(_results(lineup.CLASSIC, a, b, games, seed, _OPENING))
        points[a][b] = sum(_POINTS[result] * count for result, count in tally.items())
        points[b][a] = games - points[a][b]
    names.sort(key=lambda name: -sum(points[name].values()))
    out.remark(_HEADING.format(games=games))
    out.remark(verbatim(" " * 15 + "".join(f"{n + 1:5}" for n in range(len(names))) + "  total"))
    for rank, name in enumerate(names, start=1):
        cells = "".join(f"{points[name][b]:5g}" if b != name else "    -" for b in names)
        total = sum(points[name].values())
        fields = {"level": name, "points": total, "against": points[name]}
        out.answer(verbatim(f"{rank:2} {name:<12}{cells}{total:7g}"), fields)


COMMANDS = {
    "match": Command(
        Text("opposer deux niveaux", "play two levels against each other"), _match_arguments, _match
    ),
    "tournament": Command(
        Text("opposer chaque niveau à tous les autres", "play every level against every other"),
        _tournament_arguments,
        _tournament,
    ),
}
