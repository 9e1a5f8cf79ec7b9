"""A class in front of a cabinet, with a camera that sees what the test says."""

from itertools import cycle
from random import Random

from kiosk.base.answer_cards import CARDS
from kiosk.base.controls import Button, ticks
from kiosk.games.classquiz.game import start_quiz
from kiosk.games.classquiz.rules.quiz import right_options
from kiosk.games.classquiz.scenes.view import Phase
from kiosk.hardware.cards.scripted import ScriptedCards
from kiosk.learning.class_quiz import Answering, Classmate, QuizPlan
from kiosk.learning.tasks import deal
from kiosk.packs.model import Form
from kiosk.ui.art.avatars import AVATARS
from tests.samples import CHOICES, playable, short_pack

NAMES = ("Mia", "Ben", "Charlotte", "Yusuf", "Lena", "Maximilian", "Zoë")


def classmates(count, names=NAMES):
    return [
        Classmate(f"pupil {n}", name, avatar, n if n <= CARDS else None)
        for n, name, avatar in zip(range(1, count + 1), cycle(names), cycle(AVATARS))
    ]


def choices(count, questions=None):
    rng, questions = Random(1), questions or playable(short_pack(CHOICES)).questions()
    return [deal(q, rng, Form.CHOICE) for _n, q in zip(range(count), cycle(questions))]


def plan_for(pupils=12, tasks=3, answering=Answering.CARDS, title="Verbs", **more):
    pupils = classmates(pupils) if isinstance(pupils, int) else pupils
    tasks = choices(tasks) if isinstance(tasks, int) else tasks
    return QuizPlan("6b", title, pupils, tasks, answering, **more)


def right_and_wrong(task):
    (right,) = right_options(task)
    return right, (right + 1) % len(task.pieces)


class Notes:
    """A journal."""

    def __init__(self):
        self.pupils, self.classes, self.ends = [], [], []

    def note_pupils(self, task, chosen, ticks):
        self.pupils.append(chosen)

    def note_class(self, task, counts):
        self.classes.append(list(counts))

    def end(self, *, finished):
        self.ends.append(finished)


class Lesson:
    def __init__(self, room, plan):
        self.room, self.plan, self.left = room, plan, 0
        self.notes, self.cards, shell = Notes(), ScriptedCards(), room.cabinet.shell
        room.cabinet.cards = self.cards
        self.scene = start_quiz(
            shell.ui, room.stage, Random(1), plan, self.notes, self.cards, self._leave
        )
        room.stage.show(self.scene)
        room.wait(0.5)

    def _leave(self):
        self.left += 1
        self.room.cabinet.shell.sign_out()

    def step(self, button=Button.A):
        """Press as soon as that is taken, and wait for what follows."""
        self._settle()
        self.room.tap(button)
        self._settle()

    def _settle(self):
        for _ in range(ticks(25)):
            is_ready = self.scene.steps.are_taken and not self.scene.loading
            if is_ready or self.room.scene is not self.scene:
                break
            self.room.do([Button.NONE])
        if self.room.scene is not self.scene:
            self.room.wait(0.5)

    def until(self, *phases):
        for _ in range(8):
            if self.scene.phase in phases:
                return self
            self.step()
        raise AssertionError(f"stuck at {self.room.scene.kind}")

    def to_question(self):
        return self.until(Phase.ASKING)

    def hold_up(self, cards):
        for card, option in cards.items():
            self.cards.hold(card, option)
        self.room.wait(0.3)

    def answer(self, right, wrong=0):
        """The first pupils hold up the solution, the next a wrong letter, and it is closed."""
        task = self.to_question().scene.task
        good, bad = right_and_wrong(task)
        self.hold_up(dict(enumerate([good] * right + [bad] * wrong, 1)))
        self.step()
        return task

    def choose(self, *labels):
        """In the menu."""
        self.step(Button.START)
        self.room.pick(*labels)
