"""A class quiz's journal that ends up in the database."""

from collections.abc import Mapping, Sequence
from functools import partial

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.learning.record import Attempt
from kiosk.learning.spacing import Moment
from kiosk.learning.tasks import Task
from kiosk.packs.forms.choice import Chosen
from kiosk.session.store import Store
from kiosk.storage.pupils.activities import Activity, ClassAnswer, OptionCount
from kiosk.storage.pupils.answer_totals import keep_totals
from kiosk.storage.pupils.quiz_answers import Choice, QuizAnswers


class StoredQuizJournal:
    """A quiz in which nobody answers leaves nothing, not even its activity."""

    def __init__(self, store: Store, activity: Activity) -> None:
        self._store, self._answers = store, QuizAnswers(store.database, activity)
        self._pupils: set[str] = set()
        store.jobs.run(self._answers.prepare)

    def note_pupils(self, task: Task, chosen: Mapping[str, int], ticks: int) -> None:
        """A letter that has no option is no answer."""
        now = Moment(running=self._store.ticks / TICKS_PER_SECOND)
        options = {
            place: Choice(Attempt(task.question.id, now, _is_right(task, text), task.odds), text)
            for place, text in enumerate(task.pieces)
        }
        if choices := {pupil: options[at] for pupil, at in chosen.items() if at in options}:
            self._pupils |= choices.keys()
            self._store.write(partial(self._answers.note_pupils, choices, ticks))

    def note_class(self, task: Task, counts: Sequence[int]) -> None:
        options = [
            OptionCount(text, count, _is_right(task, text))
            for text, count in zip(task.pieces, counts, strict=True)
        ]
        if any(counts):
            answer = ClassAnswer(task.question.id, options)
            self._store.write(partial(self._answers.note_class, answer))

    def end(self, *, finished: bool) -> None:
        if finished:
            self._store.write(self._answers.finish)
        self._store.refresh()
        for pupil in sorted(self._pupils):
            self._store.write(partial(keep_totals, self._store.database, pupil))


def _is_right(task: Task, option: str) -> bool:
    return task.judge(Chosen(option)).right
