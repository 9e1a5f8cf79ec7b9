"""Make a pack of a file's outline, and find what is missing from it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from kiosk.packs import limits, problems
from kiosk.packs.drills.questions import Drills
from kiosk.packs.lumara import vocabulary
from kiosk.packs.lumara.outline import Block, Outline, Place, Section
from kiosk.packs.lumara.questions import build_question
from kiosk.packs.lumara.vocabulary import Key
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.model import Form, Pack, Question, Speech, TimePressure, Topic
from kiosk.packs.problems import Findings
from kiosk.packs.spelling import fold

T = TypeVar("T")


class Assembly:
    """Builds the pack as far as it goes, so that all its problems are found at once."""

    def __init__(
        self,
        outline: Outline,
        findings: Findings,
        dialect: int,
        attachments: Attachments | None = None,
    ) -> None:
        self._outline, self._findings, self._dialect = outline, findings, dialect
        self._header, self._attachments = outline.header, attachments or Attachments()
        named = self._choice(Key.LANGUAGE, vocabulary.LANGUAGES)
        self._language = named or self._subject_language()
        self._drills = Drills(self._language, findings)
        self._any_number_form = self._takes_any_number_form(self._header, otherwise=False)

    def is_blank(self) -> bool:
        """Whether this is the template with nothing of a teacher's in it."""
        written = self._header.lines.keys() & {Key.PACK, Key.SUBJECT} or self._header.questions
        return not written and not any(section.filled for section in self._outline.sections[1:])

    def pack(self) -> Pack:
        """Raises RefusedError if its drills are too many."""
        written = sum(len(section.questions) for section in self._outline.sections)
        self._drills.read(
            map(_drills_in, self._sections(Place.TRAINER)), limits.QUESTIONS - written
        )
        for key, kind in ((Key.PACK, problems.NO_TITLE), (Key.SUBJECT, problems.NO_SUBJECT)):
            if key not in self._header.lines:
                self._findings.add(kind, self._outline.left_empty.get(key, 1))
        for section in (self._header, *self._sections(Place.BOSS)):
            for block in section.questions:
                self._findings.add(
                    problems.QUESTION_OUTSIDE if block.asks else problems.NO_QUESTION, block.start
                )
        pressure = self._choice(Key.TIME_PRESSURE, vocabulary.TIME_PRESSURES)
        pack = Pack(
            id=self._own_id(),
            title=self._header.value(Key.PACK),
            subject=self._header.value(Key.SUBJECT),
            language=self._language,
            time_pressure=pressure or TimePressure.NORMAL,
            topics=self._topics(),
            boss=self._boss(),
            notes=tuple(q for notes in self._sections(Place.NOTES) for q in self._questions(notes)),
        )
        self._find_repeats(pack)
        return pack if pack.id else replace(pack, id=f"content-{pack.digest()[:16]}")

    def _sections(self, place: Place) -> list[Section]:
        return [s for s in self._outline.sections if s.place is place and s.filled]

    def _own_id(self) -> str:
        line = self._header.first(Key.ID)
        if line is None:
            self._findings.add(problems.NO_ID, self._outline.left_empty.get(Key.ID))
            return ""
        if line.value.lower() in vocabulary.PLACEHOLDER_IDS:
            self._findings.add(problems.PLACEHOLDER_ID, line.number)
            return ""
        if " " in line.value:
            self._findings.add(problems.ID_WITH_SPACES, line.number)
        return line.value

    def _takes_any_number_form(self, block: Block, *, otherwise: bool) -> bool:
        own = self._choice(Key.NUMBERS, vocabulary.ANY_NUMBER_FORM, block)
        return otherwise if own is None else own

    def _choice(
        self, key: Key, values: Mapping[T, tuple[str, ...]], block: Block | None = None
    ) -> T | None:
        line = (block or self._header).first(key)
        if line is None:
            return None
        value = vocabulary.meaning(line.value, values)
        if value is None:
            self._findings.add(
                problems.UNKNOWN_VALUE,
                line.number,
                text=line.value,
                key=key.value[self._dialect],
                choices=", ".join(names[self._dialect] for names in values.values()),
            )
        return value

    def _subject_language(self) -> str:
        """`Englisch 6` is played in English, `Französische Revolution` in German."""
        for word in re.findall(r"[^\W\d_]{3,}", self._header.value(Key.SUBJECT)):
            language = vocabulary.meaning(word, vocabulary.LANGUAGES)
            if language and language != "de":
                return language
        return "de"

    def _topics(self) -> tuple[Topic, ...]:
        short = bool(self._choice(Key.SHORT, vocabulary.YES_OR_NO))
        starts: dict[int, int] = {}
        topics: dict[int, Topic] = {}
        for section in self._sections(Place.TRAINER):
            number, topic = section.number, self._topic(section, short=short)
            if not 1 <= number <= limits.TRAINERS:
                self._findings.add(
                    problems.TRAINER_NUMBER,
                    section.start,
                    text=section.heading,
                    limit=limits.TRAINERS,
                )
            elif number in starts:
                self._findings.add(
                    problems.TRAINER_REPEATED, section.start, number=number, first=starts[number]
                )
            else:
                starts[number], topics[number] = section.start, topic
        if 1 not in starts:
            heading = next((s.start for s in self._outline.sections if s.number == 1), None)
            self._findings.add(problems.NO_TRAINER, heading, limit=limits.FEWEST_QUESTIONS)
        for number, start in starts.items():
            if number > 2 and number - 1 not in starts:
                self._findings.add(problems.TRAINER_GAP, start, number=number, missing=number - 1)
        return tuple(topics[number] for number in sorted(topics))

    def _topic(self, section: Section, *, short: bool) -> Topic:
        def report(kind: problems.Kind, **fields: object) -> None:
            self._findings.add(kind, section.start, number=section.number, **fields)

        required = {
            Key.NAME: problems.NO_NAME,
            Key.TOPIC: problems.NO_TOPIC,
            Key.HELLO: problems.NO_GREETING,
        }
        for key, kind in required.items():
            if key not in section.lines:
                report(kind)
        questions = self._questions(section)
        if drills := _drills_in(section):
            sums = self._drills.questions((number for number, _ in drills), questions)
            questions = tuple(sorted((*questions, *sums), key=lambda one: one.line or 0))
        fewest = 1 if short else limits.FEWEST_QUESTIONS
        if len(questions) < fewest:
            kind = problems.TOO_FEW_UNLESS_SHORT if questions else problems.TOO_FEW_QUESTIONS
            report(kind, count=len(questions), limit=fewest)
        elif len(questions) < limits.ENOUGH_QUESTIONS:
            report(problems.SHORT_TOPIC, count=len(questions), limit=limits.ENOUGH_QUESTIONS)
        return Topic(
            section.value(Key.TOPIC), section.value(Key.NAME), questions, self._speech(section)
        )

    def _questions(self, section: Section) -> tuple[Question, ...]:
        usual = self._takes_any_number_form(section, otherwise=self._any_number_form)
        built = (self._question(block, any_number_form=usual) for block in section.questions)
        return tuple(question for question in built if question)

    def _question(self, block: Block, *, any_number_form: bool) -> Question | None:
        question = build_question(block, self._findings, self._attachments, self._language)
        if question and self._takes_any_number_form(block, otherwise=any_number_form):
            return replace(question, any_number_form=True)
        return question

    def _boss(self) -> Speech:
        sections = self._sections(Place.BOSS)
        joined = Block(sections[0].start if sections else 0)
        for section in sections:
            for key, lines in section.lines.items():
                if key is not Key.HELLO and (first := joined.first(key)):
                    name = key.value[self._dialect]
                    self._findings.add(
                        problems.REPEATED_KEY, lines[0].number, key=name, first=first.number
                    )
                joined.lines.setdefault(key, []).extend(lines)
        return self._speech(joined)

    def _speech(self, block: Block) -> Speech:
        hello = tuple(line.value for line in block.lines.get(Key.HELLO, ()))
        if len(hello) > limits.GREETINGS:
            self._findings.add(
                problems.MANY_GREETINGS, block.start, count=len(hello), limit=limits.GREETINGS
            )
        return Speech(hello, block.value(Key.WIN), block.value(Key.LOSE), block.value(Key.REMATCH))

    def _find_repeats(self, pack: Pack) -> None:
        same: dict[tuple[object, str], Question] = {}
        typed: dict[object, Question] = {}
        for _, question in pack.in_file_order():
            prompt = question.prompt.lower(), question.cue, question.speak_language
            answer = question.picture_of(question.answer) or question.answer
            twin = same.setdefault((prompt, answer), question)
            rival = typed.setdefault(prompt, question) if Form.TYPED in question.forms else question
            if twin is not question:
                if not self._drills.has(question.line) and not self._drills.has(twin.line):
                    self._findings.add(problems.REPEATED_QUESTION, question.line, first=twin.line)
            elif rival is not question and fold(rival.answer) not in map(fold, question.answers):
                self._findings.add(problems.SAME_PROMPT, question.line, first=rival.line)


def _drills_in(section: Section) -> list[tuple[int, str]]:
    return [(line.number, line.value) for line in section.lines.get(Key.DRILL, ())]
