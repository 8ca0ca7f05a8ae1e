"""What the status bar says, and the names of the sides."""

from retro_engine.frontend import actions
from retro_engine.frontend.actions import action, aiming, extra, gesture
from retro_engine.language import ByHand, Text, verbatim

TITLE = Text(
    "Esope (Luc Rivière, 1994), mis en scène sur CPC", "Esope (Luc Rivière, 1994), staged on a CPC"
)
RULES = (
    Text(
        "Chacun pose à son tour le pion du bas de son tas. Des bras face à face relient les pions "
        "en zones ; la longueur d'une zone est le nombre de ses bras. Quand un pion relie deux "
        "couleurs, la zone la plus longue absorbe l'autre ; à égalité, le lien est coupé. Une "
        "fois le plateau plein, qui a le plus de pions gagne.",
        "Each in turn lays the tile at the foot of their stack. Arms that meet link tiles into "
        "zones; a zone's length is the number of its arms. When a tile links two colours, the "
        "longer zone absorbs the other; in a tie, the link is cut. When the board is full, most "
        "tiles wins.",
    ),
    ByHand(
        Text(
            "Cliquez sur une zone pour lire sa longueur dans la case grise. Au clavier : les "
            "flèches, ou le nom d'une case (c7), puis Entrée ; N, R, O, P et Q pour les cinq "
            "boutons.",
            "Click a zone to read its length in the grey box. On the keyboard: the arrows, or a "
            "square's name (c7), then Enter; N, R, O, P and Q for the five buttons.",
        ),
        Text(
            "Touchez une case vide pour y poser le pion, ou une zone pour lire sa longueur.",
            "Touch an empty square to lay the tile there, or a zone to read its length.",
        ),
    ),
)
SIDES = (Text("Rouge", "Red"), Text("Vert", "Green"))

ACTIONS = (
    gesture(Text("poser, mesurer", "lay, measure"), actions.CLICK),
    actions.AIM,
    aiming(Text("valider", "choose"), "ENTER"),
    action(Text("retour", "back"), "R"),
    actions.HINT,
    action(actions.NEW_GAME.label, "N"),
    extra(verbatim("options"), "O"),
    action(Text("la règle", "the rules"), "F1"),
)
OPTIONS_ACTIONS = (
    actions.AIM,
    action(Text("choisir", "choose"), "ENTER"),
    action(verbatim("OK"), "O"),
    action(Text("annuler", "cancel"), "ESC"),
)
ABOUT_ACTIONS = (action(Text("retour au jeu", "back to the game"), "ENTER"),)
TUTORIAL_ACTIONS = (
    action(Text("la suite", "go on"), "ENTER"),
    action(Text("retour au jeu", "back to the game"), "ESC"),
    extra(Text("toutes les touches", "all the keys"), "F1"),
)

CLOSED = Text(
    "Cette zone est fermée : elle ne changera plus.",
    "That zone is closed: it can no longer change.",
)
LENGTH = Text("Longueur de cette zone : {length}", "That zone's length is {length}")
NEXT_GAME = Text("Ce plateau servira à la prochaine partie.", "That board is for the next game.")
ZONES = Text("Les zones actives, les plus longues d'abord", "The active zones, longest first")
ZONE_HEADINGS = (
    Text("Couleur", "Side"),
    Text("Longueur", "Length"),
    Text("Pions", "Tiles"),
    Text("Bras libres", "Free arms"),
)
