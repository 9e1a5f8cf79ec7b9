"""What an update would change in a pack: the entries that go, that change, and that come."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette
from kiosk.engine.layout import text_width
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.labels import shortened
from kiosk.packs.words import size_of
from kiosk.storage.packs.changes import MOST_PICTURED, Changes, Entries
from kiosk.teacher.packs.change_texts import columns, lines_of
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.input_filters import QUIET_TICKS, Guard
from kiosk.ui.menu import GAP, Item, Menu
from kiosk.ui.page import BODY, Action
from kiosk.ui.pictures import draw_picture

_BANNER = pygame.Rect(BODY.left, BODY.top - 6, BODY.width, 52)
_BUTTONS = pygame.Rect(BODY.left, BODY.bottom - 44, BODY.width, 48)
_CARDS = pygame.Rect(BODY.left, _BANNER.bottom + GAP, BODY.width, _BUTTONS.top - _BANNER.bottom - 8)
_HEAD, _LINE = 32, 38
_THUMBNAIL_WIDTH, _BESIDE = 46, 52
_LONGEST_LINE = 56


class ChangesPage(FullPage):
    """Shows what an update would change.

    The cursor starts on the first button, so that button must change nothing.
    """

    def __init__(
        self, ui: UiContext, heading: str, changes: Changes, items: Sequence[Item], back: Action
    ) -> None:
        super().__init__(ui, heading, back)
        self.changes = changes
        self.menu = Menu(ui, items, _BUTTONS, columns=len(items), row_height=_BUTTONS.height)

    def enter(self) -> None:
        super().enter()
        self._guard = Guard(QUIET_TICKS)

    def act(self, pad: Input) -> None:
        self.menu.update(self._guard.filter(pad))
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, changes = self.ui.translator, self.changes
        theme.panel(canvas, _BANNER)
        theme.place(canvas, icon("arrow_right", 4), center=_BANNER.center)
        half = _BANNER.width // 2 - 40
        sides = (
            (_BANNER.left + 12, changes.old_title, changes.old_size, True),
            (_BANNER.centerx + 28, changes.new_title, changes.new_size, False),
        )
        for left, title, size, now in sides:
            count = size_of(size, _, words=changes.is_word_list)
            count = _("Now: {size}", size=count) if now else _("Then: {size}", size=count)
            box = pygame.Rect(left, _BANNER.top + 6, half, 20)
            write(canvas, title, box, Style(palette.GOLD, across=CENTRE, heavy=True), self.age)
            write(canvas, count, box.move(0, 20), Style(size=14, across=CENTRE), self.age)
        looks = (
            (icon("cross"), theme.BAD),
            (icon("again"), theme.WELL),
            (icon("plus", 1), theme.GOOD),
        )
        width = (_CARDS.width + GAP) // len(looks)
        for place, (heading, entries) in enumerate(columns(changes, _)):
            card = pygame.Rect(_CARDS.left + place * width, _CARDS.top, width - GAP, _CARDS.height)
            self._draw_card(canvas, card, heading, entries, *looks[place])
        self.menu.draw(canvas)

    def _draw_card(
        self,
        canvas: pygame.Surface,
        card: pygame.Rect,
        heading: str,
        entries: Entries,
        picture: pygame.Surface,
        tone: theme.Tone,
    ) -> None:
        _ = self.ui.translator
        theme.panel(canvas, card)
        head = pygame.Rect(card.topleft, (card.width, _HEAD))
        theme.panel(canvas, head, tone if entries.total else theme.WELL)
        theme.place(canvas, picture, center=(head.left + 18, head.centery))
        colour, count = palette.WHITE if entries.total else palette.MIST, str(entries.total)
        number = pygame.Rect(0, head.top + 4, text_width(count, 20, heavy=True), _HEAD - 8)
        number.right = head.right - 10
        write(canvas, count, number, Style(colour, 20, heavy=True))
        words = pygame.Rect(head.left + 34, number.top, number.left - head.left - 38, number.height)
        write(canvas, heading, words, Style(colour), self.age)
        if not entries.total:
            below = (card.left, head.bottom, card.width, card.height - _HEAD)
            write(canvas, _("nothing"), below, Style(palette.STEEL, across=CENTRE))
        for row, entry in enumerate(entries.listed[:MOST_PICTURED]):
            box = pygame.Rect(card.left + 8, head.bottom + row * _LINE, card.width - 16, _LINE - 2)
            if entry.picture:
                thumbnail = (box.left, box.top + 2, _THUMBNAIL_WIDTH, box.height - 2)
                draw_picture(canvas, self.ui.media, entry.picture, thumbnail, rim=None)
                box.left, box.width = box.left + _BESIDE, box.width - _BESIDE
            text = " · ".join(lines_of(entry, _, beside_picture=bool(entry.picture)))
            write(canvas, shortened(text, _LONGEST_LINE), box, Style(size=14), self.age)
