"""Recording a run on the machine's clock, for the report, --wav and --gif."""

import io
import zlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from retro_engine.errors import InputError
from retro_engine.language import Text
from retro_engine.machines.machine import Machine
from retro_engine.machines.monitors import Frame
from retro_engine.machines.sound import Tone, wav

if TYPE_CHECKING:
    from PIL.Image import Image

_TICK_MS = 20  # browsers slow down any GIF frame shorter than this
_LONGEST_WAV_MS = 6 * 3_600_000
_LAST_FRAME_MS = 1000
_LONGEST_FRAME_MS = 655_340


class Recorder:
    def __init__(self, sound: bool) -> None:
        self.tones: list[Tone] = []
        self.flashes = 0
        self.thinking_ms = 0.0  # real time that the machine's clock leaves out
        self._keeps_sound = sound
        self._frames: list[tuple[int, Frame]] = []  # start in ms, and compressed pixels
        self._seen: object = None

    def hear(self, tones: Iterable[Tone]) -> None:
        for tone in tones:
            if self._keeps_sound and (tone.hz or tone.noise):
                self.tones.append(tone._replace(start=tone.start + self.thinking_ms))

    def cut(self, channel: int, now: float) -> None:
        now += self.thinking_ms
        for at in reversed(range(len(self.tones))):
            if (tone := self.tones[at]).channel != channel:
                continue
            if tone.start < now:
                self.tones[at] = tone._replace(ms=min(tone.ms, round(now - tone.start, 1)))
                return
            del self.tones[at]

    def see(self, machine: Machine, monitor: str, now: float) -> None:
        """Note the picture that stands from `now` on. Within one tick, the last one counts."""
        version = machine.picture_version(monitor)
        if version == self._seen:
            return
        self._seen = version
        start = int((now + self.thinking_ms) // _TICK_MS) * _TICK_MS
        if self._frames and self._frames[-1][0] == start:
            self._frames.pop()
        frame = machine.frame(monitor)
        frame = frame._replace(pixels=zlib.compress(frame.pixels, 1))
        if not self._frames or self._frames[-1][1] != frame:
            self._frames.append((start, frame))

    def wav(self, now: float) -> Iterator[bytes]:
        ms = max([now + self.thinking_ms, *(tone.start + tone.ms for tone in self.tones)])
        if ms > _LONGEST_WAV_MS:
            raise InputError(
                Text("--wav enregistre six heures au plus", "--wav records six hours at most")
            )
        return wav(self.tones, ms)

    def gif(self, now: float) -> bytes:
        """The film at twice the native size. Each frame holds only what changed, and is
        written as soon as it is made, so that a long film needs little memory.
        """
        from PIL import GifImagePlugin, ImageChops

        output = io.BytesIO()
        before = None
        for image, ms in self._images(now):
            shown = image.convert("RGB")
            if before is None:
                output.writelines(GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0])
                box = (0, 0, *image.size)
            else:
                box = ImageChops.difference(before, shown).getbbox() or (0, 0, 1, 1)
            part = image.crop(box)
            output.writelines(
                GifImagePlugin.getdata(part, box[:2], duration=ms, include_color_table=True)
            )
            before = shown
        return output.getvalue() + b";"

    def _images(self, now: float) -> Iterator[tuple["Image", int]]:
        from PIL import Image

        height = 2 * max(frame.height for _, frame in self._frames)
        width = max(_doubled(frame)[0] for _, frame in self._frames)
        ends = [start for start, _ in self._frames[1:]]
        ends.append(max(round(now + self.thinking_ms), self._frames[-1][0] + _LAST_FRAME_MS))
        for (start, frame), end in zip(self._frames, ends):
            size = (frame.width, frame.height)
            picture = Image.frombytes("P", size, zlib.decompress(frame.pixels))
            picture = picture.resize(_doubled(frame), Image.Resampling.NEAREST)
            image = Image.new("P", (width, height))
            image.paste(picture, ((width - picture.width) // 2, (height - picture.height) // 2))
            image.putpalette([gun for colour in frame.palette for gun in colour])
            for at in range(start, end, _LONGEST_FRAME_MS):
                yield image, min(end - at, _LONGEST_FRAME_MS)


def _doubled(frame: Frame) -> tuple[int, int]:
    """Mode 2's pixels are already half as wide as they are high."""
    return frame.width if frame.width > 320 else 2 * frame.width, 2 * frame.height
