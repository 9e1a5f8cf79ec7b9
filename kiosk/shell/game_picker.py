"""Choosing a game for a pack, beside how well the pupil knows each of its topics."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.motion import ease_out, wave
from kiosk.engine.text import CENTRE, TOP, Style, write
from kiosk.shell.page import BODY, Action, Badge, Page
from kiosk.ui import look, sounds
from kiosk.ui.art.icons import icon
from kiosk.ui.game import Game, Seat
from kiosk.ui.kit import Kit
from kiosk.ui.steering import Repeater, pointed_at

_CARD = pygame.Rect(BODY.topleft, (332, BODY.height))
_COVER = pygame.Rect(_CARD.left + 6, _CARD.top + 6, 320, 164)
_TOPICS = pygame.Rect(_CARD.right + 10, BODY.top, BODY.width - _CARD.width - 10, BODY.height)
_ARROWS = [pygame.Rect(x, _COVER.bottom - 10, 52, 60) for x in (_CARD.left, _CARD.right - 52)]
_ROW = 24


class GamePicker(Page):
    def __init__(
        self,
        kit: Kit,
        seat: Seat,
        games: Sequence[Game],
        *,
        choose: Callable[[Game], object],
        back: Action,
        last: str = "",
    ) -> None:
        """It opens on the game whose id is `last`."""
        pack = seat.tutor.pack
        super().__init__(kit, pack.title, back, Badge(seat.name, seat.avatar))
        self.games = games
        self.index = next((n for n, game in enumerate(games) if game.id == last), 0)
        self._seat, self._choose, self._stick = seat, choose, Repeater()
        self._progress = [
            (topic.title, *seat.tutor.record.shares(topic.questions)) for topic in pack.topics
        ]

    def act(self, pad: Input) -> None:
        dx, dy = self._stick.step(pad)
        if (arrow := pointed_at(_ARROWS, pad)) is not None:
            dx, pad = arrow * 2 - 1, Input()
        if (dx or dy) and len(self.games) > 1:
            self.kit.audio.play(sounds.MOVE)
            self.index = (self.index + (dx or dy)) % len(self.games)
        if Button.A in pad.pressed or pointed_at([_CARD], pad) is not None:
            self.kit.audio.play(sounds.START)
            self._choose(self.games[self.index])
        else:
            super().act(pad)

    def hints(self) -> Sequence[look.Hint]:
        _, (choose, _ok, back) = self.kit.translator, super().hints()
        return [choose] * (len(self.games) > 1) + [look.Hint(look.A, _("Play")), back]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, game = self.kit.translator, self.games[self.index]
        look.panel(canvas, _CARD, look.FOCUS)
        game.draw_cover(canvas.subsurface(_COVER), self._seat, self.age)
        title = Style(look.FOCUS.text, 24, across=CENTRE, heavy=True)
        write(
            canvas,
            _(game.title),
            (_COVER.left + 24, _COVER.bottom + 4, _COVER.width - 48, 32),
            title,
        )
        blurb = Style(palette.BARK, 14, across=CENTRE, down=TOP)
        write(
            canvas,
            _(game.blurb),
            (_COVER.left + 10, _COVER.bottom + 38, _COVER.width - 20, 40),
            blurb,
        )
        if len(self.games) > 1:
            y, sway = _COVER.bottom + 20, wave(self.age, 50, 2)
            look.place(canvas, icon("arrow_left"), center=(_COVER.left + 12 - sway, y))
            look.place(canvas, icon("arrow_right"), center=(_COVER.right - 12 + sway, y))
            self._draw_dots(canvas)
        self._draw_topics(canvas)

    def _draw_dots(self, canvas: pygame.Surface) -> None:
        """One for each game, from the right."""
        count = len(self.games)
        canvas.fill(palette.INK, (_COVER.right - count * 14 - 4, _COVER.top, count * 14 + 4, 16))
        for n in range(count):
            colour = palette.GOLD if n == self.index else palette.SLATE
            canvas.fill(colour, (_COVER.right - (count - n) * 14, _COVER.top + 3, 10, 10))

    def _draw_topics(self, canvas: pygame.Surface) -> None:
        _, left, width = self.kit.translator, _TOPICS.left + 12, _TOPICS.width - 24
        look.panel(canvas, _TOPICS)
        write(
            canvas,
            _("What you know"),
            (left, _TOPICS.top + 8, width, 20),
            Style(palette.GOLD, heavy=True),
        )
        grown = ease_out(self.age, 40)
        for n, (title, known, mastered) in enumerate(self._progress):
            y = _TOPICS.top + 32 + n * _ROW
            write(canvas, title, (left, y, width - 66, 18), Style(size=13), self.age)
            shares = (known * grown, palette.SKY), (mastered * grown, palette.GOLD)
            look.bar(canvas, (left + width - 62, y + 2, 62, 14), *shares)
        y = _TOPICS.bottom - 26
        for x, colour, text in (
            (left, palette.SKY, _("answered right")),
            (left + 142, palette.GOLD, _("mastered")),
        ):
            canvas.fill(colour, (x, y + 3, 10, 10))
            write(canvas, text, (x + 14, y, 124 if x == left else 90, 16), Style(palette.MIST, 12))
