"""Positions to test on, and a plain solver to check the fast ones against."""

from functools import cache
from random import Random

from batang_lothar.rules import Othello, final_score

RULES = Othello()


def random_position(seed, empties):
    rng, position = Random(seed), RULES.start()
    while position.empties > empties:
        position = RULES.play(position, rng.choice(RULES.legal_moves(position)))
    return position


@cache
def slow_score(position, empties_to_the_winner=True):
    if moves := RULES.legal_moves(position):
        return max(-slow_score(RULES.play(position, m), empties_to_the_winner) for m in moves)
    if empties_to_the_winner:
        return final_score(position.mover, position.other)
    return position.mover.bit_count() - position.other.bit_count()
