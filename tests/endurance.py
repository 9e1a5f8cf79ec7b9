"""`make endurance`: whole school days, one for each seed."""

import argparse
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from kiosk.engine.scenes import Scene
from tests.school_day import Day, FaultError


def _last_heirs(kind):
    """The classes that derive from it, and from which none derives."""
    return set().union(*map(_last_heirs, kind.__subclasses__())) or {kind}


def _spend(seed, hours, verbose):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"KIOSK_DATA_DIR": f"{folder}/data", "KIOSK_CACHE_DIR": f"{folder}/cache"}
        try:
            day = Day(Path(folder), seed, hours).run()
        except FaultError as fault:
            print("FAILED:", fault, flush=True)
            return False
    print(f"seed {seed}: {hours:g} h in {time.monotonic() - began:.0f} s;", day.summary())
    if verbose:
        print("  screens:", *sorted(day.kinds))
        print("  never met:", *sorted(kind.__name__ for kind in _last_heirs(Scene) - day.scenes))
        print("  answers:", *(f"{trait} {count}" for trait, count in day.questions.items()))
        print("  MB:", *(f"{sample.megabytes:.1f}" for sample in day.memory_samples))
        print("  blocks:", *(sample.blocks for sample in day.memory_samples))
    sys.stdout.flush()
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=8)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(1, 6))
    parser.add_argument("--verbose", action="store_true", help="list screens and memory")
    options = parser.parse_args()
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:  # each seed has its own memory
        days = [fresh.submit(_spend, s, options.hours, options.verbose) for s in options.seeds]
        return [day.result() for day in days].count(False)


if __name__ == "__main__":
    sys.exit(main())
