"""What the status bar says."""

from retro_engine.frontend import actions, keys
from retro_engine.frontend.actions import action
from retro_engine.language import Text

TITLE = Text("Jeu de dames chinois (Amstrad CPC)", "Dames chinois: peg solitaire (Amstrad CPC)")
RULES = (
    Text(
        "Un pion saute par-dessus son voisin, en ligne ou en colonne, dans une case vide ; le pion "
        "sauté disparaît. Il s'agit de n'en laisser qu'un.",
        "A peg jumps over its neighbour, along a row or a column, into an empty hole, and the "
        "neighbour is removed. Try to leave only one.",
    ),
    Text(
        "Amenez les deux flèches sur un pion et validez, puis faites de même sur la case "
        "d'arrivée. Validez à nouveau sur le pion choisi pour le reposer. On peut aussi "
        "faire glisser le pion.",
        "Bring the two arrows onto a peg and press Enter, then do the same on the hole where it "
        "lands. Press Enter on the chosen peg again to put it back. Or just drag the peg.",
    ),
)
FINISH = f"{keys.ASK}Q"
ACTIONS = (
    actions.AIM,
    action(Text("prendre, poser", "pick, land"), "ENTER"),
    action(Text("finir", "finish"), FINISH),
    actions.HINT,
    actions.UNDO,
)
WATCHING_ACTIONS = (actions.LEAVE,)
COMPARE = action(Text("trois langages", "three languages"), keys.SOURCE)

_PLAY_AGAIN = action(Text("rejouer (ou RUN)", "play again (or RUN)"), "ENTER")
_READ = Text("lire le programme", "read the program")
BASIC_ACTIONS = (
    _PLAY_AGAIN,
    action(_READ, f"{keys.TYPE}LIST"),
    actions.LEAVE,
    action(Text("mots-clés", "keywords"), keys.HELP),
)
CPM_ACTIONS = (_PLAY_AGAIN, action(_READ, f"{keys.TYPE}TURBO"), actions.LEAVE)
AT_CPM = Text(
    "Tapez TURBO pour lire ce programme, et le réparer.",
    "Type TURBO to read this program, and to mend it.",
)

PEGS = Text("pions : {count}", "pegs: {count}")
FINISH_AGAIN = Text(
    "Pour arrêter, appuyez encore sur « finir ».", "Press 'finish' again to stop here."
)
EDGE = Text("La flèche est au bord.", "The arrow is at the edge.")
OUTSIDE = Text("Cette case est hors du jeu.", "That place is off the board.")
ALREADY_CHOSEN = Text(
    "Un pion est déjà choisi : validez sur lui pour le reposer.",
    "A peg is chosen already: press Enter on it to put it back.",
)
NO_JUMP_LEFT = Text(
    "Plus aucun saut possible. Q pour finir, F3 pour revenir.",
    "No jump is left. Q finishes; F3 goes back.",
)
ONE_LEFT = Text(
    "Plus aucun saut : un seul pion ! Q pour le verdict.",
    "No jump is left: a single peg! Q gives the verdict.",
)
CAN_WIN = Text("Gagnable, par : {jumps}", "Can be won, by: {jumps}")
LOST = Text(
    "Perdu depuis le saut {number}, {jump}. Sauts à annuler (F3) : {count}.",
    "Lost since jump {number}, {jump}. Jumps to undo (F3): {count}.",
)
NO_VERDICT = Text(
    "Un bogue du listing a joué : cette position n'existe pas dans le vrai jeu.",
    "One of the listing's bugs has struck: the real game has no such position.",
)
ARRAY = Text(
    "t(7,7) : 0 vide, 1 pion, 2 interdit, 3 choisi", "t(7,7): 0 hole, 1 peg, 2 outside, 3 chosen"
)
SCALARS = Text("Flèches, et pion mémorisé", "The arrows, and the remembered peg")
