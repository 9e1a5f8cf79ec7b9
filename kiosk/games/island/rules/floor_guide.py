"""Where a pupil should go next on a floor, and the way from the island to the floors."""

from kiosk.base.i18n import Translator
from kiosk.games.island.rules import descent
from kiosk.games.island.rules.bestiary import creatures_of
from kiosk.games.island.rules.descent import Descent
from kiosk.games.island.rules.world.area import (
    BACK,
    BAY,
    CAVE,
    CHEST,
    DOOR,
    LAIRS,
    SIGN,
    STAIRS,
    TRAINER,
    Area,
    Cell,
)
from kiosk.games.island.rules.world.floors.layout import Floor


def key_holders(floor: Floor) -> dict[str, Cell]:
    """The deeds that give the keys, and where each is done, in the order of the rooms."""
    lairs = zip(LAIRS, (creature.id for creature in creatures_of(floor.habitat)), strict=True)
    marks = [*lairs, (CHEST, descent.CHEST)]
    places = {deed: floor.spot(mark) for mark, deed in marks if floor.cells(mark)}
    return dict(sorted(places.items(), key=lambda place: floor.room_of(place[1])))


def goal_on_floor(progress: Descent, floor: Floor, _: Translator) -> tuple[str, Cell]:
    if progress.is_cleared:
        text = _("The stairs to floor {depth} are open!", depth=progress.floor + 1)
        return text, floor.spot(STAIRS)
    missing = [item for item in key_holders(floor).items() if not progress.has_done(item[0])]
    deed, cell = missing[0] if missing else ("", floor.spot(TRAINER))
    if floor.room_of(cell) >= floor.rooms_before_gate and not progress.has_done(descent.GATE):
        return _("Solve the puzzle to open the gate."), floor.spot(SIGN)
    if deed == descent.CHEST:
        return _("A treasure room! The chest holds a key."), cell
    if deed:
        return _("A creature in the tall grass has a key."), cell
    return _("The guardian is awake. Challenge it!"), cell


def way_to_floors(progress: Descent, area: Area, _: Translator) -> tuple[str, Cell]:
    if area.number == CAVE:
        text = _("The stairs lead down to floor {depth}.", depth=progress.deepest)
        return text, area.spot(STAIRS)
    if area.number == BAY:
        text = _("Floor {depth} is waiting inside the mountain!", depth=progress.deepest)
        return text, area.spot(DOOR)
    text = _("Floor {depth} is waiting! Press B: the map takes you there.", depth=progress.deepest)
    return text, area.spot(BACK)
