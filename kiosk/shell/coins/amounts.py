"""Amounts of coins, as every page shows them."""

import pygame

from kiosk.engine import palette
from kiosk.engine.layout import text_width
from kiosk.engine.motion import looping
from kiosk.engine.text import CENTRE, Style, write
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.page import BODY

PURSE = pygame.Rect(BODY.right - 88, 14, 88, 36)
_TURNING = ("coin", "coin", "coin", "coin", "coin", "coin_turned", "coin_edge", "coin_turned")


def spinning_coin(tick: int, scale: int = 2) -> pygame.Surface:
    return icon(looping(_TURNING, tick, 5), scale)


def draw_amount(canvas: pygame.Surface, text: str, centre: tuple[int, int], style: Style) -> None:
    """A coin and a number beside it. The coin is small if the number is."""
    coin = icon("coin", 2 if style.size >= 18 else 1)
    width = text_width(text, style.size, heavy=style.heavy) + 2
    left = centre[0] - (coin.width + 3 + width) // 2
    theme.place(canvas, coin, midleft=(left, centre[1]))
    height = style.size * 4 // 3
    write(canvas, text, (left + coin.width + 3, centre[1] - height // 2, width, height), style)


def draw_purse(canvas: pygame.Surface, coins: int, tick: int) -> None:
    """What the pupil has, in a page's top right corner."""
    theme.panel(canvas, PURSE)
    coin = spinning_coin(tick) if tick % 200 < 40 else icon("coin")
    theme.place(canvas, coin, center=(PURSE.left + 19, PURSE.centery))
    box = (PURSE.left + 31, PURSE.top + 5, PURSE.width - 37, 26)
    write(canvas, str(coins), box, Style(palette.GOLD, 20, CENTRE, heavy=True))
