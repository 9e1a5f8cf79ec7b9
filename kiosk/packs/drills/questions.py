"""The questions of a pack's drills."""

import re
from collections.abc import Iterable

from kiosk.base.languages import LANGUAGES
from kiosk.packs import limits, problems
from kiosk.packs.drills import drill_problems
from kiosk.packs.drills.explaining import explanation
from kiosk.packs.drills.numerals import Numerals
from kiosk.packs.drills.options import wrong_options
from kiosk.packs.drills.parsing import parse
from kiosk.packs.drills.sampling import MOST_STEPS, Sample
from kiosk.packs.drills.terms import Term
from kiosk.packs.drills.writing import Writer, without_style
from kiosk.packs.model import Form, Question
from kiosk.packs.problems import Findings, RefusedError, UnusableError

_MOST_STEPS_IN_A_PACK = 5 * MOST_STEPS
_SPACED_SLASH = re.compile("/ | /")


def question_of(term: Term, language: str, line: int | None = None) -> Question:
    writer = Writer(term, language)
    prompt = f"{writer.text(term)} = ?"
    return Question(
        prompt,
        (writer.answer(writer.result),),
        (Form.CHOICE, Form.TYPED),
        wrong_options(term, writer, prompt),
        explanation=explanation(term, writer),
        line=line,
        any_number_form=True,
    )


class Drills:
    """Picks the sums of all of a pack's lines first, so that too many are refused quickly."""

    def __init__(self, language: str, findings: Findings) -> None:
        self._language, self._findings = language, findings
        self._sums: dict[int, list[Term]] = {}
        self._steps = 0

    def read(self, trainers: Iterable[list[tuple[int, str]]], room: int) -> None:
        """Each trainer's lines, with their numbers. `room` is for so many questions.

        Raises RefusedError.
        """
        for lines in trainers:
            own: set[Term] = set()
            for number, text in lines:
                if len(self._sums) == limits.DRILLS:
                    raise RefusedError(drill_problems.TOO_MANY_DRILLS, number, limit=limits.DRILLS)
                self._sums[number] = self._sums_of(text, number)
                own.update(self._sums[number])
                if len(own) > room:
                    raise RefusedError(problems.TOO_MANY_QUESTIONS, number, limit=limits.QUESTIONS)
                if self._steps > _MOST_STEPS_IN_A_PACK:
                    raise RefusedError(drill_problems.TOO_MUCH_SEARCHING, number)
            room -= len(own)

    def has(self, line: int | None) -> bool:
        return line in self._sums

    def questions(self, lines: Iterable[int], written: Iterable[Question]) -> list[Question]:
        """Those of one trainer. A sum that it already has, or has written out, is left out."""
        asked = {without_style(question.prompt) for question in written if not question.cue}
        questions = []
        for line in lines:
            for term in self._sums[line]:
                plain = without_style(Writer(term, self._language).text(term))
                if plain not in asked:
                    asked.add(plain)
                    questions.append(question_of(term, self._language, line))
        return questions

    def _sums_of(self, text: str, line: int) -> list[Term]:
        numerals = Numerals(LANGUAGES[self._language].decimal_sign)
        try:
            sample = self._sample(text, numerals)
        except UnusableError as reason:
            fields = {"limit": limits.DRILL_DIGITS, **reason.fields}
            self._findings.add(reason.kind, line, **fields | {"key": self._findings.keys["DRILL"]})
            return []
        if sample.gave_up:
            numerals.tip(drill_problems.FEW_FOUND, count=len(sample.sums))
        if sample.reasons[drill_problems.TOO_LARGE]:
            numerals.tip(drill_problems.SOME_TOO_LARGE, limit=limits.DRILL_DIGITS)
        if endless := next(filter(None, map(self._endless_decimal, sample.sums)), ""):
            numerals.tip(drill_problems.ENDLESS_DECIMAL, text=endless)
        for kind, fields in numerals.tips:
            self._findings.add(kind, line, **fields)
        return sample.sums

    def _sample(self, text: str, numerals: Numerals) -> Sample:
        if len(text) > limits.PROMPT:
            raise UnusableError(problems.TEXT_TOO_LONG, count=len(text), limit=limits.PROMPT)
        sample = Sample(parse(text, numerals))
        self._steps += sample.steps
        if not sample.sums and _SPACED_SLASH.search(text):  # as in 1 / 2 + 1 / 4
            sample = Sample(parse(text, numerals, spaced_fractions=True))
            self._steps += sample.steps
        if not sample.sums and sample.gave_up:
            raise UnusableError(drill_problems.NONE_FOUND)
        if not sample.sums:
            raise UnusableError(sample.reasons.most_common(1)[0][0])
        return sample

    def _endless_decimal(self, term: Term) -> str:
        """The sum with its result, if that is a fraction although the sum has none."""
        writer = Writer(term, self._language)
        if not writer.brings_a_fraction:
            return ""
        return f"{writer.text(term)} = {writer.answer(writer.result)}"
