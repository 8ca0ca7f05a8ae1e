"""The mistakes that the checker finds."""

from retro_engine.languages.pascal.mistakes import Mistake

TWICE = Mistake(
    101,
    "{it} est déjà déclaré : choisissez un autre nom",
    "{it} is declared already: choose another name",
)
TWICE_BY_ITS_START = Mistake(
    101,
    "{it} et {other} sont le même nom, car seules {count} lettres comptent : changez son début",
    "{it} and {other} are the same name, since only {count} letters count: change its start",
)
BACKWARD_RANGE = Mistake(
    102, "dans {it}, mettez la plus petite borne d'abord", "in {it}, put the lower bound first"
)
NOT_A_TYPE = Mistake(
    103,
    "il faut un type ici, et {it} n'en est pas un",
    "a type is needed here, and {it} is not one",
)
NOT_A_CONSTANT = Mistake(
    103,
    "il faut une constante ici, et {it} n'en est pas une",
    "a constant is needed here, and {it} is not one",
)
NOT_A_VALUE = Mistake(
    103,
    "il faut une valeur ici, et {it} n'en donne pas",
    "a value is needed here, and {it} gives none",
)
NOT_A_VARIABLE = Mistake(
    103,
    "il faut une variable ici, et {it} n'en est pas une",
    "a variable is needed here, and {it} is not one",
)
NOT_A_PROCEDURE = Mistake(
    103,
    "{it} n'est pas une procédure : il manque sans doute un :=",
    "{it} is not a procedure: a := is probably missing",
)
NOT_A_FUNCTION = Mistake(
    103,
    "{it} n'est pas une fonction ; l'indice d'un tableau se met entre crochets",
    "{it} is not a function; an array's index goes in square brackets",
)
NOT_A_ROUTINE = Mistake(
    125,
    "EXIT demande PROGRAM, ou le nom d'une procédure ou d'une fonction",
    "EXIT takes PROGRAM, or the name of a procedure or a function",
)
PACKED_PART = Mistake(
    103,
    "{it} n'occupe qu'une partie d'un mot : passez par une variable à part",
    "{it} has only part of a word: go through a variable of its own",
)
UNDECLARED = Mistake(
    104,
    "{it} n'est pas déclaré : vérifiez son orthographe, ou déclarez-le plus haut",
    "{it} is not declared: check its spelling, or declare it further up",
)
MISSPELT = Mistake(
    104, "{it} n'est pas déclaré ; est-ce {other} ?", "{it} is not declared; did you mean {other}?"
)
IN_A_UNIT = Mistake(
    104,
    "pour employer {it}, écrivez USES {unit}; après la ligne PROGRAM",
    "to use {it}, write USES {unit}; after the PROGRAM line",
)
SIGNED = Mistake(105, "seul un nombre prend un signe", "only a number takes a sign")
MIXED_RANGE = Mistake(
    107,
    "les deux bornes de {it} doivent être du même type",
    "the two bounds of {it} must be of one type",
)
FILE_INSIDE = Mistake(
    108,
    "un fichier ne peut pas faire partie d'un autre type",
    "a file cannot be part of another type",
)
NOT_ORDINAL = Mistake(
    113,
    "{it} est du type {found} ; il faut ici un entier, un caractère, un booléen ou une énumération",
    "{it} is of type {found}; an integer, a character, a boolean or an enumeration is needed here",
)
LARGE_SET = Mistake(
    169, "un ensemble va de 0 à {limit} au plus", "a set goes from 0 to {limit} at most"
)
NEVER_DEFINED = Mistake(
    117,
    "{it} est annoncé par FORWARD : écrivez-le plus bas",
    "{it} is announced by FORWARD: write it further down",
)
REPEATED_HEADING = Mistake(
    119,
    "après FORWARD, ne répétez ni les paramètres ni le type de {it}",
    "after FORWARD, repeat neither the parameters nor the type of {it}",
)
BAD_RESULT = Mistake(
    120,
    "une fonction ne peut pas rendre un {it} : prenez un paramètre VAR",
    "a function cannot give a {it}: use a VAR parameter",
)
FILE_BY_VALUE = Mistake(121, "un fichier se passe avec VAR", "a file is passed with VAR")
NO_RESULT = Mistake(
    123,
    "donnez le type de {it}, comme dans FUNCTION F: INTEGER",
    "give the type of {it}, as in FUNCTION F: INTEGER",
)
DECIMALS = Mistake(
    124, "seul un REAL s'écrit avec des décimales", "only a REAL is written with decimals"
)
BAD_STANDARD_ARGUMENT = Mistake(
    125,
    "{routine} ne prend pas {it}, qui est du type {found}",
    "{routine} does not take {it}, which is of type {found}",
)
UNWRITABLE = Mistake(
    125,
    "{it} est du type {found}, que ce Pascal ne sait pas écrire : essayez ORD, ou un IF",
    "{it} is of type {found}, which this Pascal cannot write: try ORD, or an IF",
)
BAD_CLOSING = Mistake(
    125, "il faut ici LOCK, NORMAL, PURGE ou CRUNCH", "LOCK, NORMAL, PURGE or CRUNCH is needed here"
)
BAD_SCAN = Mistake(
    125, "il faut ici = ou <>, puis un caractère", "= or <> is needed here, then a character"
)
ARGUMENT_COUNT = Mistake(
    126,
    "{routine} reçoit {given} paramètre(s) ; il lui en faut {wanted}",
    "{routine} is given {given} parameter(s); it takes {wanted}",
)
CONFLICT = Mistake(
    129,
    "{it} est du type {found}, et il faut ici le type {wanted}",
    "{it} is of type {found}, and type {wanted} is needed here",
)
REAL_FOR_INTEGER = Mistake(
    129,
    "{it} est un REAL, et il faut un entier : prenez DIV au lieu de /, ou bien ROUND ou TRUNC",
    "{it} is a REAL, and an integer is needed: use DIV for /, or else ROUND or TRUNC",
)
NOT_OF_THE_TYPE = Mistake(
    129, "{it} n'est pas une valeur du type {wanted}", "{it} is not a value of type {wanted}"
)
ELEMENT_COUNT = Mistake(
    129,
    "il y a ici {given} valeur(s), et le tableau en demande {wanted}",
    "there are {given} value(s) here, and the array takes {wanted}",
)
INCOMPARABLE = Mistake(
    129,
    "{operator} ne compare pas le type {left} et le type {right}",
    "{operator} does not compare type {left} with type {right}",
)
BAD_OPERANDS = Mistake(
    134,
    "{operator} ne s'applique pas aux types {left} et {right}",
    "{operator} does not apply to types {left} and {right}",
)
UNBRACKETED = Mistake(
    134,
    "{operator} relie deux booléens : mettez chaque comparaison entre parenthèses",
    "{operator} joins two booleans: put each comparison in brackets",
)
JOINED_TEXTS = Mistake(
    134, "pour joindre deux textes, prenez CONCAT", "to join two texts, use CONCAT"
)
NOT_A_CONDITION = Mistake(
    135,
    "il faut une condition, vraie ou fausse, et {it} est du type {found}",
    "a condition is needed, true or false, and {it} is of type {found}",
)
NOT_AN_ARRAY = Mistake(
    138, "{it} n'est pas un tableau : ôtez l'indice", "{it} is not an array: remove the index"
)
NOT_A_RECORD = Mistake(
    140, "{it} n'est pas un RECORD, et n'a pas de champs", "{it} is not a RECORD, and has no fields"
)
NOT_A_POINTER = Mistake(
    141,
    "{it} n'est ni un pointeur ni un fichier : ôtez le ^",
    "{it} is neither a pointer nor a file: remove the ^",
)
SHORT_STRING = Mistake(
    175,
    "{it} est un {found}, plus court que le paramètre : allongez-le, ou écrivez (*$V-*)",
    "{it} is a {found}, shorter than the parameter: lengthen it, or write (*$V-*)",
)
FILE_COPIED = Mistake(146, "un fichier ne se copie pas avec :=", "a file cannot be copied with :=")
NO_SUCH_FIELD = Mistake(
    152,
    "il n'y a pas de champ {it} ; il y a {fields}",
    "there is no field {it}; there are {fields}",
)
NOT_PASSABLE = Mistake(
    154,
    "un paramètre VAR demande une variable, et non {it}",
    "a VAR parameter takes a variable, not {it}",
)
BAD_COUNTER = Mistake(
    155,
    "FOR compte avec une variable simple, et {it} n'en est pas une",
    "FOR counts with a plain variable, and {it} is not one",
)
CASE_TWICE = Mistake(
    156, "le cas {it} est déjà traité plus haut", "the case {it} is dealt with further up"
)
LABEL_TWICE = Mistake(165, "l'étiquette {it} est déjà placée", "the label {it} is placed already")
UNDECLARED_LABEL = Mistake(
    167,
    "déclarez {it} sous LABEL, dans cette procédure même ; pour en sortir, prenez EXIT",
    "declare {it} under LABEL, in this very procedure; to leave it, use EXIT",
)
UNPLACED_LABEL = Mistake(
    168,
    "l'étiquette {it} n'est devant aucune instruction",
    "the label {it} stands before no statement",
)
UNKNOWN_UNIT = Mistake(
    190,
    "nous n'avons pas l'unité {it} ; il y a {units}",
    "we do not have the unit {it}; there are {units}",
)
BAD_SIZE = Mistake(
    203, "cette longueur doit aller de 1 à {limit}", "this length must be from 1 to {limit}"
)
TOO_LARGE = Mistake(
    398,
    "{it} dépasse la mémoire : un type tient en {limit} octets au plus",
    "{it} is more than the memory: a type has {limit} bytes at most",
)

# Apple Pascal has a number for each place where a value may be of the wrong type.
AS_AN_INDEX, AS_A_MEMBER, AS_AN_ARGUMENT, AS_A_BOUND, AS_A_CASE, AS_STANDARD = (
    139,
    137,
    142,
    145,
    147,
    125,
)
