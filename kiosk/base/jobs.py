"""Slow work off the frame loop, with the results handed back on it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Jobs:
    """Runs jobs one after another on a thread of its own.

    A job should only wait (for a disk, for a child process), never compute. With
    `threaded=False` it runs at once instead, which makes tests and demos repeatable.
    """

    def __init__(self, *, threaded: bool = True) -> None:
        self.threaded = threaded
        self._thread = ThreadPoolExecutor(1) if threaded else None
        self._open: deque[tuple[Future[Any], Callable[[Any], object] | None]] = deque()

    def run(self, job: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        """Start `job`. A later `deliver` passes its result to `then`."""
        if self._thread:
            future = self._thread.submit(job)
        else:
            future = Future()
            future.set_result(job())
        self._open.append((future, then))

    @property
    def is_working(self) -> bool:
        return bool(self._open) and not self._open[-1][0].done()

    def deliver(self) -> None:
        """Hand over finished results in order. What a job raised is raised here."""
        while self._open and self._open[0][0].done():
            future, then = self._open.popleft()
            result = future.result()
            if then:
                then(result)

    def close(self, *, finish: bool = True) -> None:
        """Stop the thread: after all jobs, or with `finish=False` after the running one."""
        if self._thread:
            self._thread.shutdown(wait=finish, cancel_futures=not finish)
