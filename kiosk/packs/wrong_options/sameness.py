"""Whether an option could be right, although the question does not list it."""

import re
from fractions import Fraction
from functools import lru_cache

from kiosk.packs.model import Question
from kiosk.packs.numbers.answers import is_in_range
from kiosk.packs.numbers.reading import DECIMAL_SIGNS, Number, read_number
from kiosk.packs.spelling import fold, unaccented

_GROUPING = re.compile(r"(?<=\d)[.,\s'’](?=\d{3}(?!\d))")
_QUANTITY = re.compile(r"([-+]?\d{1,9}(?:\.\d{1,9})?)(?:[/:]([1-9]\d{0,8}))?(\D*)")
_NUMERAL = re.compile(r"[\d¼-¾⅐-⅞⁄]")
_ARTICLE = re.compile(r"^(?:(?:the|an?|to|d(?:er|ie|as)|eine?|l[ea]s?|el|los|un[ea]?) |l')(?=\w)")
_VARIANTS = {
    "ph": "f", "our": "or", "iz": "is", "ll": "l", "ss": "s", "ee": "e", "ae": "a", "oe": "o",
    "ue": "u", "aye": "aie", "-": "", " ": "",
}  # fmt: skip
"""Spellings that are both right in some words: colour and color, travelled and traveled."""
_BETWEEN_MEANINGS = re.compile(r"[,;/]")
_LONGEST_MEANING = 3
CACHED = 256
"""Texts whose looks are remembered: enough for the topics that two players are in."""


def quantity(text: str) -> tuple[Fraction, str] | None:
    """The number in a text and its unit, if it is a quantity. 0,5 and 1/2 and 50 % are equal."""
    if not (found := _QUANTITY.fullmatch(fold(text))):
        return None
    value = Fraction(found[1]) / int(found[2] or 1)
    return (value / 100, "") if found[3] == "%" else (value, found[3])


def _loosely(text: str) -> str:
    text = re.sub("ed$", "t", unaccented(_ARTICLE.sub("", fold(text))))  # learned and learnt
    for spelling, plainer in _VARIANTS.items():
        text = text.replace(spelling, plainer)
    return text


@lru_cache(CACHED)
def senses(*texts: str) -> frozenset[str]:
    """All that the texts can mean, however they are spelled: 1.000 may be a thousand, or one."""
    spellings = {*texts, *(_GROUPING.sub("", text) for text in texts)}
    values = {text: text[:2].strip("-+−")[:1].isdigit() and quantity(text) for text in spellings}
    return frozenset(
        [str(value) if value else _loosely(text) for text, value in values.items()]
        + [str((number.value, number.measure)) for text in texts for number in _readings(text)]
    )


def _readings(text: str) -> list[Number]:
    if not _NUMERAL.search(text):
        return []
    return [number for sign in DECIMAL_SIGNS if (number := read_number(text, sign))]


def may_be_in_range(question: Question, option: str) -> bool:
    return bool(question.ranges) and any(is_in_range(question, own) for own in _readings(option))


@lru_cache(CACHED)
def _meanings(prompt: str) -> frozenset[str]:
    """The prompt, and if it is a list such as “groß, riesig”, each word of it."""
    parts = [part.strip() for part in _BETWEEN_MEANINGS.split(prompt.lower())]
    is_a_list = not re.search(r"[\d_:?]", prompt) and all(
        len(part.split()) <= _LONGEST_MEANING for part in parts
    )
    return frozenset(parts if is_a_list else [prompt.lower()])


def may_share_an_answer(question: Question, other: Question) -> bool:
    """With another picture or sound, the same prompt asks for something else."""
    asks_otherwise = question.cue != other.cue or _meanings(question.prompt).isdisjoint(
        _meanings(other.prompt)
    )
    return not (asks_otherwise and senses(*question.answers).isdisjoint(senses(*other.answers)))
