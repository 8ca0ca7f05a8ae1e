"""CP/M's prompt after a game of the Pascal twin. Its disc, and what that holds, are ours."""

from enum import Enum, auto

from dames_chinois import texts
from retro_engine.errors import Leave
from retro_engine.frontend.console import Console
from retro_engine.language import joined
from retro_engine.machines.cpc import Cpc, cpm
from retro_engine.machines.cpc.firmware import NEW_LINE

_DIRECTORY = b"A: TURBO    COM : DAMES    PAS : DAMES    COM"


class Wish(Enum):
    PLAY_AGAIN = auto()
    READ_THE_PROGRAM = auto()


def attend(console: Console[Cpc]) -> Wish:
    """Raises Leave at Esc."""
    screen = cpm.CpmScreen(console.machine)

    def next_code() -> int:
        while (key := console.machine.wait_key(as_text=True)) != "ESC":
            if codes := cpm.codes_of_key(key):
                return codes[0]
        raise Leave

    console.status.offer(texts.CPM_ACTIONS)
    console.status.notify(joined(" ", filter(None, (console.status.notice, texts.AT_CPM))))
    console.mark_place()
    try:
        while True:
            screen.write(cpm.PROMPT)
            command = screen.read_line(next_code).strip().upper().partition(b" ")[0]
            if command in (b"", b"RUN", b"DAMES"):
                return Wish.PLAY_AGAIN
            if command == b"TURBO":
                return Wish.READ_THE_PROGRAM
            screen.write(
                NEW_LINE + (_DIRECTORY if command == b"DIR" else command + b"?") + NEW_LINE
            )
    finally:
        console.status.notify(None)
