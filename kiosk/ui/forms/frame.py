"""The panel at the foot of the screen that holds a question or its solution."""

import pygame

from kiosk.engine.layout import wrap
from kiosk.engine.scenes import WIDTH
from kiosk.ui import theme

PADDING = 8
INNER_WIDTH = WIDTH - 2 * theme.MARGIN - 4
USUAL_HEIGHT, GREATEST_HEIGHT = 132, 244
REHEARSAL_TICKS = 3


def content_area(wanted_height: int) -> pygame.Rect:
    """Room for the content. It grows upwards over the scenery when the texts are long."""
    height = min(GREATEST_HEIGHT, max(USUAL_HEIGHT, wanted_height))
    return pygame.Rect(theme.MARGIN + 2, theme.FOOTER_TOP - PADDING - height, INNER_WIDTH, height)


def top_of_frame(content: pygame.Rect) -> int:
    return content.top - PADDING


def draw_frame(canvas: pygame.Surface, content: pygame.Rect) -> None:
    """Its cut corners lie beyond the screen's edges, so no scenery shows beside it."""
    theme.panel(canvas, (-2, top_of_frame(content), WIDTH + 4, content.height + 2 * PADDING))


def height_of(text: str, width: int, size: int = 16) -> int:
    return wrap(text, width, size).height
