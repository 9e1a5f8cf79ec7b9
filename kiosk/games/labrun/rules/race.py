"""The race against a ghost. It begins anew at each airlock, where the first waits for the other."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

from kiosk.games.labrun.rules.level import FLOOR, TILE
from kiosk.games.labrun.rules.poses import Stance
from kiosk.games.labrun.rules.recording import TICKS_A_SAMPLE, Recording
from kiosk.games.labrun.rules.run import AIRLOCK_REACH


class Race:
    def __init__(self, recording: Recording, doors: Iterable[int]) -> None:
        """`doors` are the columns of the shut airlocks."""
        self._recording = recording
        furthest = list(accumulate((sample[0] for sample in recording.samples), max))
        arrivals = (self._arrival(furthest, door * TILE) for door in sorted(doors))
        self._stops = [tick for tick in arrivals if tick is not None]
        """When the ghost gets into each airlock that is still shut."""
        self._tick = 0
        """How far the recording would have played if the ghost did not wait."""

    def _arrival(self, furthest: list[int], door: int) -> int | None:
        recording, first = self._recording, bisect_left(furthest, door - AIRLOCK_REACH)
        ticks = range(first * TICKS_A_SAMPLE, recording.last_tick + 1, TICKS_A_SAMPLE)
        return next((t for t in ticks if (at := recording.at(t)).y == FLOOR or at.x > door), None)

    def update(self) -> None:
        """Call it in every tick of running."""
        self._tick += 1

    @property
    def lead(self) -> int | None:
        """For a hero who has just reached an airlock: by how many ticks they beat the ghost.

        None if the ghost never got there.
        """
        return self._stops[0] - self._tick if self._stops else None

    def leave_airlock(self) -> None:
        self._tick = self._stops.pop(0) if self._stops else self._recording.last_tick + 1

    @property
    def ghost(self) -> Stance | None:
        """None once its time has run out."""
        recording = self._recording
        if self._stops and self._tick >= self._stops[0]:
            return recording.at(self._stops[0])._replace(pose="idle", left=True)
        if self._tick <= recording.last_tick:
            return recording.at(self._tick)
        cheering = recording.at(self._tick)._replace(y=FLOOR, pose="cheer")
        return cheering if recording.finished else None
