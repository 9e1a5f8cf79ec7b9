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
    """`question` is as the file has it."""
    mark = fingerprint(question)
    with database.writing():
        database.run(
            "DELETE FROM corrections WHERE question = ? AND fingerprint = ?", question.id, mark
        )
        if new != Correction():
            row = {**asdict(new), "accepted": json.dumps(new.accepted)}
            database.insert(
                "corrections", {"question": question.id, "fingerprint": mark, "pack": pack, **row}
            )
        _judge_again(database, pack, question.id, mark, new)


def judge_all_again(database: Database) -> None:
    """For answers that have come from a cabinet without the corrections."""
    rows = database.run("SELECT pack, question, fingerprint, answer, accepted FROM corrections")
    for pack, question, mark, answer, accepted in rows.fetchall():
        with database.writing():
            correction = Correction(False, answer, tuple(json.loads(accepted)))
            _judge_again(database, pack, question, mark, correction)


def _judge_again(
    database: Database, pack: str, question: str, mark: str, correction: Correction
) -> None:
    """Answers to other wordings of the question stay as they were."""
    these = "pack = ? AND question = ?"
    different = database.run(
        f"SELECT DISTINCT revision, form, given FROM answers WHERE {these} AND given NOT NULL AND"
        " form != ?",
        *(pack, question, LETTERS),
    ).fetchall()
    wordings = {
        revision: asked
        for revision in {row[0] for row in different}
        for asked in Library(database).load(revision).recorded()
        if asked.id == question and fingerprint(asked) == mark
    }
    for revision, form, given in different:
        if revision in wordings:
            right = judge(correction.of(wordings[revision]), Form(form), given).right
            database.run(
                f"UPDATE answers SET correct = ? WHERE {these} AND revision = ? AND form = ? AND"
                " given = ? AND correct != ?",
                *(right, pack, question, revision, form, given, right),
            )


def wrong_answers(database: Database, pack: str, question: str, most: int) -> list[tuple[str, int]]:
    """What pupils gave, and how often, the commonest first."""
    return database.run(
        "SELECT given, count(*) AS times FROM answers WHERE pack = ? AND question = ?"
        " AND NOT correct AND given != '' AND form != ? AND scope = 'class'"
        " GROUP BY given ORDER BY times DESC, given LIMIT ?",
        *(pack, question, LETTERS, most),
    ).fetchall()
