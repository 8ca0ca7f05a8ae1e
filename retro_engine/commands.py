"""Text commands: no window and no pygame. Output for people, or one JSON object a line."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator, Mapping
from typing import BinaryIO, NamedTuple, TextIO

from retro_engine.errors import InputError, SomeRefused, one_line, quoted
from retro_engine.files import decode


class Command(NamedTuple):
    summary: str
    add_arguments: Callable[[ArgumentParser], object]
    run: Callable[..., None]  # takes an Output, then each argument by its name
    prepare: Callable[[str], str] = str  # rewrites a word before argparse sees it


class Output(NamedTuple):
    as_json: bool

    def answer(self, sentence: str, fields: Mapping[str, object]) -> None:
        progress("")
        print(json.dumps(fields) if self.as_json else sentence, file=standard_output(), flush=True)


def standard_output() -> TextIO:
    if sys.stdout is None:
        raise InputError("standard output is closed")
    return sys.stdout


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise InputError("standard input is closed")
    return sys.stdin.buffer


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argparse type."""

    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise ArgumentTypeError(f"{quoted(text)} is not a whole number from {low} to {high}")
        return int(text)

    return convert


def progress(status: str) -> None:
    """Rewrite one line of standard error, if that is a terminal."""
    if sys.stderr.isatty():
        print(f"\r{status:<60}\r", end="", file=sys.stderr, flush=True)


def node_progress(nodes: int) -> None:
    progress(f"{nodes // 100_000 / 10} million nodes")


def warn(message: object) -> None:
    progress("")
    print(one_line(message), file=sys.stderr)


def for_each_position(argument: str, serve: Callable[[str], None]) -> None:
    """Serve the argument or, for "-", each line of standard input."""
    if argument != "-":
        serve(argument)
        return
    standard_output()  # so that its absence is said once, and not for each line
    refused = False
    for number, line in enumerate(_input_lines(), start=1):
        try:
            if line.strip() and not line.lstrip().startswith("#"):
                serve(line.strip())
        except InputError as error:
            warn(f"line {number}: {error}")
            refused = True
    if refused:
        raise SomeRefused


def _input_lines() -> Iterator[str]:
    """Lines as they arrive, so that another program can converse with us through a pipe."""
    stream = standard_input()
    for line in stream:
        if b"\0" in line:  # UTF-16, which cannot be cut at its newline bytes
            line += stream.read()
        yield from decode(line).removesuffix("\n").split("\n")
