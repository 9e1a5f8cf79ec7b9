"""The class under the question: each pupil's avatar, card number and name, lit once answered."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette as p
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.layout import SMALLEST, text_width
from kiosk.engine.motion import arc
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import shadowed
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.classquiz import CACHES
from kiosk.games.classquiz.art.teams import TEAMS
from kiosk.learning.class_quiz import Classmate
from kiosk.ui import theme
from kiosk.ui.art.avatars import half_size_face
from kiosk.ui.art.wardrobe.name_frames import draw_name
from kiosk.ui.input_filters import pointed_at
from kiosk.ui.page import BODY

_MOST_SHOWN = 48
_FACE, _CELLS_A_STEP = 16, 4
_HOP_TICKS = 12
_TALLEST_FRAME = 24


def in_card_order(pupils: Sequence[Classmate]) -> list[Classmate]:
    return sorted(pupils, key=lambda pupil: (pupil.card is None, pupil.card or 0))


def shortened(name: str, width: int, size: int) -> str:
    letters = list(name)
    while text_width(name, size) > width and letters:
        letters.pop()
        name = "".join(letters).rstrip() + "."
    return name


@CACHES.keep_last(4 * _MOST_SHOWN)
def small_face(avatar: str, *, lit: bool) -> pygame.Surface:
    face = half_size_face(avatar, _FACE)
    return face if lit else shadowed(face, (p.INK, p.SLATE, p.STEEL))


def draw_pupil(
    canvas: pygame.Surface,
    pupil: Classmate,
    box: pygame.Rect,
    colour: p.Colour,
    *,
    lit: bool,
    framed: bool = False,
) -> None:
    """A long name is shortened, since the number tells pupils apart.

    Under a question no name is `framed`, so that lit and unlit cells differ alike for everybody.
    """
    theme.place(canvas, small_face(pupil.avatar, lit=lit), midleft=box.midleft)
    size = 16 if box.height >= 20 else SMALLEST
    number = box.move_to(left=box.left + _FACE, width=size * 3 // 2 if pupil.card else 4)
    if pupil.card:
        write(canvas, str(pupil.card), number, Style(colour, size, CENTRE, heavy=True))
    name = box.move_to(left=number.right, width=box.right - number.right)
    size = size if text_width(pupil.name, size) <= name.width else SMALLEST
    look = pupil.avatar if framed else ""
    name.inflate_ip(0, min(0, _TALLEST_FRAME - name.height))
    draw_name(canvas, shortened(pupil.name, name.width, size), look, name, Style(colour, size))


class Roster:
    """Everybody keeps their place from question to question, in the order of the cards."""

    def __init__(self, pupils: Sequence[Classmate], team_of: Mapping[str, int] | None) -> None:
        self.pupils, self._team_of = in_card_order(pupils), team_of
        count = min(len(pupils), _MOST_SHOWN)
        self.columns = 5 if count <= 15 else 6 if count <= 24 else 7 if count <= 35 else 8
        rows = max(1, -(-count // self.columns))
        pitch, width = 22 if rows <= 3 else 17, (BODY.width + 1) // self.columns
        self.top = theme.FOOTER_TOP - 1 - rows * pitch
        places = (divmod(n, self.columns) for n in range(count))
        self._cells = [
            pygame.Rect(BODY.left + column * width, self.top + row * pitch, width - 1, pitch - 1)
            for row, column in places
        ]
        self._images = [CachedImage(keep=2) for _cell in self._cells]
        self._lit_at: dict[str, int] = {}
        self._ticks, self._ahead = 0, self._paint_all()

    def update(self, answered: Collection[str]) -> bool:
        """Returns whether somebody has just lit up. A change of mind does not show."""
        self._ticks += 1
        if len(answered) == len(self._lit_at):
            return False
        has_grown = len(answered) > len(self._lit_at)
        self._lit_at = {pupil: self._lit_at.get(pupil, self._ticks) for pupil in answered}
        return has_grown

    def pointed_at(self, pad: Input) -> int | None:
        return pointed_at(self._cells, pad)

    def painting_ahead(self) -> Iterator[None]:
        """Paint every cell lit and unlit, once for the whole quiz."""
        return self._ahead

    def _paint_all(self) -> Iterator[None]:
        scratch = pygame.Surface(SCREEN.size)
        cells = zip(self.pupils, self._cells, self._images, strict=False)
        for place, (pupil, cell, image) in enumerate(cells, 1):
            for lit in (False, True):
                image.draw(scratch, cell, (pupil.id, lit), partial(self._paint, pupil, cell, lit))
            if place % _CELLS_A_STEP == 0:
                yield

    def draw(self, canvas: pygame.Surface, cursor: int | None = None) -> None:
        first = (cursor or 0) // _MOST_SHOWN * _MOST_SHOWN
        shown = zip(
            self.pupils[first : first + _MOST_SHOWN], self._cells, self._images, strict=False
        )
        for place, (pupil, cell, image) in enumerate(shown):
            if place >= 2 * self._ticks:  # they appear one after the other
                break
            lit_at = self._lit_at.get(pupil.id)
            lit = lit_at is not None
            box = cell
            if lit_at is not None and self._ticks - lit_at < _HOP_TICKS:
                box = cell.move(0, -round(3 * arc(self._ticks - lit_at, _HOP_TICKS)))
            image.draw(canvas, box, (pupil.id, lit), partial(self._paint, pupil, box, lit))
        if cursor is not None:
            pygame.draw.rect(canvas, p.WHITE, self._cells[cursor - first].inflate(6, 6), 3)

    def _paint(self, pupil: Classmate, box: pygame.Rect, lit: bool, canvas: pygame.Surface) -> None:
        own = TEAMS[self._team_of[pupil.id]].colour if self._team_of else None
        canvas.fill((own or p.MINT) if lit else p.INK, box)
        draw_pupil(canvas, pupil, box, p.INK if lit else own or p.MIST, lit=lit)
