"""Backups that are restored on another cabinet."""

import json

import pytest

from kiosk.base import settings
from kiosk.base.settings import Scope
from kiosk.learning.journal import Save
from kiosk.packs.corrections import Correction
from kiosk.storage.backup.transfer import document
from kiosk.storage.backup.transfer.document import TABLES, BackupError
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.mappings import store_mapping
from kiosk.storage.packs.corrections import store_correction
from kiosk.storage.packs.library import Flag, Library
from kiosk.storage.pin import Lock
from kiosk.storage.preferences import load_settings, store_setting
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.classes import load_classes, set_topics
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.players import Roster
from kiosk.storage.pupils.school_years import begin_year
from kiosk.storage.pupils.statistics import pack_totals
from tests.samples import pack_text, read

TYPO = pack_text().replace("Past of write?", "Past of wirte?")


def dump(school):
    return {
        table: sorted(school.database.run(f"SELECT * FROM {table}"), key=repr) for table in TABLES
    }


def names(school):
    return sorted(player.nickname for player in Roster(school.database).players())


def totals(school):
    (pack,) = pack_totals(school.database)
    return pack.answers, pack.right, pack.players, [(q.answers, q.right) for q in pack.questions]


@pytest.fixture
def first(cabinet):
    school = cabinet(text=pack_text())
    school.mia, school.tom = school.enrol("Mia"), school.enrol("Tom")
    school.term([school.mia, school.tom, None], visits=2)
    return school


def test_a_new_cabinet_gets_everything_but_the_pin_and_the_controllers(cabinet, backup_of, first):
    database = first.database
    first.history.note_save(first.mia.id, "verbs", "island", Save(1, 5, {"area": 2}))
    store_setting(database, settings.VOLUME, 7)
    store_setting(database, settings.RETRY, True, Scope.PUPIL, first.mia.id)
    set_topics(database, load_classes(database)[0].id, first.pack, {"Simple past"})
    Library(database).assign("verbs", [load_classes(database)[0].id])
    store_correction(database, "verbs", first.pack.questions()[0], Correction(accepted=("hm",)))
    Lock(database).set_pin("2468")
    store_mapping(database, "encoder", "{}")
    file = backup_of(first)
    assert dump(cabinet(file)) == dump(first)
    assert {part.get("table") for part in json.loads(file.read_text())["parts"]} <= {*TABLES, None}
    assert database.run("SELECT pin FROM lock").fetchone()[0] not in file.read_text()


def test_restoring_twice_is_the_same_as_once(cabinet, backup_of, first):
    file = backup_of(first)
    twice = cabinet(file)
    assert not any(restore(twice.database, file))
    assert dump(twice) == dump(first)


def test_nothing_is_overwritten(backup_of, first):
    store_setting(first.database, settings.VOLUME, 7)
    first.history.note_save(first.mia.id, "verbs", "island", Save(1, 5, {}))
    old = backup_of(first)
    store_setting(first.database, settings.VOLUME, 2)
    first.history.note_save(first.mia.id, "verbs", "island", Save(1, 9, {}))
    PupilAdmin(first.database).rename(first.mia.id, "Mira")
    begin_year(first.database, {load_classes(first.database)[0].id: "7b"})
    first.stock(pack_text(title="Verbs II"))
    Library(first.database).flag("verbs", Flag.HIDDEN, True)
    before = dump(first)
    restore(first.database, old)
    assert dump(first) == before
    assert load_settings(first.database).get(settings.VOLUME) == 2


def test_what_was_erased_or_discarded_here_stays_so(backup_of, first):
    prank = first.visit(first.tom, (0, "rude"))
    old = backup_of(first)
    Eraser(first.database).pupils(first.mia.id)
    PupilAdmin(first.database).discard_visit(prank)
    before = dump(first)
    restore(first.database, old)
    assert (dump(first), names(first)) == (before, ["Tom"])


def test_what_a_merged_double_played_elsewhere_goes_to_the_pupil_who_was_kept(
    cabinet, backup_of, first
):
    second = cabinet(backup_of(first), text=pack_text())
    second.visit(first.tom, (0, "went"))
    PupilAdmin(first.database).merge(first.tom.id, first.mia.id)
    files = backup_of(first), backup_of(second)
    one, other = cabinet(*files), cabinet(*files[::-1])
    assert totals(one) == totals(other)
    assert [(pupil.name, pupil.answers) for pupil in totals(one)[2]] == [("Mia", 49)]


@pytest.mark.parametrize(
    "histories",
    [([pack_text()], [pack_text()]), ([TYPO, pack_text()], [pack_text()]), ([TYPO], [pack_text()])],
    ids=["the same file", "one saw a typo first", "one still has the typo"],
)
def test_two_cabinets_merge_in_either_order_to_the_same_totals(cabinet, backup_of, histories):
    schools = [cabinet(), cabinet()]
    for seed, (school, history, name) in enumerate(
        zip(schools, histories, ("Mia", "Tom"), strict=True)
    ):
        for text in history:
            school.stock(text)
        school.term([school.enrol(name)], seed=seed)
    store_correction(
        schools[0].database,
        "verbs",
        schools[0].pack.questions()[0],
        Correction(accepted=("hm", "oops")),
    )
    files = [backup_of(school) for school in schools]
    one, other = cabinet(*files), cabinet(*files[::-1])
    assert totals(one) == totals(other)
    asked = [entry[1].answer for school in schools for entry in school.log]
    assert [answers for answers, _right in totals(one)[3]] == [
        asked.count(q.answer) for q in schools[1].pack.questions()
    ]
    assert [own.name for own in load_classes(one.database)] == ["6b"]


def test_the_save_with_more_progress_is_kept(cabinet, backup_of, first):
    files = []
    for progress in (9, 4):
        first.history.note_save(
            first.mia.id, "verbs", "island", Save(1, progress, {"at": progress})
        )
        files.append(backup_of(first))
    for order in (files, files[::-1]):
        assert cabinet(*order).history.saves(first.mia.id, "verbs")["island"].state == {"at": 9}


def test_namesakes_stay_apart_and_are_pointed_out(cabinet, backup_of, first):
    second = cabinet(text=pack_text())
    second.enrol("mia", "6B")
    assert restore(second.database, backup_of(first)).namesakes == 1
    assert names(second) == ["Mia", "Tom", "mia"]


def test_a_new_card_takes_on_what_was_decided_about_an_example_pack(cabinet, backup_of):
    old, new = cabinet(), cabinet()
    for school in (old, new):
        Library(school.database).add(read(pack_text()), "example.txt", shipped=True)
    old.stock(pack_text(title="Our verbs"))
    Library(old.database).flag("verbs", Flag.HIDDEN, True)
    restore(new.database, backup_of(old))
    assert [(p.title, p.hidden) for p in Library(new.database).catalogue()] == [("Our verbs", True)]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[: len(data) // 2], document.DAMAGED),
        (lambda data: data[:-9], document.DAMAGED),
        (lambda data: data.replace(b'"Mia"', b'"Mib"'), document.DAMAGED),
        (lambda data: data.replace(b'"Mia"', b'"M\xffa"'), document.DAMAGED),
        (lambda data: data.replace(b'"parts": [', b'"parts": [7,'), document.DAMAGED),
        (lambda data: data.replace(b'"players"', b'"lock"'), document.DAMAGED),
        (lambda data: data.replace(b'"schema": ', b'"schema": 9'), document.TOO_NEW),
        (lambda data: b"", document.NO_BACKUP),
        (lambda data: b'{"packs": []}', document.NO_BACKUP),
        (lambda data: data.replace(b'"Mia"', b"[" * 100_000), document.DAMAGED),
        (lambda data: b"\x89PNG\r\n", document.NO_BACKUP),
    ],
)
def test_a_damaged_backup_changes_nothing(cabinet, backup_of, first, spoil, said):
    file, empty = backup_of(first), cabinet()
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(BackupError) as refusal:
        restore(empty.database, file)
    assert (refusal.value.phrase.text, any(dump(empty).values())) == (said, False)


def test_a_backup_that_an_editor_has_reformatted_still_restores(cabinet, backup_of, first):
    file = backup_of(first)
    again = json.dumps(json.loads(file.read_text()), indent=2, sort_keys=True)
    file.write_text(again, encoding="utf-8-sig", newline="\r\n")
    assert dump(cabinet(file)) == dump(first)


def test_doubles_that_two_cabinets_merged_in_opposite_ways_are_one_pupil(cabinet, backup_of):
    here = cabinet(text=pack_text())
    one, other = here.enrol("Mia"), here.enrol("Mia M")
    here.visit(one, (0, "went"))
    there = cabinet(backup_of(here), text=pack_text())
    there.visit(other, (1, "saw"))
    PupilAdmin(here.database).merge(one.id, other.id)
    PupilAdmin(there.database).merge(other.id, one.id)
    restore(here.database, backup_of(there))
    assert [pupil.answers for pupil in pack_totals(here.database)[0].players] == [2]
