"""Setting up a position by hand."""

from batang_lothar import texts
from batang_lothar.game_view import GameView
from batang_lothar.printed.part3_board import initjeu
from batang_lothar.rules import SQUARES, Position
from retro_engine.errors import IllegalMove
from retro_engine.frontend import actions
from retro_engine.frontend.actions import action, aiming, gesture
from retro_engine.language import Text

_NAMES = (Text("NOIR", "BLACK"), Text("BLANC", "WHITE"))
_NOTE = Text(
    "Une case passe de vide à Noir, puis à Blanc.", "A square goes from empty to Black, then White."
)
_ACTIONS = (
    gesture(Text("changer", "change"), texts.ON_A_SQUARE),
    actions.AIM,
    aiming(Text("changer", "change"), "ENTER"),
    action(Text("trait", "side to move"), "T"),
    action(Text("départ", "start"), "Z"),
    action(Text("terminé", "done"), "P"),
    action(Text("renoncer", "cancel"), "ESC"),
)
_NEXT = {"-": "X", "X": "O", "O": "-"}


def edited(view: GameView, position: Position) -> Position | None:
    """None if the player gives up."""
    console, status = view.console, view.console.status
    view.study.hide()
    status.clear()
    status.offer(_ACTIONS, {" ": "P"})
    while True:
        initjeu(view.v, position)
        with console.machine.at_once():
            view.screen.initecran(view.v.pos, [console.words(name) for name in _NAMES])
            view.screen.write_paragraph(_NOTE)
        key = event.upper() if isinstance(event := console.next_event(), str) else ""
        status.say(None)
        if key in ("P", "ESC"):
            status.cursor = None
            return position if key == "P" else None
        if key in ("T", "Z"):
            position = position.passed() if key == "T" else Position()
            continue
        try:
            if square := view.input.take(event):
                board = list(position.board)
                board[SQUARES[square]] = _NEXT[board[SQUARES[square]]]
                position = Position.from_board("".join(board), position.side)
        except IllegalMove as error:
            status.say(error.reason)
