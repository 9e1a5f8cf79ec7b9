"""What hangman's screens share: the pack's words, the pupil's choices, and the sound as chosen."""

from dataclasses import replace

from kiosk.base import settings
from kiosk.engine.audio import Audio
from kiosk.engine.score import Effect, Tune
from kiosk.games.api import Play
from kiosk.games.hangman.rules.guessing import CLASS_GROUPS, GAME, Memory
from kiosk.games.hangman.sound.effects import EFFECTS
from kiosk.games.hangman.sound.tunes import TUNES
from kiosk.packs.words import words_of


class _FilteredAudio:
    """Wraps the cabinet's audio, and mutes what the pupil has switched off."""

    def __init__(self, audio: Audio, memory: Memory) -> None:
        self._audio, self._memory = audio, memory
        self.prepare, self.update, self.close = audio.prepare, audio.update, audio.close
        self.voice = audio.voice

    def play(self, effect: Effect) -> None:
        if self._memory.effects:
            self._audio.play(effect)

    def music(self, tune: Tune | None) -> None:
        self._audio.music(tune if self._memory.music else None)


class HangmanSession:
    def __init__(self, play: Play) -> None:
        self._tutor = play.participants[0].tutor
        self.words = words_of(self._tutor.pack)
        self.letters = "".join({char for word in self.words for char in word.text})
        self.memory = Memory.from_save(self._tutor.save_of(GAME))
        self.focus = sorted(self._tutor.focus & {word.group for word in self.words})
        if self.focus:
            self.memory.group = CLASS_GROUPS
        self.boards = play.participants[0].preferences.get(settings.BOARDS)
        self.play = replace(
            play, ui=replace(play.ui, audio=_FilteredAudio(play.ui.audio, self.memory))
        )
        play.host.note_audio(self.play.ui.audio)
        play.ui.audio.prepare(*EFFECTS)

    def keep(self) -> None:
        self._tutor.keep(GAME, self.memory.to_save())

    def play_music(self) -> None:
        self.play.ui.audio.music(TUNES.get(self.memory.tune, TUNES[Memory.tune]))
