"""Section II: the board as a matrix."""

from collections.abc import Iterator, Sequence

Matrix = Sequence[Sequence[int]]


def player_to_move(board: Matrix) -> int:
    """With 1 and -1 the entries add up to 1 just after player 1 has moved, and else to 0."""
    return 2 if sum(map(sum, board)) == 1 else 1


def complex_sum(board: Matrix) -> complex:
    """The same sum with i for player 2."""
    return sum(1j if entry == -1 else complex(entry) for row in board for entry in row)


def player_to_move_by_complex(board: Matrix) -> int:
    total = complex_sum(board)
    return 2 if total.real > total.imag else 1


def add_line(line: Sequence[int], board: Matrix) -> Matrix:
    """AddL: the line's entries take the place of the zeros in the top row."""
    return [[old or new for old, new in zip(board[0], line)], *map(list, board[1:])]


def settle(board: Matrix) -> Matrix:
    """S: in each column the zeros rise to the top, and the rest keep their order."""
    return transposed([sorted(column, key=bool) for column in transposed(board)])


def gravity(line: Sequence[int], board: Matrix) -> Matrix:
    """Gravite, S after AddL: a move."""
    return settle(add_line(line, board))


def transposed(matrix: Matrix) -> Matrix:
    return [list(column) for column in zip(*matrix)]


def product(left: Matrix, right: Matrix) -> Matrix:
    return [[sum(a * b for a, b in zip(row, column)) for column in zip(*right)] for row in left]


def _picker(size: int, first: int, count: int) -> Matrix:
    """`count` rows of the identity matrix, from row `first`."""
    return [[int(column == first + row) for column in range(size)] for row in range(count)]


def row_sum(square: Matrix, row: int) -> int:
    return product(product(_picker(4, row, 1), square), [[1]] * 4)[0][0]


def column_sum(square: Matrix, column: int) -> int:
    return product([[1] * 4], product(square, transposed(_picker(4, column, 1))))[0][0]


def trace(square: Matrix) -> int:
    return sum(row[i] for i, row in enumerate(square))


def mirror(square: Matrix) -> Matrix:
    """SysM: left and right exchanged, which makes the other diagonal the main one."""
    return [list(reversed(row)) for row in square]


def sub_matrix(board: Matrix, top: int, left: int, height: int = 4, width: int = 4) -> Matrix:
    """A block of any size, by two products: the first thing that the conclusion asks for.

    The authors multiply by square masks, which leave the block where it was, among zeros.
    Rectangular masks, height by 6 and 7 by width, cut it out.
    """
    rows = product(_picker(len(board), top, height), board)
    return product(rows, transposed(_picker(len(board[0]), left, width)))


def diagonal_sum(board: Matrix, top: int, left: int, rising: bool = False) -> int:
    """A block's diagonal, checked where it stands: the second thing that they ask for.

    It is the trace of the board times a 7 by 6 mask, whose four ones are the diagonal's cells
    with row and column exchanged.
    """
    cells = {(top + i, left + (3 - i if rising else i)) for i in range(4)}
    mask = [[int((r, c) in cells) for r in range(len(board))] for c in range(len(board[0]))]
    return trace(product(board, mask))


def line_sums(board: Matrix) -> Iterator[int]:
    for top in range(len(board) - 3):
        for left in range(len(board[0]) - 3):
            square = sub_matrix(board, top, left)
            yield from (row_sum(square, i) for i in range(4))
            yield from (column_sum(square, i) for i in range(4))
            yield from (trace(square), trace(mirror(square)))


def winner(board: Matrix) -> int:
    """1 or 2, or 0 for nobody."""
    return next((1 if total > 0 else 2 for total in line_sums(board) if abs(total) == 4), 0)
