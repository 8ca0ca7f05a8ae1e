"""The offline copy, over a poor network and across releases."""

import re
import shutil
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from dames_chinois.program import DamesChinois
from tests.web.test_playing import link
from tools.browsers import eventually

COPIES = "caches.keys().then(keys => keys.map(key => key.split(' ').at(-1)))"


@pytest.mark.parametrize("lost", ["/tables/", "service-worker"])
def test_a_cut_of_the_network_is_said_and_the_copy_is_finished_afterwards(visit, server, lost):
    server.refused = lambda path: lost in path
    visitor = visit()
    assert visitor.sees("The offline copy is not whole yet")
    server.refused = lambda path: False
    assert visitor.sees("Ready to play offline")
    server.stop()
    assert visitor.open(link(DamesChinois, keys="key:F2")).sees("Can be won")


def release_another_build(server):
    """The same files under another build's name, which takes the place of the first."""
    site = Path(shutil.copytree(server.folder, "next", copy_function=shutil.copyfile)).resolve()
    (old,), new = site.glob("build-*"), "build-0123456789ab"
    old.rename(site / new)
    for path in (site / "index.html", site / "service-worker.js"):
        path.write_text(re.sub(old.name, new, path.read_text()))
    server.folder = site
    return old.name, new


def test_an_open_page_keeps_its_build_through_a_new_release(visit, server):
    visitor = visit(link(DamesChinois, keys="click:132,68 click:132,100"))
    old_page = visitor.page
    old_page.wait_for_selector("body[data-offline]")
    old, new = release_another_build(server)
    new_page = visitor.new_tab().page
    is_whole = "cacheName => caches.match('index.html', {cacheName}).then(Boolean)"
    eventually(lambda: new_page.evaluate(is_whole, f"retro-listings {server.url} {new}"))
    new_page.wait_for_timeout(500)
    assert new_page.evaluate(COPIES) == [old, new]
    visitor.page = old_page
    assert visitor.keys("F2").sees("Can be won")
    new_page.close()
    old_page.reload()
    assert visitor.moves() == "d2-d4" and new in old_page.content()
    eventually(lambda: old_page.evaluate(COPIES) == [new])
    server.stop()
    old_page.reload()
    assert visitor.keys("F2").sees("Can be won")


def test_a_server_that_sends_scripts_as_plain_text_is_named(visit, monkeypatch):
    monkeypatch.setitem(SimpleHTTPRequestHandler.extensions_map, ".js", "text/plain")
    assert visit().sees("must send .js files as text/javascript")


def test_the_browser_is_asked_to_keep_the_first_thing_that_is_stored(visit):
    spy = "navigator.storage.persist = async () => (window.asked = true)"
    visitor = visit(link(DamesChinois, keys="click:132,68 click:132,100"), script=spy)
    assert visitor.moves() and visitor.page.evaluate("window.asked")
