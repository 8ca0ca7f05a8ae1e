"""What the status bar says."""

from retro_engine.frontend import actions, keys
from retro_engine.frontend.actions import action, aiming, extra
from retro_engine.language import ByHand, Text

TITLE = Text("Jeu de dames chinois (Amstrad CPC)", "Dames chinois: peg solitaire (Amstrad CPC)")
RULES = (
    Text(
        "Un pion saute par-dessus son voisin, en ligne ou en colonne, dans une case vide ; le pion "
        "sauté disparaît. Il s'agit de n'en laisser qu'un.",
        "A peg jumps over its neighbour, along a row or a column, into an empty hole, and the "
        "neighbour is removed. Try to leave only one.",
    ),
    ByHand(
        Text(
            "Amenez les deux flèches sur un pion et validez, puis faites de même sur la case "
            "d'arrivée. Validez à nouveau sur le pion choisi pour le reposer. On peut aussi "
            "faire glisser le pion.",
            "Bring the two arrows onto a peg and press Enter, then do the same on the hole where "
            "it lands. Press Enter on the chosen peg again to put it back. Or just drag the peg.",
        ),
        Text(
            "Touchez un pion, puis la case d'arrivée, ou faites-le glisser. Touchez à nouveau le "
            "pion choisi pour le reposer.",
            "Touch a peg and then the hole where it lands, or drag it there. Touch the chosen peg "
            "again to put it back.",
        ),
    ),
)
FINISH = f"{keys.ASK}Q"
ACTIONS = (
    actions.AIM,
    aiming(Text("prendre, poser", "pick, land"), "ENTER"),
    action(Text("finir", "finish"), FINISH),
    actions.HINT,
    actions.UNDO,
    actions.NEW_GAME,
)
WATCHING_ACTIONS = (actions.LEAVE,)
COMPARE = extra(Text("trois langages", "three languages"), keys.SOURCE)

_PLAY_AGAIN = action(actions.NEW_GAME.label, "ENTER")
_READ = Text("lire le programme", "read the program")
BASIC_ACTIONS = (
    _PLAY_AGAIN,
    action(_READ, f"{keys.TYPE}LIST"),
    actions.MOVE_THE_CURSOR,
    actions.LEAVE,
    extra(Text("mots-clés", "keywords"), keys.HELP),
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
ALREADY_CHOSEN = ByHand(
    Text(
        "Un pion est déjà choisi : validez sur lui pour le reposer.",
        "A peg is chosen already: press Enter on it to put it back.",
    ),
    Text(
        "Un pion est déjà choisi : touchez-le pour le reposer.",
        "A peg is chosen already: touch it to put it back.",
    ),
)
NO_JUMP_LEFT = Text(
    "Plus aucun saut possible : il reste {count} pions. Choisissez « finir », ou « annuler ».",
    'No jump is left, and {count} pegs remain. Choose "finish", or "undo".',
)
ONE_LEFT = Text(
    "Gagné : il ne reste qu'un pion ! « finir » donne le verdict du listing.",
    'You have won: a single peg is left! "finish" gives the listing\'s verdict.',
)
WON = Text("Gagné : il ne reste qu'un pion.", "You have won: a single peg is left.")
PEGS_LEFT = Text(
    "Il reste {count} pions. Pour gagner, n'en laissez qu'un.",
    "{count} pegs are left. To win, leave only one.",
)
CAN_WIN = Text("Gagnable, par : {jumps}", "Can be won, by: {jumps}")
LOST = Text(
    "Perdu depuis le saut {number}, {jump}. Sauts à annuler : {count}.",
    "Lost since jump {number}, {jump}. Jumps to undo: {count}.",
)
NO_VERDICT = Text(
    "Un bogue du listing a joué : cette position n'existe pas dans le vrai jeu.",
    "One of the listing's bugs has struck: the real game has no such position.",
)
ARRAY = Text(
    "t(7,7) : 0 vide, 1 pion, 2 interdit, 3 choisi", "t(7,7): 0 hole, 1 peg, 2 outside, 3 chosen"
)
SCALARS = Text("Flèches, et pion mémorisé", "The arrows, and the remembered peg")
