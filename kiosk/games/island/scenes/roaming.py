"""Walking about in one area of the island."""

from random import Random
from typing import TypeVar

import pygame

from kiosk.base.caches import MATERIALS, trim_heap
from kiosk.base.controls import Button, Input, direction
from kiosk.engine import palette
from kiosk.engine.incremental import Steps
from kiosk.engine.motion import ease_out
from kiosk.engine.score import Tune
from kiosk.engine.text import write
from kiosk.games.island.art import preload
from kiosk.games.island.art.lands import painting
from kiosk.games.island.art.lands.floor import painting as paint_floor
from kiosk.games.island.rules import story
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.rules.errand_guide import errand_goal, set_out_quarry
from kiosk.games.island.rules.guide import Goal, goal_of, why_closed
from kiosk.games.island.rules.outdoors import Outdoors
from kiosk.games.island.rules.world.area import BEACON, DOWN, GRASS, Step, beside
from kiosk.games.island.rules.world.floors.layout import generate
from kiosk.games.island.rules.world.puzzles import Happening
from kiosk.games.island.scenes import floor_hud, hud
from kiosk.games.island.scenes.floor_view import FloorView
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.scenes.view import VIEW, View
from kiosk.games.island.sound import effects, tunes
from kiosk.games.scripted import Script, Scripted, Yielding, wait
from kiosk.ui import theme
from kiosk.ui.art.ambience import forget_backdrop

_IRIS_TICKS = 18
_BANNER_TICKS = 110
_BANNER_HIGH, _BANNER_LOW = 64, 196
"""The area's name is shown at one of two heights, to keep clear of the arriving pupil."""
_STRIDE_TICKS, _HINT_EVERY = 12, 5
_SOUNDS = {
    Happening.SINK: effects.SPLASH,
    Happening.BOUNCE: effects.BOUNCE,
    Happening.GUST: effects.GUST,
    Happening.SLIDE: effects.SLIDE,
    Happening.TURN: effects.MIRROR,
    Happening.PUSH: effects.PUSH,
    Happening.LIGHT: effects.TWINKLE,
    Happening.RESET: effects.FIZZLE,
}
_STUCK_TICKS = 45 * 60
"""After this many ticks at a puzzle, the companion offers to solve it."""


T = TypeVar("T")


def _stepwise(steps: Steps[T]) -> Yielding[T]:
    """Take a step each tick, whatever the input."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            made: T = done.value
            yield
            return made
        yield


class Roaming:
    """Handles the picture, the sounds and the hint of a walk. `Island` decides what happens."""

    outdoors: Outdoors
    view: View
    goal: Goal

    def __init__(self, scene: Scripted, session: IslandSession) -> None:
        self._scene, self.ui, self.audio = scene, scene.ui, scene.audio
        self.session, self.save = session, session.save
        self.present = False
        """Whether the area is painted and the pupil is in it."""
        self.free = False
        """Whether the pupil can walk."""
        self.on_an_errand = False
        """Whether the goal is that of an errand."""
        self.puzzling = 0
        self._iris = 0
        self._arrived_at, self._name = 0, ""
        self._hint, self._hint_since = "", 0
        self._plates_low, self._banner_top = False, _BANNER_HIGH

    @property
    def stuck(self) -> bool:
        return self.puzzling > _STUCK_TICKS

    @property
    def tune(self) -> Tune:
        if self.save.on_a_floor:
            return tunes.FLOORS[self.save.descent.facts.habitat - 1]
        return tunes.area_tune(self.save.area)

    def leave(self) -> Script:
        """Close the iris. Until then, the save must still name the place that is showing."""
        self.free = False
        while self.present and self._iris:
            self._iris -= 1
            yield
        self.present, self._iris = False, 0

    def arrive(self, facing: Step = DOWN, by: str = "") -> Script:
        """Enter the area named in the save. It is painted over several ticks, behind the iris.

        `by` is the mark of the exit by which the pupil comes into a floor.
        """
        save = self.save
        yield from self.leave()
        self.__dict__.pop("view", None)  # its pictures take megabytes
        forget_backdrop()
        self.audio.music(self.tune)
        floor = (yield from _stepwise(generate(save.descent.floor))) if save.on_a_floor else None
        if floor and by:
            save.cell = floor.before(by)[0]
        land = yield from _stepwise(paint_floor(floor) if floor else painting(save.area))
        yield from _stepwise(
            preload.for_floor(floor.facts) if floor else preload.for_area(save.area)
        )
        for _ in (
            () if self._arrived_at else preload.for_session(save, self.session.participant.avatar)
        ):
            yield
        self.outdoors = Outdoors(save, Random(self.session.play.rng.random()), facing, floor)
        self.view = (FloorView if floor else View)(self.session, self.outdoors, land)
        yield
        self.update_goal()
        self._hint = ""  # it is new to the pupil once it shows
        if self.goal.cell:
            self.outdoors.towards(self.goal.cell)  # finds the arrow's trail
        yield
        self._name = self.ui.translator(floor.facts.name if floor else AREAS[save.area])
        write(pygame.Surface((1, 1)), self._name, VIEW, theme.BANNER)  # renders its letters ahead
        self.session.keep()
        MATERIALS.clear()
        trim_heap()
        yield
        from_above = self.view.pupil_on_screen[1] < 2 * _BANNER_HIGH
        self._banner_top = _BANNER_LOW if from_above else _BANNER_HIGH
        self.present, self.puzzling, self._arrived_at = True, 0, self._scene.age
        while self._iris < _IRIS_TICKS:
            self._iris += 1
            yield

    def wait_for_the_banner(self) -> Script:
        """A panel would hide the name of the place before it is read."""
        return wait(self._arrived_at + _BANNER_TICKS * 2 // 3 - self._scene.age)

    def update_goal(self) -> None:
        _, outdoors, session = self.ui.translator, self.outdoors, self.session
        set_out_quarry(session.errands, outdoors)
        self.view.errand.catch_up()
        of_errand = errand_goal(session.errands, outdoors, session.pack, _)
        self.on_an_errand = of_errand is not None
        self.goal = of_errand or goal_of(self.save, outdoors.area, session.pack, _)
        self._update_hint()

    def animate(self) -> None:
        if not self.present:
            return
        if not self._scene.is_sliding:  # both at once would be too much for a frame
            stays = self.view.raised and self._scene.undisturbed  # from question to question
            self.view.raised = stays or self._scene.covers_the_scenery
        self.view.update()
        if self.free and self._scene.age % _HINT_EVERY == 0:
            self._update_hint()
        y = self.view.pupil_on_screen[1]
        self._plates_low = y < (130 if self._plates_low else 90) and not self._scene.panel

    def _update_hint(self) -> None:
        if (hint := self._fitting_hint()) != self._hint:
            self._hint, self._hint_since = hint, self._scene.age

    def _fitting_hint(self) -> str:
        _, outdoors = self.ui.translator, self.outdoors
        if outdoors.at_puzzle:
            if self.stuck and self._scene.age // 300 % 2:
                return _("Stuck? Ask for help at the signpost.")
            return _(story.PUZZLES[outdoors.area.puzzle_kind][1])
        if way := outdoors.closed_way_nearby():
            return why_closed(self.save, outdoors.area, way, self.session.pack, _)
        return self.goal.text

    def walk(self, pad: Input) -> Step | None:
        """One tick on foot. Returns the side towards which the pupil wants to act."""
        outdoors, walker = self.outdoors, self.outdoors.walker
        stick, act_towards = direction(pad.held | pad.pressed), None
        if pad.pointer:
            outdoors.send_to(self.view.cell_at(pad.pointer))
        if any(stick) or walker.riding:
            outdoors.auto_walk = None
        elif outdoors.auto_walk:
            stick, act_towards = outdoors.walk_by_itself()
        if Button.A in pad.pressed and Button.B not in pad.held:
            act_towards = outdoors.within_reach()
            if act_towards is None:
                self.audio.play(effects.RUSTLE)
        for happening in outdoors.update(stick):
            self._play_happening(happening)
        if walker.strides % _STRIDE_TICKS == 1:
            in_grass = outdoors.area.mark(outdoors.cell) in GRASS
            self.audio.play(effects.RUSTLE if in_grass else effects.STEP)
            self.view.puff("dust", 15)
        self.puzzling += outdoors.at_puzzle
        if outdoors.at_lit_beacon:
            self._rest_at_beacon()
        return act_towards

    def _play_happening(self, happening: Happening) -> None:
        walker = self.outdoors.walker
        if happening is Happening.RING:
            self.audio.play(effects.CHIMES[len(walker.now.pieces) - 1])
            self.view.burst(beside(walker.now.cell, walker.facing), 6)
        else:
            self.audio.play(_SOUNDS[happening])
        if happening is Happening.SINK:
            self.view.puff("splash", 28)

    def _rest_at_beacon(self) -> None:
        if self.save.rest_at_beacon():
            self.audio.play(effects.HEAL)
            self.view.burst(self.outdoors.area.spot(BEACON))
            self.view.burst(self.outdoors.cell)
            self.session.keep()

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.present:
            canvas.fill(palette.INK)
            if self.save.on_a_floor:
                depth, avatar = self.save.descent.floor, self.session.participant.avatar
                floor_hud.draw_stairway(canvas, depth, avatar, self._scene.age, self.ui.translator)
            return
        _, view = self.ui.translator, self.view
        view.draw(canvas, free=self.free, goal=self.goal.cell)
        if not view.focus:
            top = VIEW.bottom - hud.HEIGHT - 6 if self._plates_low else 10
            hud.draw_status(canvas, top, self.save, self._scene.age, _)
            if self._scene.age - self._arrived_at >= _BANNER_TICKS:
                beside_it = top - floor_hud.HEIGHT if self._plates_low else top + hud.HEIGHT
                view.errand.draw_counter(canvas, beside_it)
                if isinstance(view, FloorView):
                    floor_hud.draw_keys(canvas, beside_it, self.save.descent, _)
            if self.free:
                since = self._scene.age - self._hint_since
                hud.draw_hint(canvas, top, self._hint, since, fresh=since < 120)
        if (since := self._scene.age - self._arrived_at) < _BANNER_TICKS and not self._scene.panel:
            y = self._banner_top + round(24 * (1 - ease_out(since, 24)))
            box = (theme.MARGIN, y, VIEW.width - 2 * theme.MARGIN, 52)
            write(canvas, self._name, box, theme.BANNER)
        if self._iris < _IRIS_TICKS:
            hud.draw_iris(canvas, view.pupil_on_screen, self._iris / _IRIS_TICKS)
