"""Le même crayon blanc, sur une colonne paire, puis impaire. F10 change de moniteur.

The same white pen, on an even column and then an odd one. F10 changes the monitor.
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
    for x in (180, 200, 200):  # 6 : ou exclusif / exclusive or
        apple.draw_block(GHOST, x, 100, 6)


if __name__ == "__main__":
    run(Apple2, main)
