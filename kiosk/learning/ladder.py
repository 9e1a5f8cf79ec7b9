"""A question climbs from recognising to producing: a choice, a few pieces, and then all of them."""

from enum import IntEnum

from kiosk.learning.record import Box, Record
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.model import Form, Question


class Step(IntEnum):
    RECOGNISE = 0
    FEW_PIECES = 1
    """A few letters in place of the keyboard, or no misleading cards."""
    PRODUCE = 2


def step_for(question: Question, record: Record) -> Step:
    card = record.cards.get(question.id)
    if card is None:
        return Step.PRODUCE if record.knows_the_subject else Step.RECOGNISE
    if card.box is Box.MISSED or record.needs_a_success:
        return Step.RECOGNISE
    return Step.FEW_PIECES if card.box is Box.REPEATED or record.struggling else Step.PRODUCE


def can_be_produced(question: Question) -> bool:
    return any(FORM_RULES[form].produces for form in question.forms)


def form_at(step: Step, question: Question) -> Form:
    """The nearest form to that step among those that the pack allows for the question."""
    wanted = step > Step.RECOGNISE
    return max(question.forms, key=lambda form: FORM_RULES[form].produces == wanted)
