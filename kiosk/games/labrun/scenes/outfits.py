"""The hero looks different after each find. Those frames are painted before the zone begins."""

from collections.abc import Iterator
from itertools import product

import pygame

from kiosk.games.labrun.art.runner import runner_frames
from kiosk.games.labrun.rules import level as marks
from kiosk.games.labrun.rules.equipment import Gear
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.rules.tuning import PUMPS

_USUAL_POSES = ("vacuum-walk", "vacuum", "walk", "run", "jump", "fall")
_PUMP_IN = {mark: int(mark) for mark in marks.PUMP_BLOCKS} | {marks.ASPIRATOR_BLOCK: len(PUMPS) + 1}


def painting_outfits(run: Run, runner: str, columns: range) -> Iterator[pygame.Surface]:
    """Paint, a frame a step, the hero with whatever these columns hold, facing right."""
    level, own, gear = run.level, run.equipment.level, run.equipment.gear
    blocks = "".join(row[columns.start : columns.stop] for row in level.rows)
    pumps = {own, *(pump for mark, pump in _PUMP_IN.items() if mark in blocks and pump > own)}
    most_gear = min(len(Gear), gear + blocks.count(marks.GEAR_BLOCK))
    for pose, pump, worn in product(_USUAL_POSES, sorted(pumps), range(gear, most_gear + 1)):
        yield from runner_frames(runner, pose, pump, worn, False)
