"""A pack as a folder: its text, and a file for each picture and recording."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from kiosk.packs.item_questions import with_items_renamed
from kiosk.packs.lumara.writing import as_text
from kiosk.packs.media.emoji import is_emoji
from kiosk.packs.media.folders import Place
from kiosk.packs.media.medium import Medium
from kiosk.packs.media.names import PICTURES, comparable, has_suffix, safe_name, steps_of
from kiosk.packs.model import Pack, Question
from kiosk.packs.problems import UnusableError

_LONGEST_STEM, _HASH_LETTERS = 30, 8


class Export(NamedTuple):
    name: str
    """For the text's file."""
    text: str
    files: dict[Place, bytes]
    """What must lie beside it."""


def exported(
    pack: Pack, media: Mapping[str, Medium], emoji: Mapping[str, str], language: str
) -> Export:
    files = _Files(media)
    pack = pack.with_questions(files.with_options)
    names = dict(emoji)
    for question in pack.questions():
        for medium in (question.picture, question.sound):
            if medium and medium not in names:
                names[medium] = files.add(
                    medium, "" if question.option_pictures or question.items else question.answer
                )
    return Export(safe_name(f"{pack.title}.txt"), as_text(pack, language, names), files.contents)


class _Files:
    def __init__(self, media: Mapping[str, Medium]) -> None:
        self.contents: dict[Place, bytes] = {}
        self._media = media
        self._places: dict[str, Place] = {}
        """Each file and folder by its comparable path, since a stick knows no case."""

    def with_options(self, question: Question) -> Question:
        """An option's text is its file's name. It changes only if no file can have that name."""
        new = {
            text: self.add(picture, Place(safe_name(text)).stem)
            for text, picture in question.option_pictures
            if not is_emoji(text) and not self._put(text, picture)
        }

        def renamed(texts: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(new.get(text, text) for text in texts)

        question = with_items_renamed(question, lambda item: new.get(item, item))
        return replace(
            question,
            answers=renamed(question.answers),
            wrong=renamed(question.wrong),
            options=renamed(question.options),
            option_pictures=tuple((new.get(t, t), one) for t, one in question.option_pictures),
        )

    def add(self, medium: str, about: str) -> str:
        """Give it a name of its own."""
        stem = "".join(c if c.isalnum() else " " for c in about[:_LONGEST_STEM]).split()
        kind = self._media[medium].kind
        names = (safe_name(f"{'-'.join([*stem, medium[:n]])}.{kind}") for n in count(_HASH_LETTERS))
        return next(name for name in names if self._put(name, medium, (f".{kind}",)))

    def _put(self, name: str, medium: str, suffixes: tuple[str, ...] = PICTURES) -> bool:
        try:
            steps = steps_of(name)
        except UnusableError:
            return False
        if not has_suffix(name, suffixes) or any(step != safe_name(step) for step in steps):
            return False
        place, data = Place(), self._media[medium].data
        for step in steps:
            if place in self.contents:
                return False
            place = self._places.setdefault(comparable(str(place / step)), place / step)
        is_a_folder = any(place in other.parents for other in self.contents if other.parent.name)
        return not is_a_folder and self.contents.setdefault(place, data) == data
