"""Simulated pupils whose answers follow a habit, and not their memory."""

from kiosk.learning.judging import Verdict
from kiosk.learning.record import Box
from kiosk.learning.tasks import SHOW_ME, Task
from kiosk.learning.tutor import Tutor
from kiosk.packs.forms.rules import Response
from kiosk.packs.model import Question
from tools.simulation.pupil import Pupil

KNOWN_BY_LUCK = 0.05
"""The share of hangman's words in which blind guesses look like knowledge."""


class _Habit(Pupil):
    FAILURE: Response | None = None

    def _is_right(self, tutor: Tutor, question: Question, odds: int) -> bool:
        raise NotImplementedError

    def answer(self, tutor: Tutor, task: Task) -> Verdict:
        self._seconds += self.seconds_an_answer
        right = self._is_right(
            tutor, task.question, task.odds if task.odds > 1 else len(task.pieces)
        )
        solution = task.rules.read(task.question.answer)
        return tutor.report(task, solution if right else self.FAILURE, 0)

    def guess_word(self, tutor: Tutor, question: Question) -> None:
        self._seconds += self.seconds_an_answer
        right = self._is_right(tutor, question, round(1 / KNOWN_BY_LUCK))
        tutor.report_word(question, "", 0, solved=right, known=right, had_clue=True)


class MissesAQuarter(_Habit):
    def _is_right(self, tutor: Tutor, question: Question, odds: int) -> bool:
        return self._rng.randrange(4) > 0


class Guesses(_Habit):
    def _is_right(self, tutor: Tutor, question: Question, odds: int) -> bool:
        return self._rng.randrange(odds) == 0


class FailsFirst(_Habit):
    """Misses each new question, so as to put it right."""

    def _is_right(self, tutor: Tutor, question: Question, odds: int) -> bool:
        return question.id in tutor.record.cards


class FailsLater(_Habit):
    """Misses each question that they have shown to know, so as to put it right."""

    def _is_right(self, tutor: Tutor, question: Question, odds: int) -> bool:
        card = tutor.record.cards.get(question.id)
        return card is None or card.box <= Box.REPEATED


class AsksToBeShown(_Habit):
    """Gives only the answers that were shown the last time."""

    FAILURE = SHOW_ME

    def _is_right(self, tutor: Tutor, question: Question, odds: int) -> bool:
        card = tutor.record.cards.get(question.id)
        return card is not None and card.box is Box.MISSED


class PullsThePlug(Pupil):
    """Restarts the cabinet after every fifth answer."""

    def answer(self, tutor: Tutor, task: Task) -> Verdict:
        verdict = super().answer(tutor, task)
        self._pull()
        return verdict

    def guess_word(self, tutor: Tutor, question: Question) -> None:
        super().guess_word(tutor, question)
        self._pull()

    def _pull(self) -> None:
        if self.answers % 5 == 0:
            self._switch_ons, self._switched_on = self._switch_ons + 1, self._seconds
