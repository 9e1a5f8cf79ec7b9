"""The avatars' poses at the rope and in the pond, made from their parts."""

from typing import NamedTuple

import pygame

from kiosk.engine.painting import DARKER, Layer
from kiosk.games.versus import CACHES
from kiosk.games.versus.art.ground_plan import SHEET, TEAMS
from kiosk.learning.wardrobe import Slot, worn_in
from kiosk.ui.art.avatars import avatar_parts
from kiosk.ui.art.scenery import stamp

_SIZE = (72, 56)
_MARGIN = 16
"""The room to the left of, to the right of and above an avatar's own square of 40."""
_SOLES, _NECK, _HAND = 40, 21, (31, 26)
_RING = 27
"""The row of an avatar on which the rubber ring sits."""


class Pose(NamedTuple):
    lean: int = 0  # pixels by which the neck is behind the feet
    crouch: int = 0
    phase: int = 0  # of the tail and the scarf
    face: tuple[str, ...] = ("look",)
    legs: str = "lunge"
    near: str = "grip"
    far: str = "grip"
    afloat: bool = False


HOLD = (Pose(5, 1), Pose(6, 1, 1), Pose(7, 2), Pose(6, 2, 2))
STRAIN = (Pose(3, 1, 1, ("hurt",)), Pose(4, 2, 2, ("hurt",)))
HEAVE = Pose(12, 4, 2, ("look", "shout"))
DRAGGED = Pose(-3, 1, 1, ("hurt", "shout"))
TUMBLE = Pose(9, 3, 1, ("hurt", "shout"), "sit", "up", "grip")
DIZZY = (Pose(1, 5, 2, ("dazed",), "sit", far="limp"), Pose(3, 5, 0, ("dazed",), "sit", far="limp"))
AT_THE_ROPE = (*HOLD, HEAVE, DRAGGED, TUMBLE, *DIZZY, *STRAIN)
FLY = Pose(-9, 1, 1, ("hurt", "shout"), near="up")
CHEER = (
    Pose(0, 1, 1, ("happy",), "stand", "back", "guard"),
    Pose(0, -1, 2, ("happy", "shout"), "stand", "up", "up"),
)
SOAKED = Pose(0, 0, 0, ("dazed",), "", "", "", afloat=True)
PADDLE = (
    Pose(0, 0, 1, ("happy", "shout"), "", "up", "", afloat=True),
    Pose(0, 0, 2, ("happy",), "", "back", "", afloat=True),
)
AT_THE_END = (FLY, *CHEER, SOAKED, *PADDLE)


class PullerSprite(NamedTuple):
    """A sprite, and its top left corner from the point on which it stands."""

    sprite: pygame.Surface
    x: int
    y: int


def hand(pose: Pose) -> tuple[int, int]:
    """How far forward of the feet, and how high, the rope is held."""
    return _HAND[0] - 20 - _shift(pose, _HAND[1]), _SOLES - _HAND[1] - pose.crouch


@CACHES.keep_last(34)  # every pose of two avatars
def figure(name: str, side: int, pose: Pose) -> PullerSprite:
    """A puller's sprite in a pose, facing the pond."""
    whole = _afloat(name, side, pose) if pose.afloat else _posed(name, pose)
    whole = whole.mirrored() if side else whole
    x, y, width, height = whole.bounds()
    ground = _MARGIN + (_RING + 6 if pose.afloat else _SOLES)
    # A bright edge lifts the figure off the crowd. It stops short of the soles.
    edged = whole.part((x, y, width, height)).outlined("w").part((0, 0, width + 2, height + 1))
    return PullerSprite(edged.sprite(), x - 1 - _SIZE[0] // 2, y - 1 - ground)


def _shift(pose: Pose, row: int) -> int:
    """How far back a row leans. The feet stay where they are, and the head moves as one."""
    return round(pose.lean * min(1, max(0, (_SOLES - 3 - row) / (_SOLES - 3 - _NECK))))


def _posed(name: str, pose: Pose) -> Layer:
    parts, whole = avatar_parts(name), Layer(_SIZE)

    def add(part: str, row: int | None, drop: int = pose.crouch) -> None:
        """Add a part, shifted as far as `row` leans, or slanted row by row if that is None."""
        if part in parts:
            grid, (x, y) = parts[part]
            if row is None:
                rows = enumerate(grid.split(), y)
                grid = " ".join("." * (_MARGIN - _shift(pose, n)) + text for n, text in rows)
            left = x if row is None else x + _MARGIN - _shift(pose, row)
            whole.put(Layer.of_grid(grid), left, y + _MARGIN + drop)

    grip = "near_grip" if "near_grip" in parts else "near_out"
    add(f"tail_{pose.phase}", 30, min(pose.crouch, 2))
    add(f"scarf_{pose.phase}", _NECK)
    add(f"ribbon_{pose.phase}", _NECK)
    if pose.far == "grip":
        grid, (x, y) = parts[grip]
        far = Layer.of_grid(grid).swapped(DARKER)
        whole.put(far, x + _MARGIN + 5 - _shift(pose, _HAND[1]), y + _MARGIN + pose.crouch)
    else:
        add(f"far_{pose.far}", _HAND[1])
    if pose.legs == "sit":
        add("torso", None)
        add("legs_sit", _SOLES, 0)
    else:
        add(f"legs_{pose.legs}", None, 0)
        add("torso", None)
    for part in ("head", *pose.face, f"hat_{pose.phase}"):
        add(part, _NECK)
    add(grip if pose.near == "grip" else f"near_{pose.near}", _HAND[1])
    return whole


def _afloat(name: str, side: int, pose: Pose) -> Layer:
    """The avatar in a rubber ring, with the pond's duck on its head unless a hat is there."""
    body, whole, ring = _posed(name, pose), Layer(_SIZE), _ring().swapped(TEAMS[side])
    left, top = (_SIZE[0] - ring.width) // 2, _MARGIN + _RING - 5
    whole.put(ring, left, top)
    whole.put(body.part((0, 0, _SIZE[0], top + 7)))
    whole.put(ring.part((0, 5, ring.width, 8)), left, top + 5)
    if not worn_in(Slot.HAT, name):
        crown = body.part((_SIZE[0] // 2 - 2, 0, 3, _SIZE[1])).bounds()[1]
        duck = stamp("duck 2" if "shout" in pose.face else "duck 1", SHEET)
        whole.stand(duck, _SIZE[0] // 2, crown + 2)
    return whole


def _ring() -> Layer:
    ring, stripes = Layer((34, 11)), Layer((34, 11))
    ring.oval("b", 17, 5.5, 17, 5.5)
    for x in (4, 14, 25):
        stripes.fill("w", x, 0, 5, 11)
    ring.coat(stripes)
    ring.rim(("bw", "Bm"), 0, 2)
    ring.oval("U", 17, 3, 11, 2)
    return ring.outlined("U")
