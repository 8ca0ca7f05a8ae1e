"""PARTIE, and the rules within it: TEST, GENERE, EXEC and EXECO."""

from collections.abc import Callable, Iterator

from batang_lothar.printed.declarations import DIRECTION, VIDE, Liste, Pos, Variables


def partie(v: Variables, play_one_of: Callable[[list[int]], None]) -> None:
    """Only its declarations are printed. Ours stops as soon as neither side has a move."""
    while (coups := list(genere(v, v.pos, 0))) != [0] or _other_can_move(v):
        play_one_of(coups)


def _other_can_move(v: Variables) -> bool:
    exec_(v, passed := v.pos.copy(), 0, 0)
    return any(genere(v, passed, 0))


def test(v: Variables, pos: Pos, coup: int) -> bool:
    """Returns LEGAL, and leaves in NADVAL how many discs turn in each direction.

    The border ends every scan, so no scan checks that it is on the board.
    """
    legal, ccase, adv = False, pos.ccase, pos.adv
    if ccase[coup] == VIDE and pos.nvoisins[adv][coup] > 0:
        nadval = v.nadval = [0] * 8
        for idir, dirt in enumerate(DIRECTION):
            ict, nal = coup + dirt, 0
            while ccase[ict] == adv:
                nal += 1
                ict += dirt
            if nal > 0 and ccase[ict] == pos.trait:
                nadval[idir] = nal
                legal = True
        if v.step:
            v.step("TEST", f"COUP={coup} NADVAL={''.join(map(str, nadval))} LEGAL={legal}".upper())
    return legal


def genere(v: Variables, pos: Pos, ply: int) -> Iterator[int]:
    """The legal moves in the list's order, or else a single pass.

    As printed, each call returns the next one, and finds its place again from COUP and NGEN.
    """
    suiv, coup, ngen = v.liste[ply].suiv, 0, 0
    while (coup := suiv[coup]) or ngen == 0:
        if coup == 0 or test(v, pos, coup):
            ngen += 1
            if v.step:
                v.step("GENERE", f"COUP={coup} NGEN={ngen}")
            yield coup
            if coup == 0:
                return


def exec_(v: Variables, pos: Pos, coup: int, ply: int) -> None:
    """Play a move that TEST has just judged. At the last ply, only the counts change."""
    trait, adv, npris = pos.trait, pos.adv, 0
    pos.numcoup += 1
    if coup == 0:
        pos.npasse += 1
    else:
        pos.npasse, npris = 0, sum(v.nadval)
        if ply < v.plymax:
            ccase, gained, lost = pos.ccase, pos.nvoisins[trait], pos.nvoisins[adv]
            ccase[coup] = trait
            for step in DIRECTION:
                gained[coup + step] += 1
            for dirt, count in zip(DIRECTION, v.nadval):
                icr = coup
                for _ in range(count):
                    icr += dirt
                    ccase[icr] = trait
                    for step in DIRECTION:
                        gained[icr + step] += 1
                        lost[icr + step] -= 1
        pos.npions[trait] += npris + 1
        pos.npions[adv] -= npris
    pos.trait, pos.adv = adv, trait
    if v.step:
        v.step("EXEC", f"COUP={coup} NPRIS={npris} NPASSE={pos.npasse} NUMCOUP={pos.numcoup}")


def execo(v: Variables, coup: int) -> None:
    """Play a move in the game itself. The lists that a search has left move up by one ply."""
    exec_(v, v.pos, coup, 0)
    if v.plyste > 0:
        v.plyste -= 1
        for p in range(v.plyste + 1):
            v.liste[p] = Liste(*map(list, v.liste[p + 1]))
    if coup != 0:
        for prec, suiv in v.liste[: v.plyste + 1]:
            iprec, isuiv = prec[coup], suiv[coup]
            suiv[iprec], prec[isuiv] = isuiv, iprec
            if v.step:
                v.step("EXECO", f"PLYSTE={v.plyste} SUIV[{iprec}]={isuiv} PREC[{isuiv}]={iprec}")
