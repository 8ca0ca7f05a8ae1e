"""The text commands."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path

from batang_lothar import opponents, records
from batang_lothar.gtp.client import engine
from batang_lothar.gtp.server import Server
from batang_lothar.program import add_depth_flag
from batang_lothar.records import pgn
from batang_lothar.rules import NAMES, Othello, Position, perft
from batang_lothar.solver import Solver
from batang_lothar.transcript import as_transcript, parse_position
from retro_engine.errors import InputError, one_line
from retro_engine.games.commands import (
    Command,
    SomeRefused,
    answer,
    for_each_position,
    node_progress,
    progress,
    warn,
    whole_number,
)
from retro_engine.games.match import add_match_arguments, check_level, run_match
from retro_engine.games.rules import GAME_IS_OVER, PASS
from retro_engine.games.search import Opponent, Thought

_SLOW_BEYOND = 20  # empty squares


def _perft(args: Namespace) -> None:
    rules, openings, shallow = Othello(), [Position()], min(args.depth, 4)
    for _ in range(shallow):  # no game ends so soon
        openings = [rules.play(p, move) for p in openings for move in rules.legal_moves(p)]
    nodes = 0
    for number, (mover, other, _) in enumerate(openings):
        progress(f"{number / len(openings):.0%}")
        nodes += perft(mover, other, args.depth - shallow)
    answer(args, str(nodes), {"nodes": nodes})


def _position_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "position",
        metavar="POSITION",
        nargs="+",
        help="a transcript, or 64 squares (X, O, -) and the side to move; - reads one a line",
    )


def _solve(args: Namespace) -> None:
    def solve(text: str) -> None:
        position = parse_position(text)
        legal = Othello().legal_moves(position)
        if position.empties > _SLOW_BEYOND and legal:
            warn(f"{position.empties} empty squares: this will be slow; Ctrl+C stops it")
        solver = Solver(poll=lambda: node_progress(solver.nodes))
        score, square = solver.solve(position)
        move = NAMES[square] if square is not None else PASS if legal else None
        side = ("Black", "White")[position.side]
        sentence = (
            f"{score:+} for {side}, by {move}" if move else f"{score:+} for {side}: game over"
        )
        fields = {"score": score, "move": move, "nodes": solver.nodes}
        answer(args, f"{sentence} ({solver.nodes} nodes)", fields)

    for_each_position(" ".join(args.position), solve)


def _search_arguments(parser: ArgumentParser) -> None:
    _position_argument(parser)
    add_depth_flag(parser)
    parser.add_argument("--no-pruning", action="store_true", help="min-max without alpha-beta")


def _search(args: Namespace) -> None:
    def search(text: str) -> None:
        position, thought = parse_position(text), Thought(pruning=not args.no_pruning)
        if not Othello().legal_moves(position):
            raise InputError(GAME_IS_OVER)
        opponents.opponent("lothar", args.depth)(position, thought)
        lines = [f"ply {ply}: {n} nodes, {cutoffs} cutoffs" for ply, n, cutoffs in thought.plies()]
        lines.append(f"{thought.total} nodes; value {thought.value:+}, by {' '.join(thought.line)}")
        fields = {"value": thought.value, "line": thought.line, "nodes": thought.total}
        answer(args, "\n".join(lines), fields)

    for_each_position(" ".join(args.position), search)


def _games_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        nargs="?",
        help="WTHOR, PGN, transcripts or a saved game; without it, the magazine's games",
    )
    parser.add_argument("--game", type=whole_number(1, 10**9), metavar="N", help="this game alone")
    parser.add_argument("--export", choices=("transcript", "pgn"), help="write them in this form")


def _games(args: Namespace) -> None:
    faults = found = 0

    def complain(fault: str) -> None:
        nonlocal faults
        faults += 1
        warn(fault)

    for game in records.read_games(args.file, complain) if args.file else _magazine():
        if args.game in (None, game.number):
            found += 1
            _print_game(args, game)
        if game.number % 1000 == 0:
            progress(f"game {game.number}")
    if faults:
        raise SomeRefused
    if not found:
        raise InputError(f"there is no game {args.game}")


def _magazine() -> Iterator[records.Checked]:
    for number, entry in enumerate(records.magazine_games(), start=1):
        yield records.Checked(number, entry, *entry.played())


def _print_game(args: Namespace, game: records.Checked) -> None:
    number, entry, moves, last = game
    if args.export:
        text = pgn.written(entry, moves, last) if args.export == "pgn" else as_transcript(moves)
        sys.stdout.buffer.write(f"{text}\n".encode())  # UTF-8, whatever the console's code page
        return
    black, white = last.counts
    names = one_line(f"{entry.black or '?'} {black}-{white} {entry.white or '?'}")
    fields = {"black": entry.black, "white": entry.white, "moves": moves, "score": [black, white]}
    answer(args, f"{number}. {names}: {as_transcript(moves)}", fields)


def _gtp_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--level", choices=opponents.LEVELS, default="champion")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="chooses among equals")
    add_depth_flag(parser)


def _gtp(args: Namespace) -> None:
    server = Server(opponents.opponent(args.level, args.depth), args.seed)
    for reply in server.replies(line.decode(errors="replace") for line in sys.stdin.buffer):
        sys.stdout.buffer.write(reply.encode())
        sys.stdout.buffer.flush()


def _match_arguments(parser: ArgumentParser) -> None:
    add_match_arguments(parser, (*opponents.LEVELS, "or gtp:COMMAND"), opening=4)
    add_depth_flag(parser)
    parser.add_argument(
        "--timeout",
        type=whole_number(1, 10**6),
        default=30,
        metavar="S",
        help="seconds that a GTP engine may take to answer (default %(default)s)",
    )


def _side(name: str, args: Namespace) -> AbstractContextManager[Opponent[Position]]:
    if name.startswith("gtp:"):
        return engine(name.removeprefix("gtp:"), args.timeout)
    return nullcontext(opponents.opponent(check_level(name, opponents.LEVELS), args.depth))


def _match(args: Namespace) -> None:
    with ExitStack() as stack:
        first, second = (stack.enter_context(_side(name, args)) for name in (args.a, args.b))
        run_match(args, lambda seed: Othello(), first, second)


COMMANDS = {
    "perft": Command(
        "count the games of N plies",
        lambda parser: parser.add_argument("depth", metavar="N", type=whole_number(0, 14)),
        _perft,
    ),
    "solve": Command("give an endgame's exact score, and a best move", _position_argument, _solve),
    "search": Command(
        "count the nodes and cutoffs of the level lothar", _search_arguments, _search
    ),
    "games": Command("list, check or export a file of games", _games_arguments, _games),
    "gtp": Command("speak the Go Text Protocol, as gtp-rhino does", _gtp_arguments, _gtp),
    "match": Command("play two levels or engines against each other", _match_arguments, _match),
}
