"""Telling a slip of the finger from a real error of grammar or vocabulary."""

import re
import string

from kiosk.packs.model import Question
from kiosk.packs.other_scripts import EAST_ASIAN, without_small_errors
from kiosk.packs.spelling import fold, unaccented
from kiosk.packs.word_forms import WORD, base_of, differ_in_ending, stem_length

_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_ABOUT_ACCENTS = re.compile(
    r"akzent|accent|acento|tilde|umlaut|zirkumflex|circonflexe|cédille|hamza|همز|sofit|סופית"
)
_SHORTEST_WITH_SLIP = 3
"""In a shorter answer, one wrong letter is another answer altogether."""
_SHORT_WORD = 5
"""Up to this length, a changed letter mostly gives another word: house and mouse."""
_VOWELS = frozenset("aeiouy")
_KEY_LINES = (
    "qwertyuiop qwertzuiop asdfghjkl zxcvbnm yxc qaz wsx edc rfv tgb yhn ujm ik ol "
    + string.ascii_lowercase
)
"""The rows and columns of keyboards, and the keys on the screen."""


def is_a_slip(typed: str, answer: str, question: Question) -> bool:
    """Both texts are folded, and differ."""
    only_accents = _bare(typed) == _bare(answer)
    spelled_out = typed.translate(_UMLAUTS_SPELLED_OUT) == answer.translate(_UMLAUTS_SPELLED_OUT)
    one_slip = len(answer) >= _SHORTEST_WITH_SLIP and _one_slip_apart(typed, answer)
    if not (only_accents or spelled_out or (one_slip and not EAST_ASIAN.search(answer))):
        return False
    ours, theirs = WORD.findall(typed), WORD.findall(answer)
    if len(ours) != len(theirs):  # a space or a hyphen
        return True
    changed = [(a, b) for a, b in zip(ours, theirs, strict=True) if a != b]
    # The question may name the very word: “Pero mit einem r heißt aber”.
    named = WORD.findall(f"{question.prompt} {question.explanation}".lower().replace("’", "'"))
    if any(word in named for word, _right in changed):
        return False
    if only_accents or spelled_out:
        return not any(_accent_is_tested(a, b, question) for a, b in changed)
    return not any(_is_an_error(a, b, question.prompt.lower()) for a, b in changed)


def _bare(text: str) -> str:
    return text if text.isascii() else unaccented(without_small_errors(text))


def _accent_is_tested(typed: str, word: str, question: Question) -> bool:
    """The prompt asks for it, an option differs only in it, or it is the ending of a form."""
    prompt, plain = question.prompt.lower(), unaccented(word)
    answers = set(map(fold, question.answers))
    rivals = {_bare(fold(option)) for option in question.wrong} & set(map(_bare, answers))
    is_the_ending = typed[:-1] == word[:-1] and base_of(plain, unaccented(prompt))
    return bool(_ABOUT_ACCENTS.search(prompt) or rivals or is_the_ending)


def _is_an_error(typed: str, word: str, prompt: str) -> bool:
    """The two words are one letter apart."""
    if differ_in_ending(typed, word):
        return True
    place = stem_length(typed, word)
    ours, theirs = typed[place : place + 1], word[place : place + 1]
    is_replaced = len(typed) == len(word) and typed[place + 1 :] == word[place + 1 :]
    if len(typed) == len(word) and not is_replaced:  # swapped neighbours
        return False
    base = base_of(word, prompt)
    if is_replaced and {*unaccented(ours + theirs)} <= _VOWELS:  # swam and swum, woman and women
        return bool(base) or len(word) <= _SHORT_WORD or place >= len(word) - 3
    if is_replaced:
        beside = ours + theirs in _KEY_LINES or theirs + ours in _KEY_LINES
        return not beside and (len(word) <= _SHORT_WORD or place in (0, len(word) - 1))
    # Where stem and ending meet, a letter more or less is the rule: runing, writeing, safly.
    joint = stem_length(base, word)
    return bool(base) and (place == joint or (place == joint - 1 and theirs == "e"))


def _one_slip_apart(typed: str, answer: str) -> bool:
    """One letter was added, dropped or changed, or two neighbours were swapped."""
    same = stem_length(typed, answer)
    ours, theirs = typed[same:], answer[same:]
    swapped = ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:]
    return ours != theirs and (
        swapped or theirs in (ours[1:], theirs[:1] + ours, theirs[:1] + ours[1:])
    )
