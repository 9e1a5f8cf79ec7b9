"""How the boss holds itself and moves."""

from typing import NamedTuple

import pygame

from kiosk.engine.motion import approach, wave
from kiosk.engine.scenes import WIDTH
from kiosk.engine.sprites import SCALE
from kiosk.games.classquiz.art.bosses import ARMOUR
from kiosk.games.classquiz.art.lairs import LEDGE
from kiosk.games.classquiz.art.puppet import Puppet

HIDDEN = 130
"""Sunk by so many art pixels, the boss is out of sight."""

_ABOVE_LEDGE = pygame.Rect(0, 0, WIDTH, LEDGE * SCALE)
_BELOW_THE_BAR = 5
_BLINK_PERIOD, _BLINK_TICKS = 190, 8


class Pose(NamedTuple):
    """Distances are in art pixels, downwards."""

    eyes: str
    jaw: int = 0
    head: int = 0
    left: int = 0
    right: int = 0
    chatter: int = 0
    """How far the jaw flaps."""


REST = Pose("glare")
TAUNT = Pose("smug", 3, -1, 5, -10, chatter=3)
CROUCH = Pose("blink", 0, 6, 8, 8)
ROAR = Pose("rage", 15, -5, -14, -14, chatter=1)
SPIT = Pose("rage", 14, 5, -6, -6)
FLINCH = Pose("wince", 8, -3, -7, -7)
LAMENT = Pose("wince", 2, -4, 8, 8, chatter=2)
DIZZY = Pose("dizzy", 7, 5, 14, 12)


class BossFigure:
    def __init__(self) -> None:
        self.pose = REST
        self.sunk: float = HIDDEN
        self.armour_lost = 0
        self.recoil = 0.0
        """Sideways, in art pixels. It dies away."""
        self._held = [0.0] * 4
        self._time = 0

    @property
    def raging(self) -> bool:
        return self.armour_lost == len(ARMOUR)

    def update(self) -> None:
        self._time += 2 if self.raging and self.pose is not DIZZY else 1
        self._held = [approach(*pair, 0.3) for pair in zip(self._held, self.pose[1:5], strict=True)]
        self.recoil = approach(self.recoil, 0, 0.2)

    def draw(self, canvas: pygame.Surface, puppet: Puppet, jolt: int, *, calm: bool) -> None:
        if self.sunk >= HIDDEN:
            return
        time, eyes = self._time, self.pose.eyes
        if self.pose is REST:
            blinks = time % _BLINK_PERIOD < _BLINK_TICKS
            eyes = "rage" if self.raging else "blink" if blinks else eyes
        jaw, head, left, right = map(round, self._held)
        x, y = 0 if calm else round(self.recoil) + 2 * jolt, round(self.sunk) + _BELOW_THE_BAR
        loll = wave(time, 90, 5) if self.pose is DIZZY else wave(time, 310, 1.4)
        head += y + wave(time - 14, 130, 2.2)
        jaw += head + wave(time, 22, self.pose.chatter) + wave(time, 130, 0.8) + 1
        joints = {
            "back": (jolt, y + wave(time + 16, 130, 1.4)),
            "body": (x // 2, y + wave(time, 130, 1.4)),
            "head": (x + loll, head),
            "jaw": (x + loll, jaw),
            "left": (x // 2 + wave(time, 170, 1.6), y + left + wave(time - 26, 130, 3)),
            "right": (x // 2 - wave(time, 150, 1.6), y + right + wave(time - 40, 130, 3)),
        }
        clip = canvas.get_clip()
        canvas.set_clip(clip.clip(_ABOVE_LEDGE))
        puppet.draw(canvas, {eyes, *ARMOUR[self.armour_lost :]}, joints, time // 10)
        canvas.set_clip(clip)
