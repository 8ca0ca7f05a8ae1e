"""`python -m retro_web build` and `serve`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from retro_engine.command_line.commands import whole_number
from retro_engine.command_line.exit_status import exit_status
from retro_engine.command_line.flags import Parser
from retro_engine.command_line.terminal import said
from retro_engine.storage.folders import data_folder

NAME = "retro_web"


def _run(words: Sequence[str]) -> None:
    parser = Parser(
        f"python -m {NAME}",
        said("La collection en site statique.", "The collection as a static site."),
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    about = said(
        "écrire le site, pour tout serveur de fichiers", "write the site, for any plain file server"
    )
    build = commands.add_parser("build", description=about, help=about)
    build.add_argument("folder", type=Path, metavar="DIR")
    build.add_argument(
        "--exhibition",
        type=Path,
        metavar="FILE",
        help=said("le site s'ouvre sur cette exposition", "the site opens on this exhibition"),
    )
    about = said(
        "construire le site au besoin, et le servir", "build the site if need be, and serve it"
    )
    serve = commands.add_parser("serve", description=about, help=about)
    for each in (parser, build, serve):
        each.add_language()
    add = serve.add_argument
    add(
        "--port",
        type=whole_number(0, 65535),
        default=8000,
        metavar="N",
        help=said("défaut : 8000", "default: 8000"),
    )
    add(
        "--host",
        nargs="?",
        default="127.0.0.1",
        const="0.0.0.0",
        metavar="ADDRESS",
        help=said(
            "l'ouvrir au réseau ; sinon seul cet ordinateur y accède",
            "open it to the network; by default only this computer can reach it",
        ),
    )
    values = parser.read(words)
    from retro_menu import exhibition_file
    from retro_web import server, site

    if values["command"] == "build":
        file = values["exhibition"]
        site.build(values["folder"], exhibition_file.read(file) if file else None)
        print(said("Le site est dans", "The site is in"), values["folder"])
        return
    folder = data_folder() / "site"
    if not site.is_current(folder):
        print(said("Construction du site...", "Building the site..."), flush=True)
        site.build(folder)
    server.serve(folder, values["host"], values["port"])


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    return exit_status(NAME, words, lambda: _run(words))
