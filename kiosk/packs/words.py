"""The answers of a pack that can be guessed letter by letter."""

from typing import NamedTuple

from kiosk.packs.model import Form, Pack

FEWEST_LETTERS, MOST_LETTERS = 3, 24


class Word(NamedTuple):
    group: str
    text: str


def words_of(pack: Pack) -> list[Word]:
    """Sentences are left out: they are built from cards, not spelled."""
    found = (
        Word(topic.title, question.answer)
        for topic in pack.topics
        for question in topic.questions
        if Form.SENTENCE not in question.forms
        and FEWEST_LETTERS <= sum(map(str.isalpha, question.answer)) <= MOST_LETTERS
    )
    return list(dict.fromkeys(found))
