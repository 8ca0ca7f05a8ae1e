"""Just enough PNG for screenshots and specimens, so that a headless run needs no library."""

import struct
import zlib
from collections.abc import Iterator, Sequence

SIGNATURE = b"\x89PNG\r\n\x1a\n"

Rgb = tuple[int, int, int]

_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_MOST_PIXELS = 1 << 20
# Left, top, and the two steps of each pass.
_WHOLE = ((0, 0, 1, 1),)
_ADAM7 = (
    (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)
)  # fmt: skip


def encode(width: int, height: int, pixels: bytes, palette: Sequence[Rgb]) -> bytes:
    """An RGB picture from one palette index a pixel."""
    rgb = bytearray(3 * len(pixels))
    for gun in range(3):
        rgb[gun::3] = pixels.translate(bytes(c[gun] for c in palette).ljust(256, b"\0"))
    rows = b"".join(b"\0" + rgb[3 * width * y : 3 * width * (y + 1)] for y in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 9), b"IEND")
    return SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def brightness(data: bytes) -> list[list[int]]:
    """Each pixel's brightness, row by row. Raises ValueError if the file is damaged."""
    try:
        return _brightness(data)
    except (struct.error, zlib.error, LookupError, ZeroDivisionError) as error:
        raise ValueError("it is damaged or cut off") from error


def _brightness(data: bytes) -> list[list[int]]:
    chunks = _chunks(data)
    width, height, depth, kind, _, _, interlaced = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
    if max(width * height, width, height) > _MOST_PIXELS:
        raise ValueError(f"it is too large ({width}x{height})")
    channels = _CHANNELS[kind]
    stream = zlib.decompressobj().decompress(chunks[b"IDAT"], 10 * _MOST_PIXELS)
    picture = [[0] * width for _ in range(height)]
    for left, top, step_x, step_y in _ADAM7 if interlaced else _WHOLE:
        xs, ys = range(left, width, step_x), range(top, height, step_y)
        size = (len(xs) * channels * depth + 7) // 8
        if not size:
            continue
        for y, row in zip(ys, _unfiltered(stream, size, len(ys), max(1, channels * depth // 8))):
            samples = _samples(row, depth)
            for i, x in enumerate(xs):
                pixel = samples[i * channels : (i + 1) * channels]
                if kind == 3:
                    pixel = list(chunks[b"PLTE"][3 * pixel[0] : 3 * pixel[0] + 3])
                opacity = pixel.pop() if kind in (4, 6) else 255
                picture[y][x] = sum(pixel) * opacity // 255
        stream = stream[(size + 1) * len(ys) :]
    return picture


def _chunks(data: bytes) -> dict[bytes, bytes]:
    chunks: dict[bytes, bytes] = {}
    at = len(SIGNATURE)
    while b"IEND" not in chunks:
        size, name = struct.unpack_from(">I4s", data, at)
        chunks[name] = chunks.get(name, b"") + data[at + 8 : at + 8 + size]
        at += size + 12
    return chunks


def _unfiltered(stream: bytes, size: int, count: int, stride: int) -> Iterator[bytearray]:
    above = bytearray(size)
    for start in range(0, (size + 1) * count, size + 1):
        method, row = stream[start], bytearray(stream[start + 1 : start + 1 + size])
        for i in range(size):
            left, corner = (row[i - stride], above[i - stride]) if i >= stride else (0, 0)
            row[i] = (row[i] + _predicted(method, left, above[i], corner)) & 255
        yield row
        above = row


def _predicted(method: int, left: int, up: int, corner: int) -> int:
    if method == 4:
        return min((left, up, corner), key=lambda near: abs(left + up - corner - near))
    return (0, left, up, (left + up) // 2)[method]


def _samples(row: bytearray, depth: int) -> list[int]:
    if depth >= 8:
        return list(row[:: depth // 8])
    return [byte >> at & (1 << depth) - 1 for byte in row for at in range(8 - depth, -1, -depth)]
