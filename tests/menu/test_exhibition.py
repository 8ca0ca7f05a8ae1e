"""A curator's own exhibition: its file, its mistakes, and its show."""

import re
import shutil
from pathlib import Path

import pytest

from retro_engine.frontend.device import Pressed
from retro_engine.frontend.keys import Dropped
from retro_engine.machines import png
from retro_engine.machines.geometry import Click
from retro_menu import cli, exhibition_file
from tests.cpc_basic.test_discs import programs
from tests.menu.test_launcher import visit
from tests.menu.test_no_terminal import sit, text
from tests.support import ROOT
from tests.test_docs import blocks

FOLDER = ROOT / "tests/fixtures/exhibition-1"
STORED = f"--exhibition={FOLDER / 'exhibition.toml'}"
ESOPE = '[[exhibit]]\nprogram = "esope"\n'
FIRST_DEMO, SECOND_DEMO = 20_000, 65_000


def written(body, **files):
    """The flag for an exhibition with this body. `a_bas` is the file a.bas, beside it."""
    Path("show").mkdir(exist_ok=True)
    for name, content in files.items():
        data = content if isinstance(content, bytes) else content.encode()
        Path("show", name.replace("_", ".")).write_bytes(data)
    Path("show/x.toml").write_text(f"version = 1\n{body}", "utf-8")
    return "--exhibition=show/x.toml"


def screen(run):
    return "\n".join(run.report()["text"])


def test_the_stored_version_1_sets_the_kiosk_up():
    run = visit("", STORED)
    controls = run.front_end.controls
    assert run.settings.kiosk and run.settings.fullscreen
    assert (controls.language, controls.muted, controls.text_size) == ("fr", True, 125)
    entries = re.findall(r"\d ([A-Z][A-Z 4]+[A-Z4])", screen(run))
    assert entries == ["OTHELLO", "LE PROGRAMME DU CLUB", "LA TORTUE", "PUISSANCE 4"]
    assert run.front_end.status.card.title.fr == "La micro des années 80"


def test_a_flag_wins_over_the_file():
    assert "THE TURTLE" in screen(visit("", STORED, "--lang=en"))
    assert visit("1 wait:6000", STORED, "--idle=5").front_end.status.caption
    assert not visit("1 wait:110000", STORED).front_end.status.caption
    assert visit("1 wait:121000", STORED).front_end.status.caption


def test_one_of_ours_takes_its_options():
    assert visit("1", STORED).state.__self__.game.players[1].level == "novice"
    assert len(visit("4", STORED).state.__self__.game.players) == 4


def test_our_own_show_is_such_a_file_and_its_commented_lines_work_too():
    path = ROOT / exhibition_file.OURS
    assert exhibition_file.read(path) == exhibition_file.ours()
    shutil.copytree(FOLDER, "show")
    in_full = re.sub(r"(?m)^# (?=\w+ = |\[\[)", "", path.read_text("utf-8"))
    Path("show/full.toml").write_text(in_full, "utf-8")
    assert len(exhibition_file.read(Path("show/full.toml")).exhibits) == 6


def test_one_that_is_dropped_on_the_menu_is_told_how_to_start():
    def drop(device):
        yield Dropped(str(FOLDER / "exhibition.toml"))
        assert "retro-listings --exhibition exhibition.toml" in device.scene["bar"]["message"]

    sit(drop)


def test_her_demo_types_her_keys_and_they_do_not_end_the_show():
    run = visit("", STORED, f"--until={SECOND_DEMO + 30_000}")
    assert "Le club salue ANNE" in screen(run) and run.front_end.status.caption


def test_a_visitor_gets_her_program_afresh_without_the_demos_keys():
    listing = '10 INPUT n$:PRINT "salue ";n$'
    flag = written('[[exhibit]]\nfile = "a.bas"\nkeys = "wait:9000 ANNE ENTER"', a_bas=listing)
    run = visit(f"wait:{FIRST_DEMO + 10_000} x ZOE ENTER", flag)
    assert "salue ZOE" in screen(run) and "ANNE" not in screen(run)


def test_her_words_stay_as_she_wrote_them():
    def script(device):
        yield Pressed("2")
        logo, *others = device.scene["panel"]["blocks"]
        assert logo["kind"] == "logo" and [block["text"] for block in others] == [
            "Le programme du club",
            "Tapé en 1986, <b>à la main</b> & sans {faute}.",
            "Dites-lui votre prénom.",
        ]

    sit(script, STORED)


def test_her_pascal_has_the_screen_to_itself_while_it_runs():
    def script(device):
        yield Pressed("3")
        assert device.scene["program"] == "apple_pascal" and not device.scene["editor"]

    sit(script, STORED)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a_bas", "10 PRINT 1/:END"),
        ("a_pas", "PROGRAM A; VAR I: INTEGER; BEGIN I:=0; I:=1 DIV I END."),
    ],
)
def test_an_exhibit_that_fails_gives_way_within_seconds(name, source):
    flag = written(f'[[exhibit]]\nfile = "{name.replace("_", ".")}"\n{ESOPE}', **{name: source})
    assert visit("", flag, f"--until={FIRST_DEMO + 1000}").front_end.status.name != "esope"
    assert visit("", flag, f"--until={FIRST_DEMO + 4000}").front_end.status.name == "esope"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a_bas", "10 ON BREAK CONT\n20 FRAME:GOTO 20"),
        ("a_bas", "10 SOUND 1,100,32000:GOTO 10"),
        ("a_bas", "10 ON ERROR GOTO 30\n20 ERROR 5\n30 FRAME:RESUME"),
        ("a_pas", "program a; begin repeat Delay(30000) until false end."),
    ],
)
def test_an_exhibit_that_loops_gives_way_on_time(name, source):
    flag = written(f'[[exhibit]]\nfile = "{name.replace("_", ".")}"\n{ESOPE}', **{name: source})
    run = visit("", flag, f"--until={SECOND_DEMO + 500}")
    assert run.front_end.status.name == "esope" and run.front_end.status.caption


def test_a_demo_that_leaves_by_its_own_keys_is_not_taken_for_a_visitor():
    flag = written(f'[[exhibit]]\nprogram = "puissance4"\nkeys = "ESC ESC"\n{ESOPE}')
    status = visit("", flag, f"--until={FIRST_DEMO + 5000}").front_end.status
    assert status.name == "esope" and status.caption


def test_a_visitor_cannot_change_her_files():
    flag = written('[[exhibit]]\nfile = "a.bas"\n', a_bas='10 PRINT "HERS"', private_txt="x")
    before = {path: path.read_bytes() for path in Path("show").iterdir()}
    spoil = '1 10 SPACE REM ENTER SAVE"A.BAS ENTER SAVE"NEW ENTER CAT ENTER'
    shown = screen(visit(spoil, flag))
    assert "NEW" in shown and "PRIVATE" not in shown
    assert "HERS" in screen(visit(f"{spoil} ESC ESC 1", flag))
    assert {path: path.read_bytes() for path in Path("show").iterdir()} == before


def test_a_disc_runs_its_only_program_or_the_one_that_is_named():
    one, three = programs(1), programs(3)
    assert 'RUN"P1.BAS"' in screen(visit("1", written('[[exhibit]]\nfile = "a.dsk"', a_dsk=one)))
    assert "RUN" not in screen(visit("1", written('[[exhibit]]\nfile = "a.dsk"', a_dsk=three)))
    flag = written('[[exhibit]]\nfile = "a.dsk"\nrun = "p2"', a_dsk=three)
    assert 'RUN"P2.BAS"' in screen(visit('1 SAVE"MINE ENTER', flag))
    assert sorted(path.name for path in Path("show").iterdir()) == ["a.dsk", "x.toml"]


@pytest.mark.parametrize("title", ["博物館 🙂", r"\u0301", r"a\nb\u0007\u0000", "ß" * 80, "{0} %s"])
def test_any_title_can_be_drawn(title):
    flag = written(f'title = "{title}"\n{ESOPE}title = "{title}"')
    assert visit("1", flag).front_end.status.name == "esope"


def test_many_exhibits_take_several_pages():
    body = "".join(f'{ESOPE}title = "Table {letter}"\n' for letter in "ABCDEFG")

    def script(device):
        assert "TABLE E" in text(device) and "TABLE F" not in text(device)
        yield device.click("more")
        assert "TABLE G" in text(device) and "TABLE A" not in text(device)
        yield Click(160, 80)
        assert device.scene["panel"]["title"] == "Table G"

    sit(script, written(body), "--lang=en")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows_reads_like_a_clean_one(encoding):
    shutil.copytree(FOLDER, "show")
    path = Path("show/exhibition.toml")
    clean = exhibition_file.read(path)
    as_saved = path.read_text("utf-8").replace('"musee.bas"', "'.\\musee.bas'")
    path.write_text(as_saved, encoding, newline="\r\n")
    assert exhibition_file.read(path) == clean


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("", "exhibit: there must be 1 to 40 blocks"),
        (ESOPE * 41, "exhibit: there must be 1 to 40 blocks"),
        ('[exhibit]\nprogram = "esope"', "starting with the line [[exhibit]]"),
        (f"titel = 'x'\n{ESOPE}", "unknown key 'titel'"),
        (f"title = “Micro”\n{ESOPE}", "line 2: cannot read 'title = “Micro”'"),
        (f"title = '{'x' * 81}'\n{ESOPE}", "title: this is longer than 80"),
        (f"lang = 'de'\n{ESOPE}", "lang: 'de' is not one of fr, en"),
        (f"idle = '60'\n{ESOPE}", "idle: it must be a whole number"),
        (f"idle = true\n{ESOPE}", "idle: it must be a whole number"),
        (f"idle = 0\n{ESOPE}", "idle: it must be from 1 to"),
        (f"sound = 'no'\n{ESOPE}", "sound: it must be true or false"),
        (f"text-size = 200\n{ESOPE}", "text_size: '200' is not one of 100, 125, 150"),
        (f"logo = 'a.bas'\n{ESOPE}", "logo: it must be a PNG or a JPEG"),
        (f"logo = 'cut.png'\n{ESOPE}", "logo: "),
        (f"logo = 'wide.png'\n{ESOPE}", "logo: this picture is over 5000 pixels"),
        (f"{ESOPE}idle = 60", "exhibit 1: idle: this key goes before the first"),
        (f"{ESOPE}{ESOPE}level = 'novice'", "exhibit 2: level: "),
        (f"{ESOPE}save = 'x.json'", "exhibit 1: unknown key 'save'"),
        (f"{ESOPE}card = {{ de = 'x' }}", "exhibit 1: card: unknown key 'de'"),
        (f"{ESOPE}keys = 'wait:soon'", "exhibit 1: keys: cannot read 'wait:soon'"),
        (f"{ESOPE}keys = 'key:CTRL+SHIFT+Q'", "keys: a demo cannot type CTRL+SHIFT+Q"),
        ("[[exhibit]]\ntitle = 'x'", "exhibit 1: it needs a program or a file"),
        ("[[exhibit]]\nprogram = 'chess'", "exhibit 1: program: 'chess' is not one of"),
        ("[[exhibit]]\nprogram = 'batang_lothar'\ngames = 'a.pgn'", "games: it must be true or"),
        ("[[exhibit]]\nprogram = 'puissance4'\nvariant = 'cube'\nview = 'annexe'", "variant, view"),
        ("[[exhibit]]\nfile = 'gone.bas'", "exhibit 1: file: cannot read"),
        ("[[exhibit]]\nfile = 'bad.pas'", "exhibit 1: file: line 1"),
        ("[[exhibit]]\nfile = 'cut.png'", "exhibit 1: file: it must be a .bas, a .dsk or a .pas"),
        ("[[exhibit]]\nfile = 'a.bas'\nneeds = ['gone.txt']", "exhibit 1: needs: cannot read"),
        ("[[exhibit]]\nfile = 'a.bas'\nneeds = [1]", "exhibit 1: needs: it must be"),
        ("[[exhibit]]\nfile = 'a.bas'\nrun = 'x'", "run: this key goes only with a .dsk"),
        ("[[exhibit]]\nfile = 'a.dsk'\nrun = 'x'", "run: 'x' is not on the disc; choose from P1"),
    ],
)
def test_a_mistake_is_named_with_its_key_before_the_show(capsys, body, said):
    cut = (FOLDER / "logo.png").read_bytes()[:40]
    wide = png.encode(5001, 1, bytes(5001), [(0, 0, 0)])
    files = {"a_bas": "10 REM", "a_dsk": programs(1), "bad_pas": "PROGRAM A; BEGIN X END."}
    assert cli.main([written(body, cut_png=cut, wide_png=wide, **files), "--headless"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "x.toml" in line and said in line


@pytest.mark.parametrize(
    ("head", "said"), [("", "version = 1 is missing"), ("version = 2", "only")]
)
def test_the_version_is_required(capsys, head, said):
    Path("x.toml").write_text(f"{head}\n{ESOPE}")
    assert cli.main(["--exhibition=x.toml", "--headless"]) == 2
    assert said in capsys.readouterr().err


@pytest.mark.parametrize("page", ["docs/exhibition.md", "docs/fr/exhibition.md"])
def test_the_file_on_the_curators_page_works(page):
    shutil.copytree(FOLDER, "show")
    Path("show/x.toml").write_text(blocks(ROOT / page, "toml")[0], "utf-8")
    assert len(exhibition_file.read(Path("show/x.toml")).exhibits) == 2
