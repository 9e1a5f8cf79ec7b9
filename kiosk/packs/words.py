"""What can be guessed letter by letter: a word list's terms, or a pack's short answers."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.base.i18n import Translator
from kiosk.packs import limits
from kiosk.packs.clues import needs_its_options
from kiosk.packs.formats.meanings import without_notes
from kiosk.packs.letters import fits_into_slots, spell
from kiosk.packs.model import Form, Pack, Question
from kiosk.packs.option_order import refers_to_others
from kiosk.packs.problems import Problem

SAMPLES = 3
FEWEST_LETTERS, MOST_LETTERS = 3, 24
"""Limits for a question's answer. A word list may hold any term that fits."""
_SLOTS_BESIDE_A_PICTURE = 36


class Word(NamedTuple):
    group: str
    entry: Question
    """The question under which the word counts in the statistics."""
    clue: str = ""

    @property
    def text(self) -> str:
        """A dictionary's notes, such as “sb.”, are not to be guessed."""
        bare = without_notes(self.entry.answer) if self.entry.answers[1:] else ""
        return bare if bare in self.entry.answers else self.entry.answer


def size_of(count: int, _: Translator, *, words: bool) -> str:
    if words:
        return _.ngettext("{n} word", "{n} words", count)
    return _.ngettext("{n} question", "{n} questions", count)


def can_be_guessed(text: str, language: str, most: int = limits.WORD_SLOTS) -> bool:
    """Only in Latin, Greek or Cyrillic letters, and not as a formula."""
    slots = spell(text, language)
    return len(slots) <= most and any(slot.key for slot in slots)


def _stands_in(words: str, text: str) -> bool:
    """As whole words. The plain search comes first, since a pattern is slow to compile."""
    return words in text and bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text))


def each_word(pack: Pack) -> Iterator[Word]:
    """The words to guess. Left out are sentences, orders and groups, answers that stand in
    their clue or are pictures, and questions that need their options.
    """
    for group in pack.groups:
        listed = (Word(group.title, word, word.explanation) for word in group.words)
        yield from (word for word in listed if fits_into_slots(word.text))
    for topic in pack.topics:
        for question in topic.questions:
            text = (word := Word(topic.title, question, question.prompt)).text
            fitting = FEWEST_LETTERS <= sum(map(str.isalpha, text)) <= MOST_LETTERS
            given_away = _stands_in(text.casefold(), question.prompt.casefold())
            about_options = bool(question.options) and refers_to_others(text)
            most = _SLOTS_BESIDE_A_PICTURE if question.cue else limits.WORD_SLOTS
            if (
                fitting
                and not (given_away or about_options or needs_its_options(question))
                and not (Form.SENTENCE in question.forms or question.items)
                and can_be_guessed(text, pack.language, most)
            ):
                yield word


def words_of(pack: Pack) -> list[Word]:
    """The words to guess, without repeats within a group."""
    found: dict[tuple[str, str], Word] = {}
    for word in each_word(pack):
        found.setdefault((word.group, word.text), word)
    return list(found.values())


def samples_of(pack: Pack, doubts: Sequence[Problem] = ()) -> list[Question]:
    """Questions from the start, the middle and the end, since a reading may go wrong midway.

    The question that the first doubt is about takes the place of the middle one.
    """
    entries = pack.recorded()
    first, middle, last = 0, (len(entries) - 1) // 2, len(entries) - 1
    for doubt in doubts[:1]:
        where = doubt.fields.get("sheet_number", 0), doubt.line
        doubted = (n for n in range(1, last) if (entries[n].sheet, entries[n].line) == where)
        middle = next(doubted, middle)
    places = dict.fromkeys((first, middle, last))
    return [entries[place] for place in places]
