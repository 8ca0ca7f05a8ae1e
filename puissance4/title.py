"""The title screen, where the game and each side's player are chosen."""

from collections.abc import Callable

from puissance4 import screen, sprites, texts
from puissance4.lineup import LINEUPS, Lineup
from puissance4.opponents import STRENGTHS, USUAL_LEVEL
from puissance4.sprites import BLACK, BLUE, PENS, YELLOW_PEN
from retro_engine.frontend.console import Console
from retro_engine.frontend.keys import ARROWS
from retro_engine.games import strength
from retro_engine.language import ByHand, Text
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.geometry import Click
from retro_engine.machines.machine import Event

_GAME, _GAME_ROW, _START_ROW = -1, 11, 23
_SUBTITLE = Text("et les mathématiques", "and its mathematics")
_START = ByHand(
    Text("ENTRÉE pour jouer", "ENTER to play"), Text("Touchez ici pour jouer", "Touch here to play")
)
_AUTHORS = Text("d'après Dubuis, Landra et Ferrie", "after Dubuis, Landra and Ferrie")
STAND_IN = Text(
    "{level} ne sait pas jouer à ce jeu : {usual} le remplace.",
    "{level} cannot play this game: {usual} stands in.",
)
GAMES = {  # each one's name, and its description
    Lineup(): (
        Text("classique", "classic"),
        Text("quatre en ligne, à deux", "four in a row, for two"),
    ),
    Lineup("party", 3): (
        Text("à trois", "party of 3"),
        Text("trois joueurs, 9 colonnes", "three players, 9 columns"),
    ),
    Lineup("party", 4): (
        Text("à quatre", "party of 4"),
        Text("quatre joueurs, 9 colonnes", "four players, 9 columns"),
    ),
    Lineup("cube"): (
        Text("en cube", "cube"),
        Text("trois dimensions, 16 tiges", "three dimensions, 16 pegs"),
    ),
    Lineup("ell"): (
        Text("en L", "ell"),
        Text("seul un L de quatre gagne", "only an L of four wins"),
    ),
}
_DESCRIPTIONS: dict[str | None, Text | ByHand] = {
    None: ByHand(
        Text("au clavier ou à la souris", "with the keys or the mouse"),
        Text("du bout du doigt", "with a finger"),
    ),
    "random": Text("joue au hasard", "plays at random"),
    "poids": Text("prend la case la plus lourde", "takes the heaviest cell"),
    "annexe5": Text("poids : la première règle seule", "weights: the first rule alone"),
    "base3": Text("tend vers les nombres gagnants", "heads for the winning numbers"),
    "poids-plus": Text("poids : quatre règles de plus", "weights: four more rules"),
    "poids-moy": Text("poids : moyenne de 3 coups", "weights: mean of 3 moves"),
    "poids-diff": Text("poids : les siens moins les vôtres", "weights: its own less yours"),
    "novice": Text("min-max, voit la réponse", "min-max, sees your reply"),
    "moyen": Text("min-max, voit un peu plus loin", "min-max, sees a little further"),
    "expert": Text("min-max, voit loin", "min-max, sees far"),
    "fourchettes": Text("ne se trompe jamais", "never makes a mistake"),
}


class TitleScreen:
    def __init__(self, console: Console[Cpc], lineup: Lineup, wanted: list[str | None]) -> None:
        """`wanted` has a level for each of four sides, and is changed in place."""
        self._console, self._cpc = console, console.machine
        self.lineup, self._wanted = lineup, wanted
        self.chosen = 1  # a side, or _GAME

    @property
    def levels(self) -> list[str | None]:
        able = (None, *self.lineup.levels)
        return [w if w in able else USUAL_LEVEL for w in self._wanted[: self.lineup.players]]

    @property
    def _rows(self) -> dict[int, int]:
        sides = (14, 17) if self.lineup.players == 2 else (13, 15, 17, 19)
        return {**dict(enumerate(sides[: self.lineup.players])), _GAME: _GAME_ROW}

    def run(self, next_event: Callable[[], Event]) -> None:
        """Returns when the game is to start."""
        self._draw()
        self._console.status.offer(texts.TITLE_ACTIONS)
        self._console.status.counts_double_clicks = True  # to go quickly through the levels
        while True:
            self._draw_choices()
            event = next_event()
            if isinstance(event, Click):
                row = event.y / 8 + 0.5
                if not 0 <= event.x < 320:
                    continue
                if 20.5 <= row < _START_ROW + 1.5:
                    return
                nearest = min(self._rows, key=lambda line: abs(self._rows[line] - row))
                if abs(self._rows[nearest] - row) <= 1.5:
                    self.chosen = nearest
                    self._change(-1 if 136 <= event.x < 168 else 1)
            elif event in ("ENTER", " "):
                return
            elif event in ("v", "V"):
                self.chosen = _GAME
                self._change(1)
            elif event in ARROWS:
                step, down = ARROWS[event]
                at_game = self.chosen + down < 0  # Down wraps among the sides
                self.chosen = _GAME if at_game else (self.chosen + down) % self.lineup.players
                self._change(step)

    def _change(self, step: int) -> None:
        if not step:
            return
        self._cpc.sound(1, 119, 3, 11)
        if self.chosen != _GAME:
            is_scripted = self._console.front_end.input.is_scripted
            choices = (None, *strength.in_order(self.lineup.levels, STRENGTHS, is_scripted))
            at = choices.index(self.levels[self.chosen])
            self._wanted[self.chosen] = choices[(at + step) % len(choices)]
            return
        self.lineup = LINEUPS[(LINEUPS.index(self.lineup) + step) % len(LINEUPS)]
        unable = [wanted for wanted, level in zip(self._wanted, self.levels) if wanted != level]
        status = self._console.status
        status.say(STAND_IN.format(level=unable[0], usual=USUAL_LEVEL) if unable else None)
        status.rules = texts.RULES[self.lineup.variant]

    def _draw(self) -> None:
        console, cpc = self._console, self._cpc
        cpc.fresh_screen(sprites.INKS)
        screen.logo(cpc, "PUISSANCE 4", 27, 3, 3, 4)
        screen.write_centred(console, 6, _SUBTITLE, BLUE)
        for i, colour in enumerate("0101100001010"):
            cpc.blit(sprites.disc(int(colour), 24), 4 + 24 * i, 51)
            cpc.blit(sprites.rack(24), 4 + 24 * i, 51)
        screen.write_centred(console, _START_ROW, _START, YELLOW_PEN)
        screen.write_centred(console, 25, _AUTHORS, BLUE)

    def _draw_choices(self) -> None:
        cpc, words, levels = self._cpc, self._console.words, self.levels
        name, about_the_game = GAMES[self.lineup]
        level = None if self.chosen == _GAME else levels[self.chosen]
        self._console.status.legend = strength.about_level(level, STRENGTHS) if level else None
        with cpc.at_once():
            cpc.box(0, 78, 320, 94, BLACK)
            for line, row in self._rows.items():
                pen = PENS[line] if 0 <= line < 2 else BLUE
                label, choice = Text("JEU", "GAME"), name
                if line != _GAME:
                    label, choice = texts.SIDES[line], texts.player_name(levels[line])
                    icon = sprites.disc(line, 20) if len(levels) == 2 else sprites.icon(line)
                    cpc.blit(icon, 54 - len(icon) // 2, 8 * row - 4 - len(icon) // 2)
                cpc.write_at(10, row, words(label), pen)
                value = words(choice).center(13)
                cpc.write_at(19, row, f"◀{value}▶" if line == self.chosen else f" {value} ", pen)
            description = about_the_game if self.chosen == _GAME else _DESCRIPTIONS[level]
            screen.write_centred(self._console, 20 if len(levels) == 2 else 21, description, BLUE)
