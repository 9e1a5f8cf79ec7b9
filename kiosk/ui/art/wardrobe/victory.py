"""Plays a look's victory pose. `pose_scripts.py` says what happens in each."""

from bisect import bisect_right
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import pygame

from kiosk.base.caches import LEFTOVERS
from kiosk.engine.incremental import Steps
from kiosk.engine.painting import DARKER, LIGHTER
from kiosk.engine.palette import LETTERS
from kiosk.engine.sprites import SCALE, blank, enlarged, from_grid, mirrored, sheet
from kiosk.learning.wardrobe import Slot, worn_in
from kiosk.ui.art.avatars import avatar_parts, posed
from kiosk.ui.art.shadow import draw_shadow
from kiosk.ui.art.wardrobe.pose_scripts import CHEER, SCRIPTS, Figure, Prop

_SHEET = Path(__file__).with_name("props.txt")
_BRIGHT = [letter for letter in LETTERS if letter not in "#NKFUPW"]
_MIDDLE, _HIPS = 16, 8
"""Rows above the feet."""
_Sprite = tuple[pygame.Surface, tuple[int, int]]
"""A picture, and its top left corner as seen from the point by which it is placed."""
_Layer = tuple[pygame.Surface, int, int, bool]
"""A picture, its corner as seen from the feet, and whether it moves with the figure."""


class Victory:
    """A pose reaches 34 pixels of art to each side of the feet, and 64 upwards with a tall hat.

    Each picture is painted when it is first needed, unless `paint` has done that.
    """

    def __init__(self, look: str, scale: int = SCALE, facing: int = 1) -> None:
        """`facing` is 1 to the right and -1 to the left. A look without a pose cheers."""
        self._look, self._scale, self._facing = look, scale, facing
        self._beats = SCRIPTS.get(worn_in(Slot.POSE, look), CHEER)
        self._starts = [0, *accumulate(beat.ticks for beat in self._beats)]
        self._figures: dict[Figure, _Sprite] = {}
        self._layers: dict[int, list[_Layer]] = {}
        self._skin = _skin(look) if worn_in(Slot.POSE, look) == "flex" else ""

    @property
    def ticks(self) -> int:
        """How long it takes to play once."""
        return self._starts[-1]

    def paint(self) -> Steps[None]:
        for n, beat in enumerate(self._beats):
            is_new = beat.figure not in self._figures
            self._layers_of(n)
            if is_new:
                yield

    def paint_in_small_steps(self) -> Steps[None]:
        """Like `paint`, for frames in which a screen is in use."""
        for beat in self._beats:
            if beat.figure not in self._figures:
                self._figure(beat.figure)
                yield
            for prop in beat.props:
                self._prop(prop)
                yield

    def draw(
        self, canvas: pygame.Surface, feet: tuple[int, int], tick: int, *, shadow: bool = True
    ) -> None:
        if shadow:
            draw_shadow(canvas, feet, 25 * self._scale)
        canvas.fblits(self.blits(feet, tick))

    def blits(self, feet: tuple[int, int], tick: int) -> list[_Sprite]:
        tick %= self.ticks
        n = bisect_right(self._starts, tick) - 1
        beat, following = self._beats[n], self._beats[(n + 1) % len(self._beats)]
        share = (tick - self._starts[n]) / beat.ticks
        x = round(beat.x + (following.x - beat.x) * share)
        y = round(beat.y + (following.y - beat.y) * share)
        x, y = x * self._facing * self._scale, -y * self._scale
        return [
            (picture, (feet[0] + left + x * held, feet[1] + top + y * held))
            for picture, left, top, held in self._layers_of(n)
        ]

    def _layers_of(self, n: int) -> list[_Layer]:
        if n not in self._layers:
            beat = self._beats[n]
            figure, corner = self._figure(beat.figure)
            self._layers[n] = [
                *(self._prop(prop) for prop in beat.props if not prop.in_front),
                (figure, *corner, True),
                *(self._prop(prop) for prop in beat.props if prop.in_front),
            ]
        return self._layers[n]

    def _figure(self, figure: Figure) -> _Sprite:
        if figure not in self._figures:
            picture, below = _painted(self._look, figure)
            if figure.mirrored != (self._facing < 0):
                picture = mirrored(picture)
            self._figures[figure] = _cropped(picture, self._scale, below)
        return self._figures[figure]

    def _prop(self, prop: Prop) -> _Layer:
        # Numbers must not be mirrored.
        turned = self._facing < 0 and prop.name not in ("ten", "podium")
        skin = self._skin if prop.name.startswith("arm") else ""
        scale = self._scale
        picture, (x, y) = _prop(prop.name, prop.turn, scale, skin, flipped=prop.mirrored != turned)
        return picture, x + prop.x * self._facing * scale, y - prop.y * scale, prop.held


def has_pose(look: str) -> bool:
    return bool(worn_in(Slot.POSE, look))


@lru_cache(maxsize=3)
def victory(look: str, scale: int = SCALE, facing: int = 1) -> Victory:
    """For a screen with a winner or two: `victory(look).draw(canvas, feet, tick)`."""
    return Victory(look, scale, facing)


def _painted(look: str, figure: Figure) -> tuple[pygame.Surface, int]:
    """The figure, and how many of its rows lie below the feet."""
    (picture,) = posed(look, [figure.frame])
    width, height = picture.size
    if figure.slim:
        return pygame.transform.scale(picture, (width * 3 // 5, height)), 0
    if figure.turn:
        turned = _turned_round(picture, height - _MIDDLE, figure.turn)
        return turned, turned.height // 2 - _MIDDLE
    if figure.lean:
        hips = height - _HIPS
        upper = _turned_round(picture.subsurface((0, 0, width, hips + 1)), hips, -figure.lean)
        leaning = blank(upper.size)
        corner = (upper.width - width) // 2, upper.height // 2 - 2
        leaning.blit(picture, corner, (0, hips - 2, width, _HIPS + 2))
        leaning.blit(upper, (0, 0))
        return leaning, upper.height // 2 - _HIPS
    return picture, 0


def _turned_round(picture: pygame.Surface, row: int, degrees: int) -> pygame.Surface:
    """The picture turned round the middle of a row, which is the middle of the result."""
    centred = blank((picture.width, 2 * row))
    centred.blit(picture, (0, 0))
    return _turned(centred, degrees)


def _turned(picture: pygame.Surface, degrees: int) -> pygame.Surface:
    """Turning a smoothed enlargement keeps the outlines whole."""
    if degrees % 90 == 0:
        return pygame.transform.rotate(picture, degrees)
    large = pygame.transform.rotate(pygame.transform.scale2x(picture), degrees)
    return pygame.transform.scale(large, (large.width // 2, large.height // 2))


def _cropped(picture: pygame.Surface, scale: int, below: int = 0) -> _Sprite:
    box = picture.get_bounding_rect()
    corner = (box.x - picture.width // 2) * scale, (box.y - picture.height + below) * scale
    return enlarged(picture.subsurface(box), scale), corner


@LEFTOVERS.keep_last(96)
def _prop(name: str, turn: int, scale: int, skin: str, *, flipped: bool) -> _Sprite:
    tones = dict(zip("smw", skin, strict=True)) if skin else None
    picture = _turned(from_grid(sheet(_SHEET)[name], tones), turn)
    return _cropped(mirrored(picture) if flipped else picture, scale)


def _skin(look: str) -> str:
    """The colour that the head and the arm share most, between its shade and its light."""
    head, arm = (Counter(avatar_parts(look)[part][0]) for part in ("head", "near_up"))
    colour = max(_BRIGHT, key=lambda letter: head[letter] * (arm[letter] + 2))
    shade, light = (colour.translate(str.maketrans(*swap)) for swap in (DARKER, LIGHTER))
    return shade + colour + light
