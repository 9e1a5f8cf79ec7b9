"""The look of an order's cards and of its numbered track."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from kiosk.engine import palette as p
from kiosk.engine.motion import arc, wave
from kiosk.engine.sprites import enlarged, from_grid
from kiosk.engine.text import CENTRE, LEFT, Style, lettering, write
from kiosk.ui import theme
from kiosk.ui.context import UiContext
from kiosk.ui.forms.order.boards import TEXT_INSET, Board
from kiosk.ui.pictures import CARD, draw_picture

LAID = theme.Tone(p.CREAM, p.WHITE, p.SAND, p.INK, p.BROWN)

_LARGE_CARD = 64
_COIN = """
    ...#####...
    ..#LLLLL#..
    .#LFFFFFF#.
    #LFFFFFFFH#
    #LFFFFFFFH#
    #LFFFFFFFH#
    #LFFFFFFFH#
    #LFFFFFFFH#
    .#FFFFFFH#.
    ..#HHHHH#..
    ...#####...
"""
_TIP = """
    #LFFFFFH#
    .#LFFFH#.
    ..#LFH#..
    ...###...
"""
_LETTERS = {colour: letter for letter, colour in p.LETTERS.items()}


def _in_tone(grid: str, tone: theme.Tone) -> pygame.Surface:
    inks = {"F": tone.face, "L": tone.light, "H": tone.shade}
    return enlarged(from_grid(grid, {part: _LETTERS[colour] for part, colour in inks.items()}))


@lru_cache(maxsize=40)
def coin(number: int, tone: theme.Tone) -> pygame.Surface:
    image = _in_tone(_COIN, tone).copy()
    theme.place(image, lettering(str(number), Style(tone.text, 14, heavy=True)), center=(11, 11))
    return image


@lru_cache(maxsize=16)
def _tip(tone: theme.Tone, turn: int) -> pygame.Surface:
    return pygame.transform.rotate(_in_tone(_TIP, tone), turn)


def hops(count: int, reached: int, tick: int, since_reached: int) -> tuple[int, ...]:
    """How high each number is. The `reached` ones hop in turn, and the next one beckons."""
    done = (round(6 * arc(since_reached - 2 * n, 12)) for n in range(reached))
    return (*done, wave(tick, 40, 1.5), *[0] * count)[:count]


def draw_track(
    canvas: pygame.Surface,
    board: Board,
    places: Sequence[pygame.Rect],
    reached: int,
    tone: theme.Tone,
    lifts: Sequence[int] = (),
    marked: Sequence[int] = (),
) -> None:
    """Numbers on a line, which is lit up to the `reached` ones."""
    centres = [board.number_at(place) for place in places]
    for n, (start, end) in enumerate(pairwise(centres), 1):
        line = pygame.Rect(start, (end[0] - start[0], end[1] - start[1]))
        line.normalize()
        canvas.fill(p.INK, line.inflate(8, 8))
        canvas.fill(tone.light if n <= reached else p.SLATE, line.inflate(4, 4))
    for n, (x, y) in enumerate(centres):
        own = theme.FOCUS if n in (reached, *marked) else tone if n < reached else theme.GREYED
        theme.place(canvas, coin(n + 1, own), center=(x, y - (lifts[n] if lifts else 0)))


def draw_tip(canvas: pygame.Surface, board: Board, rect: pygame.Rect, tone: theme.Tone) -> None:
    """The point with which a laid card in a row leads on to the next."""
    if board.across and board.mirrored:
        theme.place(canvas, _tip(tone, -90), midright=(rect.left + 4, rect.centery))
    elif board.across:
        theme.place(canvas, _tip(tone, 90), midleft=(rect.right - 4, rect.centery))


def draw_card(
    canvas: pygame.Surface,
    ui: UiContext,
    board: Board,
    card: int,
    rect: pygame.Rect,
    tone: theme.Tone,
    tick: int,
) -> None:
    theme.panel(canvas, rect, tone)
    if picture := board.question.picture_of(board.cards[card]):
        rim = 16 if min(rect.size) >= _LARGE_CARD else 12
        canvas.fill(CARD.face, inside := rect.inflate(-rim, -rim))
        draw_picture(canvas, ui.media, picture, inside, rim=None)
    else:
        style = Style(tone.text, board.size, CENTRE if board.across else LEFT)
        write(canvas, board.labels[card], rect.inflate(-TEXT_INSET[0], -TEXT_INSET[1]), style, tick)


class Gliding:
    """Rectangles that follow their targets over a few ticks."""

    def __init__(self, rects: Sequence[pygame.Rect]) -> None:
        self.rects = list(rects)
        self.moves = 0
        """How often the rectangles have changed."""

    def follow(self, targets: list[pygame.Rect], share: float = 0.3) -> None:
        def nearer(now: int, target: int) -> int:
            return now + (int((target - now) * share) or (target > now) - (target < now))

        if self.rects == targets:
            return
        self.moves += 1
        self.rects = [
            target.move_to(x=nearer(rect.x, target.x), y=nearer(rect.y, target.y))
            for rect, target in zip(self.rects, targets, strict=True)
        ]
