"""Which keys an on-screen keyboard has, and where.

The grid is nearly square and wraps round, so with diagonals no key is more than a few pushes from
any other. A pack's keys and their places come from the whole pack, so they give no answer away.
"""

import re
import string
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from kiosk.base.languages import LANGUAGES
from kiosk.packs.model import Form, Pack, Question, Topic
from kiosk.packs.spelling import fold, unaccented
from kiosk.ui.key_zones import LEFT_REST, RIGHT_REST, ZONES, Cell, CharacterCounts, ends_in_vowel


class KeyAction(Enum):
    ERASE = auto()
    DONE = auto()
    MORE = auto()


Key = str | KeyAction

_SHAPES = ((6, 5), (7, 5), (7, 6), (8, 6))
_ANSWER_SHAPES = ((6, 5), (7, 5), (8, 5), (8, 6))
_OK_COLUMN = 4
_SPARE_KEYS = "-' .,!?:+/()%=&<>"
"""They fill the grid, however many of them a pack has already."""
_MOST_PAD_SIGNS = 9
_LENGTH_STEP = 4
_WRITING_COLUMNS = 12
_DECOYS, _FEWEST_IN_A_BANK, _MOST_IN_A_BANK = 3, 8, 22


@dataclass(frozen=True)
class KeyPage:
    """A full rectangle of keys, row by row. A wide key fills several cells."""

    columns: int
    keys: tuple[Key, ...]
    rests: tuple[Cell, ...] = ()
    """Where the cursor goes after a character: to the last of them after a vowel, and otherwise to
    the first. With none it stays where it is."""

    @property
    def rows(self) -> int:
        return len(self.keys) // self.columns

    def key_at(self, cell: Cell) -> Key:
        return self.keys[cell[1] * self.columns + cell[0]]

    def cell_of(self, key: Key) -> Cell:
        row, column = divmod(self.keys.index(key), self.columns)
        return column, row

    def rest_after(self, text: str) -> Cell | None:
        return self.rests[-1 if ends_in_vowel(text) else 0] if self.rests else None

    def pushes_from_rests(self, key: Key) -> list[int]:
        """How far a key is from each resting key, without wrapping round."""
        column, row = self.cell_of(key)
        return [max(abs(column - x), abs(row - y)) for x, y in self.rests]

    def neighbour(self, cell: Cell, dx: int, dy: int) -> Cell:
        target = ((cell[0] + dx) % self.columns, (cell[1] + dy) % self.rows)
        for _ in range(self.columns):
            if dx and not dy and self.key_at(target) == self.key_at(cell):
                target = ((target[0] + dx) % self.columns, target[1])  # across a wide key
        return target


def letter_pages(extras: Sequence[str]) -> tuple[KeyPage, ...]:
    """The alphabetical pages for A to Z and `extras`. The earliest extras go on the first page."""
    return _alphabetical_pages(list(dict.fromkeys([*string.ascii_lowercase, *extras])))


def _alphabetical_pages(characters: Sequence[str], *, more: bool = False) -> tuple[KeyPage, ...]:
    controls: list[Key] = [KeyAction.ERASE, KeyAction.DONE]
    room = _SHAPES[-1][0] * _SHAPES[-1][1] - len(controls)
    if more or len(characters) > room:
        controls, room = [KeyAction.MORE, *controls], room - 1
    pages = []
    for first in range(0, len(characters), room):
        keys = [*sorted(characters[first : first + room], key=_order), *controls]
        columns, rows = next(shape for shape in _SHAPES if shape[0] * shape[1] >= len(keys))
        keys += [KeyAction.DONE] * (-len(keys) % columns)
        pages.append(KeyPage(columns, tuple(keys[: columns * rows])))
    return tuple(pages)


def answer_pages(extras: Sequence[str], counts: CharacterCounts) -> tuple[KeyPage, ...]:
    """The pages for A to Z and `extras`, with the commonest characters round the resting keys.

    Each zone is alphabetical. The bottom row has delete on the left and OK on the right.
    """
    characters = counts.by_need(dict.fromkeys([*string.ascii_lowercase, *extras]))
    for columns, rows in _ANSWER_SHAPES:
        room = columns * (rows - 1) + _OK_COLUMN - 1
        if room >= len(characters):
            break
    more = len(characters) > room
    first = characters[: room - 1] if more else characters
    *zones, sides = counts.share_out(first)

    top, bottom = rows - _ANSWER_SHAPES[0][1], rows - 1
    keys: dict[Cell, Key] = {(x, bottom): KeyAction.DONE for x in range(_OK_COLUMN, columns)}
    keys[0, bottom] = KeyAction.ERASE
    if more:
        keys[columns - 1, bottom - 1] = KeyAction.MORE
    for zone, members in zip(ZONES, zones, strict=True):
        cells = ((x, y + top) for x, y in zone.cells)
        keys.update(zip(cells, sorted(members, key=_order), strict=True))
    grid = [(x, y) for y in range(rows) for x in range(columns)]
    free = sorted(set(grid) - set(keys), key=lambda cell: (cell[1] >= top, cell))
    sides += [key for key in _SPARE_KEYS if key not in characters][: len(free) - len(sides)]
    keys.update(zip(free, sorted(sides, key=_order), strict=True))

    rests = tuple((x, y + top) for x, y in (LEFT_REST, RIGHT_REST))
    page = KeyPage(columns, tuple(keys[cell] for cell in grid), rests)
    return (page, *_alphabetical_pages(characters[len(first) :], more=True))


def _order(character: str) -> tuple[int, str, str]:
    """The sort key: A to Z, other letters, digits, signs, and the space."""
    plain = character in string.ascii_lowercase
    kinds = (plain, character.isalpha(), character.isdecimal(), character != " ", True)
    return kinds.index(True), unaccented(character), character


def number_pad(signs: Iterable[str], decimal: str) -> tuple[KeyPage, ...]:
    usual = [decimal, "-", "/"]
    chosen = [*usual, *sorted(set(signs) - set(usual))]
    chosen += [sign for sign in "%:+°=" if sign not in chosen][: -len(chosen) % 3]
    chosen += [sign for sign in "()<>" if sign not in chosen][: -len(chosen) % 3]
    keys: list[Key] = []
    for row, digits in enumerate(("123", "456", "789")):
        keys += [*digits, *chosen[row::3]]
    columns = len(keys) // 3
    keys += [KeyAction.ERASE, "0", *[KeyAction.DONE] * (columns - 2)]
    return (KeyPage(columns, tuple(keys), rests=((1, 1),)),)


def name_pages(language: str) -> tuple[KeyPage, ...]:
    return letter_pages([*LANGUAGES[language].accents, *string.digits, "-", " "])


ADDRESS_PAGES = tuple(
    KeyPage(
        _WRITING_COLUMNS,
        (
            *letters,
            *string.digits,
            *signs,
            KeyAction.MORE,
            KeyAction.ERASE,
            KeyAction.DONE,
            KeyAction.DONE,
        ),
    )
    for letters, signs in (
        (string.ascii_lowercase, "@.-_/:+?"),
        (string.ascii_uppercase, "=&#%~,!'"),
    )
)
"""The keyboard for e-mail addresses and links."""


def writing_pages(language: str, extras: str = "") -> tuple[KeyPage, ...]:
    """The teacher's keyboard: small letters, capitals, signs, and then any other `extras`."""
    letters = string.ascii_lowercase + LANGUAGES[language].accents
    capitals = letters.replace("ß", "").upper()
    signs = ".,!?'-+:/()%=×·°&\"<>_€"
    rest = "".join(
        sorted({*extras, *extras.lower()} - {*letters, *capitals, *signs, *string.digits, " "})
    )
    sets = [letters + string.digits, capitals + string.digits, signs + rest]
    room = _WRITING_COLUMNS * 4 - 4
    pages = []
    for keys in (
        characters[n : n + room] for characters in sets for n in range(0, len(characters), room)
    ):
        row: list[Key] = [*keys, " ", KeyAction.MORE, KeyAction.ERASE, KeyAction.DONE]
        spare = -len(row) % _WRITING_COLUMNS  # the last key of the last row takes what is left
        pages.append(KeyPage(_WRITING_COLUMNS, (*row, *[KeyAction.DONE] * spare)))
    return tuple(pages)


def letter_bank(spelling: str, seed: str) -> tuple[KeyPage, ...] | None:
    """An answer's characters and a few decoys. None if that is no smaller than the keyboard."""
    own = set(spelling)
    pool = sorted(set(string.ascii_lowercase) - own)
    count = max(_FEWEST_IN_A_BANK, len(own) + _DECOYS)
    count += -(count + 2) % (columns := 4 if count <= 14 else 6)
    if count > _MOST_IN_A_BANK:
        return None
    keys: list[Key] = [*sorted([*own, *Random(seed).sample(pool, count - len(own))])]
    return (KeyPage(columns, (*keys, KeyAction.ERASE, KeyAction.DONE)),)


class AnswerKeys(NamedTuple):
    """The keyboard for one question."""

    pages: tuple[KeyPage, ...]
    spelling: Callable[[str], str]
    """Gives the keys that type an answer."""


class PackKeys:
    """The keyboards for one pack."""

    def __init__(self, pack: Pack) -> None:
        self._decimal = LANGUAGES[pack.language].decimal_sign
        self._numeric: set[int] = set()
        letters: Counter[str] = Counter()
        signs: set[str] = set()
        words: list[str] = []
        self._longest: dict[int, int] = {}
        for topic in (*pack.topics, None):
            typed = [q for q in (topic.questions if topic else pack.notes) if Form.TYPED in q.forms]
            spellings = [self.spelling(question.answer) for question in typed]
            self._longest[id(topic)] = max(map(len, spellings), default=0)
            used = set("".join(spellings))
            needed = signs | used - set(string.digits)
            if _are_numbers(typed) and len(needed | {self._decimal, "-", "/"}) <= _MOST_PAD_SIGNS:
                self._numeric.add(id(topic))
                signs = needed
            else:
                words += spellings
                letters.update("".join(self.spelling(a) for q in typed for a in q.answers))
        extras = [character for character, _ in letters.most_common()]
        if not letters.keys().isdisjoint(string.digits):
            extras += string.digits
        self._letters = answer_pages(extras, CharacterCounts(words))
        self._pad = number_pad(signs, self._decimal)

    def pages(self, topic: Topic | None) -> tuple[KeyPage, ...]:
        return self._pad if self.is_numeric(topic) else self._letters

    def for_question(
        self, question: Question, topic: Topic | None, *, few_letters: bool = False
    ) -> AnswerKeys:
        pages = self.pages(topic)
        if few_letters and not self.is_numeric(topic):
            pages = letter_bank(self.spelling(question.answer), question.id) or pages
        return AnswerKeys(pages, self.spelling)

    def typical_length(self, topic: Topic | None) -> int:
        """How many characters a clock should allow for, whichever question of the topic is asked.

        It covers the longest typed answer, and is rounded up so as not to tell even that one's
        length. A topic without typed answers gets the whole pack's figure.
        """
        longest = self._longest.get(id(topic)) or max(1, *self._longest.values())
        return longest + -longest % _LENGTH_STEP

    def is_numeric(self, topic: Topic | None) -> bool:
        return id(topic) in self._numeric

    def spelling(self, answer: str) -> str:
        """The keys that type an answer."""
        plain = fold(answer)
        return re.sub(r"(?<=\d)\.(?=\d)", self._decimal, plain) if "." in plain else plain


def _are_numbers(questions: Sequence[Question]) -> bool:
    answers = (fold(question.answer) for question in questions)
    return all(any(map(str.isdecimal, a)) and not any(map(str.isalpha, a)) for a in answers)
