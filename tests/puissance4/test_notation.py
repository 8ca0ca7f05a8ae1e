"""Columns as people type them."""

import pytest

from puissance4.notation import read_position
from retro_engine.errors import InputError
from tests.support import ORDINARY, python


@pytest.mark.parametrize(
    "text",
    ["1,2,1,2,1,2", "1-2-1-2-1-2", "12 12 12", "121 212", "1. 1 2 2. 1 2 3. 1 2", "121212 18",
     "121212\t-3", "121212;18", "121212 WDL..LL", "1 2 1 2 1 2  # easy", "1 2 1 2 1 2 wins"],
)  # fmt: skip
def test_columns_read_together_or_apart(text):
    assert read_position(text).columns == "121212"


def test_spaced_columns_are_read_whole_on_standard_input():
    spaced = (ORDINARY / "spaced-columns.txt").read_text()
    assert python("-m", "puissance4", "solve", "-", stdin=spaced).stdout.startswith("18 ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("12l2", "unreadable notation"), ("1 2 l 2", "unreadable notation"), ("12 1 2121", "remark")],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_position(text)
