"""Scenes, and the stack that runs them."""

import gc
import re
from collections.abc import Callable
from functools import cache

import pygame

from kiosk.base.caches import trim_heap
from kiosk.base.controls import Inputs
from kiosk.engine import stillness
from kiosk.engine.palette import INK
from kiosk.engine.sprites import Blit, band_of

WIDTH, HEIGHT = 640, 360
SCREEN = pygame.Rect(0, 0, WIDTH, HEIGHT)

WIPE_TICKS = 22
_SLAT = 40


class Scene:
    """One screen. `update` advances it by a tick; `draw` shows it and changes nothing."""

    overlay = False
    """The scene below stays visible, though frozen."""
    in_game = False
    """The scene is part of a game: it can be paused, and the other seat cannot take it over."""
    undisturbed = False
    """The pupil is concentrating, so notices wait."""
    for_two = False
    """The scene reads both seats, and a keyboard is split between the two players."""
    still = False
    """It is drawn only after a press, or when its picture has changed (`engine/stillness.py`)."""
    idle_ticks: int | None = None
    """Idle ticks before the idle warning. With None, the setting decides."""
    is_class_quiz = False
    """Nobody is signed in, and it is the quiz that ends if nobody is there."""
    age = 0
    """For how many ticks the scene has been on top."""

    @property
    def kind(self) -> str:
        """A name for what is showing, for screenshots."""
        return re.sub(r"(?<=.)([A-Z])", r"-\1", type(self).__name__).lower()

    @property
    def loading(self) -> bool:
        """Whether the scene is still painting what comes next, and has to wait for that."""
        return False

    def watched(self) -> object:
        """What a `still` scene shows that changes by itself. Another value gets it drawn again."""
        return None

    def enter(self) -> None:
        """Called when the scene comes to the top, for the first time or again."""

    def get_ready(self) -> None:
        """Called each tick while a wipe hides the scene.

        It may take a step of painting ahead, but must change nothing except caches.
        """

    def cover(self) -> None:
        """Called when another scene is pushed over this one."""

    def leave(self) -> None:
        """Called when the scene is removed from the stack."""

    def update(self, inputs: Inputs) -> None:
        pass

    def draw(self, canvas: pygame.Surface) -> None:
        pass


class Stage:
    """A stack of scenes, of which the top one runs."""

    def __init__(self) -> None:
        self.scenes = [Scene()]
        self._fading: list[Scene] = []
        self._wipe = 0
        self.chores: list[Callable[[], object]] = []
        """Slow jobs, each of which gets a tick behind a wipe to itself."""

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def changing(self) -> bool:
        return self._wipe > 0

    @property
    def loading(self) -> bool:
        """Whether the top scene is still being prepared, behind a wipe or by itself."""
        return self._wipe > WIPE_TICKS // 2 or self.top.loading

    def push(self, scene: Scene) -> None:
        self.top.cover()
        self.scenes.append(scene)
        self._enter()

    def pop(self) -> None:
        self.scenes.pop().leave()
        self._enter()

    def pop_to(self, scene: Scene) -> None:
        """Pop every scene above `scene`. The scenes in between get no call to `enter`."""
        if self.top is not scene:
            while self.top is not scene:
                self.scenes.pop().leave()
            self._enter()

    def show(self, scene: Scene, *, wipe: bool = False) -> None:
        """Replace the whole stack."""
        before, self.scenes = self.scenes, [scene]
        self._fading, self._wipe = (before, WIPE_TICKS) if wipe else ([], 0)
        for old in reversed(before):
            old.leave()
        self._enter()

    def _enter(self) -> None:
        stillness.changed()
        self.top.enter()

    def abandon(self) -> None:
        """Drop every scene without running any more of its code."""
        self.scenes, self._fading, self._wipe = [Scene()], [], 0

    def release_memory(self) -> None:
        """Do so as chores. Scenes refer to themselves, and would keep their art for minutes."""
        self.chores = [gc.collect, trim_heap]

    def do_a_chore(self) -> bool:
        """Returns False if there is none."""
        if not self.chores:
            return False
        self.chores.pop(0)()
        return True

    def update(self, inputs: Inputs) -> None:
        self._wipe = max(0, self._wipe - 1)
        if self._wipe <= WIPE_TICKS // 2:  # a scene that cannot be seen yet takes no input
            self._fading = []
            self.top.age += 1
            self.top.update(inputs)
        elif not self.do_a_chore():
            self.top.get_ready()

    def draw(self, canvas: pygame.Surface) -> None:
        scenes = self._fading or self.scenes
        lowest = len(scenes) - 1
        while lowest and scenes[lowest].overlay:
            lowest -= 1
        for scene in scenes[lowest:]:
            stillness.begin(still=scene.still and not self._wipe)
            scene.draw(canvas)
        if self._wipe:
            canvas.blits(_slats(self._wipe), False)


@cache
def _slats(ticks_left: int) -> list[Blit]:
    """Slats that close from the left, and open on towards the right."""
    slat, blits = band_of(INK, (_SLAT, HEIGHT)), []
    progress = 1 - ticks_left / (WIPE_TICKS + 1)
    for left in range(0, WIDTH, _SLAT):
        delay = left / WIDTH * 0.5
        closing = min(1, max(0, (progress * 2 - delay) * 2))
        opening = min(1, max(0, (progress * 2 - 1 - delay) * 2))
        start, end = round(opening * _SLAT), round(closing * _SLAT)
        if end > start:
            blits.append((slat, (left + start, 0), pygame.Rect(0, 0, end - start, HEIGHT)))
    return blits
