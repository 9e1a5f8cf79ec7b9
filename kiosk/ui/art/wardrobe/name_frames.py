"""Name frames: an ornamented plate behind a pupil's name."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame.typing import RectLike

from kiosk.engine import palette
from kiosk.engine.formulas import LAID_OUT
from kiosk.engine.layout import text_width
from kiosk.engine.motion import steps
from kiosk.engine.painting import Layer
from kiosk.engine.sprites import SCALE, enlarged, sheet
from kiosk.engine.text import CENTRE, Block, Style, block, write
from kiosk.learning.wardrobe import Slot, worn_in

_SHEET = Path(__file__).with_name("name_frames.txt")
_OVERHANG = 2
"""The rows of art by which ornaments stand out above and below the plate."""
_PADDING, _LARGE_FROM = 3, 28
_PHASE_TICKS = 30


def _frame_of(look: str) -> str:
    return worn_in(Slot.FRAME, look)


def has_frame(look: str) -> bool:
    return bool(_frame_of(look))


def frame_room(look: str, scale: int = SCALE) -> int:
    """The width that the look's whole frame adds to a name. A box under 28 high gets scale 1."""
    frame = _frame_of(look)
    return 2 * (_part(frame, "end", 0).width + _PADDING + 1) * scale if frame else 0


def frame_phase(top: int, tick: int) -> int:
    """Which of its two pictures a frame shows. A list's frames do not all change in one tick."""
    return steps(tick + top, _PHASE_TICKS) % 2


def draw_name(
    canvas: pygame.Surface, name: str, look: str, box: RectLike, style: Style, tick: int = 0
) -> None:
    """Like `write`, but in the look's name frame, if it has one.

    The name comes first: it keeps the size and the lines that it has without a frame, and lies on
    top. The plate is about as high as the name. Its end pieces are left out if they do not fit.
    """
    if not (frame := _frame_of(look)):
        write(canvas, name, box, style, tick)
        return
    x, y, width, height = pygame.Rect(box)
    layout = _laid_out(name, frame, x, y, width, height, style)
    picture = _plate(frame, layout.size, layout.scale, frame_phase(y, tick), ends=layout.ends)
    canvas.blit(picture, picture.get_rect(center=layout.name.box.center))
    layout.name.paint(canvas, tick)


def paint_both_phases(name: str, look: str, box: RectLike, style: Style) -> None:
    """Paint what `draw_name` will need, so that the frame's first change costs nothing."""
    if frame := _frame_of(look):
        x, y, width, height = pygame.Rect(box)
        layout = _laid_out(name, frame, x, y, width, height, style)
        for phase in (0, 1):
            _plate(frame, layout.size, layout.scale, phase, ends=layout.ends)


class _Layout(NamedTuple):
    name: Block
    size: tuple[int, int]
    """The plate's, in pixels of art."""
    scale: int
    ends: bool


@LAID_OUT.keep_last(64)
def _laid_out(
    name: str, frame: str, x: int, y: int, width: int, height: int, style: Style
) -> _Layout:
    box = pygame.Rect(x, y, width, height)
    plain = block(name, box, style).layout
    needed = width if plain.lines[1:] else text_width(name, plain.size, heavy=style.heavy)
    height, both_ends = min(height, plain.height + 14), 2 * _part(frame, "end", 0).width
    for scale in range(SCALE if height >= _LARGE_FROM else 1, 0, -1):
        inner = -(-needed // scale) + 2 * _PADDING
        if ends := (inner + both_ends) * scale <= width:
            break
    length = inner + both_ends * ends
    own = box.move_to(width=min(width, needed + 2))
    own.centerx = x + round(max(0, width - length * scale) * style.across) + length * scale // 2
    ink = style._replace(colour=palette.WHITE, size=plain.size, across=CENTRE, outline=1)
    return _Layout(
        block(name, own.clamp(box), ink),
        (length, min(height // scale, max(_LARGE_FROM - 2, plain.height + 4))),
        scale,
        ends,
    )


@lru_cache(maxsize=64)
def _plate(
    frame: str, size: tuple[int, int], scale: int, phase: int, *, ends: bool
) -> pygame.Surface:
    return enlarged(plate(frame, size, phase, ends=ends).keyed(), scale)


def plate(frame: str, size: tuple[int, int], phase: int = 0, *, ends: bool = True) -> Layer:
    """A frame without a name, in pixels of art. Ornaments make it a little higher than `size`."""
    (width, height), end = size, _part(frame, "end", phase)
    picture, inset = Layer((width, height + 2 * _OVERHANG)), (end.width - 4) * ends
    width -= 2 * inset
    picture.fill("#", inset, _OVERHANG + 1, width, height - 2)
    picture.fill("#", inset + 1, _OVERHANG, width - 2, height)
    rim = 2 if height >= 18 else 1
    for part, edge in (("rim", 1), ("face", 1 + rim)):
        tiles = _part(frame, part, phase).tiled((width - 2 * edge, height - 2 * edge))
        picture.put(tiles, inset + edge, _OVERHANG + edge)
    top, bottom = _part(frame, "top", phase), _part(frame, "bottom", phase)
    for strip, y in ((top, 0), (bottom, picture.height - bottom.height)):
        picture.put(strip.tiled((width - 2, strip.height)), inset + 1, y)
    if ends:
        y = (picture.height - end.height) // 2
        picture.put(end, 0, y)
        picture.put(end.mirrored(), picture.width - end.width, y)
    return picture


@lru_cache(maxsize=128)
def _part(frame: str, part: str, phase: int) -> Layer:
    grids = sheet(_SHEET)
    return Layer.of_grid(grids.get(f"{frame} {part}_{phase}") or grids[f"{frame} {part}"])
