"""False colour: the same white pen, on an even column and then on an odd one.

Run it with --monitor colour, and press F10 to see what is really in memory.
"""

from retro_engine.listing import Apple2, run

GHOST = ["..####..", ".######.", "##.##.##", "########", "########", "#.#..#.#"]


def main(apple: Apple2) -> None:
    apple.init_turtle()
    for x in (70, 105, 140, 141):
        apple.pen_color("NONE")
        apple.move_to(x, 60)
        apple.pen_color("WHITE")
        apple.move_to(x, 160)
    for x in (180, 200, 200):  # mode 6 is exclusive or: the second ghost is drawn, then undrawn
        apple.draw_block(GHOST, x, 100, 6)


if __name__ == "__main__":
    run(Apple2, main)
