"""Ways to play a word: without reading the clue, and knowing the answer."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

from kiosk.games.hangman.rules.guessing import Joker, Mode, Riddle, Round
from kiosk.packs.letters import spell
from kiosk.packs.reading import read_file
from kiosk.packs.words import words_of

PACKS = Path(__file__).parents[3] / "packs"


class Letters:
    """How often each letter comes in some words, and beside which others."""

    def __init__(self, texts, language):
        self.counts, self.pairs = Counter(), defaultdict(Counter)
        for text in set(re.findall(r"[^\W\d_]+", " ".join(texts).lower())):
            keys = [slot.key for slot in spell(text, language)]
            self.counts.update(keys)
            for before, after in pairwise(["", *keys, ""]):
                self.pairs[before, "_"][after] += 1
                self.pairs["_", after][before] += 1


def examples():
    """Each example pack's name, language, words and letters. These include the answers' own."""
    for path in sorted([*PACKS.glob("*.txt"), *PACKS.glob("words/*.txt")]):
        pack = read_file(path).pack
        texts = [answer for entry in pack.recorded() for answer in (entry.answer, *entry.wrong)]
        yield path.stem, pack.language, words_of(pack), Letters(texts, pack.language)


def _open(riddle):
    return [key for key in riddle.keys if key not in riddle.tried]


def by_frequency(riddle, letters, rng):
    return max(_open(riddle), key=letters.counts.__getitem__)


def vowels_first(riddle, letters, rng):
    return max(_open(riddle), key=lambda key: (key in "AEIOU", letters.counts[key]))


def roughly_by_frequency(riddle, letters, rng):
    keys = _open(riddle)
    return rng.choices(keys, [letters.counts[key] ** 2 + 1 for key in keys])[0]


def by_neighbours(riddle, letters, rng):
    """The likeliest letter for the gaps, given the letters and the word's ends beside them."""
    keys, scores = _open(riddle), Counter()
    seen = ["", *("_" if s.key in keys else s.key for s in riddle.slots), ""]
    for before, here, after in zip(seen, seen[1:], seen[2:], strict=False):
        if here == "_":
            weights = {key: letters.counts[key] + 1 for key in keys}
            for side in {(before, "_"), ("_", after)} - {("_", "_")}:
                for key in keys:
                    weights[key] *= (letters.pairs[side][key] + 0.1) / (letters.counts[key] + 1)
            total = sum(weights.values())
            scores.update({key: weight / total for key, weight in weights.items()})
    return max(keys, key=scores.__getitem__)


def from_the_start(riddle, letters, rng):
    """Imitates a pupil who spells: the likeliest letter for the first gap."""
    keys = _open(riddle)
    gap = next(n for n, slot in enumerate(riddle.slots) if slot.key in keys)
    return max(keys, key=letters.pairs[riddle.slots[gap - 1].key if gap else "", "_"].__getitem__)


BLIND = (by_frequency, vowels_first, roughly_by_frequency, by_neighbours, from_the_start)


def play_blind(guesser, word, language, letters, rng, *, jokers=False):
    played = Round(Mode.FUN, Riddle(word, language))
    for joker in Joker if jokers else ():
        played.play(joker, rng)
    while not played.word_over:
        played.guess(guesser(played.riddle, letters, rng))
    return played.riddle


def play_knowing(word, language, rng, *, order=list, slip=False):
    """`order` arranges the word's keys, which it gets as they are spelt."""
    played = Round(Mode.FUN, riddle := Riddle(word, language))
    keys = order(dict.fromkeys(slot.key for slot in riddle.slots if slot.key))
    if slip:
        keys.insert(rng.randrange(len(keys)), rng.choice(riddle.untried(needed=False)))
    for key in keys:
        played.guess(key)
    return riddle
