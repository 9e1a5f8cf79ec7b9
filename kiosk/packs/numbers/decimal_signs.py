"""Which of 1.000 and 1,000 is a thousand in a pack."""

import re
from dataclasses import replace

from kiosk.base.languages import LANGUAGES
from kiosk.packs.model import Pack, Question

_SURELY_DECIMAL = re.compile(r"[-−]?(?:0([.,])\d+|\d+([.,])(?:\d\d?|\d{4,}))")
_BELOW_ONE = re.compile(r"(?<![\d.,])0([.,])\d+(?![.,]?\d)")
_DIGIT = re.compile(r"\d")


def with_decimal_sign(pack: Pack) -> Pack:
    """The pack, with each question that has digits in an answer knowing its decimal sign.

    That is the sign of its language, unless its own decimals all have the other one.
    """
    usual = LANGUAGES[pack.language].decimal_sign
    numeric = [question for question in pack.questions() if _has_digits(question)]
    used = {sign for question in numeric for sign in _signs_in(question)}
    own = used.pop() if len(used) == 1 else usual

    def sign_of(question: Question) -> str:
        return usual if question.ranges else own  # ranges were read by the language

    def told(question: Question) -> Question:
        sign = sign_of(question) if _has_digits(question) else question.decimal_sign
        return question if sign == question.decimal_sign else replace(question, decimal_sign=sign)

    knows = all(question.decimal_sign == sign_of(question) for question in numeric)
    return pack if knows else pack.with_questions(told)


def _has_digits(question: Question) -> bool:
    return any(map(_DIGIT.search, question.answers))


def _signs_in(question: Question) -> list[str]:
    found = map(_SURELY_DECIMAL.fullmatch, (*question.answers, *question.wrong))
    return [own[1] or own[2] for own in found if own] + _BELOW_ONE.findall(question.prompt)
