"""What the status bar says."""

from retro_engine.frontend import actions
from retro_engine.frontend.actions import Action, action, aiming, extra
from retro_engine.games import messages
from retro_engine.language import ByHand, Text, verbatim

TITLE = Text(
    "Puissance 4 (Dubuis, Landra et Ferrie), mis en scène sur CPC",
    "Puissance 4 (Dubuis, Landra and Ferrie), staged on a CPC",
)
SIDES = (Text("JAUNE", "YELLOW"), Text("ROUGE", "RED"), Text("BLEU", "BLUE"), Text("VERT", "GREEN"))
_OURS = Text(
    "L'exposé lance l'idée de ce jeu dans ses dernières lignes. Ses dimensions et cet écran sont "
    "de nous.",
    "The paper suggests this game in its last lines. Its sizes and this screen are ours.",
)
RULES = {
    "classic": (
        Text(
            "Jaune commence. Chacun à son tour lâche un pion dans une colonne. Le premier qui en "
            "aligne quatre, en ligne, en colonne ou en diagonale, gagne. Une grille pleine est une "
            "partie nulle.",
            "Yellow starts. Each in turn drops a disc down a column. The first to line up four, "
            "across, down or diagonally, wins. A full board is a draw.",
        ),
        Text(
            "« autre vue » montre la position comme l'exposé l'écrit : matrice, base 3, poids, "
            "fourchettes. L'exposé ne nomme aucune machine ; cet écran est de nous.",
            '"next view" shows the position as the paper writes it: a matrix, base 3, weights, '
            "forks. The paper names no machine; this screen is ours.",
        ),
    ),
    "party": (
        Text(
            "À trois ou à quatre, sur 9 colonnes et 7 rangées : le disque jaune, l'anneau rouge, "
            "le triangle bleu, puis la croix verte. Le premier qui aligne quatre pions, en ligne, "
            "en colonne ou en diagonale, gagne. Une grille pleine est une partie nulle.",
            "For three or four, on 9 columns by 7 rows: the yellow disc, the red ring, the blue "
            "triangle, then the green cross. The first to line up four, across, down or "
            "diagonally, wins. A full board is a draw.",
        ),
        _OURS,
    ),
    "cube": (
        Text(
            "Chacun à son tour enfile une perle sur une des 16 tiges. Quatre perles en ligne "
            "droite gagnent : sur une tige, à plat sur un étage, ou en escalier, "
            "diagonales comprises. À droite, chaque étage est vu de dessus.",
            "Each in turn drops a bead down one of the 16 pegs. Four in a straight line win: up a "
            "peg, flat on a floor, or climbing from peg to peg, diagonals included. On the right, "
            "each floor is seen from above.",
        ),
        _OURS,
    ),
    "ell": (
        Text(
            "Chacun à son tour lâche un pion dans une colonne. Pour gagner, il faut un L : trois "
            "pions en ligne ou en colonne, et un quatrième à côté d'un des bouts. Il peut être "
            "tourné ou retourné. Une ligne droite ne compte pas.",
            "Each in turn drops a disc down a column. An L wins: three discs across or down, and a "
            "fourth beside one end. It may be turned or mirrored. A straight line does not count.",
        ),
        _OURS,
    ),
}
_VIEW = action(Text("autre vue", "next view"), "V")
_AIM = aiming(Text("viser", "aim"), "LEFT", "RIGHT")
_PLAY = aiming(messages.PLAY, "ENTER")
TO_THE_TITLE = extra(Text("changer de jeu ou de joueurs", "change the game or players"), "ENTER")
TITLE_ACTIONS = (
    action(Text("ligne", "line"), "UP", "DOWN"),
    action(Text("changer", "change"), "LEFT", "RIGHT"),
    action(Text("autre jeu", "next game"), "V"),
    action(Text("commencer", "start"), "ENTER"),
    actions.LEAVE,
)
_MOVES = {
    "classic": (aiming(messages.PLAY, *"1234567"), _AIM, _PLAY, _VIEW),
    "party": (aiming(messages.PLAY, *"123456789"), _AIM, _PLAY),
    "cube": (
        aiming(Text("puis", "then"), *"ABCD"),
        aiming(messages.PLAY, *"1234"),
        actions.AIM,
        _PLAY,
    ),
    "ell": (aiming(messages.PLAY, *"1234567"), _AIM, _PLAY),
}
ANNEX_ACTIONS = (
    action(Text("colonne", "column"), *"1234567"),
    action(Text("valider", "confirm"), "ENTER"),
    actions.HINT,
    actions.UNDO,
    actions.NEW_GAME,
)
STUCK = ByHand(
    Text(
        "scanf bute sur une lettre, et le programme boucle sans fin. Échap en sort.",
        "scanf cannot get past a letter, so the program loops for ever. Esc breaks out.",
    ),
    Text(
        "scanf bute sur une lettre, et le programme boucle sans fin. Touchez « quitter ».",
        'scanf cannot get past a letter, so the program loops for ever. Touch "leave".',
    ),
)
TRY = Text("Essayez la colonne {move}.", "Try column {move}.")
TRY_PEG = Text("Essayez la tige {move}.", "Try peg {move}.")
NO_SLIP = Text("Aucun coup n'a changé le résultat.", "No move changed the result.")
MATRIX = Text("M[6][7] : 1 jaune, -1 rouge", "M[6][7]: 1 yellow, -1 red")
WEIGHTS = Text("P[6][7] : les poids, pour qui a le trait", "P[6][7]: weights, for the side to move")


def player_name(level: str | None) -> Text:
    return verbatim(level) if level else Text("humain", "person")


def move_actions(variant: str, has_person: bool) -> tuple[Action, ...]:
    if has_person:
        return *_MOVES[variant], actions.HINT, actions.UNDO, actions.NEW_GAME
    return *[_VIEW] * (variant == "classic"), actions.PAUSE, actions.LEAVE


def end_actions(reviewed: bool, viewed: bool) -> list[Action]:
    offered = [actions.NEW_GAME]
    if reviewed:
        offered.append(action(Text("revoir", "review"), "R"))
    if viewed:
        offered.append(_VIEW)
    return [*offered, actions.UNDO, actions.LEAVE]


def result(winner: int | None) -> Text:
    if winner is None:
        return messages.DRAW
    french, english = SIDES[winner]
    return messages.WINS.format(side=Text(french.capitalize(), english.capitalize()))
