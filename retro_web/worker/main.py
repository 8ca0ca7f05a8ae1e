"""The worker's loop: it runs what the page asks for, one thing at a time."""

import os
import shlex
import sys
import warnings
from contextlib import suppress
from pathlib import Path

from retro_engine.command_line import cli, terminal
from retro_engine.command_line.link_parameters import COMMON, flags_in
from retro_engine.errors import InputError, SomeRefused, one_line
from retro_engine.frontend.place import Place, place_from_json
from retro_engine.frontend.real_time import RealTime
from retro_engine.frontend.settings import Settings
from retro_engine.games import caches
from retro_engine.language import Text
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.runner import Host, Run
from retro_engine.storage import carried
from retro_engine.storage.kept import keeper_of
from retro_menu import cli as menu
from retro_menu.kiosk import Kiosk
from retro_menu.opening import program_named
from retro_web import links
from retro_web.worker.host import Bridge, Channel, Message, PageDevice, PageStorage
from retro_web.worker.late_modules import LateModules
from retro_web.worker.menu import PageMenu, built_in_exhibition
from retro_web.worker.python_stage import PageStage
from retro_web.worker.user_files import UserFiles

_CASES = Path("docs/lessons/esope-cases.json")  # as a command of the manual names it

_NO_TABLE = Text(
    "le téléchargement de {name} a échoué : vérifiez le réseau, ou rechargez la page",
    "{name} could not be downloaded: check the network, or reload the page",
)
_FILE_IS_GONE = Text(
    "le navigateur n'a pas gardé {name} : ouvrez-le de nouveau",
    "the browser has not kept {name}: open it again",
)


class _Switch(BaseException):
    """The page wants something else to run."""

    def __init__(self, request: Message) -> None:
        self.request = request


class Worker:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._channel = Channel(bridge)
        self._storage = PageStorage(self._channel)
        self._files = UserFiles(self._storage)
        self._host = Host(self._open_front_end, self._files.read_pixels, self._started)
        self._idle = PageDevice(self._channel, self._on_request)
        self._run: Run | None = None
        self._report_wanted = self._reduced_motion = self._is_touched = False
        self._personal: dict[str, str] = {}  # the flags of the address that suit any program
        self._answer: str | None = None  # to a listing's question

    def serve(self) -> None:
        warnings.filterwarnings("ignore", "chardet")  # that its models are empty: see site.py
        sys.meta_path.append(LateModules(self._download_table))
        with carried.tables_read_by(self._download_table):
            self._serve()

    def _serve(self) -> None:
        _CASES.parent.mkdir(parents=True, exist_ok=True)
        _CASES.write_bytes(carried.read_from_top(str(_CASES)))
        self._channel.send("ready")
        request = None
        while True:
            try:
                if request:
                    self._start(request)
                    request = None
                self._report_if_wanted()
                self._idle.wait(60)
            except _Switch as switch:
                request = switch.request

    # The host

    def _open_front_end(self, settings: Settings) -> RealTime:
        """It records the sounds, for a report. A kiosk's would pile up without end."""
        if not settings.kiosk:
            settings = settings._replace(report=Path(os.devnull))
        if self._reduced_motion:
            settings = settings._replace(no_flash=True)
        device = PageDevice(self._channel, self._on_request, self._is_touched)
        return RealTime(settings, self._storage, device)

    def _started(self, run: Run) -> None:
        self._run, run.front_end.on_rest = run, self._report_if_wanted
        if not run.settings.kiosk:
            run.front_end.whereabouts.on_change = self._tell_place

    def _tell_place(self, place: Place) -> None:
        """A flag of the address follows its control, or a reload would undo the change."""
        assert self._run
        flags = {**self._personal, **place.flags}
        for name, value in self._run.front_end.controls.as_flags().items():
            if value is None:
                flags.pop(name, None)
            elif name in flags:
                flags[name] = value
        self._channel.send(
            "place",
            place=place.as_json(),
            address=links.to_place(place._replace(flags=flags)),
            link=links.to_share(place),
        )

    def _ask_in_the_page(self, question: str) -> str:
        self._answer = None
        self._channel.send("ask", text=question)
        while self._answer is None:
            self._idle.wait(60)
        return self._answer

    def _download_table(self, package: str, name: str) -> bytes:
        if not (data := self._bridge.download(f"tables/{package.replace('.', '/')}/{name}")):
            raise InputError(_NO_TABLE.format(name=name))
        return bytes(data.to_bytes())

    # What the page asks

    def _on_request(self, request: Message) -> None:
        match request["type"]:
            case "start":
                raise _Switch(request)
            case "restore":
                for file in request["files"]:
                    self._storage.restore(*file)
            case "report":
                self._report_wanted = True
            case "share":
                place = self._run.front_end.whereabouts.here() if self._run else None
                self._channel.send("link", query=place and links.to_share(place))
            case "answer":
                self._answer = request["text"]
            case "files":  # they are checked while the game goes on
                try:
                    in_hand = self._run.front_end.status.name if self._run else ""
                    opening = self._files.take(request["files"], in_hand)
                    self._channel.send("opened", program=opening and opening.program)
                except InputError as error:
                    self._say("refused", error)

    def _report_if_wanted(self) -> None:
        if self._report_wanted and self._run:
            assert isinstance(self._run.front_end, RealTime)
            self._report_wanted = False
            self._channel.send("report", report=self._run.report(self._run.front_end.waited))

    def _say(self, kind: str, error: InputError) -> None:
        language = self._run.front_end.controls.language if self._run else terminal.language
        self._channel.send(kind, text=one_line(error.reason.to(language)))

    def _start(self, request: Message) -> None:
        self._run, self._reduced_motion = None, request["reducedMotion"]
        self._is_touched = request["isTouched"]
        os.environ["LANGUAGE"] = request["language"]  # the browser's stands for the system's
        terminal.speak(request["language"])
        self._channel.send("started", number=request["number"])
        try:
            with suppress(SomeRefused):
                self._follow(links.read(request["query"], request["fragment"]), request)
            self._channel.send("ended")
        except InputError as error:
            self._say("failed", error)
        finally:
            caches.clear_all()

    def _follow(self, link: links.Link, request: Message) -> None:
        words = list(link.words)
        terminal.choose_language([*words, *link.command])
        self._personal = {n: value for n, value in flags_in(words).items() if n in links.PERSONAL}
        for font in request["fonts"]:
            self._files.take(font)
        if link.program == links.PYTHON:
            stage = PageStage(request["name"], words, self._host, self._ask_in_the_page)
            stage.show(request["source"])
        elif link.command:
            name, *arguments = link.command
            cli.run_command(program_named(link.program), name, arguments, self._storage.download)
        elif link.program == links.MENU:
            self._show_menu(words, request)
        else:
            self._play(link, request)

    def _show_menu(self, words: list[str], request: Message) -> None:
        place = request["place"] and place_from_json(request["place"])
        opening = self._files.take(request["files"]) if request["files"] else None
        file = Path(opening.words[0]) if opening else None
        words = [*words, *self._files.font_flags(Apple2, Cpc)]
        settings, own = menu.parse(words, built_in_exhibition())
        run = Run(menu.NAME, settings, [Apple2, Cpc], self._host)
        with run.until_closed():
            if own.exhibition:
                Kiosk(run, own.exhibition).serve()
            elif curated := PageMenu(run, self._channel, place, file).serve(own.first_step):
                query = links.to_command(shlex.join(["retro-listings", *curated]))
                self._tell_place(Place(links.MENU))  # for when the kiosk has been left
                run.front_end.whereabouts.follow(None)
                self._channel.send("visit", address=f"index.html?{query}")
                run.front_end.input.read_event()  # until the page has gone

    def _play(self, link: links.Link, request: Message) -> None:
        """Where the person was comes first, then the file that they bring, then the link."""
        program, place = program_named(link.program), link.place
        words = [*link.words, *self._files.font_flags(program.MACHINE)]
        opening = self._files.take(request["files"], link.program) if request["files"] else None
        if request["place"]:
            place = self._with_what_is_left(place_from_json(request["place"]))
            own_files = (n for n in program.LINK_PARAMETERS.files if n in place.flags)
            words += [f"--{name}={place.flags[name]}" for name in own_files if opening]
        elif opening:
            words += opening.words
        elif kept := self._kept_by_an_earlier_release(request["game"], link.program):
            starting = (*COMMON.only_at_first, *program.LINK_PARAMETERS.only_at_first, "demo")
            words = [word for word in words if word[2:].partition("=")[0] not in starting]
            words, place = [*words, f"--load={kept}"], None
        cli.play(program, cli.parse(program, words, place), self._host)

    def _with_what_is_left(self, place: Place) -> Place:
        if not place.file or Path(place.file).is_file():
            return place
        self._say("refused", InputError(_FILE_IS_GONE.format(name=Path(place.file).name)))
        return place._replace(file="", details={}, trail=())

    def _kept_by_an_earlier_release(self, name: str | None, program: str) -> Path | None:
        """Its page remembered no place, but the name of the kept file in hand."""
        path = self._storage.folder / (name or "")
        return path if keeper_of(path, self._storage) == program and path.is_file() else None
