"""Is this answer right? And if not, was it close?"""

from kiosk.packs.comparing import strictly
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.media.picture_options import option_named
from kiosk.packs.model import Form, Question
from kiosk.packs.text import tidy

__all__ = ["Verdict", "judge", "judge_written"]


def judge(question: Question, form: Form, given: str) -> Verdict:
    """Judge an option, a typed text, or a sentence's cards joined by spaces.

    An order is written `a | b | c`, and groups `Birds: owl | duck; Fish: cod`.
    A typed number with the answer's value in another form has a `rewrite`, or is simply right.
    """
    rules = FORM_RULES[form]
    return rules.judge(question, rules.read(tidy(given)))


def judge_written(question: Question, given: str) -> Verdict:
    """Judge an answer that was written down, in the most lenient form that the question has."""
    if question.forms and not {Form.CHOICE, Form.TYPED}.intersection(question.forms):
        return judge(question, question.forms[0], given)
    if question.option_pictures:
        return judge(question, Form.CHOICE, option_named(question, given))
    if Form.TYPED not in question.forms and strictly(given) in map(strictly, question.wrong):
        return judge(question, Form.CHOICE, given)  # typing cannot tell Co from CO
    return judge(question, Form.TYPED, given)
