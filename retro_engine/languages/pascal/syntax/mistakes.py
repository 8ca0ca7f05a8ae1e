"""The mistakes that the scanner and the parser find."""

from retro_engine.languages.pascal.mistakes import Mistake

# By the word or sign that should have come.
EXPECTED = {
    kind: Mistake(
        number, f"il faut {kind} ici, avant {{it}}", f"{kind} is needed here, before {{it}}"
    )
    for kind, number in {
        ")": 4, ":": 5, "OF": 8, "(": 9, "[": 11, "]": 12, "END": 13, ";": 14, "=": 16,
        "BEGIN": 17, ",": 20, ":=": 51, "THEN": 52, "UNTIL": 53, "DO": 54, "TO": 55, "..": 5,
    }.items()
}  # fmt: skip

NO_NAME = Mistake(2, "il faut un nom ici, et non {it}", "a name is needed here, not {it}")
RESERVED = Mistake(
    2,
    "{it} est un mot réservé ; il faut ici un nom à vous",
    "{it} is a reserved word; a name of your own is needed here",
)
NO_PROGRAM = Mistake(
    3,
    "commencez par PROGRAM, un nom et un point-virgule",
    "start with PROGRAM, a name and a semicolon",
)
NO_SEMICOLON = Mistake(
    6,
    "il manque un point-virgule avant {it}, pour finir l'instruction précédente",
    "a semicolon is missing before {it}, to end the previous statement",
)
STRAY_ELSE = Mistake(
    6,
    "ôtez le point-virgule avant ELSE ; pour deux instructions après THEN, il faut BEGIN et END",
    "remove the semicolon before ELSE; two statements after THEN need BEGIN and END",
)
MISPLACED = Mistake(6, "{it} n'a pas sa place ici", "{it} does not belong here")
GOTO_IS_OFF = Mistake(
    6,
    "pour employer GOTO, écrivez (*$G+*) en tête du programme",
    "to use GOTO, write (*$G+*) at the top of the program",
)
NO_FULL_STOP = Mistake(
    6,
    "le programme finit ici : il faut un point après ce END, ou bien il y a un END de trop",
    "the program ends here: this END needs a full stop, or else there is one END too many",
)
NO_PARAMETER = Mistake(
    7,
    "ce Pascal ne passe pas de procédure ni de fonction en paramètre",
    "this Pascal cannot pass a procedure or a function as a parameter",
)
NO_TYPE = Mistake(
    10,
    "il faut un type ici, comme INTEGER, et non {it}",
    "a type such as INTEGER is needed here, not {it}",
)
NO_TYPE_NAME = Mistake(
    7,
    "il faut ici le seul nom d'un type : déclarez-le sous TYPE",
    "only a type's name may stand here: declare it under TYPE",
)
UNCLOSED_BLOCK = Mistake(
    13,
    "il manque un END avant {it} : chaque BEGIN a le sien",
    "an END is missing before {it}: each BEGIN has its own",
)
NO_LABEL = Mistake(15, "une étiquette est un nombre entier", "a label is a whole number")
OUT_OF_ORDER = Mistake(
    18,
    "{it} est mal placé : l'ordre est USES, LABEL, CONST, TYPE, VAR, une fois chacun, "
    "puis les procédures",
    "{it} is out of order: USES, LABEL, CONST, TYPE and VAR come once each, then the procedures",
)
NO_CONSTANT = Mistake(
    50, "il faut une constante ici, et non {it}", "a constant is needed here, not {it}"
)
NO_VALUE = Mistake(58, "il faut une valeur ici, avant {it}", "a value is needed here, before {it}")
EQUALS_FOR_BECOMES = Mistake(
    59,
    "pour donner une valeur, écrivez := ; le signe = compare",
    "to give a value, write := ; the sign = compares",
)
NO_BRACKETS = Mistake(
    59,
    "mettez chaque comparaison entre parenthèses : (A > 1) AND (A < 5)",
    "put each comparison in brackets: (A > 1) AND (A < 5)",
)
BAD_REAL = Mistake(
    201, "{it} n'est pas un réel : écrivez 0.5 ou 1.0E6", "{it} is not a real: write 0.5 or 1.0E6"
)
LARGE_REAL = Mistake(201, "un réel ne dépasse pas {largest}", "a real does not go past {largest}")
LARGE = Mistake(
    203,
    "un entier ne dépasse pas 32767 : au-delà, écrivez un réel, comme 40000.0",
    "an integer does not go past 32767: beyond that, write a real, such as 40000.0",
)
BAD_CONTROL = Mistake(
    58,
    "il faut une lettre après ^, comme dans ^M, et non {it}",
    "a letter is needed after ^, as in ^M, not {it}",
)
BAD_CODE = Mistake(
    203, "le code d'un caractère va de 0 à 255", "a character's code goes from 0 to 255"
)
UNCLOSED_TEXT = Mistake(
    202,
    "fermez ce texte par une apostrophe, sur la même ligne ; dans un texte, elle se double",
    "close this text with a quote, on the same line; within a text, a quote is doubled",
)
LONG_NUMBER = Mistake(
    203, "un entier a 36 chiffres au plus", "a whole number has 36 digits at most"
)
LONG_TEXT = Mistake(277, "un texte a 255 caractères au plus", "a text has 255 characters at most")
TOO_DEEP = Mistake(
    251,
    "plus de {limit} niveaux sont emboîtés ici : faites-en une procédure à part",
    "more than {limit} levels are nested here: make a separate procedure of some",
)
LONG_EXPRESSION = Mistake(
    259,
    "une expression a {limit} opérations au plus : coupez-la en deux",
    "an expression has {limit} operations at most: cut it in two",
)
NO_UNITS = Mistake(
    399,
    "ce Pascal n'a pas d'unités : ôtez la ligne {it}",
    "this Pascal has no units: remove the {it} line",
)
OWN_UNIT = Mistake(
    399,
    "nous ne compilons pas d'unité (UNIT) : mettez ses procédures dans le programme",
    "we do not compile a UNIT of your own: put its procedures in the program",
)
ASSEMBLER = Mistake(
    399,
    "EXTERNAL appelle de l'assembleur, que nous n'exécutons pas : écrivez-le en Pascal",
    "EXTERNAL calls assembler, which we do not run: write it in Pascal",
)
BAD_CHARACTER = Mistake(
    400,
    "le caractère {it} ne va que dans un commentaire",
    "the character {it} may only stand in a comment",
)
DOUBLE_QUOTE = Mistake(
    400,
    "un texte se met entre apostrophes : 'BONJOUR'",
    "a text goes between single quotes: 'HELLO'",
)
ENDS_TOO_SOON = Mistake(
    401,
    "le texte s'arrête trop tôt : un programme finit par END et un point",
    "the text stops too soon: a program ends with END and a full stop",
)
UNCLOSED_COMMENT = Mistake(401, "ce commentaire n'est jamais fermé", "this comment is never closed")
BAD_INCLUDE = Mistake(403, "inclusion impossible : {reason}", "cannot include the file: {reason}")
NESTED_INCLUDE = Mistake(
    406,
    "un fichier inclus ne peut pas en inclure un autre",
    "an included file cannot include another",
)
TOO_LONG = Mistake(
    253,
    "un programme a {limit} caractères au plus, fichiers inclus compris",
    "a program has {limit} characters at most, with the files that it includes",
)
