"""Starting a class quiz, and a teacher who runs one by joystick."""

from collections.abc import Callable
from random import Random

from kiosk.base.answer_cards import CardReader
from kiosk.base.controls import Button, ticks
from kiosk.engine.scenes import Scene, Stage
from kiosk.games.classquiz.rules.quiz import Quiz, right_options
from kiosk.games.classquiz.scenes.by_hands import LARGE_STEP, ByHands
from kiosk.games.classquiz.scenes.controls import DIRECTIONS
from kiosk.games.classquiz.scenes.menu import QuizMenu
from kiosk.games.classquiz.scenes.quiz import QuizScene
from kiosk.games.classquiz.scenes.view import Phase
from kiosk.learning.class_quiz import Answering, QuizJournal, QuizPlan
from kiosk.learning.tasks import Task
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext

_LOOK_TICKS = ticks(1.5)
_CHANGE_OF_MIND_TICKS = ticks(2)
"""For how long the teacher waits once every card has been read."""
_PATIENCE_TICKS = ticks(10)
"""For how long the teacher waits for a further card."""


def start_quiz(
    ui: UiContext,
    stage: Stage,
    rng: Random,
    plan: QuizPlan,
    journal: QuizJournal,
    cards: CardReader,
    leave: Callable[[], object],
) -> QuizScene:
    """Give the scene to `Stage.show`, so that the teacher's corner does not stay open under it.

    It calls `leave` once, when the teacher closes the result. It does not if the scene is removed.
    """
    return QuizScene(ui, stage, rng, Quiz(plan, journal, rng), cards, leave)


def autoplay(stage: Stage, auto: AutoInput) -> Moves:
    """Step through the quiz until its result shows. Cards must come from elsewhere."""
    scene: Scene
    while isinstance(scene := stage.top, QuizScene | QuizMenu):
        if isinstance(scene, QuizMenu):  # it asks about missing answers
            yield from auto.wait(_LOOK_TICKS)
            yield from auto.steer(scene.menu.index, scene.menu.neighbour, lambda place: place == 1)
            yield from auto.tap(Button.A)
        elif scene.phase in (Phase.RESULT, Phase.OVER):
            return
        elif task := scene.task:
            yield from _collect(scene, task, auto)
        elif scene.phase in (Phase.LINEUP, Phase.SPREAD, Phase.SOLUTION):
            yield from auto.wait(_LOOK_TICKS)
            yield from _step(scene, auto, Button.A)
        else:
            yield Button.NONE


def end_quiz(stage: Stage, auto: AutoInput) -> Moves:
    """End the quiz from its menu, unless it is over, and close the result."""
    scene: Scene
    while isinstance(scene := stage.top, QuizScene | QuizMenu):
        yield from auto.wait(_LOOK_TICKS)
        if isinstance(scene, QuizMenu):
            last = len(scene.menu.items) - 1
            yield from auto.steer(scene.menu.index, scene.menu.neighbour, last.__eq__)
            yield from auto.tap(Button.A)
        elif scene.phase is not Phase.ACT or not scene.outcome:
            yield from _step(scene, auto, Button.A if scene.outcome else Button.START)


def _step(scene: QuizScene, auto: AutoInput, button: Button) -> Moves:
    for _tick in range(_PATIENCE_TICKS):
        if scene.steps.are_taken:
            break
        yield Button.NONE
    yield from auto.tap(button)


def _guess(task: Task, auto: AutoInput) -> int:
    right, errs = right_options(task), auto.errs()
    return auto.rng.choice([n for n in range(len(task.pieces)) if (n in right) != errs] or [0])


def _collect(scene: QuizScene, task: Task, auto: AutoInput) -> Moves:
    collector = scene.collector
    if isinstance(collector, ByHands):
        yield from _count_hands(scene, collector, task, auto)
        return
    if scene.answering is Answering.JOYSTICKS:
        yield from _step(scene, auto, DIRECTIONS[_guess(task, auto)])
    else:
        cards = sum(pupil.card is not None for pupil in scene.quiz.plan.pupils)
        answers = waited = 0
        while waited < (_PATIENCE_TICKS if answers < cards else _CHANGE_OF_MIND_TICKS):
            yield Button.NONE
            answers, waited = collector.answers, waited + 1 if collector.answers == answers else 0
    if scene.task is task:
        yield from _step(scene, auto, Button.A)


def _count_hands(scene: QuizScene, collector: ByHands, task: Task, auto: AutoInput) -> Moves:
    quiz = scene.quiz
    hands = [(quiz.team_of[pupil.id], _guess(task, auto)) for pupil in quiz.plan.pupils]
    yield from _step(scene, auto, Button.A)
    for team in range(len(quiz.teams)):
        for option in range(len(task.pieces)):
            while (lacking := hands.count((team, option)) - collector.hands.count) > 0:
                if scene.task is not task:
                    return
                yield from _step(scene, auto, Button.RIGHT if lacking >= LARGE_STEP else Button.UP)
            yield from _step(scene, auto, Button.A)
