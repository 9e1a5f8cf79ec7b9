"""Which keys type an answer."""

import re
import string

from kiosk.base.formulas import has_formula
from kiosk.packs import other_scripts
from kiosk.packs.comparing import as_typed, comparison_for, strictly
from kiosk.packs.model import Question
from kiosk.packs.numbers.reading import plainly, read_number
from kiosk.packs.plain_formulas import can_be_typed
from kiosk.packs.spelling import exact_fold, fold
from kiosk.packs.typed_maths import on_the_keys, with_carets

_OTHER_SCRIPT = re.compile("[\u0590-\u06ff\u3001-\ud7a3\ufb1d-\uffef]")
_MAY_NEED_ITS_SIGNS = re.compile(r"\d[.,}]\d{3}|[¼-¾⅐-⅞⁄]")
_SMALL = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def answer_to_type(question: Question) -> str:
    """The main answer, unless only another one has a plain form."""
    return next(filter(can_be_typed, question.answers), question.answer)


def keystrokes(answer: str, decimal: str, *, persian: bool = False) -> str:
    """The fewest different keys. `persian` is the keyboard's yeh and kaf."""
    if _MAY_NEED_ITS_SIGNS.search(answer) and (number := read_number(answer, decimal)):
        if number.separator in (".", ","):  # the point of 1.000 is no decimal sign
            signs = iter(re.findall("[.,]", plainly(answer)))
            return re.sub("[.,]", lambda sign: next(signs, sign[0]), fold(answer))
        if number.denominator > 1:  # a key for ½ would give it away
            return fold(plainly(answer))
    if has_formula(answer):  # Δ must not become δ
        text = re.sub(r"(?<=\W) | (?=[^\w(])|(?<=\d) (?=[^\W\d])", "", as_typed(answer))
        text = on_the_keys(text.translate(_SMALL).rstrip(".?,;"))
        return re.sub(r"(?<![\d,.])(\d+)[.,](?=\d+(?![\d,.]))", rf"\1{decimal}", text)
    if answer.isascii() or not _OTHER_SCRIPT.search(answer):
        plain = fold(answer)
    else:
        plain = exact_fold(other_scripts.without_vowel_marks(as_typed(answer))) or answer
        plain = plain.rstrip("؟،؛۔。、 ") or plain
        as_on_the_keys = (
            other_scripts.with_persian_letters if persian else other_scripts.with_arabic_letters
        )
        plain = as_on_the_keys(plain)
    return re.sub(r"(?<=\d)\.(?=\d)", decimal, plain) if "." in plain else plain


def keystrokes_for(question: Question, decimal: str, *, persian: bool = False) -> str:
    """Like `keystrokes`, but with the vowel marks or the power, if the question tests those."""
    answer = answer_to_type(question)
    usual, exact = keystrokes(answer, decimal, persian=persian), strictly(answer)
    if usual == exact:
        return usual
    comparison, number = comparison_for(question), read_number(answer, decimal)
    is_right = comparison.accepts(usual) or (number and number == read_number(usual, decimal))
    return usual if is_right or not exact else exact


def companions(answer: str) -> str:
    """Keys that a pupil may look for, although the answer can do without them."""
    if answer.isascii() and not has_formula(answer):
        return ""
    typed = with_carets(as_typed(answer))
    powers = "^²³" if has_formula(answer) else "^" + "".join(re.findall("[²³]", answer))
    return powers * ("^" in typed) + "()" * ("(" in typed and has_formula(answer))
