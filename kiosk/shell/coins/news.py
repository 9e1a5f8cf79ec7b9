"""The home page's tiles: what is due, what was won last time, and the next thing within reach."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import ascii_lowercase

import pygame

from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.fonts import font, preloading
from kiosk.engine.motion import ease_out, looping
from kiosk.engine.recording import Recording
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.api import Game, Winning
from kiosk.learning.wardrobe import THING, THINGS, Thing
from kiosk.session.visit import Visit
from kiosk.shell.coins.amounts import draw_amount
from kiosk.storage.packs.library import Listing
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.pictures import thing_picture
from kiosk.ui.page import BODY

COLUMN = pygame.Rect(BODY.right - 144, BODY.top, 144, BODY.height)
_GAP, _FILLING_TICKS, _WINNING_TICKS = 4, 50, 120
_LABEL = Style(palette.SKY, 13, CENTRE, heavy=True)
_FIGURE = Style(palette.GOLD, 24, CENTRE, heavy=True)
_SMALL = Style(palette.MIST, 12, CENTRE)

_Tile = Callable[..., None]
"""Takes the canvas, and a `rect` and the `tick` by name."""


def preloading_labels() -> Iterator[None]:
    """Their font is closed when a game starts, and would stall the home page's second frame."""
    font("", _LABEL.size, heavy=_LABEL.heavy)
    yield
    yield from preloading(_LABEL.size, ascii_lowercase, heavy=_LABEL.heavy, at_a_time=1)


def _line(rect: pygame.Rect, top: int, height: int = 18) -> pygame.Rect:
    return pygame.Rect(rect.left + 7, rect.top + top, rect.width - 14, height)


class News:
    def __init__(
        self, translator: Translator, visit: Visit, packs: Sequence[Listing], games: Sequence[Game]
    ) -> None:
        self._translator, purse, self.coins = translator, visit.purse, visit.purse.coins
        self._tiles: list[tuple[_Tile, int]] = []
        self._drawn: dict[int, Recording] = defaultdict(Recording)
        if visit.player is None:
            self._tiles.append((self._draw_guest, 96))
            return
        titles = {pack.key: pack.title for pack in packs}
        title, due = next(((titles[k], n) for k, n in visit.due.items() if k in titles), ("", 0))
        if visit.played:
            self._tiles.append((partial(self._draw_due, due, title), 74))
        gained = visit.gained_last_time
        won = [one for game in games for one in game.winnings(gained, translator)]
        bought = [translator(THINGS[name].name) for name in THINGS if name in gained.of(THING)]
        won += [Winning(name, icon("wardrobe")) for name in bought]
        if purse.last_time or won:
            self._tiles.append(
                (partial(self._draw_last_time, purse.last_time, won), 88 if won else 76)
            )
        if wanted := purse.next_thing:
            # A pupil who has earned nothing yet should not stop to read.
            is_new = not (self.coins or self._tiles)
            self._tiles.append((partial(self._draw_next, wanted, visit.look, is_new=is_new), 92))
        else:
            self._tiles.append((self._draw_complete, 92))

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        """The tiles are empty in the page's first frame, which has enough to paint."""
        top = COLUMN.centery - (sum(height + _GAP for _, height in self._tiles) - _GAP) // 2
        for n, (tile, height) in enumerate(self._tiles):
            rect = pygame.Rect(COLUMN.left, top, COLUMN.width, height)
            theme.panel(canvas, rect)
            if tick:
                has_gauge = n == len(self._tiles) - 1
                moment = min(tick, _FILLING_TICKS) if has_gauge else tick // _WINNING_TICKS
                self._drawn[n].draw(canvas, moment, partial(tile, rect=rect, tick=tick), tick)
            top += height + _GAP

    def _draw_due(
        self, count: int, pack: str, canvas: pygame.Surface, rect: pygame.Rect, tick: int
    ) -> None:
        _ = self._translator
        write(canvas, _("Due today") if count else _("Nothing is due"), _line(rect, 6), _LABEL)
        if count:
            write(canvas, str(count), _line(rect, 23, 30), _FIGURE._replace(colour=palette.WHITE))
            theme.place(canvas, icon("again"), center=(rect.left + 26, rect.top + 38))
            write(canvas, pack, _line(rect, 53, 16), _SMALL, tick)
        else:
            theme.place(canvas, icon("tick", 4), center=(rect.centerx, rect.top + 48))

    def _draw_last_time(
        self, coins: int, won: list[Winning], canvas: pygame.Surface, rect: pygame.Rect, tick: int
    ) -> None:
        _ = self._translator
        write(canvas, _("Won last time"), _line(rect, 6), _LABEL)
        if not won:
            draw_amount(canvas, f"+{coins}", (rect.centerx, rect.top + 46), _FIGURE)
            return
        label, picture = looping(won, tick, _WINNING_TICKS)
        theme.place(
            canvas, picture, center=(rect.left + 32 if coins else rect.centerx, rect.top + 43)
        )
        if coins:
            centre = (rect.right - 48, rect.top + 45)
            draw_amount(canvas, f"+{coins}", centre, _FIGURE._replace(size=20))
        write(canvas, label, _line(rect, 66, 16), _SMALL._replace(colour=palette.LIME), tick)

    def _draw_next(
        self,
        thing: Thing,
        look: str,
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
        theme.place(canvas, thing_picture(thing, look), bottomleft=(rect.left + 6, bottom))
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
        write(canvas, _("Guests keep no coins. Next time, sign in!"), _line(rect, 36, 54), note)
