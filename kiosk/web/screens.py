"""Pictures of the cabinet's screen, taken by playing the real duel without a display."""

import io
from collections.abc import Callable, Mapping
from random import Random

import pygame

from kiosk.base.controls import SEATS, Button, Input, Inputs, ticks
from kiosk.base.i18n import translator
from kiosk.base.settings import Preferences, Settings
from kiosk.engine.audio import Silence
from kiosk.engine.scenes import SCREEN, Stage
from kiosk.games.api import Host, Outcome, Participant, Play
from kiosk.games.island.scenes.quick_duel import QuickDuel
from kiosk.learning.journal import NullJournal
from kiosk.learning.judging import Verdict
from kiosk.learning.record import Record
from kiosk.learning.tasks import Task, deal
from kiosk.learning.tutor import Tutor
from kiosk.packs.forms.rules import Response
from kiosk.packs.media.medium import Medium
from kiosk.packs.model import Form, Pack, Question, Topic
from kiosk.session.media import GivenMedia
from kiosk.ui.context import UiContext
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.solution import SHORTEST_LOOK
from kiosk.ui.forms.typed import TypedForm
from kiosk.ui.keys import PackKeys

_SETTLING_TICKS = 40
_UNTIL_THE_HIT_TICKS = 66
_LONGEST_GREETING_TICKS = ticks(600)


class _FixedTutor(Tutor):
    """A tutor that always draws the same task, and returns a verdict made beforehand."""

    def __init__(self, pack: Pack, task: Task, verdict: Verdict | None) -> None:
        super().__init__(pack, Record(), {}, NullJournal())
        self._task, self._verdict = task, verdict

    def draw(self, topic: Topic, rng: Random, *, last: bool = False) -> Task:
        return self._task

    def report(
        self,
        task: Task,
        response: Response | None,
        ticks: int,
        help_used: str = "",
        verdict: Verdict | None = None,
    ) -> Verdict:
        return self._verdict or super().report(task, response, ticks, help_used, verdict)


def visitor(pack: Pack, tutor: Tutor | None = None) -> Participant:
    """A guest who has never played."""
    _ = translator(pack.language)
    tutor = tutor or Tutor(pack, Record(), {}, NullJournal())
    return Participant(_("Guest"), "fox", tutor, PackKeys(pack), Preferences(Settings({}), {}))


def duel_screen(
    pack: Pack,
    topic: Topic | None,
    question: Question,
    form: Form,
    verdict: Verdict | None,
    media: Mapping[str, Medium],
) -> bytes:
    """A PNG of the question, or of what follows an answer. The first trainer asks a note."""
    rng, stage = Random(question.prompt), Stage()
    task = deal(question, rng, form)
    participant = visitor(pack, _FixedTutor(pack, task, verdict))
    ui = UiContext(Silence(), translator(pack.language), calm=True, media=GivenMedia(media))
    play = Play(ui, stage, rng, [participant], _NoHost())
    scene = QuickDuel(play, next((n for n, t in enumerate(pack.topics, 1) if t is topic), 1))
    stage.show(scene)

    def wait(most: int, until: Callable[[], bool] = bool, pad: Input | None = None) -> None:
        for _tick in range(most):
            if until():
                return
            stage.update(Inputs((pad or Input(),) * SEATS))

    wait(
        _LONGEST_GREETING_TICKS,
        until=lambda: isinstance(scene.panel, QuestionPanel),
        pad=Input(pressed=Button.A),
    )
    wait(_SETTLING_TICKS)
    if verdict and isinstance(scene.panel, QuestionPanel):
        if verdict.rewrite and isinstance(scene.panel.form, TypedForm):
            scene.panel.form.keyboard.text = verdict.given
        scene.panel.asked.give(task.rules.read(verdict.given))
        wait(_UNTIL_THE_HIT_TICKS if verdict.right else SHORTEST_LOOK + _SETTLING_TICKS)
    canvas = pygame.Surface(SCREEN.size)
    stage.draw(canvas)
    return as_png(canvas)


class _NoHost(Host):
    """A host that does nothing, since the picture is taken before the duel can end."""

    def finish(self, outcome: Outcome) -> None:
        pass

    def leave(self) -> None:
        pass


def as_png(picture: pygame.Surface) -> bytes:
    """What is colour-keyed becomes transparent."""
    clear = pygame.Surface(picture.size, pygame.SRCALPHA)
    clear.blit(picture)
    file = io.BytesIO()
    pygame.image.save(clear, file, "png")
    return file.getvalue()
