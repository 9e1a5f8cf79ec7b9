"""The result of a round: stars, a score that counts up, and what to remember."""

from collections.abc import Iterator, Sequence
from string import digits

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette
from kiosk.engine.fonts import preloading
from kiosk.engine.motion import arc, ease_out, looping
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.rehearsal import rehearse
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.api import Outcome
from kiosk.shell.coins.amounts import draw_amount, spinning_coin
from kiosk.shell.coins.tally import Takings
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import GUEST, avatar_frames, half_size_face
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.trails import draw_trail
from kiosk.ui.art.wardrobe.victory import victory
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.item_strip import draw_items
from kiosk.ui.menu import GAP, Item, Menu
from kiosk.ui.page import BODY, Action, Badge, Page
from kiosk.ui.pictures import draw_picture
from kiosk.ui.prompt import PromptView, with_what_was_said
from kiosk.ui.qr_code import qr_code

_CARD = pygame.Rect(BODY.topleft, (404, BODY.height))
_SCORE = pygame.Rect(_CARD.left + 140, _CARD.top + 60, 252, 38)
_LOWER = pygame.Rect(_CARD.left + 12, _CARD.top + 146, _CARD.width - 24, 100)
_PICTURE = pygame.Rect(_LOWER.right - 130, _LOWER.top + 6, 124, _LOWER.height - 12)
_GUEST_NOTE = pygame.Rect(_CARD.right + 8, BODY.bottom - 42, BODY.width - _CARD.width - 8, 42)
_FIRST_STAR, _STAR_EVERY = 24, 18
_POINTS, _COINS = (
    Style(size=28, across=CENTRE, heavy=True),
    Style(palette.GOLD, 20, CENTRE, heavy=True),
)
_COUNT_TICKS, _BUSY_TICKS = 70, 12
_REVIEW_TICKS = 300
_LINK_AFTER = 180
_MUSIC_AFTER = 150
"""The menu music waits this long, so that the victory or defeat jingle can finish."""


class Result(Page):
    admits_teacher, covered = True, _CARD

    def __init__(
        self,
        ui: UiContext,
        outcome: Outcome,
        badge: Badge,
        items: Sequence[Item],
        back: Action,
        link: str = "",
        takings: Sequence[Takings] = (),
    ) -> None:
        """A `link` is shown as a QR code, once the score has been counted."""
        super().__init__(ui, outcome.headline, back, badge)
        self.outcome, self._avatar = outcome, outcome.avatar or badge.avatar
        self._link = link
        self._takings = takings if any(one.coins for one in takings) else ()
        self._faces = [half_size_face(one.look or GUEST, 20) for one in takings if takings[1:]]
        self._tells_a_guest = any(one.coins and not one.look for one in takings)
        area = pygame.Rect(_GUEST_NOTE.left, BODY.top, _GUEST_NOTE.width, BODY.height)
        area.height -= (_GUEST_NOTE.height + GAP) * self._tells_a_guest
        row_height = min(48, (area.height + GAP) // len(items) - GAP)
        self.menu = Menu(ui, items, area, row_height=row_height)
        self._guard = Guard()
        self._confetti = Particles()
        self._scraps = confetti(palette.GOLD, palette.CREAM, palette.CORAL, palette.SKY)
        self._painting = self._paint_ahead()

    def _paint_ahead(self) -> Iterator[None]:
        for style in (_POINTS, _COINS):
            yield from preloading(style.size, digits, heavy=True, at_a_time=10)
        yield from rehearse(self._draw_first_counts, 3)
        if self.outcome.finished:
            yield from victory(self._avatar).paint()

    def _draw_first_counts(self, canvas: pygame.Surface) -> None:
        """Those of the frames in which the page also slides in, and the wipe opens."""
        for age in range(1, _BUSY_TICKS):
            self._draw_coins(canvas, age)
            self._draw_score(canvas, age)

    def get_ready(self) -> None:
        super().get_ready()
        next(self._painting, None)

    def enter(self) -> None:
        pass  # the counting does not start over after the idle warning

    def dress(self, look: str) -> None:
        """The pupil who is signed in has been to the wardrobe."""
        if badge := self.badge:
            self._avatar = look if self._avatar == badge.avatar else self._avatar
            self.badge, self._guard = badge._replace(avatar=look), Guard()
            self.menu.select(0)

    def act(self, pad: Input) -> None:
        audio, outcome = self.ui.audio, self.outcome
        star, rest = divmod(self.age - _FIRST_STAR, _STAR_EVERY)
        if 0 <= star < outcome.stars and not rest:
            audio.play(sounds.STAR)
            self._confetti.burst(self._scraps, self._star_at(star), 16, force=5)
        if outcome.score and self.age < _COUNT_TICKS // 2 and self.age % 4 == 0:
            audio.play(sounds.COUNT)
        if self.age == _MUSIC_AFTER:
            audio.music(sounds.MENU)
        self._confetti.update()
        self.menu.update(self._guard.filter(pad))
        if self.age > _COUNT_TICKS:  # not sooner: B may still be pressed to skip the last speech
            super().act(pad)

    def _star_at(self, n: int) -> tuple[int, int]:
        return _CARD.left + 218 + n * 48, _CARD.top + (32 if n == 1 else 38)

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, outcome, age = self.ui.translator, self.outcome, self.age
        theme.panel(canvas, _CARD)
        if self._link and age > _LINK_AFTER:
            self._draw_link(canvas)
            self.menu.draw(canvas)
            return
        feet = (_CARD.left + 84, _CARD.top + 116)
        draw_trail(canvas, self._avatar, feet, age)
        if outcome.finished:
            victory(self._avatar).draw(canvas, feet, age)
        else:
            theme.standing(canvas, looping(avatar_frames(self._avatar, "idle"), age), feet)
        self._draw_coins(canvas, age)
        for n in range(3):
            since = age - _FIRST_STAR - n * _STAR_EVERY
            earned, (x, y) = n < outcome.stars and since >= 0, self._star_at(n)
            image = icon("big_star" if earned else "big_star_empty")
            theme.place(canvas, image, center=(x, y - round(12 * arc(since, 14)) * earned))
        self._draw_score(canvas, age)
        if outcome.answers:
            tally = _("{right} of {answers} right", right=outcome.right, answers=outcome.answers)
            box = (_SCORE.left, _SCORE.bottom, _SCORE.width, 20)
            write(canvas, tally, box, Style(palette.MIST, across=CENTRE))
        if outcome.missed:
            remark = (_LOWER.left, _LOWER.top - 25, _LOWER.width, 22)
            write(canvas, outcome.remark, remark, Style(palette.LIME, across=CENTRE), age)
            self._draw_review(canvas)
        else:
            theme.panel(canvas, _LOWER, theme.WELL)
            theme.place(canvas, icon("trophy", 4), midleft=(_LOWER.left + 18, _LOWER.centery))
            box = (_LOWER.left + 96, _LOWER.top + 8, _LOWER.width - 110, _LOWER.height - 16)
            write(canvas, outcome.remark, box, Style(palette.LIME, 20, heavy=True), age)
        self.menu.draw(canvas)
        self._confetti.draw(canvas)

    def _draw_score(self, canvas: pygame.Surface, age: int) -> None:
        _, score = self.ui.translator, self.outcome.score
        if score is not None:
            points = _("{score} points", score=round(score * ease_out(age, _COUNT_TICKS)))
            write(canvas, points, _SCORE, _POINTS)

    def _draw_coins(self, canvas: pygame.Surface, age: int) -> None:
        _, x, counted = self.ui.translator, _CARD.right - 36, ease_out(age, _COUNT_TICKS)
        for n, takings in enumerate(self._takings):
            amount = f"+{round(takings.coins * counted)}"
            if self._faces:
                y = _CARD.top + 18 + n * 24
                theme.place(canvas, self._faces[n], center=(x - 22, y))
                draw_amount(canvas, amount, (x + 9, y), Style(palette.GOLD, 14, heavy=True))
            else:
                theme.place(canvas, spinning_coin(age), center=(x, _CARD.top + 22))
                box = (x - 28, _CARD.top + 33, 56, 26)
                write(canvas, amount, box, _COINS)
        if self._tells_a_guest:
            theme.panel(canvas, _GUEST_NOTE)
            theme.place(canvas, icon("coin"), midleft=(_GUEST_NOTE.left + 10, _GUEST_NOTE.centery))
            box = (_GUEST_NOTE.left + 38, _GUEST_NOTE.top + 4, _GUEST_NOTE.width - 44, 34)
            write(
                canvas,
                _("Guests keep no coins. Next time, sign in!"),
                box,
                Style(palette.CREAM, 13),
            )

    def _draw_link(self, canvas: pygame.Surface) -> None:
        _, outcome = self.ui.translator, self.outcome
        theme.place(
            canvas, qr_code(self._link, _CARD.height - 16), center=(_CARD.left + 128, _CARD.centery)
        )
        column = pygame.Rect(_CARD.left + 254, _CARD.top + 10, 140, 0)
        theme.stars(canvas, (column.centerx, column.top + 16), outcome.stars)
        if outcome.score is not None:
            points = _("{score} points", score=outcome.score)
            write(
                canvas,
                points,
                (column.left, column.top + 32, column.width, 56),
                Style(size=22, across=CENTRE, heavy=True),
            )
        write(
            canvas,
            _("Scan me!"),
            (column.left, column.top + 110, column.width, 30),
            Style(palette.LIME, 20, CENTRE, heavy=True),
        )
        write(
            canvas,
            self._link,
            (column.left, column.top + 144, column.width, 90),
            Style(palette.MIST, 13, CENTRE),
            self.age,
        )

    def _draw_review(self, canvas: pygame.Surface) -> None:
        """The missed questions with their solutions, one after another."""
        _, missed = self.ui.translator, self.outcome.missed
        turn, tick = divmod(self.age, _REVIEW_TICKS)
        if len(missed) == 1:
            tick = self.age
        index = turn % len(missed)
        left, width = _LOWER.left + 10, _LOWER.width - 20
        theme.panel(canvas, _LOWER, theme.WELL)
        label = _("Remember ({number} of {count})", number=index + 1, count=len(missed))
        write(canvas, label, (left, _LOWER.top + 6, width, 16), Style(palette.SKY, 12))
        question = with_what_was_said(missed[index])
        prompt = PromptView(self.ui, question, Style(size=15))
        if picture := question.picture_of(question.answer):
            prompt.draw(canvas, (left, _LOWER.top + 24, width - _PICTURE.width - 24, 68), tick)
            place = draw_picture(canvas, self.ui.media, picture, _PICTURE)
            theme.place(canvas, icon("tick"), midright=place.move(-2, 0).midleft)
            return
        if question.cue:
            width -= _PICTURE.width
            prompt.draw_cue(canvas, _PICTURE, tick)
        if question.items:
            height = min(32, max(20, prompt.text_height(width, 13)))
            prompt.draw_text(canvas, (left, _LOWER.top + 22, width, height), tick)
            box = pygame.Rect(left, _LOWER.top + 24 + height, width, 70 - height)
            draw_items(canvas, self.ui, question, box, Style(palette.GOLD, heavy=True), tick)
            return
        prompt.draw_text(canvas, (left, _LOWER.top + 22, width, 40), tick)
        theme.place(canvas, icon("tick"), midleft=(left, _LOWER.top + 78))
        answer = (left + 24, _LOWER.top + 63, width - 24, 30)
        write(canvas, question.answer, answer, Style(palette.GOLD, heavy=True), tick)
