"""The class goals of two cabinets."""

import pytest

from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.pupils.class_goals import goals
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.school_years import begin_year, class_names
from tests.samples import pack_text


@pytest.fixture
def here(cabinet):
    school = cabinet(text=pack_text())
    school.mia, school.tom = school.enrol("Mia"), school.enrol("Tom")
    school.work_for_the_goal(school.mia, 7)
    return school


def test_two_cabinets_agree_however_often_they_swap_backups(cabinet, backup_of, here):
    there = cabinet(text=pack_text())
    there.work_for_the_goal(there.enrol("Ali", "6b"), 4)
    there.work_for_the_goal(there.enrol("Zoe", "5a"), 2)
    for one, other in ((here, there), (there, here)) * 2:
        restore(one.database, backup_of(other))
        assert sorted(goals(one.database)) == [("5a", 2), ("6b", 11)]


def test_what_an_erased_pupil_added_stays_and_travels(cabinet, backup_of, here):
    Eraser(here.database).pupils(here.mia.id)
    assert goals(cabinet(backup_of(here)).database) == goals(here.database) == [("6b", 7)]


@pytest.mark.parametrize("name", ["6b", "7b"])
def test_last_years_backup_does_not_fill_this_years_goal(cabinet, backup_of, here, name):
    last_year = backup_of(here)
    begin_year(here.database, dict.fromkeys(class_names(here.database), name))
    here.work_for_the_goal(here.mia, 1)
    restore(here.database, last_year)
    assert goals(here.database) == [(name, 1)]
    assert goals(cabinet(last_year, backup_of(here)).database) == [(name, 1)]
