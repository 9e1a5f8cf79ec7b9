"""The voice on pygame's mixer.

A child process decodes or speaks. The cabinet holds only the first seconds of a clip. The rest lies
in a file without a name, and is read piece by piece while it plays.
"""

import logging
import os
import tempfile
import weakref
from collections import deque
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame

from kiosk.base.controls import ticks
from kiosk.base.hearing import has_pico
from kiosk.base.jobs import Jobs
from kiosk.base.subprocesses import Child, ChildError
from kiosk.base.utterances import Utterance
from kiosk.engine.voice import rendering
from kiosk.engine.voice.playing import Clip, Ending, Playback, Recording, Source, Voice
from kiosk.engine.voice.speech_cache import SpeechCache

log = logging.getLogger(__name__)

PIECE_BYTES = 4 * rendering.BYTES_A_SECOND

_CHILD_MEGABYTES, _CHILD_SECONDS = 600, 30
_CHILD_IDLE_TICKS = ticks(120)
"""The child stays between questions, since starting one takes a Pi two seconds."""
_MOST_SILENT_TICKS = ticks(3)


class _Samples:
    """The first piece, and a file with all pieces if there are more."""

    def __init__(self, descriptor: int) -> None:
        self.size = os.fstat(descriptor).st_size
        self.first = os.pread(descriptor, PIECE_BYTES, 0)
        if self.size > PIECE_BYTES:
            self._descriptor = os.dup(descriptor)
            weakref.finalize(self, os.close, self._descriptor)

    def piece_at(self, start: int) -> bytes:
        try:
            return os.pread(self._descriptor, PIECE_BYTES, start)
        except OSError as error:
            log.warning("Cannot read a sound: %s", error)
            return b""


@dataclass
class _Stream:
    samples: _Samples
    queued: int
    """The bytes that the mixer has been given."""
    reading: bool = False
    silent_ticks: int = 0


class MixerVoice(Voice):
    def __init__(self, cache: Path, *, threaded: bool = True) -> None:
        super().__init__()
        self.has_device, self.has_pico = False, has_pico()
        self._cache, self._child = SpeechCache(cache), Child(_CHILD_MEGABYTES)
        # The next piece of one clip must not wait until another has been rendered.
        self._rendering, self._reading = Jobs(threaded=threaded), Jobs(threaded=threaded)
        self._waiting: deque[weakref.ref[Clip]] = deque()
        self._clips = weakref.WeakValueDictionary[Source, Clip]()
        self._loaded = weakref.WeakKeyDictionary[Clip, _Samples]()
        self._is_rendering, self._idle_ticks = False, 0
        self._stream: _Stream | None = None

    def connect(self) -> None:
        super().connect()
        pygame.mixer.set_reserved(1)
        self._channel = pygame.mixer.Channel(0)

    def update(self) -> None:
        super().update()
        self._reading.deliver()
        self._rendering.deliver()
        self._idle_ticks += 1
        while self._waiting and not self._is_rendering:
            if clip := self._waiting.popleft()():
                self._is_rendering, self._idle_ticks = True, 0
                self._rendering.run(partial(self._render, clip.source), partial(self._take, clip))
        if self._idle_ticks == _CHILD_IDLE_TICKS:
            self._rendering.run(self._child.close)

    def close(self) -> None:
        super().close()
        self.has_device = False
        self._waiting.clear()
        self._rendering.run(self._child.close)
        self._rendering.close()
        self._reading.close()

    def _load(self, source: Source) -> Clip:
        clip = self._clips.get(source)
        if clip is None or clip.failed:
            clip = self._clips[source] = Clip(source)
            self._waiting.append(weakref.ref(clip))
        return clip

    def _render(self, source: Source) -> _Samples | None:
        try:
            with tempfile.NamedTemporaryFile() as file:
                if isinstance(source, Recording):
                    decode = partial(rendering.decode, source.data, file.name)
                    self._child.run(decode, _CHILD_SECONDS)
                else:
                    file.write(self._speech(source))
                    file.flush()
                return _Samples(file.fileno())
        except (ChildError, OSError) as error:
            log.warning("Cannot prepare a question's sound: %s", error)
            return None

    def _speech(self, utterance: Utterance) -> bytes:
        if cached := self._cache.get(utterance):
            return cached
        if samples := self._child.run(partial(rendering.speak, utterance), _CHILD_SECONDS):
            self._cache.put(utterance, samples)
        return samples

    def _take(self, clip: Clip, samples: _Samples | None) -> None:
        self._is_rendering, clip.ready = False, True
        if samples and samples.size:
            self._loaded[clip] = samples
        else:
            clip.failed = True

    def _sound(self, piece: bytes) -> pygame.mixer.Sound:
        sound = pygame.mixer.Sound(buffer=piece)
        sound.set_volume(self.volume)
        return sound

    def _start(self, clip: Clip) -> None:
        samples = self._loaded[clip]
        self._stream = _Stream(samples, len(samples.first))
        self._channel.play(self._sound(samples.first))

    def _go_on(self, playback: Playback) -> Ending | None:
        if (stream := self._stream) is None:
            return Ending.BROKEN
        has_more = stream.queued < stream.samples.size
        if has_more and not stream.reading and self._channel.get_queue() is None:
            stream.reading = True
            read = partial(stream.samples.piece_at, stream.queued)
            self._reading.run(read, partial(self._queue, stream))
        if self._channel.get_busy() or self._channel.get_queue():
            # A device that has gone away takes no more samples, and would hold the clock for ever.
            due = ticks(stream.queued / rendering.BYTES_A_SECOND) + stream.silent_ticks
            return Ending.BROKEN if playback.ticks > due + _MOST_SILENT_TICKS else None
        if not has_more:
            return Ending.FINISHED
        stream.silent_ticks += 1
        return Ending.BROKEN if stream.silent_ticks > _MOST_SILENT_TICKS else None

    def _queue(self, stream: _Stream, piece: bytes) -> None:
        if stream is self._stream and piece:
            stream.queued, stream.reading = stream.queued + len(piece), False
            self._channel.queue(self._sound(piece))

    def _silence(self) -> None:
        self._stream = None
        # Stopping starts the piece that is queued, so that has to be stopped too.
        self._channel.stop()
        self._channel.stop()
