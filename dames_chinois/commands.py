"""`python -m dames_chinois solve`."""

from dames_chinois import solver
from dames_chinois.notation import read_jumps
from dames_chinois.rules import Solitaire
from retro_engine.command_line.commands import Command, Output, for_each_position
from retro_engine.command_line.terminal import said
from retro_engine.games.rules import replay
from retro_engine.language import Text


def _solve(out: Output, jumps: str) -> None:
    def verdict(text: str) -> None:
        played = read_jumps(text)
        positions = replay(Solitaire(), played)
        good = solver.good_jumps(positions[-1].pegs)
        lost = solver.losing_jump(positions)
        if lost:
            sentence = Text(
                "perdu depuis le saut {n}, {jump}", "lost since jump {n}, {jump}"
            ).format(n=lost, jump=played[lost - 1])
        else:
            sentence = (
                Text("peut se gagner, par {jumps}", "can be won, by {jumps}").format(
                    jumps=" ".join(good)
                )
                if good
                else Text("gagné", "won")
            )
        out.answer(sentence, {"winnable": not lost, "good_jumps": good})

    for_each_position(jumps, verdict)


COMMANDS = {
    "solve": Command(
        Text(
            "dire si l'on peut encore finir à un pion, et par quels sauts",
            "say whether one peg can still be reached, and by which jumps",
        ),
        lambda parser: parser.add_argument(
            "jumps",
            metavar="JUMPS",
            help=said(
                'depuis le début, comme "d2-d4 f3-d3" ; - lit des lignes',
                'from the start, as in "d2-d4 f3-d3"; - reads lines',
            ),
        ),
        _solve,
    )
}
