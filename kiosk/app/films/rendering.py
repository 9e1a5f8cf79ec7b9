"""Frames as a webcam would send them, with the cards of the real PDF. For child processes only."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

import cv2
import numpy as np
import pypdfium2
from cv2.typing import MatLike

from kiosk.app.films.acting import Actor, Grip, Light, Pose
from kiosk.app.films.scenery import HEIGHT, WIDTH, Floats, Seat, paint_room, project, seat_class
from kiosk.base.i18n import translator
from kiosk.reports.printing.cards import CARD_MM, cards_pdf

_BLACK, _WHITE = 45, 235
_HAND_MM = 45
"""The room around a card for the hands that hold it."""
_SHEET_MM = CARD_MM + 2 * _HAND_MM
_CORNERS = np.array([(-1, 1, 0), (1, 1, 0), (1, -1, 0), (-1, -1, 0)]) * _SHEET_MM / 2000
_FINER = 2


@cache
def _document() -> pypdfium2.PdfDocument:
    return pypdfium2.PdfDocument(cards_pdf(translator("en")))


@cache
def printed_card(number: int) -> MatLike:
    """The page cut to its square, at a pixel a millimetre."""
    page = _document()[number - 1].render(scale=25.4 / 72, grayscale=True).to_numpy().squeeze()
    top = (len(page) - CARD_MM) // 2
    square = page[top : top + CARD_MM, :CARD_MM]
    return np.asarray(cv2.convertScaleAbs(square, alpha=(_WHITE - _BLACK) / 255, beta=_BLACK))


def _in_hands(face: MatLike, grip: Grip, pixels: int) -> MatLike:
    """Two planes: the shade, and how much it covers."""
    sheet = np.zeros((_SHEET_MM, _SHEET_MM, 2), np.uint8)
    sheet[_HAND_MM:-_HAND_MM, _HAND_MM:-_HAND_MM] = np.dstack([face, np.full_like(face, 255)])
    for edge, along, slant, reach in grip.thumbs:
        root = complex(along * 1000, CARD_MM / 2)
        inwards = complex(math.tan(math.radians(slant)), -1)
        tip, palm = root + inwards * (reach * 1000 - 10), root - inwards * 22
        ends = [end * 1j**edge + (1 + 1j) * _SHEET_MM / 2 for end in (tip, palm)]
        start, end = ((round(end.real), round(end.imag)) for end in ends)
        cv2.line(sheet, start, end, (grip.skin, 255), 20)
        cv2.circle(sheet, end, 26, (grip.skin, 255), -1)
    small = cv2.resize(sheet, (pixels, pixels), interpolation=cv2.INTER_AREA)
    return small.astype(np.float32)


def _outline(seat: Seat, pose: Pose) -> Floats:
    """The sheet's corners in the picture. Untilted, it faces the front wall, not the camera."""
    turn, yaw, pitch = np.radians([pose.turn, pose.yaw, pose.pitch])
    corners = _CORNERS
    for axis in ((0, 0, turn), (-pitch, 0, 0), (0, yaw, 0)):
        corners = corners @ cv2.Rodrigues(np.array(axis, float))[0].T
    return project(
        corners + np.array([seat.x + pose.sideways, seat.height - pose.drop, seat.depth])
    )


class Studio:
    """One room, with a seat for each card. The same seed gives the same frames."""

    def __init__(self, seed: int, grips: Mapping[int, Grip], light: Light) -> None:
        rng, self._seed, self._light = Random(seed), seed, light
        seats = seat_class(rng, len(grips))
        self._room = paint_room(rng, seats)
        self.seats = dict(zip(rng.sample(sorted(grips), len(grips)), seats[::-1], strict=True))
        """By card, the farthest first."""
        self._sheets = {}
        for number, seat in self.seats.items():
            pixels = min(_SHEET_MM, round(_FINER * seat.scale * _SHEET_MM / 1000))
            front, shade = printed_card(number), rng.uniform(0.65, 1)
            self._sheets[number] = [
                _in_hands(cv2.convertScaleAbs(face, alpha=shade), grips[number], pixels)
                for face in (front, np.full_like(front, _WHITE))
            ]
        noise = np.random.default_rng(seed).normal(0, light.noise, (HEIGHT + 200, WIDTH + 200))
        self._noise = noise.round().astype(np.int8)

    def jpeg(self, actors: Mapping[int, Actor], seconds: float) -> MatLike:
        light, picture = self._light, self._room.copy()
        for number, seat in self.seats.items():
            start, end = (actors[number].pose(seconds - ago) for ago in (light.exposure, 0))
            if min(start.drop, end.drop) < 0.65:
                self._paint(picture, number, (_outline(seat, start), _outline(seat, end)))
        blurred = cv2.GaussianBlur(picture, (0, 0), light.blur)
        x, y = Random(f"{self._seed} {seconds:.3f}").choices(range(200), k=2)
        noise = self._noise[y : y + HEIGHT, x : x + WIDTH]
        grey = cv2.add(cv2.convertScaleAbs(blurred, alpha=light.brightness), noise, dtype=cv2.CV_8U)
        settings = (
            *(cv2.IMWRITE_JPEG_QUALITY, light.jpeg_quality),
            *(cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_422),
        )
        return cv2.imencode(".jpg", cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR), settings)[1]

    def _paint(self, picture: MatLike, number: int, outlines: Sequence[Floats]) -> None:
        """The card, smeared from where the exposure found it to where it left it."""
        start, end = outlines
        points = np.vstack(outlines)
        left, top = np.maximum(points.min(0), 0).astype(int)
        lowest = min(HEIGHT, self.seats[number].desk_row)
        right, bottom = np.minimum(points.max(0) + 1, (WIDTH, lowest)).astype(int)
        if right <= left or bottom <= top:
            return
        size = np.array([right - left, bottom - top])
        sheet = self._sheets[number][cv2.contourArea(end.astype(np.float32), oriented=True) < 0]
        square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * len(sheet) - 0.5
        steps = min(8, 1 + int(np.abs(end - start).max() / 1.5))
        total = np.zeros((size[1] * _FINER, size[0] * _FINER, 2), np.float32)
        for step in range(steps):
            outline = (start + (end - start) * (step + 0.5) / steps - (left, top)) * _FINER
            mapping = cv2.getPerspectiveTransform(square, outline.astype(np.float32))
            total += cv2.warpPerspective(sheet, mapping, (size * _FINER).tolist())
        card = cv2.resize(total, size.tolist(), interpolation=cv2.INTER_AREA) / steps
        behind = picture[top:bottom, left:right]
        behind[:] = np.minimum(255, behind * (1 - card[..., 1] / 255) + card[..., 0])
