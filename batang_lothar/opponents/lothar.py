"""The lost end of the listing, rebuilt from what its declarations promise.

PLYMAX goes up to 9; PIPRIN holds a principal variation; NSOM and NCUTOFF count nodes and cutoffs
by ply; LISTE gives each ply a list of its own, which only makes sense if the search reorders it;
and at the last ply EXEC updates nothing but the disc counts, so they are the evaluation.
"""

from batang_lothar.marchal import Board, EmptyList, square_name
from batang_lothar.rules import Position
from retro_engine.games.search import SearchContext

MAX_DEPTH = 9
DEFAULT_DEPTH = 5

_INFINITY = 100


def choose(position: Position, context: SearchContext, depth: int = DEFAULT_DEPTH) -> str:
    board = Board(position)
    empties = board.empty_squares()
    if len(empties) <= MAX_DEPTH:
        depth = 2 * len(empties) + 1  # to the end, whatever the passes
    lists = [EmptyList(empties) for _ in range(depth)]
    context.rng.shuffle(empties)  # so that equal moves are chosen by lot
    lists[0] = EmptyList(empties)
    context.depth = min(depth, len(empties))

    def search(
        board: Board, ply: int, alpha: int, beta: int, passed: bool
    ) -> tuple[int, list[int]]:
        context.visit(ply)
        lead = board.counts[board.side] - board.counts[1 - board.side]
        best, line = -_INFINITY, []
        for square, rays in board.moves(lists[ply]):
            if not square and (passed or sum(board.counts) == 64):
                return lead, []
            if ply + 1 == depth:
                context.visit(depth)
                value = lead + (2 * sum(map(len, rays)) + 1 if square else 0)
                rest: list[int] = []
            else:
                value, rest = search(
                    board.after(square, rays), ply + 1, -beta, -max(alpha, best), not square
                )
                value = -value
            if value > best:
                best, line = value, [square, *rest]
                if ply == 0:
                    context.value, context.line = best, list(map(square_name, line))
                if best >= beta and context.pruning:
                    context.cutoffs[ply] += 1
                    break
        if line[0]:
            lists[ply].promote(line[0])  # what was best here is likely best next door
        return best, line

    return square_name(search(board, 0, -_INFINITY, _INFINITY, False)[1][0])
