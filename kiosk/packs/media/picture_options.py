"""Answers and options that stand for pictures."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PureWindowsPath

from kiosk.packs.glyphs import showable
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.media.emoji import drawing_of, is_emoji
from kiosk.packs.media.names import PICTURES, comparable, has_suffix, unquoted
from kiosk.packs.model import Question
from kiosk.packs.spelling import fold


def are_emoji(options: Sequence[str]) -> bool:
    """Whether each is one emoji, and the font cannot show them all."""
    drawn = len(options) > 1 and all(map(is_emoji, options))
    return drawn and not set("".join(options)) - {"\ufe0f"} <= showable()


def with_picture_options(question: Question, attachments: Attachments) -> Question:
    """The question with its `option_pictures`. Its forms are the caller's to set.

    Once one option's file is there, all that read as pictures must be, or UnusableError is raised.
    """
    options = tuple(dict.fromkeys(question.items)) or (*question.answers, *question.wrong)
    if are_emoji(options) and (question.wrong or question.items):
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


def option_named(question: Question, written: str) -> str:
    """The option that somebody means. A picture's folder and suffix may be left out."""

    def path(text: str) -> PureWindowsPath:
        return PureWindowsPath(comparable(unquoted(text)))

    options, drawing = (*question.answers, *question.wrong), drawing_of(written)
    pictures = [option for option in options if question.picture_of(option)]
    for fitting in (
        [option for option in options if option == written],
        [option for option in pictures if path(option) == path(written)],
        [option for option in pictures if drawing and drawing_of(option) == drawing],
        [option for option in options if fold(option) == fold(written)],
        [one for one in pictures if str(path(written)) in (path(one).name, path(one).stem)],
    ):
        if len(fitting) == 1:
            return fitting[0]
    return written
