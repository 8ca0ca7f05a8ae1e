"""The ways in which a run stops early."""

from retro_engine.language import Text


class InputError(Exception):
    """Bad input. It is shown as one line: on standard error, or in the status bar."""

    def __init__(self, reason: Text) -> None:
        self.reason = reason
        super().__init__(reason.en)


class ForeignFile(InputError):
    """It is not a damaged file of the kind expected, but a file of some other kind."""


class SomeRefused(Exception):
    """Each fault has had its line, and the rest was served: only the exit status is left."""


class IllegalMove(InputError):
    """A move that is unreadable, or that the rules refuse."""


class ImproperArgument(ValueError):
    """A machine call with a value that the machine would refuse."""

    def __init__(self, reason: Text) -> None:
        self.reason = reason
        super().__init__(reason.en)


class Closed(BaseException):
    """The host is done: the window was closed, or a headless run has no key left."""


class Leave(BaseException):
    """This program is done, but the host goes on: back to the menu, if there is one."""


def one_line(message: object) -> str:
    """Make a message safe for a terminal, whatever the user's text that it quotes."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(message))


def quoted(value: object, limit: int = 30) -> str:
    """The user's text inside a message, cut if it is long."""
    text = str(value)
    return f"'{one_line(text[:limit])}{'...' if len(text) > limit else ''}'"
