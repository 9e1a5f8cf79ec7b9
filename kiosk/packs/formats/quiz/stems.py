"""Which lines of plain text are questions, where no number or label says so."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kiosk.packs import pointing
from kiosk.packs.files.document import FORMULA
from kiosk.packs.files.signs import without_signs
from kiosk.packs.formats import remarks
from kiosk.packs.formats.entries import ANY_GAP
from kiosk.packs.formats.quiz.lines import Kind, QuizLine

CONVERTERS_TYPES = {
    "multichoice", "truefalse", "shortanswer", "numerical", "essay", "description", "cloze",
    "matching", "order", "category",
}  # fmt: skip
"""Some converters to Aiken put one of these on a line above the question."""
_NUMBERED_GAP = re.compile(
    rf"\(?(\d{{1,2}})[).]? ?(?:{ANY_GAP.pattern})|(?:{ANY_GAP.pattern}) ?\((\d{{1,2}})\)"
)
_ABOUT_SEVERAL = re.compile(r"questions|fragen|aufgaben|preguntas", re.I)
_MOST_LINES_IN_A_STEM = 40


def start_of_stem(loose: Sequence[QuizLine], *, first: bool) -> int:
    """Where a question without a number begins, below any titles and remarks."""
    start = max(0, len(loose) - _MOST_LINES_IN_A_STEM)
    for place, (line, following) in enumerate(pairwise(loose)):
        opens_the_file = first and place == 0
        if _is_a_title(line, following, first=opens_the_file) or (
            first and _is_an_opening(line, following)
        ):
            start = max(start, place + 1)
    return start


def _is_a_title(line: QuizLine, following: QuizLine, *, first: bool) -> bool:
    text = line.text
    if following.heading or following.text in CONVERTERS_TYPES or text.startswith(("#", "//")):
        return True
    if (
        text in CONVERTERS_TYPES
        or not without_signs(text).strip(FORMULA + " ")
        or text.endswith("?")
    ):
        return False
    short = len(text.split()) <= 5 and text[-1] not in ".!:,;" and not ANY_GAP.search(text)
    stands_out = following.apart or line.mark or (first and not following.text[0].islower())
    return line.heading or remarks.is_title(text.rstrip(":")) or bool(short and stands_out)


def _is_an_opening(line: QuizLine, following: QuizLine) -> bool:
    """Whether the line is a worksheet's head, its task, or a chatbot's greeting."""
    if pointing.tells_to_look(line.text) and _ABOUT_SEVERAL.search(line.text):
        return True
    if remarks.is_instruction(line.text):
        return not line.text.endswith((":", "."))
    return remarks.is_worksheet_head(line.text) or (following.apart and line.text[-1] in ":!")


def may_be_an_answer(line: QuizLine) -> bool:
    """Whether the line may be an answer, rather than the start of the next question."""
    return not line.heading and line.text not in CONVERTERS_TYPES


def is_a_gap_sentence(line: QuizLine) -> bool:
    gap = ANY_GAP.search(line.text) and len(ANY_GAP.sub("", line.text).split()) > 2
    return bool(gap) and not line.tabular and ":" not in line.text[:20] and not line.heading


def numbered_gaps(line: QuizLine) -> list[QuizLine]:
    """A question for each gap of a text such as `I (1) ____ home. Then I (2) ____.`"""
    stems = []
    for sentence in re.split(r"(?<=[^\d.][.!?]) (?=[A-ZÀ-Þ„“\"])", line.text):
        for gap in _NUMBERED_GAP.finditer(sentence):
            before, after = (
                _NUMBERED_GAP.sub("…", side)
                for side in (sentence[: gap.start()], sentence[gap.end() :])
            )
            text, number = f"{before}___{after}", int(gap[1] or gap[2])
            stems.append(replace(line, text=text, kind=Kind.QUESTION, number=number))
    return stems
