"""What the bezel says."""

from retro_engine.games import messages
from retro_engine.language import Text, verbatim

TITLE = Text(
    "Puissance 4 (Dubuis, Landra et Ferrie), mis en scène sur CPC",
    "Puissance 4 (Dubuis, Landra and Ferrie), staged on a CPC",
)
RULES = (
    Text(
        "Jaune commence. Chacun à son tour lâche un pion dans une colonne. Le premier qui en "
        "aligne quatre, en ligne, en colonne ou en diagonale, gagne. Une grille pleine est une "
        "partie nulle.",
        "Yellow starts. Each in turn drops a disc down a column. The first to line up four, "
        "across, down or diagonally, wins. A full board is a draw.",
    ),
    Text(
        "V montre la position comme l'exposé l'écrit : matrice, base 3, poids, fourchettes. "
        "L'exposé ne nomme aucune machine ; cet écran est de nous.",
        "V shows the position as the paper writes it: a matrix, base 3, weights, forks. "
        "The paper names no machine; this screen is ours.",
    ),
)
_VIEW = Text("autre vue", "next view")
TITLE_KEYS = {
    "UP/DOWN": Text("couleur", "side"),
    "LEFT/RIGHT": Text("joueur", "player"),
    "ENTER": Text("commencer", "start"),
    "ESC": messages.LEAVE,
}
MOVE_KEYS = {
    "1-7": messages.PLAY,
    "LEFT/RIGHT": Text("viser", "aim"),
    "ENTER": messages.PLAY,
    "V": _VIEW,
    "F2": messages.HINT,
    "F3": messages.UNDO,
}
WATCHING_KEYS = {"V": _VIEW, "F8": verbatim("pause"), "ESC": messages.LEAVE}
END_KEYS = {
    "ENTER": Text("nouvelle partie", "new game"),
    "V": _VIEW,
    "F3": messages.UNDO,
    "ESC": messages.LEAVE,
}
ANNEX_KEYS = {
    "1-7": Text("colonne", "column"),
    "ENTER": Text("valider", "confirm"),
    "F2": messages.HINT,
    "F3": messages.UNDO,
}
ANNEX_END_KEYS = {key: use for key, use in END_KEYS.items() if key != "V"}
STUCK = Text(
    "scanf bute sur une lettre, et le programme boucle sans fin. Échap en sort.",
    "scanf cannot get past a letter, so the program loops for ever. Esc breaks out.",
)
TRY = Text("Essayez la colonne {move}.", "Try column {move}.")
MATRIX = Text("M[6][7] : 1 jaune, -1 rouge", "M[6][7]: 1 yellow, -1 red")
WEIGHTS = Text("P[6][7] : les poids, pour qui a le trait", "P[6][7]: weights, for the side to move")
