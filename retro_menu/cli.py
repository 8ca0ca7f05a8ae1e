"""The command line of `retro-listings`."""

from argparse import Namespace
from collections.abc import Sequence

from retro_engine.flags import Parser, add_machine_flags
from retro_engine.games.commands import whole_number
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Run, exit_status
from retro_menu.stand import Stand

NAME = "retro_menu"


def parse(words: Sequence[str] | None) -> Namespace:
    parser = Parser("retro-listings", "Four French games of the past, behind one menu.")
    parser.add_argument(
        "--kiosk",
        action="store_true",
        help="full screen, demos when idle, no files; only Ctrl+Shift+Q leaves",
    )
    parser.add_argument(
        "--idle",
        type=whole_number(1, 86_400),
        default=90,
        metavar="S",
        help="seconds without a key before a kiosk takes its game back (default %(default)s)",
    )
    add_machine_flags(parser)
    return parser.parse_args(words)


def serve(run: Run) -> None:
    with run.until_closed():
        stand = Stand(run)
        (stand.serve_kiosk if run.args.kiosk else stand.serve)()


def main(argv: Sequence[str] | None = None) -> int:
    return exit_status(NAME, lambda: serve(Run(NAME, parse(argv), [Apple2, Cpc])))
