"""How long a search would have taken on an Apple II. It is an estimate: that search is lost.

In Jim Gilbreath's "A High-Level Language Benchmark" (Byte, September 1981), Apple Pascal takes 516
seconds for ten sieves. A sieve runs about 85,000 statements, by our count. Our search follows
Marchal's routines statement by statement, so a line of its Python stands for one of his; a test
counts those lines again.
"""

from retro_engine.language import Text

STATEMENT_MS = 516_000 / (10 * 85_000)
STATEMENTS_A_NODE = 120

METHOD = Text(
    "Estimation : {statements} instructions par nœud, comptées dans notre version des routines de "
    "Marchal, et 0,6 ms par instruction, d'après le crible mesuré par Byte en 1981. Elle peut "
    "être fausse du simple au double.",
    "An estimate: {statements} statements a node, counted in our version of Marchal's routines, "
    "and 0.6 ms a statement, from the sieve that Byte timed in 1981. It may be out by a factor of "
    "two.",
).format(statements=STATEMENTS_A_NODE)


def in_1984(nodes: int) -> Text:
    seconds = nodes * STATEMENTS_A_NODE * STATEMENT_MS / 1000
    unit, length = next(
        u for u in (("s", 1), ("min", 60), ("h", 3600)) if seconds < 100 * u[1] or u[1] > 60
    )
    return Text("environ {n} {unit}", "about {n} {unit}").format(
        n=max(1, round(seconds / length)), unit=unit
    )
