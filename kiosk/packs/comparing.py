"""What counts as a question's answer: each leniency holds, unless the question tests just that."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from kiosk.base.formulas import FORMULA, has_formula
from kiosk.packs import other_scripts, typed_maths
from kiosk.packs.model import Question
from kiosk.packs.plain_formulas import without_formulas
from kiosk.packs.spelling import exact_fold
from kiosk.packs.text import tidy

Leniency = Callable[[str], str]

_MATHEMATICS = re.compile(r"[\d^_√=≤≥±→⇌·×÷+½¼¾]|\bπ\b|-$")
_TERM = re.compile(r"[√^]|\)/|/\(")
_BARE_LATEX = re.compile(r"\\[A-Za-z]|[_^]\{|\{,\}|\\%")
_BETWEEN_ARABIC = re.compile("(?<=[\u0621-\u06d3])[ \u200c](?=[\u0621-\u06d3])")


def as_typed(text: str) -> str:
    """The text as it can be typed, with nothing forgiven yet."""
    text = without_formulas(tidy(text))
    return text if text.isascii() else other_scripts.in_plain_letters(text)


def strictly(text: str) -> str:
    """What is left when only case, spacing and the style of signs are forgiven."""
    return exact_fold(typed_maths.with_carets(as_typed(text)))


class Comparison:
    """`rivals` are texts that must not count as an answer."""

    def __init__(self, answers: Sequence[str], rivals: Sequence[str]) -> None:
        self._leniencies: list[Leniency] = []
        right, wrong = set(map(strictly, answers)), set(map(strictly, rivals))
        wrong -= right
        for leniency in _leniencies_for(answers):
            ours, theirs = ({_with(leniency, text) for text in texts} for texts in (right, wrong))
            if ours.isdisjoint(theirs):
                self._leniencies.append(leniency)
                right, wrong = ours, theirs
        others = [exact_fold(answer) for answer in answers if not has_formula(answer)]
        if self.forgives(other_scripts.without_vowel_marks):
            others += map(other_scripts.in_full_spelling, answers)
        self._right = right | (set(map(self.key, set(others) - set(answers))) - wrong)
        self._has_mathematics = self.forgives(typed_maths.with_usual_powers_on_the_line)

    def forgives(self, leniency: Leniency) -> bool:
        return leniency in self._leniencies

    def key(self, text: str) -> str:
        """Two texts count as the same if their keys are equal."""
        text = strictly(text)
        for leniency in self._leniencies:
            text = _with(leniency, text)
        return text

    def accepts(self, given: str) -> bool:
        ways = [given]
        if self._has_mathematics and _BARE_LATEX.search(given) and not has_formula(given):
            ways.append(rf"\({given}\)")
        if self.forgives(other_scripts.with_arabic_letters):  # a Persian keyboard has no ى
            ways.append(re.sub(r"ی\b", "ى", given))
        return any(self.key(way) in self._right for way in ways)


def _with(leniency: Leniency, text: str) -> str:
    lenient = leniency(text)
    return exact_fold(lenient) if lenient and lenient != text else text


def _written_together(text: str) -> str:
    """Persian's prefixes and endings are joined, set apart, or given a half space."""
    return _BETWEEN_ARABIC.sub("", text)


def _leniencies_for(answers: Sequence[str]) -> list[Leniency]:
    text = " ".join(answers)
    found = list(other_scripts.VARIANTS)
    if other_scripts.is_persian(text) or other_scripts.HALF_SPACE in text:
        found += [other_scripts.with_persian_letters, _written_together]
    formula, text = has_formula(text), typed_maths.with_carets(text)
    if formula or _MATHEMATICS.search(text):
        found += [typed_maths.with_usual_signs, typed_maths.with_usual_powers_on_the_line]
        if formula or _TERM.search(text):
            found += [typed_maths.without_needless_signs, typed_maths.without_times]
        if not formula and not all("^" in answer for answer in answers):
            found.append(typed_maths.with_powers_on_the_line)
    return found


def comparison_for(question: Question) -> Comparison:
    """A prompt is a rival too: it may give the word to be vowelled, or the term to be shortened."""
    formulas = (found[0] for found in FORMULA.finditer(question.prompt))
    return _comparison(question.answers, (*question.wrong, question.prompt, *formulas))


_comparison = lru_cache(64)(Comparison)
