"""The card that a visitor reads beside each of our programs. It never speaks as "we", since in a
museum that would be the museum.
"""

from typing import NamedTuple

from retro_engine.frontend.status import Passage
from retro_engine.language import Text

_HOW = Text("Comment jouer", "How to play")
_WHY = Text("Un peu d'histoire", "Why it mattered")
_NOT_KEPT = Text(
    "Langage reconstitué. Votre programme sera effacé à votre départ.",
    "A reconstruction of the language. Your program will be erased when you leave.",
)


class Card(NamedTuple):
    what: Text
    how: Text
    why: Text
    made_today: Text  # what is not the original

    def passages(self) -> list[Passage]:
        return [
            Passage("text", self.what),
            Passage("heading", _HOW),
            Passage("text", self.how),
            Passage("heading", _WHY),
            Passage("text", self.why),
            Passage("note", self.made_today),
        ]


OTHELLO = Card(
    Text(
        "Batang Lothar, un programme de Frédéric Marchal pour Apple II, publié vers 1984.",
        "Batang Lothar, a program by Frédéric Marchal for the Apple II, published around 1984.",
    ),
    Text(
        "Posez un pion de façon à encadrer des pions adverses : ils deviennent les vôtres. Qui en "
        "a le plus à la fin gagne. Noir, les anneaux, commence.",
        "Place a disc so that it traps some of the other side's: they become yours. Whoever has "
        "more at the end wins. Black, the rings, starts.",
    ),
    Text(
        "La fédération française d'Othello l'a imprimé dans son bulletin. Les joueurs pouvaient "
        "ainsi lire, ligne à ligne, le programme de leur adversaire.",
        "The French Othello federation printed it in its bulletin. Players could read their "
        "opponent's program, line by line.",
    ),
    Text(
        "Reconstitué d'après la revue. L'adversaire est récent.",
        "Rebuilt from the magazine. The opponent is recent.",
    ),
)
SOLITAIRE = Card(
    Text(
        "Un casse-tête pour Amstrad CPC, paru sous le titre « Jeu de dames chinois ».",
        'A puzzle for the Amstrad CPC, printed under the title "Jeu de dames chinois".',
    ),
    Text(
        "Choisissez un pion, puis une case vide : il saute par-dessus son voisin, qui disparaît. "
        "Essayez de n'en laisser qu'un.",
        "Choose a peg, then an empty hole: it jumps over its neighbour, which is removed. Try to "
        "leave only one.",
    ),
    Text(
        "Dans les années 1980, les jeux se trouvaient aussi dans les revues. On les recopiait "
        "ligne à ligne, et l'on apprenait à programmer en corrigeant ses fautes.",
        "In the 1980s, games also came on paper. People typed them in line by line, and learnt to "
        "program by mending their mistakes.",
    ),
    Text(
        "Reconstitué d'après le programme imprimé, dont l'auteur est inconnu.",
        "Rebuilt from the printed program, whose author is unknown.",
    ),
)
FOUR = Card(
    Text(
        "Le jeu qu'ont étudié Michaël Dubuis, Nicolas Landra et Ludovic Ferrie, dans un exposé de "
        "mathématiques.",
        "The game that Michaël Dubuis, Nicolas Landra and Ludovic Ferrie studied in a mathematics "
        "paper.",
    ),
    Text(
        "Choisissez une colonne : votre pion y tombe. Le premier qui en aligne quatre gagne.",
        "Choose a column, and your disc drops down it. The first to line up four wins.",
    ),
    Text(
        "Un ordinateur ne voit pas la grille : il lui faut des nombres. L'exposé en essaie quatre "
        "écritures, que montre le bouton « autre vue ».",
        "A computer cannot see the board: it needs numbers. The paper tries four ways to write "
        'the game down, which the button "next view" shows.',
    ),
    Text(
        "Cet écran, dans le style de l'Amstrad CPC, est une création récente.",
        "This screen, in the style of the Amstrad CPC, is a recent creation.",
    ),
)
ESOPE = Card(
    Text(
        "Un jeu de stratégie de Luc Rivière, diffusé en 1994.",
        "A game of strategy by Luc Rivière, released in 1994.",
    ),
    Text(
        "Posez votre pion sur une case vide. Les pions reliés forment une zone. Quand deux "
        "couleurs se relient, la zone la plus longue absorbe l'autre. Qui a le plus de pions "
        "gagne.",
        "Lay your tile on an empty square. Linked tiles make a zone. When two colours link up, "
        "the longer zone absorbs the other. Whoever has more tiles wins.",
    ),
    Text(
        "C'était un partagiciel : on le copiait librement, et l'on payait l'auteur s'il plaisait.",
        "It was shareware: people copied it freely, and paid the author if they liked it.",
    ),
    Text(
        "Recréé d'après une partie du manuel. L'écran et l'adversaire sont récents.",
        "Re-created from part of the manual. The screen and the opponent are recent.",
    ),
)
BASIC = Card(
    Text(
        "Le langage de l'Amstrad CPC, écrit par Locomotive Software en 1984.",
        "The language of the Amstrad CPC, written by Locomotive Software in 1984.",
    ),
    Text(
        'Tapez la ligne 10 PRINT "BONJOUR" et validez, puis choisissez « lancer ». Ou ouvrez un '
        "des exemples.",
        'Type the line 10 PRINT "HELLO" and confirm it, then choose "run". Or open one of the '
        "examples.",
    ),
    Text(
        "À l'allumage, ces ordinateurs n'affichaient ni icône ni menu : seulement « Ready ». "
        "Beaucoup d'enfants ont écrit là leur premier programme.",
        'When switched on, these computers showed no icon and no menu: only "Ready". Many '
        "children wrote their first program there.",
    ),
    _NOT_KEPT,
)
PASCAL = Card(
    Text(
        "Le Pascal de l'université de San Diego, adapté à l'Apple II en 1979.",
        "The Pascal of UC San Diego, adapted for the Apple II in 1979.",
    ),
    Text(
        "Dans le texte, remplacez 144 par un autre angle, puis choisissez « lancer ».",
        'In the text, replace 144 with another angle, then choose "run".',
    ),
    Text(
        "Niklaus Wirth a conçu Pascal pour enseigner à programmer avec méthode. Sur l'Apple II, "
        "on y dessinait en guidant une « tortue ».",
        "Niklaus Wirth designed Pascal to teach orderly programming. On the Apple II, it drew "
        'pictures by steering a "turtle".',
    ),
    _NOT_KEPT,
)
TURBO = Card(
    Text(
        "Le Pascal d'Anders Hejlsberg, vendu par Borland dès 1983, ici sur Amstrad CPC.",
        "Anders Hejlsberg's Pascal, sold by Borland from 1983, here on the Amstrad CPC.",
    ),
    Text(
        "Changez un mot entre apostrophes dans le texte, puis choisissez « lancer ».",
        'Change a word between quotes in the text, then choose "run".',
    ),
    Text(
        "Bon marché et très rapide, il a mis un outil de professionnel à la portée des amateurs.",
        "Cheap and very fast, it put a professional's tool within reach of amateurs.",
    ),
    _NOT_KEPT,
)
