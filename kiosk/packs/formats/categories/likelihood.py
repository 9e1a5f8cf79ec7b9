"""Whether a table's headings are categories, or whether its rows belong together."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import combinations, pairwise
from statistics import mean

from kiosk.packs import limits
from kiosk.packs.files.signs import is_only_signs, without_signs
from kiosk.packs.formats import doubts, people
from kiosk.packs.formats.categories import words
from kiosk.packs.formats.categories.shapes import Shape, Way
from kiosk.packs.formats.column_roles import counts_rows, mostly
from kiosk.packs.formats.entries import asks
from kiosk.packs.formats.grids import are_persons
from kiosk.packs.formats.headings import Role, heading, is_lesson
from kiosk.packs.formats.languages import sides_differ
from kiosk.packs.formats.truth import truth_of
from kiosk.packs.spelling import fold

_OF_QUESTIONS = (Role.QUESTION, Role.OPTION, Role.STEPS, Role.MEDIA, Role.ALSO_RIGHT, Role.KIND)
_OF_PEOPLE = (Role.PERSON, Role.PRIVATE)
_SHARED_LETTERS = 4
_TRAITS: Sequence[Callable[[str], object]] = (
    lambda text: text[0].isupper(),
    lambda text: text[0].isdigit(),
    lambda text: len(text.split()) > 3,
    is_only_signs,
)


class Likelihood(IntEnum):
    NO = 0
    POSSIBLE = 1
    """The teacher can choose this reading."""
    LIKELY = 2


def likelihood_of(shape: Shape, task: str) -> Likelihood:
    """`task` is what stands above the table."""
    told = words.asks_for_groups(task)
    known = words.are_categories(shape.names)
    if not _can_be_groups(shape) or _is_private(shape, task, vouched=known, told=told):
        return Likelihood.NO
    if len(shape.bins) > limits.BINS and not (known and _are_alike(shape)):
        return Likelihood.NO
    if shape.way is Way.ROWS:
        listed = all(len(own.items) > 1 for own in shape.bins)
        only_lists = len(shape.cells) == 1 and all(len(own.items) > 2 for own in shape.bins)
        is_likely = listed and (known or (told and only_lists))
        return Likelihood.LIKELY if is_likely else Likelihood.NO
    if shape.way is Way.TICKS:
        is_true_or_false = all(truth_of(name, letters=True) is not None for name in shape.names)
        return Likelihood.NO if is_true_or_false else Likelihood.LIKELY
    is_likely = _is_likely(shape, known=known, told=told, task=task)
    return Likelihood.LIKELY if is_likely else Likelihood.POSSIBLE


def _roles(names: Sequence[str]) -> list[Role]:
    """Those of the headings that mean something else than a category."""
    known = (heading(name) for name in names if not words.is_a_category(name))
    return [found.role for found in known if found and found.role is not Role.GROUP]


def _can_be_groups(shape: Shape) -> bool:
    items, names = shape.items, shape.names
    if not all(own.items for own in shape.bins) or len(items) <= len(names):
        return False
    if any(map(words.names_a_language, names)) or any(map(is_lesson, names)):
        return False
    if set(_roles(names)) & set(_OF_QUESTIONS) or 4 * len(set(items)) < 3 * len(items):
        return False
    columns = [own.items for own in shape.bins]
    asked = mostly(columns[0], asks) and not mostly(columns[-1], asks)
    return not (asked or are_persons(columns[0]) or _alternate(shape.cells))


def _alternate(rows: Sequence[Sequence[str]]) -> bool:
    """Rows of pictures between rows of their words."""
    pictured = [is_only_signs("".join(row)) for row in rows]
    return len(rows) > 1 and all(above != below for above, below in pairwise(pictured))


def _is_private(shape: Shape, task: str, *, vouched: bool, told: bool) -> bool:
    """Under known categories, “Wolf” and “Robin” are no names."""
    roles, items = _roles(shape.names), list(filter(None, map(without_signs, shape.items)))
    if set(roles) & set(_OF_PEOPLE) or any(map(words.is_of_a_plan, shape.names)):
        return True
    if doubts.is_an_agenda([task]) or people.PRIVATE_TITLE.search(task):
        return True
    if not told and (Role.OFFICE in roles or any(map(words.is_of_a_class, shape.names))):
        return True
    if any(people.are_secrets(own.items) for own in shape.bins):
        return True
    if told and not any(map(words.is_of_a_class, shape.names)):
        return not vouched and mostly(items, lambda item: people.are_names([item]))
    named = any(people.are_names(own.items) for own in shape.bins)
    return not vouched and (named or people.are_full_names(items))


def _is_likely(shape: Shape, *, known: bool, told: bool, task: str) -> bool:
    names, rows = shape.names, [row for row in shape.cells if all(row)]
    capitals = [name[0].isupper() for name in names]
    differ = len(names) == 2 and sides_differ([(row[0], row[1]) for row in rows])
    if told and (known or len(names) > 2 or (len(set(capitals)) == 1 and not differ)):
        return True
    if 2 * sum(map(_are_related, rows)) > len(rows):
        return False
    if _roles(names) or any(map(doubts.is_a_label, names)):
        return False
    if known or (told and shape.stands_out):
        return True
    is_translated = all(map(words.is_a_category, names))
    if differ or is_translated or not _are_alike(shape):
        return False
    in_one_row = len(shape.cells) == 1 and all(len(own.items) > 2 for own in shape.bins)
    mentioned = all(re.search(rf"\b{re.escape(name)}\b", task, re.I) for name in names)
    if shape.stands_out or in_one_row or mentioned:
        return True
    small_items = not mostly(shape.items, lambda text: text[0].isupper(), 0.2)
    hints = (len(names) > 2, small_items, _is_ragged(shape), _share_a_part(names))
    return all(capitals) and any(hints)


def _is_ragged(shape: Shape) -> bool:
    """Whether some column ends early, and none has a gap."""
    columns = [list(map(bool, own)) for own in zip(*shape.cells, strict=True)]
    return not all(map(all, columns)) and all(own == sorted(own, reverse=True) for own in columns)


def _are_related(row: Sequence[str]) -> bool:
    """Whether two cells of a row begin alike, as a word's forms do."""
    bare = [fold(text).split() or [""] for text in row if not is_only_signs(text)]
    if len(bare) > 2 and len({own[-1][:1] for own in bare}) == 1:
        return True
    return any(a[-1][2:] and a[-1][:3] == b[-1][:3] for a, b in combinations(bare, 2))


def _are_alike(shape: Shape) -> bool:
    """Whether all columns hold the same sort of thing, unlike terms beside their meanings."""
    columns = [own.items for own in shape.bins]
    if counts_rows(columns[0]):
        return False
    shares = ([mean(bool(trait(item)) for item in own) for own in columns] for trait in _TRAITS)
    return all(max(own) - min(own) < 0.7 for own in shares)


def _share_a_part(names: Sequence[str]) -> bool:
    """As in “Laubwald” and “Nadelwald”, or “Hard water” and “Soft water”."""
    parts = (slice(_SHARED_LETTERS), slice(-_SHARED_LETTERS, None))
    return any(len({name.lower()[part] for name in names}) == 1 for part in parts)
