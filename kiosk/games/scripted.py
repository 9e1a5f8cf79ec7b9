"""A game scene whose course is written as a generator, so that it reads in the order of events."""

from collections.abc import Generator, Sequence
from typing import Protocol, TypeVar

import pygame

from kiosk.base.controls import TICKS_PER_SECOND, Button, Input, Inputs
from kiosk.engine import formulas, stillness
from kiosk.engine.motion import ease_out
from kiosk.engine.palette import INK
from kiosk.engine.rehearsal import try_out
from kiosk.engine.scenes import HEIGHT, SCREEN, WIDTH
from kiosk.engine.score import Effect
from kiosk.engine.sprites import flood
from kiosk.games.api import Play
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.model import Form, Question
from kiosk.session.open_question import OpenQuestion
from kiosk.ui import pictures, sounds, theme
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.cue import Cue
from kiosk.ui.dialogue import Dialogue
from kiosk.ui.forms.panel import QuestionPanel, measuring_ahead
from kiosk.ui.forms.solution import SolutionPanel
from kiosk.ui.keys import NO_KEYS, AnswerKeys
from kiosk.ui.menu import Item
from kiosk.ui.offer import Offer
from kiosk.ui.prompt import texts_of
from kiosk.ui.screen import Screen

T = TypeVar("T")

Script = Generator[None, Input, None]
"""Each `yield` lets a tick pass, and returns that tick's input."""
Yielding = Generator[None, Input, T]
"""A part of a script that has a result."""

HURRY_SECONDS = 5
_PRAISE_TICKS = 21
_SLIDE, _SLIDE_TICKS = 150, 10


class BottomPanel(Protocol):
    """A panel at the bottom of the screen that receives the pupil's input."""

    @property
    def top(self) -> int:
        """The row from which it hides the scenery across the whole screen."""

    def hints(self) -> Sequence[theme.Hint]: ...

    def update(self, pad: Input) -> None: ...

    def draw(self, canvas: pygame.Surface) -> None: ...


class Closing(BottomPanel, Protocol):
    closed: bool


class QuestionHelper(Protocol):
    """Something that the pupil can turn to while a question waits, such as a bag of jokers."""

    def interrupt(self, panel: QuestionPanel, pad: Input) -> Yielding[bool]:
        """Called each tick. Returns True if it used the input, perhaps for panels of its own."""

    def note_answer(self, asked: OpenQuestion) -> None: ...

    def hints(self, panel: QuestionPanel) -> Sequence[theme.Hint]:
        """The panel's hints, together with the helper's own."""


def wait(ticks: int) -> Script:
    for _ in range(ticks):
        yield


def _sound_of(verdict: Verdict) -> Effect:
    if verdict.shown:
        return sounds.CARD
    if verdict.near:
        return sounds.NEAR_MISS
    return sounds.WRONG if verdict.given else sounds.TIME_UP


class Scripted(Screen):
    in_game = True
    helper: QuestionHelper | None = None

    def __init__(self, play: Play) -> None:
        participant = play.participants[0]
        self.play, self.ui, self.audio = play, play.ui, play.ui.audio
        self.tutor, self.keys = participant.tutor, participant.keys
        self.panel: BottomPanel | None = None
        self.covered = self._is_handing_in = False
        self._panel_since = 0
        self._frozen: object = None
        self._hints_drawn: Sequence[theme.Hint] | None = None
        self._script: Script | None = None
        _ = self.ui.translator
        self._pause_hint = theme.Hint(theme.START, _("Pause"))

    def script(self) -> Script:
        """Play the scene from start to end. By then it must have put another scene on the stage."""
        raise NotImplementedError

    def animate(self) -> None:
        """Advance the animations. This is called every tick, wherever the script is."""

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        """The canvas is clipped to what the panel and the footer leave of it."""
        raise NotImplementedError

    def enter(self) -> None:
        self.covered = False
        if isinstance(self.panel, QuestionPanel):
            self.panel.resume()

    def cover(self) -> None:
        self.covered = True  # hides the question: a pause is no extra time to read it

    def update(self, inputs: Inputs) -> None:
        self.animate()
        try:
            if self._script is None:
                self._script = self.script()
                next(self._script)
            else:
                self._script.send(inputs.pad)
        except StopIteration:
            if self in self.play.stage.scenes:
                raise

    def show(self, panel: BottomPanel | None) -> None:
        if self.panel is None:
            self._panel_since = self.age
        self.panel = panel

    def attend(self, panel: Closing) -> Script:
        self.show(panel)
        while not panel.closed:
            panel.update((yield))
        self.show(None)

    def talk(self, speaker: str, *lines: str) -> Script:
        return self.attend(Dialogue(self.ui, speaker, lines))

    def offer(self, text: str, *options: Item) -> Yielding[str]:
        """Show a menu and return the key of the chosen option, or "" if none is chosen."""
        panel = Offer(self.ui, text, options)
        yield from self.attend(panel)
        return panel.taken

    def keys_for(self, task: Task) -> AnswerKeys:
        if task.form is not Form.TYPED:
            return NO_KEYS
        topic = self.tutor.topic_of(task.question)
        few = task.few or self.ui.aids.letter_bank
        return self.keys.for_question(task.question, topic, few_letters=few)

    def question_panel(self, task: Task) -> QuestionPanel:
        return QuestionPanel(self.ui, task, self.keys_for(task))

    def ask(self, task: Task, limit: int | None = None) -> Yielding[Verdict | None]:
        """Put a question and record the answer. The question stays up for `respond`.

        Returns None, and records nothing, if its picture or sound has failed.
        """
        if (asked := (yield from self.put(task, limit))) is None:
            return None
        return self.tutor.report(task, asked.response, asked.age, asked.help_used, asked.verdict)

    def put(self, task: Task, limit: int | None = None) -> Yielding[OpenQuestion | None]:
        """Like `ask`, but it leaves recording the answer to the caller."""
        if self.panel is None:
            pictures.forget_all()
        while not formulas.are_ready(texts_of(task.question)):
            yield
        yield  # choosing the question, laying it out and setting its texts each get frames
        for _ in measuring_ahead(task):
            yield
        panel = self.question_panel(task)
        yield
        for _ in panel.painting_ahead():
            yield
        try_out(lambda canvas: theme.footer(canvas, self._hints_with(panel)))
        yield
        asked, cue = panel.asked, panel.cue
        while not cue.ready:
            yield
        try_out(panel.draw)
        yield
        self.show(panel)
        cue.narration.start()
        while asked.is_waiting(limit):
            if cue.failed:
                yield from self.leave_out(task.question)
                return None
            pad = cue.update((yield))
            if self.helper and (yield from self.helper.interrupt(panel, pad)):
                self.show(panel)
                panel.resume()
                continue
            panel.update(pad)
            seconds, rest = divmod((limit or 0) - asked.age, TICKS_PER_SECOND)
            if 0 < seconds <= HURRY_SECONDS and not rest and not cue.holds_clock:
                self.audio.play(sounds.CLOCK)
        cue.close()
        self._is_handing_in = True
        yield  # the press was enough for one frame
        self._is_handing_in = False
        if self.helper:
            self.helper.note_answer(asked)
        return asked

    def leave_out(self, question: Question) -> Script:
        """Say that its picture or sound has failed. With nothing else to ask, the game ends."""
        _, is_the_last = self.ui.translator, self.tutor.is_left_out(question)
        self.tutor.leave_out(question)
        if is_the_last:
            yield from self.talk("", _("Sorry, I have no other questions. Tell your teacher."))
            self.play.host.leave()
            while True:
                yield
        elif question.needs_sound:
            yield from self.talk("", _("The sound is not working. This question does not count."))
        else:
            yield from self.talk("", _("The picture is missing. This question does not count."))

    def after_judging(self) -> Script:
        """Judging is enough for one frame. A scene that saves its progress does so here."""
        yield

    def respond(self, task: Task, verdict: Verdict) -> Script:
        """Praise the answer, or show the solution."""
        if verdict.right:
            self.audio.play(sounds.RIGHT)
            yield from self.after_judging()
            if isinstance(self.panel, QuestionPanel):
                self.panel.shown_as_right = True
            yield from wait(_PRAISE_TICKS)
            self.show(None)
        else:
            self.audio.play(_sound_of(verdict))
            yield from self.show_solution(task, verdict)

    def show_solution(self, task: Task, verdict: Verdict) -> Script:
        yield from self.after_judging()
        solution = SolutionPanel(self.ui, task, verdict)
        yield
        for _ in solution.painting_ahead():
            yield
        yield from self.attend(solution)

    @property
    def open_question(self) -> OpenQuestion | None:
        """The question on the screen, until its answer is recorded."""
        panel = self.panel
        if isinstance(panel, QuestionPanel) and (panel.asked.is_waiting() or self._is_handing_in):
            return panel.asked
        return None

    @property
    def cue(self) -> Cue | None:
        """The pictures and sound of the question on the screen."""
        return self.panel.cue if isinstance(self.panel, QuestionPanel | SolutionPanel) else None

    @property
    def still(self) -> bool:  # type: ignore[override]
        """The scenery always moves, but a picture that fills the screen does not."""
        return bool((cue := self.cue) and cue.enlarged)

    @property
    def covers_the_scenery(self) -> bool:
        """Whether a panel is so high that a camera has to make way for it."""
        return self.panel is not None and self.panel.top < theme.FOOTER_TOP

    @property
    def is_sliding(self) -> bool:
        return self.panel is not None and self._still_to_slide > 0

    @property
    def _still_to_slide(self) -> int:
        return round(_SLIDE * (1 - ease_out(self.age - self._panel_since, _SLIDE_TICKS)))

    def draw(self, canvas: pygame.Surface) -> None:
        if (cue := self.cue) and cue.enlarged and not self.covered:
            cue.draw_enlarged(canvas)
            self._hints_drawn = None
            return
        panel = None if self.covered else self.panel
        clip, below = canvas.get_clip(), self._still_to_slide
        edge = min(panel.top + below, theme.FOOTER_TOP) if panel else theme.FOOTER_TOP
        canvas.set_clip(clip.clip(0, 0, WIDTH, edge))
        if isinstance(panel, SolutionPanel) and panel.fills_the_screen:
            flood(canvas, INK, SCREEN)
        else:
            self.draw_scenery(canvas)
        canvas.set_clip(clip)
        if panel:
            self._draw_panel(canvas, panel, below)
        else:
            self._frozen = None
        if clip.bottom > theme.FOOTER_TOP:  # a demo has a footer of its own
            self.draw_footer(canvas)

    def _draw_panel(self, canvas: pygame.Surface, panel: BottomPanel, below: int) -> None:
        drawn, self._frozen = self._frozen, None
        if below:
            self._hints_drawn = None  # it slides through the footer
            panel.draw(canvas.subsurface((0, below, canvas.width, canvas.height - below)))
            return
        if isinstance(panel, QuestionPanel):
            self._frozen = frozen = panel.frozen_look
            if frozen and frozen == drawn and stillness.intact_rows >= theme.FOOTER_TOP:
                panel.draw_tag(canvas)
                return
        clip = canvas.get_clip()
        canvas.set_clip(clip.clip(0, 0, WIDTH, theme.FOOTER_TOP))
        panel.draw(canvas)
        canvas.set_clip(clip)

    def draw_footer(self, canvas: pygame.Surface) -> None:
        drawn, self._hints_drawn = self._hints_drawn, self.hints()
        if self._hints_drawn != drawn or stillness.intact_rows < HEIGHT:
            theme.footer(canvas, self._hints_drawn)

    def hints(self) -> Sequence[theme.Hint]:
        return self._hints_with(self.panel)

    def _hints_with(self, panel: BottomPanel | None) -> Sequence[theme.Hint]:
        if self.helper and isinstance(panel, QuestionPanel):
            return [*self.helper.hints(panel), self._pause_hint]
        return [*(panel.hints() if panel else self.idle_hints()), self._pause_hint]

    def idle_hints(self) -> Sequence[theme.Hint]:
        """The hints to show while there is no panel."""
        return ()


def autoplay_panel(scene: Scripted, auto: AutoInput) -> Moves:
    """Answer the scene's question, or read what it says, or wait a tick."""
    panel = scene.panel
    if isinstance(panel, QuestionPanel) and panel.asked.is_waiting():
        for buttons in panel.autoplay(auto):
            yield buttons
            if scene.panel is not panel:  # the clock ran out
                break
    else:
        yield from auto.wait(70 if panel else 1)
        if panel and scene.panel is panel:
            yield from auto.tap(Button.A)
