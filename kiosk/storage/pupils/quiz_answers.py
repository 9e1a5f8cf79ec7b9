"""Storing a class quiz. Each question is one transaction for the whole class."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from kiosk.learning.class_quiz import CLASS_QUIZ, PRACTICE_TEST
from kiosk.learning.journal import Answer, Round
from kiosk.learning.record import Attempt
from kiosk.packs.model import Form
from kiosk.storage.database import Database
from kiosk.storage.packs.identity import derived_id
from kiosk.storage.pupils.activities import Activities, Activity, ActivityKind, ClassAnswer
from kiosk.storage.pupils.history import History, PlayContext
from kiosk.storage.pupils.paying import QuizCoins

_ADD_TICKS = "ON CONFLICT DO UPDATE SET ticks = ticks + excluded.ticks"


class Choice(NamedTuple):
    attempt: Attempt
    text: str


class QuizAnswers:
    """The activity is stored with the first answer, and a pupil's visit and round with theirs.

    Answers of a pupil, or in a pack, that has been erased meanwhile are left out.
    """

    def __init__(self, database: Database, activity: Activity) -> None:
        self._db, self._activity, self._activities = database, activity, Activities(database)
        self._coins = QuizCoins(database, activity.pack)

    def prepare(self) -> None:
        """Read the pupils' records now, and not while the first solution is shown."""
        members = "SELECT id FROM players WHERE class = ?"
        with suppress(sqlite3.Error):  # the first write reports it
            for pupil in self._db.column(members, self._activity.class_id):
                self._coins.load(pupil)

    def note_pupils(self, choices: Mapping[str, Choice], ticks: int) -> None:
        try:
            self._note_pupils(choices, ticks)
        except sqlite3.Error:
            self._coins.forget()
            raise

    def _note_pupils(self, choices: Mapping[str, Choice], ticks: int) -> None:
        db = self._db
        with db.writing():
            if not db.column("SELECT 1 FROM revisions WHERE id = ?", self._activity.revision):
                return
            activity = self._activity.id if self._activities.add(self._activity) else None
            for pupil, choice in choices.items():
                if db.column("SELECT 1 FROM players WHERE id = ?", pupil):
                    self._add(pupil, choice, ticks, activity)

    def _add(self, pupil: str, choice: Choice, ticks: int, activity: str | None) -> None:
        """The round has no score, which keeps it off the boards."""
        db, own = self._db, self._activity
        context = PlayContext(derived_id("visit", own.id + pupil), pupil, own.pack, own.revision)
        game = PRACTICE_TEST if own.kind is ActivityKind.TEST else CLASS_QUIZ
        played = Round(game, str(own.answering), derived_id("round", own.id + pupil))
        visit = {"id": context.visit, "player": pupil, "ticks": ticks, "activity": activity}
        db.insert("visits", visit | db.stamp(), _ADD_TICKS)
        row = {"id": played.id, "game": game, "mode": played.mode, "ticks": ticks}
        row |= {"finished": False, "score": 0, "details": "{}"}
        db.insert("rounds", row | context.columns() | db.stamp(), _ADD_TICKS)
        history = History(db)
        attempt = choice.attempt._replace(moment=history.moment(choice.attempt.moment.running))
        earned = self._coins.pay(pupil, attempt)
        answer = Answer(attempt, played, Form.CHOICE, choice.text, ticks, earned=earned)
        history.add_answer(context, answer)

    def note_class(self, answer: ClassAnswer) -> None:
        with self._db.writing():
            if self._activities.add(self._activity):
                self._activities.add_class_answer(self._activity.id, answer)

    def finish(self) -> None:
        with self._db.writing():
            self._db.run("UPDATE activities SET finished = 1 WHERE id = ?", self._activity.id)
            self._db.run(
                "UPDATE rounds SET finished = 1"
                " WHERE visit IN (SELECT id FROM visits WHERE activity = ?)",
                self._activity.id,
            )
