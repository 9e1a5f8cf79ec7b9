"""Where a question and its options go, so that their type is as large as it can be."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

import pygame

from kiosk.base.formulas import has_formula
from kiosk.engine.layout import SMALLEST, wrap
from kiosk.packs.model import Question

SIZES = (48, 40, 32, 28, 24, 20, 18, 16, 14, SMALLEST)
GAP, RIM, ARROW_ROOM = 4, 4, 28
_LARGEST_OPTION = 40
_LOWEST_TILE, _COSY_TILE, _PICTURE_TILE = 30, 60, 112
_PICTURE_WIDTHS = (264, 168)
_LOUDSPEAKER = 64
_NARROWEST_LETTER = 0.36
"""In ems. Text that does not fit with such letters need not be wrapped to find that out."""
_TOO_HIGH = 10_000


class Tile(NamedTuple):
    whole: pygame.Rect
    letter: pygame.Rect
    content: pygame.Rect


class BoardLayout(NamedTuple):
    cue: pygame.Rect
    """The picture or the loudspeaker."""
    prompt: pygame.Rect
    tiles: Sequence[Tile]

    option_size: int
    fits: bool


def lay_out(
    question: Question, labels: Sequence[str], area: pygame.Rect, *, with_arrows: bool
) -> Generator[None, None, BoardLayout]:
    """It yields between its tries. An empty label stands for a picture."""
    widths = _PICTURE_WIDTHS if question.picture else (0,)
    arrow = ARROW_ROOM if with_arrows else 0
    for size in SIZES:
        for picture_width in widths if size <= 20 else widths[:1]:
            for columns in (2, 1) if all(labels) else (2,) if picture_width else (len(labels),):
                layout = _tried(question, labels, area, size, columns, picture_width, arrow)
                if layout.fits:
                    return layout
            yield
    return _tried(question, labels, area, SMALLEST, 2, widths[-1], arrow)


def height_of(text: str, width: int, size: int, room: int) -> int:
    """More than any room, if a word would be split."""
    if not text:
        return 0
    if len(text) * _NARROWEST_LETTER * size * size > width * room and not has_formula(text):
        return _TOO_HIGH
    layout = wrap(text, width, size)
    return _TOO_HIGH if layout.broken and size > SMALLEST else layout.height


def _tried(
    question: Question,
    labels: Sequence[str],
    area: pygame.Rect,
    size: int,
    columns: int,
    picture_width: int,
    arrow: int,
) -> BoardLayout:
    cue, rest = area.move_to(width=picture_width), area.copy()
    if picture_width:
        rest.update(cue.right + 2 * GAP, area.top, area.right - cue.right - 2 * GAP, area.height)
    is_heard = question.has_sound and not question.picture
    indent = _LOUDSPEAKER + 2 * GAP if is_heard else 0
    rows, width = -(-len(labels) // columns), (rest.width + GAP) // columns - GAP
    option_size = min(size, _LARGEST_OPTION)
    letter = arrow + (44 if size >= 28 else 34 if size >= 16 else 28)
    content = width - 2 * RIM - (letter + GAP if columns <= 2 else 0)
    text = max(
        height_of(label, content - GAP, option_size, area.height // rows) for label in labels
    )
    lowest = _LOWEST_TILE if all(labels) else _PICTURE_TILE // rows
    pitch = max(lowest, text + 2 * RIM + (_LOWEST_TILE if columns > 2 else 0)) + GAP
    asked = max(
        height_of(question.prompt, rest.width - indent, size, area.height), 48 if is_heard else 0
    )
    spare = area.height - asked - rows * pitch
    if spare < 0:  # both will scroll
        asked = min(asked, max(area.height // 3, area.height - rows * pitch))
        pitch = (area.height - asked) // rows
    elif all(labels) and question.prompt:
        pitch = max(pitch, min(_COSY_TILE, pitch + spare // (2 * rows + 1)))
    else:
        pitch += spare // rows
    top = area.bottom - rows * pitch + GAP
    prompt = pygame.Rect(rest.left + indent, area.top, rest.width - indent, top - GAP - area.top)
    if is_heard:
        cue = prompt.move_to(left=rest.left, width=_LOUDSPEAKER if question.prompt else rest.width)
    places = (divmod(n, columns) for n in range(len(labels)))
    wholes = (
        pygame.Rect(rest.left + column * (width + GAP), top + row * pitch, width, pitch - GAP)
        for row, column in places
    )
    tiles = [_tile(whole, letter, above=columns > 2) for whole in wholes]
    return BoardLayout(cue, prompt, tiles, option_size, spare >= 0)


def _tile(whole: pygame.Rect, letter_width: int, *, above: bool) -> Tile:
    inner = whole.inflate(-2 * RIM, -2 * RIM)
    if above:
        letter = whole.move_to(height=_LOWEST_TILE + RIM)
        content = inner.move_to(top=letter.bottom, height=inner.bottom - letter.bottom)
    else:
        letter = whole.move_to(width=letter_width + RIM)
        content = inner.move_to(left=letter.right + GAP, width=inner.right - letter.right - 2 * GAP)
    return Tile(whole, letter, content)


def mirrored(layout: BoardLayout, area: pygame.Rect) -> BoardLayout:
    """For a question that is read from the right."""

    def flip(rect: pygame.Rect) -> pygame.Rect:
        return rect.move_to(right=area.left + area.right - rect.left)

    tiles = [Tile(*map(flip, tile)) for tile in layout.tiles]
    return layout._replace(cue=flip(layout.cue), prompt=flip(layout.prompt), tiles=tiles)
