"""A pupil's and a teacher's way through the whole cabinet, by joystick alone."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice, takewhile
from math import inf
from pathlib import Path
from random import Random

from kiosk.app.bench.floor_save import FLOOR_AVATAR
from kiosk.app.cabinet import Cabinet
from kiosk.app.simulated_class import SimulatedClass, enrol_class, set_up_quiz
from kiosk.base.controls import Button, ticks
from kiosk.engine import formulas
from kiosk.engine.audio import Silence
from kiosk.engine.pacing import TICK
from kiosk.engine.scenes import Scene
from kiosk.games.api import Game
from kiosk.games.catalogue import GAMES
from kiosk.games.classquiz.game import end_quiz
from kiosk.games.classquiz.scenes.quiz import QuizScene
from kiosk.games.hangman.game import HANGMAN
from kiosk.games.island.game import ISLAND
from kiosk.hardware.cards.scripted import ScriptedCamera
from kiosk.hardware.devices import ScriptedJoystick
from kiosk.learning.class_quiz import CLASS_QUIZ
from kiosk.learning.wardrobe import Slot
from kiosk.shell.autoplay import expect, into_game, settle, sign_out
from kiosk.shell.coins.wardrobe import Wardrobe
from kiosk.shell.result import Result
from kiosk.shell.title import MUSIC_TICKS, Title
from kiosk.storage.database import Database
from kiosk.storage.pin import DEFAULT_PIN
from kiosk.teacher.pages import ListPage
from kiosk.teacher.pin.autoplay import enter_pin
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.board_page import BoardPage
from kiosk.ui.menu import Item

MENUS, CORNER, ATTRACT, LOADING = "menus", "corner", "attract", "loading"

_READING_TICKS, _TRYING_ON_TICKS = ticks(3), ticks(1)
_MISTAKES, _CLASS = 0.15, "Quiz class"
_TO_A_QUESTION = ("Packs", Button.A, "Look through it", Button.A, Button.A, Button.DOWN, Button.A)
_NAP = 0.0005
_FEWEST_TICKS = ticks(20)
"""Each part gets at least this long, or a slow machine would never get past a briefing."""


class Tour:
    def __init__(
        self, cabinet: Cabinet, most_ticks: int | None = None, most_seconds: float = inf
    ) -> None:
        """The limits are for each game, and for attract mode."""
        self.cabinet, self._stage = cabinet, cabinet.stage
        self._most_ticks, self._most_seconds = most_ticks, most_seconds
        self._auto, self._joystick = AutoInput(Random(1), _MISTAKES), ScriptedJoystick()
        self._chapter, self._rested = MENUS, 0.0
        cabinet.controllers.append(self._joystick)

    @property
    def part(self) -> str:
        """A game's id, or what else the screen belongs to."""
        if self._stage.loading:
            return LOADING
        if isinstance(self._stage.scenes[0], QuizScene):
            return CLASS_QUIZ
        outside = self._chapter in (CORNER, ATTRACT)
        return self._chapter if outside or self._stage.top.in_game else MENUS

    def ticks(self, moves: Moves) -> Moves:
        """Yield once for each tick that the caller is to run.

        The autoplayer computes its moves between the ticks.
        """
        for buttons in self._reading_each_menu(moves):
            self._joystick.perform([buttons])
            yield buttons
            if self.cabinet.crashes:
                raise RuntimeError(f"the cabinet failed in {self._chapter}")
            self._let_the_threads_work()

    def _let_the_threads_work(self) -> None:
        """Give them the rest of the frame, as the loop does.

        Frames without a break would starve them, and a game would only wait for its pictures.
        """
        began = now = time.monotonic()
        jobs = self.cabinet.store.jobs
        while (jobs.is_working or formulas.are_being_fetched()) and now < began + TICK:
            time.sleep(_NAP)
            now = time.monotonic()
        self._rested += now - began

    def _reading_each_menu(self, moves: Moves) -> Moves:
        """Add a pause on each new menu.

        An autoplayer would hurry through the menus, and their first frames would count for too
        much.
        """
        seen = None
        for buttons in moves:
            yield buttons
            top = self._stage.top
            if top is not seen and not (buttons or top.in_game or top.overlay):
                seen = top
                yield from self._auto.wait(_READING_TICKS)

    def every_game(self) -> Moves:
        for game in GAMES:
            yield from self.play(game)
        yield from self.play_a_floor()
        yield from self.hold_a_quiz()

    def everything(self) -> Moves:
        for chapter in CHAPTERS.values():
            yield from chapter(self)

    def leave_alone(self) -> Moves:
        self._chapter = ATTRACT
        yield from self._auto.wait(MUSIC_TICKS)
        yield from self._limited(self._auto.wait(ticks(8 * 60)))
        yield from self._auto.tap(Button.DOWN)

    def _limited(self, moves: Moves) -> Moves:
        end = time.monotonic() - self._rested + self._most_seconds
        moves = islice(moves, self._most_ticks)
        yield from islice(moves, _FEWEST_TICKS)
        yield from takewhile(lambda _: time.monotonic() - self._rested < end, moves)

    def _into(self, game: Game, avatar: str | None = None) -> Moves:
        """Sign in as the pupil with this avatar, or else as the one who played last."""
        stage, auto, self._chapter = self._stage, self._auto, game.id
        while not (snapshot := self.cabinet.store.snapshot).players:
            yield from auto.wait(1)
        pupil = next(player for player in snapshot.players if avatar in (None, player.avatar))
        yield from into_game(stage, auto, pupil.id, snapshot.packs[0].key, game)

    def play_a_floor(self) -> Moves:
        """Its frames count as the island's."""
        return self.play(ISLAND, FLOOR_AVATAR)

    def play(self, game: Game, avatar: str | None = None) -> Moves:
        stage, auto = self._stage, self._auto
        yield from self._into(game, avatar)
        yield from self._limited(game.autoplay(stage, auto))
        yield from auto.wait(_READING_TICKS)
        yield from sign_out(stage, auto)

    def finish_and_shop(self) -> Moves:
        """Play a round of hangman to its end, for the result, the board and the wardrobe."""
        stage, auto = self._stage, self._auto
        yield from self._into(HANGMAN)
        yield from HANGMAN.autoplay(stage, auto)
        result = yield from expect(Result, stage, auto)
        yield from auto.pick(result.menu, lambda item: item.label == "Top five")
        yield from expect(BoardPage, stage, auto)
        yield from auto.tap(Button.A)
        result = yield from expect(Result, stage, auto)
        yield from auto.pick(result.menu, lambda item: item.label == "Spend your coins")
        yield from self._shop((yield from expect(Wardrobe, stage, auto)))
        yield from sign_out(stage, auto)

    def _shop(self, wardrobe: Wardrobe) -> Moves:
        """Buy the cheapest thing, on which it opens, and try on the first row of every tab."""
        auto = self._auto
        yield from auto.tap(Button.A)
        yield from auto.wait(_TRYING_ON_TICKS)
        yield from auto.pick(wardrobe.menu, lambda item: item.label == "Buy it!")
        yield from auto.wait(_READING_TICKS)
        for _ in range(len(Slot) * wardrobe.grid.columns):
            yield from auto.tap(Button.RIGHT)
            yield from auto.wait(_TRYING_ON_TICKS)

    def hold_a_quiz(self) -> Moves:
        """A class of 28 answers with cards."""
        stage, auto, store, self._chapter = self._stage, self._auto, self.cabinet.store, CORNER
        self.cabinet.cards = camera = ScriptedCamera()
        store.change(partial(enrol_class, _CLASS, store.database))
        while not any(player.class_name == _CLASS for player in store.snapshot.players):
            yield from auto.wait(1)
        yield from set_up_quiz(stage, auto, _CLASS, store.snapshot.packs[0].key)
        yield from self._limited(SimulatedClass(camera, Random(1), _MISTAKES).play(stage, auto))
        yield from end_quiz(stage, auto)
        self._chapter = MENUS
        yield from settle(stage, auto)

    def look_round_the_corner(self) -> Moves:
        """Open each item of the corner's first page, and the first item behind that.

        Then go on to the fullest pages: a class's charts, a pupil, and a pack's questions.
        """
        stage, auto, self._chapter = self._stage, self._auto, CORNER
        yield from enter_pin(stage, auto, DEFAULT_PIN)
        if not isinstance(first := stage.top, ListPage):
            raise RuntimeError("the teacher's corner did not open")
        for index in range(len(first.menu.items)):
            yield from auto.steer(first.menu.index, first.menu.neighbour, index.__eq__)
            yield from auto.tap(Button.A)
            yield from settle(stage, auto)
            yield from auto.tap(Button.A)
            yield from self._back_to(first)
        yield from self._follow("What the class knows", "Example")
        charts = stage.top
        for chart in ("Teach these again", "Who needs help", "Topics", "Heat map", "Pupils"):
            yield from self._follow(chart, Button.RIGHT, Button.DOWN)
            yield from self._back_to(charts)
        for way in (("Pupils", "Find a pupil", Button.A), _TO_A_QUESTION):
            yield from self._back_to(first)
            yield from self._follow(*way)
        while not isinstance(stage.top, Title):
            yield from auto.tap(Button.B)

    def _follow(self, *way: str | Button) -> Moves:
        """Pick each label and tap each button, and let each page arrive."""
        for step in way:
            if isinstance(step, Button):
                yield from self._auto.tap(step)
            else:
                page = yield from expect(ListPage, self._stage, self._auto)
                yield from self._auto.pick(page.menu, partial(_is_called, step))
            yield from settle(self._stage, self._auto)

    def _back_to(self, page: Scene) -> Moves:
        while self._stage.top is not page:
            yield from self._auto.tap(Button.B)


def _is_called(label: str, item: Item) -> bool:
    return item.label == label


CHAPTERS: dict[str, Callable[[Tour], Moves]] = {
    **{game.id: partial(Tour.play, game=game) for game in GAMES},
    MENUS: Tour.finish_and_shop,
    "floor": Tour.play_a_floor,
    CORNER: Tour.look_round_the_corner,
    ATTRACT: Tour.leave_alone,
    CLASS_QUIZ: Tour.hold_a_quiz,
}
"""The tour, in pieces that each begin and end at the title."""


@contextmanager
def switched_on(folder: Path, *, threaded: bool) -> Iterator[Cabinet]:
    with Database(folder) as database:
        cabinet = Cabinet(database, Silence(), seed=1, language="en", threaded=threaded)
        try:
            yield cabinet
        finally:
            cabinet.close()
