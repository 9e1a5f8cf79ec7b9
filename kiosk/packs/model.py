"""What a pack is, whichever file it came from."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

_EMOJI_JOINER = re.compile(r"\\u200d|\\udb40\\udc[2-7][0-9a-f]")
"""As JSON writes them. Stored packs were read without them."""


class Form(StrEnum):
    CHOICE = "choice"
    TYPED = "typed"
    SENTENCE = "sentence"
    ORDER = "order"
    GROUPS = "groups"


class TimePressure(StrEnum):
    NORMAL = "normal"
    LONG = "long"
    OFF = "off"


class Bin(NamedTuple):
    """One of the groups into which a question's items are sorted."""

    name: str
    items: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Question:
    prompt: str
    answers: tuple[str, ...]
    """Everything that is right, the main answer first."""
    forms: tuple[Form, ...]
    wrong: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    """Misleading cards for a sentence."""
    explanation: str = ""
    line: int | None = None
    id: str = ""
    """Given by the library; it stays the same through the pack's revisions."""
    sheet: int = 0
    """In a workbook, the index of the sheet in which `line` is a row."""
    options: tuple[str, ...] = ()
    """All options from A on, if one such as “Both A and B” depends on their order."""
    picture: str = ""
    """The hash of the picture that is shown with the prompt, which may then be empty."""
    sound: str = ""
    """The hash of the recording that is played with the prompt."""
    sound_is_optional: bool = False
    """The recording only says what the prompt shows, as on a vocabulary card."""
    speak: str = ""
    """A text that is spoken and not shown."""
    speak_language: str = ""
    """The language of `speak`, if it is not the pack's."""
    option_pictures: tuple[tuple[str, str], ...] = ()
    """Each answer, option or item that is shown as a picture: its text, and the picture's hash."""
    steps: tuple[str, ...] = ()
    """What is to be put in order, in the right order. The answer lists them too."""
    bins: tuple[Bin, ...] = ()
    """What is to be sorted into groups. The answer lists them too."""
    any_number_form: bool = False
    """A number with the answer's value is right, however it is written."""
    ranges: tuple[tuple[str, str], ...] = ()
    """Each number from the first of a pair to the second is right. They have a decimal point."""
    decimal_sign: str = field(default=",", compare=False)
    """With a comma, 1.000 is a thousand. It follows from the pack, and is not stored."""

    @property
    def answer(self) -> str:
        return self.answers[0]

    @property
    def items(self) -> tuple[str, ...]:
        """All that is to be ordered or sorted. Other questions have none."""
        return self.steps or tuple(item for own in self.bins for item in own.items)

    @property
    def has_sound(self) -> bool:
        return bool(self.sound or self.speak)

    @property
    def needs_sound(self) -> bool:
        return bool(self.speak or (self.sound and not self.sound_is_optional))

    def without_optional_sound(self) -> "Question":
        return replace(self, sound="", sound_is_optional=False) if self.sound_is_optional else self

    @property
    def cue(self) -> str:
        """What tells it from other questions with the same prompt. Empty if it is only text."""
        parts = (self.picture, self.sound, self.speak)
        return "\n".join(parts) if any(parts) else ""

    def picture_of(self, option: str) -> str:
        """The hash of the picture that stands for an answer or option, or "" if it is text."""
        return next((picture for text, picture in self.option_pictures if text == option), "")

    def is_pictured(self, option: str) -> bool:
        """Whether an answer or option is a picture, or is the list of items that has some."""
        lists_pictures = bool(self.items and self.option_pictures) and option == self.answer
        return lists_pictures or bool(self.picture_of(option))

    @property
    def thumbnail(self) -> str:
        """The hash of a picture that stands for it in a list: its own, or one of its answer."""
        return next(
            filter(None, (self.picture, *map(self.picture_of, self.items or self.answers[:1]))), ""
        )

    def media(self) -> set[str]:
        """The hashes of its pictures and its recording."""
        return {self.picture, self.sound, *(picture for _, picture in self.option_pictures)} - {""}


@dataclass(frozen=True, slots=True)
class Speech:
    """What an opponent says. Victory and defeat are the pupil's."""

    hello: tuple[str, ...] = ()
    victory: str = ""
    defeat: str = ""
    rematch: str = ""


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    trainer: str
    questions: tuple[Question, ...]
    speech: Speech = Speech()


@dataclass(frozen=True, slots=True)
class Group:
    """A group of a word list. A word is a question with no form, and its own prompt and answer."""

    title: str
    words: tuple[Question, ...]


@dataclass(frozen=True, slots=True)
class Pack:
    id: str
    title: str
    subject: str
    topics: tuple[Topic, ...]
    language: str = "de"
    time_pressure: TimePressure = TimePressure.NORMAL
    boss: Speech = Speech()
    notes: tuple[Question, ...] = ()
    groups: tuple[Group, ...] = ()
    """A word list has groups instead of topics."""

    @property
    def key(self) -> str:
        """What two files must share to be the same pack."""
        return self.id.casefold()

    def entries(self) -> Iterator[tuple[Topic | None, Question]]:
        """Every question with its topic; a note has none."""
        for topic in self.topics:
            for question in topic.questions:
                yield topic, question
        for question in self.notes:
            yield None, question

    def in_file_order(self) -> list[tuple[Topic | None, Question]]:
        return sorted(self.entries(), key=lambda entry: (entry[1].sheet, entry[1].line or 0))

    def questions(self) -> list[Question]:
        return [question for _, question in self.entries()]

    def recorded(self) -> list[Question]:
        """All that has an id and statistics: the questions, or a word list's words."""
        return self.questions() + [word for group in self.groups for word in group.words]

    def media(self) -> set[str]:
        return {medium for question in self.recorded() for medium in question.media()}

    def chapters(self) -> list[tuple[str, tuple[Question, ...]]]:
        """The topics or groups, each as its title and what it holds."""
        return [(t.title, t.questions) for t in self.topics] + [
            (g.title, g.words) for g in self.groups
        ]

    def with_questions(self, change: Callable[[Question], Question]) -> "Pack":
        topics = (replace(t, questions=tuple(map(change, t.questions))) for t in self.topics)
        groups = (replace(g, words=tuple(map(change, g.words))) for g in self.groups)
        notes = tuple(map(change, self.notes))
        return replace(self, topics=tuple(topics), notes=notes, groups=tuple(groups))

    def digest(self) -> str:
        """A hash of the content alone: not of comments, line ends, encoding or the id.

        Stored packs are recognised by it, so what goes into it must never change.
        """

        def media(q: Question) -> list[object]:
            parts = [q.picture, q.sound, q.speak, q.speak_language, q.option_pictures]
            return [parts] if any(parts) else []

        def numbers(q: Question) -> list[object]:
            return [[q.any_number_form, q.ranges]] if q.any_number_form or q.ranges else []

        def written(q: Question) -> list[object]:
            return [q.prompt, q.answers, q.forms, q.wrong, q.extra, q.explanation, *q.options]

        def asked(questions: tuple[Question, ...]) -> list[object]:
            return [written(q) + media(q) + numbers(q) for q in questions]

        def said(speech: Speech) -> list[object]:
            return [speech.hello, speech.victory, speech.defeat, speech.rematch]

        content: list[object] = [
            [self.title, self.subject, self.language, self.time_pressure],
            [[t.title, t.trainer, said(t.speech), asked(t.questions)] for t in self.topics],
            [said(self.boss), asked(self.notes)],
        ]
        content += ([group.title, asked(group.words)] for group in self.groups)
        return hashlib.sha256(_EMOJI_JOINER.sub("", json.dumps(content)).encode()).hexdigest()
