"""Every command in the manual runs, every link leads somewhere, and the answers are right."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from batang_lothar import records
from batang_lothar.estimate import STATEMENT_MS, STATEMENTS_A_NODE
from batang_lothar.printed.declarations import square_number
from batang_lothar.program import BatangLothar
from dames_chinois import solver
from dames_chinois.program import DamesChinois
from dames_chinois.rules import Solitaire
from esope import rules, zones
from esope.program import Esope
from puissance4.paper import base3, forks
from puissance4.rules import parse_columns
from retro_engine.games.rules import replay
from retro_engine.languages.pascal.apple.dialect import APPLE_PASCAL
from retro_engine.languages.pascal.checker.library import builtins_of
from retro_engine.languages.pascal.turbo.dialect import TURBO_PASCAL
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from tests.cpc_basic.typist import run
from tests.dames_chinois.test_game import clicks, jumps
from tests.support import ROOT, Played, answers, bare, python

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands(*pages):
    return [line.strip() for p in pages for b in blocks(p, "sh") for line in b.strip().splitlines()]


# Those of the site take minutes or never end; tests/web runs them.
SITE = [line for line in commands(DOCS / "web.md") if "retro_web" in line or "pip" in line]
SET_UP = [line for line in commands(PAGES[0]) if line.startswith("python3 -m venv")]


def test_ci_runs_the_readmes_test_command_and_the_other_differs_only_at_its_end():
    play, test = SET_UP
    assert test in (ROOT / ".ci/run").read_text()
    assert play == test.replace('".[test]"', ".").replace("pytest -q -n auto", "retro-listings")


@pytest.mark.parametrize("command", sorted(set(commands(*PAGES)) - {*SET_UP, *SITE}))
@pytest.mark.slow
def test_a_command_of_the_manual_runs(command):
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copytree(DOCS / "lessons", "docs/lessons")
    _, *words = shlex.split(command.replace("retro-listings", "python -m retro_menu"))
    opens_a_window = words[0] != "-m" or len(words) == 2 or words[2].startswith("-")
    done = python(*words, *(["--headless"] if opens_a_window else []), stdin="")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_first_listing_of_the_manual_draws_a_star():
    Path("star.py").write_text(blocks(DOCS / "your-listing.md", "python")[0])
    assert python("star.py", "--headless", "--trace").stdout.count("MOVE(80)") == 5


def test_the_french_page_of_calls_has_the_same_calls():
    english, french = (
        (DOCS / name).read_text("utf-8") for name in ("your-listing.md", "fr/your-listing.md")
    )
    assert re.findall(r"(?m)^\| (`.*?) \|", english) == re.findall(r"(?m)^\| (`.*?) \|", french)


@pytest.mark.parametrize(
    ("dialect", "name"), [(APPLE_PASCAL, "pascal.md"), (TURBO_PASCAL, "turbo-pascal.md")]
)
def test_both_pages_of_a_pascal_list_all_its_routines(dialect, name):
    units = [unit.library for unit in dialect.units.values()]
    names = (name for library in (*dialect.libraries, *units) for name in builtins_of(library))
    routines = {*dialect.functions, *dialect.procedures, *filter(str.isupper, names)}
    for page in (DOCS / name, DOCS / "fr" / name):
        rows = re.findall(r"(?m)\| ((?:`[A-Za-z]+` ){2,})\|$", page.read_text("utf-8"))
        assert set(re.findall(r"[A-Z]+", " ".join(rows).upper())) == routines


def test_every_public_method_in_the_manual_exists():
    both, apple, cpc = (DOCS / "your-listing.md").read_text("utf-8").split("\n## ")[1:]
    for model, text in ((Apple2, both + apple), (Cpc, both + cpc)):
        names = re.findall(r"`([a-z_]+)\(", text)
        assert len(names) > 15 and all(hasattr(model, name) for name in names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_both_languages_give_the_same_commands():
    english, french = (sorted((DOCS / "lessons" / lang).glob("[1-9]*")) for lang in ("en", "fr"))
    assert len(english) == 6 and commands(*english) == commands(*french)
    assert blocks(english[5], "basic") == blocks(french[5], "basic")


def screen_figures(capsys):
    apple = bare(Apple2)
    apple.init_turtle()
    Played(BatangLothar, "o ANNE ENTER ENTER", "--trace")
    blits = capsys.readouterr().out.count("DRAWBLOCK")
    stripes = python(ROOT / "examples/stripes.py", "--headless", "--trace").stdout
    ghosts = re.findall(r"DRAWBLOCK\(…,(\d+),100,6\)", stripes)
    visible = sum(ghosts.count(x) % 2 for x in set(ghosts))
    return [
        len(apple.memory),
        apple.byte_at(0, 1).address - apple.byte_at(0, 0).address,
        blits,
        visible,
    ]


def bug_figures(capsys):
    def pegs(keys, *flags):
        return int(Played(DamesChinois, f"{keys} q", *flags).text[0].split()[0])

    pascal = Played(DamesChinois, jumps("d2-d4"), "--as-printed", "--listing", "pascal")
    return [
        *(pegs(jumps("d2-d4 d1-d3"), "--as-printed"), pegs(jumps("d2-d4 b3-d3"))),
        *(pegs(clicks("d2"), "--as-printed"), pegs(clicks("d2"))),
        *("".join(pascal.text).count("○"), pascal.state["pegs"]),
        solver.losing_jump(replay(Solitaire(), ["d2-d4", "d5-d3", "b4-d4", "d3-d5", "f4-d4"])),
        2 * len(solver.table()),
    ]


def search_figures(capsys):
    def ask(*words):
        return answers(capsys, BatangLothar, *words)[0]

    pruned, whole = (ask("search", "f5d6", "--depth", 5, *f) for f in ([], ["--no-pruning"]))
    assert pruned["value"] == whole["value"]
    return [
        *(square_number("f5"), square_number("g6") - square_number("f5")),
        *(ask("perft", 5)["nodes"], pruned["nodes"], whole["nodes"], whole["value"]),
        -ask("solve", records.magazine_games()[0].text[:96])["score"],
        *(
            round(search["nodes"] * STATEMENTS_A_NODE * STATEMENT_MS / 60_000)
            for search in (pruned, whole)
        ),
    ]


def notation_figures(capsys):
    position, right, printed = (
        parse_columns("44335"),
        base3.winning_rows(),
        base3.printed_winning_rows(),
    )
    (fork,) = forks.find_forks(position.other, position.filled)
    return [
        *(sum(map(sum, position.grid())), base3.row_numbers(position.grid())[5], base3.ROW_COUNT),
        *(min(right), printed[0], sum(a != b for a, b in zip(right, printed))),
        *(base3.worked_formula(609, 4), base3.digit(609, 4)),
        *(column + 1 for _, column in fork.cells),
    ]


def rule_figures(capsys):
    tiles = rules.tiles_for("empty")
    cases = answers(capsys, Esope, "resolve", DOCS / "lessons/esope-cases.json")
    boards = [zones.board_of(" ".join(map(" ".join, case["board"].items()))) for case in cases]
    shapes = {arms for arms in tiles if arms.bit_count() == 2}
    lengths = (zones.length(board, zones.SQUARES["c2"]) for board in boards)
    return [len(tiles), len(zones.NAMES), len(shapes), *lengths]


def listing_figures(capsys):
    (listing,) = blocks(DOCS / "lessons/en/6-listing.md", "basic")
    counted = run(f"{listing}55 n=n+1\n80 CLS:PRINT n;a;b", "x").text[0].split()
    named = run(listing.replace("MOVE", "MOOVE")).text[0].removeprefix("Syntax error in")
    return [int(figure) for figure in (*counted[:2], named, counted[2])]


FIGURES = (
    *(screen_figures, bug_figures, search_figures),
    *(notation_figures, rule_figures, listing_figures),
)


@pytest.mark.parametrize(("lesson", "figures"), list(enumerate(FIGURES, 1)))
def test_each_figure_in_bold_in_the_answers_is_right(capsys, lesson, figures):
    computed = figures(capsys)
    for page in ("en/answers.md", "fr/reponses.md"):
        section = (DOCS / "lessons" / page).read_text("utf-8").split("\n## ")[lesson]
        assert [int(figure) for figure in re.findall(r"\*\*(-?\d+)\*\*", section)] == computed
