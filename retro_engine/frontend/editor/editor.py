"""The editor's state, and which of the person's doings are its own."""

import re
from collections.abc import Callable, Sequence

from retro_engine.frontend import keys, scene
from retro_engine.frontend.actions import Action, action
from retro_engine.frontend.editor.document import Document
from retro_engine.frontend.editor.keystrokes import Keystrokes
from retro_engine.frontend.editor.syntax import Syntax
from retro_engine.frontend.keys import (
    ByPointer,
    DigitKey,
    Edited,
    EditingKey,
    Focused,
    Pasted,
    Placed,
)
from retro_engine.frontend.wording import Wording
from retro_engine.language import Text
from retro_engine.machines.geometry import Click

_OWN_ACTIONS = (
    action(Text("chercher", "search"), keys.FIND),
    action(Text("annuler", "undo"), keys.UNDO_EDIT),
    action(Text("rétablir", "redo"), keys.REDO_EDIT),
)
_SEARCH = Text("Chercher : {typed}_", "Search: {typed}_")
_NOT_FOUND = Text("Chercher : {typed}_ (absent)", "Search: {typed}_ (not found)")
_LONGEST_SEARCH = 40
# The machines' names for keys, as `--keys` gives them.
_NAMED = {
    **{arrow: EditingKey(f"Arrow{arrow.title()}") for arrow in keys.ARROWS},
    **{name: EditingKey(name.title()) for name in ("ENTER", "BACKSPACE", "DELETE")},
}


class Editor:
    def __init__(self, syntax: Syntax, actions: Sequence[Action], has_stops: bool) -> None:
        self.actions = (*actions, *_OWN_ACTIONS)
        self.has_focus = False
        self.on_edit: Callable[[], None] = lambda: None
        self.on_stop: Callable[[], None] = lambda: None  # one has been set, or taken away
        self.running_line: Callable[[], int | None] = lambda: None
        self._syntax, self._language = syntax, syntax.for_a_host()
        self._has_stops = has_stops
        self._jumps = 0
        self.open(Document())

    def open(self, document: Document) -> None:
        self.document = document
        self.mistake: tuple[int, int] | None = None
        self._keystrokes = Keystrokes(document, self._syntax)
        self._search: str | None = None
        self._jumps += 1

    def jump_to(self, offset: int) -> None:
        self.document.select(offset, offset)
        self._jumps += 1

    def mark_mistake(self, line: int, column: int, length: int) -> None:
        start = self.document.offset_of(line, column)
        self.mistake = start, self.document.offset_of(line, column + length)
        self.jump_to(start)

    def mark_line(self, line: int) -> None:
        """As a mistake, without its indentation."""
        text = self.document.text.split("\n")[:line][-1]
        self.mark_mistake(line, len(text) - len(text.lstrip()) + 1, len(text))

    # Input

    def take(self, event: keys.Received, has_keys: bool) -> bool:
        """False if it is not for the editor. Raises InputError."""
        edits = self.document.edits
        is_taken = (
            self._take_from_host(event)
            or self._take_command(keys.key_of(event))
            or (has_keys and self._take_key(event))
        )
        if self.document.edits != edits:
            self.mistake = None
            self.on_edit()
        return is_taken

    def _take_from_host(self, event: keys.Received) -> bool:
        match event:
            case Edited(text, serial):
                if serial == self.document.serial:
                    self.document.take_from_host(text)
            case Focused(in_the_editor):
                self.has_focus, self._search = in_the_editor, None
            case Placed(offset, extends, takes_the_word):
                self.has_focus, self._search = True, None
                self.document.select(self.document.anchor if extends else offset, offset)
                if takes_the_word:
                    self._keystrokes.select_word(offset)
            case Click() | ByPointer(event=Click()):  # on the machine's screen
                self.has_focus, self._search = False, None
                return False
            case _:
                return False
        return True

    def _take_command(self, command: str) -> bool:
        document = self.document
        if command == keys.FIND:
            self.has_focus, self._search = True, ""
        elif command == keys.EDIT:
            self.has_focus = True
        elif command == keys.UNDO_EDIT:
            document.undo()
        elif command == keys.REDO_EDIT:
            document.redo()
        elif command == keys.BREAKPOINT:
            self._switch_stop(document.line_at(document.caret))
        elif command.startswith(keys.LINE):
            self._switch_stop(int(command.removeprefix(keys.LINE)))
        else:
            return False
        return True

    def _switch_stop(self, line: int) -> None:
        if self._has_stops:
            self.document.stops ^= {line}
            self.on_stop()

    def _take_key(self, event: keys.Received) -> bool:
        if event == "ESC" and self._search is not None:
            self._search = None
            return True
        key = _key_or_text(event)
        if key is None:
            return False
        if self._search is not None and self._search_with(key):
            return True
        self._search = None
        if isinstance(key, str):
            self._keystrokes.type(key)
        else:
            self._keystrokes.press(key)
        return True

    # Searching

    def _search_with(self, key: EditingKey | str) -> bool:
        """False for a key that ends the search."""
        assert self._search is not None
        start, _ = self.document.selection
        if isinstance(key, str):
            self._search = (self._search + key).partition("\n")[0][:_LONGEST_SEARCH]
        elif key.name == "Backspace":
            self._search = self._search[:-1]
        elif key.name == "Enter":
            start += 1
        else:
            return False
        if found := self._find(start) or self._find(0):
            self.document.select(*found.span())
        return True

    def _find(self, start: int) -> re.Match[str] | None:
        sought = re.compile(re.escape(self._search or ""), re.IGNORECASE)
        return sought.search(self.document.text, start)

    # For the Scene

    def source(self) -> scene.Source:
        document = self.document
        return {"text": document.text, "serial": document.serial, "language": self._language}

    def sight(self, words: Wording, has_keys: bool) -> scene.Editing:
        document, search = self.document, None
        if has_keys and self._search is not None:
            search = words.of((_SEARCH if self._find(0) else _NOT_FOUND).format(typed=self._search))
        return {
            "actions": words.offers(self.actions),
            "has_focus": has_keys,
            "selection": [document.anchor, document.caret],
            "jumps": self._jumps,
            "search": search,
            "stops": sorted(document.stops) if self._has_stops else None,
            "running": self.running_line(),
            "mistake": list(self.mistake) if self.mistake else None,
        }


def _key_or_text(event: keys.Received) -> EditingKey | str | None:
    if isinstance(event, EditingKey):
        return event
    if isinstance(event, DigitKey | Pasted):
        return event.text
    if not isinstance(event, str):
        return None
    key = keys.SPECIAL_KEYS.get(event) or event
    return key if len(key) == 1 else _NAMED.get(key)
