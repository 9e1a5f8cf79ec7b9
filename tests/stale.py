"""Whenever the cabinet leaves the screen as it is, a fresh drawing has the same pixels."""

import os
from unittest.mock import patch

import pygame

from kiosk.app.cabinet import Cabinet
from kiosk.engine.scenes import SCREEN
from kiosk.games.scripted import Scripted

WATCHED, PERIOD = (1, 1) if os.environ.get("KIOSK_EVERY_FRAME") else (16, 149)
"""Drawing every frame would be slow, so it watches only so many ticks of each period."""


class Display:
    """Shows a cabinet as the loop does, and compares the frames that are skipped."""

    def __init__(self, watched=WATCHED, period=PERIOD):
        self.drawn = self.skipped = 0
        self._watched, self._period = watched, period
        self._canvas = pygame.Surface(SCREEN.size)
        self._shown = bytearray(self._canvas.get_buffer())
        self._age = self._last_tick = 0

    def goes_stale(self, cabinet):
        """Call it after each tick."""
        top, asleep = cabinet.stage.top, cabinet.supervisor.asleep
        in_parts = isinstance(top, Scripted) and not top.still
        if cabinet.ticks % self._period >= self._watched or not (top.still or asleep or in_parts):
            return False
        if in_parts:
            return self._is_left_wrong(cabinet)
        if cabinet.draw_if_changed(self._canvas):
            memoryview(self._shown)[:] = self._canvas.get_buffer()
            self.drawn, self._age = self.drawn + 1, top.age
            return False
        self.skipped += 1
        age, top.age = top.age, self._age if asleep else top.age  # the dimmed title keeps its pose
        cabinet.draw(self._canvas)
        top.age = age
        return self._shown != self._canvas.get_buffer()

    def _is_left_wrong(self, cabinet):
        """A footer and an answered question are drawn once, and then left on the canvas."""
        if cabinet.ticks != self._last_tick + 1:  # a test may have drawn the scene elsewhere
            cabinet.draw(self._canvas)
        self._last_tick = cabinet.ticks
        cabinet.draw_if_changed(self._canvas)
        if cabinet.ticks % 2:  # a fresh drawing makes the next one fresh too
            return False
        memoryview(self._shown)[:] = self._canvas.get_buffer()
        cabinet.draw(self._canvas)
        return self._shown != self._canvas.get_buffer()


def watching_for_stale_screens(found, display=None):
    display, tick = display or Display(), Cabinet.tick

    def watching(cabinet):
        tick(cabinet)
        if display.goes_stale(cabinet):
            found.append((cabinet.stage.top.kind, "stale screen"))

    return patch.object(Cabinet, "tick", watching)
