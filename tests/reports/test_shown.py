"""Being shown a solution is neither a wrong answer nor knowing it."""

import pytest

from kiosk.base.controls import Button
from kiosk.learning.journal import FEW
from kiosk.packs.corrections import Correction
from kiosk.reports.verdicts import Standing, of_pupil, of_topic
from kiosk.session.open_question import JOKER
from kiosk.storage.packs.corrections import store_correction
from kiosk.storage.pupils.answer_totals import keep_totals
from kiosk.storage.pupils.statistics import pack_totals
from tests.reports.test_export import files, rows
from tests.reports.test_figures import figures
from tests.reports.test_verdicts import KNOWS, report
from tests.samples import pack_text
from tests.school import SHOW, School

ALL = range(8)


@pytest.fixture
def school(database):
    return School(database).stock(pack_text())


def right(school, number):
    return number, school.pack.recorded()[number].answer


def standings(school):
    found = figures(school.database)
    return of_pupil(found.pupils[0].tally), of_topic(found, found.chapters[0])


@pytest.mark.parametrize("kept", [False, True])
def test_a_beginner_is_shown_repeats_and_then_knows(school, kept):
    mia, seen = school.enrol("Mia"), []
    for answers in (
        [(n, SHOW) for n in range(4)],
        [one for n in range(4, 8) for one in ((n, SHOW), right(school, n))],
        [right(school, n) for n in ALL],
    ):
        school.visit(mia, *answers)
        if kept:
            keep_totals(school.database)
        found = figures(school.database)
        tally = found.tally
        assert (tally.firsts, tally.wrong, tally.missed, found.hardest) == (0, 0, 0, [])
        seen.append((tally.helped, tally.known, tally.learnt, *standings(school)))
    assert seen == [
        (4, 0, 0, Standing.LEARNING, Standing.LEARNING),
        (8, 0, 0, Standing.LEARNING, Standing.LEARNING),
        (0, 8, 8, Standing.FINE, Standing.FINE),
    ]
    text = report(school.database)
    assert "Shown first: 8, learnt since: 8" in text
    assert "First tries:" not in text
    assert "Nobody has got anything wrong." not in text


def test_a_few_right_first_tries_do_not_hide_that_the_rest_was_shown(room):
    school = School(room.database).stock(pack_text())
    school.visit(school.enrol("Mia"), right(school, 0), *((n, SHOW) for n in range(1, 8)))
    assert "Still learning: Mia (1/8)" in report(room.database)
    room.reload()
    room.as_teacher(KNOWS, "6b")
    assert "First tries: 1 of 1 right\nShown first: 7, learnt since: 0" in room.screen
    room.pick("Heat map")
    assert "1/8 +" in room.screen
    room.press(Button.B)
    room.pick("Topics")
    assert {"+", "7", "Shown or helped"} <= set(room.screen.split("\n"))
    room.to_title()
    room.as_teacher("Pupils", "Find a pupil", "Mia", "Discard a visit")
    assert "1 of 1 right, shown: 7" in room.screen


def test_a_pupil_who_only_ever_asks_to_be_shown_needs_help(school):
    school.visit(school.enrol("Tom"), *((n % 4, SHOW) for n in range(20)))
    assert standings(school) == (Standing.WEAK, Standing.WEAK)
    hardest = figures(school.database).hardest
    assert [(hard.wrong, hard.tally.shown, hard.tally.missed) for hard in hardest] == [
        ([], 5, 0)
    ] * 4


def test_shown_wrong_and_late_are_told_apart_everywhere(school):
    mia = school.enrol("Mia")
    school.visit(mia, (0, SHOW), (0, "goed"), (0, SHOW), (0, None), (1, "seed"), (1, SHOW))
    school.visit(mia, right(school, 2), aid_given=FEW)
    school.visit(mia, right(school, 3), aid_given=JOKER)
    store_correction(
        school.database, school.pack.key, school.pack.recorded()[0], Correction(accepted=("gone",))
    )
    wrong = {hard.question.answer: dict(hard.wrong) for hard in figures(school.database).hardest}
    assert wrong == {"went": {"goed": 1, None: 1}, "saw": {"seed": 1}}
    tables = files(school.database)
    flags = ("First try", "With help", "Shown", "Easier form")
    assert ["".join(row[flag] for flag in flags) for row in rows(tables["answers.csv"])] == [
        *("0010", "0000", "0010", "0000", "1000", "0010", "1001", "1100")
    ]
    expected = {"Answers": 8, "Right": 2, "Wrong answers": 3, "Shown": 3, "First tries": 3}
    expected |= {"Shown first": 1, "Still wrong": 1, "Shown or helped": 2, "Known": 1}
    for table in ("players.csv", "questions.csv"):
        own = rows(tables[table])
        assert {title: sum(int(row[title]) for row in own) for title in expected} == expected
    (pack,) = pack_totals(school.database)
    for totals in (pack, *pack.players, *pack.games):
        assert (totals.answers, totals.right, totals.shown) == (8, 2, 3)
    assert (pack.players[0].known, [q.shown for q in pack.questions[:3]]) == (1, [2, 1, 0])
