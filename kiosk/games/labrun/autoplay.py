"""An autoplayer for the lab. It looks at what is just ahead, and keeps to the floor."""

from kiosk.base.controls import Button, push
from kiosk.engine.scenes import Stage
from kiosk.games.labrun.route import Step, route
from kiosk.games.labrun.rules.level import (
    BASIN,
    BLOCKS,
    FLOOR,
    FLOOR_ROW,
    SPENT,
    SPRING,
    STEAM,
    TILE,
)
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.rules.things import Prize, Thing
from kiosk.games.labrun.scenes.briefing import Briefing
from kiosk.games.labrun.scenes.bubbles import Bubbles
from kiosk.games.labrun.scenes.run import RunScene
from kiosk.games.labrun.scenes.summary import Summary
from kiosk.games.scripted import autoplay_panel
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.input_filters import QUIET_TICKS

_BLOCK_ROW = FLOOR_ROW - 4
"""The row of the blocks that can be bumped from the floor."""
_HOLD_TICKS = 6


def autoplay(stage: Stage, auto: AutoInput) -> Moves:
    yield from auto.wait(120)
    while isinstance(stage.top, Briefing):
        yield from auto.tap(Button.A)
    while isinstance(scene := stage.top, RunScene):
        panel, runner = scene.panel, (Pathfinder if scene.course.code else Runner)(scene.run)
        while scene.running:
            yield runner.buttons()
        if (
            isinstance(panel, QuestionPanel)
            and isinstance(panel.form, Bubbles)
            and panel.asked.is_waiting()
        ):
            yield from vacuum_bubble(panel, panel.form, auto, right=not auto.errs())
        else:
            yield from autoplay_panel(scene, auto)
    while stage.changing or stage.top.overlay:
        yield Button.NONE
    while isinstance(summary := stage.top, Summary):
        yield from auto.wait(120)
        if summary.counted:
            yield from auto.tap(Button.A)


def vacuum_bubble(panel: QuestionPanel, bubbles: Bubbles, auto: AutoInput, *, right: bool) -> Moves:
    yield from auto.wait(QUIET_TICKS + 30)
    answers = panel.task.question.answers
    while bubbles.index is None or (bubbles.options[bubbles.index] in answers) != right:
        yield from auto.tap(Button.DOWN)
    while panel.asked.is_waiting():
        yield Button.B


class Runner:
    def __init__(self, run: Run) -> None:
        self._run, self._hero, self._tiles = run, run.hero, run.tiles
        self._blocks = [cell for cell in run.level.cells(BLOCKS) if cell[1] == _BLOCK_ROW]
        self._holding = 0

    def buttons(self) -> Button:
        hero, (goal, bump) = self._hero, self._goal()
        gap = goal - hero.x
        way = 0 if abs(gap) < 3 + abs(hero.vx) * 2 * bump else 1 if gap > 0 else -1
        target = self._target() if hero.grounded else None
        if not hero.grounded and hero.at_basin(self._tiles, 0):
            way = 1 if hero.vx >= 0 else -1  # never turn round over a basin
        leap = bool(way) and self._must_jump(way, careful=target is None)
        if target and not leap:
            facing = 1 if target.x > hero.x else -1
            stay = abs(target.x - hero.x) < 40 or self._hero.at_basin(self._tiles, 4 * facing)
            return Button.B | push(0 if stay and facing == hero.facing else facing, 0)
        if (
            hero.grounded
            and not self._holding
            and (leap or (bump and not way and abs(hero.vx) < 0.5))
        ):
            self._holding = _HOLD_TICKS + 1
        self._holding = max(0, self._holding - 1)
        return push(way, 0) | (Button.A if self._holding > 1 else Button.NONE)

    def _goal(self) -> tuple[float, bool]:
        """Where to go, and whether to jump there."""
        run = self._run
        for item in run.items:
            if item.prize is not Prize.GAUGE:
                return item.x, False
        for cell in self._blocks:
            if self._tiles.mark(*cell) != SPENT:
                return (cell[0] + 0.5) * TILE, self._hero.y == FLOOR
        if not run.boss.gone:
            return max(run.arena + TILE, run.boss.x - 80), False
        return run.exit.x, False

    def _target(self) -> Thing | None:
        run, pump = self._run, self._run.equipment.pump
        if pump is None or (run.equipment.overheated and not run.equipment.aspirating):
            return None
        boss = [run.boss] if run.boss.awake and not run.boss.gone else []
        things = (thing for thing in (*run.awake, *run.items, *boss) if thing.yields_to(pump))
        return next(
            (thing for thing in things if run.in_cone(thing, pump) and thing.y <= FLOOR), None
        )

    def _must_jump(self, way: int, *, careful: bool) -> bool:
        hero, tiles = self._hero, self._tiles
        row = int((hero.y - 1) // TILE)
        if tiles.is_solid(column := hero.column_ahead(2 * way), row) and column not in tiles.shut:
            return True
        if hero.at_basin(tiles, way) and hero.at_ledge(tiles, way):
            return True
        threats = (f for f in self._run.awake if not f.harmless and abs(f.y - hero.y) < TILE)
        return (
            careful
            and not self._run.equipment.fully_protected
            and any(8 < (f.x - hero.x) * way < 30 for f in threats)
        )


class Pathfinder(Runner):
    """For a course of the day, where a jump at each obstacle is not enough. It plans a route."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._route: list[Step] = []
        self._held = Button.NONE

    def buttons(self) -> Button:
        hero = self._hero
        if self._route and (hero.stunned or self._route[0].at != (hero.x, hero.y)):
            self._route = []
        if not self._route and hero.grounded and not (hero.stunned or self._run.sinking):
            self._route = self._plan()
        self._held = self._route.pop(0).buttons if self._route else super().buttons()
        return self._held

    def _plan(self) -> list[Step]:
        hero, (goal, bump) = self._hero, self._goal()
        if bump and abs(goal - hero.x) < 4 and Button.A not in self._held:  # a belt allows no rest
            return [Step((hero.x, hero.y), Button.A)]
        way = 1 if goal > hero.x else -1
        column = hero.column_ahead(3 * way)
        if hero.y == FLOOR and not (abs(goal - hero.x) > TILE and self._is_obstacle(column)):
            return []
        if self._target() and not self._is_obstacle(hero.column_ahead(way), FLOOR_ROW):
            return []
        beyond = (column + 0.5) * TILE if hero.y == FLOOR else hero.x - TILE * way
        return route(hero, self._held, self._tiles, beyond, way)

    def _is_obstacle(self, column: int, row: int = FLOOR_ROW - 1) -> bool:
        tiles = self._tiles
        floor, above = tiles.mark(column, FLOOR_ROW), tiles.mark(column, FLOOR_ROW - 1)
        wall = row < FLOOR_ROW and tiles.is_solid(column, row) and column not in tiles.shut
        return wall or floor in (BASIN, SPRING) or above == STEAM
