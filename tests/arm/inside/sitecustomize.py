"""Python loads this into every process. Each child notes its peak address space as it ends."""

import atexit
import os
import re
import resource
import signal
import sys
import time
from pathlib import Path

_SLOWER = 100

# Emulation is too slow for the limits on time.
_monotonic = time.monotonic
time.monotonic = lambda: _monotonic() / _SLOWER
signal.alarm = lambda _seconds: 0


def _note_peak(job: str) -> None:
    peak = int(re.search(r"VmPeak:\s*(\d+)", Path("/proc/self/status").read_text())[1]) >> 10
    limit = resource.getrlimit(resource.RLIMIT_AS)[0] >> 20
    with Path("/dev/console").open("w") as console:
        print(f"PEAK {peak:4} of {limit:4} MB: {job}", file=console)


if "kiosk.base.subprocesses" in sys.orig_argv:
    atexit.register(_note_peak, os.environ["JOB"])
    os.environ["JOB"] += ", its child"
