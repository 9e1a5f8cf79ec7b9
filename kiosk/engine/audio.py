"""Plays tunes and effects. Sound is optional: whatever goes wrong here only makes it silent."""

import logging
from collections import deque
from functools import partial
from pathlib import Path
from typing import Protocol

import pygame

from kiosk.base.jobs import Jobs
from kiosk.base.subprocesses import ChildError, in_child
from kiosk.engine import sound_cache
from kiosk.engine.mixer import Mixer
from kiosk.engine.score import Effect, Tune
from kiosk.engine.voice.playing import MuteVoice, Voice

log = logging.getLogger(__name__)

LATE_TICKS = 12  # an effect that took longer to load is dropped, as its moment has passed
FADE_TICKS = 8
MOST_EFFECT_SECONDS = 36  # in memory: 2.3 MB, enough for the menus and any one game
MUSIC_LEVEL = 0.4  # relative to effects, which must be heard over it
DUCKED = 0.12  # what is left of the music while a question is heard
_DUCK_TICKS = 40  # for which it swells again; it goes down five times as fast


class Audio(Protocol):
    @property
    def voice(self) -> Voice:
        """It plays the recordings and the speech of questions."""

    def play(self, effect: Effect) -> None: ...

    def music(self, tune: Tune | None) -> None:
        """Change the tune, or stop with None. Asking for the one playing changes nothing."""

    def prepare(self, *sounds: Tune | Effect) -> None:
        """Render ahead, so that the sounds are ready when they are asked for."""

    def update(self) -> None:
        """Called once a tick."""

    def close(self) -> None: ...


class Silence:
    """Makes no sound, and remembers what would have been heard."""

    def __init__(self) -> None:
        self.voice = MuteVoice()
        self.tune: Tune | None = None
        self.heard: deque[Effect] = deque(maxlen=256)

    def play(self, effect: Effect) -> None:
        self.heard.append(effect)

    def music(self, tune: Tune | None) -> None:
        self.tune = tune

    def prepare(self, *sounds: Tune | Effect) -> None:
        pass

    def update(self) -> None:
        self.voice.update()

    def close(self) -> None:
        pass


class Speaker:
    """Plays sound through pygame's mixer, at a `volume` from 0 to 1.

    It closes `jobs` and `voice` when it is closed itself. Without a `voice`, questions are mute.
    """

    def __init__(
        self,
        cache: Path,
        jobs: Jobs,
        *,
        volume: float,
        music: bool,
        effects: bool,
        voice: Voice | None = None,
    ) -> None:
        self.voice = voice or MuteVoice()
        self._duck = 0
        self._cache = cache
        self._jobs = jobs
        self._tick = 0
        self._closed = self._busy = False
        self._mixer = Mixer()
        self._effects: dict[Effect, pygame.mixer.Sound] = {}  # the least recently used first
        self._tunes: dict[Tune, Path] = {}
        self._failed: set[Tune | Effect] = set()
        self._refetched: set[Tune] = set()
        self._prepared: dict[Tune | Effect, None] = {}  # a set that keeps its order
        self._asked: dict[Effect, int] = {}  # not loaded yet, with the tick of the request
        self._started: set[Effect] = set()  # in this tick
        self._wanted: Tune | None = None
        self._playing: Tune | None = None
        self._fade = FADE_TICKS
        self.adjust(volume=volume, music=music, effects=effects)

    def adjust(self, *, volume: float, music: bool, effects: bool) -> None:
        """Apply changed settings."""
        volume = min(max(volume, 0), 1)
        self.voice.volume = volume
        self._music_volume = volume * MUSIC_LEVEL if music else 0
        self._effect_volume = volume if effects else 0

    def play(self, effect: Effect) -> None:
        if not self._effect_volume or effect in self._failed or effect in self._started:
            return
        if sound := self._effects.pop(effect, None):
            self._effects[effect] = sound
            self._started.add(effect)  # twice at once would only be twice as loud
            sound.set_volume(self._effect_volume)
            sound.play()
        else:
            self._asked[effect] = self._tick

    def music(self, tune: Tune | None) -> None:
        self._wanted = tune

    def prepare(self, *sounds: Tune | Effect) -> None:
        for effect in sounds:
            if isinstance(effect, Effect) and (loaded := self._effects.pop(effect, None)):
                self._effects[effect] = loaded
        self._prepared.update(dict.fromkeys(filter(self._needs_loading, sounds)))

    def update(self) -> None:
        if self._closed:
            return
        if self._mixer.has_failed():
            self._let_go()
        elif self._mixer.reopen():
            self.voice.connect()
        self._tick += 1
        self._started.clear()
        self.voice.update()
        self._duck = min(_DUCK_TICKS, self._duck + 5) if self.voice.busy else max(0, self._duck - 1)
        if self._mixer.is_open:
            if not self._busy and (batch := self._next_batch()):
                self._busy = True
                self._jobs.run(partial(_fetch, self._cache, batch), partial(self._receive, batch))
            self._jobs.deliver()
            self._update_music()
        elif self._wanted and not self._wanted.loops:
            self._wanted = None  # a fanfare must not sound when the television comes back

    def close(self) -> None:
        self._closed = True
        self._jobs.close(finish=False)
        self.voice.close()
        self._effects.clear()
        self._mixer.close()

    def _let_go(self) -> None:
        """Close the mixer. The tune and the effects come back when it is open again."""
        self.voice.disconnect()
        self._prepared = dict.fromkeys([*self._effects, *self._prepared])
        self._effects.clear()
        self._playing = None
        self._mixer.close()

    def _keep(self, effect: Effect, sound: pygame.mixer.Sound) -> None:
        """The effects of the games that were played before make room."""
        self._effects[effect] = sound
        seconds = sum(kept.get_length() for kept in self._effects.values())
        while seconds > MOST_EFFECT_SECONDS and len(self._effects) > 1:
            seconds -= self._effects.pop(next(iter(self._effects))).get_length()

    def _needs_loading(self, sound: Tune | Effect) -> bool:
        return not (sound in self._effects or sound in self._tunes or sound in self._failed)

    def _next_batch(self) -> list[Tune | Effect]:
        """What to load next: all effects together or a single tune.

        Batches are small, so that an urgent sound never waits long.
        """
        effects: list[Tune | Effect] = []
        tunes: list[Tune | Effect] = []
        if self._effect_volume:
            effects += self._asked
            effects += [s for s in self._prepared if isinstance(s, Effect) and s not in self._asked]
            if self._asked:
                return effects
        if self._music_volume:
            if self._wanted and self._needs_loading(self._wanted):
                return [self._wanted]
            tunes += [s for s in self._prepared if isinstance(s, Tune)]
        return effects or tunes[:1]

    def _receive(
        self, batch: list[Tune | Effect], found: dict[Tune | Effect, Path | bytes]
    ) -> None:
        self._busy = False
        for sound in batch:
            self._prepared.pop(sound, None)
            result = found.get(sound)
            if isinstance(sound, Tune) and isinstance(result, Path):
                self._tunes[sound] = result
            elif isinstance(sound, Effect) and isinstance(result, bytes):
                self._keep(sound, pygame.mixer.Sound(buffer=result))
            else:
                self._failed.add(sound)
            if isinstance(sound, Effect):
                asked = self._asked.pop(sound, None)
                if asked is not None and self._tick - asked <= LATE_TICKS:
                    self.play(sound)

    @property
    def _music_level(self) -> float:
        return self._music_volume * (1 - (1 - DUCKED) * self._duck / _DUCK_TICKS)

    def _update_music(self) -> None:
        stream = pygame.mixer.music
        if self._playing and not self._playing.loops and not stream.get_busy():
            if self._wanted == self._playing:
                self._wanted = None
            self._playing = None
        wanted = self._wanted if self._music_volume else None
        if self._playing:
            # The mixer's own fade-out would block the next `load` until it is over.
            self._fade = min(self._fade + (1 if wanted == self._playing else -1), FADE_TICKS)
            stream.set_volume(self._music_level * self._fade / FADE_TICKS)
            if not self._fade:
                stream.stop()
                self._playing = None
        if not self._playing and wanted in self._tunes:
            self._start(wanted)

    def _start(self, tune: Tune) -> None:
        stream = pygame.mixer.music
        try:
            # The job has read the whole file, so this comes from the system's memory.
            stream.load(self._tunes[tune])
            stream.set_volume(self._music_level)
            stream.play(-1 if tune.loops else 0)
        except (pygame.error, OSError) as error:
            log.warning("Cannot play the tune %r: %s", tune.name, error)
            del self._tunes[tune]
            if tune in self._refetched:
                self._failed.add(tune)
            self._refetched.add(tune)
        else:
            self._refetched.discard(tune)
            self._playing, self._fade = tune, FADE_TICKS


def _fetch(cache: Path, batch: list[Tune | Effect]) -> dict[Tune | Effect, Path | bytes]:
    """Load or render the sounds, as a background job.

    The result has a file for each tune and samples for each effect. Sounds that fail are left out.
    """
    found = {sound: result for sound in batch if (result := sound_cache.load(sound, cache))}
    missing = [sound for sound in batch if sound not in found]
    if not missing:
        return found
    try:
        results = in_child(partial(sound_cache.render, missing, cache), seconds=90, megabytes=400)
    except ChildError as error:
        log.warning("Cannot render %s: %s", ", ".join(sound.name for sound in missing), error)
        return found
    for sound, (result, problem) in zip(missing, results, strict=True):
        if problem:
            log.warning("%s", problem)
        if result:
            found[sound] = result
    return found
