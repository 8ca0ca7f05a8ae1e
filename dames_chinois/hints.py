"""What F2 says of a game."""

from collections.abc import Sequence

from dames_chinois import screen, solver, texts
from dames_chinois.rules import JUMPS, Position, Solitaire
from retro_engine.errors import IllegalMove
from retro_engine.games.game import Game
from retro_engine.games.rules import replay
from retro_engine.language import Text
from retro_engine.machines.geometry import Arrow


def hint(game: Game[Position]) -> tuple[Text, Sequence[Arrow]]:
    try:
        regular = replay(Solitaire(), game.moves) == game.positions
    except IllegalMove:
        regular = False
    if not regular:
        return texts.NO_VERDICT, ()
    if number := solver.losing_jump(game.positions):
        count = len(game.moves) - number + 1
        return texts.LOST.format(number=number, jump=game.moves[number - 1], count=count), ()
    jumps = solver.good_jumps(game.position.pegs)
    if not jumps:
        return texts.ONE_LEFT, ()
    marks = [] if game.given_up else [screen.jump_arrow(JUMPS[jump]) for jump in jumps]
    return texts.CAN_WIN.format(jumps=" ".join(jumps)), marks
