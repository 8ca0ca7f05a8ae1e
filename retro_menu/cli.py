"""The command line of `retro-listings`."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Sequence

from retro_engine.command_line.commands import whole_number
from retro_engine.command_line.exit_status import exit_status
from retro_engine.command_line.flags import Parser, add_machine_flags, pick
from retro_engine.command_line.terminal import said
from retro_engine.errors import quoted
from retro_engine.frontend.settings import Settings
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import DESKTOP, Host, Run
from retro_menu.exhibits import AT_A_KIOSK, IN_THE_MENU, PROGRAMS, Exhibit
from retro_menu.kiosk import Kiosk, KioskSettings
from retro_menu.launcher import Launcher

NAME = "retro_menu"


def _exhibits(text: str) -> list[Exhibit]:
    known = {exhibit.program.NAME: exhibit for exhibit in IN_THE_MENU}
    names = dict.fromkeys(text.replace(",", " ").split() or [text])
    for name in (name for name in names if name not in known):
        raise ArgumentTypeError(
            said("{} n'est pas au choix ({})", "{} is not one of {}").format(
                quoted(name), ", ".join(known)
            )
        )
    return [known[name] for name in names]


def parser_of_the_menu() -> Parser:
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
    parser.add_argument(
        "--exhibits",
        type=_exhibits,
        default=AT_A_KIOSK,
        metavar="A,B",
        help=said("ce que montre la borne, parmi {}", "what the kiosk shows, among {}").format(
            ", ".join(PROGRAMS)
        ),
    )
    add_machine_flags(parser)
    return parser


def parse(words: Sequence[str] | None) -> tuple[Settings, KioskSettings]:
    values = parser_of_the_menu().read(words)
    values["fullscreen"] |= values["kiosk"]
    return pick(Settings, values), pick(KioskSettings, values)


def serve(settings: Settings, kiosk: KioskSettings, host: Host = DESKTOP) -> Run:
    run, curated = Run(NAME, settings, [Apple2, Cpc], host), None
    with run.until_closed():
        if settings.kiosk:
            Kiosk(run, kiosk).serve()
        else:
            curated = Launcher(run).serve()
    if not curated:
        return run
    chosen, kiosk = parse(curated)
    settings = settings._replace(
        keys=(), kiosk=True, fullscreen=True, lang=chosen.lang, monitor=chosen.monitor
    )
    return serve(settings, kiosk, host)


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    return exit_status(NAME, words, lambda: serve(*parse(words)))
