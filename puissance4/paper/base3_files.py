"""The two files that Annex 3's program writes, and the first of them set out as Annex 1."""

from collections.abc import Iterator

from puissance4.paper import base3

_TOTAL = "Il y a {} combinaisons gagnantes pour {} combinaisons totales."
_ACROSS, _FIRST_PAGE, _PAGE = 5, 53, 60  # as the annex is printed


def files(as_printed: bool) -> dict[str, str]:
    """Their program counts a row before it writes a winner, and adds one more to the total."""
    rows = [f"{base3.digits(n)} : {n}" for n in range(base3.ROW_COUNT)]
    winners = [f"{base3.digits(n)} : {n + as_printed}" for n in base3.winning_rows()]
    total = _TOTAL.format(len(winners), len(rows) + as_printed)
    texts = {
        "possibilites_trinaire.txt": rows,
        "gagant_trinaire.txt": [*winners, "", total],
        "annexe1.txt": list(_table(rows)),
    }
    return {name: "\n".join(lines) + "\n" for name, lines in texts.items()}


def _table(rows: list[str]) -> Iterator[str]:
    """Each page is filled column by column."""
    most = _FIRST_PAGE
    while rows:
        page, rows = rows[: _ACROSS * most], rows[_ACROSS * most :]
        height, most = -(-len(page) // _ACROSS), _PAGE
        yield from ("\t".join(page[line::height]) for line in range(height))
