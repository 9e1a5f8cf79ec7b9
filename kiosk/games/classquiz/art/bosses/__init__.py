"""The bosses. Each has a sheet here, which `puppet.py` paints, and a lair in `lairs.py`."""

from pathlib import Path
from typing import NamedTuple

from kiosk.base.i18n import N_

ARMOUR = ("armour1", "armour2", "armour3")
"""The tags of what a boss wears, in the order in which it is lost."""


class Boss(NamedTuple):
    id: str
    name: str
    greeting: str
    taunts: tuple[str, ...]
    laments: tuple[str, str, str]
    """One for each piece of armour."""
    breath: str
    """The ramp of what it spits at the class."""

    @property
    def sheet(self) -> Path:
        return Path(__file__).with_name(f"{self.id}.txt")


BOSSES = (
    Boss(
        "dragon",
        N_("Baron Brimstone"),
        N_("I eat homework for breakfast!"),
        (N_("That only tickled!"), N_("Is it hot here, or is it me?"), N_("Who wants toast?")),
        (N_("I had just polished those!"), N_("Do not look at my hair!"), N_("Granny knitted it!")),
        "Royc",
    ),
    Boss(
        "kraken",
        N_("Captain Inkblot"),
        N_("I will blot every book you own!"),
        (N_("That only tickled!"), N_("Eight arms, and all unbeaten!"), N_("Have some ink!")),
        (N_("My best pen!"), N_("My hat! Hold on, Starfish!"), N_("Of course I can swim!")),
        "UBbi",
    ),
    Boss(
        "robot",
        N_("The Detentionator"),
        N_("Break is cancelled. For ever!"),
        (N_("That only tickled!"), N_("Tick, tock, little class!"), N_("Time to wake up!")),
        (N_("Those were under warranty!"), N_("Who rang my bells?"), N_("Ignore the hamster!")),
        "Ttiw",
    ),
)
