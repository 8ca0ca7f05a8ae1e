"""What the player has chosen to see, and the Scene that it makes of a running program."""

import math
from collections.abc import Collection
from typing import Literal

from retro_engine.frontend import actions, dialogs, keys, panel
from retro_engine.frontend.editor.editor import Editor
from retro_engine.frontend.front_end import FrontEnd
from retro_engine.frontend.kiosk import Policy
from retro_engine.frontend.place import Details
from retro_engine.frontend.scene import FIRST_PIXEL, Bar, Mark, Page, Parts, Picture, Scene
from retro_engine.frontend.settings import Settings
from retro_engine.frontend.status import CloseUp, Spot, Status
from retro_engine.frontend.wording import Wording
from retro_engine.language import LANGUAGES, Text, joined
from retro_engine.machines.geometry import Arrow, Click, Rect
from retro_engine.machines.monitors import Frame

_PAUSED = Text("En pause.", "Paused.")
_STEP_WAITS = Text("Ce pas attend une touche.", "This step is waiting for a key.")
_GO_ON = actions.action(Text("continuer", "go on"), keys.PAUSE)
_CHARACTERS = bytes((FIRST_PIXEL + index) % 128 for index in range(256))


class View:
    def __init__(self, settings: Settings, policy: Policy, reserved_keys: Collection[str]) -> None:
        self.start_afresh(settings.trace)
        self.help = False
        self.full_screen = settings.fullscreen
        self.pointer: Click | None = None
        self.pressed: Click | None = None  # where its button went down, until it comes up
        self._settings = settings
        self._wordings = {
            (language, is_touched): Wording(language, is_touched, policy, reserved_keys)
            for language in LANGUAGES
            for is_touched in (False, True)
        }
        self._picture_version: object = None

    def start_afresh(self, trace: bool) -> None:
        self.tab: int | None = 0 if trace else None  # of the panel; None while that is closed
        self.paused = False
        self.stepping = False  # paused, but running until the next step of the trace ends
        self._deepest = math.inf  # of the calls within which that step may end

    def details(self) -> Details:
        return {"tab": self.tab, "help": self.help, "paused": self.paused}

    def restore(self, details: Details) -> None:
        self.tab, self.help, self.paused = details["tab"], details["help"], details["paused"]

    def control(self, key: str, status: Status) -> None:
        """Act on a key, if it is one that changes what is in sight."""
        if key.startswith(keys.PAGE):
            number = key.removeprefix(keys.PAGE)
            self._turn_to(int(number) if number else None)
        elif key == keys.PANEL:
            following = 0 if self.tab is None else self.tab + 1
            self._turn_to(following if following < len(status.tabs) else None)
        elif key == "ESC":  # so that the program hears it
            self.paused = self.stepping = False
        elif key == keys.FULL_SCREEN:
            self.full_screen = not self.full_screen
        elif key == keys.PAUSE:
            self.paused, self.stepping = bool(status.steps) and not self.paused, False
        elif key in (keys.STEP, keys.STEP_OVER) and status.steps:
            if self.tab is None:
                self.tab = next((i for i, tab in enumerate(status.tabs) if tab.opens_at_a_step), 0)
            depth = status.trace_style.depth()
            self._deepest = math.inf if key == keys.STEP or depth is None else depth
            self.paused = self.stepping = True

    def step_ends(self, depth: int | None) -> bool:
        return self.stepping and depth is not None and depth <= self._deepest

    def _turn_to(self, tab: int | None) -> None:
        self.tab = tab
        if tab is None:
            self.stepping = False

    def scene(self, front_end: FrontEnd, is_waiting: bool = False) -> Scene:
        machine, status, controls = front_end.machine, front_end.status, front_end.controls
        words = self._words = self._wordings[controls.language, front_end.is_touched()]
        version = machine.picture_version(front_end.monitor)
        if version != self._picture_version:
            self._picture_version = version
            self._picture, self._text = _picture(machine.frame(front_end.monitor)), machine.text()
        page, its_marks = self._panel(front_end)
        marks = [*_marks(status, words), *its_marks]
        if dragged := self.drag(status):
            marks.append({"shape": "arrow", "role": "cursor", "at": [*dragged]})
        editor, is_editing = self._editor(status), status.is_editing and not self.help
        tools = () if status.caption else (*status.common_actions, *actions.EVERYWHERE)
        return {
            "program": status.name,
            "title": words.of(status.title),
            "language": words.language,
            "look": {
                "full_screen": self.full_screen,
                "scanlines": controls.scanlines,
                "text_size": controls.text_size,
                "four_by_three": self._settings.aspect == "4:3",
            },
            "picture": self._picture,
            "text": self._text,
            "marks": marks,
            "close_up": _parts(status.close_up) if status.close_up else None,
            "bar": self._bar(front_end, is_waiting),
            "tools": words.offers(tools),
            "source": editor.source() if editor else None,
            "editor": editor.sight(words, is_editing) if editor else None,
            "panel": page,
            "dialog": self._dialog(status),
            "guide": front_end.guide.page(words) if front_end.guide else None,
            "typing": (front_end.input.typing or status.wants_keyboard) and not status.caption,
            "pointing": _pointing(status),
            "is_a_show": bool(status.caption),
        }

    def _panel(self, front_end: FrontEnd) -> tuple[Page | None, list[Mark]]:
        """The page beside the screen, and what it draws over the screen."""
        status, words = front_end.status, self._words
        if status.choice and status.choice.is_beside:
            return dialogs.choice_page(status.choice, words), []
        if self.tab is None:
            return dialogs.reading_page(status.card, words) if status.card else None, []
        # The program before this one may have had more tabs.
        tab = status.tabs[min(self.tab, len(status.tabs) - 1)]
        sight = panel.Sight(front_end.machine, self._pointed(), words)
        return panel.page(status.tabs, tab, sight), tab.marks(sight)

    def _editor(self, status: Status) -> Editor | None:
        """At a kiosk, a program that is shown or running has the room to itself."""
        is_running = bool(status.steps)
        return None if self._settings.kiosk and (status.caption or is_running) else status.editor

    def drag(self, status: Status) -> Arrow | None:
        """From the place where the pointer's button went down to the one that it is over now."""
        if not (status.draggable and self.pressed and self.pointer):
            return None
        start, end = status.draggable(self.pressed), status.draggable(self.pointer)
        return Arrow(*start, *end) if start and end and start != end else None

    def _pointed(self) -> Click:
        """The dot under the pointer, or the nearest one."""
        width, height = self._picture["width"], self._picture["height"]
        x, y = self.pointer or (width // 2, height // 2)
        return Click(max(0, min(x, width - 1)), max(0, min(y, height - 1)))

    def _offered(self, front_end: FrontEnd) -> list[actions.Action]:
        status = front_end.status
        offered = list(status.actions)
        taken = {key for action in offered for key in action.keys}
        offered += [a for a in status.standing_actions if a.keys[0] not in taken]
        if self.paused and status.editor:  # "go on" stands beside the message
            offered = [action for action in offered if action != actions.PAUSE]
        if self._words.is_touched and front_end.input.typing:
            offered.append(actions.RUB_OUT)  # a phone's own key says nothing in an empty field
        if self.help or status.caption:
            offered = [dialogs.CLOSE_HELP] if self.help else []
        if not self._settings.kiosk:
            return offered
        way_back = [actions.HOME] if status.is_lent else []
        return [*(a for a in offered if a.is_for_visitors), *way_back, actions.LANGUAGE]

    def _bar(self, front_end: FrontEnd, is_waiting: bool) -> Bar:
        status, warning = front_end.status, front_end.warning
        message, beside = status.notice, status.notice_actions
        if self.paused and self.stepping and is_waiting and status.editor:
            message, beside = _STEP_WAITS, (_GO_ON,)
        elif self.paused:
            message, beside = _PAUSED, (_GO_ON, *status.steps)
        elif warning or status.caption or status.message or status.choice:
            message, beside = warning or status.caption or status.message, ()
        is_covered = status.caption or status.choice or status.reading
        if status.remarks and not (self.paused or is_covered):
            message = joined(" ", filter(None, (message, *status.remarks)))
            beside = (*beside, *status.remark_actions)
        if (reminder := status.reminder()) and not is_covered:
            message = joined(" ", filter(None, (message, reminder)))
        if status.legend and not is_covered:
            message = joined(" ", filter(None, (status.legend, message)))
        return {
            "message": self._words.of(message or "").strip(),
            "message_actions": self._words.offers(beside),
            "actions": self._words.offers(self._offered(front_end)),
        }

    def _dialog(self, status: Status) -> Page | None:
        if self.help:
            return dialogs.help_page(status, self._words)
        if status.reading:
            return dialogs.reading_page(status.reading, self._words)
        if status.choice and not status.choice.is_beside:
            return dialogs.choice_page(status.choice, self._words)
        return None


def _parts(close_up: CloseUp) -> Parts:
    board, square, others = close_up
    return {"board": [*board], "square": square, "others": [[*rect] for rect in others]}


def _pointing(status: Status) -> Literal["", "hover", "drag"]:
    if status.draggable:
        return "drag"
    return "hover" if status.on_point else ""


def _picture(frame: Frame) -> Picture:
    return {
        "width": frame.width,
        "height": frame.height,
        "pixels": frame.pixels.translate(_CHARACTERS).decode("ascii"),
        "palette": [list(colour) for colour in frame.palette],
        "border": list(frame.border),
    }


def _marks(status: Status, words: Wording) -> list[Mark]:
    marks: list[Mark] = [
        {"shape": "outline" if isinstance(hint, Rect) else "arrow", "role": "hint", "at": [*hint]}
        for hint in status.hints
        if not isinstance(hint, Spot)
    ]
    for place, label, strong in (*status.spots, *(h for h in status.hints if isinstance(h, Spot))):
        at, text = [*place], words.of(label)
        if not text:
            marks.append({"shape": "dot", "role": "touched" if strong else "hint", "at": at})
        elif strong:
            marks.append({"shape": "label", "role": "cursor", "at": at, "text": text})
            marks.append({"shape": "outline", "role": "cursor", "at": at})
        else:
            marks.append({"shape": "label", "role": "hint", "at": at, "text": text})
    if status.cursor:
        marks.append({"shape": "outline", "role": "cursor", "at": [*status.cursor]})
    return marks
