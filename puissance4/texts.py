"""What the status bar says."""

from retro_engine.frontend import actions
from retro_engine.frontend.actions import action
from retro_engine.games import messages
from retro_engine.language import Text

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
TITLE_ACTIONS = (
    action(Text("couleur", "side"), "UP", "DOWN"),
    action(Text("joueur", "player"), "LEFT", "RIGHT"),
    action(Text("commencer", "start"), "ENTER"),
    actions.LEAVE,
)
MOVE_ACTIONS = (
    action(messages.PLAY, *"1234567"),
    action(Text("viser", "aim"), "LEFT", "RIGHT"),
    action(messages.PLAY, "ENTER"),
    action(_VIEW, "V"),
    actions.HINT,
    actions.UNDO,
)
WATCHING_ACTIONS = (action(_VIEW, "V"), actions.PAUSE, actions.LEAVE)
END_ACTIONS = (
    action(Text("nouvelle partie", "new game"), "ENTER"),
    action(_VIEW, "V"),
    actions.UNDO,
    actions.LEAVE,
)
ANNEX_ACTIONS = (
    action(Text("colonne", "column"), *"1234567"),
    action(Text("valider", "confirm"), "ENTER"),
    actions.HINT,
    actions.UNDO,
)
ANNEX_END_ACTIONS = tuple(offered for offered in END_ACTIONS if offered.label != _VIEW)
STUCK = Text(
    "scanf bute sur une lettre, et le programme boucle sans fin. Échap en sort.",
    "scanf cannot get past a letter, so the program loops for ever. Esc breaks out.",
)
TRY = Text("Essayez la colonne {move}.", "Try column {move}.")
MATRIX = Text("M[6][7] : 1 jaune, -1 rouge", "M[6][7]: 1 yellow, -1 red")
WEIGHTS = Text("P[6][7] : les poids, pour qui a le trait", "P[6][7]: weights, for the side to move")
