"""From the signs in an entry's texts to its picture, its sound and its options' pictures."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from zlib import crc32

from kiosk.packs import import_problems, limits, pointing
from kiosk.packs.files.figures import Figure, Figures
from kiosk.packs.files.signs import (
    SIGN,
    SIGNS,
    is_only_signs,
    is_sound,
    signs_in,
    without_signs,
    words_in,
)
from kiosk.packs.formats.entries import Entry, EntryKind, UnplayableError
from kiosk.packs.formats.proposal import Evidence, Proposal
from kiosk.packs.media import media_problems
from kiosk.packs.media.attachments import check_count
from kiosk.packs.media.names import PICTURES, has_suffix
from kiosk.packs.media.picture_options import are_emoji
from kiosk.packs.problems import UnusableError

_SHORTEST_WITHOUT_ITS_PICTURE = 40
_IN_A_SENTENCE = re.compile(
    rf"\b((?:[a-zß-ÿ\d]\w{{0,30}}|The|An?|D(?:er|ie|as)|Eine?|L[ea]|El),? )[{SIGNS}]"
    r"(?= (?:[a-zß-ÿ\d+=×·-]|___))"
)
"""A picture that stands for a word."""
_NEIGHBOURS = 12
_NOT_THERE = (media_problems.MISSING_FILE, media_problems.LINKED_FILE, media_problems.FILE_OUTSIDE)


def picture_first(entry: Entry) -> Entry:
    """In a pair of a word and a picture, the picture is the prompt whichever comes first."""
    answer = entry.answers[0] if entry.answers else ""
    if entry.style is EntryKind.PAIR and is_only_signs(answer) and not entry.is_a_question:
        return replace(entry, prompt=answer, answers=(entry.prompt,), whole=False)
    return entry


class Illustrator:
    def __init__(self, proposal: Proposal, figures: Figures) -> None:
        self._proposal, self._figures = proposal, figures
        self._too_many = len(self._in(proposal.entries)) > limits.MEDIA
        if self._too_many:
            needed = [entry for entry in proposal.entries if not self._does_without(entry)]
            check_count(len(self._in(needed)))

    def _in(self, entries: Sequence[Entry]) -> dict[str, Figure]:
        texts = "".join(entry.prompt + entry.shared for entry in entries)
        return {found.name: found for s in signs_in(texts) if (found := self._figures.get(s))}

    @cached_property
    def _come_along(self) -> set[bool]:
        """Whether any sound (True) and any picture (False) is there. An export often has none."""
        return {
            figure.is_sound
            for name, figure in self._in(self._proposal.entries).items()
            if figure.is_held or self._figures.is_beside(name)
        }

    def illustrated(self, entry: Entry) -> Entry:
        """The entry with hashes instead of signs. Raises UnplayableError."""
        entry = self._with_options(self._with_named_options(self._without_telling_labels(entry)))
        if not signs_in(entry.prompt + entry.shared):
            pictured = self._figures or self._figures.has_backgrounds
            test = pointing.needs_one if pictured else pointing.names_one
            asks = entry.answers and entry.is_a_question and not entry.option_pictures
            if asks and test(entry.prompt):
                self._proposal.doubt(import_problems.LACKS_MEDIA, entry.line)
            return entry
        picture, sound = (self._medium(entry, sounds=sounds) for sounds in (False, True))
        prompt = without_signs(
            _IN_A_SENTENCE.sub(r"\1…", entry.prompt) if picture else entry.prompt
        )
        return replace(entry, prompt=prompt, picture=picture, sound=sound, shared="")

    def set_aside(self, entry: Entry) -> None:
        """Keep what a pair would show if it were asked the other way round."""
        if entry.style is EntryKind.PAIR and not self._too_many:
            signs = signs_in(entry.prompt + entry.answers[0])
            self._figures.spare.update(map(self._figures.name, signs))

    # The prompt

    def _without_telling_labels(self, entry: Entry) -> Entry:
        """A link to a sound or a picture is often labelled with what it says or shows."""
        prompt, answers = entry.prompt, list(filter(None, map(words_in, entry.answers)))
        for sign in signs_in(prompt):
            label = self._figures.setting(sign).label
            said = set() if label.endswith("?") else words_in(label)
            if said and any(said <= answer or answer <= said for answer in answers):
                before, _sign, after = prompt.partition(sign)
                prompt = "".join(before.rsplit(label, 1)) + sign + after
        return replace(entry, prompt=prompt)

    def _medium(self, entry: Entry, *, sounds: bool) -> str:
        own, shared = (
            {self._figures.name(s) or s: s for s in signs_in(text) if is_sound(s) == sounds}
            for text in (entry.prompt, entry.shared)
        )
        if not (signs := list((own or shared).values())):
            return ""
        figure = self._figures.get(signs[0])
        try:
            if len(signs) > 1:
                raise UnplayableError(import_problems.SEVERAL_PICTURES)
            if figure is None or (self._too_many and self._does_without(entry)):
                raise UnplayableError(import_problems.NEEDS_PICTURE)
            medium = self._hash_of(figure)
        except UnplayableError as reason:
            absent = reason.kind in _NOT_THERE and sounds not in self._come_along
            if not (self._does_without(entry) and (absent or "name" not in reason.fields)):
                raise
            self._drop(entry, unsure=sounds)
            return ""
        if own and figure.setting.adrift:
            self._proposal.doubt(import_problems.WHOSE_PICTURE, entry.line)
        return medium

    def _hash_of(self, figure: Figure) -> str:
        try:
            return self._figures.hash_of(figure)
        except UnusableError as reason:
            raise UnplayableError(reason.kind, **reason.fields) from None

    @staticmethod
    def _does_without(entry: Entry) -> bool:
        """A word does without its picture, and so may a long statement, definition or gap text."""
        words = without_signs(entry.prompt)
        if not words or (entry.shared and pointing.is_a_label(words)):
            return False
        if not entry.answers or not entry.is_a_question:
            return True
        pointed = pointing.points(words) or pointing.names_one(words)
        return len(words) >= _SHORTEST_WITHOUT_ITS_PICTURE and not pointed

    def _drop(self, entry: Entry, *, unsure: bool) -> None:
        proposal = self._proposal
        exported = proposal.evidence is Evidence.MARKED
        if entry.answers and entry.is_a_question:
            proposal.findings.add(import_problems.PICTURE_DROPPED, entry.line)
            if unsure or not exported or "?" in entry.prompt or pointing.sets_a_task(entry.prompt):
                proposal.doubt(import_problems.LACKS_MEDIA, entry.line)
        elif not proposal.findings.has(import_problems.WORDS_WITHOUT_MEDIA):
            proposal.findings.add(import_problems.WORDS_WITHOUT_MEDIA, entry.line)

    # The options

    def _with_named_options(self, entry: Entry) -> Entry:
        """Once one option names a picture that is there, all that read as pictures are."""
        options, figures = (*entry.answers, *entry.wrong), self._figures
        emoji = (bool(entry.wrong) or entry.has_items) and are_emoji(options)
        missing = entry.has_items and all(has_suffix(option, PICTURES) for option in options)
        if not (emoji or missing or any(figures.is_beside(o) or is_only_signs(o) for o in options)):
            return entry
        named = {o: figures.named(o) for o in options if emoji or has_suffix(o, PICTURES)}
        return _with_other_options(entry, named)

    def _with_options(self, entry: Entry) -> Entry:
        options = dict.fromkeys((*entry.answers, *entry.wrong))
        if not (signed := [option for option in options if signs_in(option)]):
            return entry
        names, pictures = dict[str, str](), dict[str, str]()
        for option in signed:
            if words := without_signs(option):
                names[option] = words
                continue
            shown = [sign for sign in signs_in(option) if not is_sound(sign)]
            if len(shown) > 1:
                raise UnplayableError(import_problems.SEVERAL_PICTURES)
            if not shown or (figure := self._figures.get(shown[0])) is None:
                raise UnplayableError(import_problems.NEEDS_PICTURE)
            medium = self._hash_of(figure)
            names[option] = pictures.setdefault(medium, figure.name)
        changed = _with_other_options(entry, names)
        beside = [option for option in signed if without_signs(option)]
        if beside and (entry.wrong or entry.has_items):
            changed = self._with_those_beside(changed, beside)
        return replace(changed, option_pictures=tuple((n, h) for h, n in pictures.items()))

    def _with_those_beside(self, entry: Entry, options: Sequence[str]) -> Entry:
        """An option with words is shown as its words. One floating picture is the question's."""
        signs = signs_in("".join(options))
        if len(signs) == 1 and self._figures.setting(signs).floats:
            return replace(entry, prompt=entry.prompt + signs)
        words = without_signs(entry.prompt)
        labels = all(pointing.points(o) or pointing.is_a_label(without_signs(o)) for o in options)
        if labels or pointing.names_one(words):
            raise UnplayableError(import_problems.NEEDS_PICTURE)
        self._proposal.findings.add(import_problems.PICTURE_DROPPED, entry.line)
        if pointing.points(words) and not SIGN.search(entry.prompt + entry.shared):
            self._proposal.doubt(import_problems.LACKS_MEDIA, entry.line)
        return entry


def _with_other_options(entry: Entry, new: dict[str, str]) -> Entry:
    answers, wrong, options = (
        tuple(new.get(text, text) for text in texts)
        for texts in (entry.answers, entry.wrong, entry.options)
    )
    return replace(entry, answers=answers, wrong=wrong, options=options)


def with_borrowed_pictures(entries: Sequence[Entry], proposal: Proposal) -> Iterator[Entry]:
    """A picture cannot be typed, so an entry whose answer is one gets others as wrong options."""
    alone = (entry for entry in entries if not (entry.wrong or entry.has_items))
    lacking = [entry for entry in alone if entry.answers[0] in dict(entry.option_pictures)]
    right: dict[str, set[str]] = defaultdict(set)
    for entry in lacking:
        right[entry.prompt.lower()] |= {medium for _name, medium in entry.option_pictures}
    places = {id(entry): place for place, entry in enumerate(lacking)}
    for entry in entries:
        if (place := places.get(id(entry))) is None:
            yield entry
            continue
        near = lacking[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]
        near.sort(key=lambda e: (e.topic != entry.topic, crc32((e.prompt + entry.prompt).encode())))
        others = {h: name for e in near for name, h in e.option_pictures[:1]}
        wrong = [(name, h) for h, name in others.items() if h not in right[entry.prompt.lower()]]
        if wrong := wrong[: limits.WRONG_OPTIONS]:
            yield replace(
                entry,
                style=EntryKind.CHOICE,
                wrong=tuple(name for name, _medium in wrong),
                option_pictures=(*entry.option_pictures, *wrong),
            )
        else:
            proposal.findings.add(import_problems.NO_WRONG_OPTION, entry.line, text=entry.prompt)
