"""Which earlier pack a file updates when it has no id of its own, as with a word list."""

from collections.abc import Iterable

from kiosk.packs.model import Pack
from kiosk.packs.spelling import fold

SAME_NAME, OTHER_NAME = 1 / 2, 4 / 5
"""The share of entries that must match: of the smaller one, and of both."""


def _entries(pack: Pack) -> set[tuple[str, str]]:
    return {(fold(entry.prompt), fold(entry.answer)) for entry in pack.recorded()}


def closest_kin(pack: Pack, earlier: Iterable[Pack]) -> Pack | None:
    """Two teachers both have a `Vokabeln.txt`, and Friday's ten words are not the whole list."""
    ours = _entries(pack)

    def likeness(other: Pack) -> tuple[bool, float]:
        theirs, named_alike = _entries(other), other.title.casefold() == pack.title.casefold()
        shared, sizes = len(ours & theirs), (len(ours), len(theirs))
        enough = SAME_NAME * min(sizes) if named_alike else OTHER_NAME * max(sizes)
        return (named_alike, shared / max(sizes)) if shared >= enough else (False, 0)

    best = max(((likeness(other), other) for other in earlier), key=lambda p: p[0], default=None)
    return best[1] if best and best[0][1] else None
