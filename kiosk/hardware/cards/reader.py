"""The card reader of a cabinet with a USB webcam."""

import logging
from collections.abc import Mapping

from kiosk.base.answer_cards import CameraState, CameraView
from kiosk.base.controls import ticks
from kiosk.hardware.cards.child import Source, Watching, camera_frames
from kiosk.hardware.cards.collecting import Collector
from kiosk.hardware.cards.webcams import Webcams, has_opencv

log = logging.getLogger(__name__)

_LOOK_EVERY_TICKS = 15
_RETRY_TICKS = (ticks(0.5), ticks(2), ticks(5))


class WebcamReader:
    """A `CardReader`."""

    def __init__(self, webcams: Webcams, source: Source = camera_frames) -> None:
        self.view: CameraView | None = None
        self._webcams, self._source, self._installed = webcams, source, has_opencv()
        self._nodes = list(webcams.present())
        self._collector = Collector()
        self._watching: Watching | None = None
        self._on = self._aiming = self._has_pictures = False
        self._tick = self._retry_at = self._failures = self._choice = 0

    @property
    def state(self) -> CameraState:
        if not self._installed:
            return CameraState.NOT_INSTALLED
        if not self._nodes:
            return CameraState.UNPLUGGED
        if not self._on:
            return CameraState.OFF
        if self._has_pictures:
            return CameraState.READING
        return CameraState.FAILED if self._failures else CameraState.STARTING

    @property
    def readings(self) -> Mapping[int, int]:
        return self._collector.readings

    def switch_on(self, *, aiming: bool = False) -> None:
        if aiming != self._aiming:
            self._stop()
        self._on, self._aiming = True, aiming

    def switch_off(self) -> None:
        self._stop()
        self._on, self._failures, self._retry_at = False, 0, 0
        self._collector.close_question()
        self._collector.forget_cards()

    def open_question(self, options: int) -> None:
        self._collector.open_question(options)

    def close_question(self) -> None:
        self._collector.close_question()

    def update(self) -> None:
        self._tick += 1
        if self._tick % _LOOK_EVERY_TICKS == 0:
            self._look_for_cameras()
        if self._watching:
            self._listen(self._watching)
        elif self._on and self._installed and self._nodes and self._tick >= self._retry_at:
            node = self._nodes[self._choice % len(self._nodes)]
            self._watching = Watching(self._source, node, aiming=self._aiming)

    def _look_for_cameras(self) -> None:
        nodes = list(self._webcams.present())
        if nodes != self._nodes:
            log.info("Cameras: %s", nodes)
            self._nodes, self._failures, self._retry_at, self._choice = nodes, 0, 0, 0
            if self._watching and [self._watching.node] != nodes[:1]:
                self._stop()

    def _listen(self, watching: Watching) -> None:
        ended = not watching.is_alive()
        if self._collector.is_busy:
            self._collector.go_on()
        elif watching.frames and not watching.stopped:
            self._collector.begin(frame := watching.frames.popleft())
            self._collector.go_on()
            self.view, self._has_pictures, self._failures = frame.view, True, 0
        elif ended:  # only now is the camera free for the next child
            if not watching.stopped:
                self._note_failure(watching)
            self._stop()
            self._watching = None

    def _note_failure(self, watching: Watching) -> None:
        if self._failures < len(self._nodes):
            log.warning("Camera %s: %s", watching.node, watching.failure)
        self._retry_at = self._tick + _RETRY_TICKS[min(self._failures, len(_RETRY_TICKS) - 1)]
        self._failures += 1
        self._choice += not self._has_pictures

    def _stop(self) -> None:
        if self._watching:
            self._watching.stop()
        self.view, self._has_pictures = None, False
        self._collector.interrupt()

    def close(self) -> None:
        self.switch_off()
