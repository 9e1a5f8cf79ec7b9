"""Which answers earn coins. See docs/developers/game-rules.md.

Each question pays for four steps, with the waits of the boxes between them. A mistake takes no
step back and opens none, so there is nothing to gain by failing.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from kiosk.learning.bonus_clock import BonusClock
from kiosk.learning.purse import Payment, Purse, Reason
from kiosk.learning.record import WAIT_DAYS, Attempt, Box, Record
from kiosk.learning.spacing import Timeline
from kiosk.packs.model import Pack, Question

FOR_A_STEP, WITH_A_BONUS = 1, 20
FOR_A_MASTERED_QUESTION, MOST_FOR_A_TOPIC = 2, 50
_WAIT_AFTER_STEP = (WAIT_DAYS[Box.SHAKY], WAIT_DAYS[Box.KNOWN], WAIT_DAYS[Box.MASTERED], inf)

_LEAST_TRUST, _FIRST_TRUST, _MOST_TRUST = 1 / 256, 2, 32
_TRUST_FOR_BONUSES = 5
"""An answer out of two gets no bonus until the pupil has once reached it, since luck is too likely.

Asking this of all answers would hold back the weakest pupils.
"""
_USUAL_ODDS = 4
"""Assumed where an answer's own odds are unknown, as with borrowed options."""

Siblings = Callable[[str], Sequence[Question]]
"""Gives the questions of a question's topic, by its id."""


def siblings_in(pack: Pack) -> Siblings:
    topics = {q.id: topic.questions for topic in reversed(pack.topics) for q in topic.questions}
    return lambda question: topics.get(question, ())


class Earned(NamedTuple):
    """What is stored with an answer that earns."""

    coins: int
    clock: BonusClock


@dataclass(slots=True)
class _Steps:
    met: int
    """The number of the pupil's answer that was their first to this question."""
    mastered: float = inf
    """Likewise, the answer that first mastered it."""
    taken: int = 0
    next_day: float = 0


class CoinRecord:
    """What one pupil has been paid for in one pack. It is rebuilt from their answers."""

    def __init__(self, history: Iterable[tuple[Attempt, str]] = ()) -> None:
        """The `history` has each answer with its revision, in the order of storing and paying.

        After a merge that is not the order of the pupil's `Record`, so this keeps its own.
        """
        self._record, self._answers = Record(), 0
        self._record.timeline = Timeline(strict=True)
        self._steps: dict[str, _Steps] = {}
        self._trust: float = _FIRST_TRUST
        self._has_shown_knowledge = False
        self._revision = ""
        self._updates: list[int] = []
        """The numbers of the answers that were the first in another revision."""
        for attempt, revision in history:
            self._note(attempt, revision)

    def pay(
        self, attempt: Attempt, revision: str, siblings: Siblings, purse: Purse
    ) -> Earned | None:
        """Note an answer, and add what it earns to the purse's payments."""
        payments = []
        if reason := self._note(attempt, revision):
            earns_a_bonus = self._has_shown_knowledge or attempt.odds != 2
            bonus, purse.clock = purse.clock.take(attempt.moment, wanted=earns_a_bonus)
            payments.append(Payment(reason, WITH_A_BONUS if bonus else FOR_A_STEP))
        if self._steps[attempt.question].mastered == self._answers:
            topic = {question.id for question in siblings(attempt.question)}
            if self._is_newly_mastered(topic):
                coins = min(MOST_FOR_A_TOPIC, FOR_A_MASTERED_QUESTION * len(topic))
                payments.append(Payment(Reason.TOPIC_MASTERED, coins))
        purse.payments += payments
        return Earned(sum(one.coins for one in payments), purse.clock) if payments else None

    def _note(self, attempt: Attempt, revision: str) -> Reason | None:
        """Returns the reason if the answer takes a step."""
        self._answers += 1
        if revision != self._revision:
            self._revision = revision
            self._updates.append(self._answers)
        before = self._record.cards.get(attempt.question)
        self._record.note(attempt)
        steps = self._steps.setdefault(attempt.question, _Steps(self._answers))
        if self._record.cards[attempt.question].box >= Box.MASTERED:
            steps.mastered = min(steps.mastered, self._answers)
        if attempt.helped or attempt.shown:
            return None
        self._weigh(attempt)
        today = self._record.timeline.days
        if not attempt.right or self._trust < 1 or today < steps.next_day:
            return None
        steps.next_day = today + _WAIT_AFTER_STEP[steps.taken]
        steps.taken += 1
        return Reason.PUT_RIGHT if before and before.box <= Box.REPEATED else Reason.MOVED_UP

    def _weigh(self, attempt: Attempt) -> None:
        """Trust is the odds that the pupil knows half of the answers, and is not guessing."""
        odds = attempt.odds if attempt.odds > 1 else _USUAL_ODDS
        trust = self._trust * ((odds + 1) / 2 if attempt.right else 1 / 2)
        self._trust = min(max(_LEAST_TRUST, trust), _MOST_TRUST)
        self._has_shown_knowledge |= self._trust >= _TRUST_FOR_BONUSES

    def _is_newly_mastered(self, topic: set[str]) -> bool:
        """Whether each question has been mastered at some time, and the topic has not paid yet.

        It has if at least half was mastered before an update, and the rest was met only after that.
        """
        own = [self._steps[question] for question in topic if question in self._steps]
        if not topic or len(own) < len(topic) or any(steps.mastered == inf for steps in own):
            return False
        for update in self._updates:
            earlier = [steps.mastered for steps in own if steps.met < update]
            if 2 * len(earlier) >= len(own) and max(earlier) < update:
                return False
        return True
