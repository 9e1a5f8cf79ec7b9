"""Which questions a worksheet has, and in which form. Nothing is drawn here."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby, zip_longest
from random import Random
from typing import NamedTuple

from kiosk.base.formulas import FORMULA
from kiosk.base.i18n import Translator
from kiosk.base.typefaces import clusters
from kiosk.learning.ladder import Step, form_at
from kiosk.learning.record import Box, Record
from kiosk.learning.tasks import Task, deal
from kiosk.packs.clues import needs_its_options
from kiosk.packs.model import Form, Pack, Question
from kiosk.packs.words import Word
from kiosk.reports.printing.remarks import has_no_pupils
from kiosk.reports.printing.wishes import MOST_IN_ALL, MOST_QUESTIONS, USUAL_FOR_A_PUPIL, Wishes

_ASKS_FOR_THE_RESULT = re.compile(r"\s*=\s*(?:\?|_+|…)?$")
_SHUFFLES = 20


class Section(NamedTuple):
    title: str
    tasks: Sequence[Task]


class Sheet(NamedTuple):
    sections: Sequence[Section]
    pupil: str = ""
    mistakes: int = 0
    """How many of its questions the pupil still gets wrong."""


class Pupil(NamedTuple):
    name: str
    record: Record


@dataclass
class Plan:
    title: str
    language: str
    two_sided: bool
    class_name: str = ""
    sheets: list[Sheet] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """For the teacher: what was left out, and why."""

    def questions(self) -> list[Question]:
        sections = (section for sheet in self.sheets for section in sheet.sections)
        return [task.question for section in sections for task in section.tasks]

    def pictures(self) -> set[str]:
        return {picture for question in self.questions() for picture in pictures_of(question)}


class _Entry(NamedTuple):
    place: int
    """Of its topic in the pack."""
    title: str
    question: Question


def pictures_of(question: Question) -> set[str]:
    return question.media() - {question.sound}


def is_word(question: Question) -> bool:
    return not question.forms


def bare_sum(question: Question) -> str:
    """The `7 · 8` of `7 · 8 = ?`. It is empty for any other question."""
    term, found = _ASKS_FOR_THE_RESULT.subn("", question.prompt)
    signs = FORMULA.sub("0", term)
    is_bare = found and "=" not in term and not re.search(r"[?_]|[^\W\d]{4}", signs)
    return term if is_bare and re.search(r"\d", signs) and not question.cue else ""


class Planner:
    def __init__(
        self, pack: Pack, wishes: Wishes, has_picture: Callable[[str], bool], _: Translator
    ) -> None:
        """The teacher's corrections must have been applied to the `pack`."""
        self._pack, self._wishes, self._has_picture, self._ = pack, wishes, has_picture, _
        self._plan = Plan(pack.title, pack.language, wishes.two_sided)

    def for_topics(self) -> Plan:
        """One sheet. If it cannot have all questions, each topic gets the same share."""
        rng, wanted = Random(self._wishes.seed), self._wishes.questions
        entries = self._printable(read_aloud=True)
        topics = [list(own) for _, own in groupby(entries, lambda entry: entry.place)]
        shuffled = (rng.sample(own, len(own)) for own in topics)
        in_turn = _without_reverses(filter(None, chain.from_iterable(zip_longest(*shuffled))))
        if reverses := len(entries) - len(in_turn):
            text = self._(
                "Left out, since they would give away another answer: {count}", count=reverses
            )
            self._plan.remarks.append(text)
        if min(len(in_turn), wanted or len(in_turn)) > MOST_QUESTIONS:
            text = self._(
                "A worksheet holds {most} questions, so these were drawn from all {count}."
                " Print fewer topics at a time to get the others.",
                most=MOST_QUESTIONS,
                count=len(in_turn),
            )
            self._plan.remarks.append(text)
        if chosen := in_turn[: min(wanted or MOST_QUESTIONS, MOST_QUESTIONS)]:
            self._plan.sheets.append(Sheet(self._sections(chosen, rng)))
        return self._plan

    def for_pupils(self, class_name: str, pupils: Sequence[Pupil], current: frozenset[str]) -> Plan:
        """A sheet each. It is filled up from the class's `current` topics, then in order."""
        if not pupils:
            self._plan.remarks.append(has_no_pupils(class_name, self._))
            return self._plan
        self._plan.class_name, entries = class_name, self._printable(read_aloud=False)
        count = self._wishes.questions or USUAL_FOR_A_PUPIL
        most = max(1, min(MOST_QUESTIONS, MOST_IN_ALL // len(pupils)))
        if min(count, len(entries)) > most:
            text = self._("For a class of this size, a sheet holds {most} questions.", most=most)
            self._plan.remarks.append(text)
        for name, record in pupils if entries else ():
            rng = Random(f"{self._wishes.seed} {name}")
            ranks = [(_rank(entry, record, current), rng.random(), entry) for entry in entries]
            ranked = (entry for *_, entry in sorted(ranks, key=lambda one: one[:2]))
            chosen = _without_reverses(ranked, min(count, most))
            mistakes = sum(_is_still_wrong(entry.question, record) for entry in chosen)
            self._plan.sheets.append(Sheet(self._sections(chosen, rng), name, mistakes))
        if faultless := sum(not sheet.mistakes for sheet in self._plan.sheets):
            text = self._(
                "Pupils who have no mistakes to practise here, and get other questions: {count}",
                count=faultless,
            )
            self._plan.remarks.append(text)
        return self._plan

    def _printable(self, *, read_aloud: bool) -> list[_Entry]:
        """A teacher can read a spoken text to the class, but not another one to each pupil."""
        _, topics = self._, self._wishes.topics
        chapters = [*self._pack.chapters(), ("", self._pack.notes)]
        asked = [
            _Entry(place, title, question.without_optional_sound())
            for place, (title, questions) in enumerate(chapters)
            if not topics or title in topics
            for question in questions
        ]
        silent = [
            e for e in asked if not (e.question.sound or (e.question.speak and not read_aloud))
        ]
        whole = [e for e in silent if all(map(self._has_picture, pictures_of(e.question)))]
        puzzling = [e for e in whole if not is_word(e.question) or _can_be_jumbled(e.question)]
        if count := len(asked) - len(silent):
            self._plan.remarks.append(_("Left out, since they need sound: {count}", count=count))
        if count := len(silent) - len(whole):
            text = _("Left out, since a picture is damaged: {count}", count=count)
            self._plan.remarks.append(text)
        if count := len(whole) - len(puzzling):
            text = _("Left out, since their letters cannot be jumbled: {count}", count=count)
            self._plan.remarks.append(text)
        return puzzling

    def _sections(self, chosen: Sequence[_Entry], rng: Random) -> list[Section]:
        """In the file's order, but what is read aloud comes first, and sums are shuffled."""

        def order(entry: _Entry) -> tuple[float, ...]:
            question = entry.question
            if bare_sum(question) or is_word(question):
                return entry.place, 1, 0, rng.random()
            return entry.place, 0 if question.speak else 2, question.sheet, question.line or 0

        by_topic = groupby(sorted(chosen, key=order), lambda entry: entry[:2])
        return [
            Section(title, [self._task(entry.question, rng) for entry in own])
            for (_place, title), own in by_topic
        ]

    def _task(self, question: Question, rng: Random) -> Task:
        """A question is asked as the cabinet first asks it. Sums are always written."""
        if is_word(question):
            return Task(question, Form.TYPED, _jumbled(Word("", question).text, rng), 1)
        written = bare_sum(question) or (
            self._wishes.in_writing and not needs_its_options(question)
        )
        return deal(question, rng, form_at(Step.PRODUCE if written else Step.RECOGNISE, question))


def _is_still_wrong(question: Question, record: Record) -> bool:
    """A right answer with help, or just after seeing the solution, does not undo a miss."""
    card = record.cards.get(question.id)
    return card is not None and card.ever_missed and card.box <= Box.REPEATED


def _rank(entry: _Entry, record: Record, current: frozenset[str]) -> tuple[int, ...]:
    """Mistakes, then what is not yet sure, then what is new, and last what is known."""
    card, elsewhere = record.cards.get(entry.question.id), entry.title not in current
    if card and _is_still_wrong(entry.question, record):
        return 0, card.box, -card.misses
    if card and card.box <= Box.SHAKY and (card.ever_missed or card.box < Box.SHAKY):
        return 1, elsewhere, 0
    return (1, elsewhere, card.box) if card else (1, elsewhere, 1, entry.place)


def _without_reverses(entries: Iterable[_Entry], most: int | None = None) -> list[_Entry]:
    """Of “dog → Hund” and “Hund → dog” only the first stays, and so it is with repeats."""
    kept: dict[object, _Entry] = {}
    for entry in entries:
        if len(kept) == most:
            break
        asked, answer = entry.question.prompt.casefold(), entry.question.answer.casefold()
        kept.setdefault((frozenset((asked, answer)), entry.question.cue), entry)
    return list(kept.values())


def _letters(word: str) -> list[str]:
    """Capitals, or the first letter would show. ß stays one letter."""
    return [c.upper() if len(c.upper()) == len(c) else c for c in clusters(word)]


def _can_be_jumbled(word: Question) -> bool:
    text = Word("", word).text
    return not FORMULA.search(text) and any(len(set(_letters(one))) > 1 for one in text.split())


def _jumbled(text: str, rng: Random) -> tuple[str, ...]:
    """Each of its words as spaced letters, of which as few as can be are in their places."""

    def jumbled(letters: list[str]) -> list[str]:
        tries = [letters[1:] + letters[:1]]
        tries[:0] = (rng.sample(letters, len(letters)) for _ in range(_SHUFFLES))
        return min(tries, key=lambda one: sum(map(str.__eq__, one, letters)))

    return tuple(" ".join(jumbled(_letters(word))) for word in text.split())
