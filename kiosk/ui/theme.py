"""The cabinet's one style of panel, bar, text and button hint."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

import pygame
from pygame.typing import RectLike

from kiosk.engine import palette as p
from kiosk.engine.layout import text_width
from kiosk.engine.rehearsal import Rehearsal
from kiosk.engine.scenes import HEIGHT, SCREEN, WIDTH
from kiosk.engine.sprites import CLEAR, Blit, band_of, blank, packed, solid
from kiosk.engine.text import CENTRE, Block, Style, block
from kiosk.ui.art.icons import icon
from kiosk.ui.art.shadow import draw_shadow

MARGIN = 16
"""Televisions crop their edges, so no text comes closer."""
FOOTER_TOP = 322
_LOW_PANEL, _RIM = 24, 4

BODY = Style()
SMALL = Style(p.MIST, 13)
HEADING = Style(p.GOLD, 22, heavy=True, outline=2)
BANNER = Style(p.GOLD, 40, across=CENTRE, heavy=True, outline=2)


class Tone(NamedTuple):
    """A panel's colours, and those of text on it."""

    face: p.Colour
    light: p.Colour
    shade: p.Colour
    text: p.Colour
    faint: p.Colour


DARK = Tone(p.NIGHT, p.STEEL, p.SLATE, p.WHITE, p.MIST)
WELL = Tone(p.INK, p.NIGHT, p.NIGHT, p.WHITE, p.STEEL)
BUTTON = Tone(p.NAVY, p.BLUE, p.NIGHT, p.WHITE, p.SKY)
FOCUS = Tone(p.GOLD, p.CREAM, p.ORANGE, p.INK, p.BROWN)
PRESSED = Tone(p.ORANGE, p.RUST, p.GOLD, p.INK, p.BARK)
PAPER = Tone(p.WHITE, p.MIST, p.MIST, p.INK, p.SLATE)
GOOD = Tone(p.FOREST, p.LEAF, p.PINE, p.WHITE, p.LIME)
GREYED = Tone(p.SLATE, p.STEEL, p.NIGHT, p.MIST, p.WHITE)
BAD = Tone(p.WINE, p.RED, p.BARK, p.WHITE, p.PINK)


def panel(canvas: pygame.Surface, rect: RectLike, tone: Tone = DARK) -> None:
    """A bevelled box with cut corners. Its rim is 4 pixels wide, and it fits the screen."""
    if isinstance(canvas, Rehearsal):
        _panels(tone)
        canvas.put_off.append(partial(_panel_pieces, *pygame.Rect(rect), tone))
    else:
        canvas.blits(_panel_pieces(*pygame.Rect(rect), tone), doreturn=False)


def preloading_panels() -> Iterator[None]:
    for tone in (DARK, BUTTON, FOCUS, PRESSED, PAPER, GOOD, BAD, WELL):
        _panels(tone)
        yield


@lru_cache(maxsize=16)
def _panels(tone: Tone) -> tuple[pygame.Surface, pygame.Surface]:
    """A wide one and a tall one."""
    wide, tall = (
        panel_picture(WIDTH + _RIM, _LOW_PANEL, tone),
        panel_picture(2 * _RIM, HEIGHT + _RIM, tone),
    )
    return packed(wide), packed(tall)


@lru_cache(maxsize=128)
def _panel_pieces(x: int, y: int, width: int, height: int, tone: Tone) -> list[Blit]:
    """The blits that draw a panel. All sizes are cut from the same two pictures."""
    wide, tall = _panels(tone)
    step, right, foot = _LOW_PANEL - 2 * _RIM, x + width - _RIM, y + height - _RIM
    rows = [
        (y, 0, min(_RIM + step, foot - y)),
        *((top, _RIM, min(step, foot - top)) for top in range(y + _RIM + step, foot, step)),
        (foot, _LOW_PANEL - _RIM, _RIM),
    ]
    return [
        *((wide, (x, top), pygame.Rect(0, row, right - x, count)) for top, row, count in rows),
        (tall, (right, y), pygame.Rect(_RIM, 0, _RIM, foot - y)),
        (wide, (right, foot), pygame.Rect(WIDTH, _LOW_PANEL - _RIM, _RIM, _RIM)),
    ]


def panel_picture(w: int, h: int, tone: Tone = DARK) -> pygame.Surface:
    """A new surface. `panel` is slow on any surface but the screen."""
    surface = blank((w, h))
    for colour, part in (
        (p.INK, (2, 0, w - 4, h)),
        (p.INK, (0, 2, w, h - 4)),
        (tone.light, (4, 2, w - 8, 2)),
        (tone.light, (2, 4, 2, h - 8)),
        (tone.shade, (4, h - 4, w - 8, 2)),
        (tone.shade, (w - 4, 4, 2, h - 8)),
        (tone.face, (4, 4, w - 8, h - 8)),
    ):
        surface.fill(colour, part)
    surface.set_colorkey(CLEAR, pygame.RLEACCEL)
    return surface


def place(canvas: pygame.Surface, image: pygame.Surface, **anchor: tuple[float, float]) -> None:
    """Blit by an anchor of `pygame.Rect`, such as `center` or `midbottom`."""
    canvas.blit(image, image.get_rect(**anchor))


def bar(canvas: pygame.Surface, rect: RectLike, *parts: tuple[float, p.Colour]) -> None:
    """A gauge. Each part is a share from 0 to 1, and later parts cover earlier ones."""
    x, y, width, height = pygame.Rect(rect)
    canvas.blit(_empty_bar(width, height), (x, y))
    for share, colour in parts:
        if share > 0:
            filled = (0, 0, max(2, round((width - 4) * share)), height - 4)
            canvas.blit(_filling(width - 4, height - 4, colour), (x + 2, y + 2), filled)


@lru_cache(maxsize=24)
def _filling(width: int, height: int, colour: p.Colour) -> pygame.Surface:
    (picture := pygame.Surface((max(2, width), height))).fill(colour)
    return solid(picture)


@lru_cache(maxsize=16)
def _empty_bar(width: int, height: int) -> pygame.Surface:
    (picture := pygame.Surface((width, height))).fill(p.INK)
    picture.fill(p.SLATE, (2, 2, width - 4, height - 4))
    return solid(picture)


def stars(canvas: pygame.Surface, centre: tuple[int, int], earned: int) -> None:
    for n in range(3):
        star = icon("star" if n < earned else "star_empty")
        place(canvas, star, center=(centre[0] + (n - 1) * 18, centre[1]))


HEART_PITCH = 16


@lru_cache(maxsize=16)
def hearts(left: int, full: int, *, leftwards: bool = False) -> pygame.Surface:
    """A row of `full` hearts, each in a square of `HEART_PITCH`. The first `left` are filled."""
    row = blank((max(0, full) * HEART_PITCH, HEART_PITCH))
    for n in range(full):
        x = ((full - 1 - n) if leftwards else n) * HEART_PITCH + HEART_PITCH // 2
        place(row, icon("heart" if n < left else "heart_empty"), center=(x, HEART_PITCH // 2))
    row.set_colorkey(CLEAR, pygame.RLEACCEL)
    return row


def standing(
    canvas: pygame.Surface,
    figure: pygame.Surface,
    feet: tuple[int, int],
    lift: int = 0,
    girth: int = 0,
) -> None:
    """A figure on its shadow, `lift` pixels off the ground. `girth` is the shadow's width."""
    draw_shadow(canvas, feet, girth or figure.width * 5 // 8)
    place(canvas, figure, midbottom=(feet[0], feet[1] - lift))


def dim(canvas: pygame.Surface) -> None:
    """Darken the picture behind a dialogue by blanking every other row, which needs no alpha."""
    canvas.fblits(_scan_lines())


@cache
def _scan_lines() -> list[tuple[pygame.Surface, tuple[int, int]]]:
    line = band_of(p.INK, (WIDTH, 1))
    return [(line, (0, y)) for y in range(0, HEIGHT, 2)]


class Hint(NamedTuple):
    icon: str
    text: str


STICK, A, B, START = "joystick", "button_a", "button_b", "button_start"
_ICON_ROOM = 22


def footer(canvas: pygame.Surface, hints: Sequence[Hint]) -> None:
    """The strip that says, in pictures and words, what the controls do here."""
    pictures, labels = _footer_pieces(tuple(hints))
    canvas.fblits(pictures)
    for label in labels:
        label.paint(canvas)


@lru_cache(maxsize=24)
def _footer_pieces(
    hints: tuple[Hint, ...],
) -> tuple[list[tuple[pygame.Surface, tuple[int, int]]], list[Block]]:
    pictures, labels = [(_strip(), (0, FOOTER_TOP))], []
    for name, text, box in _hint_boxes(hints):
        image = icon(name)
        pictures.append((image, image.get_rect(midright=(box.left - 4, box.centery)).topleft))
        labels.append(block(text, box, SMALL))
    return pictures, labels


@cache
def _strip() -> pygame.Surface:
    (strip := pygame.Surface((WIDTH, HEIGHT - FOOTER_TOP))).fill(p.INK)
    strip.fill(p.NIGHT, (0, 0, WIDTH, 2))
    return solid(strip)


def hints_start(hints: Sequence[Hint]) -> int:
    """How far from the left the first hint's icon is. The last one ends as far from the right."""
    return _hint_boxes(tuple(hints))[0][2].left - _ICON_ROOM if hints else SCREEN.centerx


def hint_at(hints: Sequence[Hint], position: tuple[int, int]) -> str | None:
    """The icon of the hint at `position`. The strip's whole height counts as a hit."""
    x, y = position
    boxes = _hint_boxes(tuple(hints)) if y >= FOOTER_TOP else []
    return next((name for name, _, box in boxes if box.left - 31 <= x < box.right + 9), None)


@lru_cache(maxsize=16)
def _hint_boxes(hints: tuple[Hint, ...]) -> list[tuple[str, str, pygame.Rect]]:
    icon_room, gap = _ICON_ROOM, 18
    widths = [text_width(hint.text, SMALL.size) for hint in hints]
    x = SCREEN.centerx - (sum(widths) + len(hints) * (icon_room + gap) - gap) // 2
    boxes = []
    for hint, width in zip(hints, widths, strict=True):
        boxes.append((*hint, pygame.Rect(x + icon_room, FOOTER_TOP + 6, width, 16)))
        x += icon_room + width + gap
    return boxes
