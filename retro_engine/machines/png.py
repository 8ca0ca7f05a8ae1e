"""Writing a PNG, so that a screenshot is the same file in every host, and reading one's size."""

import struct
import zlib
from collections.abc import Sequence

SIGNATURE = b"\x89PNG\r\n\x1a\n"

Rgb = tuple[int, int, int]


def size(data: bytes) -> tuple[int, int]:
    """The width and the height that its header gives. Nothing is unpacked."""
    return int.from_bytes(data[16:20]), int.from_bytes(data[20:24])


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
