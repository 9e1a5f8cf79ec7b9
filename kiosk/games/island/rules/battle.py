"""A duel on the island as it is saved: with whom, its open question, and what it brings."""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.games.island.rules.duel import Duel


class Foe(StrEnum):
    TRAINER = "trainer"
    WILD = "wild"
    MORROW = "morrow"
    GUARDIAN = "guardian"
    RIDDLER = "riddler"
    """A trainer, in the riddle duel of an errand."""


class Gift(StrEnum):
    BERRY = "berry"
    JOKER = "joker"


@dataclass(frozen=True)
class Asking:
    """A question that is open. Leaving the game must not swap it, or give more time or help."""

    question: str
    form: str
    few: bool
    seed: int
    """It deals the same options or cards again."""
    ticks: int = 0
    help_used: str = ""


@dataclass
class Battle:
    """A duel that is under way."""

    foe: Foe
    area: int
    duel: Duel
    tier: int = 0
    """The tier of a rematch, or 0 if the trainer has not been beaten yet."""
    creature: str = ""
    asking: Asking | None = None


@dataclass(frozen=True)
class Rewards:
    """The result of a finished duel."""

    battle: Battle
    first: bool = False
    """The trainer or Morrow was beaten, or the creature befriended, for the first time."""
    gift: Gift | None = None
    key: bool = False
    """The creature has given up its key to the floor's guardian."""
