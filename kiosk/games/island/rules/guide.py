"""Where a pupil should go next, and how to say so."""

from typing import NamedTuple

from kiosk.base.i18n import Translator
from kiosk.games.island.rules.bestiary import creatures_of
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.rules.floor_guide import goal_on_floor, way_to_floors
from kiosk.games.island.rules.save import IslandSave
from kiosk.games.island.rules.story import MORROW, PUZZLES
from kiosk.games.island.rules.world.area import (
    BACK,
    BAY,
    CAVE,
    DOOR,
    EXITS,
    LAIRS,
    MEADOW,
    ONWARD,
    SIGN,
    STAIRS,
    STONE,
    TRAINER,
    Area,
    Cell,
)
from kiosk.games.island.rules.world.floors.layout import Floor
from kiosk.packs.model import Pack


class Goal(NamedTuple):
    text: str
    cell: Cell | None
    """The cell to head for in the pupil's area: the goal itself, or the exit towards it.

    It is None if the goal can only be reached by the map.
    """


def stone_id(area: Area, cell: Cell) -> str:
    return f"{area.number}.{area.cells(STONE).index(cell) + 1}"


def closed_ways(save: IslandSave, area: Area) -> str:
    """The marks of the area's exits that are closed.

    An area cannot be entered from behind until its puzzle is solved, and the way between the last
    area and the first opens only when the last trainer is beaten.
    """

    def is_open(way: str) -> bool:
        if isinstance(area, Floor):
            return way == BACK or save.descent.is_cleared
        if way == STAIRS:
            return save.stairs_are_open
        beyond = area.beyond(way)[0]
        closes_ring = {area.number, beyond} == {BAY, MEADOW}
        if way == BACK and beyond not in save.solved:
            return False
        return save.is_open(beyond) and (not closes_ring or save.is_beaten(MEADOW))

    return "".join(way for way in EXITS if area.cells(way) and not is_open(way))


def goal_by_map(there: int, _: Translator) -> Goal:
    return Goal(_("Press B, and travel by the map to: {area}", area=_(AREAS[there])), None)


def goal_of(save: IslandSave, area: Area, pack: Pack, _: Translator) -> Goal:
    if isinstance(area, Floor):
        return Goal(*goal_on_floor(save.descent, area, _))
    here, there = area.number, save.destination
    if there is None:
        return _goal_after_ending(save, area, pack, _)
    if here == there == CAVE:
        return Goal(_("Somebody is waiting in the dark."), area.spot(TRAINER))
    if here == there:
        if here not in save.solved:
            return Goal(_(PUZZLES[here][0]), area.spot(SIGN))
        name = pack.topics[here - 1].trainer
        return Goal(_("Challenge {name}!", name=name), area.spot(TRAINER))
    if there != CAVE:
        between = range(min(here, there), max(here, there) + 1)
        passable = all(map(save.is_open, between)) and all(k in save.solved for k in between[:-1])
        if here != CAVE and not passable:
            return goal_by_map(there, _)
        text = _("Next stop: {area}", area=_(AREAS[there]))
        return Goal(text, area.spot(ONWARD if here < there else BACK))
    if here == BAY:
        return Goal(_("The door in the mountain is open!"), area.spot(DOOR))
    round_the_ring = here > MEADOW // 2 and len(pack.topics) == MEADOW
    text = _("The door in the mountain is open! The map takes you there.")
    return Goal(text, area.spot(ONWARD if round_the_ring else BACK))


def _goal_after_ending(save: IslandSave, area: Area, pack: Pack, _: Translator) -> Goal:
    """The way leads to the floors. Whoever has come up again is first shown what is left here."""
    if area.number == CAVE or not save.descent.cleared:
        return Goal(*way_to_floors(save.descent, area, _))
    for cell in area.cells(STONE):
        if stone_id(area, cell) not in save.stones:
            return Goal(_("A note is still lying under a stone here."), cell)
    for lair, creature in zip(LAIRS, creatures_of(area.number), strict=True):
        if creature.id not in save.friends:
            return Goal(_("A creature here is not your friend yet."), area.spot(lair))
    if save.rivals[area.number - 1].wins > 1:
        return Goal(*way_to_floors(save.descent, area, _))
    name = pack.topics[area.number - 1].trainer
    return Goal(_("{name} is ready for a rematch.", name=name), area.spot(TRAINER))


def why_closed(save: IslandSave, area: Area, way: str, pack: Pack, _: Translator) -> str:
    if way == STAIRS:
        return _("These stairs open when you beat {name}.", name=MORROW)
    trainers, beyond = len(pack.topics), area.beyond(way)[0]
    if way == DOOR:
        lit = len(save.beaten())
        return _(
            "This door opens when all beacons burn: {lit} of {total}.", lit=lit, total=trainers
        )
    if beyond > trainers:
        return _("This fog lifts when your teacher adds more trainers.")
    trainer = pack.topics[
        (MEADOW if {area.number, beyond} == {BAY, MEADOW} else max(1, beyond - 1)) - 1
    ].trainer
    return _("This fog lifts when you beat {name}.", name=trainer)
