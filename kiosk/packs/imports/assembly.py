"""From any format's entries to a pack."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from kiosk.i18n import translator
from kiosk.packs import limits, problems
from kiosk.packs.glyphs import check_characters
from kiosk.packs.imports import troubles
from kiosk.packs.imports.entries import Direction, Entry, Haul, Style, UnplayableError
from kiosk.packs.imports.markup import MEDIA, from_latex
from kiosk.packs.imports.meanings import meanings
from kiosk.packs.imports.trainers import NAMES, share_out
from kiosk.packs.model import Form, Pack, Question, Topic
from kiosk.packs.spelling import fold

_LONGEST_TITLE = 200
_CANDIDATES = 12
_SHORTEST_WITHOUT_ITS_PICTURE = 40
_ABOUT_A_PICTURE = re.compile(
    r"\b(?:picture|image[ns]?|photo|foto|figur[ea]|diagram|graph|gráfic|grafik|map|shown|listen"
    r"|hear|audio|video"
    r"|bild|abbild|abgebildet|karte|skizze|gezeigt|hör|écoute|escucha|dibujo|carte|mapa|schéma"
    r"|(?:this|these|above|below|dies\w*|hier|oben|unten|ce|cet|cette|ces|est[aeo]s?"
    r"|ci-dess\w+)\b)",
    re.I,
)
_ABOUT_THE_ORDER = re.compile(
    r"(?i:\b(?:above|oben|obigen?|ci-dessus|anteriores)\b)|^(?:\w+ )?[A-E] (?:and|und|et|y) [A-E]\b"
)


class _Card(NamedTuple):
    """An entry as it is asked."""

    entry: Entry
    turned: bool
    senses: frozenset[str]
    """The folds of the meanings of its prompt."""


def assemble(haul: Haul, title: str) -> Pack | None:
    cards = _accepting_each_other(
        [card for entry in _playable(haul) for card in _cards(entry, haul)]
    )
    if not cards:
        return None
    topics: dict[str, list[_Card]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for card in cards:
        name = (card.entry.topic or title)[:_LONGEST_TITLE].strip()
        topics[spellings.setdefault(name.casefold().rstrip("."), name)].append(card)
    _ = translator(haul.language)
    pairs = sum(card.entry.style is Style.PAIR and not _is_a_question(card.entry) for card in cards)
    pack = Pack(
        id="",
        title=title,
        subject=haul.subject or (_("Vocabulary") if 2 * pairs > len(cards) else _("Quiz")),
        topics=tuple(
            Topic(name, trainer, tuple(_questions(own)))
            for (name, own), trainer in zip(share_out(topics), NAMES, strict=False)
        ),
        language=haul.language,
    )
    return replace(pack, id=f"import-{pack.digest()[:16]}")


def _playable(haul: Haul) -> Iterator[Entry]:
    seen: dict[tuple[object, ...], int] = {}
    for written in haul.entries:
        haul.on_sheet(written.sheet)
        try:
            entry = _checked(_plain(written, haul))
        except UnplayableError as reason:
            haul.findings.add(reason.kind, written.line, **reason.fields)
            continue
        texts = (entry.prompt, *entry.answers, *entry.wrong)
        check_characters(" ".join(texts), entry.line, haul.findings)
        if ordered := next(filter(_ABOUT_THE_ORDER.search, texts[1:] * bool(entry.wrong)), None):
            haul.findings.add(troubles.ORDERED_OPTION, entry.line, text=ordered)
        if texts in seen:
            haul.findings.add(problems.REPEATED_QUESTION, entry.line, first=seen[texts])
        seen.setdefault(texts, entry.line)
        yield entry


def _plain(entry: Entry, haul: Haul) -> Entry:
    """Without formulas and pictures. A short prompt, or one that points at it, needs one."""
    hard: list[str] = []

    def plain(text: str) -> str:
        text, formula = from_latex(" ".join(text.replace(MEDIA, " ").split()))
        hard.extend([formula] * bool(formula))
        return text

    shown = (entry.prompt, *entry.answers, *entry.wrong)
    if any(MEDIA in text for text in shown):
        pointing = len(
            plain(entry.prompt)
        ) < _SHORTEST_WITHOUT_ITS_PICTURE or _ABOUT_A_PICTURE.search(entry.prompt)
        needed = (
            MEDIA in entry.prompt
            and pointing
            and (entry.style is not Style.PAIR or _is_a_question(entry))
        )
        if needed or any(MEDIA in text and not plain(text) for text in shown):
            raise UnplayableError(troubles.NEEDS_PICTURE)
        haul.findings.add(troubles.PICTURE_DROPPED, entry.line)
    answers = tuple(dict.fromkeys(map(plain, entry.answers)))
    wrong = tuple(
        option
        for option in dict.fromkeys(map(plain, entry.wrong))
        if option and option not in answers
    )
    explanation = plain(entry.explanation)
    entry = replace(
        entry, prompt=plain(entry.prompt), answers=answers, wrong=wrong, explanation=explanation
    )
    if hard:
        haul.findings.add(troubles.LATEX, entry.line, text=hard[0])
    if len(explanation) > limits.PROMPT:
        _ = translator(haul.language)
        haul.findings.add(problems.SHORTENED, entry.line, limit=limits.PROMPT, key=_("Explanation"))
        return replace(entry, explanation=explanation[: limits.PROMPT].strip())
    return entry


def _checked(entry: Entry) -> Entry:
    if not entry.answers or not entry.answers[0]:
        raise (
            UnplayableError(troubles.NO_ANSWER, text=entry.prompt)
            if entry.prompt
            else UnplayableError(troubles.EMPTY)
        )
    if not entry.prompt:
        raise UnplayableError(troubles.NO_PROMPT, text=entry.answers[0])
    if entry.style is Style.CHOICE and not entry.wrong:
        raise UnplayableError(troubles.NO_WRONG_OPTION, text=entry.prompt)
    return replace(
        entry, answers=tuple(filter(None, entry.answers)), wrong=entry.wrong[: limits.LIST_ENTRIES]
    )


def _is_a_question(entry: Entry) -> bool:
    """Its answer is one thing, commas and all. `warum?` beside `why?` is vocabulary."""
    asks = entry.prompt.endswith(("?", ":", "=")) and not entry.answers[0].endswith("?")
    return asks or "__" in entry.prompt


def _cards(entry: Entry, haul: Haul) -> Iterator[_Card]:
    direction = haul.recipe.direction if entry.style is Style.PAIR else Direction.FORWARD
    turned = replace(entry, prompt=entry.answers[0], answers=(entry.prompt,))
    sides = {
        Direction.FORWARD: [entry],
        Direction.BACKWARD: [turned],
        Direction.BOTH: [entry, turned],
    }
    for side in sides[direction][: 1 if entry.prompt == entry.answers[0] else 2]:
        texts = [
            (side.prompt, limits.PROMPT),
            *((text, limits.ANSWER) for text in side.answers + side.wrong),
        ]
        if long := next(((text, limit) for text, limit in texts if len(text) > limit), None):
            haul.on_sheet(entry.sheet)
            haul.findings.add(
                troubles.TOO_LONG, entry.line, text=long[0], count=len(long[0]), limit=long[1]
            )
        elif side.style is Style.PAIR and not _is_a_question(entry):
            accepted = dict.fromkeys(form for answer in side.answers for form in meanings(answer))
            yield _Card(
                replace(side, answers=tuple(accepted)),
                side is turned,
                frozenset(map(fold, meanings(side.prompt))),
            )
        else:
            yield _Card(side, side is turned, frozenset([fold(side.prompt)]))


def _accepting_each_other(cards: Sequence[_Card]) -> list[_Card]:
    """Where two that are typed ask the same, a pupil cannot know which is meant."""
    accepted: dict[str, dict[str, None]] = defaultdict(dict)
    for entry, *_rest in cards:
        if entry.style is not Style.CHOICE:
            accepted[entry.prompt.lower()] |= dict.fromkeys(entry.answers)

    def widened(entry: Entry) -> Entry:
        others = (
            ()
            if entry.style is Style.CHOICE
            else islice(accepted[entry.prompt.lower()], limits.LIST_ENTRIES)
        )
        return replace(
            entry, answers=tuple(dict.fromkeys((*entry.answers, *others)))[: limits.LIST_ENTRIES]
        )

    return [card._replace(entry=widened(card.entry)) for card in cards]


def _questions(cards: Sequence[_Card]) -> Iterator[Question]:
    """Those of one trainer. Pairs borrow their wrong options from each other."""
    folds = [frozenset(map(fold, card.entry.answers)) for card in cards]
    lenders = {
        turned: [
            n
            for n, card in enumerate(cards)
            if card.turned is turned and card.entry.style is Style.PAIR
        ]
        for turned in (False, True)
    }
    for place, (entry, turned, senses) in enumerate(cards):
        wrong, answer = entry.wrong, entry.answers[0]
        forms: tuple[Form, ...] = (Form.CHOICE,) if entry.style is Style.CHOICE else (Form.TYPED,)
        if entry.style is Style.PAIR:
            pool = lenders[turned]
            drawn = Random(entry.prompt + answer).sample(pool, min(len(pool), _CANDIDATES))
            safe = {
                fold(cards[n].entry.answers[0]): cards[n].entry.answers[0]
                for n in drawn
                if folds[n].isdisjoint(folds[place]) and senses.isdisjoint(cards[n].senses)
            }
            alike = sorted(safe.values(), key=lambda option: _unlikeness(option, answer))
            wrong, forms = _with_options(answer, tuple(alike[: limits.WRONG_OPTIONS]))
        yield Question(
            entry.prompt,
            entry.answers,
            forms,
            wrong,
            (),
            entry.explanation,
            entry.line,
            sheet=entry.sheet,
        )


def _unlikeness(option: str, answer: str) -> tuple[bool, int]:
    """A number beside a word, or a sentence beside one, would give the answer away."""
    return option[0].isdigit() != answer[0].isdigit(), abs(option.count(" ") - answer.count(" "))


def _with_options(
    answer: str, options: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[Form, ...]]:
    if options and (len(answer) > limits.COMFORTABLE_TYPING or "__" in answer):
        return options, (Form.CHOICE,)
    if len(options) == limits.WRONG_OPTIONS:
        return options, (Form.CHOICE, Form.TYPED)
    return (), (Form.TYPED,)
