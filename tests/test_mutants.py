"""The faults that tools/mutants plants."""

from pathlib import Path

from tools.mutants.faults import mutants_of


def planted(source):
    Path("a.py").write_text(source)
    return [mutant.planted_in(source) for mutant in mutants_of(Path(), "a.py")]


def test_each_mutant_has_one_fault_at_its_own_place():
    assert planted("a = b + b < 1") == ["a = b + b <= 1", "a = b - b < 1", "a = b + b < 2"]


def test_a_call_is_dropped_and_a_plain_test_turned_round():
    assert planted("if a:\n    f()") == ["if not a:\n    f()", "if a:\n    pass"]


def test_annotations_and_words_are_left_alone():
    assert planted("def f(a: int | None) -> Literal[1]:\n    return 'a'") == []
