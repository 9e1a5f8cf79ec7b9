"""“Hear it, spell it”: a pack of its own, made from a word list or a vocabulary list."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs import limits
from kiosk.packs.clues import needs_its_options
from kiosk.packs.formats.meanings import meanings, without_notes
from kiosk.packs.formats.trainers import NAMES, share_out
from kiosk.packs.model import Form, Pack, Question, Topic
from kiosk.packs.speaking.detection import languages_in, turned_round
from kiosk.packs.speaking.homophones import sounding_like
from kiosk.packs.speaking.pack_languages import QuestionLanguages
from kiosk.packs.speaking.wording import has_a_voice, is_in_another_script
from kiosk.packs.spelling import fold, unaccented

FEWEST_WORDS = 4
"""A topic needs this many, so that they can be each other's options."""

_ID = re.compile(r"dictation:(words|prompts|answers):([a-z]+):(.+)", re.S)
_CAN_BE_SPELT = re.compile(r"[¿¡]?(?:[^\W\d_]|['’])(?:[^\W\d_]|[ '’,-])*[.!?]?")
_SAMPLES = 3


class Side(StrEnum):
    WORDS = "words"
    PROMPTS = "prompts"
    ANSWERS = "answers"


class Recipe(NamedTuple):
    """It is all in the dictation's id, so two cabinets make one pack, whose answers merge."""

    source: str
    """The list's key."""
    side: Side
    language: str

    @property
    def key(self) -> str:
        return f"dictation:{self.side}:{self.language}:{self.source}"

    @staticmethod
    def in_key(key: str) -> "Recipe | None":
        found = _ID.fullmatch(key)
        return (
            Recipe(found[3], Side(found[1]), found[2]) if found and has_a_voice(found[2]) else None
        )


class Offer(NamedTuple):
    """A side of a list that can be dictated."""

    side: Side
    language: str
    """The likeliest. It may have no voice."""
    samples: tuple[str, ...]
    words: int


class _Entry(NamedTuple):
    chapter: str
    word: str
    clue: str
    origin: Question


def offers_of(pack: Pack, home: str) -> list[Offer]:
    """The likeliest comes first: the side that is not in the `home` language, or the answers."""
    languages, offers = languages_in(pack), []
    asked = len(pack.recorded()) - len(turned_round(pack))
    for side in (Side.ANSWERS, Side.PROMPTS) if pack.topics else (Side.WORDS,):
        entries = list(_entries(pack, side, "", languages))
        words = list(dict.fromkeys(entry.word for entry in entries))
        # A quiz has a few short prompts too, but they are no vocabulary.
        terms = sum(not entry.word.endswith("?") for entry in entries)
        if len(words) >= FEWEST_WORDS and (side is not Side.PROMPTS or 2 * terms > asked):
            counts = Counter(_language_of(languages[e.origin.id], side) for e in entries)
            offers.append(
                Offer(side, counts.most_common(1)[0][0], (*words[:_SAMPLES],), len(words))
            )
    return sorted(offers, key=lambda o: (not has_a_voice(o.language), o.language == home))


def dictation_of(pack: Pack, recipe: Recipe) -> Pack | None:
    """None if the list has too few words that can be spoken and spelt."""
    languages = languages_in(pack) if pack.topics else {}
    chapters: dict[str, list[Question]] = {}
    seen = set()
    for entry in _entries(pack, recipe.side, recipe.language, languages):
        if (word := fold(entry.word)) not in seen:
            seen.add(word)
            chapters.setdefault(entry.chapter, []).append(_question(entry, recipe, pack.language))
    if len(seen) < FEWEST_WORDS:
        return None
    _, trainers = translator(pack.language), {topic.title: topic.trainer for topic in pack.topics}
    topics = (
        Topic(title, trainers.get(title, name), tuple(questions))
        for (title, questions), name in zip(share_out(_large_enough(chapters)), NAMES, strict=False)
    )
    title = _("Dictation: {title}", title=pack.title)
    title += f" ({LANGUAGES[recipe.language].name})" * (recipe.language != pack.language)
    subject = pack.subject or _("Dictation")
    return Pack(recipe.key, title, subject, tuple(topics), pack.language, pack.time_pressure)


def _language_of(languages: QuestionLanguages, side: Side) -> str:
    return languages.prompt[0] if side is Side.PROMPTS else languages.answer


def _entries(
    pack: Pack, side: Side, language: str, languages: Mapping[str, QuestionLanguages]
) -> Iterator[_Entry]:
    """Where a line of the list has `language` only on its other side, that side is taken."""
    turned = turned_round(pack)
    other = Side.ANSWERS if side is Side.PROMPTS else Side.PROMPTS
    for title, questions in pack.chapters():
        for question in questions:
            if question.id in turned or question.needs_sound or question.items:
                continue
            answer = "" if question.picture_of(question.answer) else question.answer
            if not question.forms:
                text, clue = answer, question.explanation
            elif question.options or needs_its_options(question):
                continue
            else:
                own = languages[question.id]
                swapped = _language_of(own, side) != language == _language_of(own, other)
                takes_prompt = (side is Side.PROMPTS) != (swapped and len(own.prompt) == 1)
                text, clue = (question.prompt, answer)[:: 1 if takes_prompt else -1]
            if word := _spellable(text):
                yield _Entry(title, word, clue, question)


def _spellable(text: str) -> str:
    """What is said and has to be written: the first meaning, without a dictionary's notes."""
    bare = without_notes(text)
    forms = [form for form in meanings(bare) if _CAN_BE_SPELT.fullmatch(form)] if text else []
    word = next((form for form in forms if "," not in form), forms[0] if forms else "")
    is_fit = len(word) <= limits.COMFORTABLE_TYPING and not is_in_another_script(word)
    return word if is_fit else ""


def _question(entry: _Entry, recipe: Recipe, pack_language: str) -> Question:
    _, word, clue = translator(pack_language), entry.word, entry.clue
    if _gives_away(clue, word):
        clue = ""
    prompt = _("Write what you hear.") + (f" ({clue})" if clue else "")
    has_a_clue = bool(clue or entry.origin.picture)
    alike = () if has_a_clue else sounding_like(word, recipe.language)
    return replace(
        Question(prompt[: limits.PROMPT], (word, *alike), (Form.TYPED,)),
        speak=word,
        speak_language=recipe.language,
        picture=entry.origin.picture,
        line=entry.origin.line,
        sheet=entry.origin.sheet,
    )


def _gives_away(clue: str, word: str) -> bool:
    """As “das Hotel” does for “the hotel”."""
    ours, theirs = (re.findall(r"\w+", unaccented(text.lower())) for text in (word, clue))
    return bool(ours) and max(reversed(ours), key=len) in theirs


def _large_enough(chapters: dict[str, list[Question]]) -> dict[str, list[Question]]:
    """A chapter with too few words joins the one before it, and the first joins the next."""
    joined: dict[str, list[Question]] = {}
    for title, questions in chapters.items():
        last = next(reversed(joined), None)
        if last is not None and min(len(joined[last]), len(questions)) < FEWEST_WORDS:
            joined[f"{last.partition(' … ')[0]} … {title}"] = joined.pop(last) + questions
        else:
            joined[title] = questions
    return joined
