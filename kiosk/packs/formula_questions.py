"""Making sure that each formula of a pack can be drawn, and each answer can be given."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from kiosk.base.formulas import FORMULA, FormulaError, check
from kiosk.packs import formula_problems
from kiosk.packs.model import Form, Pack, Question
from kiosk.packs.numbers.decimal_signs import with_decimal_sign
from kiosk.packs.plain_formulas import can_be_typed
from kiosk.packs.problems import Findings, Kind, Problem
from kiosk.packs.wrong_options.distractors import as_choice

_LENDERS = 6
_LATEX = re.compile(r"\\[(\[].*(?:\\[A-Za-z]|[\w}][_^][\w{]|=)|\\(?:[dt]?frac|sqrt|ce|vec)[{\[]")
_HALF_RAISED = re.compile(r"\^(?:\d\d|-\d)|(?<!\\log)_\d\d")


def answerable(pack: Pack) -> Pack:
    """The pack as it is played: an answer that cannot be typed is chosen, or is not asked.

    This is quick enough for the cabinet, and needed for older packs and for corrected answers.
    """
    pack = with_decimal_sign(pack)
    return _with_choices(pack, Findings()) or pack


def with_playable_formulas(pack: Pack) -> tuple[Pack | None, tuple[Problem, ...]]:
    """A pack that has just been read, less the questions whose formulas cannot be drawn or
    answered. None if that leaves nothing.
    """
    findings, pack = Findings(), with_decimal_sign(pack)
    drawable = _changed(pack, lambda question, _siblings: _drawable(question, findings))
    playable = drawable and _with_choices(drawable, findings)
    if playable is None:
        findings.add(formula_problems.NOTHING_LEFT, None)
    return playable, findings.in_order()


def _changed(
    pack: Pack, change: Callable[[Question, Sequence[Question]], Question | None]
) -> Pack | None:
    """`change` also gets the question's siblings. A topic that is left empty goes."""

    def changed(questions: tuple[Question, ...]) -> tuple[Question, ...]:
        return tuple(filter(None, (change(question, questions) for question in questions)))

    topics = tuple(replace(t, questions=own) for t in pack.topics if (own := changed(t.questions)))
    groups = tuple(replace(g, words=own) for g in pack.groups if (own := changed(g.words)))
    result = replace(pack, topics=topics, notes=changed(pack.notes), groups=groups)
    if result == pack:
        return pack
    return result if topics or groups else None


def _with_choices(pack: Pack, findings: Findings) -> Pack | None:
    everything = pack.questions()

    def answered(question: Question, siblings: Sequence[Question]) -> Question | None:
        if Form.TYPED not in question.forms or any(map(can_be_typed, question.answers)):
            return question
        rng = Random(question.prompt + question.answer)
        some = rng.sample(siblings, min(len(siblings), _LENDERS))
        if chosen := as_choice(question, some, rng) or as_choice(question, everything, rng):
            return replace(chosen, forms=(Form.CHOICE,))
        _add(findings, formula_problems.CANNOT_BE_TYPED, question, text=question.answer)
        return None

    return _changed(pack, answered)


def _drawable(question: Question, findings: Findings) -> Question | None:
    """A question does without an explanation that cannot be drawn."""
    asked = (question.prompt, *question.answers, *question.wrong, *question.extra)
    texts = [text for text in (*asked, question.explanation) if "\\" in text or "$" in text]
    for text in texts:
        formulas = [found["latex"] for found in FORMULA.finditer(text)]
        if fault := next(filter(None, map(_fault, formulas)), None):
            _add(findings, formula_problems.IN_DOUBT, question)
            if text not in asked:
                return replace(question, explanation="")
            _add(findings, fault[0], question, text=fault[1])
            return None
    for text in texts:
        if _LATEX.search(FORMULA.sub(" ", text)):
            _add(findings, formula_problems.NOT_MARKED, question)
            break
        if any(_is_half_raised(found["latex"]) for found in FORMULA.finditer(text)):
            _add(findings, formula_problems.HALF_RAISED, question)
            break
    return question


def _is_half_raised(latex: str) -> bool:
    """Whoever writes 2^10 means the tenth power, but LaTeX raises only the 1."""
    return bool(_HALF_RAISED.search(latex)) and not re.search(r"\\(?:int|sum|ce|pu|si|SI)", latex)


@lru_cache(1024)
def _fault(latex: str) -> tuple[Kind, str] | None:
    try:
        check(latex)
    except FormulaError as error:
        if error.unknown:
            return formula_problems.UNKNOWN, error.unknown
        return formula_problems.TOO_LARGE if error.too_large else formula_problems.BROKEN, latex
    return None


def _add(findings: Findings, kind: Kind, question: Question, **fields: object) -> None:
    findings.add(kind, question.line, sheet_number=question.sheet, **fields)
