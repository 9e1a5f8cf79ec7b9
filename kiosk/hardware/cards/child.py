"""One run of the child process that watches a camera, and the thread that listens to it."""

import resource
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from kiosk.base.subprocesses import Child, ChildError
from kiosk.hardware.cards.sightings import Frame

MEGABYTES = 768
"""Of address space. OpenCV's libraries alone take 290, of which little is ever loaded."""
_LOADING_SECONDS, _OPENING_SECONDS, HANG_SECONDS = 60, 15, 5

Source = Callable[..., Iterator[Frame]]
"""A module's function, which the child calls with the node and the keyword `aiming`."""


def camera_frames(node: str, *, aiming: bool) -> Iterator[Frame]:
    from kiosk.hardware.cards.capture import frames

    return frames(node, aiming=aiming)


def _watch(source: Source, node: str, aiming: bool, progress: Callable[..., None]) -> None:
    """The child's work. It ends with the cabinet: by the broken pipe, or else by its alarm."""
    signal.alarm(_LOADING_SECONDS)
    progress(None)  # it may have been stopped before there was a process to kill
    frames = source(node, aiming=aiming)
    signal.alarm(_OPENING_SECONDS)
    for frame in frames:
        signal.alarm(HANG_SECONDS)
        progress(frame)


def _forbid_core_files() -> None:
    """Of the cabinet and of its later children, since a crash would store their pictures."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))


class Watching(threading.Thread):
    def __init__(self, source: Source, node: str, *, aiming: bool) -> None:
        super().__init__(daemon=True)
        self.node, self.aiming = node, aiming
        self.frames: deque[Frame] = deque(maxlen=30)
        self.failure = "the pictures have ended"
        self.stopped = False
        self._work = partial(_watch, source, node, aiming)
        self._child = Child(MEGABYTES, numpy=True)
        _forbid_core_files()
        self.start()

    def run(self) -> None:
        with self._child:
            try:
                self._child.run(self._work, _LOADING_SECONDS, self._hear)
            except ChildError as error:
                self.failure = str(error).strip().rpartition("\n")[2]

    def _hear(self, frame: object) -> None:
        if self.stopped:
            raise ChildError
        if isinstance(frame, Frame):
            self.frames.append(frame)

    def stop(self) -> None:
        self.stopped = True
        self._child.kill()
        self.frames.clear()
