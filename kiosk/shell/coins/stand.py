"""The pupil's hero, large and in the spotlight, with all that it wears."""

from collections.abc import Iterator

import pygame

from kiosk.engine import palette
from kiosk.engine.motion import arc, looping
from kiosk.engine.sprites import enlarged, packed
from kiosk.engine.text import CENTRE, Style
from kiosk.learning.wardrobe import Slot, worn_in
from kiosk.ui import spotlight, theme
from kiosk.ui.art.avatars import IDLE, Frame, posed
from kiosk.ui.art.wardrobe.name_frames import draw_name, paint_both_phases
from kiosk.ui.art.wardrobe.trails import draw_trail
from kiosk.ui.art.wardrobe.victory import Victory

_NEAR, _FAR = 4, 3
"""The hero's scales. A trail or a victory pose needs the room that the smaller one leaves."""
_NAME = Style(palette.WHITE, 18, CENTRE, heavy=True, outline=1)
_HOP_TICKS, _BREATH_TICKS = 14, 12
_BUSY_TICKS = 8
"""A page that slides in has no time to paint ahead."""


class Stand:
    def __init__(self, rect: pygame.Rect, name: str, look: str) -> None:
        self._rect, self._name = rect, name
        self._plate = (rect.left + 8, rect.bottom - 38, rect.width - 16, 34)
        self._tick = 0
        self.look, self._scale = "", _NEAR
        self.dress(look, far=bool(worn_in(Slot.TRAIL, look)))

    def dress(self, look: str, *, far: bool) -> None:
        """The hero hops into another look."""
        if (wanted := (look, _FAR if far else _NEAR)) != (self.look, self._scale):
            (self.look, self._scale), self._dressed_at = wanted, self._tick
            self._small: dict[Frame, pygame.Surface] = {}
            self._idle: dict[Frame, pygame.Surface] = {}
            self._victory: Victory | None = None
            self._painting = self._paint_ahead()
            paint_both_phases(self._name, look, self._plate, _NAME)

    def celebrate(self, *, for_ever: bool = False) -> None:
        """Play the look's victory pose, or cheer if it has none."""
        self._victory_scale = _FAR if worn_in(Slot.POSE, self.look) else self._scale
        self._victory = Victory(self.look, self._victory_scale)
        self._began, self._for_ever = self._tick, for_ever
        self._painting = self._paint_ahead()

    def rest(self) -> None:
        self._victory = None

    def update(self) -> None:
        self._tick += 1
        if self._tick >= _BUSY_TICKS and self._tick % 2:  # the poses change in even ticks
            next(self._painting, None)
        victory = self._victory
        if victory and not self._for_ever and self._tick - self._began >= max(96, victory.ticks):
            self.rest()

    def _paint_ahead(self) -> Iterator[None]:
        if self._victory:
            yield from self._victory.paint_in_small_steps()
        if not self._small:
            self._compose()
            yield
        coming = self._tick // _BREATH_TICKS % len(IDLE)
        for frame in IDLE[coming:] + IDLE[:coming]:
            if frame not in self._idle:
                figure = self._figure(frame)
                yield
                packed(figure)
                yield

    def _compose(self) -> None:
        """All frames at once, since they share their parts."""
        self._small = self._small or dict(zip(IDLE, posed(self.look, IDLE), strict=True))

    def _figure(self, frame: Frame) -> pygame.Surface:
        if frame not in self._idle:
            self._compose()
            self._idle[frame] = enlarged(self._small[frame], self._scale)
        return self._idle[frame]

    def draw(self, canvas: pygame.Surface, glow: spotlight.Glow = spotlight.BLUE) -> None:
        rect, tick, victory = self._rect, self._tick, self._victory
        spotlight.draw_spotlight(canvas, rect, glow)
        clip, scale = canvas.get_clip(), self._victory_scale if victory else self._scale
        makes_room = worn_in(Slot.TRAIL, self.look) and not victory
        feet = (rect.right - 18 * scale if makes_room else rect.centerx, rect.bottom - 36)
        canvas.set_clip(rect.inflate(-8, -8).clip(clip))
        draw_trail(canvas, self.look, feet, tick, scale=scale)
        if victory:
            victory.draw(canvas, feet, tick - self._began)
        else:
            hop = round(12 * arc(tick - self._dressed_at, _HOP_TICKS))
            theme.standing(canvas, self._figure(looping(IDLE, tick, _BREATH_TICKS)), feet, hop)
        canvas.set_clip(clip)
        draw_name(canvas, self._name, self.look, self._plate, _NAME, tick)
