"""INITJEU."""

from batang_lothar.printed.declarations import (
    A1,
    BIDON,
    BLANC,
    DIRECTION,
    H8,
    NOIR,
    PLAYABLE,
    VIDE,
    Variables,
)
from batang_lothar.rules import Position

_CONTENTS = {"-": VIDE, "X": NOIR, "O": BLANC}


def initjeu(v: Variables, start: Position, numcoup: int = 0, npasse: int = 0) -> None:
    """As printed it knows only the usual start. Ours takes any, for a game that is resumed."""
    pos, (prec, suiv) = v.pos, v.liste[0]
    for k, disc in zip(PLAYABLE, start.board):
        pos.ccase[k] = _CONTENTS[disc]
    pos.npions = [0, 0, 0]
    pos.nvoisins = [[], [0] * 100, [0] * 100]
    iprec = isuiv = 0
    for ic in range(A1, H8 + 1):
        cc = pos.ccase[ic]
        if cc == VIDE:
            suiv[iprec], prec[ic] = ic, iprec
            iprec = ic
        elif cc != BIDON:
            pos.npions[cc] += 1
            for step in DIRECTION:
                pos.nvoisins[cc][ic + step] += 1
    suiv[iprec], prec[isuiv] = isuiv, iprec
    v.plyste = 0
    pos.numcoup, pos.npasse = numcoup, npasse
    pos.trait, pos.adv = (BLANC, NOIR) if start.side else (NOIR, BLANC)
    if v.step:
        v.step("INITJEU", f"NPIONS={pos.npions[NOIR]},{pos.npions[BLANC]} SUIV[0]={suiv[0]}")
