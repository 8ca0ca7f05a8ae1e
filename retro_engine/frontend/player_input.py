"""The queue of input when there is a player: it takes a device's signals too."""

from collections.abc import Collection

from retro_engine.frontend import keys
from retro_engine.frontend.bindings import Bindings
from retro_engine.frontend.device import (
    Device,
    DoubleClick,
    Pad,
    Pointed,
    Pressed,
    Released,
    Signal,
)
from retro_engine.frontend.input_queue import InputQueue, Surroundings
from retro_engine.frontend.keys import (
    ByPointer,
    Drag,
    Dropped,
    EditingKey,
    ForTheEditor,
    Input,
    Pasted,
    Sight,
)
from retro_engine.frontend.script import Script
from retro_engine.frontend.view import View
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import Event

_LONGEST_WAIT = 1  # second
# A double click counts once on a button whose command starts with one of these.
_PRESSED_ONCE = (
    *(keys.TYPE, keys.LINE, keys.GUIDE),
    *(keys.NEXT_STEP, keys.PREVIOUS_STEP, keys.NEW_GAME, keys.HOME),
)


class PlayerInput(InputQueue):
    def __init__(
        self, surroundings: Surroundings, script: Script, device: Device, view: View
    ) -> None:
        super().__init__(surroundings, script)
        self._device, self._view = device, view
        self._bindings = Bindings(
            lambda: self.handlers.key_table,
            surroundings.offers,
            self.keys_are_the_editors,
        )
        self.on_show: Sight | None = None  # what the device was last given
        self._is_double = False  # the next click is the second of a double click
        self._buttons_at_last_click: object = None

    def poll_event(self) -> Event | None:
        self.repeat_held_key()
        return super().poll_event()

    def held_keys(self) -> Collection[str]:
        return {*super().held_keys(), *self._bindings.down.values()}

    def listen(self, seconds: float) -> None:
        """Take the device's signals. If it has none, wait for some, this long at most."""
        for signal in self._device.wait(max(0, seconds)):
            self._take(signal)

    def wait_for_player(self, seconds: float = _LONGEST_WAIT) -> None:
        """The same, but a key that is held down counts too."""
        until_repeat = self._bindings.repeat_at - self._device.clock()
        self.listen(min(seconds, _LONGEST_WAIT, until_repeat))
        self.repeat_held_key()

    def repeat_held_key(self) -> None:
        """A held key repeats only when the program is ready for it, so that none pile up."""
        held = self._bindings.repeated(self._device.clock())
        if held and (isinstance(held, EditingKey) or not self.typed_ahead):
            self._from_player(held)

    def _take(self, signal: Signal) -> None:
        view, status = self._view, self._surroundings.status
        if isinstance(signal, Pointed):
            view.pointer = Click(*signal)
            if status.on_point:
                status.on_point(view.pointer)
        elif isinstance(signal, DoubleClick):
            self._is_double = True
        elif isinstance(signal, Click):
            if self._click_counts(twice=status.counts_double_clicks):
                view.pointer = view.pressed = signal
                self._from_player(ByPointer(signal, self.on_show))
        elif isinstance(signal, Released):
            view.pointer = Click(*signal)
            if view.pressed and view.drag(status):
                self._from_player(Drag(view.pressed, view.pointer))
            view.pressed = None
        elif isinstance(signal, Pasted | Dropped):
            self._from_player(signal)
        elif isinstance(signal, ForTheEditor):
            self._surroundings.receive(signal)
        elif isinstance(signal, Pressed):
            self._press_button(signal.command)
        else:
            for event in self._bindings.translate(signal, self._device.clock()):
                self._from_player(event)

    def _click_counts(self, twice: bool) -> bool:
        """The second of a double click counts only where two are of use, and on the same screen."""
        buttons = self.on_show and self.on_show.buttons, self._view.help
        is_double, self._is_double = self._is_double, False
        if is_double:
            return twice and buttons == self._buttons_at_last_click
        self._buttons_at_last_click = buttons
        return True

    def _press_button(self, command: str) -> None:
        acts_once = keys.commits(command) or command.startswith(_PRESSED_ONCE)
        if not self._click_counts(twice=not acts_once):
            return
        self._view.help = False
        if command.startswith(keys.PAD):  # by a host or a key that cannot hold it down
            self._take(Pad(command.removeprefix(keys.PAD), down=True))
            self._take(Pad(command.removeprefix(keys.PAD), down=False))
        elif command in keys.GAME_COMMANDS:  # these mean the same on every screen
            self._surroundings.receive(command)
        elif command != keys.CLOSE_HELP:
            self._surroundings.receive(ByPointer(command, self.on_show))

    def _from_player(self, event: Input | EditingKey) -> None:
        """The key that closes the help does nothing else."""
        if self._view.help and keys.key_of(event) not in keys.CONTROLS:
            self._view.help = False
        else:
            self._surroundings.receive(event)
