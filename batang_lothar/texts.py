"""What the status bar says."""

from retro_engine.frontend import actions, keys
from retro_engine.frontend.actions import action, aiming, extra, gesture
from retro_engine.games import messages
from retro_engine.language import ByHand, Text, verbatim

TITLE = Text(
    "Batang Lothar : Othello (Frédéric Marchal, Apple II, 1984)",
    "Batang Lothar: Othello (Frédéric Marchal, Apple II, 1984)",
)
RULES = (
    Text(
        "Noir (les anneaux) commence. Posez un pion de façon à encadrer, en ligne ou en diagonale, "
        "des pions adverses : ils sont retournés. Qui ne peut rien retourner passe. Quand personne "
        "ne peut plus jouer, celui qui a le plus de pions gagne.",
        "Black (the rings) starts. Place a disc so that it traps opposing discs, in a row or a "
        "diagonal, against one of yours: they turn over. A player who can turn nothing passes. "
        "When neither can move, the one with more discs wins.",
    ),
)
SIDES = (Text("Noir", "Black"), Text("Blanc", "White"))
YOU = Text("VOUS", "YOU")

ON_A_SQUARE = ByHand(
    Text("Clic ou a1…h8", "Click or a1…h8"), Text("Toucher une case", "Touch a square")
)
_MOVE = gesture(messages.PLAY, ON_A_SQUARE)
IN_PASCAL = extra(verbatim("Pascal"), keys.SOURCE)
QUESTION_ACTIONS = (action(Text("oui", "yes (or Y)"), "O"), action(Text("non", "no"), "N"))
QUESTION_PAD = {"ENTER": "O"}
NAME_ACTIONS = (
    gesture(Text("votre nom", "your name"), verbatim("A-Z")),
    action(
        Text("valider ; sans nom, le programme joue", "done; with no name, the program plays"),
        "ENTER",
    ),
)
STUDY = (extra(Text("analyse", "analysis"), "V"), extra(Text("repères", "marks"), "M"))
SET_UP = extra(Text("poser", "set up"), "P")
MOVE_ACTIONS = (
    _MOVE,
    actions.AIM,
    aiming(messages.PLAY, "ENTER"),
    actions.HINT,
    actions.UNDO,
    *STUDY,
    SET_UP,
)
WATCHING_ACTIONS = (actions.PAUSE, actions.LEAVE, *STUDY)
_EXPORT = extra(Text("exporter", "export"), "X")
END_ACTIONS = (
    extra(Text("changer de joueurs", "change the players"), "O"),
    extra(Text("arrêter", "stop"), "N"),
    action(Text("revue", "review"), "R"),
    _EXPORT,
    actions.UNDO,
)
LEVEL = Text("niveau : {level}", "level: {level}")
BACK_TO_THE_GAME = action(Text("revenir à la partie", "back to the game"), "Q")

COLUMN_TYPED = Text("Colonne {column} : tapez la rangée.", "Column {column}: now type the row.")
PASSES = Text("{side} ne peut pas jouer, et passe.", "{side} has no move, and passes.")

EXPORTED = Text("Partie exportée : {pgn} et {text}", "Exported as {pgn} and {text}")
REVIEWING = Text("Analyse du coup {number}…", "Studying move {number}…")
REVIEW_ACTIONS = (
    gesture(
        Text("aller à ce coup", "go to that move"),
        ByHand(
            Text("Clic sur la courbe", "Click the graph"),
            Text("Toucher la courbe", "Touch the graph"),
        ),
    ),
    action(Text("retour au damier", "back to the board"), "ENTER"),
)
VIEWER_ACTIONS = (
    action(Text("coups", "moves"), "<", "LEFT", "RIGHT", ">"),
    action(Text("au coup", "go to"), "J"),
    action(Text("parties", "games"), "UP", "DOWN"),
    action(Text("liste", "list"), "L"),
    action(Text("d'ici", "from here"), "K"),
    action(Text("jouer", "play on"), "ENTER"),
    *STUDY,
    action(Text("revue", "review"), "R"),
    SET_UP,
    _EXPORT,
)
VARIATIONS = action(Text("variantes", "variations"), "W")
TABLE = action(Text("classement", "table"), "T")
READING = Text("Lecture : partie {number}…", "Reading game {number}…")
BAD_GAMES = Text("Parties écartées : {count} ({last})", "Games left out: {count} ({last})")
GO_TO = Text(
    "Entrée ouvre la partie {number} ; J va juste avant le coup {number}.",
    "Enter opens game {number}; J goes to just before move {number}.",
)
FIRST_MOVE = Text("C'est le début de la partie.", "This is the start of the game.")
LAST_MOVE = Text("C'est le dernier coup.", "That was the last move.")
PUZZLE_ACTIONS = (
    _MOVE,
    action(Text("réessayer", "retry"), "T"),
    action(verbatim("solution"), "S"),
    action(Text("la partie", "the game"), "R"),
    action(Text("autre", "next, previous"), "N", "P"),
    action(Text("force", "grade"), "+", "-"),
    *STUDY,
)
RETRACE_ACTIONS = (action(Text("revenir au problème", "back to the puzzle"), "ENTER"),)
MINING = Text(
    "Recherche d'un problème : partie {number}…", "Looking for a puzzle in game {number}…"
)
