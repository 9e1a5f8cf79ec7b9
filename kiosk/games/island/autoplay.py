"""An autoplayer for the island. It follows the hint, as a pupil would, and turns some stones."""

from collections.abc import Callable

from kiosk.base.controls import Button, push
from kiosk.engine.scenes import Stage
from kiosk.games.island.rules.battle import Gift
from kiosk.games.island.rules.bestiary import creatures_of
from kiosk.games.island.rules.guide import stone_id
from kiosk.games.island.rules.save import BERRY_HEARTS
from kiosk.games.island.rules.world.area import (
    BAY,
    CAVE,
    DOOR,
    EXITS,
    LAIRS,
    SIGN,
    STEPS,
    STONE,
    TRAINER,
    Cell,
    around,
    beside,
)
from kiosk.games.island.rules.world.terrain import Situation
from kiosk.games.island.scenes.battle import BattleScene
from kiosk.games.island.scenes.cutscenes import YES
from kiosk.games.island.scenes.first_day import FirstDay
from kiosk.games.island.scenes.island import MAP, REST, Island
from kiosk.games.island.scenes.map_page import MapPage
from kiosk.games.island.scenes.mountain_page import MountainPage
from kiosk.games.island.scenes.page import JournalPage
from kiosk.games.scripted import Scripted, autoplay_panel
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.offer import Offer

_MOST_DEFEATS = 15
"""After this many defeats in a row, the autoplayer leaves the game."""
_READING_TICKS = 90


class Explorer:
    def __init__(self, stage: Stage, auto: AutoInput, floors: int = 1) -> None:
        """It rests when it has beaten Morrow or, on a later visit, cleared so many `floors`."""
        self._stage, self._auto, self._floors = stage, auto, floors
        self._wanted = YES
        self._tried: set[str] = set()
        self._defeats = 0
        self._battle: BattleScene | None = None

    def play(self) -> Moves:
        while isinstance(scene := self._stage.top, Scripted | JournalPage):
            if self._stage.changing:
                yield from self._auto.wait(1)
            elif isinstance(scene, JournalPage):
                yield from self._auto.wait(_READING_TICKS)
                travels = isinstance(scene, MapPage | MountainPage)
                yield from self._auto.tap(Button.A if travels else Button.B)
            elif isinstance(scene.panel, Offer):
                yield from self._auto.wait(40)
                yield from self._auto.pick(scene.panel.menu, lambda item: item.key == self._wanted)
            elif isinstance(scene, FirstDay) and scene.choosing:
                yield from self._choose_companion()
            elif isinstance(scene, Island) and scene.roaming.free:
                yield from self._explore(scene)
            elif isinstance(scene, BattleScene):
                yield from self._duel(scene)
            else:
                yield from autoplay_panel(scene, self._auto)

    def _choose_companion(self) -> Moves:
        for _ in range(self._auto.rng.randrange(3)):
            yield from self._auto.tap(Button.RIGHT)
        yield from self._auto.wait(_READING_TICKS)
        yield from self._auto.tap(Button.A)

    def _duel(self, scene: BattleScene) -> Moves:
        save, panel, duel = scene.session.save, scene.panel, scene.duel
        if duel.over and scene is not self._battle:
            self._battle, self._defeats = scene, 0 if duel.won else self._defeats + 1
        if isinstance(panel, QuestionPanel) and panel.asked.is_waiting() and panel.form.is_blank:
            hurt = duel.pupil_hearts <= min(2, duel.pupil_full - BERRY_HEARTS)
            if hurt and save.bag[Gift.BERRY]:
                return self._open_menu(Gift.BERRY)
            if panel.task.again and save.bag[Gift.JOKER] and self._is_new(panel.task.question.id):
                return self._open_menu(Gift.JOKER)
        return autoplay_panel(scene, self._auto)

    def _open_menu(self, key: str) -> Moves:
        self._wanted = key
        return self._auto.tap(Button.B)

    def _is_new(self, deed: str) -> bool:
        new = deed not in self._tried
        self._tried.add(deed)
        return new

    def _explore(self, scene: Island) -> Moves:
        save, area = scene.save, scene.roaming.outdoors.area
        session, there = scene.session, save.destination
        done = session.beat_morrow or session.floors_cleared >= self._floors
        if done or self._defeats >= _MOST_DEFEATS:
            return self._open_menu(REST)
        if scene.roaming.on_an_errand:
            return self.run_errand(scene)
        if save.on_a_floor or there is None:
            return self._descend(scene)
        if there == CAVE:
            for page in ("book", "notes", "progress"):
                if self._is_new(page):
                    return self._open_menu(page)
            if area.number not in (BAY, CAVE):
                return self._open_menu(MAP)
        if scene.roaming.goal.cell is None:
            return self._open_menu(MAP)
        self._wanted = YES
        if there != area.number:
            return self.go_to(scene, area.spot(DOOR) if there == CAVE else scene.roaming.goal.cell)
        if there != CAVE:
            stone = area.cells(STONE)[0]
            if not any(creature.id in save.seen for creature in creatures_of(area.number)):
                return self.stalk(scene)
            if (name := stone_id(area, stone)) not in save.stones and name not in self._tried:
                return self._turn(scene, stone, name)
        return self.go_to(scene, area.spot(TRAINER))

    def run_errand(self, scene: Island) -> Moves:
        quarry, goal, self._wanted = scene.roaming.outdoors.quarry, scene.roaming.goal.cell, YES
        if goal is None:
            yield from self._open_menu(MAP)
        elif quarry and (cells := quarry.cells()):
            yield from self.follow(scene, lambda now: now.cell in cells)
            yield from self._auto.wait(1)
        else:
            yield from self.go_to(scene, goal)

    def _descend(self, scene: Island) -> Moves:
        area, goal, self._wanted = scene.roaming.outdoors.area, scene.roaming.goal.cell, YES
        if area.number != CAVE or goal is None:
            return self._open_menu(MAP)
        if area.mark(goal) == SIGN:
            return self.follow(scene, lambda now: now.solved)
        if area.mark(goal) in LAIRS:
            return self.stalk(scene, goal)
        return self.go_to(scene, goal)

    def stalk(self, scene: Island, lair: Cell | None = None) -> Moves:
        """Go to where the creature of this lair is now, or else the nearest one."""
        roamers = scene.roaming.outdoors.wildlife.roamers
        cells = {roamer.cell for roamer in roamers if lair is None or lair in roamer.patch}
        yield from self.follow(scene, lambda now: now.cell in cells)
        yield from self._auto.wait(1)

    def _turn(self, scene: Island, stone: Cell, name: str) -> Moves:
        yield from self.go_to(scene, stone)
        if scene.roaming.view.find:
            self._tried.add(name)

    def go_to(self, scene: Island, cell: Cell) -> Moves:
        """Walk through an exit, or up to a thing and press A. Any interruption ends the walk."""
        outdoors = scene.roaming.outdoors
        if outdoors.area.mark(cell) in EXITS:
            way = outdoors.area.mark(cell)
            yield from self.follow(scene, lambda now: outdoors.area.mark(now.cell) == way)
            return
        yield from self.follow(scene, lambda now: cell in around(now.cell))
        for step in STEPS:
            if scene.roaming.free and beside(outdoors.cell, step) == cell:
                yield from self._press_towards(step)

    def _press_towards(self, step: tuple[int, int]) -> Moves:
        yield push(*step)
        yield from self._auto.tap(Button.A)

    def follow(self, scene: Island, goal: Callable[[Situation], bool]) -> Moves:
        outdoors, walker = scene.roaming.outdoors, scene.roaming.outdoors.walker
        while walker.riding:
            yield Button.NONE
        plan = yield from self._auto.think(outdoors.terrain.search(walker.now, goal))
        for step, press in plan:
            before = walker.now
            if press:
                yield from self._press_towards(step)
            while scene.roaming.free and (walker.now == before or walker.riding):
                yield (
                    Button.NONE
                    if walker.riding
                    else push(*walker.heading(beside(before.cell, step)))
                )
            if not scene.roaming.free:
                return
