"""All that the menu leads to, by pointer alone and in French."""

import json
import shutil
from pathlib import Path

import pytest

from retro_engine.command_line.cli import parse
from retro_engine.frontend.device import Pressed
from retro_engine.frontend.keys import Dropped
from retro_engine.machines.geometry import Click
from retro_engine.storage.folders import data_folder
from retro_menu import cli, options
from retro_menu.exhibits import IN_THE_MENU
from tests.device import FakeDevice
from tests.support import ROOT

OPTIONS = [Click(196, 52 + 40 * row) for row in range(4)] + [Click(298, 56)]
SAVED = ROOT / "tests/fixtures/version-1"


@pytest.fixture(autouse=True)
def in_french(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")


def sit(script, *flags):
    device = FakeDevice(script)
    run = cli.serve(*cli.parse(["--speed", "0", "--seed", "1", *flags]), device.host)
    assert device.finished
    return run


def rows(device):
    return device.scene["dialog"]["blocks"][0]["rows"]


def row(device, words):
    return Pressed(next(r["command"] for r in rows(device) if any(words in c for c in r["cells"])))


def text(device):
    return "\n".join(device.scene["text"])


def test_options_reach_the_game_and_its_level_is_remembered():
    def choose(device):
        yield OPTIONS[2]
        for option, choice in (
            ("Niveau", "novice"),
            ("Jeu", "en cube"),
            ("Joueurs", "ordinateur, puis"),
        ):
            yield row(device, option)
            yield row(device, choice)
        yield row(device, "Jouer")
        yield device.click("commencer")
        assert "Étages" in text(device) and device.scene["text"][1].split()[:2] == [
            "novice",
            "humain",
        ]

    def come_back(device):
        yield Click(150, 130)
        assert "novice" in text(device) and "classique" in text(device)

    assert len(sit(choose).state()["moves"]) == 1
    sit(come_back)


def first_cells(device):
    return [each["cells"][0] for each in rows(device)]


def test_the_levels_say_their_strength_and_the_easiest_comes_first():
    """By the tournament of docs/measurements.md."""

    def script(device):
        yield OPTIONS[2]
        yield row(device, "Niveau")
        assert first_cells(device) == [
            *("random", "annexe5", "poids", "poids-moy", "poids-diff", "novice"),
            *("base3", "poids-plus", "moyen", "expert", "fourchettes"),
        ]
        strengths = dict.fromkeys(each["cells"][1] for each in rows(device))
        assert [*strengths] == ["très facile", "facile", "de force moyenne", "fort", "parfait"]

    sit(script)


def test_a_variant_is_offered_only_the_levels_and_the_screen_that_can_play_it():
    def script(device):
        yield OPTIONS[2]
        for words in ("Niveau", "fourchettes", "Jeu", "en cube"):
            yield row(device, words)
        assert "moyen le remplace" in device.scene["bar"]["message"]
        yield row(device, "Niveau")
        assert first_cells(device) == ["random", "novice", "moyen", "expert"]
        yield row(device, "expert")
        yield row(device, "Écran")
        assert first_cells(device) == ["le nôtre"]
        yield row(device, "le nôtre")
        yield row(device, "Jouer")
        assert device.scene["program"] == "puissance4"

    sit(script)


def test_the_papers_program_is_offered_only_the_classic_game():
    def script(device):
        yield OPTIONS[2]
        for words in ("Écran", "programme en C", "Jeu"):
            yield row(device, words)
        assert len(rows(device)) == 1 and "jeu classique" in device.scene["bar"]["message"]

    sit(script)


@pytest.mark.parametrize("exhibit", IN_THE_MENU, ids=lambda exhibit: exhibit.name)
def test_every_choice_stands_for_flags_that_its_program_takes(exhibit):
    level, offered, starts = options._OFFERED[exhibit.program.NAME]
    for flags in (*starts, *(choice for option in offered for choice in option.choices)):
        assert parse(exhibit.program, flags.format(level=level).split()).own


@pytest.mark.parametrize(
    ("index", "words", "shown"),
    [(0, "1983", "PARTIE 1/18"), (0, "problèmes", "PROBLEME"), (4, "nombre", "1")],
)
def test_the_other_ways_to_start(index, words, shown):
    def script(device):
        yield OPTIONS[index]
        yield row(device, words)
        yield None
        assert shown in text(device) and device.scene["program"] != "menu"

    sit(script)


def test_othellos_title_yields_to_clicks_and_a_name_is_remembered():
    def first(device):
        yield Click(150, 40)
        yield Click(100, 100)
        yield Pressed("TYPE:Zoé")
        yield Click(100, 100)
        assert "ZOE" in text(device) and "BATANG LOTHAR" in text(device)

    def second(device):
        yield Click(150, 40)
        for _ in range(3):
            yield Click(100, 100)
        assert "ZOE" in text(device)
        for _ in range(2):
            yield device.click("quitter")
        assert device.scene["program"] == "menu"

    sit(first)
    sit(second)


def test_a_recent_game_is_played_on_or_replayed():
    def play(device):
        yield Click(150, 130)
        yield device.click("commencer")
        yield device.click("jouer", "4")

    def go_on(device):
        yield device.click("parties récentes")
        assert rows(device)[0]["cells"][1:] == ["Puissance 4", "humain – moyen", "coups : 2"]
        yield row(device, "Puissance")
        yield row(device, way)
        assert ("Fin de l'enregistrement" in device.scene["bar"]["message"]) == (way == "revoir")

    moves = sit(play).state()["moves"]
    for way in ("Continuer", "revoir"):  # noqa: B007
        assert sit(go_on).state()["moves"] == moves


def test_a_file_is_found_in_the_folders_or_dropped_and_a_bad_one_is_named():
    shutil.copytree(SAVED, "parties")
    Path("notes.txt").write_text("rien")

    def script(device):
        yield device.click("fichier")
        yield row(device, "notes.txt")
        assert "notes.txt n'est ni" in device.scene["bar"]["message"]
        for words in ("parties", "esope.json", "Continuer"):
            yield row(device, words)
        assert device.scene["program"] == "esope"
        yield Click(290, 188)
        yield Dropped("parties/dames_chinois.json")
        yield row(device, "Continuer")
        assert device.scene["program"] == "dames_chinois"

    sit(script)


def test_the_settings_change_at_once_and_are_remembered():
    def change(device):
        yield device.click("réglages")
        for words in ("Taille", "balayage", "Langue"):
            yield row(device, words)
        assert rows(device)[1]["cells"] == ["Text size", "125 %"]

    def look(device):
        yield None
        seen.append((device.scene["look"]["text_size"], device.scene["language"]))

    seen = []
    sit(change)
    for flags in ([], ["--text-size", "150"], ["--kiosk"]):
        sit(look, *flags)
    assert seen == [(125, "en"), (150, "en"), (100, "fr")]


def test_the_stored_settings_with_levels_and_names_open():
    data_folder().mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/settings-1-players.json", data_folder() / "settings.json")

    def script(device):
        yield OPTIONS[3]
        assert rows(device)[1]["cells"] == ["Niveau", "ete94 (très fort)"]

    assert sit(script).front_end.preferences.names() == ["ZOE", "ANNE"]
    for damaged in ({"levels": ["x"], "names": {"a": 1}}, {"levels": {"esope": [1]}, "names": [3]}):
        (data_folder() / "settings.json").write_text(json.dumps(damaged))
        preferences = sit(lambda device: iter(())).front_end.preferences
        assert (preferences.level("esope", ["1"]), preferences.names()) == (None, [])
