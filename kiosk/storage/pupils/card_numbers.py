"""Who holds which answer card. A number that has been given out stays, since it is printed."""

from collections.abc import Mapping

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


def _held(database: Database, class_id: str) -> dict[str, int]:
    """Of two pupils who were given one number on two cabinets, the later has it."""
    holders = database.run(
        "SELECT number, player FROM card_numbers n JOIN players p ON p.id = player"
        " WHERE n.class = ? AND p.class = n.class ORDER BY n.edited, player",
        class_id,
    )
    return {player: number for number, player in sorted(dict(holders).items())}


def _missing(database: Database, class_id: str) -> dict[str, int]:
    held = _held(database, class_id)
    pupils = database.run("SELECT nickname, id FROM players WHERE class = ?", class_id)
    waiting = sorted((sort_key(name), pupil) for name, pupil in pupils if pupil not in held)
    free = (number for number in range(1, CARDS + 1) if number not in held.values())
    return {pupil: number for (_name, pupil), number in zip(waiting, free, strict=False)}


def _give_out(database: Database, class_id: str, numbers: Mapping[str, int]) -> None:
    """They share one edit stamp, so that a merge keeps one cabinet's whole sheet."""
    (latest,) = database.column("SELECT coalesce(max(edited), '') FROM card_numbers")
    edited = edited_after(latest)
    database.run_many(
        "INSERT OR REPLACE INTO card_numbers VALUES (?, ?, ?, ?)",
        ((pupil, class_id, number, edited) for pupil, number in numbers.items()),
    )
