"""export, backup and restore."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from kiosk.cli import main
from kiosk.storage.database import Database
from kiosk.storage.pupils.erasing import Eraser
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
        "tables.xlsx",
    ]
    assert sorted(file.name for file in out.iterdir() if "(2)" not in file.name) == first
    assert len(list(out.iterdir())) == 14
    monkeypatch.setenv("KIOSK_DATA_DIR", str(tmp_path / "second"))
    said = [kiosk("restore", out / "backup.json", "--lang", "en").stdout for _ in range(2)]
    assert said == [
        "New packs: Verbs\nNew pupils: Quirinus (6b)\n"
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


def test_a_backup_of_the_wrong_data_folder_does_not_cost_the_earlier_one(
    mia, tmp_path, monkeypatch
):
    kiosk("backup", file := tmp_path / "backup.json")
    before = file.read_bytes()
    monkeypatch.setenv("KIOSK_DATA_DIR", str(tmp_path / "empty"))
    assert "backup (2).json" in kiosk("backup", file).stderr
    assert (tmp_path / "backup (2).json").read_bytes() == before != file.read_bytes()


@pytest.mark.parametrize(
    ("name", "said"), [("gone", "No such file"), (".", "directory"), ("pack.txt", "not a backup")]
)
def test_what_is_no_backup_is_refused(tmp_path, name, said):
    (tmp_path / "pack.txt").write_text(pack_text())
    result = kiosk("restore", tmp_path / name, "--lang", "en")
    assert (result.exit_code, said in result.stderr) == (1, True)


def traces_of(name, folder):
    return [f.name for f in folder.rglob("*") if f.is_file() and name.encode() in f.read_bytes()]


def test_what_was_erased_elsewhere_is_listed_and_erased_only_when_asked(mia, tmp_path, monkeypatch):
    kiosk("backup", old := tmp_path / "old.json")
    with Database(tmp_path / "data") as database:
        Eraser(database).pupils(mia.id)
    kiosk("backup", new := tmp_path / "new.json")
    monkeypatch.setenv("KIOSK_DATA_DIR", str(second := tmp_path / "second"))
    kiosk("restore", old)
    said = kiosk("restore", new, "--lang", "en").stdout
    assert "Erased elsewhere, and kept here: Quirinus (6b)" in said
    assert (kiosk("restore", new, "--erase-too").exit_code, stats()["packs"][0]["answers"]) == (
        1,
        96,
    )

    kiosk("restore", new, "--erase-too", "--yes")
    assert "Erased here, and left out: Quirinus" in kiosk("restore", old, "--lang", "en").stdout
    assert (traces_of("Quirinus", second), stats()["packs"][0]["answers"]) == ([], 48)

    assert kiosk("restore", old, "--bring-back", "Nobody").exit_code == 1
    kiosk("restore", old, "--bring-back", "quirinus")
    assert stats()["packs"][0]["answers"] == 96


def test_a_dry_run_says_what_would_come_and_adds_nothing(mia, tmp_path, monkeypatch):
    kiosk("backup", file := tmp_path / "backup.json")
    monkeypatch.setenv("KIOSK_DATA_DIR", str(tmp_path / "second"))
    said = kiosk("restore", file, "--dry-run", "--lang", "en").stdout
    assert said.endswith("This will be added. Packs: 1, pupils: 1, rounds: 8, answers: 96.\n")
    assert stats() == {"packs": []}


def test_a_killed_restore_leaves_nothing_behind(mia, tmp_path, monkeypatch):
    kiosk("backup", file := tmp_path / "backup.json")
    monkeypatch.setenv("KIOSK_DATA_DIR", str(second := tmp_path / "second"))
    program = (
        "import os; from kiosk.cli import main;"
        "from kiosk.storage.backup.transfer.merge import Merge;"
        f"Merge.run = lambda *_: os.kill(os.getpid(), 9); main(['restore', {str(file)!r}])"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == -9
    assert (traces_of("Quirinus", second), list(second.glob("incoming*"))) == ([], [])


@pytest.mark.parametrize(("answer", "deleted"), [("", False), ("n\n", False), ("j\n", True)])
def test_deleting_a_pack_asks_first(mia, answer, deleted):
    result = CliRunner().invoke(main, ["delete", "VERBS"], input=answer)
    assert "Antworten: 96" in result.stderr
    assert (result.exit_code, len(stats()["packs"])) == ((0, 0) if deleted else (1, 1))


def test_a_deleted_pack_leaves_no_trace_and_no_backup_brings_it_back(mia, tmp_path):
    kiosk("settings", "volume", "5")
    kiosk("backup", file := tmp_path / "backup.json")
    assert kiosk("delete", "verbs", "--yes").exit_code == 0
    assert kiosk("delete", "verbs", "--yes").exit_code == 1
    kiosk("restore", file)
    assert [traces_of(text, tmp_path / "data") for text in ("Past of", "verbs")] == [[], []]
    kiosk("restore", file, "--bring-back", "Verbs")
    assert stats()["packs"][0]["answers"] == 96
