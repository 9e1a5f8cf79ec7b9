"""Wrong options for a question that has none. docs/developers/options.md has the reasons."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from random import Random

from kiosk.packs import limits
from kiosk.packs.model import Form, Question
from kiosk.packs.option_order import refers_to_others
from kiosk.packs.spelling import fold
from kiosk.packs.wrong_options import near_forms, near_sentences
from kiosk.packs.wrong_options.option_looks import disguising, likeness, unlikeness_of_shape
from kiosk.packs.wrong_options.sameness import (
    CACHED,
    may_be_in_range,
    may_share_an_answer,
    quantity,
    senses,
)

FEWEST_DISTRACTORS = 2
_CANDIDATES = 24
_SHORTLIST = 6
_ASKED_ABOUT = re.compile(r'„[^“]*“|"[^"]*"|\([^)]*\)|\d+')
_SAME_KIND = 0.2
_MISTAKES_READ = 5
_MOST_KEPT = 2
"""At least one option is left free, to disguise the answer with."""


def as_choice(
    question: Question, siblings: Sequence[Question], rng: Random, mistakes: Sequence[str] = ()
) -> Question | None:
    """The question with wrong options, or None if too few are surely wrong.

    `mistakes` are wrong answers that pupils gave to it, the commonest first.
    """
    if question.wrong:
        return question
    if question.items:
        return None
    others = rng.sample(siblings, min(len(siblings), _CANDIDATES))
    mistakes = [text.strip() for text in mistakes[:_MISTAKES_READ] if text.strip()]
    if question.option_pictures:
        return _with_pictures(question, others)
    if Form.SENTENCE in question.forms:
        wrong = _sentences(question, others, mistakes)
    else:
        wrong = words_or_numbers(question, others, rng, mistakes)
    return replace(question, wrong=tuple(wrong)) if len(wrong) >= FEWEST_DISTRACTORS else None


def _with_pictures(question: Question, others: Sequence[Question]) -> Question | None:
    """An answer that is a picture stands among the pictures that answer other questions."""
    right = set(map(question.picture_of, question.answers))
    lent = {
        other.picture_of(other.answer): other.answer
        for other in others
        if not may_share_an_answer(question, other)
    }
    wrong = [(name, picture) for picture, name in lent.items() if picture not in {"", *right}]
    if len(wrong := wrong[: limits.WRONG_OPTIONS]) < FEWEST_DISTRACTORS:
        return None
    names = tuple(name for name, _picture in wrong)
    return replace(question, wrong=names, option_pictures=(*question.option_pictures, *wrong))


def _sentences(
    question: Question, others: Sequence[Question], mistakes: Sequence[str]
) -> list[str]:
    sets = (near_sentences.around_a_mistake(question, text) for text in mistakes)
    made = next(filter(None, sets), None) or near_sentences.with_extra_cards(question)
    right = set(map(fold, question.answers))
    made = [text for text in dict.fromkeys(made) if fold(text) not in right]
    if len(made) == limits.WRONG_OPTIONS:
        return made
    lenders = _lenders(question, others)
    # One sentence beside its wrong twin would stand out, so another brings its twin along.
    twins = near_sentences.with_extra_cards(lenders[0])[:1] if made and lenders else []
    borrowed = [other.answer for other in lenders]
    rest = _surely_wrong(question, [*borrowed[:1], *twins, *borrowed[1:]], limits.WRONG_OPTIONS)
    return list(dict.fromkeys([*made, *rest]))[: limits.WRONG_OPTIONS]


def words_or_numbers(
    question: Question,
    others: Sequence[Question],
    rng: Random,
    mistakes: Sequence[str] = (),
    *,
    forms: Sequence[str] | None = None,
) -> list[str]:
    """Up to three options. Of equally good `others`, the earlier ones lend their answers.

    `forms` are wrong forms of the answer. With None, they are worked out from the prompt.
    """
    near = near_forms.results(question) or list(
        near_forms.word_forms(question, others) if forms is None else forms
    )
    near = _surely_wrong(question, near, _SHORTLIST)
    is_enough = len(near) >= limits.WRONG_OPTIONS
    lenders = [] if is_enough and not mistakes else _lenders(question, others)
    known = {fold(t): t for t in chain((q.answer for q in lenders), near)} if mistakes else {}
    usable = (known.get(fold(text)) or _if_close(question, text) for text in mistakes)
    given = _surely_wrong(question, filter(None, usable), _MOST_KEPT)
    best, rest = ([], near) if is_enough else _most_alike(question, lenders)
    sure = _surely_wrong(question, chain(given, () if is_enough else near, best), _MOST_KEPT)
    shortlist = _surely_wrong(question, chain(sure, near, best, rest), _SHORTLIST)
    return disguising(question.prompt, question.answer, shortlist, len(sure), rng)


def _if_close(question: Question, text: str) -> str:
    """Classmates will read it, so it must be built from the question's own word or a number."""
    text = text.lower() if question.answer.islower() else text
    if near_forms.is_a_wrong_result(question, text):
        number = re.sub(r"[^-\d.,/]", "", text.replace("−", "-"))
        sign = next((sign for sign in ",." if sign in question.answer + question.prompt[:-1]), "")
        return (re.sub("[.,]", sign, number) if sign else number) + _unit(question.answer)
    return text if near_forms.is_a_wrong_form(question, text) else ""


def _unit(text: str) -> str:
    return re.split(r"\d", text)[-1]


def _surely_wrong(question: Question, options: Iterable[str], most: int) -> list[str]:
    """The first options that mean neither an answer nor the same as an earlier one."""
    taken, found = set(senses(*question.answers)), list[str]()
    for option in options:
        if taken.isdisjoint(own := senses(option)) and not may_be_in_range(question, option):
            taken |= own
            found.append(option)
            if len(found) == most:
                break
    return found


def _most_alike(question: Question, lenders: Sequence[Question]) -> tuple[list[str], list[str]]:
    """The answers that are clearly more alike than the third best, and those about as alike.

    Of the latter, the one most like the prompt comes first, as answers often echo their prompts.
    """
    rated: dict[frozenset[str], tuple[str, float]] = {}
    for other in lenders:
        rated.setdefault(senses(other.answer), (other.answer, _unlikeness(question, other)))
    ranked = list(rated.values())
    if not ranked:
        return [], []
    third = ranked[: limits.WRONG_OPTIONS][-1][1]
    best = [text for text, unlikeness in ranked if unlikeness < third - _SAME_KIND]
    rest = [text for text, unlikeness in ranked[len(best) :] if unlikeness <= third + _SAME_KIND]
    return best, [max(rest, key=lambda text: likeness(text, question.prompt)), *rest]


@lru_cache(CACHED)
def _unit_of(answer: str) -> str | None:
    value = quantity(answer)
    return value and value[1]


@lru_cache(CACHED)
def _words(prompt: str) -> frozenset[str]:
    """What a prompt asks for, without the word or number that it asks about."""
    return frozenset(_ASKED_ABOUT.sub("…", prompt).lower().split()[:20])


def _unlikeness(question: Question, other: Question) -> float:
    """Answers are alike in kind if they have the same shape and their prompts set the same task."""
    ours, theirs = _words(question.prompt), _words(other.prompt)
    same_task = len(ours & theirs) / (len(ours | theirs) or 1)
    return unlikeness_of_shape(other.answer, question.answer) - same_task


def study(question: Question) -> None:
    """Work out ahead what it takes to borrow this question's answer."""
    _unit_of(question.answer)
    may_share_an_answer(question, question)
    _unlikeness(question, question)


def _lenders(question: Question, others: Sequence[Question]) -> list[Question]:
    """The questions whose answers can be borrowed, those most alike in kind first.

    Sentences go with sentences and numbers with the same unit, as 100 cm may be as right as 1 m.
    """
    is_a_sentence = Form.SENTENCE in question.forms
    fitting = (
        other
        for other in others
        if (Form.SENTENCE in other.forms) == is_a_sentence
        and not (other.option_pictures or other.items)
        and _unit_of(other.answer) == _unit_of(question.answer)
        and not (other.options and refers_to_others(other.answer))
        and not may_share_an_answer(question, other)
    )
    return sorted(fitting, key=lambda other: _unlikeness(question, other))
