"""Class quizzes for a `School`, through the journal that the cabinet uses."""

from kiosk.base.jobs import Jobs
from kiosk.learning.class_quiz import Answering
from kiosk.learning.tasks import Task
from kiosk.packs.model import Form
from kiosk.session.quiz_journal import StoredQuizJournal
from kiosk.session.store import Store
from kiosk.storage.pupils.activities import Activities, Activity, ActivityKind
from kiosk.storage.pupils.card_numbers import card_numbers
from kiosk.storage.pupils.classes import load_classes
from kiosk.storage.pupils.players import Roster

RIGHT, WRONG = 0, 1


def class_called(school, name="6b"):
    return next(own.id for own in load_classes(school.database) if own.name == name)


def numbers(school, name="6b"):
    """By nickname."""
    names = {pupil.id: pupil.nickname for pupil in Roster(school.database).players()}
    held = card_numbers(school.database, class_called(school, name))
    return {names[pupil]: number for pupil, number in held.items()}


def held_in(school, name="6b"):
    """Each activity of the class, with what the class answered as a whole."""
    activities = Activities(school.database)
    return [
        (one, activities.class_answers(one.id))
        for one in activities.of_class(class_called(school, name))
    ]


class Quiz:
    """It has the pack's first three questions. Their options are the answer, goed and gone."""

    def __init__(self, school, name="6b", kind=ActivityKind.QUIZ):
        questions = school.pack.questions()[:3]
        self.tasks = [Task(q, Form.CHOICE, (q.answer, "goed", "gone"), 3) for q in questions]
        self.store = Store(school.database, Jobs(threaded=False))
        self.activity = Activity(
            *(kind, class_called(school, name), school.pack.key, school.listing.revision),
            *(Answering.CARDS, tuple(question.id for question in questions)),
        )
        self.journal = StoredQuizJournal(self.store, self.activity)

    def cards(self, number, chosen):
        by_id = {pupil.id: option for pupil, option in chosen.items()}
        self.journal.note_pupils(self.tasks[number], by_id, 600)
        return self._stored()

    def hands(self, number, *counts):
        self.journal.note_class(self.tasks[number], counts)
        return self._stored()

    def end(self, *, finished=True):
        self.journal.end(finished=finished)
        return self._stored()

    def _stored(self):
        self.store.jobs.deliver()
        assert self.store.failures == 0
        return self
