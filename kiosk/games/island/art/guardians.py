"""A floor's guardian: the statue of a creature, in the crystal of its stratum."""

from functools import partial

from kiosk.engine.palette import INK, LETTERS
from kiosk.engine.sprites import shadowed
from kiosk.games.island import CACHES
from kiosk.games.island.art import sheets
from kiosk.games.island.art.floor_styles import rock_of
from kiosk.games.island.rules.world.floors.catalogue import FloorFacts

_STONE = "Sssmw"


def guardian(facts: FloorFacts, *, awake: bool = True) -> sheets.Poses:
    """It is grey stone while it sleeps."""
    return partial(_carved, facts.guardian.id, rock_of(facts.stratum).crystal if awake else _STONE)


@CACHES.keep_last(10)
def _carved(creature: str, ramp: str, pose: str) -> sheets.Frames:
    tones = [INK, *(LETTERS[ink] for ink in ramp[0] + ramp[1] * 2 + ramp[2] * 2 + ramp[3:])]
    return tuple(shadowed(frame, tones) for frame in sheets.creature(creature)(pose))
