"""What a screen can ask of the voice, and a voice that makes no sound."""

from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto

from kiosk.base.hearing import Hearing
from kiosk.base.utterances import PAUSE, Said, Utterance

NEGLECT_TICKS = 4
"""A sound stops when nobody has attended to it for this long."""


@dataclass(frozen=True)
class Recording:
    hash: str
    data: bytes = field(default=b"", repr=False, compare=False)


Source = Recording | Utterance


@dataclass(eq=False)
class Clip:
    """A sound that is being loaded, or has been. Loading is given up when nobody holds it."""

    source: Source
    ready: bool = False
    """It has loaded, or has failed."""
    failed: bool = False


class Ending(Enum):
    FINISHED = auto()
    STOPPED = auto()
    """It was stopped, or another sound took its place."""
    NEGLECTED = auto()
    """Its scene was paused or left."""
    BROKEN = auto()


@dataclass(eq=False)
class Playback:
    clip: Clip
    ending: Ending | None = None
    ticks: int = 0
    unattended: int = 0


class Voice(ABC):
    """Plays one clip at a time."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.has_device = self.has_pico = True
        self._playback: Playback | None = None

    @property
    def hearing(self) -> Hearing:
        return Hearing(self.has_device, self.volume > 0, self.has_pico)

    @property
    def busy(self) -> bool:
        return self._playback is not None

    def can_play(self, source: Source) -> bool:
        return self.hearing.recordings if isinstance(source, Recording) else self.hearing.speech

    def load(self, source: Source) -> Clip:
        if source and self.can_play(source):
            return self._load(source)
        return Clip(source, ready=True, failed=True)

    def play(self, clip: Clip) -> Playback:
        """Play a clip that is ready. It goes on only while `attend` is called each tick."""
        self._end(Ending.STOPPED)
        if clip.failed or not self.can_play(clip.source):
            return Playback(clip, Ending.BROKEN)
        self._playback = playback = Playback(clip)
        self._start(clip)
        return playback

    def attend(self, playback: Playback) -> None:
        if playback is self._playback:
            playback.ticks, playback.unattended = playback.ticks + 1, 0
            if not self.can_play(playback.clip.source):
                self._end(Ending.BROKEN)
            elif ending := self._go_on(playback):
                self._end(ending)

    def stop(self, playback: Playback) -> None:
        if playback is self._playback:
            self._end(Ending.STOPPED)

    def update(self) -> None:
        """Called once a tick."""
        if self._playback:
            self._playback.unattended += 1
            if self._playback.unattended > NEGLECT_TICKS:
                self._end(Ending.NEGLECTED)

    def connect(self) -> None:
        """Called when the mixer has been opened."""
        self.has_device = True

    def disconnect(self) -> None:
        """Called before the mixer is closed, because its device has gone."""
        self._end(Ending.BROKEN)
        self.has_device = False

    def close(self) -> None:
        self._end(Ending.STOPPED)

    def _end(self, ending: Ending) -> None:
        if self._playback:
            self._playback.ending, self._playback = ending, None
            self._silence()

    @abstractmethod
    def _load(self, source: Source) -> Clip: ...

    @abstractmethod
    def _start(self, clip: Clip) -> None: ...

    @abstractmethod
    def _go_on(self, playback: Playback) -> Ending | None: ...

    @abstractmethod
    def _silence(self) -> None: ...


class MuteVoice(Voice):
    """Makes no sound, but takes its time, and remembers what would have been heard."""

    TICKS = 30
    """The length of every clip."""

    def __init__(self) -> None:
        super().__init__()
        self.heard: deque[Said | Recording] = deque(maxlen=256)

    def _load(self, source: Source) -> Clip:
        return Clip(source, ready=True)

    def _start(self, clip: Clip) -> None:
        if isinstance(clip.source, Recording):
            self.heard.append(Recording(clip.source.hash))
        else:
            self.heard.extend(said for said in clip.source if said != PAUSE)

    def _go_on(self, playback: Playback) -> Ending | None:
        return Ending.FINISHED if playback.ticks >= self.TICKS else None

    def _silence(self) -> None:
        pass
