"""Steps and jumps, tried out with the real physics.

The tests search with them to prove a course passable, and the autoplayer to find its way.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from kiosk.base.controls import Button, Input, push
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.rules.hero import Hero, Intent
from kiosk.games.labrun.rules.level import FLOOR, Cell, Tiles

_JUMP_TICKS, _STEP_TICKS, _LANDING_TICKS = 6, 16, 60


class Move(NamedTuple):
    way: int
    jump: bool
    wait: int = 0
    """The ticks before the joystick is pushed."""
    push: int = 0
    """For how many ticks it is pushed, unless the hero lands before."""


MOVES = (
    *(Move(way, False, 0, push) for way, push in product((-1, 1), (11, _STEP_TICKS))),
    Move(0, True),
    *(Move(way, True, *timing) for way, *timing in product((-1, 1), (0, 10), (14, 60))),
)
"""None of them needs a sprint."""

FLIGHTS = tuple(
    Move(way, jump, 0, push)
    for way, jump, push in product((-1, 1), (False, True), (30, 60, 110, 220))
)
"""Further moves, for where springs or steam keep the hero in the air for long."""


@CACHES.keep
def _controls(move: Move, before: Button) -> list[tuple[Button, Intent]]:
    controls = []
    for tick in range(move.wait + move.push + _LANDING_TICKS):
        held = push(move.way * (move.wait <= tick < move.wait + move.push), 0)
        if move.jump and tick < _JUMP_TICKS:
            held |= Button.A
        controls.append((held, Intent.of(Input(held, held & ~before))))
        before = held
    return controls


def perform(
    move: Move, hero: Hero, tiles: Tiles, held: Button = Button.NONE
) -> Iterator[tuple[Button, Cell | None]]:
    """Move the hero until they stand again, or fall in. `held` is what was held before.

    Yields each tick's buttons, and the block that was bumped.
    """
    shortest = 1 if move.jump else min(move.push, _STEP_TICKS)
    for tick, (buttons, intent) in enumerate(_controls(move, held)):
        yield buttons, hero.update(intent, tiles)
        if hero.y > FLOOR or (hero.grounded and tick >= shortest):
            return
