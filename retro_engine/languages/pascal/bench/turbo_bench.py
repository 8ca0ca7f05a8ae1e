"""The workbench beside the CPC, where a program ends at CP/M's prompt."""

from retro_engine.frontend import actions
from retro_engine.frontend.place import Details
from retro_engine.languages.pascal.bench import sources, texts
from retro_engine.languages.pascal.bench.systems import TURBO
from retro_engine.languages.pascal.bench.workbench import PascalBench
from retro_engine.languages.pascal.turbo.spelling import SPELLING, codes_of
from retro_engine.languages.pascal.turbo.terminal import CpcTerminal
from retro_engine.machines.cpc import Cpc, cpm, snapshot
from retro_engine.machines.cpc.firmware import NEW_LINE
from retro_engine.workbench.editing import EDIT


class TurboBench(PascalBench[Cpc]):
    SYSTEM = TURBO
    SYNTAX = sources.syntax_of(SPELLING)

    @property
    def _screen(self) -> cpm.CpmScreen:
        return cpm.CpmScreen(self.machine)

    def restart_machine(self) -> None:
        self._screen.start()

    def show_banner(self, language: str) -> None:
        for line in texts.TURBO_BANNER:
            self._screen.write(codes_of(self.status.worded(line).to(language)) + 2 * NEW_LINE)

    def terminal(self) -> CpcTerminal:
        return CpcTerminal(self.console, self._offer_the_arrows)

    def _offer_the_arrows(self) -> None:
        """A program that reads single keys is most often steered by these."""
        if actions.AIM not in self.status.actions:
            self.status.offer([actions.AIM, texts.ENTER, *self.status.actions])

    def after_the_run(self, has_failed: bool) -> None:
        with self.machine.at_once():
            self._screen.write(cpm.PROMPT)
        self._screen.show_cursor()

    def screen_details(self) -> Details:
        firmware = self.machine.firmware
        return {**snapshot.snapshot(firmware), "has cursor": bool(firmware.text.cursor)}

    def restore_screen(self, screen: Details) -> None:
        with self.machine.at_once():
            snapshot.restore(self.machine.firmware, screen)
        if screen["has cursor"]:
            self._screen.show_cursor()

    def take_key_at_rest(self, key: str) -> None:
        if len(key) == 1 and self.machine.firmware.text.cursor and not self.status.message:
            self.status.notify(texts.NO_COMMANDS, EDIT)
        super().take_key_at_rest(key)
