"""Where a line of text may end, on the screen and on paper."""

import re
from collections.abc import Iterator, Sequence

from kiosk.base.typefaces import clusters

_NEVER_FIRST = frozenset(
    "?!:;»,.)]}%…、。，．・：；？！）］｝〕〉》」』】〙〗”’ー々ゝゞヽヾ〜～％"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
_NEVER_LAST = frozenset("«([{（［｛〔〈《「『【〘〖“‘")
_FRENCH_ENDING = re.compile("[?!:;»](?= |$)")


def is_ideograph(text: str) -> bool:
    """Chinese and Japanese have no spaces, and wrap at nearly every sign. Korean has spaces."""
    return "\u2e80" <= text < "\u3130" or "\u3190" <= text < "\ua000" or "\uff00" <= text < "\uffa0"


def letters_of(text: str) -> Iterator[str]:
    """Clusters, but a mark after a space stands by itself."""
    for cluster in clusters(text):
        yield from filter(None, (" ", cluster[1:])) if cluster[0] == " " else [cluster]


def unbreakable(pieces: Sequence[str]) -> Iterator[slice]:
    """The pieces between which no line may end, each group with the spaces after it.

    A piece is a part of a word, an ideograph, a formula, or spaces.
    """
    first = 0
    for place in range(1, len(pieces)):
        if _can_break_before(pieces, place):
            yield slice(first, place)
            first = place
    if pieces:
        yield slice(first, None)


def _can_break_before(pieces: Sequence[str], place: int) -> bool:
    last, this = pieces[place - 1], pieces[place]
    if this.startswith(" "):
        return False
    if last.startswith(" "):
        opens = place > 1 and pieces[place - 2] == "«"
        return not (opens or _FRENCH_ENDING.match(this))
    beside_an_ideograph = is_ideograph(this) or is_ideograph(last)
    kept = this[0] in _NEVER_FIRST or last[-1] in _NEVER_LAST
    return beside_an_ideograph and not kept
