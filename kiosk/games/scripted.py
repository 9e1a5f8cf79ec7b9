"""A game scene whose course is written as a generator, so that it reads in the order of events."""

from collections.abc import Generator, Sequence
from typing import Protocol, TypeVar

import pygame

from kiosk.base.controls import TICKS_PER_SECOND, Button, Input, Inputs
from kiosk.engine import formulas
from kiosk.engine.motion import ease_out
from kiosk.engine.palette import INK
from kiosk.engine.scenes import SCREEN
from kiosk.engine.score import Effect
from kiosk.engine.sprites import NOWHERE, flood
from kiosk.games.api import Play
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.model import Form, Question
from kiosk.session.open_question import OpenQuestion
from kiosk.ui import sounds, theme
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.cue import Cue
from kiosk.ui.dialogue import Dialogue
from kiosk.ui.forms.frame import hidden_by_frame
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
_SLIDE_TICKS = 10


class BottomPanel(Protocol):
    """A panel at the bottom of the screen that receives the pupil's input."""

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
        self.covered = False
        self._panel_since = 0
        self._script: Script | None = None
        _ = self.ui.translator
        self._pause_hint = theme.Hint(theme.START, _("Pause"))

    def script(self) -> Script:
        """Play the scene from start to end. By then it must have put another scene on the stage."""
        raise NotImplementedError

    def animate(self) -> None:
        """Advance the animations. This is called every tick, wherever the script is."""

    def draw_scenery(self, canvas: pygame.Surface) -> None:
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
        return self.tutor.report(task, asked.response, asked.age, asked.help_used)

    def put(self, task: Task, limit: int | None = None) -> Yielding[OpenQuestion | None]:
        """Like `ask`, but it leaves recording the answer to the caller."""
        while not formulas.are_ready(texts_of(task.question)):
            yield
        yield  # choosing the question, laying it out and setting its texts each get a frame
        for _ in measuring_ahead(task):
            yield
        panel = self.question_panel(task)
        yield
        for _ in panel.painting_ahead():
            yield
        asked, cue = panel.asked, panel.cue
        while not cue.ready:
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

    def respond(self, task: Task, verdict: Verdict) -> Script:
        """Praise the answer, or show the solution."""
        if verdict.right:
            self.audio.play(sounds.RIGHT)
            yield  # judging was enough for one frame
            if isinstance(self.panel, QuestionPanel):
                self.panel.shown_as_right = True
            yield from wait(_PRAISE_TICKS)
            self.show(None)
        else:
            self.audio.play(_sound_of(verdict))
            yield from self.show_solution(task, verdict)

    def show_solution(self, task: Task, verdict: Verdict) -> Script:
        yield  # judging was enough for one frame
        solution = SolutionPanel(self.ui, task, verdict)
        yield
        for _ in solution.painting_ahead():
            yield
        yield from self.attend(solution)

    @property
    def open_question(self) -> OpenQuestion | None:
        """The question on the screen, while it waits for its answer."""
        panel = self.panel
        return (
            panel.asked if isinstance(panel, QuestionPanel) and panel.asked.is_waiting() else None
        )

    @property
    def cue(self) -> Cue | None:
        """The pictures and sound of the question on the screen."""
        return self.panel.cue if isinstance(self.panel, QuestionPanel | SolutionPanel) else None

    @property
    def still(self) -> bool:  # type: ignore[override]
        """The scenery always moves, but a picture that fills the screen does not."""
        return bool((cue := self.cue) and cue.enlarged)

    @property
    def behind_panel(self) -> pygame.Rect:
        """A part of the scenery that cannot be seen, and so need not be drawn. It may be empty."""
        panel = None if self.covered else self.panel
        if isinstance(panel, QuestionPanel) and panel.framed:
            return hidden_by_frame(panel.form.area).move(0, self._still_to_slide)
        if isinstance(panel, Dialogue):
            return panel.hides.move(0, self._still_to_slide)
        return NOWHERE

    @property
    def _still_to_slide(self) -> int:
        return round(150 * (1 - ease_out(self.age - self._panel_since, _SLIDE_TICKS)))

    def draw(self, canvas: pygame.Surface) -> None:
        if (cue := self.cue) and cue.enlarged and not self.covered:
            cue.draw_enlarged(canvas)
            return
        panel = None if self.covered else self.panel
        if isinstance(panel, SolutionPanel) and panel.fills_the_screen:
            flood(canvas, INK, SCREEN)
        else:
            self.draw_scenery(canvas)
        if panel:
            below = self._still_to_slide
            panel.draw(canvas.subsurface((0, below, canvas.width, canvas.height - below)))
        self.draw_footer(canvas)

    def draw_footer(self, canvas: pygame.Surface) -> None:
        theme.footer(canvas, self.hints())

    def hints(self) -> Sequence[theme.Hint]:
        if self.helper and isinstance(self.panel, QuestionPanel):
            return [*self.helper.hints(self.panel), self._pause_hint]
        return [*(self.panel.hints() if self.panel else self.idle_hints()), self._pause_hint]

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
