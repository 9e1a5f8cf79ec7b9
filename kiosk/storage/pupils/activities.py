"""Lessons, class quizzes and practice tests, and what a class has answered as a whole."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from kiosk.learning.journal import new_id
from kiosk.storage.database import Database
from kiosk.storage.edits import edited_after

_LATEST_FIRST = """
SELECT kind, class, pack, revision, answering, questions, id, finished, date
FROM activities WHERE {condition}
ORDER BY coalesce(date, max(date) OVER (ORDER BY rowid)) DESC,
    cabinet = (SELECT id FROM cabinet) DESC, rowid DESC
"""
"""One without a date follows all that were stored before it, and this cabinet's own come last."""


class ActivityKind(StrEnum):
    """The values are stored."""

    LESSON = "lesson"
    QUIZ = "quiz"
    TEST = "test"


@dataclass(frozen=True)
class Activity:
    kind: ActivityKind
    class_id: str
    pack: str
    revision: str
    answering: str = ""
    """An `Answering` value, or empty where pupils take turns at the cabinet."""
    questions: Sequence[str] = ()
    """The ids of the planned questions, in order."""
    id: str = field(default_factory=new_id)
    finished: bool = False
    date: str | None = None
    """It is set when the activity is stored, if the clock is trusted."""


class OptionCount(NamedTuple):
    text: str
    chosen: int
    """By how many hands or teams."""
    right: bool


class ClassAnswer(NamedTuple):
    """One asking of a question, with its options in the order shown."""

    question: str
    options: Sequence[OptionCount]

    @property
    def total(self) -> int:
        return sum(option.chosen for option in self.options)

    @property
    def right(self) -> int:
        return sum(option.chosen for option in self.options if option.right)


class Activities:
    def __init__(self, database: Database) -> None:
        self._db = database

    def begin(self, activity: Activity) -> None:
        with self._db.writing():
            self.add(activity)

    def add(self, activity: Activity) -> bool:
        """Store it if need be. False if its class or pack is gone. Call it while writing."""
        db = self._db
        if db.column("SELECT 1 FROM activities WHERE id = ?", activity.id):
            return True
        both = "SELECT 1 FROM classes c, revisions r WHERE c.id = ? AND r.id = ?"
        if not db.column(both, activity.class_id, activity.revision):
            return False
        row = {
            "id": activity.id,
            "kind": str(activity.kind),
            "class": activity.class_id,
            "pack": activity.pack,
            "revision": activity.revision,
            "answering": str(activity.answering),
            "questions": json.dumps(list(activity.questions)),
            "finished": activity.finished,
        }
        db.insert("activities", row | db.stamp())
        return True

    def finish(self, activity: str) -> None:
        with self._db.writing():
            self._db.run("UPDATE activities SET finished = 1 WHERE id = ?", activity)

    def hand_over(self, class_id: str | None, successor: str | None) -> None:
        """If the class has no pupil left, its activities go to the class that they moved to.

        Call it while writing, before the empty class is dropped.
        """
        db = self._db
        if successor and not db.column("SELECT 1 FROM players WHERE class = ?", class_id):
            own = db.run("SELECT id, edited FROM activities WHERE class = ?", class_id).fetchall()
            db.run_many(
                "UPDATE activities SET class = ?, edited = ? WHERE id = ?",
                ((successor, edited_after(edited), activity) for activity, edited in own),
            )

    def get(self, activity: str) -> Activity | None:
        return next(iter(self._where("id = ?", activity)), None)

    def of_class(self, class_id: str, pack: str | None = None) -> list[Activity]:
        """The latest first."""
        return [one for one in self._where("class = ?", class_id) if pack in (None, one.pack)]

    def latest(self, class_id: str, pack: str | None = None) -> Activity | None:
        return next(iter(self.of_class(class_id, pack)), None)

    def _where(self, condition: str, value: str) -> list[Activity]:
        rows = self._db.run(_LATEST_FIRST.format(condition=condition), value)
        return [
            Activity(
                *(ActivityKind(kind), class_id, pack, revision, answering),
                *(tuple(json.loads(planned)), own_id, bool(finished), date),
            )
            for kind, class_id, pack, revision, answering, planned, own_id, finished, date in rows
        ]

    def note_class_answer(self, activity: str, answer: ClassAnswer) -> None:
        with self._db.writing():
            self.add_class_answer(activity, answer)

    def add_class_answer(self, activity: str, answer: ClassAnswer) -> None:
        """Call it while writing."""
        (asking,) = self._db.column(
            "SELECT coalesce(max(asking) + 1, 0) FROM class_answers WHERE activity = ?",
            activity,
        )
        self._db.run_many(
            "INSERT INTO class_answers VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                (activity, asking, place, answer.question, *option)
                for place, option in enumerate(answer.options)
            ),
        )

    def class_answers(self, activity: str) -> list[ClassAnswer]:
        """What was answered by show of hands or in teams, in the order of asking."""
        rows = self._db.run(
            "SELECT asking, question, given, count, correct FROM class_answers"
            " WHERE activity = ? ORDER BY asking, place",
            activity,
        )
        return [
            ClassAnswer(question, [OptionCount(text, n, bool(right)) for *_, text, n, right in own])
            for (_asking, question), own in groupby(rows, key=lambda row: row[:2])
        ]
