"""Which question comes next."""

from collections.abc import Sequence
from enum import IntEnum, auto
from random import Random

from kiosk.learning.record import WAIT_ANSWERS, Box, Record
from kiosk.packs.model import Question

_SAMPLE_SIZE = 200
"""How many questions of a huge topic are sampled, so that choosing takes less than a frame."""


class Urgency(IntEnum):
    MISSED = auto()
    NEW_OR_WEAK = auto()
    WEAK_BUT_RESTING = auto()
    MASTERED_AND_DUE = auto()
    MASTERED = auto()
    JUST_ASKED = auto()


def choose(
    pool: Sequence[Question], owed: Sequence[Question], record: Record, rng: Random, *, last: bool
) -> Question:
    """The most urgent of `pool`, or of the missed questions that are `owed` another try.

    If this may be the round's `last` question, a missed one returns a little sooner.
    """

    def rank(question: Question) -> tuple[Urgency, int]:
        card = record.cards.get(question.id)
        if card is None:
            return Urgency.NEW_OR_WEAK, 0
        since, due = record.answers_since(card), record.is_due(card)
        if card.box is Box.MISSED and (due or (last and since > 0)):
            return Urgency.MISSED, card.last_answer
        if since < WAIT_ANSWERS[Box.MISSED] and record.in_this_visit(card):
            return Urgency.JUST_ASKED, card.last_answer
        if card.box < Box.MASTERED:
            return (Urgency.NEW_OR_WEAK, 0) if due else (Urgency.WEAK_BUT_RESTING, card.last_answer)
        return Urgency.MASTERED_AND_DUE if due else Urgency.MASTERED, card.last_answer

    returning = [question for question in owed if rank(question)[0] is Urgency.MISSED]
    best = min([*returning, *rng.sample(pool, min(len(pool), _SAMPLE_SIZE))], key=rank)
    if len(pool) > _SAMPLE_SIZE and rank(best)[0] >= Urgency.MASTERED_AND_DUE:
        return min(pool, key=rank)
    return best
