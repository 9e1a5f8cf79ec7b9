"""Correcting an order or groups on the cabinet, by moving one item at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from kiosk.packs.forms.groups import with_item_moved
from kiosk.packs.item_lists import listed
from kiosk.packs.model import Question
from kiosk.teacher.navigator import Navigator
from kiosk.teacher.pictures import picture_item
from kiosk.ui.menu import Item


@dataclass(frozen=True)
class ItemMover:
    nav: Navigator
    question: Question
    menu: Callable[[str, Sequence[Item]], None]
    propose: Callable[[str], None]
    """It gets the new answer."""

    def open(self) -> None:
        _, question = self.nav.translator, self.question
        places = [own.name for own in question.bins for _item in own.items] or self._positions()
        cards = [
            picture_item(
                item,
                partial(self._move, index, place),
                question.picture_of(item),
                place,
            )
            for index, (item, place) in enumerate(zip(question.items, places, strict=True))
        ]
        self.menu(_("What is in the wrong place?"), cards)

    def _positions(self) -> list[str]:
        _ = self.nav.translator
        return [_("Step {number}", number=n + 1) for n in range(len(self.question.steps))]

    def _move(self, index: int, place: str) -> None:
        _, question = self.nav.translator, self.question
        item, heading = question.items[index], _("Where does it belong?")
        if (place, (item,)) in question.bins:
            self.nav.read(heading, _("A group needs at least one item. Change the file instead."))
            return
        answers = {
            own.name: with_item_moved(question, item, own.name).answer for own in question.bins
        }
        rest = question.steps[:index] + question.steps[index + 1 :]
        for n, position in enumerate(self._positions()):
            answers[position] = listed((*rest[:n], item, *rest[n:]))
        del answers[place]
        self.menu(heading, [Item(to, partial(self.propose, new)) for to, new in answers.items()])
