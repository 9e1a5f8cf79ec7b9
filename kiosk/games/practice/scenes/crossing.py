"""One set of questions, from the near bank to the far one."""

from functools import partial

import pygame

from kiosk.engine.text import write
from kiosk.games.api import NextAction, Outcome, Play
from kiosk.games.practice.art.river import river
from kiosk.games.practice.rules.practice_set import GAME, LANTERNS, PracticeSet
from kiosk.games.practice.scenes.river_view import HOP_TICKS, RiverView, painting_ahead
from kiosk.games.practice.sound import tunes
from kiosk.games.scripted import Script, Scripted, wait
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.ui import sounds, theme
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.solution import SolutionPanel

_OPENING_TICKS, _GLIMPSE_TICKS, _FESTIVAL_TICKS = 60, 2, 70
_BANNER = pygame.Rect(24, 186, 592, 60)


class Crossing(Scripted):
    def __init__(self, play: Play, *, first: bool = True) -> None:
        """Only the `first` set of a run opens with a banner."""
        super().__init__(play)
        self.set = PracticeSet(self.tutor, play.rng)
        self.view = RiverView(play.participants[0].avatar, self.audio)
        self._ahead = painting_ahead(play.participants[0].avatar)
        self._first, self._banner = first, ""

    @property
    def kind(self) -> str:
        if isinstance(self.panel, QuestionPanel):
            return f"practice-{self.panel.task.form}"
        if isinstance(self.panel, SolutionPanel):
            return "practice-solution"
        return "practice-far-bank" if self.set.over and self._banner else "practice"

    def get_ready(self) -> None:
        river().advance()
        next(self._ahead, None)

    def script(self) -> Script:
        _, played = self.ui.translator, self.set
        self.tutor.begin_round(GAME)
        self.audio.music(tunes.DUSK)
        if self._first:
            self._banner = _("Light the lanterns!")
            yield from wait(_OPENING_TICKS)
            self._banner = ""
        while not played.over:
            task = played.next_task()
            if (verdict := (yield from self.ask(task))) is None:
                continue
            places = played.note(task, verdict)
            self.view.answer(len(played.lanterns), places, played.lanterns[places[0]].light)
            if played.over:
                self.leave()
            yield from self.respond(task, verdict)
        self.leave()
        self.show(None)
        self.view.celebrate()
        self._banner = _("Every lantern is lit!") if played.lit == LANTERNS else _("You’re across!")
        yield from wait(_FESTIVAL_TICKS if played.lit else 2 * HOP_TICKS)
        self.play.host.finish(self._outcome())

    def respond(self, task: Task, verdict: Verdict) -> Script:
        """The tick is only glimpsed, since the lantern goes on praising above the next question."""
        if verdict.right and isinstance(self.panel, QuestionPanel):
            self.audio.play(sounds.RIGHT)
            panel = self.panel
            yield from self.after_judging()
            panel.shown_as_right = True
            yield from wait(_GLIMPSE_TICKS - 1)
        else:
            yield from super().respond(task, verdict)

    def leave(self) -> None:
        played = self.set
        details = {"learnt": played.learnt, "shown": played.shown, "stars": played.stars}
        self.tutor.end_round(
            finished=played.over, score=played.score, ticks=self.age, details=details
        )

    def _outcome(self) -> Outcome:
        _, played = self.ui.translator, self.set
        if waiting := self.tutor.reviews_waiting:
            remark = _(
                "Newly right: {learnt} · To practise: {waiting}",
                learnt=played.learnt,
                waiting=waiting,
            )
        elif played.learnt:
            remark = _("Newly right: {learnt}. Nothing is due now!", learnt=played.learnt)
        else:
            remark = _("You still know it. Nothing is due now!")
        return Outcome(
            finished=played.lit > 0,
            headline=_.ngettext("{n} lantern lit", "{n} lanterns lit", played.lit),
            remark=remark,
            score=played.score,
            stars=played.stars,
            answers=played.counted,
            right=played.right,
            missed=played.missed,
            next_actions=[
                NextAction(_("Next set"), "play", partial(Crossing, self.play, first=False))
            ],
        )

    def animate(self) -> None:
        self.view.update()

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        self.view.draw(canvas)
        if self._banner:
            write(canvas, self._banner, _BANNER, theme.BANNER)
