"""What an update would change, for the teacher who has to decide on it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from kiosk.packs.item_questions import with_items_renamed
from kiosk.packs.media.medium import Medium
from kiosk.packs.model import Pack, Question
from kiosk.storage.packs.library import Library

KEPT_SHARE = 4 / 5
"""The share of a pack's entries that an update is expected to keep.

A file that keeps fewer may not be meant as an update.
"""
_MOST_LISTED, MOST_PICTURED = 200, 3


class Entry(NamedTuple):
    question: Question
    before: Question | None = None
    """What it was, if it changes."""

    @property
    def picture(self) -> str:
        return self.question.thumbnail


class Entries(NamedTuple):
    total: int
    listed: list[Entry]
    """The first entries. There are at most `_MOST_LISTED`."""


class Changes(NamedTuple):
    old_title: str
    new_title: str
    old_size: int
    new_size: int
    is_word_list: bool
    gone: Entries
    changed: Entries
    added: Entries
    pictures: Mapping[str, Medium]
    """Those of the first entries that are not stored yet, by hash."""

    @property
    def are_large(self) -> bool:
        return self.old_size - self.gone.total < KEPT_SHARE * self.old_size


def changes_by(library: Library, pack: Pack, media: Mapping[str, Medium] | None = None) -> Changes:
    """How `pack` differs from the current revision of the stored pack with the same id."""
    (revision,) = library.database.column("SELECT revision FROM packs WHERE key = ?", pack.key)
    old = library.load(revision)
    before, after = _as_written(old), _as_written(library.identify(pack))
    changed = [
        Entry(new, before[key])
        for key, new in after.items()
        if key in before and _content(new) != _content(before[key])
    ]
    added = [Entry(question) for key, question in after.items() if key not in before]
    pictured = {entry.picture for entry in changed[:MOST_PICTURED] + added[:MOST_PICTURED]}
    return Changes(
        old.title,
        pack.title,
        len(before),
        len(after),
        bool(old.groups),
        _entries([Entry(question) for key, question in before.items() if key not in after]),
        _entries(changed),
        _entries(added),
        {key: medium for key, medium in (media or {}).items() if key in pictured},
    )


def _as_written(pack: Pack) -> dict[str, Question]:
    """The questions by id, without the wrong options that were not written in the file.

    A list takes its wrong options from its other entries, so they change whenever those do.
    """
    answers = {question.answer for question in pack.recorded()}
    generated = all(answers.issuperset(question.wrong) for question in pack.recorded())
    return {q.id: replace(q, wrong=()) if generated else q for q in pack.recorded()}


def _entries(entries: list[Entry]) -> Entries:
    return Entries(len(entries), entries[:_MOST_LISTED])


def _content(question: Question) -> Question:
    """What a pupil meets of it: not its place in the file, nor the names of its pictures."""
    q = with_items_renamed(question, lambda item: question.picture_of(item) or item)
    answers, wrong = (
        tuple(q.picture_of(option) or option for option in options)
        for options in (q.answers, q.wrong)
    )
    return replace(
        q,
        answers=answers,
        wrong=wrong,
        forms=(),
        line=None,
        sheet=0,
        options=(),
        option_pictures=(),
    )
