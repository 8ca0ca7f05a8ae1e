"""The files that the user has picked or dropped. The page sends them again after a reload."""

import base64
from collections.abc import Sequence
from pathlib import Path

from retro_engine.errors import InputError
from retro_engine.machines import png
from retro_engine.machines.charset import DAMAGED, load_charset
from retro_engine.machines.machine import Machine
from retro_menu.opening import Opening, recognise
from retro_web import links
from retro_web.worker.host import Message, PageStorage

_FONT_ENDINGS = (".png", ".rom", ".charset")
_BESIDE_WTHOR = (".jou", ".trn")


class UserFiles:
    def __init__(self, storage: PageStorage) -> None:
        self._storage = storage
        self._fonts: dict[str, Path] = {}
        self._decoded: dict[bytes, bytes] = {}  # the pixels of each PNG, as the page read them

    def take(self, files: Sequence[Message], in_hand: str = "") -> Opening | None:
        """How to open those that came together; nothing for a font. Raises InputError.

        If several programs could, the one in hand does. Else the menu gets the file, and asks.
        """
        paths = [Path(Path(file["name"]).name.strip(".")[-100:] or "file") for file in files]
        for path, file in zip(paths, files):
            path.write_bytes(data := base64.b64decode(file["data"]))
            if data.startswith(png.SIGNATURE):
                self._decoded[data] = base64.b64decode(file["pixels"])
        path = min(paths, key=lambda path: path.suffix.lower() in _BESIDE_WTHOR)
        if path.suffix.lower() in _FONT_ENDINGS:
            self._fonts[load_charset(path, self.read_pixels)[0]] = path
            return None
        found = recognise(path)
        if found.writes_beside:
            path = self._in_data_folder(path)
        if in_hand in (found.program, *found.rivals):
            return found._replace(program=in_hand).opening(path)
        return Opening(links.MENU, [str(path)]) if found.rivals else found.opening(path)

    def _in_data_folder(self, path: Path) -> Path:
        """What a program writes beside the file is then kept."""
        self._storage.restore(f"opened/{path.name}", path.read_bytes().decode("latin-1"), 0)
        return self._storage.folder / "opened" / path.name

    def read_pixels(self, data: bytes) -> bytes:
        if not (pixels := self._decoded.get(data)):
            raise InputError(DAMAGED)
        return pixels

    def font_flags(self, *models: type[Machine]) -> list[str]:
        names = (name for model in models for name in model.FONTS if name in self._fonts)
        return [f"--charset={self._fonts[name]}" for name in names]
