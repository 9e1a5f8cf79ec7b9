"""Run one function in a short-lived process with limits on time and memory.

Busy Python threads starve the frame loop, so real work (reading packs, synthesising tunes) is
done here. A file that hangs or exhausts the child leaves the cabinet untouched.
"""

import contextlib
import os
import pickle
import resource
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar, cast

T = TypeVar("T")


class ChildError(Exception):
    """The child crashed or ran out of time or memory."""


def in_child(work: Callable[[], T], *, seconds: float, megabytes: int) -> T:
    """Wait for `work`, which must be a module's function or a `functools.partial` of one."""
    command = [sys.executable, "-P", "-m", __name__, str(megabytes)]
    try:
        done = subprocess.run(
            command, input=pickle.dumps(work), capture_output=True, timeout=seconds, check=False
        )
    except (subprocess.TimeoutExpired, OSError) as error:
        raise ChildError(str(error)) from error
    if done.returncode:
        raise ChildError(done.stderr.decode(errors="replace") or f"exit {done.returncode}")
    return cast(T, pickle.loads(done.stdout))


def _serve(megabytes: int) -> None:
    os.nice(5)
    with contextlib.suppress(ValueError):  # macOS refuses this limit
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    with contextlib.redirect_stdout(sys.stderr):
        result = pickle.load(sys.stdin.buffer)()
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
