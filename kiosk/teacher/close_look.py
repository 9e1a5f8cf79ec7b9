"""One question after another with its pictures large and its sound played, beside its answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.labels import what_is_heard
from kiosk.packs.model import Question
from kiosk.packs.speaking.pack_languages import PackLanguages
from kiosk.teacher.item_cards import draw_item_cards
from kiosk.teacher.pictures import MOST_OPTIONS, cells, draw_option, options_of
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Repeater
from kiosk.ui.narration import Narration
from kiosk.ui.page import BODY, Action, Page
from kiosk.ui.prompt import PromptView

_INNER = BODY.inflate(-16, -16)
_CUE_WIDTH, _GAP, _REMARK = 340, 8, 34
_ANSWER, _OPTION = 56, 32
_PICTURE_OPTIONS = 120


def has_media(question: Question) -> bool:
    return bool(question.cue or question.option_pictures)


def _at_once(_place: int, show: Action) -> None:
    show()


class CloseLook(Page):
    still = True

    def __init__(
        self,
        ui: UiContext,
        questions: Sequence[Question],
        language: str,
        place: int,
        back: Action,
        turn_to: Callable[[int, Action], object] = _at_once,
    ) -> None:
        """`turn_to` is told where the teacher leafs to, and says when that can be shown.

        `language` is the pack's.
        """
        super().__init__(replace(ui, languages=PackLanguages(language)), "", back)
        self._questions, self._turn_to = questions, turn_to
        self._stick = Repeater()
        self._show(place)

    def _show(self, place: int) -> None:
        _, self._place = self.ui.translator, place
        self.question = question = self._questions[place]
        line = _("Line {line} of the file", line=question.line) if question.line else ""
        self.heading = " · ".join(filter(None, (f"{place + 1}/{len(self._questions)}", line)))
        self._prompt = PromptView(self.ui, question, Style(size=20, across=CENTRE))
        self._listen()

    def _listen(self) -> None:
        self._narration = Narration(self.ui, self.question)
        self._narration.start()

    def act(self, pad: Input) -> None:
        self._narration.update()
        self._prompt.is_playing = self._narration.is_playing
        dx, dy = self._stick.step(pad)
        tapped = pad.pointer and self._prompt.cue_box.collidepoint(pad.pointer)
        if (Button.A in pad.pressed or tapped) and self.question.has_sound:
            self._narration.stop()
            self._listen()
        elif pad.pointer:
            self._leaf(1 if pad.pointer[0] > BODY.centerx else -1)
        elif dx or dy or Button.A in pad.pressed:
            self._leaf(dx or dy or 1)
        else:
            super().act(pad)

    def _leaf(self, step: int) -> None:
        self._narration.stop()
        self.ui.audio.play(sounds.MOVE)
        place = (self._place + step) % len(self._questions)
        self._turn_to(place, lambda: self._show(place))

    def watched(self) -> object:
        return self._prompt, self._prompt.is_playing, self._narration.failed

    def cover(self) -> None:
        self._narration.stop()

    def leave(self) -> None:
        self._narration.stop()

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        listen = [theme.Hint(theme.A, _("Listen"))] if self.question.has_sound else []
        return [theme.Hint(theme.STICK, _("Next question")), *listen, super().hints()[-1]]

    def draw_body(self, canvas: pygame.Surface) -> None:
        theme.panel(canvas, BODY)
        question, area = self.question, _INNER.copy()
        if question.has_sound:
            area.height -= _REMARK
            self._draw_remark(canvas, pygame.Rect(area.bottomleft, (area.width, _REMARK)))
        if question.items:
            above = area.move_to(height=area.height * 2 // 5 if question.cue else _ANSWER)
            self._prompt.draw(canvas, above, self.age)
            rest = area.move_to(top=above.bottom + 4, height=area.height - above.height - 4)
            draw_item_cards(canvas, self.ui, question, rest, self.age)
            return
        options = options_of(question)
        if question.option_pictures:
            row = pygame.Rect(area.left, area.bottom - _PICTURE_OPTIONS, area.width, 0)
            row.height, area.height = _PICTURE_OPTIONS, area.height - _PICTURE_OPTIONS - _GAP
            row = row.inflate((len(options) - MOST_OPTIONS) * row.width // MOST_OPTIONS, 0)
            self._prompt.draw(canvas, area, self.age)
            places = cells(row, len(options), len(options))
        else:
            places = self._draw_beside_the_cue(canvas, area, len(options))
        for option, place in zip(options, places, strict=True):
            size = 20 if option == question.answer else 16
            draw_option(canvas, self.ui, question, option, place, self.age, size=size)

    def _draw_beside_the_cue(
        self, canvas: pygame.Surface, area: pygame.Rect, options: int
    ) -> list[pygame.Rect]:
        """Draw the prompt, and return the places of the options."""
        if self.question.cue:
            cue = pygame.Rect(area.topleft, (_CUE_WIDTH, area.height))
            self._prompt.draw_cue(canvas, cue, self.age)
            area = pygame.Rect(
                cue.right + _GAP, area.top, area.right - cue.right - _GAP, cue.height
            )
        top = area.bottom - _ANSWER - _OPTION * (options - 1)
        if self.question.prompt and self.question.forms:
            self._prompt.draw_text(canvas, (area.topleft, (area.width, top - area.top)), self.age)
        else:
            top = (area.top + top) // 2
        answer = pygame.Rect(area.left, top, area.width, _ANSWER)
        wrong = pygame.Rect(answer.bottomleft, (area.width, _OPTION))
        return [answer, *(wrong.move(0, n * _OPTION) for n in range(options - 1))]

    def _draw_remark(self, canvas: pygame.Surface, box: pygame.Rect) -> None:
        _ = self.ui.translator
        text, colour = " · ".join(what_is_heard(self.question, _)), palette.SKY
        if self._narration.failed:
            reasons = map(_, self.ui.audio.voice.hearing.reasons())
            text, colour = " ".join([_("It cannot be played."), *reasons][:2]), palette.GOLD
        write(canvas, text, box, Style(colour, 14, CENTRE), self.age)
