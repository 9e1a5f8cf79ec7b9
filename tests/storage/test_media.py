"""Pictures and recordings are stored once, survive whatever their packs do, and go with them."""

import base64
import json
import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest

from kiosk.base.folders import cache_folder
from kiosk.packs.reading import read_pack
from kiosk.storage.backup.inspection import Depth
from kiosk.storage.backup.own_backups import BackupResult, check_and_back_up
from kiosk.storage.backup.purge import purge
from kiosk.storage.backup.repair import incidents, open_checked
from kiosk.storage.backup.transfer import document
from kiosk.storage.backup.transfer.merge import RestoreChoices
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database, no_calendar
from kiosk.storage.files import FILE_NAME, SPARE_BYTES
from kiosk.storage.packs.identity import revision_of
from kiosk.storage.packs.library import Library, Status
from kiosk.storage.packs.replacing import replace_pack
from kiosk.storage.packs.sources import with_media, without_media
from kiosk.storage.pupils.erasing import Eraser
from tests.sound_files import sound_file
from tests.storage.pictured import files_of, picture, pictures, quiz, reading_of, stored


def add(database, *countries, key="flags"):
    return Library(database).add(reading_of(files_of(quiz(countries), key=key)), "pack.txt")


def traces(folder, seed):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.name: n for file in files if (n := file.read_bytes().count(picture(seed)[41:80]))}


def test_each_is_stored_once_and_every_revision_reads_again(tmp_path):
    with Database(tmp_path) as database:
        add(database, "Peru", "Mali"), add(database, "Peru", "Chile")
        add(database, "Peru", key="other")
        library = Library(database)
        for revision in library.revisions("flags"):
            assert revision_of(read_pack(library.source(revision)).pack) == revision
        assert stored(database) == pictures("Peru", "Mali", "Chile")
    assert traces(tmp_path, "Peru") == {FILE_NAME: 1}


@pytest.mark.parametrize("encode", [base64.b64encode, lambda data: data.hex().encode()])
def test_a_medium_that_a_source_holds_as_digits_is_stored_once_too(encode):
    reading = reading_of(files_of(quiz(["Peru"])))
    source = b"<file>%s</file><file>%s</file>" % (encode(picture("Peru")), encode(picture("Mali")))
    thin = without_media(replace(reading, source=source))
    assert [encode(picture(seed)) in thin for seed in ("Peru", "Mali")] == [False, True]
    assert with_media(thin, reading.media.get) == source


def test_they_go_with_the_last_pack_that_uses_them_from_the_card_and_the_caches(tmp_path):
    data, spoken = tmp_path / "data", cache_folder() / "speech" / "word.pcm"
    with Database(data) as database:
        add(database, "Peru", "Mali"), add(database, "Peru", "Chile")
        add(database, "Peru", key="other")
    check_and_back_up(data, "before")
    spoken.parent.mkdir(parents=True), spoken.touch()
    with Database(data) as database:
        Eraser(database).packs("flags")
        assert stored(database) == pictures("Peru")
    assert purge(data, "after") is BackupResult.DONE
    assert (traces(data, "Mali"), traces(data, "Chile"), spoken.exists()) == ({}, {}, False)

    with Database(data) as database:  # as by a command, which has a cache folder of its own
        Eraser(database).packs("other")
    for expected in (False, True):
        spoken.parent.mkdir(exist_ok=True), spoken.touch()
        check_and_back_up(data, "cabinet")
        assert spoken.exists() == expected


def test_a_pack_that_replaces_another_keeps_its_pictures_until_both_are_deleted(database):
    add(database, "Peru", key="old"), add(database, "Mali", key="new"), add(database, "Chile")
    library = Library(database)
    replace_pack(database, library.listing("new"), library.listing("old"))
    Eraser(database).packs("flags")
    assert stored(database) == pictures("Peru", "Mali")
    assert read_pack(library.source(library.listing("old").revision)).media
    Eraser(database).packs("old")
    assert stored(database) == set()


def test_a_flipped_bit_in_a_picture_is_found_and_repaired(tmp_path):
    with Database(tmp_path) as database:
        add(database, "Peru")
    check_and_back_up(tmp_path, "first")
    file, whole = tmp_path / FILE_NAME, picture("Peru")
    file.write_bytes(file.read_bytes().replace(whole, whole[:50] + b"?" + whole[51:]))
    assert check_and_back_up(tmp_path, "second") is BackupResult.DAMAGED
    with open_checked(tmp_path, no_calendar, Depth.QUICK) as database:
        assert (stored(database), incidents(database)[0].restored) == (pictures("Peru"), True)


def test_backups_merge_to_the_same_media_in_any_order_and_twice(cabinet, backup_of):
    one, two, three = cabinet(), cabinet(), cabinet()
    add(one.database, "Peru", "Mali"), add(one.database, "Peru", "Chile")
    add(two.database, "Peru", "Kenya")
    heard = files_of("FRAGE: What rings?\nTON: a.wav\nANTWORT: a bell\n", key="bell")
    Library(three.database).add(reading_of(heard | {"a.wav": sound_file()}), "pack.txt")
    everything = stored(one.database) | stored(two.database) | stored(three.database)
    assert len(everything) == 5
    backups = [*map(backup_of, (one, two, three))]
    for order in (backups, backups[::-1]):
        assert stored(cabinet(*order, order[0]).database) == everything


def test_a_restore_brings_no_picture_of_a_pack_that_stays_deleted(cabinet, backup_of):
    school = cabinet()
    add(school.database, "Peru", "Mali"), add(school.database, "Peru", key="other")
    backup = backup_of(school)
    Eraser(school.database).packs("flags")
    (erased,) = restore(school.database, backup).erased_here
    assert stored(school.database) == pictures("Peru")
    restore(school.database, backup, RestoreChoices({erased.note.mark}))
    assert stored(school.database) == pictures("Peru", "Mali")


def test_a_backup_whose_picture_is_not_that_of_its_hash_is_refused(cabinet, backup_of):
    school, other = cabinet(), cabinet()
    add(school.database, "Peru", "Mali")
    parts = json.loads(backup_of(school).read_bytes())["parts"]
    assert [len(part["rows"]) for part in parts if part.get("table") == "media"] == [1, 1]
    school.database.run("UPDATE media SET data = ?", picture("Chile"))
    with pytest.raises(document.BackupError, match="damaged"):
        restore(other.database, backup_of(school))
    assert stored(other.database) == set()


def test_a_nearly_full_card_takes_no_media_and_loses_nothing(
    tmp_path, cabinet, backup_of, monkeypatch
):
    add((school := cabinet()).database, "Chile", key="other")
    with Database(tmp_path / "data") as database:
        add(database, "Peru", "Mali")
        before = Library(database).catalogue()
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=SPARE_BYTES))
        assert add(database, "Peru", "Kenya") is Status.NO_ROOM
        with pytest.raises(document.BackupError, match="too full"):
            restore(database, backup_of(school))
        assert (Library(database).catalogue(), len(stored(database))) == (before, 2)
        assert add(database, "Peru") is Status.UPDATED


def test_a_card_that_fills_up_while_the_media_are_written_keeps_none_of_them(database):
    database.run("PRAGMA max_page_count = 1")
    assert add(database, *map(str, range(40))) is Status.NO_ROOM
    assert (stored(database), Library(database).catalogue()) == (set(), [])
