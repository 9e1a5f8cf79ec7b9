"""What a teacher is told about a class that is empty, or larger than the set of cards."""

from collections.abc import Sequence

from kiosk.base.answer_cards import CARDS
from kiosk.base.i18n import Translator


def has_no_pupils(class_name: str, _: Translator) -> str:
    return _(
        "{name} has no pupils yet. Add pupils under “Pupils”, or let them sign up.", name=class_name
    )


def on_card_holders(
    class_name: str, holders: Sequence[tuple[str, int | None]], _: Translator
) -> list[str]:
    if not holders:
        return [has_no_pupils(class_name, _)]
    without = sum(number is None for _name, number in holders)
    text = _(
        "There are only {count} cards. Pupils without one: {without}. The list names them.",
        count=CARDS,
        without=without,
    )
    return [text] if without else []
