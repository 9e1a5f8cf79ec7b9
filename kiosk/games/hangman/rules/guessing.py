"""The rules of hangman: one word, and a round of words in each mode."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from random import Random

from kiosk.base.controls import ticks
from kiosk.learning.journal import Save
from kiosk.packs.letters import alphabet, spell
from kiosk.packs.words import Word

GAME = "hangman"
SAVE_VERSION = 1

LAST_MISTAKE = 11
BOARD_SIZE = 5
FOR_A_WORD, FOR_A_LETTER, FOR_NO_MISTAKE = 100, 10, 50

ALL_GROUPS, RANDOM_GROUP, CLASS_GROUPS = "[all]", "[random]", "[class]"
"""These cannot clash with a pack's own groups, whose keys start with `=`."""


class Mode(StrEnum):
    FUN = "fun"
    SUDDEN_DEATH = "sudden-death"
    CLOCK_30 = "clock-30"
    CLOCK_90 = "clock-90"
    CLOCK_180 = "clock-180"

    @cached_property
    def seconds(self) -> int:
        """The time limit, or 0 if there is no clock."""
        return int(self.removeprefix("clock-")) if self.startswith("clock") else 0


class Joker(StrEnum):
    REVEAL = "reveal"
    STRIKE = "strike"


@dataclass
class Memory:
    """What the game remembers of a pupil in a pack."""

    mode: str = Mode.FUN
    group: str = ALL_GROUPS
    tune: str = "waltz"
    music: bool = True
    effects: bool = True
    used: list[int] = field(default_factory=list)
    """The words already played. They are stored as checksums, which survive a pack's update."""
    words_played: int = 0
    recent: list[int] = field(default_factory=list)
    """The last few words, the latest last."""

    @classmethod
    def from_save(cls, save: Save | None) -> "Memory":
        return cls(**{**save.state, "used": list(save.state["used"])}) if save else cls()

    def to_save(self) -> Save:
        return Save(SAVE_VERSION, self.words_played, {**vars(self), "used": list(self.used)})


def group_key(title: str) -> str:
    return f"={title}"


class Riddle:
    """One word to guess, and the guesses made so far."""

    def __init__(self, word: Word, language: str, letters_in_pack: str = "") -> None:
        self.word, self.slots = word, spell(word.text, language)
        self.keys = alphabet(self.slots, language, letters_in_pack)
        self.needed = {slot.key for slot in self.slots if slot.key}
        self.tried: list[str] = []
        """The keys guessed so far, including those that a joker revealed or struck out."""
        self.mistakes = 0
        self.had_a_joker = False

    @property
    def solved(self) -> bool:
        return self.needed.issubset(self.tried)

    @property
    def shown(self) -> str:
        return "".join(s.shown if not s.key or s.key in self.tried else "_" for s in self.slots)

    @property
    def points(self) -> int:
        letters = sum(bool(slot.key) for slot in self.slots)
        bonus = 0 if self.mistakes else FOR_NO_MISTAKE
        return FOR_A_WORD + FOR_A_LETTER * letters + bonus

    def untried(self, *, needed: bool) -> list[str]:
        return [k for k in self.keys if k not in self.tried and (k in self.needed) == needed]


class Round:
    def __init__(self, mode: Mode, riddle: Riddle, deck: int | None = None) -> None:
        """`deck` is the number of words.

        Solving them all wins sudden death, as they would repeat.
        """
        self.mode, self.riddle, self._deck = mode, riddle, deck
        self.mistakes = 0
        """The mistakes that the figure shows. In sudden death they carry over to the next word."""
        self.score = self.words = self.solved = 0
        self.jokers = set(Joker)
        self.ticks_left = ticks(mode.seconds)

    @property
    def out_of_time(self) -> bool:
        return bool(self.mode.seconds) and not self.ticks_left

    @property
    def figure_lost(self) -> bool:
        return self.mistakes >= LAST_MISTAKE

    @property
    def word_over(self) -> bool:
        return self.riddle.solved or self.figure_lost or self.out_of_time

    @property
    def over(self) -> bool:
        won = self.mode is Mode.SUDDEN_DEATH and self.solved == self._deck
        return self.out_of_time if self.mode.seconds else self.figure_lost or won

    def tick(self) -> None:
        """The clock runs only while a word is open."""
        if self.mode.seconds and not self.word_over:
            self.ticks_left -= 1

    def guess(self, key: str) -> bool | None:
        """Guess a key, and return whether it is in the word.

        Returns None, at no cost, if it was tried before, is not a key, or the word is over.
        """
        riddle = self.riddle
        if self.word_over or key in riddle.tried or key not in tuple(riddle.keys):
            return None
        riddle.tried.append(key)
        if key not in riddle.needed:
            riddle.mistakes += 1
            self.mistakes += 1
        self._settle()
        return key in riddle.needed

    def play(self, joker: Joker, rng: Random) -> str | None:
        """Play a joker, and return the key that it reveals or strikes out.

        Returns None if the joker is spent or there is no such key.
        """
        keys = self.riddle.untried(needed=joker is Joker.REVEAL)
        if self.word_over or joker not in self.jokers or not keys:
            return None
        self.jokers.remove(joker)
        self.riddle.had_a_joker = True
        self.riddle.tried.append(key := rng.choice(keys))
        self._settle()
        return key

    def _settle(self) -> None:
        self.words += self.word_over
        if self.riddle.solved:
            self.solved += 1
            if self.mode is not Mode.FUN:
                self.score += self.riddle.points

    def go_on(self, riddle: Riddle) -> None:
        self.riddle = riddle
        if self.mode is not Mode.SUDDEN_DEATH:
            self.mistakes = 0
