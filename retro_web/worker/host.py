"""The page, as the front end's device and storage. Each way, a message is one JSON object."""

import base64
import json
import os
import time
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, Protocol

from retro_engine.frontend import keys
from retro_engine.frontend.device import (
    DoubleClick,
    KeyDown,
    KeyUp,
    Pad,
    Pointed,
    Pressed,
    Released,
    Signal,
    Stick,
    Typed,
)
from retro_engine.frontend.scene import Scene
from retro_engine.machines.geometry import Click
from retro_engine.machines.sound import CHANNELS, Tone, recording
from retro_engine.storage.folders import Storage

Message = dict[str, Any]

_SIGNALS: dict[str, Callable[..., Signal]] = {
    "KeyDown": KeyDown,
    "KeyUp": KeyUp,
    "Typed": Typed,
    "Pad": Pad,
    "Stick": Stick,
    "Click": Click,
    "DoubleClick": DoubleClick,
    "Pointed": Pointed,
    "Released": Released,
    "Pressed": Pressed,
    "Pasted": keys.Pasted,
    "Edited": keys.Edited,
    "Focused": keys.Focused,
    "Dropped": keys.Dropped,  # only at a kiosk, which refuses it
}


class Bridge(Protocol):
    """What worker.js lends."""

    def send(self, message: str) -> None: ...

    def receive(self, ms: float) -> Any:
        """A JSON list of the page's messages, or a promise of it."""

    def download(self, path: str) -> Any:
        """A file of the site, or None."""


class Channel:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self.unread: list[Message] = []

    def send(self, kind: str, **fields: object) -> None:
        self._bridge.send(json.dumps({"type": kind, **fields}))

    def listen(self, seconds: float) -> None:
        """Wait by shared memory, or else let the browser set our stack aside (JSPI)."""
        received = self._bridge.receive(0 if self.unread else 1000 * seconds)
        if not isinstance(received, str):
            from pyodide.ffi import run_sync

            received = run_sync(received)
        self.unread += json.loads(received)


class PageDevice:
    reserved_keys: Collection[str] = (
        *(keys.SAVE, keys.FULL_SCREEN, keys.SCREENSHOT, keys.PANEL),
        *(keys.RESUME, keys.LEVEL, keys.PRUNING, keys.NEW_GAME),
    )

    def __init__(
        self, channel: Channel, on_request: Callable[[Message], None], is_touched: bool = False
    ) -> None:
        self._channel, self._on_request, self.is_touched = channel, on_request, is_touched
        self._shown: dict[str, object] = {}

    def clock(self) -> float:
        return time.monotonic()

    def show(self, scene: Scene) -> None:
        changes = {k: v for k, v in scene.items() if k not in self._shown or self._shown[k] != v}
        self._shown |= changes
        self._channel.send("scene", changes=changes)

    def wait(self, seconds: float) -> list[Signal]:
        """A request that follows a key waits until the key has been taken."""
        self._channel.listen(seconds)
        unread, signals = self._channel.unread, list[Signal]()
        while unread and (unread[0]["type"] in _SIGNALS or not signals):
            message = unread.pop(0)
            if message["type"] in _SIGNALS:
                signals.append(_SIGNALS[message["type"]](*message["values"]))
            else:
                self._on_request(message)
                self._channel.listen(0)  # or a key let go meanwhile would seem held, and repeat
        return signals

    def sound(self, tones: Sequence[Tone]) -> None:
        wav = base64.b64encode(recording(tones)).decode()
        self._channel.send("sound", channel=tones[0].channel, wav=wav)

    def hush(self, channel: int) -> None:
        self._channel.send("hush", channel=channel)

    def close(self) -> None:
        for channel in CHANNELS:
            self.hush(channel)


class PageStorage(Storage):
    """The folders are in memory. The page keeps a copy of one, and downloads from the other.

    The page stores text, so each byte of a file goes as the character of the same number.
    """

    def __init__(self, channel: Channel) -> None:
        super().__init__()
        self.drive = self.folder / "drive"
        self._channel = channel

    def restore(self, name: str, text: str | None, time_ms: float) -> None:
        """Take a file that the page had kept, or that another tab has changed."""
        path = self.folder / name
        path.unlink(missing_ok=True)
        if text is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode("latin-1"))
            os.utime(path, (time_ms / 1000, time_ms / 1000))

    def keep(self, path: Path, data: bytes) -> None:
        super().keep(path, data)
        self._tell(path, data.decode("latin-1"))

    def forget(self, path: Path) -> None:
        super().forget(path)
        self._tell(path, None)

    def _tell(self, path: Path, text: str | None) -> None:
        if path.is_relative_to(self.folder):
            name = path.relative_to(self.folder).as_posix()
            self._channel.send("keep", name=name, text=text)

    def hand_over(self, stem: str, suffix: str, data: bytes) -> Path:
        path = super().hand_over(stem, suffix, data)
        self.download(path, data)
        return path

    def download(self, path: Path, data: bytes) -> None:
        self._channel.send("download", name=path.name, data=base64.b64encode(data).decode())
