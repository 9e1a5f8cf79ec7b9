"""Where the cards of an order lie: loose on the table, or on the numbered track."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

import pygame

from kiosk.base.formulas import has_formula
from kiosk.engine.fonts import line_height
from kiosk.engine.layout import wrap
from kiosk.packs.model import Question
from kiosk.packs.other_scripts import runs_from_the_right
from kiosk.session.aids import Aids

TEXT_INSET = (12, 4)
"""What a card's rim takes from its width and height."""
_GAP, _NUMBER, _BETWEEN = 2, 26, 26
_LOWEST, _USUAL = 20, 34
_EMOJI, _PHOTO, _PICTURE_IN_A_ROW = 64, 84, 56
_WIDEST_CARD = 150
_NARROW_LETTER = 0.36
"""Less than the average width of the letters of a text, as a share of its size."""


def has_photos(question: Question) -> bool:
    """Whether a step is a picture file, which needs more room than an emoji."""
    return any(letter.isalpha() for name, _ in question.option_pictures for letter in name)


class Board(ABC):
    """It is made for a width. `arrange` then puts it on the screen."""

    across = False
    """The cards lie side by side, and not one below the other."""
    has_table = True
    """The loose cards have a place of their own, beside the track."""
    is_squeezed = False
    """Only the card that is opened has room for all of its text."""
    box: pygame.Rect

    def __init__(
        self, question: Question, cards: Sequence[str], aids: Aids, size: int, width: int
    ) -> None:
        self.question, self.cards, self.size, self._width = question, cards, size, width
        self.labels = ["" if question.picture_of(card) else aids.spaced(card) for card in cards]
        self.mirrored = runs_from_the_right(" ".join(self.labels).strip() or question.prompt)

    @abstractmethod
    def height(self, most: int) -> int | None:
        """What it needs to show every card whole. None if that is more than `most`."""

    def spare(self) -> int:
        """How much more height would make it look better."""
        return 0

    def arrange(self, box: pygame.Rect) -> None:
        self.box = box

    @abstractmethod
    def places(
        self, laid: Sequence[int], opened: int | None = None
    ) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
        """Where each card is, and the places of the track."""

    def number_at(self, place: pygame.Rect) -> tuple[int, int]:
        return (place.right + 13 if self.mirrored else place.left - 13), place.centery

    @property
    @abstractmethod
    def button(self) -> pygame.Rect:
        """Room that is free once every card has been laid."""

    def _on_screen(self, x: int, y: int, width: int, height: int) -> pygame.Rect:
        left = self.box.right - x - width if self.mirrored else self.box.left + x
        return pygame.Rect(left, self.box.top + y, width, height)

    def _at_least(self, label: str, width: int) -> int:
        """A low estimate of a card's height, which spares laying out long texts in vain."""
        length = 0 if has_formula(label) else len(label) * self.size * _NARROW_LETTER
        return (int(length / width) + 1) * line_height(self.size) + TEXT_INSET[1]

    def _needs(self, width: int, most: int, *, whole_words: bool = True) -> list[int] | None:
        """The height of each card at this width. None as soon as one cannot do with `most`."""
        room, needs = width - TEXT_INSET[0], []
        for label in self.labels:
            if not label:
                needs.append(0)
                continue
            if self._at_least(label, width) > most:
                return None
            layout = wrap(label, room, self.size)
            needs.append(layout.height + TEXT_INSET[1])
            if needs[-1] > most or (layout.broken and whole_words):
                return None
        return needs


class _TwoPlaces(Board):
    """Each card has its own place on the table, so the others stay where they are."""

    _table: list[pygame.Rect]
    _track: list[pygame.Rect]

    def places(
        self, laid: Sequence[int], opened: int | None = None
    ) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
        cards = [
            self._track[laid.index(n)] if n in laid else home for n, home in enumerate(self._table)
        ]
        return cards, self._track

    @property
    def button(self) -> pygame.Rect:
        table = self._table[0].unionall(self._table[1:])
        return pygame.Rect(0, 0, 120, min(table.height, 44)).move_to(center=table.center)


class Lanes(_TwoPlaces):
    """For pictures, numbers and single words: the track is a row, with the table below it."""

    across = True
    _card = 0

    @property
    def _picture(self) -> int:
        return _PHOTO if has_photos(self.question) else _EMOJI

    @property
    def _pitch(self) -> int:
        widest = _WIDEST_CARD if any(self.labels) else self._picture * 5 // 4 + 20
        return min(widest, (self._width + _GAP) // len(self.cards))

    @property
    def _frame(self) -> int:
        """The height that is not cards."""
        return _NUMBER + _BETWEEN * self.has_table

    def height(self, most: int) -> int | None:
        lanes, width = 1 + self.has_table, self._pitch - _GAP
        room = (most - self._frame) // lanes
        if (needs := self._needs(width, min(room, 4 * line_height(self.size)))) is None:
            return None
        pictures = self.question.option_pictures
        picture = min(width - 10, self._picture)
        if pictures and room < _PICTURE_IN_A_ROW - 16:
            return None
        self._card = min(room, max(max(needs) + 6, _USUAL + 4, picture if pictures else 0))
        return self._frame + lanes * self._card

    def arrange(self, box: pygame.Rect) -> None:
        super().arrange(box)
        left = (box.width + _GAP - self._pitch * len(self.cards)) // 2
        top = (box.height - self._frame - (1 + self.has_table) * self._card) // 2 + _NUMBER
        self._track = [
            self._on_screen(left + n * self._pitch, top, self._pitch - _GAP, self._card)
            for n in range(len(self.cards))
        ]
        self._table = [place.move(0, self._card + _BETWEEN) for place in self._track]

    def number_at(self, place: pygame.Rect) -> tuple[int, int]:
        return place.centerx, place.top - 13


class Lane(Lanes):
    """Only the track, for a solution with nothing to compare it with."""

    has_table = False


class Columns(_TwoPlaces):
    """For a few words: the table is a column, with the track beside it."""

    _row = 0

    @property
    def _card_width(self) -> int:
        return (self._width - _BETWEEN - _NUMBER) // 2

    def height(self, most: int) -> int | None:
        count = len(self.cards)
        room = (most + _GAP) // count - _GAP
        if (needs := self._needs(self._card_width, room)) is None:
            return None
        self._row = max(need or _PICTURE_IN_A_ROW for need in needs)
        return (self._row + _GAP) * count - _GAP if self._row <= room else None

    def spare(self) -> int:
        return max(4, _USUAL - self._row) * len(self.cards)

    def arrange(self, box: pygame.Rect) -> None:
        super().arrange(box)
        pitch, width = (box.height + _GAP) // len(self.cards), self._card_width
        self._table, self._track = (
            [self._on_screen(x, n * pitch, width, pitch - _GAP) for n in range(len(self.cards))]
            for x in (0, box.width - width)
        )


class Pile(Board):
    """For long texts: one list. The laid cards come first, and the loose ones are indented."""

    has_table = False
    _INDENT = 46
    _wanted: Sequence[int] = ()

    @property
    def _card_width(self) -> int:
        return self._width - _NUMBER - self._INDENT

    def height(self, most: int) -> int | None:
        count, width = len(self.cards), self._card_width
        if sum(self._at_least(label, width) for label in self.labels) > most:
            return None
        if (needs := self._needs(width, most, whole_words=False)) is None:
            return None
        self._wanted = [need or _PICTURE_IN_A_ROW for need in needs]
        whole = sum(self._wanted) + (count - 1) * _GAP
        return whole if whole <= most else None

    def spare(self) -> int:
        return max(4, _USUAL - min(self._wanted, default=_USUAL)) * len(self.cards)

    def arrange(self, box: pygame.Rect) -> None:
        super().arrange(box)
        if self.height(box.height) is None:  # spaced out, the steps would shrink or scroll
            self.labels = [own and card for own, card in zip(self.labels, self.cards, strict=True)]
        self.is_squeezed = self.height(box.height) is None

    def _heights(self, opened: int | None) -> list[int]:
        count = len(self.cards)
        room = self.box.height - (count - 1) * _GAP
        if not self.is_squeezed:
            extra = min(room - sum(self._wanted), self.spare()) // count
            return [wanted + extra for wanted in self._wanted]
        if opened is None:
            return [room // count] * count
        label, width = self.labels[opened], self._card_width - TEXT_INSET[0]
        wanted = wrap(label, width, self.size).height + TEXT_INSET[1] if label else _PHOTO
        own = max(room // count, min(wanted, room - (count - 1) * _LOWEST))
        return [own if n == opened else (room - own) // (count - 1) for n in range(count)]

    def places(
        self, laid: Sequence[int], opened: int | None = None
    ) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
        heights, cards, track, y = self._heights(opened), {}, [], 0
        for n in (*laid, *(n for n in range(len(heights)) if n not in laid)):
            x = _NUMBER + self._INDENT * (n not in laid)
            cards[n] = self._on_screen(x, y, self._card_width, heights[n])
            track.append(self._on_screen(_NUMBER, y, self._card_width, heights[n]))
            y += heights[n] + _GAP
        return [cards[n] for n in range(len(heights))], track

    @property
    def button(self) -> pygame.Rect:
        width = self._INDENT - _GAP
        return self._on_screen(self.box.width - width, self.box.height // 2 - 22, width, 44)


def choices(aids: Aids, *, with_table: bool = True) -> Iterator[tuple[type[Board], int]]:
    """The kinds of board, each with a size of text, from the best on."""
    sizes = aids.size(16), aids.size(14)
    kinds: list[type[Board]] = [Lanes, Columns] if with_table else [Lane]
    yield from ((kind, size) for size in sizes for kind in kinds)
    yield from ((Pile, size) for size in sizes)
