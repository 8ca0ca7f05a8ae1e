"""Where each program comes from. What the sources do not say is marked as inferred."""

from typing import NamedTuple

from retro_engine.frontend.status import Passage
from retro_engine.language import Text


class Origin(NamedTuple):
    who: Text
    when: Text
    machine: Text
    printed: Text
    ours: Text

    def passages(self) -> list[Passage]:
        passages = []
        for heading, text in (
            (Text("Qui", "Who"), self.who),
            (Text("Quand", "When"), self.when),
            (Text("Sur quelle machine", "On what machine"), self.machine),
            (Text("Ce qui était imprimé", "What was printed"), self.printed),
            (Text("Ce qui est de nous", "What is ours"), self.ours),
        ):
            passages += [Passage("heading", heading), Passage("text", text)]
        return passages


OTHELLO = Origin(
    Text(
        "Frédéric Marchal, dans FFORUM, le bulletin de la Fédération Française d'Othello.",
        "Frédéric Marchal, in FFORUM, the bulletin of the French Othello Federation.",
    ),
    Text("1984 (déduit : on y raconte 1983).", "1984 (inferred: it reports on 1983)."),
    Text(
        "Apple II, en Pascal (déduit du listing).",
        "An Apple II, in Pascal (inferred from the listing).",
    ),
    Text(
        "L'écran, les sons et les règles. Notre copie s'arrête avant la réflexion.",
        "The screen, the sounds and the rules. Our copy stops before the thinking.",
    ),
    Text("Les adversaires et le dessin des lettres.", "The opponents, and the letters' shapes."),
)
SOLITAIRE = Origin(
    Text("Inconnu : notre copie n'est pas signée.", "Unknown: our copy is unsigned."),
    Text(
        "Sans date ; 1984 ou après (déduit de la machine).",
        "Undated; 1984 or later (inferred from the machine).",
    ),
    Text("Amstrad CPC (déduit de son BASIC).", "An Amstrad CPC (inferred from its BASIC)."),
    Text(
        "Tout le programme, en BASIC et en Turbo Pascal, à recopier chez soi.",
        "The whole program, in BASIC and in Turbo Pascal, to be typed in at home.",
    ),
    Text(
        "La souris, les conseils, le dessin des lettres, et ses bogues corrigés.",
        "The mouse, the hints, the letters' shapes, and the mending of its bugs.",
    ),
)
FOUR = Origin(
    Text(
        "Michaël Dubuis, Nicolas Landra et Ludovic Ferrie, dans un exposé de mathématiques.",
        "Michaël Dubuis, Nicolas Landra and Ludovic Ferrie, in a mathematics paper.",
    ),
    Text(
        "Sans date ; après 2001 (déduit : il cite Wikipédia).",
        "Undated; after 2001 (inferred: it quotes Wikipedia).",
    ),
    Text("Aucune n'est nommée. Le CPC est notre choix.", "None is named. The CPC is our choice."),
    Text(
        "Quatre façons d'écrire le jeu, et un programme en C pour deux joueurs.",
        "Four ways to write the game down, and a C program for two players.",
    ),
    Text(
        "Cet écran, ses sons, et les adversaires achevés.",
        "This screen, its sounds, and the finished opponents.",
    ),
)
ESOPE = Origin(
    Text(
        "Luc Rivière, qui le diffusait en partagiciel.",
        "Luc Rivière, who gave it out as shareware.",
    ),
    Text("Février 1994.", "February 1994."),
    Text(
        "Un PC sous Windows (déduit de ses autres programmes). Le CPC est notre choix.",
        "A PC under Windows (inferred from his other programs). The CPC is our choice.",
    ),
    Text(
        "Le manuel. Notre copie n'a ni la première page ni les images.",
        "The manual. Our copy lacks the first page and the pictures.",
    ),
    Text(
        "Cet écran, les adversaires, et notre lecture des règles perdues.",
        "This screen, the opponents, and our reading of the lost rules.",
    ),
)
BASIC = Origin(
    Text("Locomotive Software, pour Amstrad.", "Locomotive Software, for Amstrad."),
    Text("1984 ; cette version 1.1 est de 1985.", "1984; this version 1.1 dates from 1985."),
    Text("Amstrad CPC 6128.", "The Amstrad CPC 6128."),
    Text(
        "Des listings, dans les revues : on les tapait ligne à ligne.",
        "Listings, in magazines: readers typed them in line by line.",
    ),
    Text(
        "Cet interpréteur et ses exemples.",
        "This interpreter and its examples.",
    ),
)

PASCAL = Origin(
    Text("L'université de Californie à San Diego, puis Apple.", "UC San Diego, then Apple."),
    Text("1979 ; cette version 1.2 est de 1983.", "1979; this version 1.2 dates from 1983."),
    Text("Apple II+, avec 64K.", "The Apple II+, with 64K."),
    Text(
        "Des programmes, dans les livres et les revues, dont l'Othello de 1984.",
        "Programs, in books and magazines, among them the Othello of 1984.",
    ),
    Text(
        "Ce compilateur, son éditeur et ses exemples.",
        "This compiler, its editor and its examples.",
    ),
)
TURBO = Origin(
    Text("Anders Hejlsberg, pour Borland.", "Anders Hejlsberg, for Borland."),
    Text("1983 ; cette version 3 est de 1985.", "1983; this version 3 dates from 1985."),
    Text("Amstrad CPC 6128, sous CP/M.", "The Amstrad CPC 6128, under CP/M."),
    Text(
        "Des programmes, dans les livres et les revues, dont le jumeau du solitaire.",
        "Programs, in books and magazines, among them the solitaire's twin.",
    ),
    Text(
        "Ce compilateur, son éditeur et ses exemples.",
        "This compiler, its editor and its examples.",
    ),
)
