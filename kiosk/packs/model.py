"""What a pack is, whichever file it came from."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum


class Form(StrEnum):
    CHOICE = "choice"
    TYPED = "typed"
    SENTENCE = "sentence"


class TimePressure(StrEnum):
    NORMAL = "normal"
    LONG = "long"
    OFF = "off"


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

    @property
    def answer(self) -> str:
        return self.answers[0]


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

        def asked(questions: tuple[Question, ...]) -> list[object]:
            return [
                [q.prompt, q.answers, q.forms, q.wrong, q.extra, q.explanation, *q.options]
                for q in questions
            ]

        def said(speech: Speech) -> list[object]:
            return [speech.hello, speech.victory, speech.defeat, speech.rematch]

        content: list[object] = [
            [self.title, self.subject, self.language, self.time_pressure],
            [[t.title, t.trainer, said(t.speech), asked(t.questions)] for t in self.topics],
            [said(self.boss), asked(self.notes)],
        ]
        content += ([group.title, asked(group.words)] for group in self.groups)
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()
