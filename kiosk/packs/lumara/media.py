"""A question's picture, recording and spoken text, and its options that are pictures."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from kiosk.base.languages import LANGUAGES
from kiosk.packs import problems
from kiosk.packs.glyphs import check_characters
from kiosk.packs.lumara import vocabulary
from kiosk.packs.lumara.outline import OPTION_KEYS, Block, may_be_a_picture, parts_of
from kiosk.packs.lumara.vocabulary import Key
from kiosk.packs.media import media_problems
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.media.names import PICTURES, comparable, has_suffix
from kiosk.packs.media.picture_options import with_picture_options
from kiosk.packs.model import Form, Question
from kiosk.packs.problems import Findings, UnusableError
from kiosk.packs.spelling import fold
from kiosk.packs.text import words

_NAMES_ITS_LANGUAGE = re.compile(r"([A-Za-z]{2})(?:[-_][A-Za-z]{2})? ?: ?(.+)")
_WITHOUT_A_VOICE = words("ar cs da el fa he hr hu it ja ko la nl pl pt ro ru sv tr uk zh")
"""Any other two letters before a colon are spoken, as in “Er: Hallo!”."""


def with_cues(
    question: Question, block: Block, findings: Findings, attachments: Attachments, language: str
) -> Question:
    """Raises UnusableError."""
    if (line := block.unclear) and line.key:
        name = findings.keys[line.key.name]
        raise UnusableError(problems.UNCLEAR_CUE, key=name, other=line.number)
    if vocabulary.CUE_KEYS.isdisjoint(block.lines):
        return question
    for key, lines in block.lines.items():
        if key in vocabulary.CUE_KEYS and len(lines) > 1:
            name = findings.keys[key.name]
            raise UnusableError(problems.SECOND_CUE, key=name, other=lines[1].number)
    own_language, spoken = language_and_text(block.value(Key.SPEAK))
    if own_language in _WITHOUT_A_VOICE:
        raise UnusableError(problems.NO_VOICE, text=own_language)
    picture, sound = block.value(Key.PICTURE), block.value(Key.SOUND)
    return replace(
        question,
        picture=picture and attachments.picture(picture),
        sound=sound and attachments.sound(sound),
        speak=spoken,
        speak_language="" if own_language == language else own_language,
    )


def language_and_text(spoken: str) -> tuple[str, str]:
    """`en: because` names its language."""
    named = _NAMES_ITS_LANGUAGE.fullmatch(spoken)
    if named and (named[1].lower() in LANGUAGES or named[1] in _WITHOUT_A_VOICE):
        return named[1].lower(), named[2]
    return "", spoken


def with_pictures(question: Question, findings: Findings, attachments: Attachments) -> Question:
    """The question with those of its options that are pictures. Raises UnusableError."""
    question = with_picture_options(question, attachments)
    if question.items:
        if not question.option_pictures and all(has_suffix(i, PICTURES) for i in question.items):
            attachments.picture(question.items[0])  # which says why it is not there
        return question
    if not question.option_pictures:
        options = (question.answer, *question.wrong)
        if question.wrong and all(map(attachments.names_a_sound, options)):
            raise UnusableError(media_problems.SOUND_AS_AN_OPTION, text=question.answer)
        if _are_meant_as_pictures(question):
            if attachments.named:
                attachments.picture(question.answer)  # which says why it is not there
            findings.add(problems.NAMES_AS_TEXT, question.line, text=question.answer)
        return question
    right = set(map(question.picture_of, question.answers)) - {""}
    if twins := [option for option in question.wrong if question.picture_of(option) in right]:
        findings.add(problems.WRONG_IS_RIGHT, question.line, text=twins[0])
        question = replace(
            question,
            wrong=tuple(option for option in question.wrong if option not in twins),
            option_pictures=tuple(one for one in question.option_pictures if one[0] not in twins),
        )
    if not question.wrong:
        raise UnusableError(problems.PICTURE_WITHOUT_OPTIONS)
    return question


def _are_meant_as_pictures(question: Question) -> bool:
    """In a quiz about files, some option is no picture's name, or the suffix is what is asked."""
    options = (question.answer, *question.wrong)
    if not all(has_suffix(option, PICTURES) for option in options):
        return False
    right, *wrong = (PurePosixPath(comparable(option)).suffix for option in options)
    return right in wrong


def check_what_is_shown(question: Question, block: Block, findings: Findings) -> None:
    for line in (line for key in OPTION_KEYS for line in block.lines.get(key, ())):
        if not line.value.isascii():
            options = filter(may_be_a_picture, parts_of(line.key, line.value))
            as_text = (option for option in options if not question.picture_of(option))
            check_characters("|".join(as_text), line.number, findings)
    if question.speak and question.forms != (Form.CHOICE,) and not question.items:
        answer = re.compile(rf"(?<!\w){re.escape(fold(question.answer))}(?!\w)")
        if answer.search(fold(question.speak)) and answer.search(fold(question.prompt)):
            findings.add(problems.SHOWS_WHAT_IS_SPOKEN, question.line, text=question.answer)
