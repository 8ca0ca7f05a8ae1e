"""Expected values: our own snapshot of the first release, by tools/recorded_runs.py."""

import json
import re

import pytest

from tools.recorded_runs import RECORD, ROOT, RUNS, record


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.slow
def test_a_seeded_run_has_the_frames_sounds_trace_and_report_that_were_recorded(run):
    """The screens that are ours may be redrawn: there, the game and its sounds must stay.
    The CPC's pace is held to the captures instead, by tests/engine/test_one_cpc.py.
    So is the Pascal twin's screen, by tests/cpc_pascal/test_captures.py.
    """
    found, recorded = record(run, ROOT), json.loads(RECORD.read_text())[run]
    parts = set(recorded)
    if re.search(
        r"-m puissance4 (?!.*annexe)|-m esope|lothar.*--(demo|puzzles)|listing pascal", run
    ):
        parts = {"state", "sounds", "flashes"}
    elif re.search(r"dames_chinois|annexe|walker", run):
        parts -= {"frames", "wav", "machine_ms"}
    assert {part: found[part] for part in parts} == {part: recorded[part] for part in parts}
