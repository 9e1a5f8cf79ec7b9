"""A duel from the first hello to the last word, written as a script that runs a tick at a time."""

from collections.abc import Callable, Generator, Sequence

import pygame

from kiosk.controls import TICKS_PER_SECOND, Input, Inputs
from kiosk.engine.layout import text_width
from kiosk.engine.motion import ease_out
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.island import sounds as island_sounds
from kiosk.games.island.cast import AREAS, speech_of
from kiosk.games.island.duel import GAME, Duel, Progress, time_limit
from kiosk.games.island.ring import FLIGHT_TICKS, Fighter, Ring
from kiosk.games.island.scoreboard import HURRY_SECONDS, Scoreboard, draw_clock
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.model import Question
from kiosk.ui import look, sounds
from kiosk.ui.answering.question import QuestionPanel
from kiosk.ui.answering.solution import SolutionPanel
from kiosk.ui.answering.typed import TypedForm
from kiosk.ui.art.icons import icon
from kiosk.ui.dialogue import Dialogue
from kiosk.ui.game import Play
from kiosk.ui.screen import Screen

Script = Generator[None, Input, None]
"""Each `yield` lets a tick pass, and returns that tick's input."""

_PRAISE_TICKS = 28
_WIND_UP_TICKS, _MIGHTY_WIND_UP_TICKS = 12, 30
_RECOVERY_TICKS = 28
_SLIDE_TICKS = 10


class DuelScene(Screen):
    in_game = True

    def __init__(
        self,
        play: Play,
        trainer: int,
        then: Callable[[Duel, Sequence[Question]], None],
    ) -> None:
        """`then` gets the finished duel and the questions that were missed in it."""
        seat = play.seats[0]
        self.duel, self.keys = Duel(trainer), seat.keys
        self.panel: Dialogue | QuestionPanel | SolutionPanel | None = None
        self._play, self._tutor, self._then = play, seat.tutor, then
        self._kit, self._audio = play.kit, play.kit.audio
        self._topic = self._tutor.pack.topics[trainer - 1]
        self._ring = Ring(trainer, seat.avatar, calm=play.kit.calm)
        self._board = Scoreboard(self.duel, seat.name, self._topic.trainer)
        self._missed: dict[str, Question] = {}
        self._limit: int | None = None
        self._real_keys = self._paused = False
        self._panel_since = 0
        self._script = self._whole_duel()
        next(self._script)

    @property
    def kind(self) -> str:
        if isinstance(self.panel, QuestionPanel):
            return f"duel-{self.panel.task.form}"
        if isinstance(self.panel, SolutionPanel):
            return "duel-solution"
        moment = "end" if self.duel.over else "blow" if self.duel.answers else "start"
        return f"duel-{moment}-speech" if self.panel else f"duel-{moment}"

    def enter(self) -> None:
        self._paused = False
        if isinstance(self.panel, QuestionPanel):
            self.panel.resume()

    def cover(self) -> None:
        self._paused = True  # hides the question: a pause is no extra time to read it

    def leave(self) -> None:
        self._end_round()

    def update(self, inputs: Inputs) -> None:
        self._ring.update()
        self._board.update()
        try:
            self._script.send(inputs.pad)
        except StopIteration:
            self._then(self.duel, list(self._missed.values()))

    def _whole_duel(self) -> Script:
        _, duel, ring = self._kit.translator, self.duel, self._ring
        speech = speech_of(self._topic, duel.trainer, _)
        met = Progress.from_save(self._tutor.save_of(GAME)).has_met(duel.trainer)
        yield
        self._tutor.begin_round(GAME, f"trainer-{duel.trainer}")
        self._audio.music(island_sounds.duel_tune(duel.trainer))
        self._board.shout(_(AREAS[duel.trainer]))
        yield from _wait(50)
        yield from self._talk((speech.rematch,) if met else speech.hello)
        self._audio.play(island_sounds.VERSUS)
        self._board.shout(_("Duel!"))
        for fighter in (ring.pupil, ring.trainer):
            fighter.strike("attack")
            ring.sparkle(fighter, 10)
        yield from _wait(48)
        self.undisturbed = True
        while not duel.over:
            yield from self._exchange()
        self.undisturbed = False
        winner, loser = (ring.pupil, ring.trainer) if duel.won else (ring.trainer, ring.pupil)
        self._audio.play(island_sounds.KNOCK_OUT)
        self._audio.music(sounds.VICTORY if duel.won else sounds.DEFEAT)
        loser.strike("beaten")
        winner.strike("cheer")
        if duel.won:
            self._board.shout(_("You win!"))
            ring.celebrate()
        yield from _wait(80)
        yield from self._talk((speech.victory if duel.won else speech.defeat,))

    def _talk(self, lines: Sequence[str]) -> Script:
        dialogue = Dialogue(self._kit, self._topic.trainer, lines)
        self._show(dialogue)
        while not dialogue.closed:
            if not self.duel.won:
                self._ring.trainer.strike("talk" if dialogue.speaking else "idle")
            dialogue.update((yield))
        self._show(None)

    def _exchange(self) -> Script:
        """One question, and the blow that follows from it."""
        duel, ring = self.duel, self._ring
        ring.pupil.strike("idle")
        ring.trainer.strike("idle")
        task = self._tutor.draw(self._topic, self._play.rng, last=duel.match_point)
        panel = QuestionPanel(self._kit, task, self.keys.pages(self._tutor.topic_of(task.question)))
        yield from self._ask(panel)
        verdict = self._tutor.report(task, panel.given, panel.age)
        mighty = verdict.right and duel.next_damage > 1
        duel.answer(right=verdict.right)
        if duel.over:  # kept at once, so that a power cut in the last speech loses no victory
            self._tutor.keep(
                GAME, Progress.from_save(self._tutor.save_of(GAME)).after(duel).to_save()
            )
            self._end_round()
        if verdict.right:
            self._audio.play(sounds.RIGHT)
            panel.praised = True
            yield from _wait(_PRAISE_TICKS)
            yield from self._blow(ring.pupil, ring.trainer, mighty=mighty)
        else:
            yield from self._correct(task, verdict)
            yield from self._blow(ring.trainer, ring.pupil, mighty=False)

    def _ask(self, panel: QuestionPanel) -> Script:
        task = panel.task
        characters = 0 if self._real_keys else len(self.keys.spelling(task.question.answer))
        limit = time_limit(self.duel.trainer, task.form, self._tutor.pack.time_pressure, characters)
        self._limit = limit
        self._show(panel)
        while panel.given is None and panel.age != limit:
            panel.update((yield))
            seconds, rest = divmod((limit or 0) - panel.age, TICKS_PER_SECOND)
            if 0 < seconds <= HURRY_SECONDS and not rest:
                self._audio.play(sounds.CLOCK)
        if isinstance(panel.form, TypedForm):
            self._real_keys = panel.form.keyboard.real_keys

    def _correct(self, task: Task, verdict: Verdict) -> Script:
        self._missed[task.question.id] = task.question
        missed = sounds.NEAR_MISS if verdict.near else sounds.WRONG
        self._audio.play(missed if verdict.given else sounds.TIME_UP)
        solution = SolutionPanel(self._kit, task.question, verdict)
        self._show(solution)
        while not solution.closed:
            solution.update((yield))

    def _blow(self, thrower: Fighter, target: Fighter, *, mighty: bool) -> Script:
        _ = self._kit.translator
        self._show(None)
        thrower.strike("attack")
        if mighty:
            self._board.shout(_("Double hit!"))
            self._ring.sparkle(thrower, 16)
        yield from _wait(_MIGHTY_WIND_UP_TICKS if mighty else _WIND_UP_TICKS)
        thrower.strike("attack", released=True)
        self._audio.play(island_sounds.THROW)
        self._ring.throw(thrower, target, mighty=mighty)
        yield from _wait(FLIGHT_TICKS)
        landed = island_sounds.BIG_HIT if mighty else island_sounds.HIT
        self._audio.play(island_sounds.HURT if target is self._ring.pupil else landed)
        self._ring.hit(target, mighty=mighty)
        self._board.catch_up()
        thrower.strike("idle")
        yield from _wait(_RECOVERY_TICKS)

    def _show(self, panel: Dialogue | QuestionPanel | SolutionPanel | None) -> None:
        if self.panel is None:
            self._panel_since = self.age
        self.panel = panel
        self._ring.raised = isinstance(panel, QuestionPanel | SolutionPanel)

    def _end_round(self) -> None:
        duel = self.duel
        details = {"trainer": duel.trainer, "hearts": duel.pupil_hearts, "stars": duel.stars}
        self._tutor.end_round(finished=duel.won, score=duel.score, ticks=self.age, details=details)

    def draw(self, canvas: pygame.Surface) -> None:
        _, panel = self._kit.translator, None if self._paused else self.panel
        self._ring.draw(canvas)
        self._board.draw(canvas)
        if panel:
            below = round(150 * (1 - ease_out(self.age - self._panel_since, _SLIDE_TICKS)))
            panel.draw(canvas.subsurface((0, below, canvas.width, canvas.height - below)))
        if isinstance(panel, QuestionPanel):
            if self._limit:
                draw_clock(canvas, self._limit - panel.age, self._limit)
            if panel.task.again and panel.form.area.top > 100 and not below:
                _draw_tag(canvas, _("Second chance"), panel.form.area.top - 6)
        look.footer(canvas, self.hints())

    def hints(self) -> Sequence[look.Hint]:
        _ = self._kit.translator
        return [*(self.panel.hints() if self.panel else ()), look.Hint(look.START, _("Pause"))]


def _draw_tag(canvas: pygame.Surface, text: str, bottom: int) -> None:
    tag = pygame.Rect(0, 0, text_width(text, 13) + 44, 28)
    tag.midbottom = (canvas.width // 2, bottom)
    look.panel(canvas, tag, look.BUTTON)
    look.place(canvas, icon("again"), midleft=(tag.left + 7, tag.centery))
    write(canvas, text, (tag.left + 26, tag.top, tag.width - 34, 28), Style(size=13, across=CENTRE))


def _wait(ticks: int) -> Script:
    for _ in range(ticks):
        yield
