"""From the entries of a reading to a pack of questions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from kiosk.base.i18n import translator
from kiosk.packs import limits
from kiosk.packs.formats.entries import Entry, EntryKind
from kiosk.packs.formats.formula_masks import masked, unmasked
from kiosk.packs.formats.item_entries import with_items
from kiosk.packs.formats.meanings import meanings
from kiosk.packs.formats.trainers import NAMES, share_out
from kiosk.packs.import_options import Direction
from kiosk.packs.lumara.media import language_and_text
from kiosk.packs.model import Form, Pack, Question, Topic
from kiosk.packs.spelling import fold
from kiosk.packs.wrong_options.lists import Listed, options_for
from kiosk.packs.wrong_options.near_forms import table_forms

_LONGEST_TITLE = 200
_MOST_FORMS = 12
_TURNED = "from "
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
    shares = _with_borrowed_options(topics, language)
    pairs = sum(not card.entry.is_a_question for card in cards)
    pack = Pack(
        id="",
        title=title,
        subject=subject or (_("Vocabulary") if 2 * pairs > len(cards) else _("Quiz")),
        topics=tuple(
            Topic(name, trainer, tuple(own))
            for (name, own), trainer in zip(shares, NAMES, strict=False)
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
    turned = replace(turned, column=_TURNED + entry.column)
    return [turned] if direction is Direction.BACKWARD else [entry, turned]


def _card(entry: Entry) -> _Card:
    if entry.is_a_question or entry.whole:
        return _Card(entry, frozenset([fold(entry.prompt) + entry.cue]))
    accepted = dict.fromkeys(form for answer in entry.answers for form in _meanings(answer))
    senses = frozenset(map(fold, _meanings(entry.prompt)) if entry.prompt else [entry.cue])
    return _Card(replace(entry, answers=tuple(accepted)), senses)


def _meanings(text: str) -> Iterator[str]:
    return map(unmasked, meanings(masked(text)))


def _asked(entry: Entry) -> tuple[str, str, str]:
    return entry.prompt.lower(), entry.cue, entry.column


def _accepting_each_other(cards: Sequence[_Card]) -> list[_Card]:
    """Typed entries with one prompt accept each other's answers, as a pupil cannot know which is
    meant.
    """
    accepted: dict[tuple[str, str, str], dict[str, None]] = defaultdict(dict)
    for entry, *_rest in cards:
        if not entry.is_closed:
            accepted[_asked(entry)] |= dict.fromkeys(entry.answers)

    def widened(entry: Entry) -> Entry:
        if entry.is_closed:
            return entry
        others = islice(accepted[_asked(entry)], limits.LIST_ENTRIES)
        return replace(
            entry, answers=tuple(dict.fromkeys((*entry.answers, *others)))[: limits.LIST_ENTRIES]
        )

    return [card._replace(entry=widened(card.entry)) for card in cards]


def _with_borrowed_options(
    topics: dict[str, list[_Card]], language: str
) -> list[tuple[str, list[Question]]]:
    """The trainers' topics. Entries borrow within the file's topic, or within a merged one.

    A long topic is cut afterwards, since each new line moves the cuts.
    """
    if len(topics) > limits.TRAINERS:
        return [(name, _questions(own, language)) for name, own in share_out(topics)]
    shares = share_out({name: _questions(own, language) for name, own in topics.items()})
    return [(name, list(own)) for name, own in shares]


def _questions(cards: Sequence[_Card], language: str) -> list[Question]:
    questions = [with_items(_as_written(c.entry, language), c.entry, language) for c in cards]
    by_column: dict[str, list[int]] = defaultdict(list)
    forms_of: dict[str, list[str]] = defaultdict(list)
    alike = Counter(card.entry.prompt for card in cards if card.entry.cue)
    for place, (entry, _senses) in enumerate(cards):
        if entry.style in _WITH_DISTRACTORS:
            # Those that all ask “Which country is this?” are each other's best options.
            kind = entry.prompt if alike[entry.prompt] > limits.WRONG_OPTIONS else ""
            by_column[f"{entry.column}\n{kind}"].append(place)
        if base := _base_of(entry):
            forms_of[base].append(entry.answers[0])
        if entry.sound and alike[entry.prompt] == 1 and _is_a_word_card(entry):
            questions[place] = replace(questions[place], sound_is_optional=True)
    for places in by_column.values():
        listed = [_listed(questions[n], cards[n], forms_of) for n in places]
        for place, options in zip(places, options_for(listed), strict=True):
            wrong, forms = _with_options(questions[place].answer, options)
            questions[place] = replace(questions[place], wrong=wrong, forms=forms)
    return questions


def _is_a_word_card(entry: Entry) -> bool:
    """Its prompt is a word to translate, and not a label such as “Track 3”."""
    is_a_word = any(map(str.isalpha, entry.prompt)) and not any(map(str.isdigit, entry.prompt))
    return is_a_word and entry.style is EntryKind.PAIR and not entry.is_a_question


def _as_written(entry: Entry, language: str) -> Question:
    own_language, spoken = language_and_text(entry.speak)
    return Question(
        entry.prompt,
        entry.answers,
        (Form.CHOICE,) if entry.style is EntryKind.CHOICE else (Form.TYPED,),
        entry.wrong,
        (),
        entry.explanation,
        entry.line,
        sheet=entry.sheet,
        options=entry.options,
        picture=entry.picture,
        sound=entry.sound,
        speak=spoken,
        speak_language="" if own_language == language else own_language,
        option_pictures=entry.option_pictures,
        any_number_form=entry.any_number_form,
        ranges=entry.ranges,
    )


def _base_of(entry: Entry) -> str:
    """The word of the row, if its column names a form: “go” in “go (past)”."""
    named = f" ({entry.column})"
    is_a_form = entry.style is EntryKind.FORM and entry.prompt.endswith(named)
    return entry.prompt.removesuffix(named) if is_a_form else ""


def _listed(question: Question, card: _Card, forms_of: dict[str, list[str]]) -> Listed:
    entry = card.entry
    if entry.is_a_question:
        return Listed(question, card.senses)
    if base := _base_of(entry):
        # “was/were” would be half right for “were”.
        in_the_row = forms_of[base][:_MOST_FORMS]
        others = [form for form in in_the_row if set(meanings(form)).isdisjoint(entry.answers)]
        return Listed(question, card.senses, forms=table_forms(base, entry.column, others))
    if entry.style is EntryKind.FORM and not entry.column.startswith(_TURNED):
        # All of the column “être” share that word, and are each other's best options.
        return Listed(question, frozenset([fold(entry.prompt)]), forms=())
    # “hard” is no form of “hart, fest”.
    return Listed(question, card.senses, is_a_translation=True, forms=())


def _with_options(
    answer: str, options: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[Form, ...]]:
    if options and (len(answer) > limits.COMFORTABLE_TYPING or "__" in answer):
        return options, (Form.CHOICE,)
    if len(options) == limits.WRONG_OPTIONS:
        return options, (Form.CHOICE, Form.TYPED)
    return (), (Form.TYPED,)
