"""A plain file server for the site."""

import socket
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from retro_engine.command_line.terminal import said
from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.storage.files import cause_of
from retro_web.site import HEADERS


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed in mid-download
            super().handle()

    def end_headers(self) -> None:
        for name, value in {**HEADERS, "Cache-Control": "no-cache"}.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a whole class opens the link at once


def serve(folder: Path, host: str, port: int) -> None:
    try:
        server = _Server((host, port), partial(_Handler, directory=str(folder)))
    except (OSError, UnicodeError) as error:
        raise InputError(
            Text(
                "impossible de servir sur {host}, port {port} : {cause}",
                "cannot serve on {host}, port {port}: {cause}",
            ).format(host=host, port=port, cause=cause_of(error))
        ) from None
    with server:
        name = socket.gethostname() if host == "0.0.0.0" else host
        print(
            said("Ouvrez {} (Ctrl+C arrête)", "Open {} (Ctrl+C stops)").format(
                f"http://{name}:{server.server_port}/"
            ),
            flush=True,
        )
        server.serve_forever()
