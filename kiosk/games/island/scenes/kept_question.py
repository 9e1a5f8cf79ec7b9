"""Keeping the open question in the save, so that leaving the game does not swap it."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from kiosk.games.island.rules.battle import Asking
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.scripted import Script, Scripted, Yielding
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.session.open_question import JOKER, OpenQuestion
from kiosk.ui.forms.panel import QuestionPanel


class KeepsItsQuestion(Scripted):
    session: IslandSession
    _asked: OpenQuestion | None = None

    @property
    def asking(self) -> Asking | None:
        """The open question, as the save has it."""
        raise NotImplementedError

    def note_asking(self, asking: Asking | None) -> None:
        raise NotImplementedError

    def kept_task(self, draw: Callable[[], Task]) -> Yielding[Task]:
        """The question that was left open, or else a new one, which is saved before it is seen."""
        if self.asking and (left_open := self._deal(self.asking)):
            return left_open
        drawn, seed = draw(), self.play.rng.getrandbits(32)
        self.note_asking(asking := Asking(drawn.question.id, drawn.form, drawn.few, seed))
        yield from self._keep()
        return self._deal(asking) or drawn

    def _keep(self) -> Script:
        """Saving gets a frame to itself."""
        yield
        self.session.keep()
        yield

    def after_judging(self) -> Script:
        return self._keep()

    def _deal(self, asking: Asking) -> Task | None:
        return self.tutor.deal_again(
            asking.question, asking.form, Random(asking.seed), few=asking.few
        )

    def question_panel(self, task: Task) -> QuestionPanel:
        panel = super().question_panel(task)
        self._asked = panel.asked
        if asking := self.asking:
            if asking.help_used == JOKER:
                panel.play_joker()
            panel.asked.resume(asking.ticks, asking.help_used)
        return panel

    def ask(self, task: Task, limit: int | None = None) -> Yielding[Verdict | None]:
        verdict = yield from super().ask(task, limit)
        self.note_asking(None)
        self._asked = None
        if verdict is None:
            self.session.keep()
        return verdict

    def leave(self) -> None:
        if self.asking and (asked := self._asked):
            self.note_asking(replace(self.asking, ticks=asked.age, help_used=asked.help_used))
        self.session.keep()


class AsksOnTheWay(KeepsItsQuestion):
    """Errands, stones and chests each have an open question of their own."""

    _asker = ""

    def task_of(self, asker: str, draw: Callable[[], Task]) -> Yielding[Task]:
        self._asker = asker
        return self.kept_task(draw)

    @property
    def asking(self) -> Asking | None:
        return self.session.save.left_open.get(self._asker)

    def note_asking(self, asking: Asking | None) -> None:
        if asking:
            self.session.save.left_open[self._asker] = asking
        else:
            self.session.save.left_open.pop(self._asker, None)
