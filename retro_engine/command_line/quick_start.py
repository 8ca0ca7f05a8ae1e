"""A program's imports make many objects and no rubbish, so Python need not look for any."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or the first collection would go through them all
        if was_enabled:
            gc.enable()
