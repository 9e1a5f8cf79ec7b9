"""Which questions a whole class gets."""

from collections import Counter
from random import Random

import pytest

from kiosk.learning.class_choosing import QuestionSource
from kiosk.session.class_questions import choices_for_class
from kiosk.storage.database import Database
from kiosk.storage.pupils.activities import (
    Activities,
    Activity,
    ActivityKind,
    ClassAnswer,
    OptionCount,
)
from kiosk.storage.pupils.classes import load_classes, set_topics
from tests.samples import pack_text, trainer
from tests.school import School


def sums(first):
    return "".join(
        f"FRAGE: {n} + 1\nANTWORT: {n + 1}\nFALSCH: x | y | z\n\n" for n in range(first, first + 10)
    )


@pytest.fixture
def school():
    with Database(None) as database:
        topics = (trainer(n, sums(100 * n), topic=f"Topic {n}") for n in (1, 2, 3))
        school = School(database).stock(pack_text(*topics))
        school.pupils = [school.enrol(f"Pupil {n}") for n in range(6)]
        yield school


def asked(school, count, source=QuestionSource.TOPICS):
    own = next(own for own in load_classes(school.database) if own.name == "6b")
    return choices_for_class(school.database, school.pack, own, count, Random(1), source)


def numbers(school, *how):
    return [school.pack.questions().index(task.question) for task in asked(school, *how)]


def tick(school, *titles):
    (own,) = load_classes(school.database)
    set_topics(school.database, own.id, school.pack, frozenset(titles))


def test_the_ticked_topics_share_the_questions_and_no_other_is_asked(school):
    assert Counter(n // 10 for n in numbers(school, 9)) == {0: 3, 1: 3, 2: 3}
    tick(school, "Topic 1", "Topic 3")
    assert Counter(n // 10 for n in numbers(school, 8)) == {0: 4, 2: 4}
    assert sorted(numbers(school, 30)) == [*range(10), *range(20, 30)]


def test_what_the_class_has_not_met_comes_first(school):
    tick(school, "Topic 1")
    school.visit(school.pupils[0], *((n, str(101 + n)) for n in range(7)))
    assert sorted(numbers(school, 3)) == [7, 8, 9]


def test_what_most_still_get_wrong_comes_first_whatever_the_topic(school):
    tick(school, "Topic 1")
    for place, pupil in enumerate(school.pupils):
        school.visit(pupil, (25, "x"), (12, "x" if place < 3 else "203"), (3, "x"), (3, "104"))
    school.visit(school.enrol("Other", "7a"), (8, "x"))
    first, second, third, *rest = numbers(school, 12, QuestionSource.MISTAKES)
    assert (first, second, third, sorted(rest)) == (25, 12, 3, [0, 1, 2, *range(4, 10)])


def test_a_show_of_hands_counts_too(school):
    (own,), activities = load_classes(school.database), Activities(school.database)
    quiz = Activity(ActivityKind.QUIZ, own.id, school.pack.key, school.listing.revision, "hands")
    activities.begin(quiz)
    for number, wrong in (4, 2), (17, 20):
        options = [OptionCount("x", wrong, False), OptionCount("1", 24 - wrong, True)]
        activities.note_class_answer(
            quiz.id, ClassAnswer(school.pack.questions()[number].id, options)
        )
    assert numbers(school, 2, QuestionSource.MISTAKES) == [17, 4]


def test_a_word_is_asked_one_way_only_and_borrowed_options_prove_no_mastery(school):
    words = {"dog": "Hund", "cat": "Katze", "owl": "Eule", "fox": "Fuchs", "bee": "Biene"}
    pairs = [*words.items(), *((b, a) for a, b in words.items())]
    lines = "".join(f"FRAGE: {a}\nANTWORT: {b}\n\n" for a, b in pairs)
    school.stock(
        pack_text(trainer(1, lines + "FRAGE: Order\nREIHENFOLGE: a | b | c\n"), key="words")
    )
    tasks = asked(school, 20)
    assert (
        len({frozenset((t.question.prompt, t.question.answer)) for t in tasks}) == len(tasks) == 5
    )
    assert {task.odds for task in tasks} == {1}
