"""A card number that has been printed stays."""

import pytest

from kiosk.base.i18n import translator
from kiosk.storage.backup.transfer.merge import RestoreChoices
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.school_years import begin_year
from tests.storage.quizzes import class_called, numbers

PRINTED = {"ada": 1, "Émile": 2, "Mia": 3, "Tom": 4}


@pytest.fixture
def school(cabinet):
    school = cabinet()
    school.ids = {name: school.enrol(name).id for name in ("Tom", "Émile", "ada", "Mia")}
    school.admin = PupilAdmin(school.database)
    assert numbers(school) == PRINTED
    return school


def test_asking_again_writes_nothing(school):
    writes = school.database.writes
    assert (numbers(school), school.database.writes) == (PRINTED, writes)


def test_a_newcomer_gets_the_lowest_free_number(school):
    school.admin.rename(school.ids["ada"], "Zora")
    Eraser(school.database).pupils(school.ids["Mia"])
    school.enrol("Ben"), school.enrol("Abe")
    assert numbers(school) == {"Zora": 1, "Émile": 2, "Abe": 3, "Tom": 4, "Ben": 5}


def test_the_forty_first_pupil_waits_for_a_card(school):
    for number in range(10, 47):
        school.enrol(f"P{number}")
    held = numbers(school)
    assert (sorted(held.values()), "P46" in held) == ([*range(1, 41)], False)
    Eraser(school.database).pupils(school.ids["Mia"])
    assert numbers(school)["P46"] == 3


def test_a_pupil_who_moves_back_takes_nobodys_card(school):
    mia = school.ids["Mia"]
    school.admin.move(mia, "6c")
    kim = school.enrol("Kim").id
    assert (numbers(school)["Kim"], numbers(school, "6c")) == (3, {"Mia": 1})
    school.admin.move(kim, "6c")
    school.admin.move(mia, "6b")
    assert numbers(school) == PRINTED
    school.admin.move(kim, "6b")
    assert numbers(school) == PRINTED | {"Kim": 5}


def test_a_merged_pupil_keeps_their_own_number_or_else_gets_the_doubles(school):
    double = school.enrol("Mia B").id
    assert numbers(school)["Mia B"] == 5
    school.admin.merge(double, school.ids["Mia"])
    assert numbers(school) == PRINTED
    Eraser(school.database).pupils(school.ids["ada"])
    school.admin.merge(school.ids["Tom"], school.enrol("Thomas").id)
    assert numbers(school) == {"Émile": 2, "Mia": 3, "Thomas": 4}


def test_numbers_survive_a_new_year_and_a_new_cabinet(school, cabinet, backup_of):
    school.enrol("Abe")
    begin_year(school.database, {class_called(school): "7b"})
    assert numbers(cabinet(backup_of(school)), "7b") == PRINTED | {"Abe": 5}


def test_a_pupil_who_is_asked_back_takes_nobodys_card(school, backup_of):
    late = []
    for name in ("Ben", "Cem"):
        late.append(school.enrol(name).id)
        numbers(school)
    backup = backup_of(school)
    Eraser(school.database).pupils(*late)
    school.enrol("Yan"), school.enrol("Zoe")
    printed = numbers(school)
    assert not restore(school.database, backup, RestoreChoices(late)).renumbered
    assert numbers(school) == printed | {"Ben": 7, "Cem": 8}


def test_of_two_cabinets_that_numbered_a_class_one_keeps_its_sheet(cabinet, backup_of):
    first = cabinet()
    first.enrol("Mia"), first.enrol("Tom")
    second = cabinet(backup_of(first))
    first.enrol("Abe"), second.enrol("Zoe")
    both = (first, second)
    sheets, backups = [numbers(one) for one in both], [backup_of(one) for one in both]
    previews = [restore(one.database, file) for one, file in zip(both, backups[::-1], strict=True)]
    merged = numbers(first)
    assert sorted(merged.values()) == [1, 2, 3, 4]
    assert merged == numbers(second) == numbers(cabinet(*backups, *backups[::-1]))
    changed = [not sheet.items() <= merged.items() for sheet in sheets]
    remarks = [
        "Card numbers change in 6b" in " ".join(p.remarks(translator("en"))) for p in previews
    ]
    assert sorted(changed) == [False, True]
    assert remarks == changed
