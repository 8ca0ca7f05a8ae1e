"""Beside the rack: the live position in each of the paper's notations."""

from collections.abc import Callable

from puissance4.paper import base3, forks, matrices, weights
from puissance4.rules import COLUMNS, ROWS, Position, cell
from puissance4.sprites import BLACK, BLUE, PENS, YELLOW_PEN
from puissance4.texts import SIDES
from retro_engine.frontend.console import Console
from retro_engine.language import Text
from retro_engine.machines.cpc import Cpc

_LEFT = 20  # the first of the 21 columns of a table
_PEN_OF = {0: BLUE, 1: PENS[0], -1: PENS[1]}


def _table(
    console: Console[Cpc], title: Text, entry: Callable[[int, int], tuple[str, int]], step: int
) -> None:
    cpc = console.machine
    cpc.box(8 * (_LEFT - 1), 24, 168, 168, BLACK)
    cpc.write_at(_LEFT + 1, 4, console.words(title), YELLOW_PEN)
    for row in range(ROWS):
        for column in range(COLUMNS):
            cpc.write_at(_LEFT + step * column + (step < 3), 6 + 2 * row, *entry(row, column))


def _notes(console: Console[Cpc], *lines: tuple[Text | str, int]) -> None:
    cpc = console.machine
    for row, (line, pen) in enumerate(lines, start=19):
        cpc.write_at(_LEFT + 1, row, console.words(line), pen)


def _matrix(console: Console[Cpc], position: Position) -> None:
    grid = position.grid()
    _table(
        console,
        Text("II. LA MATRICE", "II. THE MATRIX"),
        lambda r, c: (f"{grid[r][c]:2}", _PEN_OF[grid[r][c]]),
        3,
    )
    total, player = matrices.complex_sum(grid), matrices.player_to_move(grid)
    _notes(
        console,
        (Text("Somme  : {n}", "Sum   : {n}").format(n=sum(map(sum, grid))), BLUE),
        (Text("Avec i : {z}", "With i: {z}").format(z=f"{total.real:g}+{total.imag:g}i"), BLUE),
        ("", BLUE),
        _verdict(matrices.winner(grid))
        or (Text("Au joueur {n}", "Player {n} to move").format(n=player), PENS[player - 1]),
    )


def _verdict(winner: int) -> tuple[Text, int] | None:
    line = Text("Le joueur {n} gagne", "Player {n} wins").format(n=winner)
    return (line, PENS[winner - 1]) if winner else None


def _base3(console: Console[Cpc], position: Position) -> None:
    cpc = console.machine
    grid = position.grid()
    _table(
        console,
        Text("III. LA BASE 3", "III. BASE 3"),
        lambda r, c: (str(grid[r][c] % 3), _PEN_OF[grid[r][c]]),
        1,
    )
    rows = base3.row_numbers(grid)
    for row, n in enumerate(rows):
        cpc.write_at(_LEFT + 9, 6 + 2 * row, f"= {n:4}", YELLOW_PEN if n else BLUE)
    won = next((n for n in rows if n in base3.winning_rows()), None)
    erratum = Text("{n}, imprimé {printed}", "{n}, printed {printed}")
    _notes(
        console,
        (Text("162 lignes gagnent :", "162 winning rows:"), BLUE),
        ("n div 3↑k mod 81", BLUE),
        (Text("vaut 40 ou 80", "is 40 or 80"), BLUE),
        _verdict(base3.winner(rows)) or (Text("Aucune ici", "None here"), BLUE),
        (erratum.format(n=won, printed=won + 1) if won else "", BLUE),
    )


def _weights(console: Console[Cpc], position: Position) -> None:
    grid = position.grid()

    def entry(row: int, column: int) -> tuple[str, int]:
        if grid[row][column]:
            return " ●", _PEN_OF[grid[row][column]]
        value = weights.weight(position, cell(row, column))
        shown = "!!" if value >= weights.BLOCK else f"{int(value):2}{'½' if value % 1 else ''}"
        return shown, PENS[position.side] if position.playable & cell(row, column) else BLUE

    _table(console, Text("IV. LES POIDS", "IV. THE WEIGHTS"), entry, 3)
    _notes(
        console,
        (
            Text("Pour {side}. Jouables", "For {side}. Playable").format(side=SIDES[position.side]),
            PENS[position.side],
        ),
        (Text("dans sa couleur", "cells in its colour"), PENS[position.side]),
        ("", BLUE),
        (Text("!! priorité absolue", "!! top priority"), BLUE),
    )


def _forks(console: Console[Cpc], position: Position) -> None:
    grid = position.grid()
    wins = [forks.winning_cells(position.discs(side), position.filled) for side in (0, 1)]
    held = [forks.find_forks(position.discs(side), position.filled) for side in (0, 1)]

    def entry(row: int, column: int) -> tuple[str, int]:
        if grid[row][column]:
            return " ●", _PEN_OF[grid[row][column]]
        for side in (0, 1):
            if any((row, column) in fork.cells for fork in held[side]):
                return " F", PENS[side]
        owners = [side for side in (0, 1) if wins[side] & cell(row, column)]
        return (" x", PENS[owners[0]]) if owners else (" ·", BLUE)

    _table(console, Text("V. LES FOURCHETTES", "V. THE FORKS"), entry, 3)
    kinds = {
        forks.DOUBLE: Text("{side} : double", "{side}: double"),
        forks.STACKED: Text("{side} : étagée", "{side}: stacked"),
    }
    found = [
        (kinds[kind].format(side=SIDES[side]), PENS[side])
        for side in (0, 1)
        for kind in sorted({fork.kind for fork in held[side]})
    ]
    _notes(
        console,
        (Text("x gagne, F fourche", "x wins, F is a fork"), BLUE),
        *(found or [(Text("Pas de fourchette", "No fork"), BLUE)]),
    )


PAPER_VIEWS = (_matrix, _base3, _weights, _forks)
