"""The sheet that says who in a class has which answer card."""

from collections.abc import Sequence

from kiosk.base.answer_cards import CARDS
from kiosk.base.i18n import Translator
from kiosk.packs.spelling import sort_key
from kiosk.reports.printing.boxes import PALE, Box, row, rule, stack, together, widened
from kiosk.reports.printing.cards import steps_for_pupils
from kiosk.reports.printing.pages import WIDTH, Pages, column_width, rows_of
from kiosk.reports.printing.typesetting import Style

_NUMBER_WIDTH, _ROW_HEIGHT = 12, 8.5


def card_list_pdf(
    class_name: str, holders: Sequence[tuple[str, int | None]], _: Translator
) -> bytes:
    """`holders` are the pupils' names, each with a card's number if one was left."""
    title = _("Who has which card")
    pages, width = Pages(f"{title} {class_name}"), column_width(2)
    pages.begin(title, "", class_name)
    setter = pages.setter

    def entry(number: int, name: str) -> Box:
        numbered = widened(setter.text(str(number), width, Style(15, heavy=True)), _NUMBER_WIDTH)
        line = row([numbered, setter.one_line(name, width - _NUMBER_WIDTH, Style(14))])
        return together([(0, 6 - line.baseline, line), (0, _ROW_HEIGHT, rule(width, shade=PALE))])

    entries = [entry(*one) for one in sorted((n, name) for name, n in holders if n)]
    half = (len(entries) + 1) // 2
    pages.add(
        "", rows_of([widened(stack(own), width) for own in (entries[:half], entries[half:])]), 4
    )
    if without := sorted((name for name, number in holders if not number), key=sort_key):
        heading = _("There are only {count} cards. These pupils have none:", count=CARDS)
        pages.add(heading, [setter.text(name, WIDTH, Style()) for name in without], 1)
    steps = [setter.text(step, WIDTH, Style()) for step in steps_for_pupils(_)]
    pages.add(_("How to answer"), steps, 1, whole=True)
    return pages.as_bytes()
