"""What the bezel says."""

from retro_engine.games import messages
from retro_engine.language import Text, verbatim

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

QUESTION_KEYS = {"O / Y": Text("oui", "yes"), "N": Text("non", "no")}
QUESTION_PAD = {"ENTER": "O"}
NAME_KEYS = {
    "A-Z": Text("votre nom", "your name"),
    "ENTER": Text("valider ; sans nom, le programme joue", "done; with no name, the program plays"),
}
MOVE_KEYS = {
    "a1…h8": messages.PLAY,
    "CLICK": messages.PLAY,
    "ARROWS": Text("viser", "aim"),
    "ENTER": messages.PLAY,
    "F2": messages.HINT,
    "F3": messages.UNDO,
    "CTRL+L": Text("niveau", "level"),
}
WATCHING_KEYS = {"F8": verbatim("pause"), "ESC": messages.LEAVE}
END_KEYS = {
    "O / Y": Text("rejouer", "play again"),
    "N": Text("non", "no"),
    "R": Text("revue", "review"),
    "X": Text("exporter", "export"),
    "F3": messages.UNDO,
}

COLUMN_TYPED = Text("Colonne {column} : tapez la rangée.", "Column {column}: now type the row.")
PASSES = Text("{side} ne peut pas jouer, et passe.", "{side} has no move, and passes.")
CELLS = Text(
    "CCASE : 0 vide, 1 noir, 2 blanc, 3 bidon", "CCASE: 0 empty, 1 black, 2 white, 3 border"
)
NEIGHBOURS = Text("NVOISINS : voisins noirs / blancs", "NVOISINS: black / white neighbours")

EXPORTED = Text("Partie exportée : {pgn} et {text}", "Exported as {pgn} and {text}")
REVIEWING = Text("Analyse du coup {number}…", "Studying move {number}…")
REVIEW_KEYS = {"ENTER": Text("retour au damier", "back to the board")}
VIEWER_KEYS = {
    "LEFT/RIGHT": Text("coups", "moves"),
    "UP/DOWN": Text("parties", "games"),
    "ENTER": Text("jouer d'ici", "play from here"),
    "R": Text("revue", "review"),
    "X": Text("exporter", "export"),
}
READING = Text("Lecture : partie {number}…", "Reading game {number}…")
BAD_GAMES = Text("Parties écartées : {count} ({last})", "Games left out: {count} ({last})")
GO_TO = Text("Entrée ouvre la partie {number}.", "Enter opens game {number}.")
FIRST_MOVE = Text("C'est le début de la partie.", "This is the start of the game.")
LAST_MOVE = Text("C'est le dernier coup.", "That was the last move.")
PUZZLE_KEYS = {
    "a1…h8": messages.PLAY,
    "T": Text("réessayer", "retry"),
    "S": verbatim("solution"),
    "R": Text("la partie", "the game"),
    "N / P": Text("autre", "next, previous"),
    "+ / -": Text("force", "grade"),
}
RETRACE_KEYS = {"ENTER": Text("revenir au problème", "back to the puzzle")}
MINING = Text(
    "Recherche d'un problème : partie {number}…", "Looking for a puzzle in game {number}…"
)
