"""Entering digits with a joystick while the class is watching.

The ten digits lie shuffled in four boxes, and the teacher pushes towards the box with the right
one, twice for each digit. There is no cursor, and each push reshuffles at once: by the time an
onlooker sees which way it went, the boxes are gone.
"""

from collections.abc import Callable, Sequence
from random import Random

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.motion import shiver, wave
from kiosk.engine.text import CENTRE, TOP, Style, lettering, write
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.input_filters import Flicks, pointed_at
from kiosk.ui.page import BODY, Action

CLOCKWISE = (Button.UP, Button.RIGHT, Button.DOWN, Button.LEFT)
NO_DIGIT = "?"
"""Entered in place of a digit when the two chosen boxes have no digit in common."""

_SIDE = pygame.Rect(BODY.topleft, (230, BODY.height))
_CENTRE = (BODY.right - 184, BODY.centery)
_BOXES = [
    pygame.Rect(0, 0, 124, 64).move_to(center=(_CENTRE[0] + dx, _CENTRE[1] + dy))
    for dx, dy in ((0, -88), (120, 0), (0, 88), (-120, 0))
]
_DIGIT, _DIGIT_PITCH = Style(size=28, heavy=True), 28
_ARROWS = (
    ("arrow_up", 0, -38),
    ("arrow_right", 42, 0),
    ("arrow_down", 0, 38),
    ("arrow_left", -42, 0),
)


def shuffled_table(rng: Random) -> dict[tuple[int, int], str]:
    """Map (box at the first push, box at the second) to a digit.

    Every box holds at least two digits, so a single push gives none away.
    """
    cells = [(row, (row + step) % 4) for step in range(3) for row in range(4)][:10]
    rows, columns = rng.sample(range(4), 4), rng.sample(range(4), 4)
    digits = rng.sample("0123456789", 10)
    return {(rows[r], columns[c]): digit for (r, c), digit in zip(cells, digits, strict=True)}


def _draw_digits(canvas: pygame.Surface, digits: Sequence[str], box: pygame.Rect) -> None:
    """One by one, since each push makes new rows of them."""
    for n, digit in enumerate(digits):
        x = box.centerx + (2 * n + 1 - len(digits)) * _DIGIT_PITCH // 2
        theme.place(canvas, lettering(digit, _DIGIT), center=(x, box.centery))


class PinPad(FullPage):
    """The page for entering digits.

    It first asks for "up", so that it works with a joystick that is mounted sideways.
    """

    def __init__(self, ui: UiContext, rng: Random, back: Action) -> None:
        super().__init__(ui, "", back)
        self.turn: int | None = None
        """How many quarter turns the joystick is rotated by. None until that is known."""
        self.blocked = ""
        """Why nothing can be entered just now."""
        self._rng, self._flicks = rng, Flicks()
        self._refused_at = -100
        self.ask("", range(1), str)

    def ask(
        self,
        heading: str,
        lengths: range,
        entered: Callable[[str], object],
        *,
        complaint: str = "",
        instead: tuple[str, Action] | None = None,
    ) -> None:
        """Ask for digits. `instead` is the label and action of A while nothing is entered."""
        self.heading, self._lengths, self._entered = heading, lengths, entered
        self._complaint, self._instead = complaint, instead
        self._digits = ""
        self._reshuffle()
        if complaint:
            self.ui.audio.play(sounds.DENIED)
            self._refused_at = self.age

    def enter(self) -> None:
        self.ui.audio.music(None)

    def watched(self) -> object:
        return self.blocked

    def _reshuffle(self) -> None:
        self._table = shuffled_table(self._rng)
        self._first: int | None = None

    @property
    def boxes(self) -> list[list[str]]:
        """The digits on show, clockwise from the top."""
        push = self._first is not None
        return [
            sorted(d for cell, d in self._table.items() if cell[push] == box) for box in range(4)
        ]

    def act(self, pad: Input) -> None:
        flick = self._flicks.made(pad)
        typed = "".join(char for char in pad.text if char in "0123456789")
        if Button.B in pad.pressed:
            self._step_back()
        elif Button.A in pad.pressed:
            self._confirm()
        elif self.blocked:
            if pad.active:
                self.ui.audio.play(sounds.DENIED)
        elif self.turn is None and not typed:
            if flick or pad.pointer:
                self.ui.audio.play(sounds.CONFIRM)
                self.turn = CLOCKWISE.index(flick or Button.UP)
        elif typed:
            self.turn = self.turn or 0
            self._add(typed)
        elif flick:
            self._choose((CLOCKWISE.index(flick) - (self.turn or 0)) % 4)
        elif (box := pointed_at(_BOXES, pad)) is not None:
            self._choose(box)

    def _choose(self, box: int) -> None:
        if self._first is None and len(self._digits) < self._lengths[-1]:
            self.ui.audio.play(sounds.MOVE)
            self._first = box
        else:
            self._add(self._table.get((self._first or 0, box), NO_DIGIT))

    def _add(self, digits: str) -> None:
        full = len(self._digits) == self._lengths[-1]
        self.ui.audio.play(sounds.DENIED if full else sounds.KEY)
        self._digits = (self._digits + digits)[: self._lengths[-1]]
        self._reshuffle()

    def _step_back(self) -> None:
        if self._first is None and not self._digits:
            self.go_back()
            return
        self.ui.audio.play(sounds.ERASE)
        self._digits = self._digits[:-1] if self._first is None else self._digits
        self._reshuffle()

    def _confirm(self) -> None:
        if not self._digits and self._instead:
            self.ui.audio.play(sounds.CONFIRM)
            self._instead[1]()
        elif len(self._digits) in self._lengths and not self.blocked:
            self._entered(self._digits)
        else:
            self.ui.audio.play(sounds.DENIED)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        confirm = self._instead[0] if self._instead and not self._digits else _("Done")
        back = _("Delete") if self._digits or self._first is not None else _("Back")
        return (
            theme.Hint(theme.STICK, _("Choose")),
            theme.Hint(theme.A, confirm),
            theme.Hint(theme.B, back),
        )

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, box = self.ui.translator, _SIDE.inflate(-24, 0)
        theme.panel(canvas, _SIDE)
        theme.place(canvas, icon("key", 4), center=(_SIDE.centerx, _SIDE.top + 46))
        count = max(self._lengths[0], len(self._digits) + (self._first is not None))
        left = _SIDE.centerx - (count - 1) * 10 + shiver(self.age - self._refused_at, 20, 6)
        for n in range(count):
            half = n == len(self._digits) and self._first is not None
            dot = icon("dot", 1) if half else icon("dot" if n < len(self._digits) else "dot_empty")
            theme.place(canvas, dot, center=(left + n * 20, _SIDE.top + 100))
        if self.turn is None:
            advice = _("Push the stick up to begin, or type on a keyboard.")
        elif self._first is None:
            advice = _("Push towards the box that holds your next digit.")
        else:
            advice = _("The same digit once more: where is it now?")
        write(
            canvas,
            advice,
            (box.left, _SIDE.top + 120, box.width, 60),
            Style(size=14, across=CENTRE, down=TOP),
        )
        warning = Style(palette.PINK, 14, across=CENTRE, down=TOP)
        write(
            canvas,
            self.blocked or self._complaint,
            (box.left, _SIDE.top + 184, box.width, 64),
            warning,
        )
        self._draw_boxes(canvas)

    def _draw_boxes(self, canvas: pygame.Surface) -> None:
        ready = self.turn is not None and not self.blocked
        tone = theme.WELL if not ready else theme.BUTTON if self._first is None else theme.GOOD
        theme.place(canvas, icon("lock" if self.blocked else theme.STICK, 4), center=_CENTRE)
        for rect, digits, (arrow, dx, dy) in zip(_BOXES, self.boxes, _ARROWS, strict=True):
            theme.panel(canvas, rect, tone)
            if ready:
                _draw_digits(canvas, digits, rect)
            if ready or (arrow == "arrow_up" and not self.blocked):
                bob = 0 if ready else wave(self.age, 40, 3)
                theme.place(canvas, icon(arrow), center=(_CENTRE[0] + dx, _CENTRE[1] + dy + bob))
