"""A pupil who has beaten Morrow, so that the tour can play one of the island's floors."""

from kiosk.games.island.rules.descent import Descent
from kiosk.games.island.rules.rivals import Rival
from kiosk.games.island.rules.save import GAME, IslandSave, experience_for
from kiosk.games.island.rules.world.area import CAVE
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.players import Roster

FLOOR_AVATAR = "wolf"
"""The avatar of that pupil in the example class."""

_DEPTH, _LEVEL = 58, 12
"""This floor is among the slowest to generate, and has a chest."""


def put_a_pupil_on_a_floor(database: Database) -> None:
    """Store the pupil's save for every pack."""
    library = Library(database)
    pupil = next(player for player in Roster(database).players() if player.avatar == FLOOR_AVATAR)
    for entry in library.catalogue():
        topics = library.load(entry.revision).topics
        save = IslandSave("ember", _LEVEL, experience_for(_LEVEL), area=CAVE, unveiled=CAVE)
        save.rivals = [Rival(topic.title, wins=1, met=True) for topic in topics]
        save.morrow_beaten = save.morrow_freed = True
        save.descent, save.hearts = Descent(_DEPTH, cleared=_DEPTH - 1), save.full_hearts
        save.next_errand_at = save.milestones + 2  # an errand would lead back to the island
        History(database).note_save(pupil.id, entry.key, GAME, save.to_save())
