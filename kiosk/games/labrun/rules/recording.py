"""A run as it looked, in a kilobyte or two.

It has the hero's places and not the inputs, so it outlives a change to the physics, and playing it
back takes no second run. The bytes are deflated JSON, with each column as its differences.
"""

import json
import zlib
from dataclasses import dataclass, field
from itertools import accumulate
from operator import sub

from kiosk.games.labrun.rules.equipment import Gear
from kiosk.games.labrun.rules.poses import POSES, Stance
from kiosk.games.labrun.rules.tuning import PUMPS

TICKS_A_SAMPLE = 4
_VERSION, _MOST_BYTES = 1, 500_000
_POSES = tuple(POSES)
_LIMITS = (2**15, 2**15, len(POSES), 2, len(PUMPS) + 2, len(Gear) + 1)
_ABOVE = 1000
"""It is added to a height, which can be negative."""

Sample = tuple[int, ...]


@dataclass
class Recording:
    runner: str
    """A look, or "" for the scientist."""
    finished: bool = False
    samples: list[Sample] = field(default_factory=list)
    ticks: int = field(default=0, compare=False)
    """The ticks noted so far. The time in the airlocks does not count."""

    def note(self, stance: Stance) -> None:
        """Call it in every tick of running."""
        if self.ticks % TICKS_A_SAMPLE == 0:
            x, y, pose, left, pump, gear = stance
            self.samples.append((round(x), round(y) + _ABOVE, _POSES.index(pose), left, pump, gear))
        self.ticks += 1

    @property
    def last_tick(self) -> int:
        return (len(self.samples) - 1) * TICKS_A_SAMPLE

    def at(self, tick: int) -> Stance:
        number, rest = divmod(min(tick, self.last_tick), TICKS_A_SAMPLE)
        x, y, pose, left, pump, gear = self.samples[number]
        to_x, to_y, *_ = self.samples[number + bool(rest)]
        share = rest / TICKS_A_SAMPLE
        at = x + (to_x - x) * share, y + (to_y - y) * share - _ABOVE
        return Stance(*at, _POSES[pose], bool(left), pump, gear)

    def looks_between(self, start: int, end: int) -> list[tuple[str, int, int, bool]]:
        """Each pose on this stretch, with the pump, the gear, and whether it faces left."""
        looks = dict.fromkeys(sample[2:] for sample in self.samples if start <= sample[0] < end)
        return [(_POSES[pose], pump, gear, bool(left)) for pose, left, pump, gear in looks]

    def packed(self) -> bytes:
        columns = zip(*self.samples, strict=True)
        steps = [list(map(sub, column, (0, *column))) for column in columns]
        text = json.dumps([_VERSION, self.runner, self.finished, steps], separators=(",", ":"))
        return zlib.compress(text.encode())


def unpacked(stored: bytes) -> Recording | None:
    """None if it is damaged, or from a newer version."""
    try:
        text = zlib.decompressobj().decompress(stored, _MOST_BYTES)
        version, runner, finished, steps = json.loads(text)
        columns = [list(accumulate(map(int, column))) for column in steps]
        in_range = (0 <= min(c) <= max(c) < n for c, n in zip(columns, _LIMITS, strict=True))
        if version == _VERSION and all(in_range):
            return Recording(str(runner), bool(finished), list(zip(*columns, strict=True)))
    except (zlib.error, ValueError, TypeError, OverflowError, RecursionError):
        pass
    return None
