"""What Turbo Pascal's programs may ask for in vain, and its numbers for the errors."""

from retro_engine.languages.pascal.checker import mistakes as checker
from retro_engine.languages.pascal.mistakes import CompileError, Mistake
from retro_engine.languages.pascal.syntax import mistakes as syntax

_UNKNOWN = 41  # an unknown name, or any other fault of syntax

_MACHINE_CODE = Mistake(
    _UNKNOWN,
    "{it} demande du code machine, que nous n'exécutons pas : écrivez-le en Pascal",
    "{it} asks for machine code, which we do not run: write it in Pascal",
)
_OVERLAY = Mistake(
    _UNKNOWN,
    "nous ne faisons pas de recouvrement : ôtez le mot {it}, le programme tiendra sans lui",
    "we do not do overlays: remove the word {it}, and the program will fit without it",
)
_SYSTEM_CALL = Mistake(
    _UNKNOWN,
    "{it} s'adresse à CP/M lui-même, que nous n'avons pas",
    "{it} calls on CP/M itself, which we do not have",
)
_HARDWARE = Mistake(
    _UNKNOWN,
    "{it} touche à la mémoire ou aux circuits de la machine : nous ne le faisons pas",
    "{it} reaches into the machine's memory or its chips: we do not do that",
)
_NOT_DONE = Mistake(
    _UNKNOWN,
    "Turbo Pascal avait {it}, mais nous ne l'avons pas",
    "Turbo Pascal had {it}, but we do not",
)
_NOT_ON_THE_CPC = Mistake(
    _UNKNOWN,
    "{it} vient du Turbo Pascal des PC ; celui du CPC ne l'avait pas",
    "{it} comes from Turbo Pascal on the PC; the CPC's did not have it",
)
_NO_LENGTH = Mistake(
    _UNKNOWN,
    "donnez sa longueur à {it}, comme String[80] ; pour un paramètre, nommez ce type sous Type",
    "give {it} a length, as in String[80]; for a parameter, name that type under Type",
)

REFUSED_WORDS = {
    "INLINE": _MACHINE_CODE,
    "EXTERNAL": _MACHINE_CODE,
    "OVERLAY": _OVERLAY,
    "ABSOLUTE": _HARDWARE,
}
_MISSING = {
    _SYSTEM_CALL: "BDOS BDOSHL BIOS BIOSHL CHAIN EXECUTE PARAMCOUNT PARAMSTR",
    _HARDWARE: "MEM PORT ADDR PTR HEAPPTR RECURPTR STACKPTR",
    _NOT_DONE: "BLOCKREAD BLOCKWRITE GETMEM FREEMEM OVRDRIVE BUFLEN AUX USR SEEKEOF SEEKEOLN",
    _NOT_ON_THE_CPC: """
        APPEND WHEREX WHEREY WINDOW TEXTCOLOR TEXTBACKGROUND TEXTMODE SOUND NOSOUND GRAPHMODE HIRES
        PLOT DRAW READKEY INC DEC WORD LONGINT SHORTINT
    """,
    _NO_LENGTH: "STRING",
}
MISSING = {name: mistake for mistake, names in _MISSING.items() for name in names.split()}

_EXPECTED = {
    ";": 1, ":": 2, ",": 3, "(": 4, ")": 5, "=": 6, ":=": 7, "[": 8, "]": 9, "..": 11,
    "BEGIN": 12, "DO": 13, "END": 14, "OF": 15, "THEN": 17, "TO": 18,
}  # fmt: skip
_NUMBERS = {
    **{syntax.EXPECTED[kind]: number for kind, number in _EXPECTED.items()},
    syntax.NO_SEMICOLON: 1,
    syntax.EQUALS_FOR_BECOMES: 7,
    _NO_LENGTH: 8,
    syntax.NO_FULL_STOP: 10,
    syntax.NO_UNITS: 12,
    syntax.UNCLOSED_BLOCK: 14,
    checker.NOT_A_CONDITION: 20,
    checker.NOT_A_RECORD: 29,
    checker.NOT_ORDINAL: 30,
    syntax.NO_TYPE_NAME: 36,
    checker.NOT_A_TYPE: 36,
    checker.UNPLACED_LABEL: 40,
    checker.TWICE: 43,
    checker.LABEL_TWICE: 43,
    checker.CONFLICT: 44,
    checker.REAL_FOR_INTEGER: 44,
    checker.SHORT_STRING: 44,
    checker.BAD_STANDARD_ARGUMENT: 44,
    checker.NOT_OF_THE_TYPE: 45,
    syntax.BAD_CODE: 45,
    checker.INCOMPARABLE: 47,
    checker.BAD_OPERANDS: 47,
    checker.UNBRACKETED: 47,
    checker.BAD_RESULT: 48,
    checker.BAD_SIZE: 49,
    checker.MIXED_RANGE: 51,
    checker.BACKWARD_RANGE: 52,
    syntax.RESERVED: 53,
    checker.FILE_COPIED: 54,
    syntax.UNCLOSED_TEXT: 55,
    syntax.LARGE: 56,
    syntax.BAD_REAL: 57,
    syntax.LARGE_REAL: 57,
    syntax.BAD_CHARACTER: 58,
    checker.UNWRITABLE: 66,
    checker.FILE_BY_VALUE: 67,
    checker.FILE_INSIDE: 68,
    checker.LARGE_SET: 70,
    checker.UNDECLARED_LABEL: 72,
    checker.NEVER_DEFINED: 73,
    syntax.BAD_INCLUDE: 90,
    syntax.ENDS_TOO_SOON: 91,
    syntax.UNCLOSED_COMMENT: 91,
    checker.TOO_LARGE: 98,
    syntax.TOO_LONG: 99,
    syntax.TOO_DEEP: 99,
    syntax.LONG_EXPRESSION: 99,
}


def error_number(error: CompileError) -> int:
    return _NUMBERS.get(error.mistake, _UNKNOWN)
