"""Run functions in a short-lived process with limits on time and memory.

Busy Python threads starve the frame loop, so real work (reading packs, synthesising tunes) is
done here. A file that hangs or exhausts the child leaves the cabinet untouched.
"""

import contextlib
import gc
import os
import pickle
import resource
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import IO, Self, TypeVar, cast

from kiosk.base.progress import Progress

T = TypeVar("T")

_SPARING = {"MALLOC_ARENA_MAX": "1", "OPENBLAS_NUM_THREADS": "1"}
"""Otherwise glibc and numpy reserve tens of megabytes a thread, which count towards the limit."""


class ChildError(Exception):
    """The child crashed or ran out of time or memory."""


class _Alarm(threading.Thread):
    """Like `threading.Timer`, but it can be put off."""

    def __init__(self, seconds: float, ring: Callable[[], object]) -> None:
        super().__init__()
        self._seconds, self._ring, self._cancelled = seconds, ring, threading.Event()
        self.put_off()

    def put_off(self) -> None:
        self._due = time.monotonic() + self._seconds

    def cancel(self) -> None:
        self._cancelled.set()

    def run(self) -> None:
        while (left := self._due - time.monotonic()) > 0:
            if self._cancelled.wait(left):
                return
        self._ring()


class Child:
    """A process for one job after another. After a crash, the next job gets a new one."""

    def __init__(self, megabytes: int, *, numpy: bool = False) -> None:
        """Only with `numpy` can the child import that.

        Where it is installed, openpyxl and fpdf would load it for nothing, within the same limit.
        """
        self._command = [sys.executable, "-P", "-m", __name__, str(megabytes), *["numpy"] * numpy]
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, work: Callable[..., T], seconds: float, watch: Progress | None = None) -> T:
        """Wait for `work`, which must be a module's function or a `functools.partial` of one.

        With `watch`, `work` is given the keyword `progress`, whose calls are passed to `watch`.
        Each of them starts the `seconds` anew. `watch` ends the child by raising ChildError.
        """
        try:
            message = self._exchange(work, seconds, watch)
        except OSError as error:
            message = str(error)
        if isinstance(message, list):
            return cast(T, message[0])
        status = self.close()
        raise ChildError(message or f"it timed out or was killed (status {status})")

    def _exchange(self, work: object, seconds: float, watch: Progress | None) -> list[object] | str:
        pipe = subprocess.PIPE
        self._process = process = self._process or subprocess.Popen(
            self._command,
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.DEVNULL,
            env=os.environ | _SPARING,
        )
        alarm = _Alarm(seconds, process.kill)
        alarm.start()

        def heard(share: float) -> None:
            alarm.put_off()
            if watch:
                watch(share)

        try:
            pickle.dump((work, bool(watch)), task := cast(IO[bytes], process.stdin))
            task.flush()
            return _listen(cast(IO[bytes], process.stdout), heard)
        except ChildError:  # `watch` has lost interest
            process.kill()
            self.close()
            raise
        finally:
            alarm.cancel()

    def kill(self) -> None:
        """From another thread, make `run` fail at once."""
        if process := self._process:
            process.kill()

    def close(self) -> int | None:
        """End the process, and return its exit status, or None if none was running."""
        process, self._process = self._process, None
        if process is None:
            return None
        with contextlib.suppress(OSError), process:  # which closes its pipes, and waits for it
            pass
        return process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def in_child(
    work: Callable[..., T], *, seconds: float, megabytes: int, watch: Progress | None = None
) -> T:
    """Run one job in a process of its own."""
    with Child(megabytes) as child:
        return child.run(work, seconds, watch)


def _listen(pipe: IO[bytes], watch: Progress) -> list[object] | str:
    """Pass the child's progress to `watch` until its last message, and return that.

    It is the result in a list, a traceback, or an empty text if the child died.
    """
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while not isinstance(message := pickle.load(pipe), list | str):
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
        while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
            work, watched = pickle.load(sys.stdin.buffer)
            tell([work(progress=tell) if watched else work()])
            del work  # it may hold a large file, and so may the next
    gc.freeze()  # the parent waits for the exit, most of which would be a last collection


if __name__ == "__main__":
    if "numpy" not in sys.argv:
        sys.modules["numpy"] = None  # type: ignore[assignment]
    _serve(int(sys.argv[1]))
