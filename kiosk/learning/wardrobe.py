"""The things that pupils buy with their coins and wear."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from kiosk.base.i18n import N_

THING = "thing"
"""The kind under which a bought thing is among a pupil's belongings."""


class Slot(StrEnum):
    """A pupil wears at most one thing of each."""

    HAT = "hat"
    COLOUR = "colour"
    TRAIL = "trail"
    POSE = "pose"
    FRAME = "frame"


class Thing(NamedTuple):
    id: str
    """The id is stored, so it can never change."""
    slot: Slot
    name: str
    """Untranslated."""
    price: int
    """What was spent is not stored, so a higher price would take coins from the thing's owners."""


_THINGS = (
    Thing("cap", Slot.HAT, N_("Baseball cap"), 25),
    Thing("party_hat", Slot.HAT, N_("Party hat"), 25),
    Thing("bow", Slot.HAT, N_("Big bow"), 25),
    Thing("beanie", Slot.HAT, N_("Bobble hat"), 40),
    Thing("flowers", Slot.HAT, N_("Flower wreath"), 40),
    Thing("headphones", Slot.HAT, N_("Headphones"), 40),
    Thing("chef", Slot.HAT, N_("Chef’s hat"), 40),
    Thing("cowboy", Slot.HAT, N_("Cowboy hat"), 55),
    Thing("propeller", Slot.HAT, N_("Propeller cap"), 55),
    Thing("mushroom", Slot.HAT, N_("Toadstool"), 55),
    Thing("sunglasses", Slot.HAT, N_("Sunglasses"), 55),
    Thing("pirate", Slot.HAT, N_("Pirate hat"), 60),
    Thing("detective", Slot.HAT, N_("Detective’s hat"), 60),
    Thing("duck", Slot.HAT, N_("Rubber duck"), 60),
    Thing("top_hat", Slot.HAT, N_("Top hat"), 60),
    Thing("ninja", Slot.HAT, N_("Ninja band"), 65),
    Thing("viking", Slot.HAT, N_("Viking helmet"), 65),
    Thing("ice_cream", Slot.HAT, N_("Dropped ice cream"), 65),
    Thing("wizard", Slot.HAT, N_("Wizard’s hat"), 65),
    Thing("antennae", Slot.HAT, N_("Alien feelers"), 70),
    Thing("unicorn", Slot.HAT, N_("Unicorn horn"), 70),
    Thing("knight", Slot.HAT, N_("Knight’s plume"), 70),
    Thing("storm_cloud", Slot.HAT, N_("Storm cloud"), 70),
    Thing("halo", Slot.HAT, N_("Halo"), 75),
    Thing("flame", Slot.HAT, N_("Flaming hair"), 75),
    Thing("crown", Slot.HAT, N_("Crown"), 75),
    Thing("berry", Slot.COLOUR, N_("Berry"), 40),
    Thing("ocean", Slot.COLOUR, N_("Ocean"), 55),
    Thing("mint", Slot.COLOUR, N_("Mint"), 55),
    Thing("sunset", Slot.COLOUR, N_("Sunset"), 60),
    Thing("candy", Slot.COLOUR, N_("Candyfloss"), 60),
    Thing("snow", Slot.COLOUR, N_("Snow"), 65),
    Thing("slime", Slot.COLOUR, N_("Slime"), 65),
    Thing("midnight", Slot.COLOUR, N_("Midnight"), 70),
    Thing("lava", Slot.COLOUR, N_("Lava"), 70),
    Thing("ghost", Slot.COLOUR, N_("Ghost"), 75),
    Thing("galaxy", Slot.COLOUR, N_("Galaxy"), 75),
    Thing("gold", Slot.COLOUR, N_("Pure gold"), 90),
    Thing("bubbles", Slot.TRAIL, N_("Bubbles"), 40),
    Thing("leaves", Slot.TRAIL, N_("Leaves"), 55),
    Thing("hearts", Slot.TRAIL, N_("Hearts"), 55),
    Thing("notes", Slot.TRAIL, N_("Music"), 60),
    Thing("snowflakes", Slot.TRAIL, N_("Snowflakes"), 65),
    Thing("butterflies", Slot.TRAIL, N_("Butterflies"), 65),
    Thing("sparks", Slot.TRAIL, N_("Lightning"), 70),
    Thing("flames", Slot.TRAIL, N_("Flames"), 75),
    Thing("stars", Slot.TRAIL, N_("Stardust"), 75),
    Thing("rainbow", Slot.TRAIL, N_("Rainbow"), 90),
    Thing("wave", Slot.POSE, N_("Wave"), 40),
    Thing("curtsy", Slot.POSE, N_("Take a bow"), 55),
    Thing("flex", Slot.POSE, N_("Muscles"), 60),
    Thing("dance", Slot.POSE, N_("Disco"), 65),
    Thing("spin", Slot.POSE, N_("Whirl"), 65),
    Thing("flip", Slot.POSE, N_("Backflip"), 70),
    Thing("cup", Slot.POSE, N_("Lift the cup"), 75),
    Thing("rocket", Slot.POSE, N_("Lift-off"), 90),
    Thing("wood", Slot.FRAME, N_("Wood"), 40),
    Thing("vines", Slot.FRAME, N_("Vines"), 55),
    Thing("sweets", Slot.FRAME, N_("Sweets"), 55),
    Thing("waves", Slot.FRAME, N_("Waves"), 60),
    Thing("circuit", Slot.FRAME, N_("Circuit"), 65),
    Thing("ice", Slot.FRAME, N_("Ice"), 65),
    Thing("neon", Slot.FRAME, N_("Neon"), 70),
    Thing("fire", Slot.FRAME, N_("Fire"), 75),
    Thing("wings", Slot.FRAME, N_("Wings"), 75),
    Thing("jewels", Slot.FRAME, N_("Jewels"), 90),
)
THINGS = {thing.id: thing for thing in _THINGS}


def dressed(avatar: str, things: Iterable[str]) -> str:
    """A look, such as "fox+cap+mint". Whatever draws an avatar takes a look in its place.

    Each thing replaces what was worn in its slot. Empty and unknown names are left out.
    """
    worn = {THINGS[name].slot: name for name in (*avatar.split("+")[1:], *things) if name in THINGS}
    return "+".join((bare(avatar), *(worn[slot] for slot in Slot if slot in worn)))


def bare(look: str) -> str:
    """The avatar without its things."""
    return look.partition("+")[0]


@lru_cache(maxsize=256)
def worn_in(slot: Slot, look: str) -> str:
    """The id of the thing in that slot, or ""."""
    things = (THINGS[name] for name in look.split("+")[1:] if name in THINGS)
    return next((thing.id for thing in things if thing.slot is slot), "")
