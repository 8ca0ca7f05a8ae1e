"""The worker's loop: it runs what the page asks for, one thing at a time."""

import base64
import os
import shlex
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from retro_engine.command_line import cli, terminal
from retro_engine.errors import InputError, SomeRefused, one_line
from retro_engine.frontend.real_time import RealTime
from retro_engine.frontend.settings import Settings
from retro_engine.games import caches
from retro_engine.language import Text
from retro_engine.machines import png
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.charset import DAMAGED, load_charset
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.machine import Machine
from retro_engine.runner import Host, Run
from retro_engine.storage import carried
from retro_engine.storage.kept import keeper_of
from retro_menu import cli as menu
from retro_menu.exhibits import PROGRAMS
from retro_menu.kiosk import Kiosk
from retro_menu.opening import program_named, recognise
from retro_web import links
from retro_web.worker.host import Bridge, Channel, Message, PageDevice, PageStorage
from retro_web.worker.menu import PageMenu
from retro_web.worker.python_stage import PageStage

_LINKED_GAME = "link.json"
_CASES = Path("docs/lessons/esope-cases.json")  # as a lesson's command names it
_FONT_ENDINGS = (".png", ".rom", ".charset")
_BESIDE_WTHOR = (".jou", ".trn")

_NO_TABLE = Text(
    "le téléchargement de {name} a échoué : vérifiez le réseau, puis réessayez",
    "{name} could not be downloaded: check the network, then try again",
)
_NO_GAME_TO_REPLAY = Text("replay demande une partie (game)", "replay needs a game")


class _Switch(BaseException):
    """The page wants something else to run."""

    def __init__(self, request: Message) -> None:
        self.request = request


class Worker:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._channel = Channel(bridge)
        self._storage = PageStorage(self._channel)
        self._host = Host(self._open_front_end, self._read_pixels, self._started)
        self._run: Run | None = None
        self._report_wanted = False
        self._fonts: dict[str, Path] = {}
        self._decoded: dict[bytes, bytes] = {}  # the pixels of each PNG, as the page read them
        self._opened: list[str] = []  # the flags that open the user's last file

    def serve(self) -> None:
        warnings.filterwarnings("ignore", "chardet")  # that its models are empty: see site.py
        with carried.tables_read_by(self._download_table):
            self._serve()

    def _serve(self) -> None:
        _CASES.parent.mkdir(parents=True, exist_ok=True)
        _CASES.write_bytes(carried.read_from_top(str(_CASES)))
        self._channel.send("ready")
        idle, request = PageDevice(self._channel, self._on_request), None
        while True:
            try:
                if request:
                    self._start(request)
                    request = None
                self._report_if_wanted()
                idle.wait(60)
            except _Switch as switch:
                request = switch.request

    # The host

    def _open_front_end(self, settings: Settings) -> RealTime:
        """It records the sounds, for a report. A kiosk's would pile up without end."""
        recording = settings if settings.kiosk else settings._replace(report=Path(os.devnull))
        return RealTime(recording, self._storage, PageDevice(self._channel, self._on_request))

    def _started(self, run: Run) -> None:
        self._run, run.front_end.on_rest = run, self._report_if_wanted

    def _read_pixels(self, data: bytes) -> bytes:
        if not (pixels := self._decoded.get(data)):
            raise InputError(DAMAGED)
        return pixels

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
                status = self._run.front_end.status if self._run else None
                program = status.name if status and status.name in PROGRAMS else links.MENU
                query = links.to_document(program, status.document() if status else None)
                self._channel.send("link", query=query)
            case "files":
                try:
                    self._open_files(request["files"])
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

    def _open_files(self, files: Sequence[Message]) -> None:
        """Check the file while the game goes on; the page then starts its program."""
        paths = [Path(Path(file["name"]).name.strip(".")[-100:] or "file") for file in files]
        for path, file in zip(paths, files):
            path.write_bytes(data := base64.b64decode(file["data"]))
            if data.startswith(png.SIGNATURE):
                self._decoded[data] = base64.b64decode(file["pixels"])
        path = min(paths, key=lambda path: path.suffix.lower() in _BESIDE_WTHOR)
        if path.suffix.lower() in _FONT_ENDINGS:
            self._fonts[load_charset(path, self._read_pixels)[0]] = path
            self._channel.send("opened", program=None)
        else:
            found = recognise(path)
            if found.writes_beside:
                path = self._in_data_folder(path.name, path.read_bytes())
            self._opened = found.opening(path).words
            self._channel.send("opened", program=found.program)

    def _in_data_folder(self, name: str, data: bytes) -> Path:
        """For this visit. What a program writes beside the file is then kept."""
        self._storage.restore(f"opened/{name}", data.decode("latin-1"), 0)
        return self._storage.folder / "opened" / name

    def _start(self, request: Message) -> None:
        self._run = None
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
        words = [*link.words, "--no-flash"] if request["reducedMotion"] else [*link.words]
        terminal.choose_language([*words, *link.command])
        if link.program == links.PYTHON:
            PageStage(request["name"], words, self._host).show(request["source"])
        elif link.command:
            name, *arguments = link.command
            cli.run_command(program_named(link.program), name, arguments, self._storage.download)
        elif link.program == links.MENU:
            self._show_menu(words)
        else:
            program = program_named(link.program)
            words = self._with_its_work(words, link, request) + self._font_flags(program.MACHINE)
            cli.play(program, cli.parse(program, words), self._host)

    def _show_menu(self, words: list[str]) -> None:
        settings, kiosk = menu.parse([*words, *self._font_flags(Apple2, Cpc)])
        run = Run(menu.NAME, settings, [Apple2, Cpc], self._host)
        with run.until_closed():
            if settings.kiosk:
                Kiosk(run, kiosk).serve()
            elif curated := PageMenu(run, self._channel).serve():
                query = links.to_command(shlex.join(["retro-listings", *curated]))
                self._channel.send("visit", address=f"index.html?{query}")
                run.front_end.input.read_event()  # until the page has gone

    def _with_its_work(self, words: list[str], link: links.Link, request: Message) -> list[str]:
        """Add the flags that open what was in hand, or what the link or the user has brought."""
        kept = self._storage.folder / (request["game"] or "")
        if keeper_of(kept, self._storage) == link.program and kept.is_file():
            return [*links.after_a_reload(link.program, words), f"--load={kept}"]
        if link.source is not None:
            name = f"link{program_named(link.program).KEPT_SUFFIX}"
            return [*words, str(self._in_data_folder(name, link.source))]
        if link.game is not None:
            Path(_LINKED_GAME).write_bytes(link.game)
            flag = "--replay" if "--replay" in words else "--load"
            return [*(word for word in words if word != flag), flag, _LINKED_GAME]
        if "--replay" in words:
            raise InputError(_NO_GAME_TO_REPLAY)
        return words + self._opened if request["file"] else words

    def _font_flags(self, *models: type[Machine]) -> list[str]:
        names = (name for model in models for name in model.FONTS if name in self._fonts)
        return [f"--charset={self._fonts[name]}" for name in names]
