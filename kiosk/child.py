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
import threading
import traceback
from collections.abc import Callable
from typing import IO, TypeVar, cast

from kiosk.progress import Progress

T = TypeVar("T")


class ChildError(Exception):
    """The child crashed or ran out of time or memory."""


def in_child(
    work: Callable[..., T], *, seconds: float, megabytes: int, watch: Progress | None = None
) -> T:
    """Wait for `work`, which must be a module's function or a `functools.partial` of one.

    With `watch`, it is given the keyword `progress`, whose calls arrive there.
    """
    command = [sys.executable, "-P", "-m", __name__, str(megabytes)]
    pipe = subprocess.PIPE
    try:
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
            alarm = threading.Timer(seconds, child.kill)
            alarm.start()
            try:
                with cast(IO[bytes], child.stdin) as task:
                    pickle.dump((work, bool(watch)), task)
                message = _listen(cast(IO[bytes], child.stdout), watch)
            finally:
                alarm.cancel()
    except OSError as error:
        raise ChildError(str(error)) from error
    if isinstance(message, list):
        return cast(T, message[0])
    raise ChildError(message or f"it timed out or was killed (status {child.returncode})")


def _listen(pipe: IO[bytes], watch: Progress | None) -> list[object] | str:
    """Shares of progress, and at last the result in a list, or a traceback."""
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while not isinstance(message := pickle.load(pipe), list | str):
            if watch:
                watch(message)
        return message
    return ""


def _serve(megabytes: int) -> None:
    os.nice(5)
    with contextlib.suppress(ValueError):  # macOS refuses this limit
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    pipe = sys.stdout.buffer

    def tell(message: object) -> None:
        pickle.dump(message, pipe)
        pipe.flush()

    sys.excepthook = lambda _kind, error, _trace: tell("".join(traceback.format_exception(error)))
    with contextlib.redirect_stdout(sys.stderr):
        work, watched = pickle.load(sys.stdin.buffer)
        tell([work(progress=tell) if watched else work()])


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
