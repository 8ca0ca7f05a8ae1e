"""Douze carrés font une rosace.

Twelve squares make a rosette.
"""

from retro_engine.listing import Apple2, run


def main(apple: Apple2) -> None:
    apple.init_turtle()
    apple.pen_color("WHITE")
    for _petal in range(12):
        for _side in range(4):
            apple.move(60)
            apple.turn(90)
        apple.turn(30)
        apple.note(36, 10)


if __name__ == "__main__":
    run(Apple2, main)
