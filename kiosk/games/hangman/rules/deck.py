"""Which word comes next."""

import zlib
from collections.abc import Sequence
from random import Random

from kiosk.games.hangman.rules.guessing import CLASS_GROUPS, RANDOM_GROUP, Memory, group_key
from kiosk.learning.tutor import Tutor
from kiosk.packs.words import Word

REST = 3
"""The other words before one may return, even in a new round. A small deck has a shorter rest."""


def _checksum(word: Word) -> int:
    return zlib.crc32(word.text.lower().encode())


class Deck:
    """The tutor picks among the words that have not had their turn, and those that are due.

    No word comes twice in a round until all have been played.
    """

    def __init__(self, words: Sequence[Word], memory: Memory, rng: Random, tutor: Tutor) -> None:
        groups, wanted = sorted({group_key(word.group) for word in words}), memory.group
        if wanted == RANDOM_GROUP:
            wanted = rng.choice(groups)
        chosen = [w for w in words if wanted not in groups or group_key(w.group) == wanted]
        if wanted == CLASS_GROUPS:
            chosen = [word for word in words if word.group in tutor.focus] or chosen
        self._words = [(_checksum(word), word) for word in chosen]
        self._marks = {mark for mark, _ in self._words}
        self._played: set[int] = set()
        self._memory, self._rng, self._tutor = memory, rng, tutor

    def __len__(self) -> int:
        return len(self._marks)

    def draw(self) -> Word:
        memory, free = self._memory, self._free_marks()
        if free.issubset(memory.used):
            memory.used = [mark for mark in memory.used if mark not in self._marks]
        used = set(memory.used)
        offered = [w for m, w in self._words if m in free and (m not in used or self._is_due(w))]
        entry = self._tutor.pick([word.entry for word in offered], self._rng)
        word = next(word for word in offered if word.entry is entry)
        self._played.add(mark := _checksum(word))
        if mark not in used:
            memory.used.append(mark)
        memory.recent = [*memory.recent, mark][-REST:]
        memory.words_played += 1
        return word

    def _free_marks(self) -> set[int]:
        """The words that neither came in this round nor are resting."""
        if self._played == self._marks:
            self._played.clear()
        resting = self._memory.recent[::-1][: len(self) // 2]
        unplayed = self._marks - self._played
        return unplayed.difference(resting) or unplayed

    def _is_due(self, word: Word) -> bool:
        """A word with no clue can only be guessed, so repeating it early teaches nothing."""
        card = self._tutor.record.cards.get(word.entry.id)
        return bool((word.clue or word.entry.cue) and card and self._tutor.record.is_due(card))
