"""Which words of a pupil's name are the first name, and which the surname."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.packs.formats.people import are_names
from kiosk.packs.spelling import unaccented
from kiosk.packs.text import tidy, words

PARTICLES = words(
    "abu af al ben bin bint da dal das de del della den der des di do dos du el ibn la las le los"
    " mac op saint st te ten ter und van vom von y zu zum zur"
)
_SURNAMES = words(
    "adams anderson arslan aydin beck becker berger bianchi campbell celik clark cohen costa davies"
    " demir diaz dogan dubois dupont durand edwards evans ferrari fontaine fournier garcia garnier"
    " girard gomez gonzalez harris hartmann hernandez herrmann hoffmann hofmann huber hughes ivanov"
    " jackson jimenez johnson jones kaur kaya khan kohler kowalski krause kruger kumar lambert"
    " lefebvre lehmann lopez maier martinez mayer meier mercier meyer miller moore moreau moreno"
    " morris mueller muller murphy mustermann neumann nguyen nowak okafor ozdemir ozturk patel"
    " perez peters popov ramirez roberts robinson rodriguez romero rossi roth roux ruiz russo sahin"
    " sanchez santos schafer schmid schmidt schmitt schmitz scholz schroder schulz schulze sharma"
    " silva singh smith thompson torres turner wagner walker wang watson weber williams wilson"
    " winkler wojcik wright yildirim yildiz yilmaz zhang zimmermann"
)
"""Common surnames that are hardly ever first names."""
_NAME = re.compile(r"[^\W\d_]{1,30}(?:[ ,.'’-]+[^\W\d_]{1,30}){0,7}\.?")
_AROUND = re.compile(r"^(?:\d+[.)]?|[-*•])\s+|\s*(?:\([^()]*\)|[*,;]|(?<=\w{3})\.)$")


class Name(NamedTuple):
    first: str
    last: str


def name_in(cell: str) -> str:
    """The name in a cell, without a number before it or a remark behind it. Empty if none."""
    text = re.sub(" ?[-‐‑] ?", "-", _AROUND.sub("", tidy(cell)[:200]))
    return text if _NAME.fullmatch(text) else ""


def first_name_score(word: str) -> int:
    """1 for a common first name, -1 for a common surname or its particle, and 0 if unknown."""
    start = re.split("[-,]", word)[0]
    plain = unaccented(start.lower())
    if plain in _SURNAMES:
        return -1
    if are_names([start.title()]):
        return 1
    return -1 if plain in PARTICLES else 0


def surnames_lead(names: Sequence[str], *, otherwise: bool = False) -> bool:
    """Whether the surnames come first.

    A list keeps to one order, so the common names in it decide for the rest.
    """
    split = [parts for name in names if len(parts := name.split()) > 1]
    lead = sum(first_name_score(parts[-1]) - first_name_score(parts[0]) for parts in split)
    return lead > 0 if lead else otherwise


def are_first_names(names: Sequence[str]) -> bool:
    """Whether the list has first names only, because most entries are one word.

    In such a list, “Anna Lena” has no surname.
    """
    return 2 * sum(" " in name for name in names) <= len(names) > 2


def from_parts(first: str, last: str) -> Name:
    return Name(_in_usual_case(first.replace(",", " ")), _in_usual_case(last.replace(",", " ")))


def from_whole(name: str, *, surname_leads: bool, among_first_names: bool = False) -> Name:
    """Split a full name. A comma, or a surname in capitals, overrules the list's order."""
    last, comma, first = name.partition(",")
    if comma:
        return from_parts(first, last)
    parts = name.split()
    capitals = [part for part in parts if part.isupper() and len(part.strip(".")) > 1]
    others = [part for part in parts if part not in capitals and part not in PARTICLES]
    if capitals and others:
        return from_parts(" ".join(others), " ".join(p for p in parts if p not in others))
    if len(parts) == 1 or (among_first_names and all(first_name_score(part) > 0 for part in parts)):
        return from_parts(name, "")
    if surname_leads:
        cut = next((n for n, p in enumerate(parts[:-1]) if p.lower() not in PARTICLES), 0) + 1
        # An unknown word before a common first name is a second surname.
        while cut < len(parts) - 1 and first_name_score(parts[cut]) < (
            first_name_score(parts[-1]) > 0
        ):
            cut += 1
        return from_parts(" ".join(parts[cut:]), " ".join(parts[:cut]))
    cut = 1
    while cut < len(parts) - 1 and _is_second_name(parts[cut]):
        cut += 1
    return from_parts(" ".join(parts[:cut]), " ".join(parts[cut:]))


def _is_second_name(word: str) -> bool:
    return word.lower() not in PARTICLES and first_name_score(word) > 0


def _in_usual_case(text: str) -> str:
    parts = text.split()
    if text.islower():
        return " ".join(p if p in PARTICLES and p != parts[-1] else p.title() for p in parts)
    return " ".join(part.title() if part.isupper() else part for part in parts)
