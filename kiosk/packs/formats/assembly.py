"""From the entries of a reading to a pack of questions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from kiosk.base.i18n import translator
from kiosk.packs import limits
from kiosk.packs.formats.entries import Entry, EntryKind
from kiosk.packs.formats.meanings import meanings
from kiosk.packs.formats.trainers import NAMES, share_out
from kiosk.packs.import_options import Direction
from kiosk.packs.model import Form, Pack, Question, Topic
from kiosk.packs.spelling import fold

_LONGEST_TITLE = 200
_CANDIDATES = 12
_WITH_DISTRACTORS = (EntryKind.PAIR, EntryKind.FORM, EntryKind.QUESTION)


class _Card(NamedTuple):
    """An entry as it is asked."""

    entry: Entry
    senses: frozenset[str]
    """The meanings of its prompt, each in its plainest spelling (see `fold`)."""


def assemble(entries: Sequence[Entry], title: str, subject: str, language: str) -> Pack:
    cards = _accepting_each_other(list(map(_card, entries)))
    topics: dict[str, list[_Card]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for card in cards:
        name = card.entry.topic[:_LONGEST_TITLE].strip() or title[:_LONGEST_TITLE].strip()
        topics[spellings.setdefault(name.casefold().rstrip("."), name)].append(card)
    _ = translator(language)
    pairs = sum(not card.entry.is_a_question for card in cards)
    pack = Pack(
        id="",
        title=title,
        subject=subject or (_("Vocabulary") if 2 * pairs > len(cards) else _("Quiz")),
        topics=tuple(
            Topic(name, trainer, tuple(_questions(own)))
            for (name, own), trainer in zip(share_out(topics), NAMES, strict=False)
        ),
        language=language,
    )
    return replace(pack, id=f"import-{pack.digest()[:16]}")


def in_direction(entry: Entry, direction: Direction) -> list[Entry]:
    if entry.style is not EntryKind.PAIR or direction is Direction.FORWARD:
        return [entry]
    style = EntryKind.QUESTION if entry.is_a_question else EntryKind.FORM
    turned = replace(
        entry, prompt=entry.answers[0], answers=(entry.prompt,), style=style, whole=False
    )
    if direction is Direction.BOTH and entry.prompt == entry.answers[0]:
        return [entry]
    turned = replace(turned, column=f"from {entry.column}")
    return [turned] if direction is Direction.BACKWARD else [entry, turned]


def _card(entry: Entry) -> _Card:
    if entry.is_a_question or entry.whole:
        return _Card(entry, frozenset([fold(entry.prompt)]))
    accepted = dict.fromkeys(form for answer in entry.answers for form in meanings(answer))
    senses = frozenset(map(fold, meanings(entry.prompt)))
    return _Card(replace(entry, answers=tuple(accepted)), senses)


def _accepting_each_other(cards: Sequence[_Card]) -> list[_Card]:
    """Typed entries with one prompt accept each other's answers, as a pupil cannot know which is
    meant.
    """
    accepted: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for entry, *_rest in cards:
        if entry.style is not EntryKind.CHOICE:
            accepted[entry.prompt.lower(), entry.column] |= dict.fromkeys(entry.answers)

    def widened(entry: Entry) -> Entry:
        others = (
            ()
            if entry.style is EntryKind.CHOICE
            else islice(accepted[entry.prompt.lower(), entry.column], limits.LIST_ENTRIES)
        )
        return replace(
            entry, answers=tuple(dict.fromkeys((*entry.answers, *others)))[: limits.LIST_ENTRIES]
        )

    return [card._replace(entry=widened(card.entry)) for card in cards]


def _questions(cards: Sequence[_Card]) -> Iterator[Question]:
    """One trainer's questions. Pairs take their wrong options from each other's answers."""
    folds = [frozenset(map(fold, card.entry.answers)) for card in cards]
    by_column: dict[str, list[int]] = defaultdict(list)
    for place, card in enumerate(cards):
        if card.entry.style in _WITH_DISTRACTORS:
            by_column[card.entry.column].append(place)
    for place, (entry, senses) in enumerate(cards):
        wrong, answer = entry.wrong, entry.answers[0]
        forms: tuple[Form, ...] = (
            (Form.CHOICE,) if entry.style is EntryKind.CHOICE else (Form.TYPED,)
        )
        if entry.style in _WITH_DISTRACTORS:
            pool = by_column[entry.column]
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
            options=entry.options,
        )


def _unlikeness(option: str, answer: str) -> tuple[bool, int]:
    """Sort key for distractors. A number or a sentence among words gives the answer away."""
    return option[0].isdigit() != answer[0].isdigit(), abs(option.count(" ") - answer.count(" "))


def _with_options(
    answer: str, options: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[Form, ...]]:
    if options and (len(answer) > limits.COMFORTABLE_TYPING or "__" in answer):
        return options, (Form.CHOICE,)
    if len(options) == limits.WRONG_OPTIONS:
        return options, (Form.CHOICE, Form.TYPED)
    return (), (Form.TYPED,)
