"""What the hero carries: a pump with its tank, perhaps the aspirator, and protective gear."""

from enum import IntEnum
from functools import cache

from kiosk.games.labrun.rules import tuning
from kiosk.games.labrun.rules.tuning import Pump


class Gear(IntEnum):
    """The protective gear, in the order in which it is found."""

    GOGGLES = 1
    GLOVES = 2
    HELMET = 3
    BOOTS = 4


@cache
def _aspirator_with(level: int) -> Pump:
    """The aspirator reaches at least as far as the hero's own pump."""
    own = tuning.PUMPS[level - 1].reach if level else 0
    return tuning.ASPIRATOR._replace(reach=max(tuning.ASPIRATOR.reach, own))


class Equipment:
    def __init__(self) -> None:
        self.level = 0
        """The level of the pump, or 0 if there is none."""
        self.gear = 0
        self.tank = 1.0
        self.overheated = self.vacuuming = self.aspirating = False
        self.has_aspirator = False
        self.aspirator_ticks = 0
        """How much longer the aspirator works outside its own zone."""

    @property
    def pump(self) -> Pump | None:
        if self.aspirating:
            return _aspirator_with(self.level)
        return tuning.PUMPS[self.level - 1] if self.level else None

    @property
    def picture(self) -> int:
        """The number of the pump's picture, or 0 if there is none."""
        return len(tuning.PUMPS) + 1 if self.aspirating else self.level

    @property
    def fully_protected(self) -> bool:
        return self.gear == len(Gear)

    def wears(self, piece: Gear) -> bool:
        return self.gear >= piece

    def upgrade(self, level: int) -> None:
        self.level, self.tank, self.overheated = level, 1, False

    def take_aspirator(self, zone: int) -> None:
        self.has_aspirator = True
        self.aspirator_ticks = 0 if zone == tuning.ASPIRATOR_ZONE else tuning.ASPIRATOR_TICKS

    def update(self, zone: int, *, wanted: bool) -> None:
        at_home = self.has_aspirator and zone == tuning.ASPIRATOR_ZONE
        self.aspirating = at_home or self.aspirator_ticks > 0
        self.aspirator_ticks = max(0, self.aspirator_ticks - 1)
        pump = self.pump
        self.vacuuming = wanted and pump is not None and (self.aspirating or not self.overheated)
        if pump and self.vacuuming and not self.aspirating:
            self.tank = max(0, self.tank - 1 / pump.tank)
            self.overheated = self.tank < 1e-9
        else:
            refill = tuning.GLOVED_REFILL_TICKS if self.wears(Gear.GLOVES) else tuning.REFILL_TICKS
            self.tank = min(1, self.tank + 1 / refill)
            self.overheated &= self.tank < tuning.COOLED_DOWN - 1e-9
