"""Keeping a teacher's corrections, and judging the stored answers again by them."""

from collections import defaultdict

from kiosk.learning.journal import LETTERS, SHOWN
from kiosk.packs.corrections import Correction, corrected
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.model import Form, Pack, Question
from kiosk.storage.database import Database
from kiosk.storage.edits import edited_after
from kiosk.storage.packs.identity import fingerprint_of_words
from kiosk.storage.packs.library import Library

_SUSPENDED, _ANSWER, _ACCEPTED = "suspended", "answer", "accepted "

_Wording = tuple[str, str]
"""A question's id, and the fingerprint of its prompt, spoken text and answer."""


def _decisions(correction: Correction) -> dict[str, str]:
    return {
        _SUSPENDED: "yes" if correction.suspended else "",
        _ANSWER: correction.answer,
        **{_ACCEPTED + answer: answer for answer in correction.accepted},
    }


def _corrections_in(database: Database, pack: str) -> dict[_Wording, Correction]:
    """A pack's stored corrections. One that was withdrawn is included, as an empty correction."""
    decisions: dict[_Wording, dict[str, str]] = defaultdict(dict)
    rows = "SELECT question, fingerprint, subject, value FROM corrections WHERE pack = ?"
    for question, mark, subject, value in database.run(rows + " ORDER BY subject", pack):
        decisions[question, mark][subject] = value
    return {
        wording: Correction(
            bool(own.pop(_SUSPENDED, "")), own.pop(_ANSWER, ""), tuple(filter(None, own.values()))
        )
        for wording, own in decisions.items()
    }


def load_corrections(database: Database, pack: Pack) -> dict[str, Correction]:
    """The corrections that apply, by question id.

    A correction no longer applies once its question's words have changed in the file.
    """
    stored = _corrections_in(database, pack.key)
    ids = {question for question, _mark in stored}
    current = {(q.id, fingerprint_of_words(q)) for q in pack.recorded() if q.id in ids}
    return {
        wording[0]: correction
        for wording, correction in stored.items()
        if wording in current and correction != Correction()
    }


def with_corrections(database: Database, written: Pack) -> Pack:
    return corrected(written, load_corrections(database, written))


def store_correction(database: Database, pack: str, question: Question, new: Correction) -> None:
    """Store a correction, and judge past answers by it. `question` is the uncorrected one."""
    mark, decisions = fingerprint_of_words(question), _decisions(new)
    with database.writing():
        rows = database.run(
            "SELECT subject, value, edited FROM corrections WHERE question = ? AND fingerprint = ?",
            *(question.id, mark),
        )
        before = {subject: (value, edited) for subject, value, edited in rows}
        for subject in before.keys() | decisions.keys():
            (old, edited), value = before.get(subject, ("", "")), decisions.get(subject, "")
            if value != old:
                database.run(
                    "INSERT OR REPLACE INTO corrections VALUES (?, ?, ?, ?, ?, ?)",
                    *(question.id, mark, pack, subject, value, edited_after(edited)),
                )
        _judge_again(database, pack, question.id, mark, new)


def judge_all_again(database: Database) -> None:
    """Judge the answers to all corrected questions again.

    Answers from another cabinet or from a replaced pack may have been judged by other corrections.
    """
    for pack in database.column("SELECT DISTINCT pack FROM corrections"):
        for (question, mark), correction in _corrections_in(database, pack).items():
            with database.writing():
                _judge_again(database, pack, question, mark, correction)


def _judge_again(
    database: Database, pack: str, question: str, mark: str, correction: Correction
) -> None:
    """Judge the answers to one wording of a question again. Other wordings are left alone."""
    these = f"pack = ? AND question = ? AND help != '{SHOWN}'"
    different = database.run(
        f"SELECT DISTINCT revision, form, given FROM answers WHERE {these} AND given NOT NULL AND"
        " form != ?",
        *(pack, question, LETTERS),
    ).fetchall()
    options = database.run(
        "SELECT revision, activity, asking, place, given FROM class_answers"
        " JOIN activities ON id = activity WHERE question = ?",
        question,
    ).fetchall()
    wordings = {
        revision: asked
        for revision in {row[0] for row in different + options}
        for asked in Library(database).load(revision).recorded()
        if asked.id == question and fingerprint_of_words(asked) == mark
    }

    def is_right(revision: str, form: Form, given: str) -> bool:
        rules = FORM_RULES[form]
        return rules.judge(correction.of(wordings[revision]), rules.read_stored(given)).right

    for revision, *option, given in options:
        if revision in wordings:
            database.run(
                "UPDATE class_answers SET correct = ? WHERE (activity, asking, place) = (?, ?, ?)",
                *(is_right(revision, Form.CHOICE, given), *option),
            )
    for revision, form, given in different:
        if revision in wordings:
            right = is_right(revision, Form(form), given)
            database.run(
                f"UPDATE answers SET correct = ? WHERE {these} AND revision = ? AND form = ? AND"
                " given = ? AND correct != ?",
                *(right, pack, question, revision, form, given, right),
            )


def wrong_answers(database: Database, pack: str, question: str, most: int) -> list[tuple[str, int]]:
    """The wrong answers that pupils gave, and how often, the commonest first."""
    return database.run(
        "SELECT given, sum(count) AS times FROM ("
        " SELECT given, 1 AS count FROM answers WHERE pack = ? AND question = ?"
        " AND NOT correct AND given != '' AND form != ? AND scope = 'class' UNION ALL"
        " SELECT given, count FROM class_answers WHERE question = ? AND NOT correct AND count"
        ") GROUP BY given ORDER BY times DESC, given LIMIT ?",
        *(pack, question, LETTERS, question, most),
    ).fetchall()
