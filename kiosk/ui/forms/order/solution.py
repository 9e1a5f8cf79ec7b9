"""The solution of an order: the right one, and beside it what the pupil had misplaced."""

from collections import Counter
from functools import partial

import pygame

from kiosk.base.controls import Input
from kiosk.engine.motion import shiver
from kiosk.engine.palette import PINK
from kiosk.engine.recording import Recording
from kiosk.engine.text import Style, lettering
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.forms.order import RULES, misplaced
from kiosk.packs.item_lists import places_of
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.forms.order.art import Gliding, coin, draw_card, draw_tip, draw_track
from kiosk.ui.forms.order.boards import Board, Pile, choices
from kiosk.ui.forms.solution_view import SolutionView
from kiosk.ui.input_filters import Repeater, pointed_at

_USUAL_HEIGHT, _MOST_HEIGHT = 190, 226
_MENDING_AFTER = 24


class OrderSolution(SolutionView):
    """The cards start as the pupil had laid them, and then move to where they belong."""

    def __init__(self, ui: UiContext, task: Task, verdict: Verdict) -> None:
        super().__init__(ui, task, verdict)
        self._drawn = Recording()
        steps, given = task.question.steps, RULES.read(verdict.given).steps
        self.given: list[int] = []
        """The indexes of the steps as the pupil had laid them. Empty unless they laid them all."""
        self.marked = [n for n in range(len(steps)) if places_of(steps, [n]) & verdict.marks()[1]]
        if Counter(given) == Counter(steps):
            self.given, self.marked = _paired(task, given)
        self._opened = next(iter(self.marked), 0)
        self._stick, self._age, self._dwell = Repeater(), 0, 0

    def _best(self, width: int, most: int) -> tuple[Board, int]:
        question, aids = self._question, self._ui.aids
        for kind, size in choices(aids, with_table=bool(self.given)):
            board = kind(question, question.steps, aids, size, width)
            if height := board.height(most):
                return board, height
        return Pile(question, question.steps, aids, aids.size(14), width), most

    def height(self, width: int) -> int:
        board, height = self._best(width, _MOST_HEIGHT)
        return min(height + board.spare() // 2, max(height, _USUAL_HEIGHT))

    def arrange(self, box: pygame.Rect) -> None:
        super().arrange(box)
        self.board, height = self._best(box.width, box.height)
        height = min(height + self.board.spare(), box.height)
        self.board.arrange(box.move_to(height=height).move_to(center=box.center))
        self._track = self._places()
        self._before = self._track
        if self.given and self.board.has_table:
            self._before = [
                self.board.places(())[0][self.given.index(n)] for n in sorted(self.given)
            ]
        elif self.given:
            self._before = self.board.places(self.given, self._opened)[0]
        self._gliding = Gliding(self._before)

    def _places(self) -> list[pygame.Rect]:
        return self.board.places(range(len(self._question.steps)), self._opened)[1]

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        return [theme.Hint(theme.STICK, _("Read a step"))] if self.board.is_squeezed else []

    def update(self, pad: Input) -> bool:
        self._age += 1
        self._dwell += 1
        if self._age == _MENDING_AFTER and self.given:
            self._ui.audio.play(sounds.CARD)
        hit = None
        if self.board.is_squeezed:
            hit, step = pointed_at(self._track, pad), self._stick.step(pad)[1]
            if step or hit is not None:
                self._opened = (self._opened + step) % len(self._track) if hit is None else hit
                self._track, self._dwell = self._places(), 0
                self._ui.audio.play(sounds.MOVE)
        if self._age >= _MENDING_AFTER or self._dwell < self._age:
            self._gliding.follow(self._track, 0.2)
        return hit is not None

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        state = min(tick, _MENDING_AFTER), self._gliding.moves, self._opened
        self._drawn.draw(canvas, state, partial(self._paint, tick))

    def _paint(self, tick: int, canvas: pygame.Surface) -> None:
        board, rects = self.board, self._gliding.rects
        is_mended = not self.given or tick >= _MENDING_AFTER
        if self.given and board.has_table:
            self._draw_given(canvas, tick)
        draw_track(canvas, board, self._track, len(rects), theme.GOOD, marked=self.marked)
        if board.has_table and not is_mended:
            for place in self._track:
                theme.panel(canvas, place, theme.WELL)
            return
        tones = [theme.GOOD] * len(rects)
        dealt = range(len(rects))[: tick + 1]  # one a tick, as long texts are slow to set
        for n in sorted(dealt, key=self.marked.__contains__):
            if n in self.marked:
                tones[n] = theme.FOCUS if is_mended else theme.BAD
            reading = self._dwell + 1 if board.is_squeezed and n == self._opened else tick
            draw_card(canvas, self._ui, board, n, rects[n], tones[n], reading)
        for n, rect in enumerate(rects):
            if rect == self._track[n] and n + 1 < len(rects):
                draw_tip(canvas, board, rect, tones[n])
            if n in self.marked and not board.has_table:
                self._draw_mark(canvas, n, rect)

    def _draw_given(self, canvas: pygame.Surface, tick: int) -> None:
        """Each misplaced card has a cross. In a row, its right number has room too."""
        board = self.board
        for n, rect in enumerate(self._before):
            shake = shiver(tick, _MENDING_AFTER, 3) if n in self.marked else 0
            tone = theme.BAD if n in self.marked else theme.DARK
            draw_card(canvas, self._ui, board, n, rect.move(shake, 0), tone, tick)
        for n in self.marked:
            rect, side = self._before[n], -1 if board.mirrored else 1
            if board.across:
                x, y = rect.centerx, rect.top - 9
                theme.place(canvas, icon("cross"), center=(x - 11, y))
                theme.place(canvas, coin(n + 1, theme.FOCUS), center=(x + 11, y))
            else:
                x = rect.centerx + side * (rect.width // 2 + 9)
                theme.place(canvas, icon("cross"), center=(x, rect.centery))

    def _draw_mark(self, canvas: pygame.Surface, step: int, rect: pygame.Rect) -> None:
        """A cross, with the number that the pupil had given the step."""
        if self.board.across:
            theme.place(canvas, icon("cross"), center=rect.midbottom)
            return
        left = rect.left - 40 if self.board.mirrored else rect.right + 6
        theme.place(canvas, icon("cross"), midleft=(left, rect.centery))
        if self.given:
            number = lettering(str(self.given.index(step) + 1), Style(PINK, heavy=True))
            theme.place(canvas, number, midleft=(left + 22, rect.centery))


def _paired(task: Task, given: tuple[str, ...]) -> tuple[list[int], list[int]]:
    """The indexes of the given steps, and of the misplaced ones."""
    steps, indexes = task.question.steps, list[int]()
    for step in given:
        indexes.append(next(n for n, own in enumerate(steps) if own == step and n not in indexes))
    return indexes, sorted(indexes[n] for n in misplaced(given, task.question))
