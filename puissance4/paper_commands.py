"""The text commands that work through the paper's sections."""

from argparse import ArgumentParser
from itertools import zip_longest
from pathlib import Path

from puissance4 import panel
from puissance4.notation import read_position
from puissance4.paper import base3, base3_files, fork_patterns, fork_tree, forks
from retro_engine.command_line.commands import Command, Output, for_each_position, whole_number
from retro_engine.command_line.terminal import said
from retro_engine.errors import InputError
from retro_engine.language import Text, joined, verbatim
from retro_engine.storage.files import cannot_write

_KINDS = {forks.DOUBLE: Text("double", "double"), forks.STACKED: Text("étagée", "stacked")}
_FAMILY = Text(
    "{kind}, lignes {lines} : {patterns} dessins, {placements} placements",
    "{kind}, lines {lines}: {patterns} patterns, {placements} placements",
)
_CENSUS = Text(
    "En tout : {families} familles, {patterns} dessins, {placements} placements. Les auteurs ont "
    "trouvé une dizaine de schémas et environ 240 placements, et en croyaient le quart manquant.",
    "In all: {families} families, {patterns} patterns, {placements} placements. The authors found "
    "about ten patterns and 240 placements, and thought that a quarter were missing.",
)
_NO_FORK = Text("le dernier joueur n'a pas de fourchette", "the last player has no fork")
_LEVEL = Text("pions : {discs:2} ; nœuds : {nodes}", "discs: {discs:2}; nodes: {nodes}")
_ROW = Text(
    "{row} vaut {number:4} ; l'exposé imprime {printed:4}",
    "{row} is {number:4}; the paper prints {printed:4}",
)
_FORMULAS = (
    (verbatim("f"), base3.first_attempt),
    (Text("f_c imprimée", "f_c as printed"), base3.printed_formula),
    (Text("f_c appliquée", "f_c as worked"), base3.worked_formula),
    (Text("f_c corrigée", "f_c mended"), base3.digit),
)
_PATTERNS_ACROSS = 9


def columns_argument(parser: ArgumentParser, nargs: str | None = None) -> None:
    parser.add_argument(
        "columns",
        nargs=nargs,
        metavar="COLUMNS",
        help=said("comme 4453 ; - lit une partie par ligne", "as in 4453; - reads one game a line"),
    )


def _matrices(out: Output, columns: str) -> None:
    def work(text: str) -> None:
        if not (position := read_position(text)).columns:
            raise InputError(Text("il faut au moins un coup", "it takes at least one move"))
        for key, title, matrix in panel.matrices_at_work(position):
            rows = (verbatim("".join(f"{entry:3}" for entry in row)) for row in matrix)
            out.answer(joined("\n", (title, *rows)), {"step": key, "matrix": matrix})

    for_each_position(columns, work)


def _forks(out: Output, columns: str | None) -> None:
    if columns is not None:
        return for_each_position(columns, lambda text: _tree(out, text))
    families = fork_patterns.families()
    for family in families:
        counts = {**family._asdict(), "patterns": len(family.patterns), "kind": _KINDS[family.kind]}
        out.answer(_FAMILY.format(**counts), family._asdict())
        for first in range(0, len(family.patterns), _PATTERNS_ACROSS):
            lines = zip_longest(*family.patterns[first : first + _PATTERNS_ACROSS], fillvalue="")
            rows = ("".join(f"  {row:7}" for row in line).rstrip() for line in lines)
            out.remark(verbatim("\n".join(rows) + "\n"))
    patterns = sum(len(family.patterns) for family in families)
    placements = sum(family.placements for family in families)
    return out.remark(
        _CENSUS.format(families=len(families), patterns=patterns, placements=placements)
    )


def _tree(out: Output, text: str) -> None:
    if not forks.holds_fork(position := read_position(text)):
        raise InputError(_NO_FORK)
    tree = fork_tree.search_back(position)
    for discs, level in enumerate(tree.levels, start=1):
        out.remark(_LEVEL.format(discs=discs, nodes=len(level)))
    fields = {"nodes": tree.nodes, "routes": tree.route_count, "dead_ends": tree.dead_ends}
    out.answer(panel.summary(tree) if tree.levels else panel.NO_WAY, fields)


def _base3_arguments(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "row",
        nargs="?",
        metavar="N",
        type=whole_number(0, base3.ROW_COUNT - 1),
        help=said("lire ses chiffres par chaque formule", "read its digits by each formula"),
    )
    either.add_argument(
        "--write",
        type=Path,
        metavar="DIR",
        help=said(
            "y écrire les deux fichiers de l'annexe 3 et la table de l'annexe 1",
            "write Annex 3's two files and Annex 1's table there",
        ),
    )
    parser.add_argument(
        "--as-printed",
        action="store_true",
        help=said("les écrire comme leur programme", "write them as their program would"),
    )


def _base3(out: Output, row: int | None, write: Path | None, as_printed: bool) -> None:
    if write:
        try:
            write.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise cannot_write(write, error) from None
        for name, text in base3_files.files(as_printed).items():
            out.write_file(write / name, text.encode())
            out.answer(verbatim(str(write / name)), {"file": str(write / name)})
    elif as_printed:
        raise InputError(Text("--as-printed ne va qu'avec --write", "--as-printed needs --write"))
    elif row is None:
        for right, printed in zip(base3.winning_rows(), base3.printed_winning_rows()):
            fields = {"row": base3.digits(right), "number": right, "printed": printed}
            out.answer(_ROW.format(**fields), fields)
    else:
        for title, formula in _FORMULAS:
            found = [formula(row, c) for c in range(7, 0, -1)]
            sentence = Text(*(f"{words:<15}" + "".join(f"{n:7}" for n in found) for words in title))
            out.answer(sentence, {"formula": title.en, "digits": found})


COMMANDS = {
    "matrices": Command(
        Text("calculer le dernier coup par les matrices", "work out the last move with matrices"),
        columns_argument,
        _matrices,
    ),
    "base3": Command(
        Text(
            "lister les lignes gagnantes, ou en lire une : selon l'exposé, et sans erreur",
            "list the winning rows, or read one row's digits: the paper's way beside the right one",
        ),
        _base3_arguments,
        _base3,
    ),
    "forks": Command(
        Text(
            "lister les fourchettes, ou remonter de l'une d'elles au premier coup",
            "list the patterns of forks, or search back from one to the first move",
        ),
        lambda parser: columns_argument(parser, "?"),
        _forks,
    ),
}
