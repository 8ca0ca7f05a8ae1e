"""A plain server for a built site, and the three browsers, for the tests and the benchmark."""

import base64
import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
import urllib.request
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

SUB_PATH = "/school/games/"
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class PlainServer(ThreadingHTTPServer):
    """It serves a folder under SUB_PATH, with no header of its own, and notes what is asked."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.asked: list[str] = []
        self.just_built = False  # as its files' dates then say, so that a browser asks again
        self.refused: Callable[[str], bool] = lambda path: False
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(SimpleHTTPRequestHandler):
    server: PlainServer

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        if not self.path.startswith(SUB_PATH) or self.server.refused(self.path):
            return self.send_error(404)
        self.path, self.directory = self.path[len(SUB_PATH) - 1 :], str(self.server.folder)
        with suppress(ConnectionError):
            super().do_GET()
        return None

    def end_headers(self) -> None:
        if self.server.just_built:
            self.send_header("Cache-Control", "max-age=0")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def eventually(attempt: Callable[[], T], seconds: float = 60) -> T:
    """The first true result. A browser that is starting or reloading may refuse meanwhile."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(OSError):
            if result := attempt():
                return result
        if time.monotonic() > deadline:
            raise TimeoutError("the browser never got there")
        time.sleep(0.1)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Driven(ABC):
    """A browser under WebDriver's commands. Playwright drives only its own builds of these two."""

    @abstractmethod
    def _command(self, path: str, name: str, fields: dict[str, Any] | None) -> Any:
        """A command by its path in WebDriver, and by its name in Marionette."""

    def open(self, url: str) -> None:
        self._command("url", "Navigate", {"url": url})

    def evaluate(self, expression: str) -> Any:
        script = f"Promise.resolve({expression}).then(arguments[0])"
        return self._command("execute/async", "ExecuteAsyncScript", {"script": script, "args": []})

    def _perform(self, kind: str, steps: list[dict[str, Any]]) -> None:
        source = {"type": kind, "id": kind, "actions": steps}
        self._command("actions", "PerformActions", {"actions": [source]})

    def type(self, keys: str) -> None:
        keys = keys.replace("\n", "\ue006")
        self._perform("key", [{"type": t, "value": k} for k in keys for t in ("keyDown", "keyUp")])

    def click(self, x: float, y: float) -> None:
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": round(x), "y": round(y)}, *presses])

    def screenshot(self) -> bytes:
        return base64.b64decode(self._command("screenshot", "TakeScreenshot", None))


class _WebKit(Driven):
    def __init__(self, port: int) -> None:
        self._url = f"http://127.0.0.1:{port}"
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        session = eventually(lambda: self._command("session", "", {"capabilities": {}}))
        self._url += f"/session/{session['sessionId']}"

    def _command(self, path: str, name: str, fields: dict[str, Any] | None) -> Any:
        body = None if fields is None else json.dumps(fields).encode()
        with self._opener.open(f"{self._url}/{path}", body, timeout=90) as response:
            return json.load(response)["value"]


class _Firefox(Driven):
    def __init__(self, port: int) -> None:
        connection = eventually(lambda: socket.create_connection(("127.0.0.1", port), 90))
        self._stream = connection.makefile("rwb")
        self._read()
        self._command("", "NewSession", {})

    def _read(self) -> Any:
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def _command(self, path: str, name: str, fields: dict[str, Any] | None) -> Any:
        packet = json.dumps([0, 1, f"WebDriver:{name}", fields or {}]).encode()
        self._stream.write(b"%d:%s" % (len(packet), packet))
        self._stream.flush()
        _, _, error, result = self._read()
        if error:
            raise OSError(error["message"])
        return (result or {}).get("value")


PROGRAMS = {"firefox": ("firefox-esr",), "webkit": ("WebKitWebDriver", "xvfb-run")}


def is_installed(name: str) -> bool:
    return all(map(shutil.which, PROGRAMS[name]))


@contextmanager
def driven(name: str) -> Iterator[Driven]:
    port = _free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        if name == "firefox":
            Path(home, "user.js").write_text(f'user_pref("marionette.port", {port});\n')
            words = ["firefox-esr", "--headless", "--marionette", "--profile", home]
        else:
            words = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"]
        # Safari gives an isolated page shared memory by itself; WebKitGTK has to be told.
        environment = {**os.environ, "HOME": home, "JSC_useSharedArrayBuffer": "1"}
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(
            words, env=environment, stdout=quiet, stderr=quiet, process_group=0
        )
        try:
            yield _Firefox(port) if name == "firefox" else _WebKit(port)
        finally:
            os.killpg(process.pid, 15)
            process.wait()
