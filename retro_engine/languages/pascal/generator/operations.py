"""Each operation as Python, and what it costs in milliseconds.

The costs are fitted to statements that were timed under Apple Pascal 1.2. Those of long integers,
of sets other than IN and of what only Turbo Pascal has were not timed, and are our estimate.
"""

from typing import NamedTuple

CONSTANT_MS, LOAD_MS, STORE_MS, BRANCH_MS = 0.04, 0.06, 0.10, 0.06
INDEX_MS, PACKED_MS, FOLLOW_MS = 0.43, 0.39, 0.06
STRING_MS, COPY_CELL_MS, JOIN_MS = 0.27, 0.02, 3.47
CALL_MS, RESULT_MS, FOR_MS, CASE_MS = 0.82, 0.19, 0.10, 0.3


class Operation(NamedTuple):
    python: str  # with its operands as {0} and {1}
    ms: float


def _wrapped(python: str) -> str:
    """To 16 bits, in silence, as on the machine."""
    return f"(({python} + 32768 & 65535) - 32768)"


OPERATIONS = {
    "same": Operation("{0}", 0),
    "integer +": Operation(_wrapped("{0} + {1}"), 0.07),
    "integer -": Operation(_wrapped("{0} - {1}"), 0.07),
    "integer *": Operation(_wrapped("{0} * {1}"), 0.74),
    "integer DIV": Operation(_wrapped("int({0} / {1})"), 1.03),
    "integer MOD": Operation("(abs({0}) % abs({1}))", 1.03),
    "integer negate": Operation(_wrapped("-{0}"), 0.07),
    "integer ABS": Operation(_wrapped("abs({0})"), 0.07),
    "integer SQR": Operation(_wrapped("{0} ** 2"), 0.74),
    "integer NOT": Operation("(~{0})", 0.05),
    "integer AND": Operation("({0} & {1})", 0.07),
    "integer OR": Operation("({0} | {1})", 0.07),
    "integer XOR": Operation("({0} ^ {1})", 0.07),
    "integer SHL": Operation(_wrapped("({0} << min({1} & 65535, 16))"), 0.3),
    "integer SHR": Operation(_wrapped("(({0} & 65535) >> ({1} & 65535))"), 0.3),
    "low byte": Operation("({0} & 255)", 0.05),
    "string of one": Operation("bytes(({0} & 255,))", 0.1),
    "cut": Operation("{0}[:{1}]", 0),
    "float": Operation("float({0})", 0.7),
    "real +": Operation("real({0} + {1})", 1.03),
    "real -": Operation("real({0} - {1})", 1.03),
    "real *": Operation("real({0} * {1})", 2.13),
    "real /": Operation("real({0} / {1})", 3.96),
    "real negate": Operation("(-{0})", 0.1),
    "real ABS": Operation("abs({0})", 0.1),
    "real SQR": Operation("real({0} ** 2)", 2.13),
    "long +": Operation("long({0} + {1})", 3),
    "long -": Operation("long({0} - {1})", 3),
    "long *": Operation("long({0} * {1})", 15),
    "long DIV": Operation("long_quotient({0}, {1})", 25),
    "long negate": Operation("(-{0})", 1),
    "long ABS": Operation("abs({0})", 1),
    "long SQR": Operation("long({0} ** 2)", 15),
    # A boolean is a whole cell, and only its lowest bit says whether it is true.
    "truth": Operation("({0} & 1)", 0),
    "NOT": Operation("(-1 - {0})", 0.05),
    "boolean AND": Operation("({0} & {1})", 0.07),
    "boolean OR": Operation("({0} | {1})", 0.07),
    "boolean XOR": Operation("({0} ^ {1})", 0.07),
    "=": Operation("({0} == {1})", 0.08),
    "<>": Operation("({0} != {1})", 0.08),
    "<": Operation("({0} < {1})", 0.08),
    "<=": Operation("({0} <= {1})", 0.08),
    ">": Operation("({0} > {1})", 0.08),
    ">=": Operation("({0} >= {1})", 0.08),
    # A set is an integer, with a bit for each member.
    "member": Operation("(1 << {0})", 0),
    "members": Operation("members({0}, {1})", 0),
    "IN": Operation("is_in({0}, {1})", 0.14),
    "set +": Operation("({0} | {1})", 0.4),
    "set -": Operation("({0} & ~{1})", 0.4),
    "set *": Operation("({0} & {1})", 0.4),
    "set <=": Operation("({0} & ~{1} == 0)", 0.4),
    "set >=": Operation("(~{0} & {1} == 0)", 0.4),
}
