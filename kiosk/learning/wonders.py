"""What the classes' full goals have built on the title screen."""

from collections.abc import Iterable
from typing import NamedTuple

from kiosk.base.i18n import N_

WONDERS = {
    "lighthouse": N_("Lighthouse"),
    "ship": N_("Sailing ship"),
    "balloon": N_("Balloon"),
    "castle": N_("Castle"),
    "whale": N_("Whale"),
    "fireworks": N_("Fireworks"),
    "wheel": N_("Big wheel"),
    "airship": N_("Airship"),
    "dragon": N_("Dragon kite"),
    "rainbow": N_("Rainbow"),
}
"""Each one's untranslated name, in the order of building."""


class Builder(NamedTuple):
    class_name: str
    stars: int
    """A class that has built everything goes round again, and each goal adds a star."""


def wonder_for(class_name: str, filled: int) -> str:
    """What a class builds next, after it has `filled` so many goals.

    Classes start at different places, so that each brings something of its own. The place follows
    from the name, which is the same on every cabinet. 5a to 7c all differ.
    """
    letters = class_name.casefold()
    start = sum(map(ord, letters[:-1])) + 3 * sum(map(ord, letters[-1:]))
    return list(WONDERS)[(start + filled) % len(WONDERS)]


def built(goals: Iterable[tuple[str, int]], size: int) -> dict[str, list[Builder]]:
    """The builders of each wonder that stands, from each class's name and count."""
    builders: dict[str, list[Builder]] = {}
    for name, count in sorted(goals):
        filled = count // size
        for n in range(min(filled, len(WONDERS))):
            stars = (filled - 1 - n) // len(WONDERS)
            builders.setdefault(wonder_for(name, n), []).append(Builder(name, stars))
    return builders
