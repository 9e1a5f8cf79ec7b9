"""The home page's tiles: what is due, what was won last time, and the next thing within reach."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.motion import ease_out, looping
from kiosk.engine.text import CENTRE, Style, write
from kiosk.learning.wardrobe import THING, THINGS, Thing
from kiosk.session.visit import Visit
from kiosk.shell.coins.amounts import draw_amount
from kiosk.storage.packs.library import Listing
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.pictures import thing_picture
from kiosk.ui.page import BODY

COLUMN = pygame.Rect(BODY.right - 144, BODY.top, 144, BODY.height)
_GAP, _FILLING_TICKS = 4, 50
_LABEL = Style(palette.SKY, 13, CENTRE, heavy=True)
_FIGURE = Style(palette.GOLD, 24, CENTRE, heavy=True)
_SMALL = Style(palette.MIST, 12, CENTRE)

_Tile = Callable[[pygame.Surface, pygame.Rect, int], None]


def _line(rect: pygame.Rect, top: int, height: int = 18) -> pygame.Rect:
    return pygame.Rect(rect.left + 7, rect.top + top, rect.width - 14, height)


class News:
    def __init__(self, translator: Translator, visit: Visit, packs: Sequence[Listing]) -> None:
        self._translator, purse, self.coins = translator, visit.purse, visit.purse.coins
        self._tiles: list[tuple[_Tile, int]] = []
        if visit.player is None:
            self._tiles.append((self._draw_guest, 96))
            return
        titles = {pack.key: pack.title for pack in packs}
        due = next(((titles[key], n) for key, n in visit.due.items() if key in titles), ("", 0))
        if visit.played:
            self._tiles.append((partial(self._draw_due, *due), 76))
        bought = [
            thing for name, thing in THINGS.items() if name in visit.gained_last_time.of(THING)
        ]
        if purse.last_time or bought:
            self._tiles.append((partial(self._draw_last_time, purse.last_time, bought), 76))
        if wanted := purse.next_thing:
            picture = thing_picture(wanted, visit.look)
            # A pupil who has earned nothing yet should not stop to read.
            is_new = not (self.coins or self._tiles)
            self._tiles.append((partial(self._draw_next, wanted, picture, is_new=is_new), 96))
        else:
            self._tiles.append((self._draw_complete, 96))

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        top = COLUMN.centery - (sum(height + _GAP for _, height in self._tiles) - _GAP) // 2
        for tile, height in self._tiles:
            rect = pygame.Rect(COLUMN.left, top, COLUMN.width, height)
            theme.panel(canvas, rect)
            tile(canvas, rect, tick)
            top += height + _GAP

    def _draw_due(
        self, title: str, count: int, canvas: pygame.Surface, rect: pygame.Rect, tick: int
    ) -> None:
        _ = self._translator
        write(canvas, _("Due today") if count else _("Nothing is due"), _line(rect, 6), _LABEL)
        if count:
            write(canvas, str(count), _line(rect, 23, 30), _FIGURE._replace(colour=palette.WHITE))
            theme.place(canvas, icon("again"), center=(rect.left + 26, rect.top + 38))
            write(canvas, title, _line(rect, 53, 16), _SMALL, tick)
        else:
            theme.place(canvas, icon("tick", 4), center=(rect.centerx, rect.top + 48))

    def _draw_last_time(
        self, coins: int, things: list[Thing], canvas: pygame.Surface, rect: pygame.Rect, tick: int
    ) -> None:
        _ = self._translator
        write(canvas, _("Won last time"), _line(rect, 6), _LABEL)
        draw_amount(canvas, f"+{coins}", (rect.centerx, rect.top + (40 if things else 46)), _FIGURE)
        if things:
            name = _(looping(things, tick, 120).name)
            write(canvas, name, _line(rect, 56, 16), _SMALL._replace(colour=palette.LIME))

    def _draw_next(
        self,
        thing: Thing,
        picture: pygame.Surface,
        canvas: pygame.Surface,
        rect: pygame.Rect,
        tick: int,
        *,
        is_new: bool,
    ) -> None:
        _, share = self._translator, min(1, self.coins / thing.price)
        if not is_new:
            label = _("You can buy it!") if share == 1 else _("Next up")
            colour = palette.LIME if share == 1 else _LABEL.colour
            write(canvas, label, _line(rect, 6), _LABEL._replace(colour=colour))
        bottom = rect.bottom - (16 if is_new else 4)
        theme.place(canvas, picture, bottomleft=(rect.left + 6, bottom))
        centre = (rect.right - 39, bottom - 42)
        draw_amount(canvas, str(thing.price), centre, _FIGURE._replace(size=18))
        filled = share * ease_out(tick, _FILLING_TICKS)
        gauge = (rect.right - 68, bottom - 24, 58, 14)
        theme.bar(canvas, gauge, (filled, palette.LIME if filled == 1 else palette.GOLD))

    def _draw_complete(self, canvas: pygame.Surface, rect: pygame.Rect, tick: int) -> None:
        _ = self._translator
        write(canvas, _("You have it all!"), _line(rect, 6), _LABEL)
        theme.place(canvas, icon("trophy", 4), center=(rect.centerx, rect.top + 58))

    def _draw_guest(self, canvas: pygame.Surface, rect: pygame.Rect, tick: int) -> None:
        _ = self._translator
        theme.place(canvas, icon("coin"), center=(rect.centerx, rect.top + 22))
        note = Style(palette.CREAM, 14, CENTRE)
        write(canvas, _("With a name, you keep your coins."), _line(rect, 36, 54), note)
