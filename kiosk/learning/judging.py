"""Is this answer right? And if not, was it close?"""

from kiosk.packs.comparing import strictly
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.model import Form, Question
from kiosk.packs.text import tidy

__all__ = ["Verdict", "judge", "judge_written"]


def judge(question: Question, form: Form, given: str) -> Verdict:
    """Judge an option, a typed text, or a sentence's cards joined by spaces."""
    rules = FORM_RULES[form]
    return rules.judge(question, rules.read(tidy(given)))


def judge_written(question: Question, given: str) -> Verdict:
    """Judge an answer that was written down, in the most lenient form that the question has."""
    if Form.SENTENCE in question.forms:
        return judge(question, Form.SENTENCE, given)
    if Form.TYPED not in question.forms and strictly(given) in map(strictly, question.wrong):
        return judge(question, Form.CHOICE, given)  # typing cannot tell Co from CO
    return judge(question, Form.TYPED, given)
