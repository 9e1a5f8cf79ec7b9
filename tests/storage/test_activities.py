"""Quizzes and what a class answered, through backups, erasures and changes to packs and classes."""

import pytest

from kiosk.packs.corrections import Correction
from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.backup.transfer.merge import RestoreChoices
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import DamagedError
from kiosk.storage.packs.corrections import store_correction, wrong_answers
from kiosk.storage.packs.replacing import replace_pack
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.school_years import begin_year
from kiosk.storage.pupils.statistics import count_answers
from tests.samples import pack_text
from tests.storage.quizzes import RIGHT, WRONG, Quiz, class_called, held_in, numbers


@pytest.fixture
def school(cabinet):
    school = cabinet(text=pack_text())
    school.pupils = [school.enrol(name) for name in ("Mia", "Tom", "Zoe")]
    numbers(school)
    Quiz(school).cards(0, dict.fromkeys(school.pupils, WRONG)).end()
    Quiz(school).hands(0, 5, 20, 0).hands(1, 9, 1, 2).end()
    return school


def rows(school):
    """How many activities, options, card numbers and visits to an activity there are."""
    inspect(school.database, Depth.THOROUGH)
    tables = ("activities", "class_answers", "card_numbers", "visits WHERE activity NOT NULL")
    return [school.database.column(f"SELECT count(*) FROM {table}")[0] for table in tables]


def test_a_restore_announces_and_brings_them_once(school, cabinet, backup_of):
    new, backup = cabinet(), backup_of(school)
    assert restore(new.database, backup).activities == 2
    assert not any(restore(new.database, backup))
    assert (held_in(new), rows(new)) == (held_in(school), [2, 6, 3, 3])


def test_a_quiz_that_was_backed_up_while_it_ran_is_completed(school, cabinet, backup_of):
    quiz = Quiz(school).cards(0, {school.pupils[0]: RIGHT}).hands(1, 1, 2, 3)
    early = backup_of(school)
    quiz.hands(2, 3, 2, 1).end()
    new = cabinet(early, backup_of(school), early)
    assert held_in(new) == held_in(school)
    assert all(new.database.column("SELECT finished FROM rounds"))


def test_an_old_backup_does_not_become_the_latest(school, cabinet, backup_of):
    other = cabinet(backup_of(school), text=pack_text())
    Quiz(school).hands(0, 1, 1, 1)
    own = Quiz(other).hands(0, 2, 2, 2).activity
    restore(other.database, backup_of(school))
    assert held_in(other)[0][0] == own
    school.database.calendar = lambda: "2027-03-01T09:00:00+00:00"
    dated = Quiz(school).hands(0, 3, 3, 3).activity
    restore(other.database, backup_of(school))
    assert held_in(other)[0][0].id == dated.id
    undated = Quiz(other).hands(0, 4, 4, 4).activity
    assert held_in(other)[0][0] == undated


def test_an_erased_class_takes_them_along_until_it_is_asked_back(school, backup_of):
    backup, ids = backup_of(school), [pupil.id for pupil in school.pupils]
    PupilAdmin(school.database).move(ids[0], "6c")
    Eraser(school.database).pupils(*ids[1:])
    assert not restore(school.database, backup).activities
    assert rows(school) == [0, 0, 0, 0]
    restore(school.database, backup, RestoreChoices(ids))
    assert rows(school) == [2, 6, 3, 3]


def test_an_erased_pupil_or_discarded_visit_leaves_the_rest(school, backup_of):
    backup, admin = backup_of(school), PupilAdmin(school.database)
    Eraser(school.database).pupils(school.pupils[0].id)
    admin.discard_visit(admin.visits(school.pupils[1].id)[0].id)
    restore(school.database, backup)
    assert rows(school) == [2, 6, 2, 1]


def test_a_deleted_pack_takes_them_along(school, backup_of):
    backup = backup_of(school)
    assert count_answers(school.database, ["verbs"]) == 3 + 25 + 12
    Eraser(school.database).packs("verbs")
    restore(school.database, backup)
    assert rows(school) == [0, 0, 3, 0]
    Eraser(school.database).everything()
    assert rows(school) == [0, 0, 0, 0]


def test_they_stay_with_a_class_that_moves_up(school):
    before = held_in(school)
    begin_year(school.database, {class_called(school): "7b"})
    assert held_in(school, "7b") == before


def test_they_follow_pupils_who_all_move_to_another_class(school, cabinet, backup_of):
    other = cabinet(backup_of(school), text=pack_text())
    Quiz(other).hands(2, 1, 1, 1)
    unmoved = backup_of(other)
    for pupil in school.pupils:
        PupilAdmin(school.database).move(pupil.id, "6c")
    assert len(held_in(school, "6c")) == 2
    restore(other.database, backup_of(school))
    restore(school.database, unmoved)
    assert len(held_in(school, "6c")) == len(held_in(other, "6c")) == 3


def test_a_correction_judges_the_hands_again_on_both_cabinets(school, cabinet, backup_of):
    other, question = cabinet(backup_of(school), text=pack_text()), school.pack.questions()[0]
    Quiz(other).hands(0, 1, 2, 4)
    assert wrong_answers(school.database, "verbs", question.id, 5) == [("goed", 23)]
    store_correction(school.database, "verbs", question, Correction(answer="goed"))
    restore(school.database, backup_of(other))
    assert sorted(asked[0].right for _quiz, asked in held_in(school) if asked) == [2, 20]
    store_correction(school.database, "verbs", question, Correction())
    assert sorted(asked[0].right for _quiz, asked in held_in(school) if asked) == [1, 5]


def test_they_go_to_the_pack_that_theirs_replaces(school, cabinet, backup_of):
    before, new = backup_of(school), school.listing
    old = school.stock(pack_text(key="older", title="Old verbs"))
    replace_pack(school.database, new, old.listing)
    for one in (school, cabinet(before, backup_of(school)), cabinet(backup_of(school), before)):
        (hands, answers), (cards, _none) = held_in(one)
        assert hands.pack == cards.pack == "older"
        assert [answer.question for answer in answers] == [*hands.questions[:2]]
        owners = one.database.column("SELECT id FROM questions WHERE pack = 'older'")
        assert set(hands.questions) <= set(owners)
        assert rows(one) == [2, 6, 3, 3]


def test_a_question_that_has_another_id_here_is_recognised(cabinet, backup_of):
    typo = cabinet(text=pack_text().replace("Past of go?", "Psat of go?")).stock(pack_text())
    clean = cabinet(text=pack_text())
    typo.enrol("Mia")
    theirs = Quiz(typo).hands(0, 1, 2, 3).activity.questions[0]
    restore(clean.database, backup_of(typo))
    ((activity, (answer,)),) = held_in(clean)
    assert activity.questions[0] == answer.question == clean.pack.questions()[0].id != theirs


def test_a_garbled_plan_counts_as_damage(school):
    school.database.run("UPDATE activities SET questions = '[\"'")
    with pytest.raises(DamagedError):
        inspect(school.database, Depth.THOROUGH)
