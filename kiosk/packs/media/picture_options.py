"""Answers and options that stand for pictures."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.packs.glyphs import showable
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.media.emoji import is_emoji
from kiosk.packs.media.names import PICTURES, has_suffix
from kiosk.packs.model import Question


def are_emoji(options: Sequence[str]) -> bool:
    """Whether each is one emoji, and the font cannot show them all."""
    drawn = len(options) > 1 and all(map(is_emoji, options))
    return drawn and not {option[0] for option in options} <= showable()


def with_picture_options(question: Question, attachments: Attachments) -> Question:
    """The question with its `option_pictures`. Its forms are the caller's to set.

    Once one option's file is there, all that read as pictures must be, or UnusableError is raised.
    """
    options = (*question.answers, *question.wrong)
    if are_emoji(options) and question.wrong:
        pictured = list(options)
    elif any(map(attachments.names_a_picture, options)):
        pictured = [
            text
            for text in options
            if attachments.names_a_picture(text) or has_suffix(text, PICTURES) or is_emoji(text)
        ]
    else:
        return question
    return replace(question, option_pictures=tuple((t, attachments.picture(t)) for t in pictured))
