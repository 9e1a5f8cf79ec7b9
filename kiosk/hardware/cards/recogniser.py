"""Finds the cards in one picture. Only child processes import this.

Each guessed place is compared with every ArUco marker of the set in its four turns, and is moved
until it fits the likeliest. Shades are compared, not bits, so blur and a thumb only lower the fit.
"""

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from kiosk.base.answer_cards import CARDS, marker_of
from kiosk.hardware.cards.outlines import Places, guess_places
from kiosk.hardware.cards.sightings import Sighting

Floats = NDArray[np.float32]

_CELLS, _SAMPLES = 6, 16
"""Across a marker with its border; and across that with a cell of the white margin all round."""
_ACROSS = (np.arange(_SAMPLES, dtype=np.float32) - (_SAMPLES - 1) / 2) / 2 / _CELLS
_X, _Y = (axis.ravel() for axis in np.meshgrid(_ACROSS, _ACROSS))
_GRID = np.stack([np.ones_like(_X), _X, _Y])
_CODE = np.maximum(abs(_X), abs(_Y)) < 2.5 / _CELLS
"""The samples that tell cards apart, with the inner half of the border."""
_MOST_GUESSES = 8000
_FIT_TO_GO_ON = (0.5, 0.6, 0.7, 0.78)
"""The least correlation before each step of moving."""
_LEAST_FIT, _LEAST_CODE_FIT, _LEAST_LEAD = 0.87, 0.88, 2.2
"""The lead is how many times further from a perfect fit the next best marker is."""


def decode(jpeg: MatLike) -> MatLike | None:
    """The picture in grey, or None if it is broken, as a webcam's first frames often are."""
    return cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE) if jpeg.size else None


def _normalised(rows: Floats) -> Floats:
    rows = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6))


def _patterns() -> Floats:
    """Each card in four turns, slightly blurred. Then their mirror images, which are no cards.

    A camera sees those in a window, or through the paper while a pupil looks at the card.
    """
    markers = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
    drawn = (markers.generateImageMarker(marker_of(n + 1), 2 * _CELLS) for n in range(CARDS))
    cards = [np.pad(marker, 2, constant_values=255).astype(np.float32) for marker in drawn]
    turned = [np.rot90(card, turns) for card in cards for turns in range(4)]
    mirrored = [card.T for card in turned]
    return np.array([cv2.GaussianBlur(card, (0, 0), 0.7) for card in turned + mirrored])


class Recogniser:
    def __init__(self) -> None:
        cv2.setNumThreads(1)  # the other cores are for the game
        patterns = _patterns()
        self._patterns = _normalised(patterns.reshape(len(patterns), -1))
        self._frame = _normalised(self._patterns.mean(axis=0, keepdims=True))[0]
        """What all patterns share. Most guesses lack even that."""
        self._codes = _normalised(self._patterns[:, _CODE])
        # How each pattern changes as its place does, and from that the least-squares way back.
        slopes = np.gradient(self._patterns.reshape(patterns.shape), _ACROSS, _ACROSS, axis=(1, 2))
        down, right = (slope.reshape(len(patterns), 1, -1) * _GRID for slope in slopes)
        self._corrections = np.linalg.pinv(np.concatenate([right, down], axis=1))

    def find(self, grey: MatLike) -> list[Sighting]:
        smooth = cv2.GaussianBlur(grey, (3, 3), 0)
        places = guess_places(smooth)[:_MOST_GUESSES]
        for least in _FIT_TO_GO_ON:
            places = self._improved(smooth, places, least)
        shades = _shades(smooth, places)
        code_fits = _normalised(shades[:, _CODE]) @ self._codes.T
        best = code_fits.argmax(axis=1)
        second, first = np.partition(code_fits, -2, axis=1)[:, -2:].T
        fits = (shades * self._patterns[best]).sum(axis=1)
        sure = (
            (fits >= _LEAST_FIT)
            & (first >= _LEAST_CODE_FIT)
            & (1 - second >= _LEAST_LEAD * (1 - first))
        )
        cards: list[Sighting] = []
        taken: list[tuple[complex, float]] = []
        for index in sorted(np.flatnonzero(sure), key=lambda index: -fits[index]):
            centre, right, down = places[index].tolist()
            if all(abs(centre - other) > reach for other, reach in taken):
                taken.append((centre, min(abs(right), abs(down)) * 0.7))
                if best[index] < 4 * CARDS:
                    cards.append(_sighting(int(best[index]), centre, right, down))
        return cards

    def _improved(self, smooth: MatLike, places: Places, least: float) -> Places:
        """Those that fit well enough, each moved a step towards its best pattern."""
        shades = _shades(smooth, places)
        framed = shades @ self._frame >= least / 2
        places, shades = places[framed], shades[framed]
        fits = shades @ self._patterns.T
        best, fit = fits.argmax(axis=1), fits.max(axis=1)
        places, shades, best, fit = (each[fit >= least] for each in (places, shades, best, fit))
        errors = shades / fit[:, None] - self._patterns[best]
        steps = (errors[:, None] @ self._corrections[best])[:, 0]
        moved = places - places[:, 1:2] * steps[:, :3] - places[:, 2:3] * steps[:, 3:]
        return _distinct(np.asarray(moved, np.complex64)[np.argsort(-fit)])


def _distinct(places: Places) -> Places:
    """Without those whose centre is within a pixel or so of an earlier one's."""
    first = np.unique((places[:, 0] / 2).round(), return_index=True)[1]
    return places[first]


def _shades(smooth: MatLike, places: Places) -> Floats:
    if not len(places):
        return np.empty((0, _SAMPLES**2), np.float32)
    x, y = (np.ascontiguousarray(part) @ _GRID for part in (places.real, places.imag))
    shades = cv2.remap(smooth, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return _normalised(shades.astype(np.float32))


def _sighting(pattern: int, centre: complex, right: complex, down: complex) -> Sighting:
    index, turns = divmod(pattern, 4)
    for _ in range(turns):
        right, down = -down, right
    corners = (centre + (x * right + y * down) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    return Sighting(index + 1, [(corner.real, corner.imag) for corner in corners])
