"""The things that pupils buy with their coins and wear."""

from collections.abc import Iterable
from enum import StrEnum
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


_THINGS = (
    Thing("cap", Slot.HAT, N_("Baseball cap"), 10),
    Thing("party_hat", Slot.HAT, N_("Party hat"), 10),
    Thing("bow", Slot.HAT, N_("Big bow"), 10),
    Thing("beanie", Slot.HAT, N_("Bobble hat"), 15),
    Thing("flowers", Slot.HAT, N_("Flower wreath"), 15),
    Thing("headphones", Slot.HAT, N_("Headphones"), 15),
    Thing("chef", Slot.HAT, N_("Chef’s hat"), 15),
    Thing("cowboy", Slot.HAT, N_("Cowboy hat"), 20),
    Thing("propeller", Slot.HAT, N_("Propeller cap"), 20),
    Thing("mushroom", Slot.HAT, N_("Toadstool"), 20),
    Thing("sunglasses", Slot.HAT, N_("Sunglasses"), 20),
    Thing("pirate", Slot.HAT, N_("Pirate hat"), 25),
    Thing("detective", Slot.HAT, N_("Detective’s hat"), 25),
    Thing("duck", Slot.HAT, N_("Rubber duck"), 25),
    Thing("top_hat", Slot.HAT, N_("Top hat"), 25),
    Thing("ninja", Slot.HAT, N_("Ninja band"), 30),
    Thing("viking", Slot.HAT, N_("Viking helmet"), 30),
    Thing("ice_cream", Slot.HAT, N_("Dropped ice cream"), 30),
    Thing("wizard", Slot.HAT, N_("Wizard’s hat"), 30),
    Thing("antennae", Slot.HAT, N_("Alien feelers"), 35),
    Thing("unicorn", Slot.HAT, N_("Unicorn horn"), 35),
    Thing("knight", Slot.HAT, N_("Knight’s plume"), 35),
    Thing("storm_cloud", Slot.HAT, N_("Storm cloud"), 35),
    Thing("halo", Slot.HAT, N_("Halo"), 40),
    Thing("flame", Slot.HAT, N_("Flaming hair"), 40),
    Thing("crown", Slot.HAT, N_("Crown"), 40),
    Thing("berry", Slot.COLOUR, N_("Berry"), 15),
    Thing("ocean", Slot.COLOUR, N_("Ocean"), 20),
    Thing("mint", Slot.COLOUR, N_("Mint"), 20),
    Thing("sunset", Slot.COLOUR, N_("Sunset"), 25),
    Thing("candy", Slot.COLOUR, N_("Candyfloss"), 25),
    Thing("snow", Slot.COLOUR, N_("Snow"), 30),
    Thing("slime", Slot.COLOUR, N_("Slime"), 30),
    Thing("midnight", Slot.COLOUR, N_("Midnight"), 35),
    Thing("lava", Slot.COLOUR, N_("Lava"), 35),
    Thing("ghost", Slot.COLOUR, N_("Ghost"), 40),
    Thing("galaxy", Slot.COLOUR, N_("Galaxy"), 40),
    Thing("gold", Slot.COLOUR, N_("Pure gold"), 45),
    Thing("bubbles", Slot.TRAIL, N_("Bubbles"), 15),
    Thing("leaves", Slot.TRAIL, N_("Leaves"), 20),
    Thing("hearts", Slot.TRAIL, N_("Hearts"), 20),
    Thing("notes", Slot.TRAIL, N_("Music"), 25),
    Thing("snowflakes", Slot.TRAIL, N_("Snowflakes"), 30),
    Thing("butterflies", Slot.TRAIL, N_("Butterflies"), 30),
    Thing("sparks", Slot.TRAIL, N_("Lightning"), 35),
    Thing("flames", Slot.TRAIL, N_("Flames"), 40),
    Thing("stars", Slot.TRAIL, N_("Stardust"), 40),
    Thing("rainbow", Slot.TRAIL, N_("Rainbow"), 45),
    Thing("wave", Slot.POSE, N_("Wave"), 15),
    Thing("curtsy", Slot.POSE, N_("Take a bow"), 20),
    Thing("flex", Slot.POSE, N_("Muscles"), 25),
    Thing("dance", Slot.POSE, N_("Disco"), 30),
    Thing("spin", Slot.POSE, N_("Whirl"), 30),
    Thing("flip", Slot.POSE, N_("Backflip"), 35),
    Thing("cup", Slot.POSE, N_("Lift the cup"), 40),
    Thing("rocket", Slot.POSE, N_("Lift-off"), 45),
    Thing("wood", Slot.FRAME, N_("Wood"), 15),
    Thing("vines", Slot.FRAME, N_("Vines"), 20),
    Thing("sweets", Slot.FRAME, N_("Sweets"), 20),
    Thing("waves", Slot.FRAME, N_("Waves"), 25),
    Thing("circuit", Slot.FRAME, N_("Circuit"), 30),
    Thing("ice", Slot.FRAME, N_("Ice"), 30),
    Thing("neon", Slot.FRAME, N_("Neon"), 35),
    Thing("fire", Slot.FRAME, N_("Fire"), 40),
    Thing("wings", Slot.FRAME, N_("Wings"), 40),
    Thing("jewels", Slot.FRAME, N_("Jewels"), 45),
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


def worn_in(slot: Slot, look: str) -> str:
    """The id of the thing in that slot, or ""."""
    things = (THINGS[name] for name in look.split("+")[1:] if name in THINGS)
    return next((thing.id for thing in things if thing.slot is slot), "")
