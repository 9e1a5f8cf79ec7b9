"""The music of the island adventure. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Tune
from kiosk.games.island.sound.tunes.floors import FLOORS
from kiosk.games.island.sound.tunes.morrow import CAVE, ENDING, PHASES
from kiosk.games.island.sound.tunes.walks import WALKS
from kiosk.games.island.sound.tunes.wild import WILD

__all__ = ["ENDING", "FLOORS", "WILD", "area_tune", "morrow_tune"]

_AREAS = (*WALKS, CAVE)


def area_tune(area: int) -> Tune:
    """The tune for walking in area 1 to 8, or in the cave (9)."""
    if not 1 <= area <= len(_AREAS):
        raise ValueError(f"There is no area {area}")
    return _AREAS[area - 1]


def morrow_tune(phase: int) -> Tune:
    """The tune for phase 1 to 3 of the last duel."""
    if not 1 <= phase <= len(PHASES):
        raise ValueError(f"There is no phase {phase}")
    return PHASES[phase - 1]
