"""The games go on, whatever the disk does."""

import sqlite3
from contextlib import closing

import pytest

from kiosk.base.controls import Button
from kiosk.session import stick_loader
from kiosk.storage.backup import repair
from kiosk.storage.database import StorageError
from kiosk.storage.files import FILE_NAME, backups_in
from kiosk.storage.pupils.players import Player, Roster
from tests.samples import CHOICES, pack_text, trainer

VERBS = pack_text(trainer(1, CHOICES))


def answers_in(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT count(*) FROM answers").fetchone()[0]


@pytest.mark.parametrize(
    "trouble", ["PRAGMA query_only = ON", "PRAGMA max_page_count = 1"], ids=["read-only", "full"]
)
def test_a_disk_that_fails_in_mid_duel_loses_no_answer_until_switch_off(room, trouble):
    room.start_duel(VERBS, room.enrol("Mia"))
    room.answer()
    room.database.run(trouble)
    room.cabinet.store.write(
        lambda: room.database.run("CREATE TABLE big AS SELECT zeroblob(99999)")
    )
    room.finish_duel()
    assert "The storage is full or read-only." in room.watch(10)
    assert (room.statistics().answers, answers_in(room.folder / "data" / FILE_NAME)) == (4, 1)
    room.insert({"more.txt": pack_text(key="more")})
    assert len(room.cabinet.store.snapshot.packs) == 2


def test_a_disk_that_is_read_only_from_the_start_still_offers_its_packs_and_pupils(
    room, monkeypatch
):
    room.stock(VERBS)
    player, open_checked = room.enrol("Mia"), repair.open_checked

    def read_only(folder, *rest):
        if folder.name == "data":
            raise StorageError(folder, "unable to open database file")
        return open_checked(folder, *rest)

    monkeypatch.setattr(repair, "open_checked", read_only)
    room.restart()
    assert "The storage is full or read-only." in room.screen
    room.open_game(player)
    room.press(Button.A)
    room.finish_duel()
    assert (room.statistics().answers, answers_in(room.folder / "data" / FILE_NAME)) == (4, 0)


def test_a_pack_that_does_not_fit_on_the_disk_is_played_from_memory(room, monkeypatch):
    in_child = stick_loader.in_child
    monkeypatch.setattr(
        stick_loader,
        "in_child",
        lambda work, **limits: None if work.args[0].name == "data" else in_child(work, **limits),
    )
    room.insert({"verbs.txt": VERBS})
    said = room.watch(25)
    assert ("New: Verbs" in said, "The storage is full" in said) == (True, True)


def test_backups_are_made_between_pupils_and_only_if_something_has_changed(room):
    room.start_duel(VERBS)
    room.finish_duel()
    assert backups_in(room.folder / "data") == []
    room.wait(600)
    (backup,) = backups_in(room.folder / "data")
    room.wait(610)
    assert (backups_in(room.folder / "data"), answers_in(backup)) == ([backup], 4)


def test_the_teacher_is_told_of_a_restored_backup_until_they_have_read_it(room):
    room.stock(VERBS)
    room.cabinet.backups.check()
    room.switch_off()
    (room.folder / "data" / FILE_NAME).write_bytes(b"\xff" * 5000)
    room.switch_on()
    room.restart()
    assert "the newest backup was restored" in room.screen
    assert [pack.title for pack in room.cabinet.store.snapshot.packs] == ["Verbs"]
    room.as_teacher("Read the warnings")
    room.press(Button.A)
    room.restart()
    assert "For the teacher" not in room.screen


def test_a_write_outlasts_a_purge_that_keeps_the_database_for_long(room):
    room.database.run("PRAGMA busy_timeout = 0")
    tries = []
    with closing(sqlite3.connect(room.folder / "data" / FILE_NAME, isolation_level=None)) as purge:
        purge.execute("BEGIN IMMEDIATE")

        def sign_up():
            tries.append(True)
            if len(tries) == 5:
                purge.execute("COMMIT")
            Roster(room.database).add(Player("Mia", "fox"))

        room.cabinet.store.change(sign_up)
    room.wait(0.1)
    assert [player.nickname for player in room.cabinet.store.snapshot.players] == ["Mia"]
