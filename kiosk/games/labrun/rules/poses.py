"""What the hero is seen doing."""

from typing import NamedTuple

from kiosk.games.labrun.rules.run import Run

POSES = {
    "idle": 14, "walk": 6, "run": 4, "jump": 8, "fall": 8, "duck": 8,
    "vacuum": 6, "vacuum-walk": 6, "hurt": 8, "cheer": 12,
}  # fmt: skip
"""The ticks for which each frame is shown. A recording stores a pose as its place here."""


class Stance(NamedTuple):
    x: float
    y: float
    pose: str
    left: bool
    pump: int
    """The number of the pump's picture, or 0."""
    gear: int


def stance_in(run: Run) -> Stance:
    hero, equipment = run.hero, run.equipment
    return Stance(hero.x, hero.y, _pose(run), hero.facing < 0, equipment.picture, equipment.gear)


def _pose(run: Run) -> str:
    hero, moving = run.hero, abs(run.hero.vx) > 0.3
    if hero.stunned or run.sinking:
        return "hurt"
    if run.equipment.vacuuming:
        return "vacuum-walk" if moving and hero.grounded else "vacuum"
    if not hero.grounded:
        return "jump" if hero.vy < 0 else "fall"
    if hero.ducking:
        return "duck"
    return "run" if hero.sprinting else "walk" if moving else "idle"
