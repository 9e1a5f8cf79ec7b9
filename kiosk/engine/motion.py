"""Small functions of time, from which all movement is made."""

import math
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def ease_out(tick: float, duration: float) -> float:
    """From 0 to 1, fast at first."""
    return 1 if tick >= duration else 1 - (1 - max(0, tick / duration)) ** 3


def arc(tick: float, duration: float) -> float:
    """From 0 up to 1 and back, like a jump; 0 before and after."""
    part = tick / duration
    return 4 * part * (1 - part) if 0 < part < 1 else 0


def wave(tick: int, period: int, reach: float) -> int:
    return round(math.sin(tick / period * math.tau) * reach)


def shiver(tick: int, duration: int, reach: float) -> int:
    """A shake that dies away."""
    return wave(tick, 5, reach * (1 - tick / duration)) if 0 <= tick < duration else 0


def looping(frames: Sequence[T], tick: int, ticks_each: int = 12) -> T:
    return frames[tick // ticks_each % len(frames)]


def approach(value: float, target: float, share: float = 0.25) -> float:
    """One tick of gliding towards a target."""
    return target if abs(target - value) < 0.5 else value + (target - value) * share
