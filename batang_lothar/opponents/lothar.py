"""The lost end of the listing, rebuilt from what its declarations promise.

PLYMAX goes up to 9; PIPRIN holds a principal variation; NSOM and NCUTOFF count nodes and cutoffs
by ply; LISTE gives each ply a list of its own, which only makes sense if the search reorders it;
and at the last ply EXEC updates nothing but the disc counts, so they are the evaluation.
"""

from batang_lothar.printed.declarations import MAXPLYMAX, Liste, Pos, Variables, square_name
from batang_lothar.printed.part3_board import initjeu
from batang_lothar.printed.part5_game import exec_, genere
from batang_lothar.rules import Othello, Position
from retro_engine.games.search import Branch, SearchContext

MAX_DEPTH = MAXPLYMAX
DEFAULT_DEPTH = 5

_INFINITY = 100


def promote(liste: Liste, square: int) -> None:
    """To the front: what was best here is likely best next door."""
    prec, suiv = liste
    suiv[prec[square]], prec[suiv[square]] = suiv[square], prec[square]
    prec[square], suiv[square] = 0, suiv[0]
    prec[suiv[0]] = suiv[0] = square


def _branch(position: Position, context: SearchContext, coup: int, value: int, best: int) -> Branch:
    rules, move = Othello(), square_name(coup)
    replies = len(rules.legal_moves(rules.play(position, move)))
    examined = context.nodes[2] - sum(branch.examined for branch in context.branches)
    return Branch(move, value, value > best or not context.pruning, replies, examined)


def choose(position: Position, context: SearchContext, depth: int = DEFAULT_DEPTH) -> str:
    initjeu(v := Variables(), position)
    empties = v.liste[0].squares()
    if len(empties) <= MAX_DEPTH:
        depth = 2 * len(empties) + 1  # to the end, whatever the passes
    v.plymax, v.liste = depth, [Liste.of(empties) for _ in range(depth)]
    context.rng.shuffle(empties)  # so that equal moves are chosen by lot
    v.liste[0] = Liste.of(empties)
    context.depth = min(depth, len(empties))

    def search(pos: Pos, ply: int, alpha: int, beta: int) -> tuple[int, list[int]]:
        context.visit(ply)
        lead = pos.npions[pos.trait] - pos.npions[pos.adv]
        best, line = -_INFINITY, []
        for coup in genere(v, pos, ply):
            if not coup and (pos.npasse or sum(pos.npions) == 64):
                return lead, []
            if ply + 1 == depth:  # what EXEC would make of the counts, without a copy
                context.visit(depth)
                value = lead + (2 * sum(v.nadval) + 1 if coup else 0)
                rest: list[int] = []
            else:
                exec_(v, after := pos.copy(), coup, ply + 1)
                value, rest = search(after, ply + 1, -beta, -max(alpha, best))
                value = -value
                if ply == 0 and coup:
                    context.branches.append(_branch(position, context, coup, value, best))
            if value > best:
                best, line = value, [coup, *rest]
                if ply == 0:
                    context.value, context.line = best, list(map(square_name, line))
                if best >= beta and context.pruning:
                    context.cutoffs[ply] += 1
                    break
        if line[0]:
            promote(v.liste[ply], line[0])
        return best, line

    return square_name(search(v.pos, 0, -_INFINITY, _INFINITY)[1][0])
