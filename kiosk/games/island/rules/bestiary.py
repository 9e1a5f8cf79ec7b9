"""The island's wild creatures, and the three companions. Names are the same in every language."""

from typing import NamedTuple

from kiosk.base.i18n import N_
from kiosk.games.island.rules.duel import Perk

FEWEST_HEARTS = 3
EACH_AREA = 3

_NAMES = {"puffino": "Lundo", "kaktu": "Dorni", "nubo": "Nubelo", "kukuron": "Tempori"}
"""Saves hold the ids. These ids would sound rude as names in one of the four languages."""


class Creature(NamedTuple):
    id: str
    area: int
    hearts: int
    lore: str

    @property
    def name(self) -> str:
        return _NAMES.get(self.id, self.id.capitalize())


_LORE = {
    "krabbo": N_("Moved into a lost bucket, and will not give it back."),
    "puffino": N_("Can swim perfectly well, but you never know."),
    "medulux": N_("Ships follow its light home. It has no idea where it is going."),
    "eiko": N_("Guards the forest against squirrels. Wants to be an oak one day."),
    "fluflu": N_("Hears every secret in the forest, and keeps none."),
    "cervimo": N_("Stands still for so long that birds nest in its antlers."),
    "snegli": N_("Always late, but never far from home."),
    "irrli": N_("Loves to show the way. It is always the wrong one."),
    "moddo": N_("Takes a mud bath every day, and never takes off its hat."),
    "skarabi": N_("Rolls its ball across the dunes, in search of a party."),
    "kaktu": N_("Would love a hug. Bring thick gloves."),
    "sablissa": N_("Does a headstand once an hour, so that time can go on."),
    "nubo": N_("Drizzles when it is sad, and thunders when it is hungry."),
    "zefi": N_("Gets dizzy in the wind. It is always windy here."),
    "kitara": N_("Broke free long ago, and has not landed since."),
    "tikko": N_("Stops in the middle of a sentence, unless somebody…"),
    "dentado": N_("Curls up to sleep, and ends up inside a machine."),
    "kukuron": N_("Is five minutes fast, and very proud of it."),
    "flokki": N_("Gets bigger each time that it rolls down a hill."),
    "narvi": N_("Carves pictures into the ice. Most of them show fish."),
    "borea": N_("Paints the night sky in bright colours, and never the same way twice."),
    "stelli": N_("Has only borrowed that star. Honestly."),
    "kometo": N_("Fetches any stick. Sometimes it takes 76 years."),
    "lunara": N_("Eats bad dreams, and is always a little too full."),
}

CREATURES = {
    name: Creature(name, n // EACH_AREA + 1, FEWEST_HEARTS + n % EACH_AREA, lore)
    for n, (name, lore) in enumerate(_LORE.items())
}


def creatures_of(area: int) -> list[Creature]:
    return [creature for creature in CREATURES.values() if creature.area == area]


class Companion(NamedTuple):
    id: str
    names: tuple[str, str, str]
    """The companion's name at each stage of its evolution."""
    perk: Perk
    promise: str


COMPANIONS = {
    companion.id: companion
    for companion in (
        Companion(
            "ember",
            ("Glimmo", "Flarro", "Fenara"),
            Perk.BLAZE,
            N_("Your third right answer in a row hits even harder."),
        ),
        Companion(
            "brook",
            ("Otti", "Ondo", "Ondarion"),
            Perk.MEND,
            N_("Your third right answer in a row gives you a heart back."),
        ),
        Companion(
            "bramble",
            ("Kasti", "Kastor", "Kastagon"),
            Perk.SHIELD,
            N_("Your first mistake in a duel costs no heart."),
        ),
    )
}
