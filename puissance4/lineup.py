"""Which game is played, and by how many: from the flags, and in a game file's options."""

from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from puissance4.opponents import LEVELS, VARIANT_LEVELS
from puissance4.rules import FourInARow
from puissance4.variants import BOARDS, VARIANTS, Variant
from retro_engine.command_line.terminal import said
from retro_engine.errors import InputError
from retro_engine.games.gamefile import bad_field
from retro_engine.games.rules import Options, Rules
from retro_engine.language import Text

_CANNOT = Text(
    "{level} ne sait pas jouer à {variant} ; au choix : {levels}",
    "{level} cannot play {variant}; choose from {levels}",
)
_ONLY_PARTY = Text("--players ne va qu'avec --variant party", "--players needs --variant party")


class Lineup(NamedTuple):
    variant: str = "classic"
    players: int = 2

    @property
    def levels(self) -> Sequence[str]:
        return LEVELS if self.variant == "classic" else VARIANT_LEVELS

    def check(self, levels: Iterable[str | None]) -> None:
        for level in levels:
            if level and level not in self.levels:
                names = ", ".join(self.levels)
                raise InputError(_CANNOT.format(level=level, variant=self.variant, levels=names))

    def rules(self) -> Rules[Any]:
        if self.variant == "classic":
            return FourInARow()
        return Variant(BOARDS[self.variant], self.players)

    def flags(self) -> dict[str, str]:
        if self.variant == "party":
            return {"variant": self.variant, "players": str(self.players)}
        return {"variant": self.variant}

    def options(self) -> Options:
        """They lack `annex_bugs`, so that a release without variants refuses them."""
        return {"variant": self.variant, "players": str(self.players)}


CLASSIC = Lineup()
LINEUPS = (CLASSIC, Lineup("party", 3), Lineup("party", 4), Lineup("cube"), Lineup("ell"))


def from_options(options: Options) -> Lineup:
    if "variant" not in options:
        return CLASSIC
    for lineup in LINEUPS[1:]:
        if lineup.options().items() <= options.items():
            return lineup
    raise bad_field("options")


def add_lineup_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--variant",
        choices=VARIANTS,
        default="classic",
        help=said(
            "party : à trois ou quatre ; cube : en 4×4×4 ; ell : un L gagne",
            "party: for three or four; cube: 4×4×4; ell: an L wins",
        ),
    )
    parser.add_argument(
        "--players",
        type=int,
        choices=(3, 4),
        help=said("pour party (défaut : 3)", "for party (default 3)"),
    )


def from_flags(variant: str, players: int | None) -> Lineup:
    if variant == "party":
        return Lineup(variant, players or 3)
    if players:
        raise InputError(_ONLY_PARTY)
    return Lineup(variant)
