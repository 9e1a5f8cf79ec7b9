"""Paints sprites while the screen is dark, so that their first use costs no frame in play.

Each function takes a fixed number of ticks. What is not ready by then is made when it is needed.
"""

from kiosk.engine.incremental import Steps, spread
from kiosk.games.island.art import sheets
from kiosk.games.island.art.arenas import coming_arena, coming_thumbnail, place_of_floor
from kiosk.games.island.art.guardians import guardian
from kiosk.games.island.art.island_map import fog_over, map_picture
from kiosk.games.island.art.lands.land import prepare_shadows
from kiosk.games.island.art.trainers import trainer_face
from kiosk.games.island.rules.bestiary import CREATURES, creatures_of
from kiosk.games.island.rules.save import IslandSave
from kiosk.games.island.rules.world.area import CAVE
from kiosk.games.island.rules.world.floors.catalogue import FloorFacts

_ARENA_TICKS = 10
_MAP_TICKS, _FOG_TICKS = 10, 7
_DAWN = 10
_THINGS = ("beacon", "beacon_lit", "stone", "stone_turned", "gate", "seal", "rune", "dust", "guide")
_RARER_THINGS = ("errand", "token", "wisp", "sign", "switch", "paper", "alarm", "love", "flag")


def for_session(save: IslandSave, avatar: str) -> Steps[None]:
    """Preload the pupil's figure, the objects common to all areas, the map and the pages' art."""
    for way in ("up", "down", "left", "right"):
        sheets.walker(avatar)(f"walk-{way}")
        sheets.walker(avatar)(f"stand-{way}")
    yield
    for name in _THINGS:
        sheets.thing(name)
    yield
    for name in _RARER_THINGS:
        sheets.thing(name)
    sheets.companion(save.chosen, save.stage)("mini")
    sheets.companion(save.chosen, save.stage)("mini-right")
    sheets.companion(save.chosen, save.stage)("idle-right")
    prepare_shadows()
    yield
    yield from spread(map_picture().steps(), _MAP_TICKS)
    yield from spread((fog_over(k) for k in range(1, CAVE) if not save.is_open(k)), _FOG_TICKS)
    if (page := CREATURES[save.friends[-1]].area if save.friends else 1) != save.area:
        yield from spread(coming_thumbnail(page).steps(), _ARENA_TICKS)


def for_area(number: int) -> Steps[None]:
    """Preload an area's arena and the figures that live there."""
    yield from spread(coming_arena(number).steps(), _ARENA_TICKS)
    if number == CAVE:
        yield from spread(coming_arena(_DAWN).steps(), _ARENA_TICKS)
        return
    yield from spread(coming_thumbnail(number).steps(), 2)
    sheets.walking_trainer(number)("idle")
    sheets.walking_trainer(number)("cheer")
    trainer_face(number)
    yield
    yield from _creatures(number)


def for_floor(facts: FloorFacts) -> Steps[None]:
    yield from spread(coming_arena(place_of_floor(facts.depth)).steps(), _ARENA_TICKS)
    for name in ("stairs", "chest", "key"):
        sheets.thing(name)
    sheets.thing("key", 1)
    sheets.morrow(sheets.FREED)("mini")
    yield
    for awake, pose in ((False, "idle"), (True, "idle"), (True, "mini")):
        guardian(facts, awake=awake)(pose)
        yield
    yield from _creatures(facts.habitat)


def _creatures(habitat: int) -> Steps[None]:
    for creature in creatures_of(habitat):
        sheets.creature(creature.id)("mini")
        sheets.creature(creature.id)("mini-right")
        yield
