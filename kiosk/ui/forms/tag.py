"""The small sign that says a question is new, is back, or may be mended."""

import pygame

from kiosk.engine.layout import text_width
from kiosk.engine.text import CENTRE, Style, write
from kiosk.ui import theme
from kiosk.ui.art.icons import icon

HEIGHT = 28
_SIZE, _ICON_ROOM = 14, 26


def draw_tag(
    canvas: pygame.Surface, room: pygame.Rect, text: str, picture: str, tone: theme.Tone
) -> None:
    tag = pygame.Rect(0, 0, min(room.width, text_width(text, _SIZE) + _ICON_ROOM + 18), room.height)
    tag.center = room.center
    theme.panel(canvas, tag, tone)
    theme.place(canvas, icon(picture), midleft=(tag.left + 7, tag.centery))
    box = (tag.left + _ICON_ROOM, tag.top, tag.width - _ICON_ROOM - 8, tag.height)
    write(canvas, text, box, Style(tone.text, _SIZE, CENTRE))
