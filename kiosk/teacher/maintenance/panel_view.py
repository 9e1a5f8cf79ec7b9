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


def centre_of(button: Button, corner: tuple[int, int]) -> tuple[int, int]:
    """Where a control is drawn. For no button, that is the joystick's middle."""
    dx, dy = direction(button)
    x, y = _BUTTONS[button][1:] if button in _BUTTONS else (80 + dx * 40, 86 + dy * 40)
    return corner[0] + x, corner[1] + y


def draw_controls(canvas: pygame.Surface, corner: tuple[int, int], title: str, lit: Button) -> None:
    rect = pygame.Rect(corner, SIZE)
    theme.panel(canvas, rect)
    write(
        canvas,
        title,
        (rect.left + 8, rect.top + 6, rect.width - 16, 20),
        Style(palette.GOLD, across=CENTRE, heavy=True),
    )
    x, y = centre_of(Button.NONE, corner)
    for button, name in _ARROWS.items():
        _draw_control(canvas, icon(name), centre_of(button, corner), lit=button in lit)
    dx, dy = direction(lit)
    theme.place(canvas, icon(theme.STICK, 4), center=(x + dx * 6, y + dy * 6))
    for button, (name, *_place) in _BUTTONS.items():
        picture = icon(name, 2 if button is Button.START else 4)
        _draw_control(canvas, picture, centre_of(button, corner), lit=button in lit)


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
