"""A picture of one player's joystick and buttons that follows the real ones."""

import pygame

from kiosk.base.controls import Button, direction
from kiosk.engine import palette
from kiosk.engine.text import CENTRE, Style, write
from kiosk.ui import theme
from kiosk.ui.art.icons import icon

SIZE = (298, 150)

_ARROWS = {
    Button.UP: "arrow_up",
    Button.DOWN: "arrow_down",
    Button.LEFT: "arrow_left",
    Button.RIGHT: "arrow_right",
}
_BUTTONS = {
    Button.A: (theme.A, 190, 98),
    Button.B: (theme.B, 250, 106),
    Button.START: (theme.START, 236, 50),
}


def draw_controls(canvas: pygame.Surface, corner: tuple[int, int], title: str, lit: Button) -> None:
    rect = pygame.Rect(corner, SIZE)
    theme.panel(canvas, rect)
    write(
        canvas,
        title,
        (rect.left + 8, rect.top + 6, rect.width - 16, 20),
        Style(palette.GOLD, across=CENTRE, heavy=True),
    )
    x, y = rect.left + 80, rect.top + 86
    for button, name in _ARROWS.items():
        dx, dy = direction(button)
        _draw_control(canvas, icon(name), (x + dx * 40, y + dy * 40), lit=button in lit)
    dx, dy = direction(lit)
    theme.place(canvas, icon(theme.STICK, 4), center=(x + dx * 6, y + dy * 6))
    for button, (name, left, top) in _BUTTONS.items():
        picture = icon(name, 2 if button is Button.START else 4)
        _draw_control(canvas, picture, (rect.left + left, rect.top + top), lit=button in lit)


def _draw_control(
    canvas: pygame.Surface, picture: pygame.Surface, centre: tuple[int, int], *, lit: bool
) -> None:
    rect = picture.get_rect(center=centre)
    theme.panel(
        canvas,
        rect.inflate(16, 16) if lit else rect.inflate(12, 12),
        theme.FOCUS if lit else theme.WELL,
    )
    canvas.blit(picture, rect)
