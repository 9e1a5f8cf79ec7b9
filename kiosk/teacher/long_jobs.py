"""Work that the teacher waits for. It runs in a child process, and no stick is read meanwhile."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from kiosk.base.jobs import Jobs
from kiosk.base.progress import Progress
from kiosk.base.subprocesses import ChildError, in_child
from kiosk.engine.scenes import Stage
from kiosk.session.stick_loader import READING_MEGABYTES, READING_SECONDS
from kiosk.shell.interruptions import Waiting, Working
from kiosk.ui.context import UiContext

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_SECONDS = 2 * 3600


def _attempt(work: Callable[..., T], seconds: int, watch: Progress | None = None) -> T | None:
    try:
        return in_child(work, seconds=seconds, megabytes=READING_MEGABYTES, watch=watch)
    except ChildError as error:
        log.error("A job for the teacher failed: %s", error)
        return None


class LongJobs:
    def __init__(self, stage: Stage, ui: Callable[[], UiContext], jobs: Jobs) -> None:
        """`jobs` is the queue in which sticks are read."""
        self._stage = stage
        self._ui = ui
        self._jobs = jobs

    def run(self, work: Callable[[], T], then: Callable[[T | None], object]) -> None:
        """Hold the screen until the work is done. None means that it failed."""
        job = partial(_attempt, work, READING_SECONDS)
        self._stage.push(Waiting(self._stage, self._jobs, job, then))

    def start(self, work: Callable[[], T], then: Callable[[T | None], object]) -> None:
        """Like `run`, but the page goes on meanwhile."""
        self._jobs.run(partial(_attempt, work, READING_SECONDS), then)

    def run_with_bar(self, work: Callable[..., T], then: Callable[[T | None], object]) -> None:
        """Like `run`, but with a progress bar. `work` must take the keyword `progress`."""
        job = partial(_attempt, work, LONGEST_SECONDS)
        self._stage.push(Working(self._ui(), self._stage, self._jobs, job, then))
