"""The pupil's hero, who stands beside the figure in what it wears."""

import pygame

from kiosk.engine.motion import looping
from kiosk.engine.text import CENTRE, Style
from kiosk.games.api import Participant
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.wardrobe.name_frames import draw_name, has_frame
from kiosk.ui.art.wardrobe.trails import draw_trail
from kiosk.ui.art.wardrobe.victory import victory

_FEET = (50, theme.FOOTER_TOP - 4)
_NAME = pygame.Rect(16, theme.FOOTER_TOP - 24, 108, 20)
_ON_THE_NAME = (_NAME.centerx - 12, _NAME.top)
_POSES = {"idle": "idle", "cheer": "cheer", "fright": "hurt", "lost": "beaten"}


def draw_hero(canvas: pygame.Surface, pupil: Participant, mood: str, tick: int) -> None:
    """The `mood` is the figure's, or "solved" or "lost" once the word is over."""
    look = pupil.avatar
    feet = _ON_THE_NAME if has_frame(look) else _FEET
    draw_trail(canvas, look, feet, tick, facing=-1)  # on the left it would be off the screen
    if mood == "solved":
        victory(look).draw(canvas, feet, tick)
    else:
        theme.standing(canvas, looping(avatar_frames(look, _POSES[mood]), tick), feet)
    if has_frame(look):
        draw_name(canvas, pupil.name, look, _NAME, Style(size=12, across=CENTRE), tick)
