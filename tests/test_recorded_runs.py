"""Expected values: our own snapshot of the first release, by tools/recorded_runs.py."""

import json
import re

import pytest

from tools.recorded_runs import RECORD, ROOT, RUNS, record


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.slow
def test_a_seeded_run_has_the_frames_sounds_trace_and_report_that_were_recorded(run):
    """The screens that are ours may be redrawn: there, the game and its sounds must stay."""
    found, recorded = record(run, ROOT), json.loads(RECORD.read_text())[run]
    ours = re.search(r"-m puissance4 (?!.*annexe)|-m esope|lothar.*--(demo|puzzles)", run)
    for part in ("state", "sounds", "flashes") if ours else recorded:
        assert found[part] == recorded[part], part
