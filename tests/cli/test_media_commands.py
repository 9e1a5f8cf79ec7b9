"""check, try, add and convert with pictures, recordings and speech."""

import json
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest

from kiosk.packs.reading import read_file
from kiosk.storage.packs import guarded_reading
from tests.cli.test_commands import kiosk
from tests.picture_files import picture, pictures, put
from tests.samples import short_pack
from tests.sound_files import sound_file, tone

QUESTIONS = (
    "FRAGE: Which is the dog?\nANTWORT: Tiere\\Hund.jpg\nFALSCH: tiere/katze.png | what?.png\n\n"
    "BILD: tiere/hund.jpg\nTON: wau.wav\nANTWORT: ../a dog\n\n"
    "BILD: 👩\u200d🚒\nSPRICH: de: Feuer\nANTWORT: 🔥\nFALSCH: 💧\n\n"
    "SPRICH: en: de: a prefix\nANTWORT: de\n"
)
ANIMALS = pictures("Hund.png", "Katze.png")


@pytest.fixture(autouse=True)
def without_a_child(monkeypatch):
    """Starting a process for each command would take ten times as long."""
    child = SimpleNamespace(run=lambda work, *_limits: work())
    monkeypatch.setattr(guarded_reading, "Child", lambda _megabytes: nullcontext(child))


@pytest.fixture
def file(tmp_path):
    files = {
        "pack.txt": short_pack(QUESTIONS, title="Pets: 1/2"),
        "Tiere/Hund.jpg": picture("dog", "JPEG", comment=b"Taken at home"),
        "wau.wav": sound_file(tone(0.2)),
    }
    return put(tmp_path / "in", files | pictures("Tiere/Katze.png", "what?.png")) / "pack.txt"


def test_check_names_the_media_of_a_file_or_of_its_folder(file):
    questions = json.loads(kiosk("check", file, "--json").stdout)["pack"]["questions"]
    heard = read_file(file).pack.questions()[1]
    assert [(q["picture"], q["sound"], q["speak"]) for q in questions[:2]] == [
        (None, None, None),
        (heard.picture, heard.sound, None),
    ]
    assert questions[2]["speak"] == "Feuer"
    said = kiosk("check", file.parent, "--lang", "en").stdout
    assert "6 pictures, 1 recording, 2 spoken texts" in said


def test_a_picture_is_tried_by_its_name(file):
    tried = [(1, "hund.jpg"), (1, "TIERE/HUND.JPG"), (3, "🔥"), (1, "katze.png"), (1, "hunt.jpg")]
    assert [kiosk("try", file, *one).exit_code for one in tried] == [0, 0, 0, 1, 1]


def test_a_converted_pack_has_the_same_questions_and_hashes(file, tmp_path):
    def content(path):
        questions = read_file(path).pack.questions()
        return [replace(q, line=0, wrong=q.wrong[:1], option_pictures=()) for q in questions]

    out = tmp_path / "out"
    assert kiosk("convert", file, "--out", out).stdout == f"{out}/Pets- 1-2.txt\n"
    text = out / "Pets- 1-2.txt"
    assert (content(text), read_file(text).media) == (content(file), read_file(file).media)
    assert "BILD: 👩\u200d🚒" in text.read_text(encoding="utf-8")
    written = [path for path in out.rglob("*") if path.is_file()]
    assert not any("?" in path.name or b"Taken" in path.read_bytes() for path in written)
    assert kiosk("convert", file, "--out", out).exit_code == 0


def test_convert_overwrites_nothing_and_says_when_it_needs_a_folder(file, tmp_path):
    before = sorted(file.parent.rglob("*"))
    refused = kiosk("convert", file, "--out", file.parent, "--lang", "en")
    assert (refused.exit_code, "Hund.jpg is there already" in refused.stderr) == (1, True)
    assert sorted(file.parent.rglob("*")) == before
    assert kiosk("convert", file, "--out", file).exit_code == 1
    assert "--out" in kiosk("convert", file).stderr


def test_a_folder_of_pictures_is_checked_and_added_but_a_sticks_photos_are_not(tmp_path):
    animals = put(tmp_path / "Tiere", ANIMALS)
    assert json.loads(kiosk("check", animals, "--json").stdout)["pack"]["title"] == "Tiere"
    assert "Tiere" in kiosk("add", animals).stdout
    stick = put(tmp_path / "stick/Urlaub", pictures("Oma.png", "Strand.png")).parent
    assert "To load its pictures as a pack" in kiosk("add", stick, "--lang", "en").stdout
    put(stick / "Pakete/Obst", pictures("Apfel.png", "Birne.png"))
    assert json.loads(kiosk("check", stick, "--json").stdout)["pack"]["title"] == "Obst"
    kiosk("add", stick)
    stored = json.loads(kiosk("stats", "--json").stdout)["packs"]
    assert sorted(pack["title"] for pack in stored) == ["Obst", "Tiere"]
