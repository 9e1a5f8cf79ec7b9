"""The two courses: the laboratory that is always the same, and the course of the day."""

from hashlib import sha256
from random import Random
from typing import NamedTuple

from kiosk.games.labrun.rules import words
from kiosk.games.labrun.rules.level import GAUGE, Level, laboratory, parse
from kiosk.games.labrun.rules.piece import (
    AIR,
    FLOATER,
    HOPPER,
    PUMP,
    WALKER,
    Kind,
    Piece,
    Rows,
    joined,
    on_floor,
    pieces,
)

CLOCKS = 3
_START, _BEHIND_AIRLOCK, _BEFORE_AIRLOCK = "...S..!", "|.!", "..."


class Course(NamedTuple):
    level: Level
    signs: tuple[str, ...]
    """Their texts, from left to right."""
    code: str = ""
    """A course of the day has a hash of its layout, so no two courses ever share a board."""


class ZonePlan(NamedTuple):
    pump: str
    foes: dict[str, str]
    """The species that may take each part. They belong to the zone, and its pump lifts them."""
    kinds: tuple[Kind, Kind]
    """Of the piece with gear, and of the one without."""


def _foes(walkers: str, hoppers: str, floaters: str) -> dict[str, str]:
    return {WALKER: walkers, HOPPER: hoppers, FLOATER: floaters}


ZONES = (
    ZonePlan("1", _foes("ft", "d", "pW"), (Kind.EASY, Kind.EASY)),
    ZonePlan("V", _foes("ne", "w", "PW"), (Kind.EASY, Kind.EASY)),
    ZonePlan("2", _foes("km", "y", "chMT"), (Kind.HARD, Kind.EASY)),
    ZonePlan("3", _foes("g", "y", "aMT"), (Kind.EASY, Kind.HARD)),
    ZonePlan("4", _foes("l", "y", "iONb"), (Kind.HARD, Kind.HARD)),
)


def classic() -> Course:
    return Course(laboratory(), words.SIGNS)


def course_of(day: str) -> Course:
    """The same day gives the same course on every cabinet."""
    rng = Random(day)
    openings = rng.sample(pieces(Kind.OPENING), len(ZONES))
    middles = _middles(rng)
    with_clock = rng.sample([piece for own in middles for piece in own], CLOCKS)
    zones: list[Rows] = []
    for plan, opening, own in zip(ZONES, openings, middles, strict=True):
        parts = (furnished(p, plan, rng, clock=p in with_clock) for p in (opening, *own))
        entrance = on_floor(_BEHIND_AIRLOCK if zones else _START)
        zones.append(joined(entrance, *parts, on_floor(_BEFORE_AIRLOCK)))
    zones[-1] = joined(zones[-1], on_floor(_BEHIND_AIRLOCK), rng.choice(pieces(Kind.ARENA)).rows)
    text = "\n".join(row for zone in zones for row in zone)
    return Course(parse(text), words.SIGNS_OF_THE_DAY, sha256(text.encode()).hexdigest()[:16])


def _middles(rng: Random) -> list[list[Piece]]:
    """For each zone a piece with gear and one without, in any order. None comes twice."""
    decks = {kind: rng.sample(pieces(kind), len(pieces(kind))) for kind in (Kind.EASY, Kind.HARD)}

    def take(kind: Kind, gear: bool) -> Piece:
        piece = next(piece for piece in decks[kind] if piece.has_gear == gear)
        decks[kind].remove(piece)
        return piece

    return [rng.sample([*map(take, plan.kinds, (True, False))], 2) for plan in ZONES]


def furnished(piece: Piece, plan: ZonePlan, rng: Random, *, clock: bool) -> Rows:
    """The piece with a zone's pump and foes. Nothing that one can stand on changes."""
    choices = plan.foes | {PUMP: plan.pump, GAUGE: GAUGE if clock else AIR}
    return tuple(
        "".join(rng.choice(choices[mark]) if mark in choices else mark for mark in row)
        for row in piece.rows
    )
