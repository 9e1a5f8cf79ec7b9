"""The pupil's small figure on the island, in its hat and colour."""

import pygame

from kiosk.engine.composite_sprites import stacked
from kiosk.engine.sprites import mirrored
from kiosk.games.island import CACHES
from kiosk.ui.art.small_avatars import SIDE, small_frames


@CACHES.keep_last(18)  # every pose of two looks
def walker_frames(look: str, pose: str) -> tuple[pygame.Surface, ...]:
    """`cheer`, or `walk` or `stand` with a direction, such as `walk-left`."""
    if pose.endswith("-right"):
        return tuple(map(mirrored, walker_frames(look, pose.replace("-right", "-left"))))
    return stacked(((part for _, part in frame) for frame in small_frames(look, pose)), SIDE)
