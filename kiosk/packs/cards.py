"""A sentence as word cards."""

from collections import Counter
from collections.abc import Iterable


def cards_of(sentence: str) -> list[str]:
    """The words, with their punctuation attached even where French sets it apart."""
    cards: list[str] = []
    for word in sentence.split():
        if cards and (_closes(word, cards[-1]) or not cards[-1].strip("«¿¡")):
            cards[-1] += " " + word
        else:
            cards.append(word)
    return cards


def _closes(word: str, before: str) -> bool:
    division = word == ":" and before[-1].isdigit()
    return not word.strip("?!;:».,") and not division


def pool_of(sentences: Iterable[str], extra: Iterable[str]) -> list[str]:
    """Enough cards to build any one of the sentences, plus the misleading ones."""
    needed: Counter[str] = Counter()
    for sentence in sentences:
        needed |= Counter(cards_of(sentence))
    return [*needed.elements(), *extra]
