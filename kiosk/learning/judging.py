"""Is this answer right? And if not, was it close?"""

import re
from dataclasses import dataclass
from decimal import Decimal
from difflib import SequenceMatcher

from kiosk.packs.model import Form, Question
from kiosk.packs.spelling import fold, restyled, slips, unaccented
from kiosk.packs.text import tidy

_NUMBER = re.compile(r"([-+]?[0-9]*\.?[0-9]+)(\D*)")
_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_SHORTEST_WITH_SLIP = 3
"""In a shorter answer, one wrong letter is another answer altogether."""


@dataclass(frozen=True, slots=True)
class Verdict:
    right: bool
    given: str
    solution: str
    """The main answer; after a near miss, the accepted answer that was nearly hit."""
    near: bool = False

    def differences(self) -> tuple[frozenset[int], frozenset[int]]:
        """The places at which what was given and the solution differ, in each of them."""
        given: set[int] = set()
        solution: set[int] = set()
        ours, theirs = (restyled(text.rstrip(".!?… ")) for text in (self.given, self.solution))
        for change, a, b, c, d in SequenceMatcher(None, ours, theirs, False).get_opcodes():
            if change != "equal":
                given.update(n for n in range(a, b) if ours[n])
                solution.update(n for n in range(c, d) if theirs[n])
        return frozenset(given), frozenset(solution)


def judge(question: Question, form: Form, given: str) -> Verdict:
    """Judge an option, a typed text, or a sentence's cards joined by spaces."""
    given = tidy(given)
    if not given:
        return Verdict(False, given, question.answer)
    if form is not Form.TYPED:
        return Verdict(given in question.answers, given, question.answer)
    typed = fold(given)
    if typed in map(fold, question.answers):
        return Verdict(True, given, question.answer)
    close = next((answer for answer in question.answers if _is_near(typed, fold(answer))), None)
    return Verdict(False, given, close or question.answer, near=close is not None)


def _is_near(typed: str, answer: str) -> bool:
    ours, theirs = _NUMBER.fullmatch(typed), _NUMBER.fullmatch(answer)
    if ours and theirs:  # 57 for 56 is a wrong result, not a slip of the finger
        same_unit = slips(ours[2], theirs[2], 1) <= 1 or not ours[2]
        return Decimal(ours[1]) == Decimal(theirs[1]) and same_unit
    if unaccented(typed) == unaccented(answer):
        return True
    if typed.translate(_UMLAUTS_SPELLED_OUT) == answer.translate(_UMLAUTS_SPELLED_OUT):
        return True
    same_digits = re.findall(r"\d", typed) == re.findall(r"\d", answer)
    return same_digits and len(answer) >= _SHORTEST_WITH_SLIP and slips(typed, answer, 1) == 1


def judge_written(question: Question, given: str) -> Verdict:
    """Judge an answer that was written down, in the most lenient form that the question has."""
    if Form.SENTENCE in question.forms:
        return judge(question, Form.SENTENCE, given)
    if Form.TYPED not in question.forms and fold(given) in map(fold, question.wrong):
        return judge(question, Form.CHOICE, given)  # typing cannot tell Co from CO
    return judge(question, Form.TYPED, given)
