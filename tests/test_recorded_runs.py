"""Expected values: our own snapshot of the first release, by tools/recorded_runs.py."""

import json

import pytest

from tools.recorded_runs import RECORD, ROOT, RUNS, record


@pytest.mark.parametrize("run", RUNS)
def test_a_seeded_run_has_the_frames_sounds_trace_and_report_that_were_recorded(run):
    assert record(run, ROOT) == json.loads(RECORD.read_text())[run]
