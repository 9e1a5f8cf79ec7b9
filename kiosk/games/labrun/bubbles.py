"""A choice in an airlock: the options float as bubbles, and the hero sucks one in."""

from functools import lru_cache

import pygame

from kiosk.controls import STICK, Button, Input
from kiosk.engine import palette
from kiosk.engine.layout import text_width
from kiosk.engine.motion import shiver, wave
from kiosk.engine.painting import Layer
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.labrun import noises
from kiosk.games.labrun.figures import streaks
from kiosk.learning.tasks import Task
from kiosk.ui import look
from kiosk.ui.answering.choice import ChoiceForm
from kiosk.ui.answering.frame import height_of
from kiosk.ui.art.icons import icon
from kiosk.ui.kit import Kit
from kiosk.ui.steering import QUIET_TICKS, pointed_at

SUCK_TICKS = 30

_TOP, _BOTTOM, _LEFT, _RIGHT = 58, 318, 214, 620
_TALLEST_PROMPT, _TALLEST_BUBBLE = 84, 54
_SUCK = Button.A | Button.B
_INKS = {"idle": "Ubiw", "aimed": "Oycw", "right": "Fglw"}
"""A bubble's outline, shade, face and gleam."""


class Bubbles(ChoiceForm):
    """The stick aims, as in any choice. The answer is given by holding a button until it is in."""

    def __init__(self, kit: Kit, task: Task, nozzle: tuple[int, int]) -> None:
        super().__init__(kit, task)
        self.pull, self._nozzle = 0, nozzle
        self._tapped = self._armed = False
        self._age = 0
        height = min(_TALLEST_PROMPT, height_of(self._prompt, 584, self._style.size)) + 16
        self.area = pygame.Rect(8, _TOP, 624, height)
        pitch = min(_TALLEST_BUBBLE + 8, (_BOTTOM - self.area.bottom - 4) // len(self.options))
        top = (self.area.bottom + _BOTTOM - pitch * len(self.options)) // 2 + 3
        self._rects = []
        for n, option in enumerate(self._labels):
            width = (
                min(_RIGHT - _LEFT - 4, max(110, text_width(option, kit.aids.size(18)) + 52))
                // 2
                * 2
            )
            left = _LEFT + min(_RIGHT - _LEFT - width, (20, 110, 50, 140)[n % 4])
            self._rects.append(pygame.Rect(left, top + n * pitch, width, (pitch - 6) // 2 * 2))

    def hints(self) -> list[look.Hint]:
        _ = self._kit.translator
        return [look.Hint(look.STICK, _("Aim")), look.Hint(look.B, _("Hold to suck it in"))]

    def update(self, pad: Input) -> str | None:
        self._age += 1
        aimed = self.index
        if self._age > QUIET_TICKS and not self._tapped:  # the hands are still running and jumping
            self.aim(pad)
            if (hit := pointed_at(self._rects, pad)) is not None:
                self.index, self._tapped = hit, True
        if pad.pressed & _SUCK and self.index is None:
            self.nudge()
        held = pad.held & _SUCK
        # A press counts only after aiming, and the pause grip is none.
        self._armed = (
            self.index == aimed and bool(held) and (self._armed or bool(pad.pressed & _SUCK))
        )
        sucking = self._tapped or (self._armed and held != _SUCK and not pad.held & STICK)
        if self.index is None or self.index != aimed:
            self.pull = 0
            return None
        self.pull = self.pull + 1 if sucking else max(0, self.pull - 2)
        if sucking and self.pull % noises.SUCK_TICKS == 1:
            self._kit.audio.play(noises.SUCK)
        if self.pull < SUCK_TICKS:
            return None
        self._kit.audio.play(noises.POP)
        return self.options[self.index]

    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None:
        look.panel(canvas, self.area)
        write(
            canvas,
            self._prompt,
            self.area.inflate(-40, -16),
            self._style._replace(across=CENTRE),
            tick,
        )
        for n, (option, home) in enumerate(zip(self._labels, self._rects, strict=True)):
            aimed = n == self.index
            rect = home.move(wave(tick + n * 50, 190, 3), wave(tick + n * 31, 110, 2))
            image = _bubble(
                rect.size, _INKS["right" if aimed and right else "aimed" if aimed else "idle"]
            )
            if aimed and self.pull and not right:
                self._draw_pulled(canvas, image, rect, tick)
                continue
            canvas.blit(image, rect)
            write(
                canvas,
                option,
                rect.inflate(-36, -6),
                Style(palette.INK, self._kit.aids.size(18), CENTRE),
                tick,
            )
            if aimed:
                self._draw_aim(canvas, rect, tick, right=right)
        if self.index is None:
            x, y = _LEFT - 14 + shiver(self._dwell - self._nudged, 16, 4), self._rects[0].top + 70
            for name, dy in (("arrow_up", -22), ("joystick", 0), ("arrow_down", 22)):
                look.place(canvas, icon(name), center=(x, y + dy + wave(tick, 50, dy / 11)))

    def _draw_aim(
        self, canvas: pygame.Surface, rect: pygame.Rect, tick: int, *, right: bool
    ) -> None:
        if right:
            look.place(canvas, icon("tick", 4), center=rect.midleft)
            return
        start, end = pygame.Vector2(self._nozzle), pygame.Vector2(rect.midleft)
        for dot in range(8):
            at = start.lerp(end, (dot + 1 - tick % 16 / 16) / 8)
            canvas.fill(palette.INK, (at.x - 4, at.y - 4, 8, 8))
            canvas.fill(palette.GOLD, (at.x - 2, at.y - 2, 4, 4))

    def _draw_pulled(
        self, canvas: pygame.Surface, image: pygame.Surface, rect: pygame.Rect, tick: int
    ) -> None:
        share = (self.pull / SUCK_TICKS) ** 2
        canvas.fblits(list(streaks(self._nozzle, rect.center, 40, tick)))
        at = pygame.Vector2(rect.center).lerp(self._nozzle, share)
        look.place(canvas, pygame.transform.scale_by(image, 1 - 0.9 * share), center=(at.x, at.y))


@lru_cache(maxsize=12)
def _bubble(size: tuple[int, int], inks: str) -> pygame.Surface:
    width, height = size[0] // 2, size[1] // 2
    layer, radius = Layer((width, height)), height / 2
    for ink, inset, rise in ((inks[0], 0, 0), (inks[1], 1, 0), (inks[2], 2, 1)):
        for x in (radius, width - radius):
            layer.oval(ink, x - rise, radius - rise, radius - inset)
        layer.fill(ink, radius, inset - rise, width - 2 * radius, height - 2 * inset)
    layer.line(inks[3], [(3, radius - 1), (4, radius - 4), (7, 3), (radius + 6, 2)])
    return layer.sprite()
