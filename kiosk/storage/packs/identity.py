"""Give each question of a new revision the id under which its answers are kept."""

import hashlib
import itertools
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kiosk.packs.model import Pack, Question
from kiosk.packs.question_matching import match_questions

_NAMESPACE = uuid.UUID("5d0c1f0e-7a54-4b6e-9a43-2f6b1c8e0d71")


def derived_id(*parts: str) -> str:
    """An id made from `parts`. It is the same on every cabinet, so that their data can merge."""
    return str(uuid.uuid5(_NAMESPACE, "\n".join(parts)))


def revision_of(pack: Pack) -> str:
    return derived_id(pack.key, pack.digest())


def fingerprint(question: Question) -> str:
    """An answer's picture counts too, since a document numbers its pictures anew when edited."""
    media = question.cue, *map(question.picture_of, (question.answer, *question.items))
    parts = [question.prompt, question.answer, *filter(None, media)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]


def fingerprint_of_words(question: Question) -> str:
    """It stays the same when a picture or recording is replaced."""
    return fingerprint(replace(question, picture="", sound="", option_pictures=()))


def with_ids(
    pack: Pack,
    known: Mapping[str, Question],
    aliases: Mapping[str, str],
    current: Sequence[Question],
) -> Pack:
    """The pack with an id for each question, reusing the ids of earlier wordings.

    `known` is every question that the pack ever had, by id. `aliases` gives ids by fingerprint.
    """
    incoming = {fingerprint(question): question for question in pack.recorded()}
    playing = {fingerprint(question): question.id for question in current}
    ids = {mark: playing[mark] for mark in incoming if mark in playing}
    taken = set(ids.values())

    def claim(mark: str, question_id: str) -> None:
        if mark not in ids and question_id not in taken:
            ids[mark] = question_id
            taken.add(question_id)

    for mark in incoming:
        if mark in aliases:
            claim(mark, aliases[mark])
    retired = known.keys() - playing.values()
    for candidates in (playing.values(), sorted(retired)):
        gone = [known[question_id] for question_id in candidates if question_id not in taken]
        new = [question for mark, question in incoming.items() if mark not in ids]
        for old, question in match_questions(gone, new, [incoming[mark] for mark in ids]):
            claim(fingerprint(question), old.id)
    for mark in incoming.keys() - ids.keys():
        # The first id is in use if this wording once became another question, and is now back.
        tries = (derived_id(pack.key, mark, str(attempt)) for attempt in itertools.count())
        ids[mark] = next(question_id for question_id in tries if question_id not in known)
    return pack.with_questions(lambda question: replace(question, id=ids[fingerprint(question)]))
