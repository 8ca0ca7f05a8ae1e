"""The command line of `retro-listings`."""

from argparse import ArgumentTypeError
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from retro_engine.command_line import terminal
from retro_engine.command_line.cli import with_the_command_first
from retro_engine.command_line.commands import whole_number
from retro_engine.command_line.exit_status import exit_status
from retro_engine.command_line.flags import Parser, add_machine_flags, pick
from retro_engine.command_line.terminal import said
from retro_engine.errors import InputError, quoted
from retro_engine.frontend.settings import Settings
from retro_engine.language import Text
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import DESKTOP, Host, Run
from retro_menu.course import LESSONS
from retro_menu.exhibition import LONGEST_IDLE, USUAL_IDLE, Exhibition, Shown
from retro_menu.exhibits import PROGRAMS
from retro_menu.kiosk import Kiosk
from retro_menu.launcher import FirstStep, Launcher

NAME = "retro_menu"

_SHEETS = Text(
    "écrire les fiches de toutes les leçons, prêtes à imprimer",
    "write every lesson's sheets, ready to print",
)
_STEP_ALONE = Text("--step demande --lesson", "--step needs --lesson")
_NO_LESSON_AT_A_KIOSK = Text("--lesson ne va pas avec --kiosk", "--lesson does not go with --kiosk")
_NO_SUCH_STEP = Text(
    "la leçon {lesson} n'a que {count} étapes", "lesson {lesson} has only {count} steps"
)


class MenuSettings(NamedTuple):
    exhibition: Exhibition | None  # for a kiosk
    first_step: FirstStep | None


def _exhibits(text: str) -> list[Shown]:
    names = dict.fromkeys(text.replace(",", " ").split() or [text])
    for name in (name for name in names if name not in PROGRAMS):
        raise ArgumentTypeError(
            said("{} n'est pas au choix ({})", "{} is not one of {}").format(
                quoted(name), ", ".join(PROGRAMS)
            )
        )
    return [Shown(name) for name in names]


def parser_of_the_menu() -> Parser:
    parser = Parser(
        "retro-listings",
        said(
            "Quatre jeux français d'autrefois, dans un menu.",
            "Four French games of the past, behind one menu.",
        ),
        said("commande, sans fenêtre:", "command, without a window:")
        + f"\n  sheets DIR  {said(*_SHEETS)}",
    )
    _add_kiosk_flags(parser)
    _add_lesson_flags(parser)
    add_machine_flags(parser)
    return parser


def _add_kiosk_flags(parser: Parser) -> None:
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
        type=whole_number(1, LONGEST_IDLE),
        metavar="S",
        help=said(
            "secondes sans touche avant que la borne reprenne son jeu (défaut : {})",
            "seconds without a key before a kiosk takes its game back (default {})",
        ).format(USUAL_IDLE),
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--exhibition",
        type=Path,
        metavar="FILE",
        help=said(
            "une borne, décrite par ce fichier TOML", "a kiosk, as this TOML file describes it"
        ),
    )
    add(
        "--exhibits",
        type=_exhibits,
        metavar="A,B",
        help=said("ce que montre la borne, parmi {}", "what the kiosk shows, among {}").format(
            ", ".join(PROGRAMS)
        ),
    )


def _add_lesson_flags(parser: Parser) -> None:
    parser.add_argument(
        "--lesson",
        type=whole_number(1, len(LESSONS)),
        metavar="N",
        help=said("ouvrir cette leçon à côté de la machine", "open this lesson beside the machine"),
    )
    parser.add_argument(
        "--step",
        type=whole_number(1, 99),
        metavar="N",
        help=said("l'étape où commence la leçon", "the step at which the lesson starts"),
    )


def _first_step(lesson: int | None, step: int | None, is_a_kiosk: bool) -> FirstStep | None:
    if not lesson:
        if step:
            raise InputError(_STEP_ALONE)
        return None
    if is_a_kiosk:
        raise InputError(_NO_LESSON_AT_A_KIOSK)
    if step and step not in (steps := LESSONS[lesson].set_ups):
        raise InputError(_NO_SUCH_STEP.format(lesson=lesson, count=len(steps)))
    return FirstStep(lesson, step or 1)


def _exhibition(values: Mapping[str, Any], usual: Exhibition | None) -> Exhibition:
    from retro_menu import exhibition_file  # here, to keep the start quick

    if values["exhibition"]:
        exhibition = exhibition_file.read(values["exhibition"])
    elif values["exhibits"]:
        exhibition = Exhibition(values["exhibits"])
    else:
        exhibition = usual or exhibition_file.ours()
    return exhibition._replace(idle=values["idle"] or exhibition.idle)


def parse(
    words: Sequence[str] | None, usual: Exhibition | None = None
) -> tuple[Settings, MenuSettings]:
    """A site that was built for an exhibition has its own `usual` one."""
    values = parser_of_the_menu().read(words)
    settings, is_a_kiosk = pick(Settings, values), bool(values["kiosk"] or values["exhibition"])
    first_step = _first_step(values["lesson"], values["step"], is_a_kiosk)
    if not is_a_kiosk:
        return settings, MenuSettings(None, first_step)
    exhibition = _exhibition(values, usual)
    return exhibition.settings(settings), MenuSettings(exhibition, None)


def serve(settings: Settings, own: MenuSettings, host: Host = DESKTOP) -> Run:
    run, curated = Run(NAME, settings, [Apple2, Cpc], host), None
    with run.until_closed():
        if own.exhibition:
            Kiosk(run, own.exhibition).serve()
        else:
            curated = Launcher(run).serve(own.first_step)
    if not curated:
        return run
    chosen, own = parse(curated)
    settings = settings._replace(
        keys=(),
        kiosk=True,
        fullscreen=True,
        lang=chosen.lang,
        monitor=chosen.monitor,
        mute=chosen.mute,
        text_size=chosen.text_size,
    )
    return serve(settings, own, host)


def _write_sheets(words: Sequence[str]) -> None:
    from retro_menu import sheets  # here, since Markdown's reader is slow to import

    parser = Parser("retro-listings sheets", said(*_SHEETS))
    parser.add_argument(
        "folder",
        type=Path,
        metavar="DIR",
        help=said(
            "le dossier où écrire N-pupil.html et N-teacher.html",
            "the folder in which to write N-pupil.html and N-teacher.html",
        ),
    )
    parser.add_language()
    folder = parser.read(words)["folder"]
    sheets.write_all(folder, terminal.language)
    print(said("Les fiches sont dans", "The sheets are in"), folder)


def main(argv: Sequence[str] | None = None) -> int:
    words = with_the_command_first(argv, lambda word: word == "sheets")
    if words[:1] == ["sheets"]:
        return exit_status(NAME, words, lambda: _write_sheets(words[1:]))
    return exit_status(NAME, words, lambda: serve(*parse(words)))
