"""`python -m dames_chinois solve`."""

import re
from argparse import Namespace

from dames_chinois import solver
from dames_chinois.rules import Solitaire
from retro_engine.games.commands import Command, answer, for_each_position
from retro_engine.games.rules import replay


def _solve(args: Namespace) -> None:
    def verdict(text: str) -> None:
        jumps = (
            re.sub(r"\s*[-–—]\s*", "-", text.lower()).replace(",", " ").replace(";", " ").split()
        )
        positions = replay(Solitaire(), jumps)
        good = solver.good_jumps(positions[-1].pegs)
        lost = solver.losing_jump(positions)
        if lost:
            sentence = f"lost since jump {lost}, {jumps[lost - 1]}"
        else:
            sentence = f"can be won, by {' '.join(good)}" if good else "won"
        answer(args, sentence, {"winnable": not lost, "good_jumps": good})

    for_each_position(args.jumps, verdict)


COMMANDS = {
    "solve": Command(
        "say whether one peg can still be reached, and by which jumps",
        lambda parser: parser.add_argument(
            "jumps", metavar="JUMPS", help='from the start, as in "d2-d4 f3-d3"; - reads lines'
        ),
        _solve,
    )
}
