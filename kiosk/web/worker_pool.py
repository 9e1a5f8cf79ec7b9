"""Where a teacher's file is worked on: in a few child processes, with a short queue before them."""

import json
import os
import resource
import threading
from collections.abc import Callable
from functools import partial

from kiosk.base.subprocesses import ChildError, in_child

REPLY_BYTES = 64 * 1024 * 1024
_MOST_WORKERS = 4
_MEGABYTES = 600


class BusyError(Exception):
    """Too many others are waiting."""


class WorkerPool:
    def __init__(self, workers: int | None = None, queue: int = 12, seconds: int = 30) -> None:
        """`seconds` limits both the wait for a free worker and the work itself."""
        workers = workers or min(_MOST_WORKERS, os.cpu_count() or 1)
        self.places = workers + queue
        self._seconds = seconds
        self._admission = threading.BoundedSemaphore(self.places)
        self._workers = threading.BoundedSemaphore(workers)

    def run(self, work: Callable[[], object]) -> bytes:
        """Run `work` in a child, and return its result as JSON. Raises BusyError or ChildError."""
        if not self._admission.acquire(blocking=False):
            raise BusyError
        try:
            if not self._workers.acquire(timeout=self._seconds):
                raise BusyError
            try:
                confined = partial(_confined, work, self._seconds)
                return in_child(confined, seconds=self._seconds, megabytes=_MEGABYTES)
            finally:
                self._workers.release()
        finally:
            self._admission.release()


def _confined(work: Callable[[], object], seconds: int) -> bytes:
    # A spreadsheet's reader inherits these, so it ends even if this process is killed first.
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would keep the upload
    reply = json.dumps(work()).encode()
    if len(reply) > REPLY_BYTES:
        raise ChildError("the reply is too large")
    return reply
