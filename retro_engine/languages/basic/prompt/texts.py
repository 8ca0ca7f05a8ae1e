"""What the status bar says at BASIC's prompt."""

from retro_engine.frontend import keys
from retro_engine.frontend.actions import MOVE_THE_CURSOR, action, extra
from retro_engine.language import Text
from retro_engine.languages.basic.errors import Error
from retro_engine.machines.cpc.key_table import USUAL_SPEED
from retro_engine.workbench.bench import EXAMPLES

_KEYWORDS = extra(Text("mots-clés", "keywords"), keys.HELP)
TYPE_RUN = action(Text("lancer", "run"), f"{keys.TYPE}RUN")
TYPE_LIST = action(Text("lire", "read"), f"{keys.TYPE}LIST")

AT_READY = (
    TYPE_RUN,
    TYPE_LIST,
    MOVE_THE_CURSOR,
    extra(Text("abandonner, quitter", "give up, leave"), "ESC"),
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

BROKEN = Text("CONT reprend le programme.", "CONT goes on with the program.")
LINE_NUMBERS = Text("Un numéro de ligne va de 1 à 65535.", "A line's number goes from 1 to 65535.")
LINE_IS_OPEN = Text(
    "La ligne {number} est ouverte : corrigez-la.", "Line {number} is open for editing."
)
LOADED = Text(
    "Lignes en mémoire : {count}. RUN les lance.", "Lines in memory: {count}. RUN runs them."
)

KEYS_TOO_QUICK = Text(
    "À cause de SPEED KEY, les touches se répètent trop vite pour écrire.",
    "SPEED KEY has made the keys repeat too quickly for typing.",
)
USUAL_KEY_SPEED = action(
    Text("les ralentir", "slow them down"), "{}SPEED KEY {},{}".format(keys.TYPE, *USUAL_SPEED)
)
NOTHING_PRINTED = Text(
    "Rien n'a été imprimé : pour imprimer, utilisez PRINT #8 ou LIST #8.",
    "Nothing has been printed. To print, use PRINT #8 or LIST #8.",
)
PRINTOUT_SAVED = Text("Feuille enregistrée : {path}", "The printout is saved as {path}")

_OWN_ERROR = Text(
    "Le programme a lui-même déclaré cette erreur, par ERROR.",
    "The program raised this error itself, with ERROR.",
)
_ADVICE: dict[int, Text] = {
    Error.UNEXPECTED_NEXT: Text(
        "Ce NEXT ne ferme pas le dernier FOR ouvert.", "This NEXT does not close the last open FOR."
    ),
    Error.SYNTAX: Text(
        "Un mot mal écrit, ou une espace, un guillemet, une parenthèse qui manque.",
        "A word is misspelt, or a space, a quote or a bracket is missing.",
    ),
    Error.UNEXPECTED_RETURN: Text(
        "RETURN sans GOSUB : manque-t-il un END avant le sous-programme ?",
        "RETURN without GOSUB: is an END missing before the subroutine?",
    ),
    Error.DATA_EXHAUSTED: Text(
        "READ demande plus de valeurs que les DATA n'en ont.",
        "READ asks for more values than the DATA lines have.",
    ),
    Error.IMPROPER_ARGUMENT: Text(
        "Une valeur sort de ce que la commande accepte.",
        "A value is outside what the command accepts.",
    ),
    Error.OVERFLOW: Text(
        "Nombre trop grand : un entier va de -32768 à 32767.",
        "The number is too large: an integer goes from -32768 to 32767.",
    ),
    Error.MEMORY_FULL: Text(
        "Un tableau trop grand, ou des GOSUB qui ne reviennent jamais.",
        "An array is too large, or GOSUBs never return.",
    ),
    Error.NO_SUCH_LINE: Text(
        "Aucune ligne ne porte ce numéro ; LIST les montre.",
        "No line has that number; LIST shows them.",
    ),
    Error.SUBSCRIPT: Text(
        "Cet indice dépasse le DIM du tableau (10 sans DIM).",
        "That subscript is beyond the array's DIM (10 without one).",
    ),
    Error.ALREADY_DIMENSIONED: Text(
        "Ce tableau existe déjà : un seul DIM, avant tout usage.",
        "That array exists already: DIM it once, before any use.",
    ),
    Error.DIVISION_BY_ZERO: Text("On ne divise pas par zéro.", "Nothing can be divided by zero."),
    Error.NOT_DIRECT: Text(
        "Cette commande demande un numéro de ligne devant elle.",
        "That command needs a line number before it.",
    ),
    Error.TYPE_MISMATCH: Text(
        "Un nombre à la place d'un texte, ou l'inverse : vérifiez les $.",
        "A number stands for a text, or the reverse: check the $ signs.",
    ),
    Error.STRING_SPACE_FULL: Text(
        "Les textes ont rempli la mémoire.", "The strings have filled the memory."
    ),
    Error.STRING_TOO_LONG: Text(
        "Un texte a 255 caractères au plus.", "A string has 255 characters at most."
    ),
    Error.TOO_COMPLEX: Text(
        "Coupez ce calcul en plusieurs.", "Split this expression into several."
    ),
    Error.CANNOT_CONTINUE: Text(
        "Le programme a fini, ou a changé : RUN, ou GOTO.",
        "The program has ended or changed: use RUN or GOTO.",
    ),
    Error.NO_SUCH_FUNCTION: Text(
        "Le DEF FN doit être exécuté avant l'appel.",
        "The DEF FN must run before the function is used.",
    ),
    Error.RESUME_MISSING: Text(
        "Le sous-programme d'erreur doit finir par RESUME.",
        "The error's subroutine must end with RESUME.",
    ),
    Error.UNEXPECTED_RESUME: Text(
        "RESUME ne sert qu'après une erreur prise par ON ERROR.",
        "RESUME serves only after an error that ON ERROR caught.",
    ),
    Error.DIRECT_FOUND: Text(
        "Une ligne du fichier n'a pas de numéro.", "A line of the file has no number."
    ),
    Error.OPERAND_MISSING: Text(
        "Il manque une valeur après un signe ou une commande.",
        "A value is missing after a sign or a command.",
    ),
    Error.LINE_TOO_LONG: Text(
        "Une ligne a 255 caractères au plus.", "A line has 255 characters at most."
    ),
    Error.END_OF_FILE: Text(
        "Le fichier est fini : testez EOF avant de lire.",
        "The file has ended: test EOF before reading.",
    ),
    Error.FILE_TYPE: Text(
        "Ce fichier n'est pas du genre attendu.", "That file is not of the kind expected."
    ),
    Error.NEXT_MISSING: Text("Ce FOR n'a pas de NEXT.", "This FOR has no NEXT."),
    Error.ALREADY_OPEN: Text(
        "Fermez d'abord l'autre fichier : CLOSEIN ou CLOSEOUT.",
        "Close the other file first: CLOSEIN or CLOSEOUT.",
    ),
    Error.NO_SUCH_COMMAND: Text(
        "Ici, les commandes à barre sont |DIR, |ERA, |REN et |USER.",
        "Here, the commands with a bar are |DIR, |ERA, |REN and |USER.",
    ),
    Error.WEND_MISSING: Text("Ce WHILE n'a pas de WEND.", "This WHILE has no WEND."),
    Error.UNEXPECTED_WEND: Text(
        "Ce WEND ne ferme aucun WHILE en cours.", "This WEND closes no running WHILE."
    ),
    Error.NOT_OPEN: Text(
        "#9 demande d'abord OPENIN ou OPENOUT.", "#9 needs OPENIN or OPENOUT first."
    ),
}


def advice(number: int) -> Text:
    return _ADVICE.get(number, _OWN_ERROR)
