"""The tests in a browser run against the site that RETRO_SITE names, under a sub-path."""

import os
import shutil
from pathlib import Path

import pytest

from tests.web.visitor import Visitor
from tools.browsers import CHROMIUM_FLAGS, PlainServer


@pytest.fixture
def server():
    if not (site := os.environ.get("RETRO_SITE")):
        pytest.skip("needs a built site: python -m retro_web build DIR, then RETRO_SITE=DIR")
    server = PlainServer(Path(site))
    yield server
    server.stop()


@pytest.fixture(scope="session")
def chromium():
    if not os.environ.get("RETRO_SITE") or not shutil.which("chromium"):
        pytest.skip("needs Chromium, and a built site named by RETRO_SITE")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        # A name that is not this computer's own, as on a school's network, but leads to it.
        flags = [*CHROMIUM_FLAGS, "--host-resolver-rules=MAP classroom.test 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@pytest.fixture
def visit(server, chromium):
    """Opens a link in a fresh profile. No page may raise an error, or ask another host."""
    visitors = []

    def opened(query="", script=None, url=None, **options):
        context = chromium.new_context(**{"locale": "en-GB", **options})
        if script:
            context.add_init_script(script)
        visitors.append(Visitor(context, url or server.url))
        return visitors[-1].open(query)

    yield opened
    for visitor in visitors:
        visitor.context.close()
        assert not visitor.faults
