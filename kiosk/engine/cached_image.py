"""Parts of the screen that are made of many pieces, but seldom change."""

from collections.abc import Callable, Hashable

import pygame

from kiosk.engine.formulas import repaints
from kiosk.engine.rehearsal import Rehearsal, rehearse
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import CLEAR


class CachedImage:
    """A picture that is repainted when its key changes, and otherwise costs one blit.

    Text in it needs a background that is part of the picture, and must not scroll.
    """

    def __init__(self, keep: int = 1) -> None:
        """`keep` is how many pictures are cached, for keys that alternate."""
        self._keep = keep
        self._pictures: dict[Hashable, pygame.Surface] = {}

    def draw(
        self,
        canvas: pygame.Surface,
        area: pygame.Rect,
        key: Hashable,
        paint: Callable[[pygame.Surface], None],
    ) -> None:
        pictures, key = self._pictures, (key, repaints())
        if isinstance(canvas, Rehearsal):
            if key not in pictures:
                canvas.put_off.append(lambda: list(rehearse(paint, 2)))
            return
        if not canvas.get_clip():
            return
        picture = pictures.pop(key, None) or _painted(canvas.get_abs_parent(), area, paint)
        pictures[key] = picture  # as the newest
        if len(pictures) > self._keep:
            del pictures[next(iter(pictures))]
        canvas.blit(picture, area)


def _painted(
    screen: pygame.Surface, area: pygame.Rect, paint: Callable[[pygame.Surface], None]
) -> pygame.Surface:
    """Paint on the screen itself, copy the result, and restore the screen.

    A separate surface would be slower, as SDL re-encodes a sprite whenever its destination changes.
    """
    target = screen if screen.get_rect().contains(area) else pygame.Surface(SCREEN.size)
    clip, behind = target.get_clip(), target.subsurface(area).copy()
    try:
        target.set_clip(area)
        target.fill(CLEAR)
        paint(target)
        picture = target.subsurface(area).copy()
    finally:
        target.set_clip(area)
        target.blit(behind, area)
        target.set_clip(clip)
    picture.set_colorkey(CLEAR, pygame.RLEACCEL)
    return picture
