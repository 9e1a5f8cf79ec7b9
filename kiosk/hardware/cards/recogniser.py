"""Finds the cards in one picture. Only child processes import this."""

import cv2
import numpy as np
from cv2.typing import MatLike

from kiosk.base.answer_cards import CARDS
from kiosk.hardware.cards.sightings import Sighting


def decode(jpeg: MatLike) -> MatLike | None:
    """The picture in grey, or None if it is broken, as a webcam's first frames often are."""
    return cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE) if jpeg.size else None


class Recogniser:
    def __init__(self) -> None:
        cv2.setNumThreads(1)  # the other cores are for the game
        settings = cv2.aruco.DetectorParameters()
        settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = 15
        settings.minMarkerPerimeterRate = 0.02
        settings.polygonalApproxAccuracyRate = 0.05
        settings.perspectiveRemovePixelPerCell = 8
        settings.perspectiveRemoveIgnoredMarginPerCell = 0.3
        markers = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
        self._detector = cv2.aruco.ArucoDetector(markers, settings)

    def find(self, grey: MatLike) -> list[Sighting]:
        outlines, markers, _ = self._detector.detectMarkers(grey)
        return [
            Sighting(int(marker) + 1, outline.reshape(4, 2).tolist())
            for outline, marker in zip(outlines, np.ravel(markers), strict=False)
            if marker < CARDS
        ]
