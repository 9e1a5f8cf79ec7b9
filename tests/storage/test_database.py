import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.base.i18n import translator
from kiosk.base.settings import LANGUAGE, Scope
from kiosk.storage.database import MIGRATIONS, Database, StorageError
from kiosk.storage.files import FILE_NAME
from kiosk.storage.preferences import load_settings, store_setting
from kiosk.storage.pupils.players import Player, Roster


def test_a_new_database_is_durable(tmp_path):
    with Database(tmp_path) as database:
        pragmas = [
            database.run(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")
        ]
        assert (pragmas, database.version) == (["wal", 2], max(MIGRATIONS))


def test_a_later_migration_keeps_the_data(tmp_path):
    with Database(tmp_path) as database:
        Roster(database).add(Player("Mia", "fox"))
    later = MIGRATIONS | {999: "ALTER TABLE players ADD COLUMN hat TEXT DEFAULT 'red';\n"}
    with Database(tmp_path, migrations=later) as database:
        assert database.run("SELECT nickname, hat FROM players").fetchall() == [("Mia", "red")]


def test_a_migration_that_fails_changes_nothing(tmp_path):
    Database(tmp_path).close()
    with pytest.raises(StorageError):
        Database(tmp_path, migrations=MIGRATIONS | {999: "DROP TABLE erased;\nNONSENSE;\n"})
    with Database(tmp_path) as database:
        assert database.run("SELECT count(*) FROM erased").fetchone() == (0,)


def test_data_from_a_newer_version_is_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as future:
        future.execute("PRAGMA user_version = 999")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError) as refusal:
        Database(tmp_path)
    assert "newer version" in refusal.value.message(translator("en"))
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_order_comes_from_boots_and_a_sequence_and_a_date_only_from_a_trusted_clock(tmp_path):
    stamps = []
    for calendar in (lambda: None, lambda: "2027-01-11T09:00:00+00:00"):
        with Database(tmp_path, calendar) as database, database.writing():
            stamps += [database.stamp(), database.stamp()]
    assert [(s["boot"], s["seq"], bool(s["date"])) for s in stamps] == [
        (1, 1, False), (1, 2, False), (2, 1, True), (2, 2, True),
    ]  # fmt: skip
    assert len({stamp["cabinet"] for stamp in stamps}) == 1


def test_the_narrowest_scope_of_a_setting_wins(database):
    assert load_settings(database).get(LANGUAGE) == "de"
    store_setting(database, LANGUAGE, "en")
    store_setting(database, LANGUAGE, "fr", Scope.CLASS, "6b")
    store_setting(database, LANGUAGE, "es", Scope.PUPIL, "mia")
    store_setting(database, LANGUAGE, "tlh", Scope.PUPIL, "tom")
    get = load_settings(database).get
    languages = [get(LANGUAGE, {Scope.CLASS: "6b", Scope.PUPIL: name}) for name in ("mia", "tom")]
    assert [get(LANGUAGE), *languages] == ["en", "es", "fr"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another user")
def test_root_creates_the_files_as_the_folders_owner():
    with tempfile.TemporaryDirectory() as name:
        os.chown(name, 1234, 1234)
        with Database(Path(name)) as database:
            Roster(database).add(Player("Mia", "fox"))
            owners = [file.stat().st_uid for file in Path(name).iterdir() if file.is_file()]
    assert (owners, os.geteuid()) == ([1234] * 3, 0)


def test_every_foreign_key_finds_its_rows_by_an_index(database):
    """Otherwise deleting one question reads all answers. Tables of one row need none."""
    keys = database.run(
        'SELECT name, key."from" FROM sqlite_master, pragma_foreign_key_list(name) key'
        " WHERE type = 'table' AND name NOT IN ('cabinet', 'lesson', 'tournament')"
    ).fetchall()
    plans = {
        key: database.run("EXPLAIN QUERY PLAN SELECT 1 FROM {} WHERE {} = ?".format(*key), "")
        for key in keys
    }
    assert ("aliases", "question") in plans
    assert [key for key, plan in plans.items() if "SEARCH" not in plan.fetchone()[3]] == []
