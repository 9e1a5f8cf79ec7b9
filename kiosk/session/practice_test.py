"""A practice test at the cabinet: how it starts, and what a pupil has answered so far.

It runs as a lesson with the game `PRACTICE_TEST`. A pupil has had their turn once they have
answered its last question.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kiosk.learning.class_quiz import PRACTICE_TEST
from kiosk.session.lesson import begin_activity
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.activities import Activities, Activity, ActivityKind
from kiosk.storage.pupils.classes import Lesson, SchoolClass


class Given(NamedTuple):
    text: str | None
    """None if the pupil passed."""
    right: bool


class Paper(NamedTuple):
    """One pupil's test."""

    test: Activity
    pupil: str
    given: Mapping[str, Given]
    """What the pupil answered before an interruption, by question."""


def start_test(
    database: Database, own: SchoolClass, listing: Listing, question_ids: Sequence[str]
) -> None:
    """It ends any lesson or test that is running. Call it inside a job of the store."""
    questions = tuple(dict.fromkeys(question_ids))
    if not questions:
        raise ValueError("a practice test needs a question")
    test = Activity(ActivityKind.TEST, own.id, listing.key, listing.revision, questions=questions)
    begin_activity(database, Lesson(own.id, listing.key, PRACTICE_TEST, 0), test)


def load_paper(database: Database, lesson: Lesson, pupil: str) -> Paper | None:
    """None if the test has been erased."""
    if (test := Activities(database).get(lesson.activity or "")) is None:
        return None
    rows = database.run(
        "SELECT question, given, correct FROM answers WHERE player = ? AND pack = ?"
        " AND visit IN (SELECT id FROM visits WHERE activity = ?)",
        *(pupil, lesson.pack, test.id),
    )
    return Paper(
        test, pupil, {question: Given(text, bool(right)) for question, text, right in rows}
    )
