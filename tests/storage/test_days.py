"""When a new day begins."""

from itertools import pairwise

from kiosk.storage.database import Database
from kiosk.storage.days import day_name
from kiosk.storage.pupils.history import History

HOUR = 60 * 60


def switch_on(folder, *hours, date=None):
    """Somebody signs in at each of these hours after switch-on. Returns what each is told."""
    names = []
    with Database(folder, lambda: date and f"2027-01-{date:02}T12:00:00+00:00") as database:
        database.run("PRAGMA synchronous = OFF")
        for running in (int(hour * HOUR) for hour in hours):
            History(database).note_visit("visit", None, 0, running=running)
            names.append(day_name(database, running))
    return names


def changes(folder, *lengths):
    """Whether each switch-on after the first brings a new day."""
    days = [switch_on(folder, 0, length) for length in lengths]
    assert all(morning == evening for morning, evening in days)
    return [before != after for before, after in pairwise(days)]


def test_each_morning_is_a_new_day_even_if_the_cabinet_runs_for_one_lesson(tmp_path):
    assert changes(tmp_path, 0.7, 0.65, 0.7, 8, 7, 8) == [True] * 5


def test_pulling_the_plug_brings_no_new_day(tmp_path):
    assert changes(tmp_path, 0.05, 0.05, 0.05) == [False] * 2


def test_a_power_cut_in_the_morning_brings_no_new_day(tmp_path):
    assert changes(tmp_path, 8, 2.5, 5, 8) == [True, False, True]


def test_a_cabinet_that_is_never_switched_off_has_days_too(tmp_path):
    names = switch_on(tmp_path, 1, 7, 25, 31, 49, 55, 121, 127)
    assert [a != b for a, b in pairwise(names)] == [False, True] * 3 + [False]


def test_a_trusted_date_decides_and_outlasts_a_power_cut_that_loses_it(tmp_path):
    monday = switch_on(tmp_path, 0, 8, date=4)
    assert switch_on(tmp_path, 0, 1, date=4) == monday
    tuesday = switch_on(tmp_path, 0, 1, date=5)
    assert switch_on(tmp_path, 0, 7) == tuesday != monday
    assert switch_on(tmp_path, 0)[0] not in monday + tuesday


def test_a_power_cut_in_the_afternoon_brings_no_new_day(tmp_path):
    found = changes(tmp_path, 8, 6.5, 1.5, 8, 5, 1, 2, 8)
    assert found == [True, False, True, True, False, False, True]


def test_a_short_day_does_not_leave_every_later_course_standing_for_two(tmp_path):
    assert changes(tmp_path, 5, 3, 5, 5, 5, 5) == [True, False, True, True, True]
