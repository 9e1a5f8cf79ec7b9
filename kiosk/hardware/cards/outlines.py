"""Guesses at where markers lie in a picture. Only child processes import this.

ArUco's own detector wants a closed outline with four corners, which a thumb destroys, and a dark
thumb even from the margin. Here any two straight edges that meet at a dark corner are enough.
"""

from collections.abc import Sequence

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

Places = NDArray[np.complex64]
"""A row for each marker: its centre, its rightward edge and its downward edge, as x + yj."""

_WINDOW, _DARKER_BY = (19, 19), 8
_SEARCHES = {1.0: (1.5, 3.0), 0.8: (2.0,)}
"""For each share of the mean shade that counts as dark, by how many pixels an edge may bend.

The second search is for cards in front of a window, whose margin is darker than the mean too.
"""
_SHORTEST_PIXELS = 8
_LEAST_SINE, _MOST_OBLONG = 0.6, 2.5


def _cross(one: Places, other: Places) -> NDArray[np.float32]:
    return np.asarray((one.conj() * other).imag)


def _dark_outlines(smooth: MatLike, mean: MatLike, share: float) -> Sequence[MatLike]:
    limit = cv2.addWeighted(mean, share, mean, 0, -_DARKER_BY)
    dark = cv2.compare(smooth, limit, cv2.CMP_LE)
    return cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]


def _edges(smooth: MatLike) -> tuple[Places, Places, NDArray[np.intp]]:
    """The start and end of each long edge of the dark areas, and the index of the next one."""
    mean = cv2.blur(smooth, _WINDOW)
    polygons = [
        cv2.approxPolyDP(contour, pixels, closed=True)
        for share, bends in _SEARCHES.items()
        for contour in _dark_outlines(smooth, mean, share)
        if len(contour) >= 5 * _SHORTEST_PIXELS
        for pixels in bends
    ]
    points = np.concatenate([np.empty((0, 1, 2)), *polygons], dtype=np.float32)
    starts = points.view(np.complex64).ravel()
    owners = np.repeat(np.arange(len(polygons)), [len(polygon) for polygon in polygons])
    ends = starts[_following(owners)]
    long = abs(ends - starts) >= _SHORTEST_PIXELS
    return starts[long], ends[long], _following(owners[long])


def _following(owners: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each index the next one with the same owner, going round."""
    after = np.arange(1, len(owners) + 1)
    is_last = after == np.searchsorted(owners, owners, "right")
    return np.where(is_last, np.searchsorted(owners, owners), after)


def guess_places(smooth: MatLike) -> Places:
    """Most guesses are wrong, and a marker has several."""
    starts, ends, following = _edges(smooth)
    first, second = ends - starts, (ends - starts)[following]
    # Contours run anticlockwise round what is dark.
    turning = _cross(second, first) > _LEAST_SINE * abs(first) * abs(second)
    start, end, first, second = (a[turning] for a in (starts, ends[following], first, second))
    corner = start + first * _cross(end - start, second) / _cross(first, second)
    right, down = start - corner, end - corner
    places = np.stack([(start + end) / 2, right, down], axis=1).astype(np.complex64)
    shorter, longer = np.sort(abs(places[:, 1:]), axis=1).T
    return np.asarray(places[(longer < _MOST_OBLONG * shorter) & (_cross(right, down) > 0)])
