"""A sentence as word cards."""

import re
from collections import Counter
from collections.abc import Iterable

from kiosk.base.formulas import has_formula, split_outside_formulas
from kiosk.packs import limits

_UNSPACED = "\u3041-\u30ff\u3400-\u9fff"
_SYLLABLE = re.compile(
    rf"[「『“（]*(?:[ァ-ー]+|[{_UNSPACED}][々ゃゅょっー]*|[^{_UNSPACED}]+)[^\w「『“（]*"
)


def cards_of(sentence: str) -> list[str]:
    """The words, with their punctuation attached even where French sets it apart.

    A formula is one card. Chinese or Japanese without any spaces has a card for each character.
    """
    if has_formula(sentence):
        words = list(filter(None, split_outside_formulas(sentence, r"\s+")))
    elif len(words := sentence.split()) == 1 and re.search(f"[{_UNSPACED}]", sentence):
        syllables = _SYLLABLE.findall(words[0])
        return syllables if len(syllables) <= limits.SENTENCE_CARDS else words
    cards: list[str] = []
    for word in words:
        if cards and (_closes(word, cards[-1]) or not cards[-1].strip("«¿¡")):
            cards[-1] += " " + word
        else:
            cards.append(word)
    return cards


def _closes(word: str, before: str) -> bool:
    division = word == ":" and before[-1].isdigit()
    return not word.strip("?!;:».,؟،؛。？！，") and not division


def pool_of(sentences: Iterable[str], extra: Iterable[str]) -> list[str]:
    """Enough cards to build any one of the sentences, plus the misleading ones."""
    needed: Counter[str] = Counter()
    for sentence in sentences:
        needed |= Counter(cards_of(sentence))
    return [*needed.elements(), *extra]
