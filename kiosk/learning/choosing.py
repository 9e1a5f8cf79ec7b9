"""Which question comes next: what is due, then what is new, then what has waited longest."""

from collections.abc import Sequence
from enum import IntEnum, auto
from random import Random

from kiosk.learning.record import WAIT_AFTER_MISSES, Box, Card, Record
from kiosk.packs.model import Form, Question

MOST_UNDER_WAY = 4
"""No new question is begun while so many have yet to be answered rightly."""
_SAMPLE = 200
"""The questions looked at in a huge topic, so that choosing takes no longer than a frame."""


class Urgency(IntEnum):
    SUCCESS = auto()
    """A known question, for a pupil who keeps missing."""
    BEING_LEARNT = auto()
    DUE = auto()
    NEW = auto()
    NOT_DUE = auto()
    NEW_BUT_TOO_MANY = auto()
    JUST_ASKED = auto()


def choose(
    pool: Sequence[Question],
    reviews: Sequence[Question],
    record: Record,
    rng: Random,
    *,
    last: bool = False,
    prefer_choice: bool = False,
) -> Question:
    """The most urgent question of `pool`, or of those `reviews` that are due.

    `reviews` must hold the questions that are being learnt. If this may be the round's `last`
    question, a missed one returns a little sooner. With `prefer_choice`, the new questions that
    have to be written come after the other new ones.
    """
    under_way = sum(_is_under_way(record.cards[question.id]) for question in reviews)
    new = Urgency.NEW if under_way < MOST_UNDER_WAY else Urgency.NEW_BUT_TOO_MANY
    needs_a_success = record.needs_a_success

    def rank(question: Question) -> tuple[Urgency, int, int]:
        card = record.cards.get(question.id)
        if card is None:
            return new, prefer_choice and _has_to_be_written(question), 0
        since, due = record.answers_since(card), record.is_due(card)
        if card.box <= Box.REPEATED and (due or (last and since and card.misses == 1)):
            return Urgency.BEING_LEARNT, 0, card.last_answer
        if since < WAIT_AFTER_MISSES[0] and record.is_from_today(card):
            return Urgency.JUST_ASKED, 0, card.last_answer
        if needs_a_success and card.box >= Box.SHAKY and (due or record.is_from_today(card)):
            return Urgency.SUCCESS, not record.is_from_today(card), card.last_answer
        if due:
            return Urgency.DUE, not card.ever_missed, card.last_answer
        return Urgency.NOT_DUE, card.box >= Box.MASTERED, card.last_answer

    due = [question for question in reviews if rank(question)[0] < Urgency.NEW]
    best = min([*due, *rng.sample(pool, min(len(pool), _SAMPLE))], key=rank)
    if len(pool) > _SAMPLE and rank(best)[0] > new:
        return next((question for question in pool if question.id not in record.cards), best)
    return best


def _has_to_be_written(question: Question) -> bool:
    return Form.CHOICE not in question.forms and not question.items


def _is_under_way(card: Card) -> bool:
    """A question that is missed again and again rests for longer, and makes room for another."""
    return 0 < card.misses < len(WAIT_AFTER_MISSES)
