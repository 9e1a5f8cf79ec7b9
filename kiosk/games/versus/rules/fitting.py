"""Which questions suit half a screen, while an opponent answers others."""

from kiosk.packs.model import Question

_LONGEST_PROMPT, _LONGEST_OPTION = 160, 48
_LONGEST_PROMPT_ABOVE_PICTURES = 90


def is_possible(question: Question) -> bool:
    """Two sides cannot listen at once, and items or pictures as options take much room."""
    if question.option_pictures and (
        question.picture or len(question.prompt) > _LONGEST_PROMPT_ABOVE_PICTURES
    ):
        return False
    return not (question.needs_sound or question.items)


def is_short(question: Question) -> bool:
    """Longer texts have to scroll, so they are asked only if the pack has no others."""
    options = () if question.option_pictures else (question.answer, *question.wrong)
    fits = all(len(option) <= _LONGEST_OPTION for option in options)
    return fits and len(question.prompt) <= _LONGEST_PROMPT and is_possible(question)
