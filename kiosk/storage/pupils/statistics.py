"""Totals per pack, counted afresh from the answers. The field names are those of `kiosk stats`."""

from collections.abc import Iterable
from dataclasses import dataclass

from kiosk.base.i18n import Translator, translator
from kiosk.learning.journal import SHOWN
from kiosk.learning.record import Box
from kiosk.packs.labels import labels_of
from kiosk.packs.plain_formulas import without_formulas
from kiosk.packs.spelling import unaccented
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library, Listing
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.misplaced import Misplacements

_COUNTS = f"count(*), sum(correct), sum(help = '{SHOWN}')"
"""Answers, right ones, and requests to be shown. The remaining answers were wrong."""


@dataclass(frozen=True)
class PlayerTotals:
    name: str
    class_name: str
    answers: int
    right: int
    shown: int
    known: int
    mastered: int


@dataclass(frozen=True)
class ItemTotals:
    item: str
    times: int


@dataclass(frozen=True)
class QuestionTotals:
    prompt: str
    topic: str | None
    answers: int
    right: int
    shown: int
    label: str
    """It tells the question from others with the same prompt."""
    picture: str | None
    sound: str | None
    speak: str | None
    misplaced: list[ItemTotals]
    """The items of an order or of groups that were put in the wrong place, the commonest first."""


@dataclass(frozen=True)
class GameTotals:
    game: str
    answers: int
    right: int
    shown: int


@dataclass(frozen=True)
class PackTotals:
    """The counts include guests and retired questions, but no event's visitors."""

    id: str
    title: str
    revisions: int
    answers: int
    right: int
    shown: int
    guest_answers: int
    players: list[PlayerTotals]
    questions: list[QuestionTotals]
    games: list[GameTotals]


def pack_totals(database: Database, language: str = "en") -> list[PackTotals]:
    """`language` is that of the questions' labels."""
    with database.snapshot():
        listings = sorted(Library(database).catalogue(), key=lambda p: (p.title.lower(), p.key))
        return [_totals(database, listing, translator(language)) for listing in listings]


def count_answers(database: Database, keys: Iterable[str]) -> int:
    """The number of answers in these packs, whoever gave them. A raised hand is one too."""
    counted = (
        "SELECT (SELECT count(*) FROM answers WHERE pack = ?), coalesce(sum(count), 0)"
        " FROM class_answers JOIN activities ON id = activity WHERE pack = ?"
    )
    return sum(sum(database.run(counted, key, key).fetchone()) for key in keys)


def _totals(database: Database, listing: Listing, _: Translator) -> PackTotals:
    library, history = Library(database), History(database)
    pack = library.load(listing.revision)
    by_question = {
        question: counts
        for question, *counts in database.run(
            f"SELECT question, {_COUNTS} FROM answers WHERE pack = ? AND scope ="
            " 'class' GROUP BY question",
            listing.key,
        )
    }
    current = {q.id: (topic.title if topic else None, q) for topic, q in pack.in_file_order()}
    current |= {word.id: (group.title, word) for group in pack.groups for word in group.words}
    asked = [question for _topic, question in current.values()]
    labels, questions = labels_of(pack.recorded(), _), []
    misplacements = Misplacements(database, listing.key, asked)
    for topic, q in current.values():
        answers, right, shown = by_question.get(q.id, (0, 0, 0))
        cue = (q.picture or None, q.sound or None, q.speak or None)
        label = without_formulas(labels[q.id])
        items = [ItemTotals(*entry) for entry in misplacements.of(q)]
        questions.append(QuestionTotals(q.prompt, topic, answers, right, shown, label, *cue, items))
    rows = database.run(
        f"SELECT p.id, nickname, coalesce(c.name, ''), {_COUNTS}"
        " FROM answers JOIN players p ON p.id = player LEFT JOIN classes c ON c.id = class"
        " WHERE answers.pack = ? AND p.scope = 'class' GROUP BY p.id",
        listing.key,
    )
    players = []
    for player, nickname, class_name, answers, right, shown in rows.fetchall():
        record = history.record(player, listing.key)
        known, mastered = record.count(asked, Box.SHAKY), record.count(asked, Box.MASTERED)
        players.append(PlayerTotals(nickname, class_name, answers, right, shown, known, mastered))
    by_game = database.run(
        f"SELECT game, {_COUNTS} FROM answers WHERE pack = ? AND scope = 'class' GROUP BY game",
        listing.key,
    )
    total, right, shown = map(sum, zip((0, 0, 0), *by_question.values(), strict=True))
    return PackTotals(
        id=listing.id,
        title=pack.title,
        revisions=len(library.revisions(listing.key)),
        answers=total,
        right=right,
        shown=shown,
        guest_answers=total - sum(player.answers for player in players),
        players=sorted(players, key=lambda p: (p.class_name, unaccented(p.name).lower())),
        questions=questions,
        games=[GameTotals(*row) for row in by_game],
    )
