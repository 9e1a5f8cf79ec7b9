"""Keeping a teacher's corrections, and judging the stored answers again by them."""

import json
from dataclasses import asdict

from kiosk.learning.journal import LETTERS
from kiosk.learning.judging import judge
from kiosk.packs.corrections import Correction
from kiosk.packs.model import Form, Pack, Question
from kiosk.storage.database import Database
from kiosk.storage.identity import fingerprint
from kiosk.storage.library import Library


def load_corrections(database: Database, pack: Pack) -> dict[str, Correction]:
    """By question id. One whose question has changed in the file since no longer holds."""
    rows = database.run(
        "SELECT question, fingerprint, suspended, answer, accepted FROM corrections WHERE pack = ?",
        pack.key,
    ).fetchall()
    corrected = {row[0] for row in rows}
    current = {(q.id, fingerprint(q)) for q in pack.recorded() if q.id in corrected}
    return {
        question: Correction(bool(suspended), answer, tuple(json.loads(accepted)))
        for question, mark, suspended, answer, accepted in rows
        if (question, mark) in current
    }


def store_correction(database: Database, pack: str, question: Question, new: Correction) -> None:
    """`question` is as the file has it. Answers to other wordings of it stay as they were."""
    mark, library = fingerprint(question), Library(database)
    revisions = database.run(
        "SELECT DISTINCT revision FROM answers WHERE pack = ? AND question = ?", pack, question.id
    ).fetchall()
    wordings = {
        revision: next(q for q in library.load(revision).recorded() if q.id == question.id)
        for (revision,) in revisions
    }
    with database.writing():
        database.run(
            "DELETE FROM corrections WHERE question = ? AND fingerprint = ?", question.id, mark
        )
        if new != Correction():
            row = {**asdict(new), "accepted": json.dumps(new.accepted)}
            database.insert(
                "corrections", {"question": question.id, "fingerprint": mark, "pack": pack, **row}
            )
        for revision, asked in wordings.items():
            if fingerprint(asked) == mark:
                _judge_again(database, pack, revision, new.of(asked))


def _judge_again(database: Database, pack: str, revision: str, question: Question) -> None:
    these = "pack = ? AND question = ? AND revision = ?"
    place = (pack, question.id, revision)
    different = (
        f"SELECT DISTINCT form, given FROM answers WHERE {these} AND given NOT NULL AND form != ?"
    )
    for form, given in database.run(different, *place, LETTERS).fetchall():
        database.run(
            f"UPDATE answers SET correct = ? WHERE {these} AND form = ? AND given = ?",
            *(judge(question, Form(form), given).right, *place, form, given),
        )


def wrong_answers(database: Database, pack: str, question: str, most: int) -> list[tuple[str, int]]:
    """What pupils gave, and how often, the commonest first."""
    return database.run(
        "SELECT given, count(*) AS times FROM answers WHERE pack = ? AND question = ?"
        " AND NOT correct AND given != '' AND form != ? GROUP BY given ORDER BY times DESC,"
        " given LIMIT ?",
        *(pack, question, LETTERS, most),
    ).fetchall()
