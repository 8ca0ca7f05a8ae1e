"""Reading and writing files, and where they go."""

import errno
import os
import sys
import threading
from pathlib import Path

import pytest

from retro_engine.errors import InputError
from retro_engine.storage import carried, files
from retro_engine.storage.folders import Storage, data_folder
from retro_engine.storage.kept import KeptFiles, content, keeper_of
from retro_web.worker.host import PageStorage


def reason(action, *arguments):
    with pytest.raises(InputError) as refusal:
        action(*arguments)
    return refusal.value.reason.en


def disk_is_full(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_file_is_read_up_to_its_limit_and_no_further():
    Path("a").write_bytes(bytes(1 << 20))
    assert len(files.read_bytes(Path("a"), 1)) == len(content(Path("a"))) == 1 << 20
    Path("a").write_bytes(bytes((1 << 20) + 1))
    assert reason(files.read_text, Path("a")) == "a is larger than 1 MB"
    assert content(Path("a")) is content(Path()) is None


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-32"])
def test_text_reads_the_same_in_each_encoding(encoding):
    assert files.decode("déjà\xa0vu à Noël\r\nété\r".encode(encoding)) == "déjà vu à Noël\nété\n"


@pytest.mark.parametrize(
    "text",
    ['a$="?"\n', "2↑3", "Œuf €", "\ue0d2" * 20, '?"\x0f\x02"', "f5\n" * 100_000 + "é"],
    ids=range(6),
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_valid_utf_8_and_a_byte_order_mark_are_honoured_however_odd_the_text(text, encoding):
    assert files.decode(text.encode(encoding)) == text


def test_what_is_not_text_is_refused_by_name():
    Path("a").write_bytes(b"\x81\x8d\x8f")
    assert reason(files.read_text, Path("a")) == "a: this is not text"


def test_the_systems_causes_are_given_in_both_languages():
    assert files.cause_of(OSError(errno.ENOSPC, "Full")) == ("le disque est plein", "Full")
    assert files.cause_of(ValueError("odd")) == ("odd", "odd")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "it is a folder"),
        ("none/a", "there is no folder none"),
        ("locked", "it is read-only"),
        ("x" * 300, "File name too long"),
    ],
    ids=["folder", "missing", "locked", "long"],
)
def test_a_write_that_cannot_work_is_refused_beforehand(name, cause):
    Path("locked").touch(0o444)
    assert reason(files.check_writable, Path(name)) == f"cannot write {name}: {cause}"


def test_a_file_or_folder_that_is_closed_to_this_user_is_named(monkeypatch):
    Path("theirs").touch()
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert reason(files.check_writable, Path("theirs")).endswith(": it is read-only")
    assert reason(files.check_writable, Path("new")).endswith(": its folder is read-only")


def test_a_failed_write_leaves_the_earlier_file_whole_and_nothing_else(monkeypatch):
    Path("a").write_text("earlier")
    monkeypatch.setattr(os, "fsync", disk_is_full)
    assert reason(files.write_safely, Path("a"), b"new").endswith("No space left on device")
    assert reason(files.write_fresh, "b", ".txt", b"new").startswith("cannot write b-001.txt")
    assert (os.listdir(), Path("a").read_text()) == (["a"], "earlier")


def test_the_bytes_are_on_the_disk_before_the_name_is(monkeypatch):
    sizes = []
    monkeypatch.setattr(os, "fsync", lambda number: sizes.append(os.fstat(number).st_size))
    files.write_safely(Path("x" * 255), b"new")
    assert sizes == [3]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such pipes")
def test_a_pipe_is_written_and_not_replaced():
    os.mkfifo("pipe")
    heard = []
    reader = threading.Thread(target=lambda: heard.append(Path("pipe").read_bytes()), daemon=True)
    reader.start()
    files.write_safely(Path("pipe"), [b"a", b"b"])
    reader.join(5)
    assert heard == [b"ab"] and Path("pipe").is_fifo()


def test_a_fresh_name_follows_the_highest_number(monkeypatch):
    for name in ("a-007.png", "a-old.png", "a-020.txt", "b-030.png"):
        Path(name).touch()
    assert files.write_fresh("a", ".png", b"") == Path("a-008.png")
    monkeypatch.setattr(Path, "touch", disk_is_full)
    assert reason(files.write_fresh, "a", ".png", b"").startswith("cannot write a-009.png")


def test_a_name_that_another_copy_has_just_taken_is_passed_over(monkeypatch):
    Path("a-001.png").write_text("theirs")
    monkeypatch.setattr(os, "listdir", list)
    assert files.write_fresh("a", ".png", b"") == Path("a-002.png")
    assert Path("a-001.png").read_text() == "theirs"


@pytest.mark.parametrize(
    ("platform", "folder"), [("linux", ".local/share"), ("darwin", "Library/Application Support")]
)
def test_the_data_folder_is_in_each_systems_usual_place(platform, folder, monkeypatch):
    monkeypatch.delenv("XDG_DATA_HOME")
    monkeypatch.setattr(sys, "platform", platform)
    assert data_folder() == Path.home() / folder / "retro-listings"


def test_files_kept_in_one_instant_still_have_an_order(monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 1_700_000_000 * 10**9)
    kept = KeptFiles(Storage(), "game")
    for number in range(6):
        kept.add(b"%d" % number)
    assert b"".join(content(file.path) for file in kept.files()) == b"543210"
    assert kept.files()[0].when.en.startswith("2023-11-1")


def test_a_folder_in_the_way_is_named():
    Path("file").touch()
    assert reason(Storage().keep, Path("file/a"), b"").startswith("cannot write file")
    assert reason(Storage().forget, Path.cwd()).startswith("cannot write")
    Storage().forget(Path("gone"))


def test_a_kept_file_is_found_by_its_content_and_knows_its_program():
    kept = KeptFiles(storage := Storage(), "game")
    kept.add(b"one")
    kept.add(b"two")
    assert content(path := kept.holding(b"one")) == b"one" and kept.holding(b"six") is None
    assert (keeper_of(path, storage), keeper_of(kept.quick_save, storage)) == ("game", None)


def test_a_host_can_fetch_the_large_tables_itself():
    with carried.tables_read_by(lambda package, name: f"{package}/{name}".encode()):
        assert carried.read_table("puissance4", "book.xz") == b"puissance4/book.xz"
    assert carried.read_table("puissance4", "book.xz").startswith(b"\xfd7zXZ")


def test_the_page_gives_back_the_very_bytes_that_it_was_told_to_keep():
    class Page:
        def send(self, kind, name, text, **_):
            self.item = name, text

    data, page = "é♥".encode() + bytes(range(256)), Page()
    storage = PageStorage(page)
    storage.keep(path := storage.drive / "A.BIN", data)
    path.unlink()
    storage.restore(*page.item, time_ms=5000)
    assert (path.read_bytes(), path.stat().st_mtime) == (data, 5)
    storage.forget(path)
    assert page.item == ("drive/A.BIN", None)


def test_a_read_only_file_is_not_written_over():
    Path("a").write_bytes(b"old")
    Path("a").chmod(0o444)
    assert "read-only" in reason(files.write_safely, Path("a"), b"new")
    assert Path("a").read_bytes() == b"old"


def test_a_game_of_the_first_data_folder_moves_out_of_its_slot_once_it_goes_on():
    kept, game = KeptFiles(Storage(), "esope"), object()
    Storage().keep(slot := data_folder() / "esope.json", b"old")
    kept.follow(game, slot)
    kept.keep(game, b"new")
    assert [content(file.path) for file in kept.files()] == [b"new"] and not slot.exists()
