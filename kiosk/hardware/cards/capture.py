"""The newest picture of a V4L2 camera. Only the child process imports this."""

import threading
import time
from collections.abc import Iterator
from queue import SimpleQueue

import cv2
from cv2.typing import MatLike

from kiosk.base.answer_cards import CameraView, SeenCard
from kiosk.hardware.cards.recogniser import Recogniser, decode
from kiosk.hardware.cards.sightings import MOST_FRAMES_A_SECOND, Frame, Sighting

VIEW_SIZE = (416, 234)
_MJPG = cv2.VideoWriter.fourcc(*"MJPG")


class Camera:
    """A thread takes every frame from the driver, so that none grows old in its queue."""

    def __init__(self, node: str) -> None:
        self._device = device = cv2.VideoCapture(node, cv2.CAP_V4L2)
        if not device.isOpened():
            raise OSError(f"{node} cannot be opened")
        # The driver takes the nearest that it has. Uncompressed, USB 2 carries 5 frames a second.
        device.set(cv2.CAP_PROP_FOURCC, _MJPG)
        device.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
        device.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
        if device.get(cv2.CAP_PROP_FOURCC) == _MJPG:
            device.set(cv2.CAP_PROP_CONVERT_RGB, 0)  # decoding only the grey is quicker
        self._wanted = threading.Event()
        self._taken: SimpleQueue[MatLike | None] = SimpleQueue()
        threading.Thread(target=self._grab, daemon=True).start()

    def _grab(self) -> None:
        try:
            while self._device.grab():
                if self._wanted.is_set():
                    self._wanted.clear()
                    self._taken.put(self._device.retrieve()[1])
        finally:
            self._taken.put(None)

    def next_picture(self) -> MatLike:
        """Either a JPEG's bytes, or rows of blue, green and red."""
        self._wanted.set()
        if (picture := self._taken.get()) is None:
            raise OSError("the camera gives no pictures")
        return picture


def frames(node: str, *, aiming: bool) -> Iterator[Frame]:
    camera, recogniser = Camera(node), Recogniser()
    while True:
        picture, seconds = camera.next_picture(), time.monotonic()
        if frame := frame_of(picture, seconds, recogniser, aiming=aiming):
            yield frame
        time.sleep(max(0, seconds + 1 / MOST_FRAMES_A_SECOND - time.monotonic()))


def frame_of(
    picture: MatLike, seconds: float, recogniser: Recogniser, *, aiming: bool
) -> Frame | None:
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) if picture.ndim == 3 else decode(picture)
    if grey is None:
        return None
    sightings = recogniser.find(grey)
    return Frame(seconds, sightings, _view_of(picture, grey, sightings) if aiming else None)


def _view_of(picture: MatLike, grey: MatLike, sightings: list[Sighting]) -> CameraView:
    """The picture made small, with the cards that were found in it."""
    height, width = grey.shape
    scale = min(VIEW_SIZE[0] / width, VIEW_SIZE[1] / height)
    size = round(width * scale), round(height * scale)
    colours = picture if picture.ndim == 3 else cv2.imdecode(picture, cv2.IMREAD_REDUCED_COLOR_4)
    small = cv2.resize(grey if colours is None else colours, size, interpolation=cv2.INTER_AREA)
    cards = [
        SeenCard(seen.number, [(round(x * scale), round(y * scale)) for x, y in seen.corners])
        for seen in sightings
    ]
    return CameraView(size, cv2.cvtColor(small, cv2.COLOR_BGR2RGB).tobytes(), cards)
