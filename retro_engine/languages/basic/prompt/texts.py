"""What the status bar says at BASIC's prompt."""

from retro_engine.frontend import keys
from retro_engine.frontend.actions import action
from retro_engine.language import Text
from retro_engine.workbench import kept_sources

_KEYWORDS = action(Text("mots-clés", "keywords"), keys.HELP)
EXAMPLES = action(Text("exemples", "examples"), keys.HINT)
TYPE_RUN = action(Text("lancer", "run"), f"{keys.TYPE}RUN")
TYPE_LIST = action(Text("lire", "read"), f"{keys.TYPE}LIST")

AT_READY = (
    TYPE_RUN,
    TYPE_LIST,
    action(Text("curseur", "cursor"), "LEFT", "RIGHT"),
    action(Text("abandonner, quitter", "give up, leave"), "ESC"),
    EXAMPLES,
    _KEYWORDS,
)
WHILE_RUNNING = (
    action(
        Text("manette", "joystick"), *(keys.PAD + way for way in ("LEFT", "UP", "DOWN", "RIGHT"))
    ),
    action(Text("feu", "fire"), f"{keys.PAD}A"),
    action(Text("valider", "confirm"), "ENTER"),
    action(Text("pause, puis arrêt", "hold, then stop"), "ESC"),
    _KEYWORDS,
)
RUNNING_PAD = {"ENTER": [" "], " ": ["ENTER"], keys.HINT: []}
COMMON = (
    EXAMPLES,
    action(Text("enregistrer en fichier", "save as a file"), keys.SAVE),
    kept_sources.RESUME,
    kept_sources.LIST,
)

BROKEN = Text("CONT reprend le programme.", "CONT goes on with the program.")
LINE_NUMBERS = Text("Un numéro de ligne va de 1 à 65535.", "A line's number goes from 1 to 65535.")
LOADED = Text(
    "Lignes en mémoire : {count}. RUN les lance.", "Lines in memory: {count}. RUN runs them."
)
SAVED = Text("Programme enregistré : {path}", "Saved as {path}")

_OWN_ERROR = Text(
    "Le programme a lui-même déclaré cette erreur, par ERROR.",
    "The program raised this error itself, with ERROR.",
)
_ADVICE = {
    1: Text(
        "Ce NEXT ne ferme pas le dernier FOR ouvert.", "This NEXT does not close the last open FOR."
    ),
    2: Text(
        "Un mot mal écrit, ou une espace, un guillemet, une parenthèse qui manque.",
        "A word is misspelt, or a space, a quote or a bracket is missing.",
    ),
    3: Text(
        "RETURN sans GOSUB : manque-t-il un END avant le sous-programme ?",
        "RETURN without GOSUB: is an END missing before the subroutine?",
    ),
    4: Text(
        "READ demande plus de valeurs que les DATA n'en ont.",
        "READ asks for more values than the DATA lines have.",
    ),
    5: Text(
        "Une valeur sort de ce que la commande accepte.",
        "A value is outside what the command accepts.",
    ),
    6: Text(
        "Nombre trop grand : un entier va de -32768 à 32767.",
        "The number is too large: an integer goes from -32768 to 32767.",
    ),
    7: Text(
        "Un tableau trop grand, ou des GOSUB qui ne reviennent jamais.",
        "An array is too large, or GOSUBs never return.",
    ),
    8: Text(
        "Aucune ligne ne porte ce numéro ; LIST les montre.",
        "No line has that number; LIST shows them.",
    ),
    9: Text(
        "Cet indice dépasse le DIM du tableau (10 sans DIM).",
        "That subscript is beyond the array's DIM (10 without one).",
    ),
    10: Text(
        "Ce tableau existe déjà : un seul DIM, avant tout usage.",
        "That array exists already: DIM it once, before any use.",
    ),
    11: Text("On ne divise pas par zéro.", "Nothing can be divided by zero."),
    12: Text(
        "Cette commande demande un numéro de ligne devant elle.",
        "That command needs a line number before it.",
    ),
    13: Text(
        "Un nombre à la place d'un texte, ou l'inverse : vérifiez les $.",
        "A number stands for a text, or the reverse: check the $ signs.",
    ),
    14: Text("Les textes ont rempli la mémoire.", "The strings have filled the memory."),
    15: Text("Un texte a 255 caractères au plus.", "A string has 255 characters at most."),
    16: Text("Coupez ce calcul en plusieurs.", "Split this expression into several."),
    17: Text(
        "Le programme a fini, ou a changé : RUN, ou GOTO.",
        "The program has ended or changed: use RUN or GOTO.",
    ),
    18: Text(
        "Le DEF FN doit être exécuté avant l'appel.",
        "The DEF FN must run before the function is used.",
    ),
    19: Text(
        "Le sous-programme d'erreur doit finir par RESUME.",
        "The error's subroutine must end with RESUME.",
    ),
    20: Text(
        "RESUME ne sert qu'après une erreur prise par ON ERROR.",
        "RESUME serves only after an error that ON ERROR caught.",
    ),
    21: Text("Une ligne du fichier n'a pas de numéro.", "A line of the file has no number."),
    22: Text(
        "Il manque une valeur après un signe ou une commande.",
        "A value is missing after a sign or a command.",
    ),
    23: Text("Une ligne a 255 caractères au plus.", "A line has 255 characters at most."),
    24: Text(
        "Le fichier est fini : testez EOF avant de lire.",
        "The file has ended: test EOF before reading.",
    ),
    25: Text("Ce fichier n'est pas du genre attendu.", "That file is not of the kind expected."),
    26: Text("Ce FOR n'a pas de NEXT.", "This FOR has no NEXT."),
    27: Text(
        "Fermez d'abord l'autre fichier : CLOSEIN ou CLOSEOUT.",
        "Close the other file first: CLOSEIN or CLOSEOUT.",
    ),
    28: Text(
        "Ici, les commandes à barre sont |DIR, |ERA et |REN.",
        "Here, the commands with a bar are |DIR, |ERA and |REN.",
    ),
    29: Text("Ce WHILE n'a pas de WEND.", "This WHILE has no WEND."),
    30: Text("Ce WEND ne ferme aucun WHILE en cours.", "This WEND closes no running WHILE."),
    31: Text("#9 demande d'abord OPENIN ou OPENOUT.", "#9 needs OPENIN or OPENOUT first."),
}


def advice(number: int) -> Text:
    return _ADVICE.get(number, _OWN_ERROR)
