"""A pytest plugin: it notes how long each test takes, or runs the chosen tests in their order."""

import json
from pathlib import Path

import pytest

SECONDS, CHOSEN = "seconds.json", "chosen.json"  # at the top of the copy

_seconds: dict[str, float] = {}


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if (chosen := config.rootpath / CHOSEN).exists():
        by_name = {item.nodeid: item for item in items}
        items[:] = [by_name[name] for name in json.loads(chosen.read_text()) if name in by_name]


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    _seconds[report.nodeid] = _seconds.get(report.nodeid, 0) + report.duration


def pytest_terminal_summary(config: pytest.Config) -> None:
    Path(config.rootpath, SECONDS).write_text(json.dumps(_seconds))
