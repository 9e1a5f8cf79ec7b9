"""Plays a look's victory pose. `pose_scripts.py` says what happens in each."""

from bisect import bisect_right
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import pygame

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import DARKER, LIGHTER
from kiosk.engine.sprites import SCALE, blank, enlarged, from_grid, mirrored, sheet
from kiosk.learning.wardrobe import Slot, worn_in
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_parts, posed
from kiosk.ui.art.wardrobe.pose_scripts import CHEER, SCRIPTS, Figure, Prop

_SHEET = Path(__file__).with_name("props.txt")
_MIDDLE, _HIPS = 16, 8
"""Rows above the feet."""
_Sprite = tuple[pygame.Surface, tuple[int, int]]
"""A picture, and its top left corner as seen from the point by which it is placed."""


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
        self._skin = _skin(look) if worn_in(Slot.POSE, look) == "flex" else ""

    @property
    def ticks(self) -> int:
        """How long it takes to play once."""
        return self._starts[-1]

    def paint(self) -> Steps[None]:
        for figure in dict.fromkeys(beat.figure for beat in self._beats):
            self._figure(figure)
            yield

    def draw(
        self, canvas: pygame.Surface, feet: tuple[int, int], tick: int, *, shadow: bool = True
    ) -> None:
        if shadow:
            theme.shadow(canvas, feet, 25 * self._scale)
        canvas.fblits(self.blits(feet, tick))

    def blits(self, feet: tuple[int, int], tick: int) -> list[_Sprite]:
        tick %= self.ticks
        n = bisect_right(self._starts, tick) - 1
        beat, following = self._beats[n], self._beats[(n + 1) % len(self._beats)]
        share = (tick - self._starts[n]) / beat.ticks
        x = round(beat.x + (following.x - beat.x) * share)
        y = round(beat.y + (following.y - beat.y) * share)
        layers = [(self._figure(beat.figure), x, y)]
        for prop in beat.props:
            layer = self._prop(prop), prop.x + x * prop.held, prop.y + y * prop.held
            behind = sum(not other.in_front for other in beat.props[: len(layers) - 1])
            layers.insert(len(layers) if prop.in_front else behind, layer)
        across, down = self._facing * self._scale, -self._scale
        return [
            (picture, (feet[0] + x * across + left, feet[1] + y * down + top))
            for (picture, (left, top)), x, y in layers
        ]

    def _figure(self, figure: Figure) -> _Sprite:
        if figure not in self._figures:
            picture, below = _painted(self._look, figure)
            if figure.mirrored != (self._facing < 0):
                picture = mirrored(picture)
            self._figures[figure] = _cropped(picture, self._scale, below)
        return self._figures[figure]

    def _prop(self, prop: Prop) -> _Sprite:
        # Numbers must not be mirrored.
        turned = self._facing < 0 and prop.name not in ("ten", "podium")
        skin = self._skin if prop.name.startswith("arm") else ""
        return _prop(prop.name, prop.turn, self._scale, skin, flipped=prop.mirrored != turned)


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


@lru_cache(maxsize=96)
def _prop(name: str, turn: int, scale: int, skin: str, *, flipped: bool) -> _Sprite:
    tones = dict(zip("smw", skin, strict=True)) if skin else None
    picture = _turned(from_grid(sheet(_SHEET)[name], tones), turn)
    return _cropped(mirrored(picture) if flipped else picture, scale)


def _skin(look: str) -> str:
    """The commonest colour of the head, between its shade and its light."""
    rows = avatar_parts(look)["head"][0].split()
    letters = Counter("".join(rows[len(rows) // 3 :]).replace(".", "").replace("#", ""))
    ((colour, _),) = letters.most_common(1)
    shade, light = (colour.translate(str.maketrans(*swap)) for swap in (DARKER, LIGHTER))
    return shade + colour + light
