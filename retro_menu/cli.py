"""The command line of `retro-listings`."""

import sys
from collections.abc import Sequence

from retro_engine.commands import whole_number
from retro_engine.exit_status import exit_status
from retro_engine.flags import Parser, add_machine_flags, pick
from retro_engine.frontend.settings import Settings
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import DESKTOP, Host, Run
from retro_engine.terminal import said
from retro_menu.launcher import Kiosk, Launcher

NAME = "retro_menu"


def parse(words: Sequence[str] | None) -> tuple[Settings, int]:
    """The common settings, and a kiosk's idle seconds."""
    parser = Parser(
        "retro-listings",
        said(
            "Quatre jeux français d'autrefois, dans un menu.",
            "Four French games of the past, behind one menu.",
        ),
    )
    parser.add_argument(
        "--kiosk",
        action="store_true",
        help=said(
            "plein écran, démonstrations au repos, pas de fichiers ; seul Ctrl+Maj+Q quitte",
            "full screen, demos when idle, no files; only Ctrl+Shift+Q leaves",
        ),
    )
    parser.add_argument(
        "--idle",
        type=whole_number(1, 86_400),
        default=90,
        metavar="S",
        help=said(
            "secondes sans touche avant que la borne reprenne son jeu (défaut : %(default)s)",
            "seconds without a key before a kiosk takes its game back (default %(default)s)",
        ),
    )
    add_machine_flags(parser)
    values = parser.read(words)
    values["fullscreen"] |= values["kiosk"]
    return pick(Settings, values), values["idle"]


def serve(settings: Settings, idle_seconds: int, host: Host = DESKTOP) -> Run:
    run = Run(NAME, settings, [Apple2, Cpc], host)
    with run.until_closed():
        (Kiosk(run, idle_seconds) if settings.kiosk else Launcher(run)).serve()
    return run


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    return exit_status(NAME, words, lambda: serve(*parse(words)))
