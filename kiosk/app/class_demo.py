"""A class quiz of simulated pupils, who hold up printed cards in front of a simulated camera."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from kiosk.app.cabinet import Cabinet
from kiosk.app.demo import RESULT_TICKS, Demo, Photographer
from kiosk.app.films.room import FilmedRoom
from kiosk.base.controls import ticks
from kiosk.engine.scenes import Scene, Stage
from kiosk.games.classquiz.game import autoplay
from kiosk.games.classquiz.rules.quiz import right_options
from kiosk.games.classquiz.scenes.quiz import QuizScene
from kiosk.learning.class_quiz import CLASS_QUIZ, Classmate
from kiosk.learning.tasks import Task
from kiosk.shell.autoplay import expect, settle
from kiosk.storage.database import Database
from kiosk.storage.pin import DEFAULT_PIN
from kiosk.storage.pupils.activities import Activities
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


@dataclass
class ClassDemo(Demo):
    class_name: str
    held: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """What was finally held up: the pupil's id, the question's id, and the option's text."""

    def play(self, *, headless: bool, photographer: Photographer | None) -> dict[str, object]:
        summary = super().play(headless=headless, photographer=photographer)
        stored = self._stored()
        return summary | {
            "pupils": len({pupil for pupil, _question, _given in stored}),
            "misread": (stored - self.held).total(),
            "unread": max(0, self.held.total() - stored.total()),
        }

    def _stored(self) -> Counter[tuple[str, str, str]]:
        name, pupils = self.class_name.casefold(), Roster(self.database).players()
        class_id = next(p.class_id for p in pupils if p.class_name.casefold() == name)
        quiz = Activities(self.database).latest(class_id or "") if self.held else None
        rows = self.database.run(
            "SELECT a.player, question, given FROM answers a JOIN visits v ON v.id = visit"
            " WHERE activity = ?",
            quiz and quiz.id,
        )
        return Counter(map(tuple, rows))

    def outcome_on(self, scene: Scene) -> object:
        return scene.outcome if isinstance(scene, QuizScene) else None

    def moves(self, cabinet: Cabinet, auto: AutoInput) -> Moves:
        stage, room = cabinet.stage, FilmedRoom(self.seed)
        cabinet.cards = room
        yield from self._set_up(stage, auto)
        if isinstance(scene := stage.top, QuizScene):
            pupils = self._act_as_pupils(scene, room, Random(self.seed))
            for buttons, _ in zip(autoplay(stage, auto), pupils, strict=False):
                yield buttons
            yield from auto.wait(2 * RESULT_TICKS)

    def _set_up(self, stage: Stage, auto: AutoInput) -> Moves:
        yield from enter_pin(stage, auto, DEFAULT_PIN)
        corner = yield from expect(ListPage, stage, auto)
        yield from auto.pick(corner.menu, lambda item: item.key == CLASS_QUIZ)
        classes, name = (yield from expect(ListPage, stage, auto)), self.class_name.casefold()
        yield from auto.pick(classes.menu, lambda item: item.label.casefold() == name)
        packs = yield from expect(GroupedPage, stage, auto)
        yield from auto.pick_from_groups(packs.grouped_menu, lambda item: item.key == self.pack)
        yield from settle(stage, auto)
        if isinstance(page := stage.top, RowsPage):  # or else the pack cannot be asked
            start = page.menu.items[page.menu.index]
            yield from auto.pick(page.menu, lambda item: item.key == start.key)
            yield from settle(stage, auto)

    def _act_as_pupils(self, scene: QuizScene, room: FilmedRoom, rng: Random) -> Iterator[None]:
        """It takes one step a tick."""
        pupils = [pupil for pupil in scene.quiz.plan.pupils if pupil.card]
        while True:
            while (task := scene.task) is None:
                yield
            moves = [move for pupil in pupils for move in self._moves_of(pupil, task, rng)]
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

    def _moves_of(self, pupil: Classmate, task: Task, rng: Random) -> list[tuple[int, int, int]]:
        """At which tick which card shows which option."""
        right, errs, card = right_options(task), rng.random() < self.mistakes, pupil.card or 0
        options = range(len(task.pieces))
        chosen = rng.choice([n for n in options if (n in right) != errs] or options)
        self.held[pupil.id, task.question.id, task.pieces[chosen]] += 1
        if rng.random() < _CHANGING_THEIR_MIND:
            first = rng.choice([n for n in options if n != chosen])
            return [(0, card, first), (_THINKING_TICKS[1], card, chosen)]
        return [(rng.randint(*_THINKING_TICKS), card, chosen)]
