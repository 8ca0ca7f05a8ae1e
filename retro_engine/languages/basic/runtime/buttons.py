"""The bar's buttons: the prompt's own, and those that a program has made useful.

Many keyboards have no keypad, and no phone has Page Up. So each such key gets a button, once a
program has looked for it or has given it a meaning. Like the joystick's, it can be held down.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from retro_engine.frontend import keys
from retro_engine.frontend.actions import MOVE_THE_CURSOR, Action, action
from retro_engine.frontend.status import Status
from retro_engine.language import Text, verbatim
from retro_engine.languages.basic.runtime.printer import Printer
from retro_engine.machines.cpc.key_table import KeyTable
from retro_engine.machines.machine import KEYPAD

_GROUPS = (
    action(Text("pavé numérique", "keypad"), *KEYPAD),
    action(verbatim("TAB"), "PAGEUP"),
    action(verbatim("CAPS LOCK"), "CAPSLOCK"),
)
_PRINTOUT = action(Text("prendre la feuille", "take the printout"), keys.PRINTOUT)


class Buttons:
    def __init__(self, status: Status, key_table: KeyTable, printer: Printer) -> None:
        self._status, self._key_table, self._printer = status, key_table, printer
        self._usual: Sequence[Action] = ()
        self._special_keys: set[str] = set()

    def offer(
        self, usual: Sequence[Action], pad: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self._status.offer(usual, pad)
        self._usual, self._special_keys = usual, set()
        self.follow_key_table()

    @contextmanager
    def for_a_line(self) -> Iterator[None]:
        """While a program asks for a line, the cursor's keys take the place of the joystick."""
        usual = self._usual
        others = [a for a in usual if not a.keys[0].startswith(keys.PAD)]
        self._usual = usual if MOVE_THE_CURSOR in usual else (MOVE_THE_CURSOR, *others)
        self.show()
        try:
            yield
        finally:
            self._usual = usual
            self.show()

    def add_key(self, name: str) -> None:
        if name in keys.SPECIAL_KEYS and name not in self._special_keys:
            self._special_keys.add(name)
            self.show()

    def follow_key_table(self) -> None:
        self._special_keys.update(filter(self._key_table.is_changed, keys.SPECIAL_KEYS))
        self.show()

    def show(self) -> None:
        added = [_PRINTOUT] if self._printer.paper else []
        for group in _GROUPS:
            if wanted := [keys.PAD + key for key in group.keys if key in self._special_keys]:
                added.append(action(group.label, *wanted))
        self._status.actions = (*self._usual, *added)
