import os
import shutil
import signal
import subprocess
import sys
from random import Random

import pytest

from kiosk.base.settings import LANGUAGE
from kiosk.storage.backup.inspection import Depth
from kiosk.storage.backup.own_backups import BackupResult, check_and_back_up
from kiosk.storage.backup.repair import incidents, open_checked, open_with_fallback
from kiosk.storage.database import MIGRATIONS, Database, StorageError, no_calendar
from kiosk.storage.files import BACKUPS, FILE_NAME, FolderLock, backups_in
from kiosk.storage.packs.library import Library
from kiosk.storage.pin import Lock
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.players import Player, Roster
from tests.samples import pack_text, read

KILLS = int(os.environ.get("KIOSK_KILLS", 5))


def enrol(folder, nickname, series=None):
    with Database(folder) as database:
        Roster(database).add(Player(nickname, "fox"))
    if series:
        check_and_back_up(folder, series)


def reopened(folder):
    with open_checked(folder, no_calendar, Depth.THOROUGH) as database:
        return sorted(player.nickname for player in Roster(database).players()), incidents(database)


def test_the_last_five_starts_keep_a_backup_and_the_present_one_keeps_two(tmp_path):
    for series in "aabbcddeffggg":
        enrol(tmp_path, series, series)
    assert [file.stem[-4:] for file in backups_in(tmp_path)] == [
        "13-g",
        "12-g",
        "10-f",
        "08-e",
        "07-d",
        "05-c",
    ]


DAMAGE = {
    "header": lambda data: b"\0" * 100 + data[100:],
    "schema": lambda data: data.replace(b"CREATE TABLE players", b"CREATE \xff\xfeBLE players"),
    "cut short": lambda data: data[: len(data) // 2],
    "file format": lambda data: data[:47] + b"D" + data[48:],
    "a setting": lambda data: data.replace(b'language"en"', b'language"en#'),
    "a nickname": lambda data: data.replace(b"Alfox", b"A\xe9fox"),
    "a pack's structure": lambda data: data.replace(b'"topics":[', b'"topicr":['),
    "a pack's answer": lambda data: data.replace(b'["went"]', b'["wemt"]'),
    "empty": lambda data: b"",
    "pages zeroed": lambda data: data[: 4096 * 8] + bytes(4096 * 8) + data[4096 * 16 :],
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_newest_backup_restored(tmp_path, kind):
    with Database(tmp_path) as database:
        Library(database).add(read(pack_text()), "verbs.txt")
        store_setting(database, LANGUAGE, "en")
    enrol(tmp_path, "Al", "monday")
    enrol(tmp_path, "Bo", "tuesday")
    enrol(tmp_path, "Cy")
    damaged = DAMAGE[kind]((tmp_path / FILE_NAME).read_bytes())
    (tmp_path / FILE_NAME).write_bytes(damaged)
    assert check_and_back_up(tmp_path, "wednesday") is BackupResult.DAMAGED
    assert reopened(tmp_path) == (["Al", "Bo"], [("damaged-1", True)])
    assert (tmp_path / "damaged-1" / FILE_NAME).read_bytes() == damaged
    assert len(backups_in(tmp_path)) == 2


def test_a_damaged_backup_is_passed_over_and_no_damaged_file_replaces_another(tmp_path):
    enrol(tmp_path, "Al", "monday")
    enrol(tmp_path, "Bo", "tuesday")
    backups_in(tmp_path)[0].write_text("torn" * 200)
    for text in ("first", "second"):
        (tmp_path / FILE_NAME).write_text(text * 200)
        assert reopened(tmp_path)[0] == ["Al"]
    assert [(tmp_path / f"damaged-{n}" / FILE_NAME).read_text()[:5] for n in (1, 2)] == [
        "first",
        "secon",
    ]


def test_without_a_backup_it_starts_empty_and_keeps_the_damaged_file(tmp_path):
    (tmp_path / FILE_NAME).write_text("torn" * 200)
    assert reopened(tmp_path) == ([], [("damaged-1", False)])


def test_a_missing_file_is_restored(tmp_path):
    enrol(tmp_path, "Al", "monday")
    (tmp_path / FILE_NAME).unlink()
    assert reopened(tmp_path) == (["Al"], [("", True)])


def test_the_file_is_not_replaced_under_a_running_cabinet(tmp_path, monkeypatch):
    monkeypatch.setattr(FolderLock, "timeout_seconds", 0)
    (tmp_path / FILE_NAME).write_text("torn" * 200)
    with FolderLock(tmp_path), pytest.raises(StorageError):
        reopened(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "torn" * 200


def test_a_damaged_log_does_not_silently_undo_what_a_backup_has(tmp_path):
    enrol(tmp_path / "live", "Al")
    with Database(tmp_path / "live") as database:
        Roster(database).add(Player("Bo", "fox"))
        after_the_cut = shutil.copytree(tmp_path / "live", tmp_path / "cut")
    check_and_back_up(tmp_path / "live", "monday")
    shutil.copytree(tmp_path / "live" / BACKUPS, after_the_cut / BACKUPS)
    log = after_the_cut / f"{FILE_NAME}-wal"
    log.write_bytes(log.read_bytes()[:100] + b"\xff" + log.read_bytes()[101:])
    (after_the_cut / f"{FILE_NAME}-shm").unlink()
    assert reopened(after_the_cut) == (["Al", "Bo"], [("damaged-1", True)])


def test_a_backup_from_an_upgrade_that_was_rolled_back_costs_no_data(tmp_path):
    enrol(tmp_path, "Al", "monday")
    enrol(tmp_path, "Bo")
    before = (tmp_path / FILE_NAME).read_bytes()
    with Database(tmp_path, migrations=MIGRATIONS | {999: "CREATE TABLE news (id);\n"}) as newer:
        Roster(newer).add(Player("Cy", "fox"))
        newer.run("VACUUM INTO ?", str(tmp_path / BACKUPS / f"{newer.writes:012}-upgrade.sqlite3"))
    (tmp_path / FILE_NAME).write_bytes(before)
    assert reopened(tmp_path) == (["Al", "Bo"], [])
    assert check_and_back_up(tmp_path, "tuesday") is BackupResult.DONE


@pytest.mark.parametrize("place", [18, 63], ids=["read-only mark", "version"])
def test_a_file_that_cannot_be_used_in_memory_either_gives_way_to_a_backup(tmp_path, place):
    with Database(data := tmp_path / "data") as database:
        Lock(database).set_pin("8642")
    check_and_back_up(data, "monday")
    content = bytearray((data / FILE_NAME).read_bytes())
    content[place] = 0x82 if place == 18 else 1
    (data / FILE_NAME).write_bytes(content)
    with open_with_fallback(data, tmp_path, no_calendar, Depth.MINIMAL) as database:
        assert (Lock(database).opens("1234"), Lock(database).opens("8642")) == (False, True)


WRITER = """
import sys
from pathlib import Path
from random import Random
from kiosk.base.jobs import Jobs
from kiosk.session.store import Store, StoredJournal
from kiosk.learning.record import Record
from kiosk.learning.tutor import Tutor
from kiosk.storage.database import Database
from kiosk.storage.pupils.history import PlayContext
from kiosk.storage.backup.own_backups import check_and_back_up

database, visit = Database(Path(sys.argv[1])), sys.argv[2]
store = Store(database, Jobs())
(listing,) = store.library.catalogue()
store.history.note_visit(visit, None, 0)
journal = StoredJournal(store, PlayContext(visit, None, listing.key, listing.revision))
tutor = Tutor(store.library.load(listing.revision), Record(), {}, journal)
tutor.begin_round("duel")
for n in range(400):
    task = tutor.draw(tutor.pack.topics[0], Random(n))
    tutor.report(task, task.rules.read(f"{visit}/{n}"), 1)
    store.jobs.run(lambda n=n: print(f"{visit}/{n}", flush=True))
    if n % 25 == 24:
        store.jobs.run(lambda: check_and_back_up(database.folder, "writer"))
store.close()
input()
"""


def test_every_acknowledged_answer_survives_a_kill_at_any_moment(tmp_path):
    """The cabinet's own writer is killed among its commits and backups, KIOSK_KILLS times."""
    with Database(tmp_path) as database:
        Library(database).add(read(pack_text()), "verbs.txt")
    rng, acknowledged = Random(1), set()
    for run in range(KILLS):
        command = [sys.executable, "-c", WRITER, tmp_path, str(run)]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as writer:
            heard = [writer.stdout.readline() for _ in range(rng.randint(1, 60))]
            sum(range(rng.randrange(200_000)))  # so that the kill falls anywhere within a commit
            writer.kill()
            acknowledged |= {
                line.strip() for line in (*heard, *writer.stdout) if line.endswith("\n")
            }
        assert writer.returncode == -signal.SIGKILL
        with open_checked(tmp_path, no_calendar, Depth.THOROUGH) as database:
            stored = {given for (given,) in database.run("SELECT given FROM answers")}
            assert (acknowledged - stored, incidents(database)) == (set(), [])
    assert len(acknowledged) >= KILLS


def test_a_backup_is_made_of_an_older_one_and_never_of_the_newest(tmp_path):
    files = []
    for name in "abcd":
        enrol(tmp_path, name, "monday")
        files.append(backups_in(tmp_path)[0].stat().st_ino)
    assert files[0] == files[2] != files[1] == files[3]
    (tmp_path / FILE_NAME).unlink()
    assert reopened(tmp_path)[0] == ["a", "b", "c", "d"]
