"""Choosing one of up to four options."""

from random import Random
from typing import NamedTuple

from kiosk.base.formulas import has_formula
from kiosk.base.i18n import N_
from kiosk.packs import limits, problems
from kiosk.packs.comparing import comparison_for, strictly
from kiosk.packs.forms.rules import Deal, FormRules
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.model import Question
from kiosk.packs.option_order import letters_in, refers_to_others, with_letter
from kiosk.packs.problems import UnusableError


class Chosen(NamedTuple):
    text: str


class ChoiceRules(FormRules[Chosen]):
    label = N_("choice")
    pack_names = ("auswahl", "choice")
    produces = False

    def check(self, question: Question) -> None:
        if not question.wrong:
            raise UnusableError(problems.CHOICE_WITHOUT_OPTIONS)

    def deal(self, question: Question, rng: Random, known_answers: int) -> Deal:
        if _is_ordered(question):
            options = _in_their_order(question, rng)
        else:
            wrong = rng.sample(question.wrong, min(len(question.wrong), limits.WRONG_OPTIONS))
            options = [question.answer, *wrong]
            rng.shuffle(options)
            options.sort(key=refers_to_others)  # “All of the above” stands last
        return Deal(tuple(options), len(options))

    def labels(self, question: Question, pieces: tuple[str, ...]) -> tuple[str, ...]:
        """The options get their letters if one of them refers to others."""
        if not _is_ordered(question):
            return pieces
        return tuple(with_letter(piece, question.options) for piece in pieces)

    def read(self, text: str) -> Chosen:
        return Chosen(text)

    def judge(self, question: Question, response: Chosen) -> Verdict:
        text = response.text
        right = text in question.answers or (
            text not in question.wrong and _is_its_formula(text, question)
        )
        return Verdict(right, text, question.answer)

    def seconds(self, for_a_choice: float, joystick_characters: int, pieces: int) -> float:
        return for_a_choice


RULES = ChoiceRules()


def _is_its_formula(text: str, question: Question) -> bool:
    """A program may name the option in its plain form."""
    return (
        any(map(has_formula, (text, *question.answers)))
        and comparison_for(question).accepts(text)
        and strictly(text) not in map(strictly, question.wrong)
    )


def _is_ordered(question: Question) -> bool:
    """A teacher's correction may have brought in an answer that has no letter."""
    return question.answer in question.options


def _in_their_order(question: Question, rng: Random) -> list[str]:
    """If there are too many options, those that “Both A and B” names are kept."""
    named = {letter for option in question.options for letter in letters_in(option)}
    needed = letters_in(question.answer)

    def rank(option: str) -> tuple[bool, bool, bool, float]:
        letter = with_letter(option, question.options)[0]
        return letter not in needed, letter not in named, bool(letters_in(option)), rng.random()

    shown = {question.answer, *sorted(question.wrong, key=rank)[: limits.WRONG_OPTIONS]}
    return [option for option in question.options if option in shown]
