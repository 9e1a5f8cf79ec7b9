"""Who holds which answer card. A number that has been given out stays, since it is printed."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from kiosk.base.answer_cards import CARDS
from kiosk.packs.spelling import sort_key
from kiosk.storage.database import Database
from kiosk.storage.edits import edited_after

KEEP_LATER_NUMBER = (
    "ON CONFLICT DO UPDATE SET number = excluded.number, edited = excluded.edited"
    " WHERE (excluded.edited, excluded.number) > (edited, number)"
)


def card_numbers(database: Database, class_id: str) -> dict[str, int]:
    """By pupil's id. Those who have none get the lowest free numbers, in alphabetical order.

    Once all cards are taken, the remaining pupils are left out.
    """
    if _missing(database, class_id):
        with database.writing():
            _give_out(database, class_id, _missing(database, class_id))
    return _held(database, class_id)


@contextmanager
def keeping_numbers(database: Database, class_id: str | None) -> Iterator[None]:
    """Those in the class keep their numbers, whichever a pupil brings in meanwhile.

    Call it while writing.
    """
    before = _held(database, class_id)
    yield
    if class_id:
        now = _held(database, class_id)
        staying = database.column("SELECT id FROM players WHERE class = ?", class_id)
        lost = {p: before[p] for p in staying if p in before and now.get(p) != before[p]}
        _give_out(database, class_id, lost)


def numbers_held(given: Iterable[tuple[str, int, str]]) -> dict[str, int]:
    """Who holds what, from the edit stamp, number and pupil of each card given in one class.

    Only a pupil's latest number counts. Of two pupils with one number, the later has it.
    """
    latest = {pupil: (edited, number, pupil) for edited, number, pupil in sorted(given)}
    holders = {number: pupil for _edited, number, pupil in sorted(latest.values())}
    return {pupil: number for number, pupil in sorted(holders.items())}


def _held(database: Database, class_id: str | None) -> dict[str, int]:
    given = database.run(
        "SELECT n.edited, number, player FROM card_numbers n JOIN players p ON p.id = player"
        " WHERE n.class = ? AND p.class = n.class",
        class_id,
    )
    return numbers_held(given)


def _missing(database: Database, class_id: str) -> dict[str, int]:
    held = _held(database, class_id)
    pupils = database.run("SELECT nickname, id FROM players WHERE class = ?", class_id)
    waiting = sorted((sort_key(name), pupil) for name, pupil in pupils if pupil not in held)
    free = (number for number in range(1, CARDS + 1) if number not in held.values())
    return {pupil: number for (_name, pupil), number in zip(waiting, free, strict=False)}


def _give_out(database: Database, class_id: str, numbers: Mapping[str, int]) -> None:
    """They share one edit stamp, so that a merge keeps one cabinet's whole sheet."""
    (latest,) = database.column(
        "SELECT max(edited) FROM"
        " (SELECT edited FROM card_numbers UNION ALL SELECT card_freed FROM cabinet)"
    )
    edited = edited_after(latest)
    database.run_many(
        "INSERT OR REPLACE INTO card_numbers VALUES (?, ?, ?, ?)",
        ((pupil, class_id, number, edited) for pupil, number in numbers.items()),
    )
