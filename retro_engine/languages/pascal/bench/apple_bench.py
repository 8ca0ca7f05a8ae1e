"""The workbench beside the Apple, whose screen shows half of its 80 columns at a time."""

from retro_engine.frontend.place import Details
from retro_engine.language import Text
from retro_engine.languages.pascal.apple.spelling import SPELLING
from retro_engine.languages.pascal.apple.terminal import AppleTerminal
from retro_engine.languages.pascal.bench import sources, texts
from retro_engine.languages.pascal.bench.systems import APPLE
from retro_engine.languages.pascal.bench.workbench import PascalBench
from retro_engine.machines.apple2 import Apple2


class AppleBench(PascalBench[Apple2]):
    SYSTEM = APPLE
    SYNTAX = sources.syntax_of(SPELLING)
    OWN_ACTIONS = (texts.OTHER_HALF,)

    _asks_for_space = False  # after a run-time error

    def furnish(self) -> None:
        super().furnish()
        self.status.reminder = self._about_the_halves
        self.status.on_other_half = self._show_other_half

    def restart_machine(self) -> None:
        self._asks_for_space = False
        self.machine.restart_for_pascal()

    def show_banner(self, language: str) -> None:
        for line in texts.APPLE_BANNER:
            self.machine.writeln(self.status.worded(line).to(language))
            self.machine.writeln()

    def terminal(self) -> AppleTerminal:
        return AppleTerminal(self.console)

    def after_the_run(self, has_failed: bool) -> None:
        self._asks_for_space = has_failed

    def screen_details(self) -> Details:
        return self.machine.snapshot()

    def restore_screen(self, screen: Details) -> None:
        self.machine.restore(screen)

    def screen_wants_a_key(self) -> bool:
        """In the editor, Ctrl+A would select the whole text, and not show the other half."""
        return self._asks_for_space or bool(self._about_the_halves())

    def take_key_at_rest(self, key: str) -> None:
        if key == " " and self._asks_for_space:
            self.restart_machine()
            self.editor.has_focus = True
        super().take_key_at_rest(key)

    def _show_other_half(self) -> None:
        if not self.machine.shows_graphics:
            self.machine.show_other_half()
            self.note_new_details()

    def _about_the_halves(self) -> Text | None:
        page = self.machine.text_page
        if self.machine.shows_graphics:
            return None
        if page.first_shown:
            return texts.RIGHT_HALF
        return texts.TEXT_ON_THE_RIGHT if page.has_hidden_text() else None
