"""The keys and clicks that wait for the program, and the ways in which it can read them."""

import math
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Protocol

from retro_engine.errors import InputError
from retro_engine.frontend import keys
from retro_engine.frontend.clock import ROUNDING_MS, Clock, Pacer
from retro_engine.frontend.keys import (
    ByPointer,
    DigitKey,
    Drag,
    Dropped,
    Input,
    KeyTable,
    PadButton,
    Pasted,
    Sight,
    Spelt,
    Wait,
)
from retro_engine.frontend.script import Script
from retro_engine.frontend.status import Status
from retro_engine.frontend.whereabouts import Whereabouts
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import CLEAR_LINE, Event, Machine

_TAP_MS = 120  # a key counts as held for this long at least
_LONGEST_PASTE = 100_000
# A program counts as waiting for a key once it has polled for one this often, for this long.
_POLLS_OF_A_WAIT, _POLLING_MS_OF_A_WAIT = 20, 2000
# The commands that do not wait for the end of a search.
_URGENT = (keys.UNDO, keys.LOAD, keys.RESUME, keys.GAMES, keys.SAVE, keys.LEVEL, keys.NEW_GAME)


class Handlers(NamedTuple):
    """What a program does with the input that is not a key of its machine. If one of these raises
    InputError, the status bar gives the reason.
    """

    command: Callable[[str], None] = lambda command: None
    drop: Callable[[Path], None] = lambda path: None
    paste: Callable[[str], None] | None = None  # without one, pasted text is typed
    # The keys that put an end to the line in hand, before a button types its word.
    close_line: Callable[[], Sequence[str]] = lambda: (CLEAR_LINE,)
    key_table: KeyTable | None = None


class Surroundings(Pacer, Protocol):
    """What the queue asks of the front end."""

    clock: Clock
    machine: Machine
    status: Status
    whereabouts: Whereabouts

    def receive(self, event: keys.Received) -> None:
        """Serve an input if it is a control, and else `add` it to the queue."""

    def offers(self, key: str) -> bool:
        """Whether a button in sight does what this key does."""

    def after_script_item(self) -> None: ...

    def poll_in_vain(self) -> None:
        """The program keeps polling for a key, and the script has none left."""


def _is_a_command(event: Input) -> bool:
    return keys.key_of(event) in keys.GAME_COMMANDS


def _cuts_in(event: Input) -> bool:
    """Whether it is served even while the program reads no key."""
    return (
        keys.key_of(event) == "ESC" or _is_a_command(event) or isinstance(event, Pasted | Dropped)
    )


class InputQueue:
    def __init__(self, surroundings: Surroundings, script: Script) -> None:
        self.script = script
        self.handlers = Handlers()
        self.typing = False  # the program is reading a line of text
        self.is_scripted = False  # the last key came from --keys
        self.reads = 0  # grows whenever the program waits or looks for a key
        self._surroundings, self._clock = surroundings, surroundings.clock
        self._whereabouts = surroundings.whereabouts
        self._unread: deque[Input] = deque()
        self._for_later: deque[Event] = deque(maxlen=256)
        self._tapped_at: dict[str, float] = {}  # by key
        self._polls, self._polling_since = 0, 0.0  # since the last key
        self._last_was_pointed = False  # the last event that was read came from the pointer
        self._stale_click: Event | None = None  # a dropped click, whose drag is dropped too

    def forget_program(self) -> None:
        self.handlers = Handlers()
        self.typing = False
        self._for_later.clear()

    @contextmanager
    def handled_by(self, handlers: Handlers) -> Iterator[None]:
        before, self.handlers = self.handlers, handlers
        try:
            yield
        finally:
            self.handlers = before

    # Putting in

    def note_press(self, event: Input) -> None:
        """Of any key, even one that never joins the queue."""
        key = event.digit if isinstance(event, DigitKey) else keys.key_of(event)
        self._tapped_at[key] = self._clock.now
        self._polls = 0
        self.is_scripted = False

    def add(self, event: Input) -> None:
        self._unread.append(event)

    def type_text(self, text: str) -> None:
        characters = text[:_LONGEST_PASTE].replace("\r", "")
        self._put_first(["ENTER" if c == "\n" else c for c in characters])

    def _put_first(self, typed: Sequence[str]) -> None:
        self._unread.extendleft(map(Spelt, reversed(typed)))

    def keep_for_later(self, event: Event) -> None:
        """Until the program next waits for an event with no timeout. A player's click would be
        played on another screen than its own, so it is not kept.
        """
        if not self._last_was_pointed:
            self._for_later.append(event)

    def forget_keys(self) -> None:
        self._unread.clear()

    def forget_typed_keys(self) -> None:
        """Esc and the commands keep their place."""
        self._unread = deque(filter(_cuts_in, self._unread))

    @property
    def unread_count(self) -> int:
        return len(self._unread)

    @property
    def typed_ahead(self) -> bool:
        return bool(self._unread)

    @property
    def has_more(self) -> bool:
        """Whether a read would get something without waiting for the player."""
        return any((self._unread, self._for_later, self.script.items, self._whereabouts.to_retrace))

    # Reading, for a program that waits

    def read_event(self, timeout: float | None = None, as_text: bool = False) -> Event | None:
        """The next key or click, or None at the timeout. Commands are served on the way."""
        self.typing = as_text
        self.reads += 1
        if (event := self._next_event(timeout, as_text)) is not None:
            self._whereabouts.note(event)
        return event

    def _next_event(self, timeout: float | None, as_text: bool) -> Event | None:
        if timeout is None and self._for_later:
            return self._for_later.popleft()
        while (event := self._next_input(timeout)) is not None:
            self._last_was_pointed = isinstance(event, ByPointer)
            if self._is_on_another_picture(event):
                continue
            if (meant := self._meaning(event, as_text)) is not None:
                return meant
        return None

    def sight(self) -> Sight:
        machine = self._surroundings.machine
        return Sight((machine, machine.changes), self._surroundings.status.buttons())

    def _is_on_another_picture(self, event: Input) -> bool:
        """A click counts only on the screen that the person saw."""
        if not isinstance(event, ByPointer):
            return False
        aims = isinstance(event.event, Click) or keys.commits(keys.key_of(event))
        self._stale_click = event.event if aims and event.sight != self.sight() else None
        return self._stale_click is not None

    def _next_input(self, timeout: float | None) -> Input | None:
        clock, items = self._clock, self.script.items
        until = math.inf if timeout is None else clock.now + timeout
        if clock.closing:
            clock.end_run()
        if timeout is None and self._whereabouts.to_retrace:
            return self._whereabouts.to_retrace.popleft()
        while not self._unread:
            clock.check_limits()
            left = min(until, clock.next_limit) - clock.now
            key_is_next = items and not isinstance(items[0], Wait)
            if left <= ROUNDING_MS and not key_is_next:
                clock.check_limits(slack=ROUNDING_MS)
                return None
            if items:
                self._run_script_item(at_most=left)
            else:
                self._surroundings.film()
                self._surroundings.idle(left, for_a_key=timeout is None)
        self.script.restart_clock(clock.now)
        return self._unread.popleft()

    def _run_script_item(self, at_most: float) -> None:
        item = self.script.items.popleft()
        if isinstance(item, Wait):
            if item.ms > at_most:
                self.script.items.appendleft(Wait(item.ms - at_most))
            self._clock.advance(min(item.ms, at_most))
        else:
            self._take_scripted(item)
        self._surroundings.after_script_item()

    def _take_scripted(self, item: Input) -> None:
        if self.script.last_came_from_a_demo:
            self.note_press(item)
            self.add(item)
        else:
            self._surroundings.receive(item)
        self.is_scripted = True

    def _meaning(self, event: Input, as_text: bool = False) -> Event | None:
        """The key or click that an input is for the program. Anything else is served here."""
        status = self._surroundings.status
        if (spelt := self._by_key_table(event, as_text)) is not None:
            self._put_first(spelt)
            return None
        if isinstance(event, str) and event in keys.SPECIAL_KEYS:
            return keys.SPECIAL_KEYS[event]
        if isinstance(event, DigitKey):
            return event.text if as_text else event.digit
        if isinstance(event, ByPointer):
            has_its_button = event.sight and event.sight.buttons == status.buttons()
            return self._meaning(event.event, as_text) if has_its_button else None
        if isinstance(event, Drag):
            counts = event.start != self._stale_click and status.draggable
            return event.end if counts and status.on_drag(event.start) else None
        if isinstance(event, PadButton) and event.key in status.pad:
            self._put_first(status.pad[event.key])
        elif isinstance(event, Click) and keys.CLICK in status.pad:
            self._put_first(status.pad[keys.CLICK])
        elif isinstance(event, str) and event.startswith(keys.TYPE):
            closing = self.handlers.close_line() if as_text else ()
            self._put_first([*closing, *event.removeprefix(keys.TYPE), "ENTER"])
        elif isinstance(event, Pasted | Dropped) or _is_a_command(event):
            self._hand_to_program(event)
        else:
            return event.key if isinstance(event, PadButton) else event
        return None

    def _by_key_table(self, event: Input, as_text: bool) -> Sequence[str] | None:
        table = self.handlers.key_table
        if not table or isinstance(event, Spelt):
            return None
        return table.gives(keys.name_of(event, as_text))

    def _hand_to_program(self, event: Input) -> None:
        try:
            if isinstance(event, Pasted):
                paste = self.handlers.paste or self.type_text
                paste(event.text)
            elif isinstance(event, Dropped):
                self.handlers.drop(Path(event.path))
            else:
                self._obey(keys.key_of(event))
        except InputError as error:
            self._surroundings.status.say(error.reason)

    def _obey(self, command: str) -> None:
        """A command stays in the trail only while its list or its help is open."""
        trail = self._whereabouts.trail
        length = len(trail)
        self._whereabouts.note(command)
        try:
            self.handlers.command(command)
        finally:
            del trail[length:]

    # Reading, for a program that runs on

    def poll_event(self) -> Event | None:
        """The next key or click if there is one, in no time. Esc is left for `escape_pressed`."""
        if not self._unread:
            self._look_for_a_key()
        while self._unread and keys.key_of(self._unread[0]) != "ESC":
            if (meant := self._meaning(self._unread.popleft())) is not None:
                return meant
        return None

    def held_keys(self) -> Collection[str]:
        self._look_for_a_key()
        now = self._clock.now
        self._tapped_at = {key: at for key, at in self._tapped_at.items() if now - at < _TAP_MS}
        return self._tapped_at.keys()

    def escape_pressed(self) -> bool:
        """Take an Esc out of its turn. Commands are served too. Other keys keep their place,
        but those before an Esc go with it, as on the machine.
        """
        self._take_from_script(wanted=False)
        while (place := self._first_to_cut_in()) is not None:
            event = self._unread[place]
            del self._unread[place]
            if self._meaning(event) == "ESC":
                for _ in range(place):
                    self._unread.popleft()
                return True
        return False

    def _first_to_cut_in(self) -> int | None:
        for place, event in enumerate(self._unread):
            if _cuts_in(event):
                return place
        return None

    def serve_urgent_command(self) -> None:
        """While the program thinks."""
        if self._unread and keys.key_of(self._unread[0]) in _URGENT:
            self._hand_to_program(self._unread.popleft())

    def keys_are_the_editors(self) -> bool:
        """Those that follow a command wait for that: it may open a list, or run a program."""
        return self._surroundings.status.is_editing and not self.waiting_command()

    def waiting_command(self) -> Input | None:
        """The first command, or dropped file, that has not been served."""
        is_one = (e for e in self._unread if isinstance(e, Dropped) or _is_a_command(e))
        return next(is_one, None)

    def serve_out_of_turn(self, command: Input) -> None:
        self._unread.remove(command)
        self._hand_to_program(command)

    def found_no_key(self) -> None:
        if not self.script.items:
            self._surroundings.poll_in_vain()

    def _take_from_script(self, wanted: bool) -> None:
        if (item := self.script.meanwhile(self._clock.now, wanted)) is not None:
            self._take_scripted(item)

    def _look_for_a_key(self) -> None:
        self.reads += 1
        self._take_from_script(wanted=True)
        if not self._polls:
            self._polling_since = self._clock.now
        self._polls += 1
        polling_ms = self._clock.now - self._polling_since
        if self._polls > _POLLS_OF_A_WAIT and polling_ms > _POLLING_MS_OF_A_WAIT:
            self.found_no_key()
