"""The pupils' avatars: layered parts, posed like a cut-out puppet.

Each avatar has a sheet in `heroes/`. A grid headed `[head 9 3]` is the part `head`, with its top
left corner at (9, 3) while the figure stands at rest. The near arm is on the viewer's side, which
is the left of the frame. `tail`, `scarf` and `ribbon` are optional, in three phases each; a ribbon
follows the head, the other two the torso. Whoever holds something in `near_out` also has
`near_grip`, the same arm with an empty hand. `far_raised` is `near_up` mirrored.

A look, such as "fox+cap+mint", is an avatar with what it wears. There are thousands, so whatever
is cached by look needs a limit.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from kiosk.engine.sprites import blank, enlarged, from_grid, sheet
from kiosk.learning.wardrobe import Slot, bare, worn_in
from kiosk.ui.art.outfits.colours import recoloured, recoloured_expression, recoloured_head
from kiosk.ui.art.outfits.hats import Hatted, Part, View, eye_row, hatted, merged

AVATARS: tuple[str, ...] = (
    "fox", "cat", "owl", "frog", "panda", "rabbit",
    "dragon", "penguin", "axolotl", "wolf", "robot", "shark",
)  # fmt: skip
GUEST = "guest"
HEADROOM = 10
"""The rows of art that a hat adds above a figure."""
TALLEST_FACE = 44

_SIDE = 40
_EXPRESSIONS = ("look", "shout", "hurt", "happy", "dazed")
_SHEETS = Path(__file__).with_name("heroes")
_Offset = tuple[int, int]
_Picture = tuple[pygame.Surface, _Offset]


class Frame(NamedTuple):
    """Which parts to show, and how far the torso and the head are from their rest."""

    torso: _Offset = (0, 0)
    head: _Offset = (0, 0)
    phase: int = 0
    near: str = "rest"
    far: str = "guard"
    legs: str = "stand"
    face: tuple[str, ...] = ("look",)
    effect: str = ""


_POSES = {
    # The head trails the chest by a frame, which turns a bob into a breath.
    "idle": (
        Frame(),
        Frame((0, 1), (0, 0), 1),
        Frame((0, 1), (0, 1), 0),
        Frame((0, 0), (0, 1), 2),
    ),
    "attack": (
        Frame((-1, 1), (-2, 2), 1, near="back", effect="charge"),
        Frame((2, 1), (3, 1), 2, "out", "back", "lunge", ("look", "shout"), "flash"),
    ),
    "hurt": (Frame((-2, 0), (-4, 0), 1, "back", face=("hurt", "shout"), effect="sweat"),),
    "beaten": (Frame((-1, 5), (0, 7), 2, "limp", "limp", "sit", ("dazed",), "stars"),),
    "cheer": (
        Frame((0, 1), (0, 1), 1, "back", face=("happy",), effect="glitter_0"),
        Frame((0, -1), (0, -1), 2, "up", "up", face=("happy", "shout"), effect="glitter_1"),
    ),
}
POSES: tuple[str, ...] = tuple(_POSES)
IDLE = _POSES["idle"]


@lru_cache(maxsize=48)
def avatar_frames(look: str, pose: str) -> tuple[pygame.Surface, ...]:
    """The frames of one of `POSES`, at canvas size. See `posed`."""
    return tuple(map(enlarged, posed(look, pose)))


def posed(look: str, pose: str | Sequence[Frame]) -> list[pygame.Surface]:
    """One of `POSES`, or any other frames, at the size of the art and not cached.

    The figure faces right, with its feet on the bottom row. A frame is 40×40, and with a hat it is
    `HEADROOM` taller, so place it by its feet.
    """
    frames = _POSES[pose] if isinstance(pose, str) else pose
    return [_compose(look, frame) for frame in frames]


@lru_cache(maxsize=96)
def avatar_face(look: str) -> pygame.Surface:
    """A head for lists. It is 32×32, and a hat can make it up to `TALLEST_FACE` high."""
    return enlarged(from_grid("\n".join(_face_rows(look))))


def half_size_face(look: str, height: int) -> pygame.Surface:
    """A head of half the size for a low row, not cached. A tall one loses its chin."""
    return from_grid("\n".join(_face_rows(look)[:height]))


def _face_rows(look: str) -> list[str]:
    face, hats = dressed_head(look, "face", _grids(known_avatar(look))["face"])
    grid, (_, top) = merged(("." * 16, (0, 0)), face, *hats[:1])
    rows = grid.split()
    while top < 0 and not rows[-1].strip("."):
        rows.pop()
        top += 1
    return rows


@lru_cache(maxsize=16)
def avatar_parts(look: str) -> Mapping[str, Part]:
    """Each part's grid and its corner at rest, for a game that has poses of its own.

    A hat adds `hat_0` to `hat_2`. Draw the one of the phase after the head and the eyes, and move
    it with them. It reaches up to `HEADROOM` above row 0.
    """
    avatar, colour = known_avatar(look), worn_in(Slot.COLOUR, look)
    return {part: _body_part(avatar, colour, part) for part in _body(avatar)} | _head_parts(look)


@cache
def _body(avatar: str) -> frozenset[str]:
    """The names of the parts that a hat does not change."""
    return frozenset({*_grids("effects"), *_grids(avatar), "far_raised"} - {"head", "face"})


def _body_part(avatar: str, colour: str, part: str) -> Part:
    if part == "far_raised":
        return _other_arm(_body_part(avatar, colour, "near_up"))
    if part not in _grids(avatar):
        return _grids("effects")[part]
    grid, corner = _grids(avatar)[part]
    recolour = recoloured_expression if part in _EXPRESSIONS else recoloured
    return recolour(grid, avatar, colour), corner


def _head_parts(look: str) -> dict[str, Part]:
    head, hats = dressed_head(look, "large", _grids(known_avatar(look))["head"])
    return {"head": head} | {f"hat_{phase}": hat for phase, hat in enumerate(hats)}


@lru_cache(maxsize=64)
def _body_picture(avatar: str, colour: str, part: str) -> _Picture:
    grid, corner = _body_part(avatar, colour, part)
    return from_grid(grid), corner


@lru_cache(maxsize=8)
def _head_pictures(look: str) -> dict[str, _Picture]:
    paint = cache(from_grid)  # most hats are the same in every phase
    return {part: (paint(grid), corner) for part, (grid, corner) in _head_parts(look).items()}


def _other_arm(near: Part) -> Part:
    grid, (x, y) = near
    rows = grid.split()
    width = max(map(len, rows))
    return "\n".join(row.ljust(width, ".")[::-1] for row in rows), (_SIDE + 3 - x - width, y + 1)


def dressed_head(look: str, view: View, head: Part) -> Hatted:
    """A drawing of the avatar's head in the look's colour, and the look's hat if it has one."""
    avatar, hat = known_avatar(look), worn_in(Slot.HAT, look)
    (grid, corner), hats = hatted(avatar, view, head, hat) if hat else (head, ())
    eyes = eye_row(avatar, view) + head[1][1] - corner[1]
    grid = recoloured_head(grid, avatar, worn_in(Slot.COLOUR, look), eyes, from_behind=view == "up")
    return Hatted((grid, corner), hats)


def known_avatar(look: str) -> str:
    """A stored avatar may come from a newer version, so an unknown one is shown as the guest."""
    return bare(look) if bare(look) in AVATARS else GUEST


@cache
def _grids(name: str) -> dict[str, Part]:
    grids = {}
    for heading, grid in sheet(_SHEETS / f"{name}.txt").items():
        part, x, y = heading.split()
        grids[part] = grid, (int(x), int(y))
    return grids


def _compose(look: str, frame: Frame) -> pygame.Surface:
    legs = [(f"legs_{frame.legs}", (0, 0))]
    torso = [("torso", frame.torso)]
    layers = [
        (f"tail_{frame.phase}", frame.torso),
        (f"scarf_{frame.phase}", frame.torso),
        (f"ribbon_{frame.phase}", frame.head),
        (f"far_{frame.far}", frame.torso),
        # Seated legs stick out in front of the belly.
        *(torso + legs if frame.legs == "sit" else legs + torso),
        *((part, frame.head) for part in ("head", *frame.face, f"hat_{frame.phase}")),
        (frame.effect, (0, 0)),
        (f"near_{frame.near}", frame.torso),
    ]
    avatar, colour, head = known_avatar(look), worn_in(Slot.COLOUR, look), _head_pictures(look)
    headroom = HEADROOM if "hat_0" in head else 0
    surface = blank((_SIDE, _SIDE + headroom))
    for part, (dx, dy) in layers:
        if part in head or part in _body(avatar):
            image, corner = head.get(part) or _body_picture(avatar, colour, part)
            place = image.get_rect(topleft=corner).move(dx, dy + headroom)
            # A long tail or staff stops at the edge of the frame instead of losing its tip.
            surface.blit(image, place.clamp(surface.get_rect()))
    return surface
