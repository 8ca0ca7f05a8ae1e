"""The review: the evaluation as a graph that the turtle draws, and each side's worst move."""

from collections.abc import Sequence

from batang_lothar import texts
from batang_lothar.club import analysis
from batang_lothar.game_view import GameView
from batang_lothar.screen import Screen
from retro_engine.language import Text, joined
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.geometry import Click

_LEFT, _AXIS, _HALF_HEIGHT, _WIDTH = 32, 116, 54, 240

_TITLE = Text("--- R E V U E ---", "--- R E V I E W ---")
_SIDES = [Text(*map(str.upper, side)) for side in texts.SIDES]
_WORST = Text("PIRE COUP DE CHAQUE CAMP", "EACH SIDE'S WORST MOVE")
_MISTAKE = Text(
    "{side:5} {number:2}.{move} PERD {loss:2} ; MIEUX : {best}",
    "{side:5} {number:2}.{move} LOSES {loss:2} ; BETTER : {best}",
)
_FAULTLESS = Text("{side:5} AUCUNE FAUTE", "{side:5} NO MISTAKE")
_ESTIMATED = Text("ESTIMÉ", "ESTIMATED")
_LABEL_ROOM = 70  # the pixels that this label needs, left of the dotted line
_TOLD = Text(
    "Le pire coup de {side} : {number}.{move}, qui perd {loss} ; {best} valait mieux.",
    "{side}'s worst move: {number}.{move}, which loses {loss}; {best} was better.",
)
_TOLD_FAULTLESS = Text("{side} n'a pas fait de faute.", "{side} made no mistake.")


def show_review(view: GameView) -> int | None:
    """It stands until a key or a click. Returns the number of the move that was clicked, if any."""
    screen, console, game = view.screen, view.console, view.session.game
    apple, moves = screen.apple, game.moves + game.future
    step = _WIDTH / max(60, len(moves))
    view.leave_the_board()
    console.status.cursor = None

    def poll(number: int) -> None:
        console.status.say(texts.REVIEWING.format(number=number))
        console.front_end.poll()

    verdicts = analysis.review(game.positions[0], moves, poll)
    console.status.say(None)
    console.status.offer(texts.REVIEW_ACTIONS)
    apple.init_turtle()
    screen.write_at(80, 183, _TITLE)
    top = next(n for n in (16, 32, 64) if n == 64 or all(abs(v.black_lead) <= n for v in verdicts))
    _draw_axes(screen, top, step)
    points = {
        v.number: (_LEFT + round(step * v.number), _height(v.black_lead, top)) for v in verdicts
    }
    _draw_line(apple, [(_LEFT, _AXIS), *(points[v.number] for v in verdicts if not v.exact)])
    if solved := [points[v.number] for v in verdicts if v.exact]:
        _draw_line(apple, solved)
        _mark_where_exact(screen, solved[0][0])
    screen.write_at(4, 28, _WORST)
    worst_moves = [analysis.worst(verdicts, side) for side in (0, 1)]
    for side, verdict in enumerate(worst_moves):
        if verdict:
            x, y = points[verdict.number]
            _draw_line(
                apple,
                [(x - 3, y - 3), (x + 3, y - 3), (x + 3, y + 3), (x - 3, y + 3), (x - 3, y - 3)],
            )
        screen.write_at(4, 14 - 11 * side, _sentence(side, verdict))
    console.translate(joined(" ", (_told(side, worst_moves[side]) for side in (0, 1))))
    click = console.next_event()
    if not isinstance(click, Click) or abs(191 - click.y - _AXIS) > _HALF_HEIGHT + 14:
        return None
    return max(1, min(len(moves), round((click.x - _LEFT) / step)))


def _height(lead: float, top: int) -> int:
    return _AXIS + round(max(-1, min(1, lead / top)) * _HALF_HEIGHT)


def _discs_lost(verdict: analysis.Verdict) -> int:
    return max(1, round(verdict.loss))


def _sentence(side: int, verdict: analysis.Verdict | None) -> Text:
    if not verdict:
        return _FAULTLESS.format(side=_SIDES[side])
    move, best = verdict.move.upper(), verdict.best.upper()
    return _MISTAKE.format(
        side=_SIDES[side], number=verdict.number, move=move, loss=_discs_lost(verdict), best=best
    )


def _told(side: int, verdict: analysis.Verdict | None) -> Text:
    """The same as `_sentence`, for the bar."""
    if not verdict:
        return _TOLD_FAULTLESS.format(side=texts.SIDES[side])
    return _TOLD.format(
        side=texts.SIDES[side],
        number=verdict.number,
        move=verdict.move,
        loss=_discs_lost(verdict),
        best=verdict.best,
    )


def _mark_where_exact(screen: Screen, first_x: int) -> None:
    """The line breaks here: a step between an estimate and an exact value is nobody's mistake."""
    x, high = first_x - 2, _AXIS + _HALF_HEIGHT
    for y in range(_AXIS - _HALF_HEIGHT + 2, high + 8, 6):
        _draw_line(screen.apple, [(x, y), (x, y + 2)])
    if x - _LEFT > _LABEL_ROOM:
        screen.write_accented(
            x - 5 - 7 * len(screen.console.words(_ESTIMATED)), high + 2, _ESTIMATED
        )
    screen.write_at(min(x + 6, 244), high + 2, "EXACT")


def _draw_axes(screen: Screen, top: int, step: float) -> None:
    apple, low, high = screen.apple, _AXIS - _HALF_HEIGHT, _AXIS + _HALF_HEIGHT
    _draw_line(apple, [(_LEFT, high), (_LEFT, low), (_LEFT + _WIDTH, low)])
    _draw_line(apple, [(_LEFT, _AXIS), (_LEFT + _WIDTH, _AXIS)], "VIOLET")  # every other dot
    for y, label in ((high, f"+{top}"), (_AXIS, "  0"), (low, f"-{top}")):
        screen.write_at(7, y - 4, label)
    for number in range(10, 61, 10):
        x = _LEFT + round(step * number)
        _draw_line(apple, [(x, low), (x, low - 3)])
        screen.write_at(x - 7, low - 13, str(number))
    screen.write_at(_LEFT + 6, high - 6, _SIDES[0])
    screen.write_at(_LEFT + 6, low + 3, _SIDES[1])


def _draw_line(apple: Apple2, points: Sequence[tuple[int, int]], colour: str = "WHITE") -> None:
    apple.move_to(*points[0])
    apple.pen_color(colour)
    for point in points[1:]:
        apple.move_to(*point)
    apple.pen_color("NONE")
