"""What print-outs need from the cabinet's database."""

from kiosk.packs.model import Pack
from kiosk.packs.spelling import sort_key
from kiosk.reports.printing.planning import Pupil
from kiosk.storage.database import Database
from kiosk.storage.pupils.card_numbers import card_numbers
from kiosk.storage.pupils.classes import SchoolClass
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.players import Player, Roster


def _members(database: Database, own: SchoolClass) -> list[Player]:
    members = (player for player in Roster(database).players() if player.class_id == own.id)
    return sorted(members, key=lambda player: sort_key(player.nickname))


def card_holders(database: Database, own: SchoolClass) -> list[tuple[str, int | None]]:
    """Pupils who have no number yet are given one."""
    numbers = card_numbers(database, own.id)
    return [(player.nickname, numbers.get(player.id)) for player in _members(database, own)]


def pupils_of(database: Database, own: SchoolClass, pack: Pack) -> list[Pupil]:
    history = History(database)
    return [Pupil(p.nickname, history.record(p.id, pack.key)) for p in _members(database, own)]
