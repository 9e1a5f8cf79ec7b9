"""Wrong sentences, made by putting EXTRA cards in the place of right ones."""

from collections.abc import Sequence
from functools import lru_cache

from kiosk.packs.cards import cards_of
from kiosk.packs.model import Question
from kiosk.packs.spelling import unaccented
from kiosk.packs.word_forms import stem_length
from kiosk.packs.wrong_options.option_looks import likeness
from kiosk.packs.wrong_options.sameness import CACHED

_CLOSING = ".?!, "
_GOOD_FIT = 0.6
_SLIPPED_IN = ("to", "of", "zu", "à", "de", "a")
"""Learners add these where no word belongs: “come to home”."""
_MIXED_UP = (
    "am is are was were been be", "do does did", "have has", "isn't aren't hasn't haven't",
    "don't doesn't didn't", "a an", "much many few any some", "than then as like", "more most",
    "good well", "to at in on of from", "der die das den dem", "ist sind", "auf unter über",
    "mal plus minus", "le la les du el los las", "un une una", "à de en", "au aux du",
    "suis es est sommes êtes sont a ai as", "soy eres es somos son tiene está hay", "muy mucho",
    "mon ma mes son sa ses", "qui comment où quand",
)  # fmt: skip
"""Small words that stand in for each other, whatever they look like."""
_GROUPS = [frozenset(group.split()) for group in _MIXED_UP]


def _bare(card: str) -> str:
    return card.rstrip(_CLOSING)


@lru_cache(CACHED)
def _fit(extra: str, card: str, *, is_first: bool) -> float:
    """How likely it is that the teacher meant `extra` to be mistaken for `card`."""
    ours, theirs = _bare(extra), _bare(card)
    same_place = 2 * (ours != extra and extra[-1] == card[-1])
    other_case = ours[:1].isupper() != theirs[:1].isupper() and not is_first
    ours, theirs = ours.lower(), theirs.lower()
    mixed_up = unaccented(ours) == unaccented(theirs) or any(
        ours in group and theirs in group for group in _GROUPS
    )
    same_ends = min(stem_length(ours, theirs), 4) + min(stem_length(ours[::-1], theirs[::-1]), 2)
    looks = likeness(ours, theirs) + same_ends / 6 - abs(len(ours) - len(theirs)) / 20
    return same_place + mixed_up + looks - other_case - is_first / 10


def _swap(cards: Sequence[str], extra: str, taken: int = -1) -> tuple[int, str] | None:
    """The place for an extra card, and what then stands there. `taken` loses a close tie."""
    fits = {
        n: _fit(extra, card, is_first=n == 0) - (n == taken) / 10
        for n, card in enumerate(cards)
        if _bare(card).lower() != _bare(extra).lower()
    }
    if not fits:
        return None
    place = max(fits, key=fits.__getitem__)
    if fits[place] < _GOOD_FIT and extra in _SLIPPED_IN and len(cards) > 1:
        return len(cards) - 1, f"{extra} {cards[-1]}"
    card, word = cards[place], _bare(extra)
    if place == 0 and card[:1].isupper():
        word = word[:1].upper() + word[1:]
    return place, word + card[len(_bare(card)) :]


def _built(cards: Sequence[str], *swaps: tuple[int, str]) -> str:
    changed = dict(swaps)
    return " ".join(changed.get(n, card) for n, card in enumerate(cards))


def _set_of(cards: Sequence[str], first: tuple[int, str], second: tuple[int, str]) -> list[str]:
    """The sentence with one mistake, with the other, and with both.

    Each word then stands in two of the four options, so counting words does not find the answer.
    If both mistakes need the same place, the third has one of them and two words swapped.
    """
    made = [_built(cards, first), _built(cards, second)]
    if first[0] != second[0]:
        return [*made, _built(cards, first, second)]
    words = [second[1] if n == second[0] else card for n, card in enumerate(cards)]
    if (n := min(second[0], len(cards) - 2)) > 1:
        made.append(_built(words, (n - 1, words[n]), (n, words[n - 1])))
    elif len(cards) > 3:
        made.append(_built(words, (1, words[2]), (2, words[1])))
    return made


def with_extra_cards(question: Question) -> list[str]:
    cards, swaps = cards_of(question.answer), list[tuple[int, str]]()
    for extra in question.extra[:2]:
        if swap := _swap(cards, extra, swaps[0][0] if swaps else -1):
            swaps.append(swap)
    return _set_of(cards, *swaps) if len(swaps) == 2 else [_built(cards, swap) for swap in swaps]


def around_a_mistake(question: Question, sentence: str) -> list[str]:
    """A set with a pupil's sentence, if that has one EXTRA card in the place of a right one.

    Another order of the right cards is never used, since it may be a good sentence too.
    """
    cards, built = cards_of(question.answer), cards_of(sentence)
    own = [(n, card) for n, card in enumerate(built) if [card] != cards[n : n + 1]]
    if len(cards) != len(built) or len(own) != 1 or own[0][1] not in question.extra:
        return []
    place, card = own[0]
    if _fit(card, cards[place], is_first=place == 0) < _GOOD_FIT:
        return []
    swaps = (_swap(cards, extra, place) for extra in question.extra[:3] if extra != card)
    second = next(filter(None, swaps), None)
    return _set_of(cards, own[0], second) if second else [_built(cards, own[0])]
