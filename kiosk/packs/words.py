"""What can be guessed letter by letter: a word list's terms, or a pack's short answers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kiosk.i18n import Translator
from kiosk.packs import limits
from kiosk.packs.letters import spell
from kiosk.packs.model import Form, Pack, Question

FEWEST_LETTERS, MOST_LETTERS = 3, 24
"""Of an answer. A word list may hold any term that fits."""


class Word(NamedTuple):
    group: str
    entry: Question
    """Under which it counts in the statistics."""
    clue: str = ""

    @property
    def text(self) -> str:
        return self.entry.answer


def size_of(count: int, _: Translator, *, words: bool) -> str:
    if words:
        return _.ngettext("{n} word", "{n} words", count)
    return _.ngettext("{n} question", "{n} questions", count)


def can_be_guessed(text: str, language: str) -> bool:
    slots = spell(text, language)
    return len(slots) <= limits.WORD_SLOTS and any(slot.key for slot in slots)


def each_word(pack: Pack) -> Iterator[Word]:
    """Sentences are built from cards, not spelled. Nor is there any guessing in an answer that
    stands in its clue, or that is one of two options.
    """
    for group in pack.groups:
        yield from (Word(group.title, word, word.explanation) for word in group.words)
    for topic in pack.topics:
        for question in topic.questions:
            text = question.answer
            fitting = FEWEST_LETTERS <= sum(map(str.isalpha, text)) <= MOST_LETTERS
            given_away = re.search(
                rf"(?<!\w){re.escape(text.casefold())}(?!\w)", question.prompt.casefold()
            )
            one_of_two = question.forms == (Form.CHOICE,) and len(question.wrong) == 1
            if (
                fitting
                and not (given_away or one_of_two)
                and Form.SENTENCE not in question.forms
                and can_be_guessed(text, pack.language)
            ):
                yield Word(topic.title, question, question.prompt)


def words_of(pack: Pack) -> list[Word]:
    """Each once in its group."""
    found: dict[tuple[str, str], Word] = {}
    for word in each_word(pack):
        found.setdefault((word.group, word.text), word)
    return list(found.values())
