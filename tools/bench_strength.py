"""Strength and thinking time: each level against a baseline, in the same run.

Name programs to run their matches alone. GRhino's engine must be installed for Batang Lothar.
"""

import argparse
import shutil
import statistics
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from batang_lothar import opponents
from batang_lothar.gtp.client import engine
from batang_lothar.rules import Othello
from esope.opponents import OPPONENTS as ESOPE
from esope.rules import DEFAULT_LAYOUT, Esope
from puissance4.lineup import LINEUPS
from puissance4.opponents import OPPONENTS as FOUR
from puissance4.opponents import best_by
from puissance4.paper import more_weights
from puissance4.rules import FourInARow
from retro_engine.games.match import play_game, play_match
from retro_engine.games.rules import Rules
from retro_engine.games.search import Opponent, SearchContext

RHINO = shutil.which("gtp-rhino") or "/usr/games/gtp-rhino"

# Level, baseline, games and random opening moves.
MATCHES = {
    "batang_lothar": [
        ("novice", "lothar", 100, 4),
        ("lothar", "random", 100, 4),
        ("club", "rhino1", 200, 4),
        ("champion", "rhino2", 60, 4),
        ("champion", "rhino3", 60, 4),
        ("champion", "rhino4", 60, 4),
    ],
    "puissance4": [
        ("poids", "random", 100, 2),
        ("annexe5", "random", 100, 2),
        ("base3", "poids", 100, 2),
        ("poids-plus", "novice", 100, 2),
        ("poids-plus", "moyen", 100, 2),
        ("poids-moy", "poids", 100, 2),
        ("poids-diff", "poids", 100, 2),
        ("novice", "poids", 100, 2),
        ("moyen", "novice", 100, 2),
        ("expert", "moyen", 100, 2),
        ("fourchettes", "expert", 30, 0),
    ],
    "esope": [
        ("1", "random", 100, 0),
        ("2", "1", 100, 0),
        ("3", "2", 100, 0),
        ("ete94", "3", 100, 0),
    ],
}
RULES: dict[str, Callable[[int], Rules[Any]]] = {
    "batang_lothar": lambda seed: Othello(),
    "puissance4": lambda seed: FourInARow(),
    "esope": lambda seed: Esope(DEFAULT_LAYOUT, seed),
}


def find(program: str, level: str, stack: ExitStack) -> Opponent[Any]:
    if level.startswith("rhino"):
        return stack.enter_context(engine(f"{RHINO} -b 0 -l {level[-1]}", patience=120))
    if program == "batang_lothar":
        return opponents.opponent(level)
    return ESOPE[level] if program == "esope" else FOUR[level]


def measure(program: str, level: str, baseline: str, games: int, opening: int) -> None:
    seconds: list[float] = []
    with ExitStack() as stack:
        player = find(program, level, stack)

        def timed(position: object, context: SearchContext) -> str:
            start = time.process_time()
            move = player(position, context)
            seconds.append(time.process_time() - start)
            return move

        other = find(program, baseline, stack)
        tally = Counter(play_match(RULES[program], timed, other, games, 0, opening))
    print(
        f"{program} {level} against {baseline}:",
        f"{tally['wins']}-{tally['draws']}-{tally['losses']},",
        f"{(tally['wins'] + tally['draws'] / 2) / games:.1%};",
        f"median {statistics.median(seconds):.2f} s a move, worst {max(seconds):.2f} s",
        flush=True,
    )


def weights_against_weights(games: int = 1000) -> None:
    """The paper's claim that its weights win one game in two against themselves."""
    rules, names = FourInARow(), {0: "wins", 1: "losses", None: "draws"}
    for opening in (0, 2):
        winners = (play_game(rules, [FOUR["poids"]] * 2, seed, opening) for seed in range(games))
        for_yellow = dict(Counter(names[winner] for winner in winners))
        print(f"poids against poids after {opening} random moves, for Yellow: {for_yellow}")


def added_rules(games: int = 1000) -> None:
    for count, rule in enumerate(more_weights.RULES, start=1):
        player = best_by(partial(more_weights.by_more_rules, count=count))
        tally = Counter(play_match(RULES["puissance4"], player, FOUR["poids"], games, 0, 2))
        print(f"the weights up to {rule.__name__}, against poids: {dict(tally)}")


def variants(games: int = 120) -> None:
    """In a party, `random` takes all the other seats."""
    for lineup in LINEUPS[1:]:
        sides, rules = (FOUR["moyen"], FOUR["random"]), lineup.rules()
        results = play_match(lambda _: rules, *sides, games, 0, 0, lineup.players)  # noqa: B023
        print(f"moyen against random at {lineup}: {dict(Counter(results))}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", default=list(MATCHES))
    for program in parser.parse_args().programs:
        for match in MATCHES[program]:
            measure(program, *match)
        if program == "puissance4":
            weights_against_weights()
            added_rules()
            variants()


if __name__ == "__main__":
    main()
