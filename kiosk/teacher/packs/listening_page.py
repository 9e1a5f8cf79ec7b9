"""The teacher listens to each spoken word or recording of a pack, and leaves out the bad ones."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from kiosk.base.controls import Input, ticks
from kiosk.engine.motion import steps
from kiosk.packs.corrections import Correction
from kiosk.packs.model import Pack, Question
from kiosk.packs.speaking.pack_languages import PackLanguages
from kiosk.session.store import Store
from kiosk.storage.packs.corrections import store_correction
from kiosk.teacher.navigator import Navigator
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item, Menu
from kiosk.ui.narration import Narration
from kiosk.ui.page import BODY, Page

_REST_TICKS = ticks(0.25)
"""The cursor rests this long before a word is spoken, so that scrolling stays quiet."""
_CARD_LETTERS = 60


class ListeningPage(Page):
    still = True

    def __init__(
        self, nav: Navigator, store: Store, pack: Pack, corrections: dict[str, Correction]
    ) -> None:
        """`pack` is without its `corrections`."""
        super().__init__(replace(nav.ui(), languages=PackLanguages(pack.language)), "", nav.back)
        self._nav, self._store, self._pack, self._corrections = nav, store, pack, corrections
        self._questions = [question for question in pack.recorded() if question.needs_sound]
        self._cards = list(map(self._card, range(len(self._questions))))
        self.menu = Menu(self.ui, self._cards, BODY, columns=3, row_height=48)
        self._rested, self._narration, self._next = 0, self._narration_of(0), self._narration_of(1)
        self._count()

    def _is_left_out(self, question: Question) -> bool:
        return self._corrections.get(question.id, Correction()).suspended

    def _narration_of(self, index: int) -> Narration:
        return Narration(self.ui, self._questions[index % len(self._questions)])

    def _card(self, index: int) -> Item:
        _, question = self.ui.translator, self._questions[index]
        label = question.speak or question.answer
        label = label[:_CARD_LETTERS] + "…" * (len(label) > _CARD_LETTERS)
        flip = partial(self._flip, index)
        if self._is_left_out(question):
            return Item(label, flip, icon("cross"), _("Left out"), question.id)
        return Item(label, flip, icon("tick"), key=question.id)

    def _count(self) -> None:
        _, count = self.ui.translator, sum(map(self._is_left_out, self._questions))
        self.heading = _("Listen to it") + (" · " + _("Left out") + f": {count}") * bool(count)

    def _flip(self, index: int) -> None:
        _, question = self.ui.translator, self._questions[index]
        own = self._corrections.get(question.id, Correction())
        chapter = next((qs for _title, qs in self._pack.chapters() if question in qs), None)
        if not own.suspended and chapter and sum(not self._is_left_out(q) for q in chapter) == 1:
            complaint = _("A topic needs at least one question. Hide the pack instead.")
            self._nav.read(_("Leave it out"), complaint)
            return
        self._corrections[question.id] = new = replace(own, suspended=not own.suspended)
        database = self._store.database
        self._store.write(partial(store_correction, database, self._pack.key, question, new))
        self._cards[index] = self._card(index)
        self._count()

    def act(self, pad: Input) -> None:
        before = self.menu.index
        self.menu.update(pad)
        if self.menu.index != before:
            self._narration.stop()
            self._rested = 0
        self._rested += 1
        if self._rested == _REST_TICKS:
            self._narration = self._narration_of(self.menu.index)
            self._narration.start()
            self._next = self._narration_of(self.menu.index + 1)  # held, so that it loads
        self._narration.update()
        super().act(pad)

    def watched(self) -> object:
        return self._rested >= _REST_TICKS, self._narration.is_playing, self._narration.failed

    def hints(self) -> Sequence[theme.Hint]:
        _, is_out = self.ui.translator, self._is_left_out(self._questions[self.menu.index])
        return (
            theme.Hint(theme.STICK, _("Listen")),
            theme.Hint(theme.A, _("Ask it again") if is_out else _("Leave it out")),
            theme.Hint(theme.B, _("Back")),
        )

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.menu.draw(canvas)
        if self._rested >= _REST_TICKS and (self._narration.is_playing or self._narration.failed):
            name = "warning" if self._narration.failed else f"sound_{steps(self.age, 10) % 3}"
            theme.place(canvas, icon(name), midright=(BODY.right, theme.MARGIN + 16))
