"""The rules in which two dialects differ. The parser and the checker ask which ones hold."""

from enum import Enum


class Extra(Enum):
    UNDERSCORES = "an underscore counts in a name, and may start one"
    CODES = "#13, ^M and $FF, and (. .) for square brackets"
    FREE_ORDER = "declarations come in any order, and the PROGRAM line may be left out"
    NAMED_LABELS = "a label may be a name"
    TYPED_CONSTANTS = "CONST A: T = …, which is a variable with a first value"
    WIDE_CASE = "CASE takes ranges and an ELSE; of two labels for one value, the first counts"
    TIGHT_SIGN = "a sign belongs to the value after it, as in 2 * -3"
    BITS = "NOT, AND and OR also work on the bits of integers"
    RETYPING = "a type's name converts a value, as in INTEGER('A')"
    STRING_VALUES = "+ joins strings, a character is one, and one that is too long is cut"
    SAFE_FOR = "FOR stops on its last value, and so may count up to the top of its type"
    LONG_INTEGERS = "INTEGER[N]"
    KEPT_IORESULT = "IORESULT keeps a failure until it is read"
