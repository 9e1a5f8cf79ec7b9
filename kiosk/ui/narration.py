"""All that is heard of one question: its recording, its spoken text, and the aid's reading."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.base.controls import ticks
from kiosk.base.utterances import Utterance
from kiosk.engine.voice.playing import Clip, Ending, Playback, Recording
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.model import Question
from kiosk.packs.speaking import questions
from kiosk.packs.speaking.pack_languages import PackLanguages
from kiosk.ui.context import UiContext

_BREATH_TICKS = ticks(0.2)


class _Step(NamedTuple):
    clip: Clip
    needed: bool = False
    """The question cannot be answered without it."""
    option: int | None = None


class Narration:
    """Make it early, `start` it once it is `ready`, and `update` it in every tick after that.

    The sound stops a few ticks after the last `update`. If updates go on later, as after a pause,
    the part that was cut off is played again.
    """

    def __init__(
        self, ui: UiContext, question: Question, options: Sequence[str] = (), spelling: bool = False
    ) -> None:
        """`options` are in the order shown. In a `spelling` task the aid reads no options, and
        leaves a gap where the prompt has the answer. Of items to sort, it reads the names of the
        groups, and then only the item whose turn it is.
        """
        self._voice, self._question = ui.audio.voice, question
        self._languages = languages = ui.languages or PackLanguages(ui.translator.language)
        self._reads = ui.aids.read_aloud and self._voice.hearing.speech
        self._steps: list[_Step] = []
        self._coming: deque[_Step] = deque()
        self._now: tuple[_Step, Playback] | None = None
        self._breath = 0
        self._fetching = self._broken = self._started = self._heard = False
        self._solutions: list[Clip] = []
        if self._reads:
            self._add(questions.prompt_aloud(question, languages, spelling=spelling))
        if question.sound:
            self._fetching, self._recording_at = True, len(self._steps)
            ui.media.fetch(question.sound, lambda medium: medium.data, self._take_recording)
        if question.speak:
            clip = self._voice.load(questions.spoken_text(question, languages.own))
            self._steps.append(_Step(clip, needed=True))
        self._turn = 0 if question.bins else None
        if self._reads and not spelling and not questions.would_give_away(question, options):
            if options and question.bins:
                self._add(questions.list_aloud(question, dict(question.bins), languages))
            for index, option in enumerate(options):
                self._add(questions.option_aloud(question, option, languages), index)
        if self._reads and not question.bins:
            self._solutions = self._solution(question.answer, explained=False)

    def _add(self, utterance: Utterance, option: int | None = None) -> None:
        if utterance:
            self._steps.append(_Step(self._voice.load(utterance), option=option))

    def _take_recording(self, data: bytes | None) -> None:
        self._fetching = False
        if data is None:
            self._broken = not self._question.sound_is_optional
            return
        clip = self._voice.load(Recording(self._question.sound, data))
        step = _Step(clip, needed=not self._question.sound_is_optional)
        self._steps.insert(self._recording_at, step)
        if self._started and not self._heard:
            self._play(self._whole())

    def _solution(self, text: str, *, explained: bool) -> list[Clip]:
        said = questions.solution_aloud(self._question, text, self._languages, explained=explained)
        return [self._voice.load(said)] if said else []

    @property
    def ready(self) -> bool:
        """All that is needed has loaded, or has failed."""
        return not self._fetching and all(step.clip.ready for step in self._steps)

    @property
    def failed(self) -> bool:
        """The question needs sound, and that cannot be heard. It must not count as wrong."""
        return self._broken or any(step.needed and step.clip.failed for step in self._steps)

    @property
    def holds_clock(self) -> bool:
        """The first playing has not ended yet."""
        return not self._heard and not self.failed and bool(self._steps or self._fetching)

    @property
    def is_playing(self) -> bool:
        return bool(self._now or self._coming)

    @property
    def option(self) -> int | None:
        """The index of the option that is being read."""
        return self._now[0].option if self._now else None

    @property
    def can_replay(self) -> bool:
        """There is something to hear. While it is heard for the first time, `replay` is ignored."""
        return not self.failed and any(not step.clip.failed for step in self._steps)

    def start(self) -> None:
        if not self._started:
            self._started = True
            self._play(() if self._fetching else self._whole())

    def replay(self) -> None:
        if self.can_replay and not self.holds_clock:
            self._play(self._whole())

    def _whole(self) -> list[_Step]:
        return [s for s in self._steps if self._turn is None or s.option in (None, self._turn)]

    def say_option(self, index: int) -> None:
        """The cursor has moved to an option. That does not cut the question itself short."""
        left = [*self._coming, *(self._now[:1] if self._now else ())]
        if self._turn is not None:
            self._turn = index
        if self.holds_clock and (not left or any(step.option is None for step in left)):
            if left and self._turn is not None:
                question = (step for step in self._coming if step.option is None)
                self._coming = deque([*question, *(s for s in self._steps if s.option == index)])
            return
        if index != self.option and (
            steps := [step for step in self._steps if step.option == index]
        ):
            self._heard = True
            self._play(steps)

    def say_solution(self, verdict: Verdict) -> None:
        """End the question's sound. The aid reads the solution, and explains a miss."""
        self.stop()
        if self._reads:
            self._solutions = self._solution(verdict.solution, explained=not verdict.right)
            self._play([_Step(clip) for clip in self._solutions])

    def stop(self) -> None:
        self._heard = self._heard or self._started
        self._play(())

    def update(self) -> None:
        if self._now:
            step, playback = self._now
            self._voice.attend(playback)
            if playback.ending is None:
                return
            self._now, self._breath = None, _BREATH_TICKS
            if playback.ending is Ending.NEGLECTED:
                self._coming.appendleft(step)
            elif playback.ending is Ending.STOPPED:  # another narration has taken over
                self._coming.clear()
            elif playback.ending is Ending.BROKEN and step.needed and not self._heard:
                self._broken = True
        self._breath = max(0, self._breath - 1)
        self._go_on()

    def _play(self, steps: Sequence[_Step]) -> None:
        if self._now:
            self._voice.stop(self._now[1])
        self._now, self._coming, self._breath = None, deque(steps), 0
        self._go_on()

    def _go_on(self) -> None:
        if not self._coming:
            self._heard = self._heard or (self._started and not self._fetching)
        elif self.failed:
            self._coming.clear()
        elif not self._breath and self._coming[0].clip.ready:
            step = self._coming.popleft()
            self._now = step, self._voice.play(step.clip)
