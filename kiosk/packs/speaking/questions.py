"""What is said for a question, and what must stay unsaid."""

import re
from collections.abc import Iterable, Sequence

from kiosk.base.utterances import PAUSE, Utterance
from kiosk.packs.forms.groups import bins_in
from kiosk.packs.model import Question
from kiosk.packs.speaking.pack_languages import PackLanguages
from kiosk.packs.speaking.signs import GAP
from kiosk.packs.speaking.wording import is_in_another_script, utterance_of
from kiosk.packs.spelling import fold, unaccented

_ABOUT_SPELLING = re.compile(r"spel[lt]|schreib|geschrieben|orthograph|écri|ortograf|escri", re.I)
_ABOUT_NUMBER_WORDS = re.compile(
    r"\b(?:(?:as a|in) words?|als (?:zahl)?wort|in worten|zahlwort|en (?:toutes )?lettres"
    r"|(?:con|en) (?:letras|palabras)|(?:which number is|how do you (?:say|write|spell)"
    r"|welche zahl ist|wie (?:heißt|schreibt man) die zahl|quel nombre est|qué número es) \d+)\b",
    re.I,
)
_ABOUT_FIGURES = re.compile(
    r"\b(?:in (?:figures|digits|ziffern)|as a number|als zahl|en (?:chiffres|cifras))\b", re.I
)
_SOUND_ALIKE = str.maketrans(
    dict.fromkeys("aeiouyh '-", "") | dict(zip("cqgzvwbd", "kkksffpt", strict=True))
)


def spoken_text(question: Question, pack_language: str) -> Utterance:
    """Its text that is heard and not shown. Empty if a part of it cannot be said."""
    if is_in_another_script(question.speak):
        return ()
    return utterance_of(question.speak, [question.speak_language or pack_language])


def prompt_aloud(question: Question, languages: PackLanguages, *, spelling: bool) -> Utterance:
    prompt, own = question.prompt, languages.of(question)
    if spelling:
        for answer in question.answers:
            prompt = re.sub(rf"(?<!\w){re.escape(answer)}(?!\w)", GAP, prompt, flags=re.I)
    if _asks_for_a_number_in_words(question) and own.answer in own.prompt:
        prompt = re.sub(r"\d+(?:[.,]\d+)*", GAP, prompt)
    if prompt.strip().isdecimal() and own.prompt[0] == own.answer:
        # To read “12” in the language of “douze” is to answer.
        return (
            () if not any(map(str.isdecimal, question.answer)) else utterance_of(prompt, own.prompt)
        )
    return utterance_of(prompt, own.prompt)


def _asks_for_a_number_in_words(question: Question) -> bool:
    has_digits = any(map(str.isdecimal, question.answer))
    return bool(_ABOUT_NUMBER_WORDS.search(question.prompt)) and not (has_digits or question.cue)


def option_aloud(question: Question, option: str, languages: PackLanguages) -> Utterance:
    """The text of a picture is only its file's name."""
    if question.picture_of(option):
        return ()
    return utterance_of(option, [languages.of(question).answer])


def list_aloud(question: Question, texts: Iterable[str], languages: PackLanguages) -> Utterance:
    spoken = filter(None, (option_aloud(question, text, languages) for text in texts))
    return tuple(part for one in spoken for part in (PAUSE, *one))[1:]


def solution_aloud(
    question: Question, solution: str, languages: PackLanguages, *, explained: bool
) -> Utterance:
    bins = bins_in(solution, question) if question.bins else ()
    texts = question.steps or [text for name, items in bins for text in (name, *items)]
    answer = list_aloud(question, texts or [solution], languages)
    explanation = question.explanation if explained else ""
    reason = utterance_of(explanation, languages.of(question).explanation)
    return (*answer, PAUSE, *reason) if answer and reason else answer or reason


def would_give_away(question: Question, options: Sequence[str]) -> bool:
    """Whether hearing the options would show which is right, without reading any of them.

    That is so if the answer is what was just heard, if it is the prompt's number in figures, or
    if the others are misspellings of it.
    """
    if question.speak and fold(question.speak) in map(fold, question.answers):
        return True
    if question.answer.isdecimal() and _ABOUT_FIGURES.search(question.prompt):
        return True
    if not _ABOUT_SPELLING.search(question.prompt):
        return False
    alike = sum(_skeleton(option) == _skeleton(question.answer) for option in options)
    return alike > 1 and any(map(str.isalpha, question.answer))


def _skeleton(text: str) -> str:
    return re.sub(r"(.)\1+", r"\1", unaccented(text.lower()).translate(_SOUND_ALIKE))
