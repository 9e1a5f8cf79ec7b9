"""What an errand puts into the pupil's area, and what the guide says about it."""

from kiosk.base.i18n import Translator
from kiosk.games.island.rules.errand import LOST_THINGS, STEPS, STEPS_AT_ONCE, Kind
from kiosk.games.island.rules.errand_board import ErrandBoard
from kiosk.games.island.rules.guide import Goal, goal_by_map
from kiosk.games.island.rules.outdoors import Outdoors
from kiosk.games.island.rules.world.area import BACK, ONWARD, TRAINER
from kiosk.games.island.rules.world.quarries import LostThings, Quarry, Runaway, Wisp
from kiosk.packs.model import Pack


def set_out_quarry(board: ErrandBoard, outdoors: Outdoors) -> None:
    """One that is in the area already stays where it is."""
    quarry = _quarry_in(board, outdoors.area.number)
    if type(quarry) is not type(outdoors.quarry):
        outdoors.quarry = quarry


def _quarry_in(board: ErrandBoard, here: int) -> Quarry | None:
    errand = board.errand
    if errand is None or errand.is_done or not board.guided_to():
        return None
    if errand.kind is Kind.PARCEL:  # the last questions are left for the recipient
        return Wisp(errand.seed + errand.steps) if errand.steps < STEPS - STEPS_AT_ONCE else None
    if here != board.giver or errand.kind is Kind.RIDDLE:
        return None
    if errand.kind is Kind.LOST:
        return LostThings(here, errand.seed, errand.found)
    return Runaway(here, errand.seed + errand.steps)


def errand_goal(board: ErrandBoard, outdoors: Outdoors, pack: Pack, _: Translator) -> Goal | None:
    """None while the guide follows the story."""
    if not (there := board.guided_to()):
        return None
    area, errand, name = outdoors.area, board.errand, pack.topics[there - 1].trainer
    if abs(there - area.number) > 1:
        return goal_by_map(there, _)
    cell = area.spot(TRAINER if there == area.number else ONWARD if there > area.number else BACK)
    if errand is None:
        return Goal(_("{name} needs your help!", name=name), cell)
    if errand.kind is Kind.PARCEL:
        return Goal(_("Take the parcel to {name}.", name=name), cell)
    if errand.kind is Kind.RIDDLE and not errand.is_done:
        return Goal(_("{name} has riddles for you.", name=name), cell)
    if outdoors.quarry is None:
        return Goal(_("Go back to {name}.", name=name), cell)
    if errand.kind is Kind.LOST:
        count = len(errand.found)
        text = _("Find what the fog took: {count} of {total}.", count=count, total=LOST_THINGS)
    else:
        text = _("Catch {name}!", name=board.runaway_of(there).name)
    return Goal(text, outdoors.quarry.goal(outdoors.walker.position))
