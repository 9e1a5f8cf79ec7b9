"""What a pupil takes from pack to pack: the creatures in the book, and the companion."""

from kiosk.games.island.rules.bestiary import COMPANIONS, CREATURES
from kiosk.games.island.rules.moves import FRIEND_SLOT
from kiosk.games.island.rules.save import TOP_LEVEL, IslandSave
from kiosk.learning.belongings import Belongings

SEEN = "island seen"
COMPANION = "island companion"
"""Each name of this kind is a companion and a level that it has reached, such as "ember 7"."""
NOBODY = "nobody"
"""The pick of a pupil who leaves all friends at home."""


def friend_along(belongings: Belongings) -> str:
    """The id of the friend who comes along, or "". Until the pupil picks one, it is the first."""
    if picked := belongings.picked(FRIEND_SLOT):
        return picked if picked in CREATURES else ""
    return next((name for name in CREATURES if name in belongings.of(FRIEND_SLOT)), "")


def _levels(belongings: Belongings) -> dict[str, int]:
    """The highest level of each companion that the pupil has in any pack."""
    return {
        companion: level
        for companion in COMPANIONS
        for level in range(1, TOP_LEVEL + 1)
        if f"{companion} {level}" in belongings.of(COMPANION)
    }


def save_for_a_new_pack(belongings: Belongings) -> IslandSave | None:
    """A start with the pupil's most grown companion, or None if they have none yet."""
    if not (levels := _levels(belongings)):
        return None
    save = IslandSave(max(levels, key=levels.__getitem__))
    bring(save, belongings)
    return save


def bring(save: IslandSave, belongings: Belongings) -> None:
    """Add to a save what the pupil has won in other packs."""
    for own, kind in ((save.seen, SEEN), (save.friends, FRIEND_SLOT)):
        own += [name for name in CREATURES if name in belongings.of(kind) and name not in own]
    save.seen += [name for name in save.friends if name not in save.seen]
    if not save.battle:
        save.catch_up_to(_levels(belongings).get(save.chosen, 1))


def collect(save: IslandSave, belongings: Belongings) -> None:
    """Add to the pupil's belongings what is new in a save."""
    for own, kind in ((save.seen, SEEN), (save.friends, FRIEND_SLOT)):
        for name in own:
            belongings.gain(kind, name)
    belongings.gain(COMPANION, f"{save.chosen} {save.level}")
