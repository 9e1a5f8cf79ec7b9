"""What a question is called where there is room for text only."""

from collections import Counter
from collections.abc import Iterable

from kiosk.base.formulas import FORMULA
from kiosk.base.i18n import Translator
from kiosk.packs.model import Question


def shortened(text: str, letters: int) -> str:
    """The start of a long text. A formula that begins within it stays whole."""
    ends = (found.end() for found in FORMULA.finditer(text) if found.start() < letters)
    cut = max([letters, *ends])
    return text if len(text) <= cut else text[:cut] + "…"


def what_is_heard(question: Question, _: Translator) -> list[str]:
    recording = [_("Recording")] if question.sound else []
    return recording + ([_("Spoken: {text}", text=question.speak)] if question.speak else [])


def _cues(question: Question, _: Translator) -> list[str]:
    return ([_("Picture")] if question.picture else []) + what_is_heard(question, _)


def title_of(question: Question, _: Translator) -> str:
    """The prompt, or what stands in its place."""
    return question.prompt or " · ".join(_cues(question, _))


def labels_of(questions: Iterable[Question], _: Translator) -> dict[str, str]:
    """By id, a label that tells each question with media from the pack's others.

    It is the prompt with what is seen or heard. The answer, and then a number, follow if needed:
    “Which country is this? [Picture → France]”. Any other question is called by its prompt.
    """
    by_id = {question.id: question for question in questions}
    cues = {key: ", ".join(_cues(question, _)) for key, question in by_id.items()}
    alike = Counter((question.prompt, cues[key]) for key, question in by_id.items())
    labels, used = {}, Counter[tuple[str, str]]()
    for key, question in by_id.items():
        mark = cues[key]
        is_vague = alike[question.prompt, mark] > 1 or not (question.prompt or question.speak)
        if is_vague and (mark or question.option_pictures):
            mark = f"{mark} → {question.answer}".strip()
            used[question.prompt, mark] += 1
            mark += f" ({count})" if (count := used[question.prompt, mark]) > 1 else ""
        labels[key] = f"{question.prompt} [{mark}]".strip() if mark else question.prompt
    return labels
