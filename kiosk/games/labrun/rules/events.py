"""The events that a run reports to its scene, which turns them into sounds, sparks and text."""

from enum import Enum, auto
from typing import NamedTuple

from kiosk.games.labrun.rules.tuning import Species


class EventKind(Enum):
    JUMP = auto()
    LAND = auto()
    SPRING = auto()
    BUMP = auto()
    GULP = auto()
    SQUASH = auto()
    TOO_HEAVY = auto()
    NO_PUMP = auto()
    OVERHEAT = auto()
    HIT = auto()
    FALL = auto()
    COMBO_BROKEN = auto()
    PUMP = auto()
    ASPIRATOR = auto()
    GEAR = auto()
    BONUS = auto()
    """Points or seconds were gained, and there is no message to show."""
    BOSS_WAKES = auto()
    BOSS_SPITS = auto()
    BOSS_RESISTS = auto()
    BOSS_BEATEN = auto()
    EXIT_LOCKED = auto()


class Event(NamedTuple):
    kind: EventKind
    x: float
    y: float
    points: int = 0
    seconds: int = 0
    species: Species | None = None
