"""What an update would change, for the teacher who has to decide on it."""

from dataclasses import replace
from typing import NamedTuple

from kiosk.packs.model import Pack, Question
from kiosk.storage.packs.library import Library

KEPT_SHARE = 4 / 5
"""The share of a pack's entries that an update is expected to keep.

A file that keeps fewer may not be meant as an update.
"""
_MOST_LISTED = 200


class Entries(NamedTuple):
    total: int
    lines: list[str]
    """The first entries, as text. There are at most `_MOST_LISTED`."""


class Changes(NamedTuple):
    old_title: str
    new_title: str
    old_size: int
    new_size: int
    is_word_list: bool
    gone: Entries
    changed: Entries
    added: Entries

    @property
    def are_large(self) -> bool:
        return self.old_size - self.gone.total < KEPT_SHARE * self.old_size


def changes_by(library: Library, pack: Pack) -> Changes:
    """How `pack` differs from the current revision of the stored pack with the same id."""
    (revision,) = library.database.column("SELECT revision FROM packs WHERE key = ?", pack.key)
    old = library.load(revision)
    before, after = _as_written(old), _as_written(library.identify(pack))
    changed = [
        _difference(before[key], new)
        for key, new in after.items()
        if key in before and _parts(new) != _parts(before[key])
    ]
    return Changes(
        old.title,
        pack.title,
        len(before),
        len(after),
        bool(old.groups),
        _entries([_line(question) for key, question in before.items() if key not in after]),
        _entries(changed),
        _entries([_line(question) for key, question in after.items() if key not in before]),
    )


def _as_written(pack: Pack) -> dict[str, Question]:
    """The questions by id, without the wrong options that were not written in the file.

    A list takes its wrong options from its other entries, so they change whenever those do.
    """
    answers = {question.answer for question in pack.recorded()}
    generated = all(answers.issuperset(question.wrong) for question in pack.recorded())
    return {q.id: replace(q, wrong=()) if generated else q for q in pack.recorded()}


def _entries(lines: list[str]) -> Entries:
    return Entries(len(lines), lines[:_MOST_LISTED])


def _parts(question: Question) -> list[str]:
    q = question
    return [q.prompt, *map(" | ".join, (q.answers, q.wrong, q.extra)), q.explanation]


def _line(question: Question) -> str:
    return f"{question.prompt} → {question.answer}" if question.forms else question.answer


def _difference(old: Question, new: Question) -> str:
    """The question, and under it each part that differs, before and after."""
    pairs = zip(_parts(old), _parts(new), strict=True)
    return "\n".join(
        (new.prompt, *(f"{was or '–'} → {now or '–'}" for was, now in pairs if was != now))
    )
