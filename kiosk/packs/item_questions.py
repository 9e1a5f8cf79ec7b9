"""What questions to order and questions to sort have in common."""

from collections.abc import Callable

from kiosk.packs.forms.groups import with_bins
from kiosk.packs.forms.order import with_steps
from kiosk.packs.model import Bin, Question


def with_items_renamed(question: Question, name_of: Callable[[str], str]) -> Question:
    """A question without items stays as it is."""
    if question.steps:
        return with_steps(question, [*map(name_of, question.steps)])
    bins = [Bin(name, (*map(name_of, items),)) for name, items in question.bins]
    return with_bins(question, bins) if bins else question
