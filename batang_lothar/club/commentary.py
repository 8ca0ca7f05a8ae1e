"""Our notes on the magazine's games. Those on the first follow Imre Leader's own commentary.

The exact figures, which he could not have in 1984, come only after the move that a class votes on.
"""

from typing import NamedTuple

from retro_engine.language import Text, verbatim


class Variation(NamedTuple):
    first: int  # the number of its first move
    moves: str
    title: Text
    note: Text


LEADER_ISHII = {
    0: Text(
        "Finale mondiale 1983, 2e partie. Leader doit gagner pour rester en course.",
        "1983 world final, game 2. Leader must win to stay in the match.",
    ),
    8: Text(
        "L'ouverture Tanida, alors à la mode. Noir y manque vite de coups.",
        "The Tanida opening, then in fashion. Black can soon run short of moves.",
    ),
    18: Text(
        "Blanc tient e5, et par elle deux diagonales : Noir est à l'étroit.",
        "White holds e5, and with it two diagonals: Black is cramped.",
    ),
    24: Text(
        "d8 surprend Leader. Il va céder des temps contre des bords faibles.",
        "d8 surprises Leader. He will give up tempo for weak White edges.",
    ),
    30: Text(
        "Plus de coup au sud pour Noir, mais le bord est de Blanc est bancal.",
        "Black has nothing left in the south, but White's east edge is lopsided.",
    ),
    36: Text(
        "Le tournant : Noir hésite entre g2 et g7.",
        "The crisis: Black must choose between g2 and g7.",
    ),
    38: Text(
        "Leader écrira que 39.g1 gagnait. Vrai ou faux ? Votez, avant de voir la suite.",
        "Leader later wrote that 39.g1 won. Was he right? Vote before you go on.",
    ),
    39: Text("Il joue c1, un piège pour le coin a1.", "He plays c1, a trap for the a1 corner."),
    40: Text(
        "Verdict exact : 39.g1 était le meilleur coup, mais il perd de 6. c1 perd de 12.",
        "The exact verdict: 39.g1 was the best move, yet it loses by 6. c1 loses by 12.",
    ),
    41: Text(
        "Au coup 37 déjà, g7 perdait de 12, et g2 de 16.",
        "Even at move 37, g7 lost by 12, and g2 by 16.",
    ),
    46: Text(
        "Noir a son coin, mais g1 donne à Blanc tout le flanc est.",
        "Black has his corner, but g1 gives White the whole east side.",
    ),
    60: Text("45 à 19 : Ishii est champion du monde.", "45 to 19: Ishii is world champion."),
}

# He writes 41.e1 for the trap, where a disc stands already: the game has f1.
VARIATIONS = (
    Variation(
        9,
        "g4 g3 g5 h4",
        Text("une autre ouverture", "another opening"),
        Text(
            "Avec g4 au lieu de b5, Noir n'a bientôt plus guère de coups.",
            "With g4 in place of b5, Black soon has hardly a move left.",
        ),
    ),
    Variation(
        13,
        "e1 d1 c1 d3",
        Text("percer par le nord", "through the north"),
        Text(
            "Noir passe le mur par le bord nord, mais d3 rend la main à Blanc.",
            "Black gets through by the north edge, but d3 puts White in charge.",
        ),
    ),
    Variation(
        13,
        "e8 d7",
        Text("percer par le sud", "through the south"),
        Text("Par le sud, d7 suffit à Blanc.", "In the south, d7 is all that White needs."),
    ),
    Variation(
        13,
        "g4 g5",
        Text("percer par l'est", "through the east"),
        Text("g4 d'abord, et Blanc prend g5.", "g4 first, and White takes g5."),
    ),
    Variation(
        25,
        "f8 g8",
        Text("la réponse naturelle", "the natural reply"),
        Text("f8 s'impose, mais Blanc a g8.", "f8 suggests itself, but White has g8."),
    ),
    Variation(
        25,
        "c8 f8 g8 c7",
        Text("la course aux temps", "the race for tempo"),
        Text(
            "Sans pion en e5, Noir perd la course aux temps sur le bord sud.",
            "With no disc on e5, Black loses the race for tempo in the south.",
        ),
    ),
    Variation(
        37,
        "g2 a5 c1 d1 f1 h1 a1",
        Text("le piège de Stoner", "the Stoner trap"),
        Text(
            "Le piège de Stoner, joué : Noir gagne a1, mais Blanc a h1, et g1 en réserve.",
            "The Stoner trap, as played: Black wins a1, but White has h1, and g1 in hand.",
        ),
    ),
    Variation(
        37,
        "g7 a4",
        Text("attaquer le bord est", "against the east edge"),
        Text(
            "Leader l'écarte à cause de a4. C'était pourtant le meilleur coup.",
            "Leader rejects it because of a4. Yet it was the best move.",
        ),
    ),
    Variation(
        37,
        "g1 f1 d1 a3",
        Text("g1 trop tôt", "g1 too soon"),
        Text(
            "g1 trop tôt ne gagne qu'un temps : Blanc a encore a3.",
            "g1 too soon gains one tempo only: White still has a3.",
        ),
    ),
    Variation(
        37,
        "g1 f1 c1 h1 a1 d1 g2 b2",
        Text("l'échange des coins", "trading corners"),
        Text(
            "Un coin chacun, et Noir finit à court de coups.",
            "A corner each, and Black ends up short of moves.",
        ),
    ),
    Variation(
        39,
        "g1 h1 f1",
        Text("si Blanc prend le coin", "if White takes the corner"),
        Text(
            "Si Blanc prend h1, Noir s'insère en f1.", "If White takes h1, Black wedges in at f1."
        ),
    ),
    Variation(
        39,
        "g1 b4 a4 a6 a7 a2 b6",
        Text("le gain selon Leader", "Leader's win"),
        Text(
            "Leader y voit un gain facile. En jeu parfait, g1 perd de 6.",
            "Leader sees an easy win here. With perfect play, g1 loses by 6.",
        ),
    ),
)
# By the game's number.
ERRATA = {
    5: Text(
        "Erratum : 51-12 sous le diagramme, qui donne 53-10. WTHOR ajoute 60.a2 : 59-5.",
        "Erratum: 51-12 under a diagram that gives 53-10. WTHOR adds 60.a2: 59-5.",
    ),
    14: Text(
        "Erratum : 37-27, mais la revue ajoute avec raison : normalement 39-25.",
        "Erratum: 37-27, but the magazine rightly adds: normally 39-25.",
    ),
}

_WORLD_FINAL = Text("Finale mondiale 1983", "1983 world final")
_FRENCH_CHAMPIONSHIP = Text("Championnat de France 1983", "1983 French championship")
_LAST_GAME = 18


def note(game: int, moves: int) -> Text:
    if game == 1:
        return LEADER_ISHII.get(moves, _WORLD_FINAL)
    return ERRATA.get(game, _FRENCH_CHAMPIONSHIP if game <= _LAST_GAME else verbatim(""))
