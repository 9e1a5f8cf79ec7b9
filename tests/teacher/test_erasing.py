"""An erasure loses no other data, holds even if the SD card fails, and says if it is unfinished."""

import shutil
from types import SimpleNamespace

import pytest

from kiosk.session import backup_service
from kiosk.storage.files import BACKUPS, FILE_NAME, backups_in
from kiosk.storage.pin import Lock
from tests.samples import pack_text

MEGABYTE = 1 << 20


@pytest.fixture
def data(room):
    room.stock(pack_text())
    for name in ("Quirinus", "Tom"):
        room.enrol(name)
    room.cabinet.backups.check()
    room.wait(0.1)
    return room.folder / "data"


@pytest.fixture
def card(monkeypatch):
    """A fake SD card, whose `free` is the space that the checks and the purge see."""
    monkeypatch.setattr(backup_service, "in_child", lambda work, **_limits: work())
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: usage)
    return (usage := SimpleNamespace(free=1000 * MEGABYTE))


def erase(room):
    room.as_teacher("Pupils", "Find a pupil", "Quirinus", "Erase", "Yes, erase for good")
    room.to_title()


def names(room):
    return [player.nickname for player in room.cabinet.store.snapshot.players]


def warnings(room):
    return " ".join(warning.text for warning in room.cabinet.backups.warnings)


def test_a_flipped_bit_and_an_erased_pupil_cost_no_backup_and_the_pupil_stays_erased(room, data):
    room.switch_off()
    file = data / FILE_NAME
    file.write_bytes(file.read_bytes().replace(b'["went"]', b'["wemt"]'))
    room.switch_on()
    erase(room)
    assert room.cabinet.backups.damaged
    room.restart(thoroughly=True)
    assert (names(room), room.statistics().questions[0].prompt) == (["Tom"], "Past of go?")
    assert room.traces_of("Quirinus") == []


def test_a_class_is_erased_without_beginning_a_new_year(room, data):
    room.enrol("Ida", "7a")
    room.as_teacher("Pupils", "Erase a class", "6b", "Yes, erase for good")
    assert (names(room), room.traces_of("Quirinus")) == (["Ida"], [])


def test_with_40_megabytes_free_the_purge_leaves_a_backup(card, room, data):
    card.free = 40 * MEGABYTE
    erase(room)
    assert (len(backups_in(data)), room.traces_of("Quirinus"), warnings(room)) == (1, [], "")


def test_without_room_the_old_backup_stays_and_the_teacher_is_told_until_it_is_finished(
    card, room, data
):
    card.free, before = MEGABYTE, backups_in(data)
    erase(room)
    assert "An erasure is not finished" in room.watch(30)
    room.restart()
    assert (backups_in(data), "An erasure is not finished" in warnings(room)) == (before, True)
    card.free = 40 * MEGABYTE
    room.wait(35)
    assert (room.traces_of("Quirinus"), warnings(room)) == ([], "")


def test_the_teacher_is_told_if_no_backup_can_be_made(card, room):
    card.free = MEGABYTE
    room.cabinet.backups.check()
    assert "cannot make its own backups" in room.watch(3)


def test_on_a_crowded_card_old_backups_give_way_to_the_answers(card, room, data):
    for _day in range(3):
        room.restart()
        room.cabinet.backups.check()
    before, card.free = backups_in(data), 10 * MEGABYTE
    room.restart()
    assert (len(before), backups_in(data)) == (4, before[:2])


def test_on_a_full_card_an_erased_pupil_is_not_back_after_a_restart(room, data, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(
            backup_service, "in_child", lambda work, **_limits: backup_service.BackupResult.FAILED
        )
        room.database.run("PRAGMA query_only = ON")
        erase(room)
        assert "An erasure is not finished" in warnings(room)
    room.restart()
    assert (names(room), room.traces_of("Quirinus")) == (["Tom"], [])


def test_a_card_that_takes_nothing_at_all_says_that_the_pupil_will_be_back(room, data, monkeypatch):
    def read_only(*_):
        raise OSError(30, "Read-only file system")

    room.database.run("PRAGMA query_only = ON")
    monkeypatch.setattr(type(data), "touch", read_only)
    erase(room)
    assert "will be back after a restart" in warnings(room)


def test_erasing_everything_is_not_done_twice_if_its_purge_has_to_wait(card, room, data):
    card.free = MEGABYTE
    room.as_teacher("The cabinet", "Erase everything")
    room.enter("erase")
    room.enrol("Newcomer")
    room.restart()
    assert names(room) == ["Newcomer"]


@pytest.mark.parametrize("loss", ["damaged", "deleted", "an older backup"])
def test_the_pin_outlives_the_database(room, data, loss):
    pin, code = Lock(room.database).generate()
    room.switch_off()
    if loss != "an older backup":
        shutil.rmtree(data / BACKUPS)
    (data / FILE_NAME).write_text("torn" * 200)
    if loss == "deleted":
        (data / FILE_NAME).unlink()
    room.switch_on()
    lock = Lock(room.database)
    assert (lock.opens("1234"), lock.opens(pin), lock.opens(code, recovery=True)) == (
        False,
        True,
        True,
    )


def test_a_damaged_copy_of_the_pin_locks_nobody_out(room, data):
    Lock(room.database).set_pin("2468")
    kept = (data / "pin.json").read_text()
    (data / "pin.json").write_text(kept.replace('["', '["0'))
    room.restart()
    assert (Lock(room.database).opens("2468"), (data / "pin.json").read_text()) == (True, kept)
