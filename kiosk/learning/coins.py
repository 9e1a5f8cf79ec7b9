"""Which answers earn coins. See docs/developers/game-rules.md.

Each question pays for four steps, with the waits of the boxes between them. A mistake takes no
step back and opens none, and a step is always worth the same, so there is nothing to gain by
failing.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from kiosk.learning.evidence import Evidence
from kiosk.learning.purse import MASTERY, Earned, Purse, Reason, Step
from kiosk.learning.record import WAIT_DAYS, Attempt, Box, Record
from kiosk.learning.spacing import Timeline
from kiosk.packs.model import Pack, Question

STEPS = 4
FOR_A_STEP, FOR_A_MASTERED_QUESTION = 10, 2
_NEWCOMERS_STEPS, _ENOUGH_FOR_A_NEWCOMER = 3, 6
_WAIT_AFTER_STEP = (WAIT_DAYS[Box.SHAKY], WAIT_DAYS[Box.KNOWN], WAIT_DAYS[Box.MASTERED])

Siblings = Callable[[str], Sequence[Question]]
"""Gives the questions of a question's topic, by its id."""


def siblings_in(pack: Pack) -> Siblings:
    topics = {q.id: topic.questions for topic in reversed(pack.topics) for q in topic.questions}
    return lambda question: topics.get(question, ())


@dataclass(slots=True)
class _Progress:
    steps: int = 0
    next_day: float = 0
    was_mastered: bool = False


class CoinRecord:
    """When one pupil's answers in one pack take a step. It is rebuilt from their answers.

    Which steps have earned already is known to the `Purse`, since that outlasts the answers.
    """

    def __init__(self, history: Iterable[Attempt] = ()) -> None:
        """The `history` is in the order of storing and paying.

        After a merge that is not the order of the pupil's `Record`, so this keeps its own.
        """
        self.wordings: Mapping[str, str] = {}
        """By a question's id, the name under which its steps are kept, if that is not its id."""
        self._record = Record()
        self._record.timeline = Timeline(strict=True)
        self._progress: dict[str, _Progress] = {}
        self._evidence = Evidence(least=1 / 100, enough=30, most=1000)
        self._is_promising = False
        self._held_back: list[tuple[str, int]] = []
        """The question and number of each step that may have been luck."""
        for attempt in history:
            self._note(attempt)

    def pay(self, attempt: Attempt, siblings: Siblings, purse: Purse) -> Earned | None:
        """Note an answer, and add what it earns to the purse."""
        before = self._record.cards.get(attempt.question)
        steps: dict[Step, int] = {}
        for question, reached in self._note(attempt) or self._first_steps(purse):
            own = (self._step(question, number) for number in range(1, min(reached, STEPS) + 1))
            if step := next((s for s in own if not purse.has(s) and s not in steps), None):
                steps[step] = FOR_A_STEP
        purse.is_at_work = self._evidence.shows_knowledge
        reason = Reason.PUT_RIGHT if before and before.box <= Box.REPEATED else Reason.MOVED_UP
        return purse.earn(attempt.moment, reason, steps, self._mastery(attempt, siblings, purse))

    def _first_steps(self, purse: Purse) -> list[tuple[str, int]]:
        """A newcomer's first steps need little evidence, so that a weak one gets a thing too."""
        if not self._is_promising:
            return []
        unpaid = [step for step in self._held_back if not purse.has(self._step(*step))]
        return unpaid[: max(0, _NEWCOMERS_STEPS - purse.steps)]

    def _step(self, question: str, number: int) -> Step:
        return Step(self.wordings.get(question, question), number)

    def _note(self, attempt: Attempt) -> list[tuple[str, int]]:
        """Returns the steps that count from now on, each as its question and number."""
        progress = self._progress.setdefault(attempt.question, _Progress())
        progress.was_mastered |= self._box_after(attempt) >= Box.MASTERED
        if attempt.helped or attempt.shown:
            return []
        self._evidence.weigh(right=attempt.right, odds=attempt.odds_of_luck)
        self._is_promising |= self._evidence.reaches(_ENOUGH_FOR_A_NEWCOMER)
        today = self._record.timeline.days
        if attempt.right and today >= progress.next_day:
            progress.steps += 1
            progress.next_day = today + _WAIT_AFTER_STEP[: progress.steps][-1]
            self._held_back.append((attempt.question, progress.steps))
        if self._evidence.shows_knowledge:
            counted, self._held_back = self._held_back, []
            return counted
        while self._evidence.shows_guessing and self._held_back:  # they can be taken again
            guessed = self._progress[self._held_back.pop()[0]]
            guessed.steps, guessed.next_day = guessed.steps - 1, 0
        return []

    def _box_after(self, attempt: Attempt) -> Box:
        """An early repeat does not restart the wait, or playing less would master a topic first."""
        before = self._record.cards.get(attempt.question)
        self._record.note(attempt)
        card = self._record.cards[attempt.question]
        if before and card.box >= Box.SHAKY and (card.box, card.odds) == (before.box, before.odds):
            card.last_day = before.last_day
        return card.box

    def _mastery(self, attempt: Attempt, siblings: Siblings, purse: Purse) -> dict[Step, int]:
        """If each question of the topic has been mastered at some time, those that are unpaid."""

        def was_mastered(question: str) -> bool:
            return question in self._progress and self._progress[question].was_mastered

        is_own_work = attempt.right and not attempt.helped and self._evidence.shows_knowledge
        if not (is_own_work and was_mastered(attempt.question)):
            return {}
        topic = siblings(attempt.question)
        if not all(was_mastered(question.id) for question in topic):
            return {}
        steps = (self._step(question.id, MASTERY) for question in topic)
        return {step: FOR_A_MASTERED_QUESTION for step in steps if not purse.has(step)}
