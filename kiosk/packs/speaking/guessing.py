"""How much a few words look like each language. Only a child process should use it.

It knows common words, and the runs of letters in them. Latin and Italian are there so that they
are not taken for French or Spanish.
"""

import math
import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache
from pathlib import Path

from kiosk.base.formulas import FORMULA
from kiosk.packs.speaking.pack_languages import OTHER

Scores = dict[str, float]
"""By language, the logarithm of how likely the words are. The best has 0."""

_WORD = re.compile(r"[^\W\d_]+")
_OUR_LETTERS = re.compile("[a-zäöüßàâæçéèêëîïôœùûÿáíñóúìò]+")
_MOST_WORDS, _LONGEST_WORD = 20, 24
_SMALL_WORDS, _COMMON_WORDS, _OTHER_WORDS = 0.4, 0.3, 0.3
"""Their shares in a text."""
_CONTEXT = 3
_SMOOTHING = 6
_TRUST_IN_LETTERS = 0.6
"""The letters of one word are not as independent as the sum takes them to be."""
_MOST_FOR_A_WORD = 7.0
"""One name or loan word must not outvote a sentence."""
_AGAINST_OTHER = 3.0


class _Language:
    def __init__(self, lines: list[str]) -> None:
        small = {word for line in lines if line[:1] == "*" for word in line[1:].split()}
        common = {word for line in lines if line[:1] != "*" for word in line.split()}
        self._known = dict.fromkeys(common, _COMMON_WORDS / len(common))
        self._known |= dict.fromkeys(small, _SMALL_WORDS / len(small))
        self._runs: Counter[str] = Counter()
        self._starts: Counter[str] = Counter()
        for word in self._known:
            spaced = f" {word} "
            for end in range(2, len(spaced) + 1):
                runs = [spaced[start:end] for start in range(max(0, end - _CONTEXT), end)]
                self._runs.update(runs)
                self._starts.update(run[:-1] for run in runs)

    def score(self, word: str) -> float:
        spaced, by_letters = f" {word} ", math.log(_OTHER_WORDS)
        for end in range(2, len(spaced) + 1):
            chance = 0.01
            for start in reversed(range(max(0, end - _CONTEXT), end)):
                run = spaced[start:end]
                seen = self._starts[run[:-1]]
                chance = (self._runs[run] + _SMOOTHING * chance) / (seen + _SMOOTHING)
            by_letters += math.log(chance)
        return _TRUST_IN_LETTERS * math.log(math.exp(by_letters) + self._known.get(word, 0))


@cache
def _languages() -> dict[str, _Language]:
    text = Path(__file__).with_name("common_words.txt").read_text("utf-8")
    _comment, *parts = re.split(r"^\[(\w+)\]$", text, flags=re.M)
    return {
        code: _Language(words.splitlines())
        for code, words in zip(parts[::2], parts[1::2], strict=True)
    }


@lru_cache(20_000)
def _scores_of_word(word: str) -> Scores:
    if not _OUR_LETTERS.fullmatch(word):
        return dict.fromkeys(_languages(), -_MOST_FOR_A_WORD) | {OTHER: 0}
    scores = {code: language.score(word) for code, language in _languages().items()}
    best = max(scores.values())
    return {code: max(score - best, -_MOST_FOR_A_WORD) for code, score in scores.items()} | {
        OTHER: -_AGAINST_OTHER
    }


def scores_of(text: str) -> Scores:
    """Empty if the text has no words. A letter by itself may be a variable or a unit."""
    words = _WORD.findall(unicodedata.normalize("NFC", FORMULA.sub(" ", text).lower()))
    if all(len(word) == 1 and word.isascii() for word in words):
        return {}
    each = [_scores_of_word(word[:_LONGEST_WORD]) for word in words[:_MOST_WORDS]]
    sums = {code: sum(scores[code] for scores in each) for code in each[0]}
    best = max(sums.values())
    return {code: score - best for code, score in sums.items()}
