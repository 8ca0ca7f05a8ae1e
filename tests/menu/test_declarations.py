"""What each program declares of itself agrees with its flags, and links follow it."""

from pathlib import Path

import pytest

from retro_engine.command_line.flags import Parser, add_game_flags, add_machine_flags
from retro_engine.errors import InputError
from retro_menu.exhibits import PROGRAMS
from retro_web import links

each_program = pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)


def flags_of(program):
    parser = Parser("test")
    program.add_flags(parser)
    if hasattr(program, "rules"):
        add_game_flags(parser)
    add_machine_flags(parser)
    return {name: flag for flag in parser._actions for name in flag.option_strings if name != "-h"}


def words_of(program, parameter):
    try:
        return links.read(f"program={program.NAME}&{parameter}").words
    except InputError:
        return None


@each_program
def test_no_link_can_name_a_file(program):
    files = [name for name, flag in flags_of(program).items() if flag.type is Path]
    assert files and not [name for name in files if words_of(program, f"{name[2:]}=a.txt")]


@each_program
def test_a_flag_without_a_value_is_a_switch_in_a_link(program):
    switches = [name for name, flag in flags_of(program).items() if flag.nargs == 0]
    words = {name: words_of(program, f"{name[2:]}=1") for name in switches}
    refused = {name for name in switches if words[name] != (name,)}
    assert refused == {"--help", "--version", "--headless"}


@each_program
def test_each_kind_of_file_is_opened_by_one_of_the_programs_flags(program):
    assert {kind.flag for kind in program.FILE_KINDS} <= set(flags_of(program))
