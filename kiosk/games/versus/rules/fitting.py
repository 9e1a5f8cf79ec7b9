"""Which questions suit half a screen, while an opponent answers others."""

from kiosk.packs.model import Question

_LONGEST_PROMPT, _LONGEST_OPTION = 160, 48
_LONGEST_PROMPT_WITH_PICTURES, _LONGEST_OPTION_WITH_PICTURES = 90, 28


def _is_within(question: Question, prompt: int, option: int) -> bool:
    options = (text for text in (question.answer, *question.wrong) if not question.picture_of(text))
    return len(question.prompt) <= prompt and all(len(text) <= option for text in options)


def is_possible(question: Question) -> bool:
    """Two sides cannot listen at once, and pictures need their room."""
    if question.needs_sound or (question.picture and question.option_pictures):
        return False
    return not question.media() or _is_within(
        question, _LONGEST_PROMPT_WITH_PICTURES, _LONGEST_OPTION_WITH_PICTURES
    )


def is_short(question: Question) -> bool:
    """Longer texts have to scroll, so they are asked only if the pack has no others."""
    return _is_within(question, _LONGEST_PROMPT, _LONGEST_OPTION) and is_possible(question)
