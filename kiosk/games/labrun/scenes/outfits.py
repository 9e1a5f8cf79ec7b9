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
_RARE_POSES = ("idle", "hurt")
_PUMP_IN = {mark: int(mark) for mark in marks.PUMP_BLOCKS} | {marks.ASPIRATOR_BLOCK: len(PUMPS) + 1}


def painting_outfits(run: Run, runner: str, columns: range) -> Iterator[pygame.Surface]:
    """Paint, a frame a step, the hero with whatever these columns hold."""
    level, own, gear = run.level, run.equipment.level, run.equipment.gear
    blocks = "".join(row[columns.start : columns.stop] for row in level.rows)
    pumps = {own, *(pump for mark, pump in _PUMP_IN.items() if mark in blocks and pump > own)}
    most_gear = min(len(Gear), gear + blocks.count(marks.GEAR_BLOCK))
    for poses, left in product((_USUAL_POSES, _RARE_POSES), (False, True)):
        for pose, pump, worn in product(poses, sorted(pumps), range(gear, most_gear + 1)):
            yield from runner_frames(runner, pose, pump, worn, left)
