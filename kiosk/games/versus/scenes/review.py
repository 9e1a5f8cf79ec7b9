"""After a match: each pupil reads the solutions and explanations of what they missed."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.base.controls import Button, Input, Inputs, ticks
from kiosk.engine import palette
from kiosk.engine.layout import wrap
from kiosk.engine.motion import arc, looping
from kiosk.engine.text import CENTRE, RIGHT, TOP, Style, write
from kiosk.games.api import Participant
from kiosk.games.versus.scenes.side_question import TEAM_COLOURS
from kiosk.packs.model import Question
from kiosk.session.aids import Aids
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import avatar_face, avatar_frames
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.name_frames import draw_name
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Flicks, Guard
from kiosk.ui.page import BODY, Page
from kiosk.ui.prompt import PromptView, draw_answer

_SHORTEST_STAY, _TICKS_A_CHARACTER = ticks(6), 6
"""A page that nobody turns stays long enough for a slow reader."""
_GAP, _HEADER, _TALLEST_PROMPT, _TALLEST_ANSWER = 4, 44, 64, 44
_PICTURE_ROOM = 50


class Booklet:
    """One pupil's missed questions, a page each."""

    def __init__(
        self, participant: Participant, number: int, missed: Sequence[Question], area: pygame.Rect
    ) -> None:
        self.missed, self.area, self.page = missed, area, 0
        self._participant, self._colour = participant, TEAM_COLOURS[number]
        self._aids, self._age = Aids.of(participant.preferences), 0
        self._guard, self._flicks = Guard(), Flicks()

    @property
    def is_read(self) -> bool:
        return self.page == len(self.missed)

    def update(self, pad: Input, *, tapped: bool) -> bool:
        """Returns whether a page was turned."""
        self._age += 1
        push, pressed, page = self._flicks.made(pad), self._guard.filter(pad).pressed, self.page
        if Button.B in pressed:
            page = len(self.missed)
        elif push is Button.LEFT:
            page = max(0, page - 1)
        elif not self.is_read and (
            push is Button.RIGHT or Button.A in pressed or tapped or self._age >= self._stay()
        ):
            page += 1
        if page == self.page:
            return False
        self.page, self._age = page, 0
        return True

    def _stay(self) -> int:
        question = self.missed[self.page]
        length = len(question.prompt + question.answer + question.explanation)
        return _SHORTEST_STAY + _TICKS_A_CHARACTER * length

    def draw(self, canvas: pygame.Surface, ui: UiContext) -> None:
        _, inner = ui.translator, self.area.inflate(-24, -16)
        theme.panel(canvas, self.area)
        canvas.fill(self._colour, (self.area.left + 4, self.area.top + 2, self.area.width - 8, 2))
        face = avatar_face(self._participant.avatar)
        theme.place(canvas, face, midleft=(inner.left, inner.top + 18))
        name = (inner.left + face.width + 6, inner.top + 6, inner.width - face.width - 76, 24)
        pupil, style = self._participant, Style(self._colour, 18, heavy=True)
        draw_name(canvas, pupil.name, pupil.avatar, name, style, self._age)
        body = pygame.Rect(inner.left, inner.top + _HEADER, inner.width, inner.height - _HEADER)
        if self.is_read:
            hero = looping(avatar_frames(self._participant.avatar, "cheer"), self._age)
            hop = round(10 * arc(self._age % 48, 24))
            theme.standing(canvas, hero, (body.centerx, body.top + 120), hop)
            text = _("Ready!") if self.missed else _("No mistakes!")
            box = (body.left, body.top + 134, body.width, 44)
            write(canvas, text, box, theme.BANNER._replace(size=28))
        else:
            count = f"{self.page + 1}/{len(self.missed)}"
            box = (inner.right - 64, inner.top + 6, 64, 24)
            write(canvas, count, box, Style(palette.MIST, across=RIGHT))
            self._draw_page(canvas, ui.aided(self._aids), self.missed[self.page], body)

    def _draw_page(
        self, canvas: pygame.Surface, ui: UiContext, question: Question, body: pygame.Rect
    ) -> None:
        aids, age = self._aids, self._age
        prompt = PromptView(ui, question, Style(down=TOP))
        most = _TALLEST_PROMPT if question.explanation else 2 * _TALLEST_PROMPT
        if question.picture:
            most += _PICTURE_ROOM if question.explanation else _PICTURE_ROOM // 2
        height = min(most, prompt.height(body.width))
        prompt.draw(canvas, (body.topleft, (body.width, height)), age)
        answer, size = aids.spaced(question.answer), aids.size(18)
        needed = min(_TALLEST_ANSWER, wrap(answer, body.width - 40, size).height)
        if question.picture_of(question.answer):
            answer, needed = question.answer, 2 * _PICTURE_ROOM
        card = pygame.Rect(body.left, body.top + height + 6, body.width, needed + 12)
        theme.panel(canvas, card, theme.GOOD)
        theme.place(canvas, icon("tick"), midleft=(card.left + 8, card.centery))
        box = (card.left + 30, card.top + 6, card.width - 40, needed)
        draw_answer(canvas, ui, question, answer, box, Style(size=size, across=CENTRE), age)
        if question.explanation:
            box = (body.left, card.bottom + 6, body.width, body.bottom - card.bottom - 6)
            style = Style(palette.CREAM, aids.size(16), down=TOP)
            write(canvas, aids.spaced(question.explanation), box, style, age)


class Review(Page):
    """Each pupil turns their own pages, so neither can hurry the other."""

    in_game = True

    def __init__(
        self,
        ui: UiContext,
        readers: Sequence[tuple[Participant, Sequence[Question]]],
        then: Callable[[], None],
    ) -> None:
        _ = ui.translator
        super().__init__(ui, _("Remember these for next time"), then)
        self.for_two, self._then = len(readers) > 1, then
        pitch = (BODY.width + _GAP) // len(readers)
        first = pygame.Rect(BODY.topleft, (pitch - _GAP, BODY.height))
        self.booklets = [
            Booklet(participant, n, missed, first.move(n * pitch, 0))
            for n, (participant, missed) in enumerate(readers)
        ]

    def update(self, inputs: Inputs) -> None:
        tap, pads = inputs.pad.pointer, inputs.seats if self.for_two else [inputs.pad]
        for booklet, pad in zip(self.booklets, pads, strict=True):
            if booklet.update(pad, tapped=bool(tap and booklet.area.collidepoint(tap))):
                self.ui.audio.play(sounds.CARD)
        if all(booklet.is_read for booklet in self.booklets):
            self._then()

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        return (
            theme.Hint(theme.STICK, _("Turn the page")),
            theme.Hint(theme.A, _("Next")),
            theme.Hint(theme.B, _("Skip the rest")),
        )

    def draw_body(self, canvas: pygame.Surface) -> None:
        for booklet in self.booklets:
            booklet.draw(canvas, self.ui)
