"""Visits to a `School`, through the visit and the tutor that the cabinet uses."""

from functools import cached_property
from random import Random

from kiosk.base.controls import ticks
from kiosk.base.jobs import Jobs
from kiosk.learning.spacing import DAY
from kiosk.learning.tasks import deal
from kiosk.session.store import Store
from kiosk.session.visit import Visit

OWN_TABLES = ("steps", "earnings", "bonus_clocks", "gains", "picks")


class _Playing:
    def __init__(self, school, store, visit):
        self._school, self._store, self.visit = school, store, visit

    def stay(self, seconds):
        self._store.ticks += ticks(seconds)
        return self

    @cached_property
    def tutor(self):
        tutor = self.visit.load_tutor(self._school.listing)
        tutor.begin_round("practice")
        return tutor

    def answer(self, *numbers, right=True):
        """Each number is a question's, from 0."""
        for number in numbers:
            task = deal(self._school.pack.questions()[number], Random(1))
            self.tutor.report(task, task.rules.read(task.question.answer if right else "no"), 60)
        return self


def sign_in(school, pupil, *, days=0, rehearsal=False):
    """The cabinet has been running for so many `days`."""
    store = Store(school.database, Jobs(threaded=False))
    store.refresh()
    store.jobs.deliver()
    store.ticks = ticks(days * DAY)
    visit = Visit(store, pupil, rehearsal=rehearsal)
    visit.load_played()
    return _Playing(school, store, visit)
