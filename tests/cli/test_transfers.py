"""export, backup and restore."""

import json

import pytest

from kiosk.storage.database import Database
from kiosk.storage.register import Register
from tests.cli.test_commands import kiosk
from tests.samples import pack_text
from tests.school import School


@pytest.fixture
def mia(tmp_path):
    with Database(tmp_path / "data") as database:
        school = School(database).stock(pack_text())
        school.term([pupil := school.enrol("Quirinus"), None])
        return pupil


def stats():
    return json.loads(kiosk("stats", "--json").stdout)


def test_an_export_has_a_backup_that_fills_a_new_cabinet(mia, tmp_path, monkeypatch):
    out, before = tmp_path / "new" / "out", stats()
    assert kiosk("export", out).exit_code == kiosk("export", out).exit_code == 0
    first = [
        "answers.csv",
        "backup.json",
        "players.csv",
        "questions.csv",
        "report.html",
        "rounds.csv",
    ]
    assert sorted(file.name for file in out.iterdir() if "(2)" not in file.name) == first
    assert len(list(out.iterdir())) == 12
    monkeypatch.setenv("KIOSK_DATA_DIR", str(tmp_path / "second"))
    said = [kiosk("restore", out / "backup.json", "--lang", "en").stdout for _ in range(2)]
    assert said == [
        "Added. Packs: 1, pupils: 1, rounds: 8, answers: 96.\n",
        "Added. Packs: 0, pupils: 0, rounds: 0, answers: 0.\n",
    ]
    assert stats() == before


def test_a_backup_replaces_an_earlier_one_and_no_other_file(mia, tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "marks.json").write_text("mine")
    names = ("backup.json", "backup.json", "marks.json", "marks.json/x", ".")
    assert [kiosk("backup", out / name).exit_code for name in names] == [0, 0, 1, 1, 1]
    assert sorted(file.name for file in out.iterdir()) == ["backup.json", "marks.json"]
    assert (out / "marks.json").read_text() == "mine"
    assert kiosk("export", out / "marks.json").exit_code == 1


@pytest.mark.parametrize(
    ("name", "said"), [("gone", "No such file"), (".", "directory"), ("pack.txt", "not a backup")]
)
def test_what_is_no_backup_is_refused(tmp_path, name, said):
    (tmp_path / "pack.txt").write_text(pack_text())
    result = kiosk("restore", tmp_path / name, "--lang", "en")
    assert (result.exit_code, said in result.stderr) == (1, True)


def test_an_erasure_that_comes_with_a_backup_leaves_no_trace(mia, tmp_path, monkeypatch):
    kiosk("backup", tmp_path / "old.json")
    with Database(tmp_path / "data") as database:
        Register(database).erase(mia.id)
    kiosk("backup", tmp_path / "new.json")
    monkeypatch.setenv("KIOSK_DATA_DIR", str(second := tmp_path / "second"))
    for name in ("old.json", "new.json", "old.json"):
        kiosk("restore", tmp_path / name)
    assert not any(b"Quirinus" in file.read_bytes() for file in second.rglob("*") if file.is_file())
    assert stats()["packs"][0]["answers"] == 48
