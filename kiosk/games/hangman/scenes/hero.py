"""The pupil's hero, who stands beside the figure in what it wears."""

import pygame

from kiosk.engine.motion import looping
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.wardrobe.victory import victory

_FEET = (50, theme.FOOTER_TOP - 4)
_POSES = {"idle": "idle", "cheer": "cheer", "fright": "hurt", "lost": "beaten"}


def draw_hero(canvas: pygame.Surface, look: str, mood: str, tick: int) -> None:
    """The `mood` is the figure's, or "solved" or "lost" once the word is over."""
    if mood == "solved":
        victory(look).draw(canvas, _FEET, tick)
    else:
        theme.standing(canvas, looping(avatar_frames(look, _POSES[mood]), tick), _FEET)
