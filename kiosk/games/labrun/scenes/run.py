"""A run from "Go!" to the exit or the last second, with the questions of its airlocks."""

import gc
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain

import pygame

from kiosk.base.caches import MATERIALS, trim_heap
from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.motion import ease_out
from kiosk.engine.scenes import HEIGHT, WIDTH
from kiosk.engine.text import Block, block
from kiosk.games.api import Play
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.art.zones import Zone
from kiosk.games.labrun.rules import tuning, words
from kiosk.games.labrun.rules.hero import Intent
from kiosk.games.labrun.rules.poses import stance_in
from kiosk.games.labrun.rules.recording import Recording
from kiosk.games.labrun.rules.run import GAME, Run, mode_of
from kiosk.games.labrun.scenes import display, feedback, figures
from kiosk.games.labrun.scenes.bubbles import AirlockPanel, BubblePanel
from kiosk.games.labrun.scenes.building import DOOR_TICKS, SIDE, VIEW, Blit, Building, on_canvas
from kiosk.games.labrun.scenes.choices import Choices
from kiosk.games.labrun.scenes.dimmed import Dimmed
from kiosk.games.labrun.scenes.display import Display
from kiosk.games.labrun.scenes.feedback import Feedback
from kiosk.games.labrun.scenes.ghost import GhostView, painting_ghost
from kiosk.games.labrun.scenes.outfits import painting_outfits
from kiosk.games.labrun.scenes.touch import TouchPad
from kiosk.games.labrun.sound import effects, tunes
from kiosk.games.scripted import Script, Scripted, wait
from kiosk.learning.tasks import Task
from kiosk.packs.model import Form, Question
from kiosk.ui import sounds, theme
from kiosk.ui.art.ambience import forget_backdrop
from kiosk.ui.art.wardrobe.trails import Trail
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.solution import SolutionPanel

_HERO_X, _HERO_X_IN_AIRLOCK = 270, 100
"""Where the camera keeps the hero on the screen."""
_LOOK_AHEAD = 30
_SHOUT_TICKS, _ARRIVAL_TICKS = 50, 12
_DIM_TICKS = 4
"""The scene dims this long before a question, as doing both is too much for one frame."""
_FOOTER = pygame.Rect(0, theme.FOOTER_TOP, WIDTH, HEIGHT - theme.FOOTER_TOP)
_BELOW_THE_DISPLAY = pygame.Rect(0, display.BOTTOM, WIDTH, VIEW.height - display.BOTTOM)
_SHOUT_BOX = (theme.MARGIN, 96, VIEW.width - 2 * theme.MARGIN, 52)
_SCENERY_STEPS, _FIGURE_STEPS = 12, 24
"""How much is painted ahead in each tick of the wipe."""


@CACHES.keep_last(6)
def _shout_label(text: str) -> Block:
    return block(text, _SHOUT_BOX, theme.BANNER)


class RunScene(Scripted):
    def __init__(
        self,
        play: Play,
        zones: Sequence[Zone],
        choices: Choices,
        then: Callable[["RunScene"], None],
    ) -> None:
        super().__init__(play)
        self.seconds, self.course, self._choices = choices.seconds, choices.course, choices
        self.run = Run(self.course.level, self.seconds, questions=bool(self.tutor.pack.topics))
        self.ghost: GhostView | None = None
        self._recording, self._recorded = Recording(choices.runner), False
        building = Building(self.course.level, zones)
        self.running = self.in_airlock = False
        self.round_id = ""
        self.missed: dict[str, Question] = {}
        self._building, self._then, self._touch = building, then, TouchPad()
        self._display = Display(self.ui, self.run)
        self._feedback = Feedback(self.ui, self.run, building, self._display, self.course.signs)
        self._camera, self._lead = 0.0, 0.0
        self._shout, self._shout_at = "", 0
        self._zone, self._trail = 1, Trail(play.participants[0].avatar)
        self._dimmed, self._is_dimmed = Dimmed(self.run, building, self._display), False
        self._footer = CachedImage()
        _ = self.ui.translator
        self._scenery_ahead = chain(
            display.painting_ahead(_),
            building.laying_out(),
            (_shout_label(text).at_rest() for text in (_("Ready?"), _("Go!"), _("Airlock!"))),
            feedback.setting_texts(_, self.course.signs),
        )
        self._figures_ahead = self._painting_figures(1)

    def get_ready(self) -> None:
        for _ in range(_SCENERY_STEPS):
            next(self._scenery_ahead, None)
        for _ in range(_FIGURE_STEPS):
            next(self._figures_ahead, None)

    def _painting_figures(self, zone: int) -> Iterator[object]:
        columns = self.run.level.columns_of(zone)
        if rival := self._choices.rival:
            yield from painting_ghost(rival, columns)
        yield from painting_outfits(self.run, self._choices.runner, columns)

    @property
    def kind(self) -> str:
        if isinstance(self.panel, QuestionPanel):
            return f"labrun-{self.panel.task.form}"
        if self.panel or self.run.over:
            return "labrun-solution" if self.panel else "labrun-end"
        if self.run.boss.awake:
            return "labrun-boss"
        return f"labrun-zone-{self.run.zone}" if self.run.equipment.level else "labrun-start"

    def script(self) -> Script:
        _, run = self.ui.translator, self.run
        forget_backdrop()
        MATERIALS.clear()
        gc.collect()  # the briefing, which the wipe has just let go
        trim_heap()
        self.round_id = self.tutor.begin_round(GAME, mode_of(self.seconds, self.course.code))
        self.undisturbed = True
        self.audio.music(None)
        self._say(_("Ready?"))
        while not self._choices.ready:
            yield
        if rival := self._choices.rival:
            self.ghost = GhostView(rival, run)
        yield from wait(_SHOUT_TICKS)
        self._say(_("Go!"))
        self.audio.play(effects.GO)
        while not run.over:
            self.running = True
            self._play_tune()
            self._feedback.follow(run.update(Intent.of(self._touch.added_to((yield)))))
            self._recording.note(stance_in(run))
            if self.ghost:
                self.ghost.update()
            self._announce_time_and_zone()
            if run.airlock and not run.over:
                yield from self._pass_airlock(run.airlock)
        self.running = False
        self._end_round()
        self.audio.music(sounds.VICTORY if run.tally.saved else None)
        self.audio.play(effects.EXIT if run.tally.finished else sounds.TIME_UP)
        self._say(words.headline(run.tally, _))
        yield
        self._keep_ghost()  # packing it is enough for one frame
        yield from wait(2 * _SHOUT_TICKS - 1)
        self._then(self)
        while True:  # the boards are being looked up
            yield

    def leave(self) -> None:
        """Record the round. Its points count even if the pupil has to leave early."""
        self._end_round()
        self._keep_ghost()
        self._dimmed.forget()

    def _end_round(self) -> None:
        run = self.run
        details = {**run.tally.details(), "seconds": self.seconds}
        self.tutor.end_round(
            finished=run.tally.finished, score=run.tally.score, ticks=self.age, details=details
        )

    def _keep_ghost(self) -> None:
        if self._choices.has_boards and self._recording.samples and not self._recorded:
            self._recording.finished, self._recorded = self.run.tally.finished, True
            self.play.host.keep_ghost(self.round_id, self._recording.packed())

    def _say(self, text: str) -> None:
        self._shout, self._shout_at = text, self.age

    def _play_tune(self) -> None:
        run, hurry = self.run, self.run.clock.seconds_left <= tuning.LAST_SECONDS
        fighting = run.boss.awake and not run.boss.gone
        self.audio.music(tunes.boss_tune(hurry) if fighting else tunes.zone_tune(run.zone, hurry))

    def _announce_time_and_zone(self) -> None:
        run = self.run
        seconds, rest = divmod(run.ticks_left, TICKS_PER_SECOND)
        if 0 < seconds <= tuning.LAST_SECONDS and not rest:
            self.audio.play(effects.BEEP)
        if run.zone > self._zone:
            self._zone = run.zone
            self._feedback.name_the_zone()

    def _pass_airlock(self, door: int) -> Script:
        _, run = self.ui.translator, self.run
        self.running, self.in_airlock, run.hero.facing = False, True, 1
        self._figures_ahead = self._painting_figures(run.zone + 1)
        self.audio.music(tunes.AIRLOCK)
        self._say(_("Airlock!"))
        yield from wait(_SHOUT_TICKS - _DIM_TICKS)
        self._is_dimmed = True
        yield from wait(_DIM_TICKS)
        wanted = run.tally.answers + tuning.QUESTIONS_AN_AIRLOCK
        while run.tally.answers < wanted:
            task = self.tutor.draw_anywhere(self.play.rng, prefer_choice=True)
            if (verdict := (yield from self.ask(task))) is None:
                continue
            if not verdict.free:  # another question takes the place of a free "Show me"
                run.answer(right=verdict.right)
            if verdict.right:
                self._feedback.reward_an_answer()
            else:
                self.missed[task.question.id] = task.question
            yield from self.respond(task, verdict)
            yield from wait(12)
        run.open_airlock()
        if self.ghost:
            self.ghost.race.leave_airlock()
        self._is_dimmed = False
        self._building.moved_at[door], self.in_airlock = self.age, False
        self.audio.play(effects.DOOR)
        yield from wait(DOOR_TICKS)
        self._say(_("Go!"))
        self.audio.play(effects.GO)

    def question_panel(self, task: Task) -> QuestionPanel:
        if task.form is not Form.CHOICE:
            return AirlockPanel(self.ui, task, self.keys_for(task))
        y = on_canvas(*self.run.hero.nozzle)[1]
        return BubblePanel(self.ui, task, self.keys_for(task), (_HERO_X_IN_AIRLOCK + 26, y))

    def animate(self) -> None:
        run = self.run
        self._feedback.update(self.age)
        if self._has_time_to_spare():
            next(self._figures_ahead, None)
        self._trail.follow(on_canvas(run.hero.x, run.hero.y))
        self._lead += (run.hero.facing * _LOOK_AHEAD - self._lead) * 0.04
        place = _HERO_X_IN_AIRLOCK if self.in_airlock else _HERO_X - self._lead
        wanted = min(max(0, on_canvas(run.hero.x, 0)[0] - place), run.level.columns * SIDE - WIDTH)
        self._camera += (wanted - self._camera) * tuning.CAMERA_EASE

    def _has_time_to_spare(self) -> bool:
        """Frames are light while the pupil reads a solution, or a question that hardly moves."""
        panel = self.panel
        if not isinstance(panel, QuestionPanel):
            return isinstance(panel, SolutionPanel)
        if isinstance(panel, BubblePanel):
            is_resting = not panel.form.pull
        else:
            is_resting = panel.form.is_blank and panel.task.form in (Form.TYPED, Form.SENTENCE)
        return is_resting and panel.asked.age > _ARRIVAL_TICKS

    def _pose(self) -> str:
        """The hero's pose while the rules are paused, or "" while they run."""
        if self.run.over:
            tally = self.run.tally
            return "cheer" if tally.saved else "idle" if tally.finished else "hurt"
        if isinstance(self.panel, BubblePanel) and self.panel.form.pull:
            return "vacuum"
        return "" if self.running else "idle"

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        run, tick = self.run, self.age
        camera = max(0, round(self._camera) + self._feedback.shake)
        if self._is_dimmed:
            self._dimmed.draw(canvas, camera, tick)
            canvas.set_clip((clip := canvas.get_clip()).clip(_BELOW_THE_DISPLAY))
            canvas.fblits([*self._trail.blits(-camera), *self._hero(camera)])
            self._feedback.draw(canvas, camera)
            canvas.set_clip(clip)
        else:
            self._draw_run(canvas, camera)
        if (since := tick - self._shout_at) < _SHOUT_TICKS or run.over:
            drop = round(24 * (1 - ease_out(since, 10)))
            for image, (x, y), part in _shout_label(self._shout).at_rest():
                canvas.blit(image, (x, y + drop), part)
            if self.ghost and self.in_airlock:
                self.ghost.draw_lead(canvas, self.ui.translator)
        elif self.running:
            self._feedback.draw_remark(canvas)
        if self.running:
            self._touch.draw(canvas)

    def _draw_run(self, canvas: pygame.Surface, camera: int) -> None:
        run, tick = self.run, self.age
        self._building.draw(canvas, run, camera, tick)
        if not self.in_airlock:
            canvas.blits(list(figures.things(run, camera, tick)), False)
        canvas.fblits(self._trail.blits(-camera))
        if self.ghost:
            self.ghost.draw(canvas, camera, tick)
        canvas.fblits(self._hero(camera))
        if self.running and run.equipment.vacuuming:
            canvas.fblits(list(figures.suction(run, camera, tick)))
        self._building.draw_liquids(canvas, camera, tick)
        self._feedback.draw(canvas, camera)
        self._display.draw(canvas, tick, frozen=self.in_airlock)

    def _hero(self, camera: int) -> list[Blit]:
        runner = self._recording.runner
        return list(figures.hero_of(self.run, camera, self.age, self._pose(), runner))

    def draw_footer(self, canvas: pygame.Surface) -> None:
        """It is drawn every time, since figures reach into it."""
        if not self.running:
            self._draw_hints(canvas)
        elif not self._feedback.draw_banner(canvas):
            self._footer.draw(canvas, _FOOTER, None, self._draw_hints)

    def _draw_hints(self, canvas: pygame.Surface) -> None:
        theme.footer(canvas, self.hints())

    def idle_hints(self) -> Sequence[theme.Hint]:
        return () if self.in_airlock or self.run.over else self._controls

    @cached_property
    def _controls(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        hints = (
            (theme.STICK, _("Run (twice: sprint)")),
            (theme.A, _("Jump")),
            (theme.B, _("Vacuum")),
        )
        return [theme.Hint(*hint) for hint in hints]
