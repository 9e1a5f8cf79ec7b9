"""Which keys an on-screen keyboard has, and where.

The grid is nearly square and wraps round, so with diagonals no key is more than a few pushes from
any other. A pack's keys and their places come from the whole pack, so they give no answer away.
"""

import string
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from kiosk.base.formulas import has_formula
from kiosk.base.languages import LANGUAGES
from kiosk.packs import other_scripts
from kiosk.packs.keystrokes import answer_to_type, companions, keystrokes, keystrokes_for
from kiosk.packs.model import Form, Pack, Question, Topic
from kiosk.packs.other_scripts import DIGITS, EAST_ASIAN, alphabet_of
from kiosk.packs.plain_formulas import can_be_typed
from kiosk.packs.spelling import unaccented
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
_MOST_PAD_SIGNS = 12
_LENGTH_STEP = 4
_WRITING_COLUMNS = 12
_DECOYS, _FEWEST_IN_A_BANK, _MOST_IN_A_BANK = 3, 8, 22
_NO_ALPHABET = "characters"
"""Stands for the alphabet of Chinese, Japanese and Korean."""
_FORMULA_DECOYS = string.digits + "+-/^()abxy"
_SAMPLE_NAMES = (
    "alessandro alexandra anastasia benjamin charlotte christian elisabeth emma francisco hannah"
    " isabella johannes jonas katharina konstantin leon lucas maximilian mia mohammed sebastian"
    " sophie valentina victoria"
)
"""Only their letters are counted. Most are long, since a short name is quick on any keyboard."""


@dataclass(frozen=True)
class KeyPage:
    """A full rectangle of keys, row by row. A wide key fills several cells."""

    columns: int
    keys: tuple[Key, ...]
    rests: tuple[Cell, ...] = ()
    """Where the cursor goes after a character: to the last of them after a vowel, and otherwise to
    the first. With none it stays where it is."""
    from_the_right: bool = False

    @property
    def rows(self) -> int:
        return len(self.keys) // self.columns

    @property
    def start(self) -> Cell:
        return self.rest_after("") or (self.columns - 1 if self.from_the_right else 0, 0)

    def mirrored(self) -> "KeyPage":
        rows = (self.keys[n : n + self.columns] for n in range(0, len(self.keys), self.columns))
        keys = tuple(key for row in rows for key in reversed(row))
        return KeyPage(self.columns, keys, from_the_right=True)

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
    return _pages_in_order(characters, _order, more=more)


def _pages_in_order(
    characters: Sequence[str],
    order: Callable[[str], tuple[int, str, str]] | None = None,
    *,
    more: bool = False,
) -> tuple[KeyPage, ...]:
    """Without an `order` for each page, they keep the one that they have."""
    controls: list[Key] = [KeyAction.ERASE, KeyAction.DONE]
    room = _SHAPES[-1][0] * _SHAPES[-1][1] - len(controls)
    if more or len(characters) > room:
        controls, room = [KeyAction.MORE, *controls], room - 1
    pages = []
    for first in range(0, len(characters), room):
        own = characters[first : first + room]
        keys = [*(sorted(own, key=order) if order else own), *controls]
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


def number_pad(
    signs: Iterable[str], decimal: str, digits: str = string.digits, *, more: bool = False
) -> tuple[KeyPage, ...]:
    """With `more`, it has a key that leads to further pages."""
    usual = [decimal, "-", "/"]
    chosen = [*usual, *sorted(set(signs) - set(usual))]
    chosen += [sign for sign in "%:+°=" if sign not in chosen][: -len(chosen) % 3]
    chosen += [sign for sign in "()<>" if sign not in chosen][: -len(chosen) % 3]
    keys: list[Key] = []
    for row in range(3):
        keys += [*digits[3 * row + 1 : 3 * row + 4], *chosen[row::3]]
    columns = len(keys) // 3
    keys += [KeyAction.ERASE, digits[0], *[KeyAction.DONE] * (columns - 2 - more)]
    keys += [KeyAction.MORE] * more
    return (KeyPage(columns, tuple(keys), rests=((1, 1),)),)


def _in_names(language: str) -> list[str]:
    return [*LANGUAGES[language].accents, *string.digits, "-", " "]


def name_pages(language: str) -> tuple[KeyPage, ...]:
    return letter_pages(_in_names(language))


def nickname_pages(language: str) -> tuple[KeyPage, ...]:
    """Like the keyboard for answers, with the letters of first names round the resting keys."""
    return answer_pages(_in_names(language), CharacterCounts(_SAMPLE_NAMES.split()))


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
    """The teacher's keyboard: small letters, capitals, signs, and then any other `extras`.

    If those are Arabic or Hebrew letters, their whole alphabet comes last.
    """
    letters = string.ascii_lowercase + LANGUAGES[language].accents
    capitals = letters.replace("ß", "").upper()
    signs = ".,!?'-+:/()%=×·°&\"<>_€"
    rest = "".join(
        sorted({*extras, *extras.lower()} - {*letters, *capitals, *signs, *string.digits, " "})
    )
    alphabet = alphabet_of(extras)
    rest = "".join(char for char in rest if char not in alphabet)
    sets = [letters + string.digits, capitals + string.digits, signs + rest, alphabet]
    room = _WRITING_COLUMNS * 4 - 4
    pages = []
    for keys in (
        characters[n : n + room] for characters in sets for n in range(0, len(characters), room)
    ):
        row: list[Key] = [*keys, " ", KeyAction.MORE, KeyAction.ERASE, KeyAction.DONE]
        spare = -len(row) % _WRITING_COLUMNS  # the last key of the last row takes what is left
        pages.append(KeyPage(_WRITING_COLUMNS, (*row, *[KeyAction.DONE] * spare)))
    return tuple(pages)


def script_pages(alphabet: str, extras: Iterable[str]) -> tuple[KeyPage, ...]:
    """The whole alphabet in its order from the right, and `extras` after it or on more pages."""
    letters = [*alphabet, " "]
    rest = sorted(set(extras) - set(letters), key=_order)
    if len(letters) + len(rest) + 2 <= _SHAPES[-1][0] * _SHAPES[-1][1]:
        pages = _pages_in_order([*letters, *rest])
    else:
        pages = (*_pages_in_order(letters, more=True), *_pages_in_order(rest, more=True))
    return tuple(page.mirrored() for page in pages)


def letter_bank(
    spelling: str, seed: str, alphabet: str = string.ascii_lowercase, fewest: int = 0
) -> tuple[KeyPage, ...] | None:
    """An answer's characters and a few decoys from `alphabet`, which also gives their order.

    None if that is no smaller than the keyboard.
    """
    own = set(spelling)
    pool = sorted(set(alphabet) - own)
    count = max(fewest, _FEWEST_IN_A_BANK, len(own) + _DECOYS)
    count += -(count + 2) % (columns := 4 if count <= 14 else 6)
    if count > _MOST_IN_A_BANK or count > len(own) + len(pool):
        return None
    chosen = [*own, *Random(seed).sample(pool, count - len(own))]
    keys = sorted(chosen) if alphabet.isascii() else sorted(sorted(chosen), key=alphabet.find)
    return (KeyPage(columns, (*keys, KeyAction.ERASE, KeyAction.DONE)),)


class AnswerKeys(NamedTuple):
    """The keyboard for one question."""

    pages: tuple[KeyPage, ...]
    spelling: str
    """The keys that type its answer."""


NO_KEYS = AnswerKeys((), "")


class PackKeys:
    """The keyboards for one pack: a number pad, and one for each script that it asks for."""

    def __init__(self, pack: Pack) -> None:
        self._decimal = LANGUAGES[pack.language].decimal_sign
        self._persian = other_scripts.is_persian("".join(q.answer for q in pack.questions()))
        self._numeric: set[int] = set()
        self._longest: dict[int, int] = {}
        self._signs: set[str] = set()
        self._stray_signs: set[str] = set()
        """Those of the numbers in topics that have words too."""
        self._beyond_the_pad: set[str] = set()
        """What only the further answers to a number need, such as a unit or a word."""
        self._used: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """The characters of the answers, by their alphabet. See `_alphabet_for`."""
        words: list[str] = []
        further: list[str] = []
        for topic in (*pack.topics, None):
            typed = [q for q in (topic.questions if topic else pack.notes) if Form.TYPED in q.forms]
            answers = list(map(answer_to_type, typed))
            spellings = list(map(self.spelling, answers))
            self._longest[id(topic)] = max(map(len, spellings), default=0)
            used = {*"".join(spellings), *"".join(map(companions, answers))}
            signs = self._signs | _signs_among(used)
            if _are_numbers(spellings) and self._fit_the_pad(signs):
                self._numeric.add(id(topic))
                self._signs = signs
                further += (
                    self.spelling(a) for q in typed for a in q.answers[1:] if can_be_typed(a)
                )
                continue
            self._stray_signs |= _signs_among("".join(s for s in spellings if _are_numbers([s])))
            for question, answer, spelling in zip(typed, answers, spellings, strict=True):
                self._count(spelling, companions(answer))
                for other in filter(can_be_typed, question.answers):
                    if other != answer:
                        self._count(self.spelling(other), companions(other))
            words += (word for word in spellings if not self._alphabet_for(word))
        self._letters = answer_pages(self._extras(""), CharacterCounts(words))
        for spelling in further:
            signs = self._signs | _signs_among(spelling)
            if _are_numbers([spelling]) and self._fit_the_pad(signs):
                self._signs = signs
            else:
                self._beyond_the_pad.update(spelling)

    def _fit_the_pad(self, signs: set[str]) -> bool:
        return len({*signs, self._decimal, *"-/"}) <= _MOST_PAD_SIGNS

    def _pad(self, spelling: str = "0", *, is_a_stray: bool = False) -> tuple[KeyPage, ...]:
        """It has the signs of all the pack's numbers, so it does not tell the form of this one."""
        digits = max(DIGITS, key=lambda digits: len(set(digits) & set(spelling)))
        signs = {*self._signs, *spelling} - set(digits)
        if is_a_stray and self._fit_the_pad(signs | self._stray_signs):
            signs |= self._stray_signs
        decimal = self._decimal if digits.isascii() else "٫"  # a point looks like their zero
        if not (rest := self._beyond_the_pad - {*signs, *digits, decimal}):
            return number_pad(signs, decimal, digits)
        letters = sorted({*string.ascii_lowercase, *rest}, key=_order)
        pad = number_pad(signs, decimal, digits, more=True)
        return (*pad, *_alphabetical_pages(letters, more=True))

    def _alphabet_for(self, spelling: str) -> str:
        """Empty for the keyboard with A to Z."""
        if spelling.isascii():
            return ""
        if EAST_ASIAN.search(spelling):
            return _NO_ALPHABET
        if other_scripts.ARABIC_LETTER.search(spelling):
            return other_scripts.PERSIAN if self._persian else other_scripts.ARABIC
        return alphabet_of(spelling)

    def _count(self, spelling: str, more: str) -> None:
        used = self._used[self._alphabet_for(spelling)]
        used.update(spelling)
        used.update(dict.fromkeys(more, 0))

    def _extras(self, alphabet: str, more: str = "") -> list[str]:
        """The commonest first, and last what no answer needs. One digit brings all ten."""
        counts = self._used[alphabet]
        used = [*(character for character, n in counts.most_common() if n), *more]
        digits = "".join(digits for digits in DIGITS if not set(digits).isdisjoint(used))
        return [*used, *digits, *counts]

    def pages(self, topic: Topic | None) -> tuple[KeyPage, ...]:
        """The keyboard for answers in European letters and digits."""
        return self._pad() if self.is_numeric(topic) else self._letters

    def for_question(
        self, question: Question, topic: Topic | None, *, few_letters: bool = False
    ) -> AnswerKeys:
        spelling = keystrokes_for(question, self._decimal, persian=self._persian)
        alphabet, seed = self._alphabet_for(spelling), question.id
        if alphabet == _NO_ALPHABET:
            return AnswerKeys(self._characters(spelling, seed, few=few_letters), spelling)
        if (few_letters or self.is_numeric(topic)) and _are_numbers([spelling]):
            return AnswerKeys(self._pad(spelling, is_a_stray=not self.is_numeric(topic)), spelling)
        if alphabet:
            return AnswerKeys(self._script(alphabet, spelling, seed, few=few_letters), spelling)
        pages = self._letters
        if missing := set(spelling).difference(*(page.keys for page in pages)):
            pages = letter_pages(self._extras("", "".join(sorted(missing))))
        if few_letters:
            is_a_formula = has_formula(answer_to_type(question))
            decoys = _FORMULA_DECOYS if is_a_formula else string.ascii_lowercase
            pages = letter_bank(spelling, seed, decoys) or pages
        return AnswerKeys(pages, spelling)

    def _script(self, alphabet: str, spelling: str, seed: str, *, few: bool) -> tuple[KeyPage, ...]:
        """Vowel marks get keys, all of them, only where the question tests them."""
        marks = other_scripts.marks_for(spelling)
        if few and (bank := letter_bank(spelling, seed, alphabet + marks)):
            return (bank[0].mirrored(),)
        return script_pages(alphabet, self._extras(alphabet, spelling + marks))

    def _characters(self, spelling: str, seed: str, *, few: bool) -> tuple[KeyPage, ...]:
        """The answer's characters among those of the pack's other answers."""
        known = other_scripts.in_the_same_scripts(self._used[_NO_ALPHABET], spelling)
        if len(known) < 2 * _MOST_IN_A_BANK:
            known |= other_scripts.in_the_same_scripts(other_scripts.COMMON_CHARACTERS, spelling)
        decoys = "".join(sorted({*known, *spelling}))
        bank = letter_bank(spelling, seed, decoys, 0 if few else _MOST_IN_A_BANK)
        return bank or _alphabetical_pages(sorted(set(spelling)))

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
        return keystrokes(answer, self._decimal, persian=self._persian)


def _signs_among(characters: Iterable[str]) -> set[str]:
    """Where there are fractions, a pupil may want the space of a mixed number."""
    signs = set(characters).difference(*DIGITS)
    return signs | {" "} if "/" in signs else signs


def _are_numbers(spellings: Iterable[str]) -> bool:
    return all(any(map(str.isdecimal, s)) and not any(map(str.isalpha, s)) for s in spellings)
