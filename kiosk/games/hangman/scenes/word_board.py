"""The board that holds the clue, and the word as a row of tiles."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from kiosk.engine import palette
from kiosk.engine.fonts import font
from kiosk.engine.layout import text_width
from kiosk.engine.motion import arc
from kiosk.engine.recording import Recording
from kiosk.engine.sprites import CLEAR, blank
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.hangman import CACHES
from kiosk.games.hangman.rules.guessing import Riddle
from kiosk.packs.letters import Slot
from kiosk.ui import theme
from kiosk.ui.context import UiContext
from kiosk.ui.prompt import PromptView

AREA = pygame.Rect(240, 10, 392, 162)
FLIP_TICKS, FLIP_GAP = 12, 5
_DANCE_TICKS = 16

_INNER = pygame.Rect(250, 16, 372, 146)
_PICTURE_WIDTH, _LOUDSPEAKER_WIDTH = 160, 72
_WIDTHS = (46, 40, 34, 30, 26, 23, 20, 18, 16)
_FOUND = (palette.CREAM, palette.SAND, palette.INK)
_MISSED = (palette.PINK, palette.CORAL, palette.WINE)
_HIDDEN = (palette.INK, palette.SKY, palette.INK)
"""A tile's face, its lower edge and its letter."""


def rows_of(slots: Sequence[Slot], columns: int) -> list[list[int]]:
    """The slots' indices, row by row. A word is broken only if it is longer than a row."""
    rows: list[list[int]] = [[]]
    pieces: list[list[int]] = [[]]
    for n, slot in enumerate(slots):
        pieces[-1].append(n)
        if slot.shown in " -":
            pieces.append([])
    for piece in filter(None, pieces):
        length = len(piece) - (slots[piece[-1]].shown == " ")
        if rows[-1] and len(rows[-1]) + length > columns >= length:
            rows.append([])
        for n in piece:
            if len(rows[-1]) == columns and slots[n].shown != " ":
                rows.append([])
            if len(rows[-1]) < columns:
                rows[-1].append(n)
    return rows


def lay_out(slots: Sequence[Slot], room: pygame.Rect) -> dict[int, pygame.Rect]:
    """The largest tiles that keep the words whole, or else the largest that fit."""
    longest = max(map(len, "".join(s.shown[0] for s in slots).replace("-", "- ").split()))
    tries = [(w, rows_of(slots, room.width // w)) for w in _WIDTHS if longest * w <= room.width]
    for width in _WIDTHS[4:]:
        count = -(-len(slots) // (room.width // width))
        columns = -(-len(slots) // count)
        places = list(range(len(slots)))
        tries.append((width, [places[first : first + columns] for first in places[::columns]]))
    width, rows = next((w, rows) for w, rows in tries if len(rows) * _height(w) <= room.height)
    top, rects = room.centery - len(rows) * _height(width) // 2, {}
    for y, row in enumerate(rows):
        length = len(row) - (slots[row[-1]].shown == " ")
        left = room.centerx - length * width // 2
        for x, n in enumerate(row[:length]):
            rects[n] = pygame.Rect(
                left + x * width, top + y * _height(width), width, _height(width)
            )
    return rects


def _height(width: int) -> int:
    return width + 8


class WordBoard:
    def __init__(self, riddle: Riddle, ui: UiContext) -> None:
        self._riddle, word = riddle, riddle.word
        asked = replace(word.entry, prompt=word.clue)
        self.prompt = PromptView(ui, asked, Style(across=CENTRE))
        self._text = text = _INNER.copy()
        self._cue = pygame.Rect(_INNER.topleft, (0, _INNER.height))
        if asked.cue:
            self._cue.width = _PICTURE_WIDTH if asked.picture else _LOUDSPEAKER_WIDTH
            text.left, text.width = self._cue.right + 4, text.width - self._cue.width - 4
        self._clue = pygame.Rect(text.left, text.top + 17, text.width, 54 if word.clue else 0)
        room = pygame.Rect(text.left, self._clue.bottom + 2, text.width, 0)
        room.height = text.bottom - room.top
        self.rects = lay_out(riddle.slots, room)
        for n, rect in self.rects.items():  # one slow frame now, and none at each guess
            _tile(riddle.slots[n].shown, rect.size, _FOUND)
        self._turned: dict[int, int] = {}
        """For each slot that has been revealed, the tick at which its tile turns."""
        self._age = self._moves_until = 0
        self._at_rest = Recording()
        self._dance_from: int | None = None

    def update(self) -> list[int]:
        """Advance a tick. For each tile that turns now, return its position in the run of turns."""
        self._age += 1
        if self._age > self._moves_until:
            return []
        due = sorted(at for at in self._turned.values() if at > self._age - 6 * FLIP_GAP)
        return [n for n, at in enumerate(due) if at == self._age]

    def reveal(self, *keys: str) -> None:
        hidden = [
            n for n, s in enumerate(self._riddle.slots) if s.key in keys and n not in self._turned
        ]
        for order, n in enumerate(hidden):
            self._turned[n] = self._age + 1 + min(order, 6) * FLIP_GAP
            self._moves_until = max(self._moves_until, self._turned[n] + FLIP_TICKS)

    def dance(self) -> None:
        self._dance_from = self._age + FLIP_TICKS
        last_lands = self._dance_from + 2 * len(self._riddle.slots) + _DANCE_TICKS
        self._moves_until = max(self._moves_until, last_lands)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._age < self._moves_until or self.prompt.is_playing:
            self._draw(canvas)
        else:
            self._at_rest.draw(canvas, self._moves_until, self._draw)

    def _draw(self, canvas: pygame.Surface) -> None:
        word, age = self._riddle.word, self._age
        self._draw_tiles(canvas)
        heading = (self._text.topleft, (self._text.width, 17))
        write(canvas, word.group, heading, Style(palette.SKY, 13, across=CENTRE), age)
        self.prompt.draw_text(canvas, self._clue, age)
        if self._cue.width:
            self.prompt.draw_cue(canvas, self._cue, age)

    def _lift(self, n: int) -> int:
        if self._dance_from is not None:
            return round(8 * arc((self._age - self._dance_from - n * 2), _DANCE_TICKS))
        return round(10 * arc(self._age - self._turned.get(n, -99), FLIP_TICKS))

    def _draw_tiles(self, canvas: pygame.Surface) -> None:
        theme.panel(canvas, AREA)
        riddle, blits = self._riddle, []
        for n, rect in self.rects.items():
            slot = riddle.slots[n]
            if not slot.key:
                tile = _tile(slot.shown, rect.size, None)
            elif self._turned.get(n, self._age + 1) > self._age:
                tile = _tile("", rect.size, _HIDDEN)
            else:
                tile = _tile(slot.shown, rect.size, _FOUND if slot.key in riddle.tried else _MISSED)
            blits.append((tile, (rect.x, rect.y - self._lift(n))))
        canvas.fblits(blits)


@CACHES.keep_last(64)
def _tile(
    text: str, size: tuple[int, int], colours: tuple[palette.Colour, ...] | None
) -> pygame.Surface:
    """Paint one tile. Without `colours` it is punctuation, drawn straight on the board."""
    tile, (width, height) = blank(size), size
    face, edge, ink = colours or (palette.NIGHT, palette.NIGHT, palette.WHITE)
    tile.fill(face, (1, 2, width - 2, height - 4))
    tile.fill(edge, (1, height - 5, width - 2, 3))
    if text_width(text, points := min(width * 3 // 4 + 3, width - 3), heavy=True):
        letter = font(text, points, heavy=True).render(text, True, ink)
        if letter.width > width - 2:
            letter = pygame.transform.smoothscale(letter, (width - 2, letter.height))
        tile.set_clip((1, 2, width - 2, height - 4))
        theme.place(tile, letter, center=(width // 2, height // 2))
        tile.set_clip(None)  # run-length encoding would leave what is outside it undefined
    tile.set_colorkey(CLEAR, pygame.RLEACCEL)
    return tile


def sample(canvas: pygame.Surface, at: tuple[int, int], tick: int) -> None:
    """Tiles that turn over one by one, for the game's cover."""
    for n, letter in enumerate("KIOSK"):
        since = tick % 360 - (2, 0, 3, 1, 2)[n] * 70
        tile = _tile(letter, (34, 42), _FOUND) if since >= 0 else _tile("", (34, 42), _HIDDEN)
        canvas.blit(tile, (at[0] + n * 36, at[1] - round(10 * arc(since, FLIP_TICKS))))
