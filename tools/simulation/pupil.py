"""A simulated pupil, who answers the real tutor's tasks."""

from collections.abc import Callable
from random import Random

from kiosk.learning.judging import Verdict
from kiosk.learning.spacing import DAY, Moment
from kiosk.learning.tasks import SHOW_ME, Task
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack, Question
from tools.simulation.memories import Kind, Memory

SECONDS_AN_ANSWER = 12
SOLVED_BY_GUESSING = 0.5
"""The share of hangman's words that the pupil gets without knowing them."""


class Pupil:
    def __init__(self, pack: Pack, model: Callable[..., Memory], kind: Kind, rng: Random) -> None:
        self._kind, self._rng = kind, rng
        self._memories = {
            q.id: model(rng, known=rng.random() < kind.knows) for q in pack.questions()
        }
        self._seconds = 0.0
        self.seconds_an_answer: float = SECONDS_AN_ANSWER
        self._switch_ons, self._switched_on = 0, 0.0
        self.answers = self.right = self.new_and_shown = 0

    def come_on(self, day: int) -> None:
        """The cabinet has been on for an hour, and does not know the date."""
        self._switch_ons, self._switched_on = self._switch_ons + 1, day * DAY
        self._seconds = self._switched_on + 3600

    def now(self) -> Moment:
        return Moment("", self._switch_ons, self._seconds - self._switched_on)

    def recalls_after(self, days: float) -> float:
        """The number of answers that the pupil can be expected to produce then."""
        day = (self._seconds / DAY + days) * self._kind.forgetting
        return sum(memory.recall(day) for memory in self._memories.values())

    def _recalls(self, question: Question, *, ease: float, produced: bool) -> bool:
        """With an `ease` of 2, the pupil has two tries at remembering."""
        self.answers += 1
        self._seconds += self.seconds_an_answer
        memory, day = self._memories[question.id], self._seconds / DAY * self._kind.forgetting
        recalled = self._rng.random() < 1 - (1 - memory.recall(day)) ** ease
        memory.practise(day, recalled=recalled, produced=produced)
        return recalled

    def answer(self, tutor: Tutor, task: Task) -> Verdict:
        """What is new and not known is asked to be shown. Otherwise a choice is guessed."""
        produced = task.rules.produces
        ease = 2 if not produced else 1.5 if task.few else 1
        if self._recalls(task.question, ease=ease, produced=produced):
            response = task.rules.read(task.question.answer)
        elif task.new or produced:
            response = SHOW_ME
        else:
            response = task.rules.read(self._rng.choice(task.pieces))
        verdict = tutor.report(task, response, 0)
        self.right += verdict.right
        self.new_and_shown += verdict.free
        return verdict

    def guess_word(self, tutor: Tutor, question: Question) -> None:
        known = self._recalls(question, ease=1.5, produced=True)
        solved = known or self._rng.random() < SOLVED_BY_GUESSING
        tutor.report_word(question, "", 0, solved=solved, known=known, had_clue=True)
        self.right += known
