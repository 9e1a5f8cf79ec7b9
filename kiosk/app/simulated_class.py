"""A class of simulated pupils who hold up cards, and the teacher's way to their quiz."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Protocol

from kiosk.base.controls import ticks
from kiosk.engine.scenes import Stage
from kiosk.games.classquiz.game import autoplay
from kiosk.games.classquiz.rules.quiz import right_options
from kiosk.games.classquiz.scenes.quiz import QuizScene
from kiosk.learning.class_quiz import CLASS_QUIZ, Classmate
from kiosk.learning.tasks import Task
from kiosk.shell.autoplay import expect, settle
from kiosk.storage.database import Database
from kiosk.storage.pin import DEFAULT_PIN
from kiosk.storage.pupils.players import Player, Roster
from kiosk.teacher.pages import GroupedPage, ListPage, RowsPage
from kiosk.teacher.pin.autoplay import enter_pin
from kiosk.ui.art.avatars import AVATARS
from kiosk.ui.autoplay import AutoInput, Moves

NICKNAMES = (
    "Acorn", "Biscuit", "Comet", "Daisy", "Echo", "Fudge", "Gizmo", "Hazel", "Indigo", "Jelly",
    "Kiwi", "Lemon", "Mango", "Nova", "Olive", "Pixel", "Quartz", "Rocket", "Sunny", "Toffee",
    "Ufo", "Violet", "Waffle", "Xylo", "Yoyo", "Ziggy", "Blink", "Maple",
)  # fmt: skip
_THINKING_TICKS = ticks(1), ticks(3)
_CHANGING_THEIR_MIND = 0.05
_UNLIT_TICKS = ticks(6)
"""After so long, a pupil whose avatar has not lit up shows the card anew."""


def enrol_class(name: str, database: Database) -> bool:
    """False if the class has other pupils, whose records a demo must not touch."""
    roster = Roster(database)
    known = {p.nickname for p in roster.players() if p.class_name.casefold() == name.casefold()}
    if not known <= {*NICKNAMES}:
        return False
    pupils = (Player(own, AVATARS[n % len(AVATARS)], name) for n, own in enumerate(NICKNAMES))
    roster.add(*(pupil for pupil in pupils if pupil.nickname not in known))
    return True


def set_up_quiz(stage: Stage, auto: AutoInput, class_name: str, pack: str) -> Moves:
    """From the title to the line-up. `pack` is a pack's key."""
    yield from enter_pin(stage, auto, DEFAULT_PIN)
    corner = yield from expect(ListPage, stage, auto)
    yield from auto.pick(corner.menu, lambda item: item.key == CLASS_QUIZ)
    classes, name = (yield from expect(ListPage, stage, auto)), class_name.casefold()
    yield from auto.pick(classes.menu, lambda item: item.label.casefold() == name)
    packs = yield from expect(GroupedPage, stage, auto)
    yield from auto.pick_from_groups(packs.grouped_menu, lambda item: item.key == pack)
    yield from settle(stage, auto)
    if isinstance(page := stage.top, RowsPage):  # or else the pack cannot be asked
        start = page.menu.items[page.menu.index]
        yield from auto.pick(page.menu, lambda item: item.key == start.key)
        yield from settle(stage, auto)


class Room(Protocol):
    """A card reader that is told which cards are held up."""

    @property
    def readings(self) -> Mapping[int, int]: ...

    def hold(self, card: int, option: int) -> None: ...

    def lower(self, card: int) -> None: ...


class SimulatedClass:
    def __init__(self, room: Room, rng: Random, mistakes: float) -> None:
        self._room, self._rng, self._mistakes = room, rng, mistakes
        self.held: Counter[tuple[str, str, str]] = Counter()
        """What was finally held up: the pupil's id, the question's id, and the option's text."""

    def play(self, stage: Stage, auto: AutoInput) -> Moves:
        """The teacher's moves up to the result, while the pupils answer."""
        pupils = self._hold_up_cards((yield from expect(QuizScene, stage, auto)))
        for buttons, _ in zip(autoplay(stage, auto), pupils, strict=False):
            yield buttons

    def _hold_up_cards(self, scene: QuizScene) -> Iterator[None]:
        """It takes one step a tick."""
        room, pupils = self._room, [pupil for pupil in scene.quiz.plan.pupils if pupil.card]
        while True:
            while (task := scene.task) is None:
                yield
            moves = [move for pupil in pupils for move in self._moves_of(pupil, task)]
            tick = 0
            while scene.task is task:
                for card, option in ((card, option) for at, card, option in moves if at == tick):
                    room.hold(card, option)
                tick += 1
                if tick % _UNLIT_TICKS == 0:
                    for card, option in {card: option for _at, card, option in moves}.items():
                        if card not in room.readings:
                            room.hold(card, option)
                yield
            for pupil in pupils:
                room.lower(pupil.card or 0)

    def _moves_of(self, pupil: Classmate, task: Task) -> list[tuple[int, int, int]]:
        """At which tick which card shows which option."""
        rng = self._rng
        right, errs, card = right_options(task), rng.random() < self._mistakes, pupil.card or 0
        options = range(len(task.pieces))
        chosen = rng.choice([n for n in options if (n in right) != errs] or options)
        self.held[pupil.id, task.question.id, task.pieces[chosen]] += 1
        if rng.random() < _CHANGING_THEIR_MIND:
            first = rng.choice([n for n in options if n != chosen])
            return [(0, card, first), (_THINKING_TICKS[1], card, chosen)]
        return [(rng.randint(*_THINKING_TICKS), card, chosen)]
