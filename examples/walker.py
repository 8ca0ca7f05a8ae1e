"""Un caractère à vous, que les flèches promènent. Q termine.

A character of your own, walked about with the arrows. Q ends it.
"""

from retro_engine.listing import Cpc, run

STEPS = {"LEFT": -1, "RIGHT": 1}


def main(cpc: Cpc) -> None:
    cpc.mode(1)
    cpc.symbol(250, 0x18, 0x18, 0x7E, 0x18, 0x18, 0x24, 0x24, 0x66)
    cpc.print("LEFT, RIGHT, or Q")
    column, key = 20, ""
    while key.upper() != "Q":
        column = max(2, min(39, column + STEPS.get(key, 0)))
        cpc.locate(column - 1, 12)
        cpc.print(" ", cpc.chr(250), " ")
        cpc.sound(1, 500 - 10 * column, 5)
        key = cpc.wait_key()


if __name__ == "__main__":
    run(Cpc, main)
