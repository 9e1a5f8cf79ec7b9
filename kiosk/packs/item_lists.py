"""Lists with `|` between their entries, as packs, stored answers and `kiosk try` write them."""

from collections.abc import Iterable, Sequence
from pathlib import PureWindowsPath

from kiosk.base.formulas import pieces_of, split_outside_formulas
from kiosk.packs.comparing import strictly
from kiosk.packs.model import Question

BETWEEN = " | "
_BAR = r"(?<!\\)\|"


def entries_of(text: str) -> list[str]:
    entries = (entry.strip() for entry in split_outside_formulas(text, _BAR))
    return [entry.replace("\\|", "|") for entry in entries if entry]


def escaped(entry: str) -> str:
    """A bar in a formula is no separator, and stays as it is."""
    if "|" not in entry:
        return entry
    return "".join(
        text.replace("\\|", "\\\\|") if latex else text.replace("|", "\\|")
        for text, latex in pieces_of(entry)
    )


def listed(entries: Iterable[str]) -> str:
    return BETWEEN.join(map(escaped, entries))


def places_of(entries: Sequence[str], chosen: Iterable[int], start: int = 0) -> frozenset[int]:
    """The places of the chosen entries' characters, if the list begins at `start`."""
    spans = []
    for entry in map(escaped, entries):
        spans.append(range(start, start + len(entry)))
        start += len(entry) + len(BETWEEN)
    return frozenset(place for index in chosen for place in spans[index])


def meant(written: str, known: Sequence[str], question: Question) -> str:
    """The one of `known` that somebody means, or else what they wrote.

    It is compared like a typed answer, and a picture's folder and suffix may be left out.
    """
    if written in known:
        return written

    def names(text: str) -> set[str]:
        path = PureWindowsPath(text.replace("\ufe0f", ""))
        short = (path.name, path.stem) if question.picture_of(text) else ()
        return set(map(strictly, (text, *short)))

    key = strictly(written.replace("\ufe0f", ""))
    fitting = {text for text in known if key in names(text)}
    return fitting.pop() if len(fitting) == 1 else written
