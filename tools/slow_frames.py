"""Shows which frames of one part of the benchmark's tour are slow, and why.

    python -m tools.slow_frames labrun [--pictures] [--seconds 60] [--profile slow|worst|all]

The part is played several times alike, each time in a new process, and each frame counts with its
best time. So a busy machine hardly changes the result. Jobs that a cabinet leaves to its threads
are not counted, nor are frames that the loop would skip because they have not changed.
"""

import argparse
import cProfile
import os
import pstats
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Container
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from unittest.mock import patch

from kiosk.app.bench.baselines import Stopwatch
from kiosk.app.bench.frames import FrameTimer, in_reference_frames, summarise
from kiosk.app.bench.pictures import add_picture_pack
from kiosk.app.bench.school import School
from kiosk.app.bench.tour import CHAPTERS, LOADING, Tour, switched_on
from kiosk.base.controls import ticks
from kiosk.base.jobs import Jobs
from kiosk.base.subprocesses import in_child

_BUDGET, _SLOW_SHARE, _LISTED = 0.65, 0.02, 8


class Frame(NamedTuple):
    time: float
    number: int
    part: str
    screen: str
    age: int
    drawn: bool


class _Meter:
    """Times frames without their jobs, and profiles those that have one of the given numbers."""

    def __init__(self, profiled: Container[int]) -> None:
        self.timer, self.profile, self._watch = FrameTimer(), cProfile.Profile(), Stopwatch()
        self._profiled, self._is_profiling, self._in_jobs = profiled, False, 0.0

    def apart(self, job: Callable[[], Any]) -> Any:
        self.profile.disable()
        self._watch.start()
        result = job()
        self._in_jobs += self._watch.stop()
        if self._is_profiling:
            self.profile.enable()
        return result

    def frame(self, tour: Tour) -> None:
        seconds, self._in_jobs = self.timer.seconds, 0
        self._is_profiling = len(seconds) in self._profiled
        self.timer.frame(tour.cabinet, self.profile if self._is_profiling else nullcontext())
        self._is_profiling = False
        seconds[-1] = abs(seconds[-1] - self._in_jobs)


def _play(folder: Path, chapter: str, seconds: int, profiled: Container[int] = ()) -> list[Frame]:
    meter, run, seen = _Meter(profiled), Jobs.run, []
    with (
        patch.object(
            Jobs, "run", lambda s, job, then=None: run(s, partial(meter.apart, job), then)
        ),
        switched_on(folder, threaded=False) as cabinet,
    ):
        meter.timer.warm_up(cabinet)
        tour = Tour(cabinet, ticks(seconds))
        for _ in tour.ticks(CHAPTERS[chapter](tour)):
            part = tour.part
            meter.frame(tour)
            top, drawn = cabinet.stage.top, bool(meter.timer.drawn[-1])
            seen.append((LOADING if tour.part == LOADING else part, top.kind, top.age, drawn))
    if profiled:
        meter.profile.dump_stats(folder / "profile")
    times = in_reference_frames(meter.timer.seconds, meter.timer.references)
    return [Frame(time, number, *seen[number]) for number, time in enumerate(times)]


def _report(part: str, frames: list[Frame]) -> None:
    times = summarise(*([f.time for f in frames if f.drawn == drawn] for drawn in (True, False)))
    print(
        f"\n{part}: {times.frames} frames, {times.skipped:.0%} skipped, median {times.median:.2f},"
        f" 99 % {times.p99:.2f}, worst {times.worst:.1f}"
    )
    over = Counter(frame.screen for frame in frames if frame.time > _BUDGET)
    for screen, count in over.most_common(_LISTED):
        own = [frame.time for frame in frames if frame.screen == screen]
        print(f"  {screen}: {count} of {len(own)} over {_BUDGET}, median {median(own):.2f}")
    for frame in sorted(frames, reverse=True)[:_LISTED]:
        if frame.time > 2:
            print(
                f"  {frame.time:5.1f} in frame {frame.number}, tick {frame.age} of {frame.screen}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("chapter", choices=CHAPTERS)
    parser.add_argument("--pictures", action="store_true", help="play pictures and formulas")
    parser.add_argument("--seconds", type=int, default=60, help="of the game's own time")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--profile", choices=("slow", "worst", "all"), help="2 %%, 8 or all frames")
    parser.add_argument("--part", help="the part to profile, such as menus or loading")
    parser.add_argument("--sort", default="cumulative", help="or tottime")
    options = parser.parse_args()
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    apart = partial(in_child, seconds=3600, megabytes=4000)
    with tempfile.TemporaryDirectory() as scratch:
        first = School(Path(scratch)).folder()
        if options.pictures:
            apart(partial(add_picture_pack, first, 48))

        def play(name: str, profiled: Container[int] = ()) -> list[Frame]:
            folder = shutil.copytree(first, Path(scratch, f"run-{name}"))
            return apart(partial(_play, folder, options.chapter, options.seconds, profiled))

        parts = defaultdict(list)
        for frame in map(min, zip(*(play(str(n)) for n in range(options.runs)), strict=False)):
            parts[frame.part].append(frame)
        for part, frames in parts.items():
            _report(part, frames)
        if options.profile:
            frames = sorted(parts[options.part or max(parts, key=lambda part: len(parts[part]))])
            count = {"slow": round(_SLOW_SHARE * len(frames)), "worst": _LISTED, "all": 0}
            play("profiled", chosen := {f.number for f in frames[-count[options.profile] :]})
            print(f"\nThe profile of {len(chosen)} frames:")
            profile = pstats.Stats(str(Path(scratch, "run-profiled", "profile")))
            profile.strip_dirs().sort_stats(options.sort).print_stats(50)


if __name__ == "__main__":
    from tools import slow_frames  # child processes cannot find what is in __main__

    slow_frames.main()
