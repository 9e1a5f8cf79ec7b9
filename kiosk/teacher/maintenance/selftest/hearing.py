"""The steps for sound and for speech."""

import pygame

from kiosk.base import hearing, settings
from kiosk.base.controls import ticks
from kiosk.base.utterances import Said
from kiosk.engine import palette
from kiosk.engine.motion import looping, wave
from kiosk.engine.text import CENTRE, Style, write
from kiosk.engine.voice.playing import Ending, Playback
from kiosk.teacher.maintenance.selftest.art import picture
from kiosk.teacher.maintenance.selftest.results import State, Step
from kiosk.teacher.maintenance.selftest.shore_page import GROUND, ShorePage
from kiosk.teacher.maintenance.selftest.step_page import STAGE, Script
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon

_CHIME_TICKS, _NOTE_TICKS = ticks(2), 96
_BUBBLE = pygame.Rect(STAGE.left + 216, STAGE.top + 18, 340, 72)


class SoundStep(ShorePage):
    step = Step.SOUND

    def script(self) -> Script[None]:
        _, audio, get = self.ui.translator, self.ui.audio, self.run.store.snapshot.settings.get
        if audio.voice.hearing.recordings and not (get(settings.MUSIC) or get(settings.EFFECTS)):
            self.note(
                State.UNCONFIRMED, _("Music and sound effects are switched off in the settings.")
            )
            return
        audio.music(sounds.TITLE)
        answer = yield from self.ask(
            _("Can you hear music or a chime, without crackling?"),
            *self.yes_or_no(),
            unless=self._chime_or_fall_silent,
        )
        if not audio.voice.hearing.device:
            self.note(State.FAULT, _(hearing.NO_DEVICE))
        elif not audio.voice.hearing.volume:
            self.note(State.UNCONFIRMED, _(hearing.MUTED))
        else:
            remedy = _(
                "The cabinet plays, but it is not heard well. Turn up the TV, and the loudness in "
                "the settings. For another output, set ALSA_CARD in /etc/arcade-kiosk/environment."
            )
            self.conclude(answer, _("The sound was heard."), remedy)

    def _chime_or_fall_silent(self) -> bool:
        if self.ticks % _CHIME_TICKS == _CHIME_TICKS // 4:
            self.ui.audio.play(sounds.RIGHT)
        return not self.ui.audio.voice.hearing.recordings

    def draw_scene(self, canvas: pygame.Surface) -> None:
        box = looping([picture("loudspeaker_0", 4), picture("loudspeaker_1", 4)], self.ticks)
        for side in -1, 1:
            x = STAGE.centerx + side * 120
            theme.standing(canvas, box, (x, GROUND), girth=box.width)
            for n in range(3):
                flown = (self.ticks + n * _NOTE_TICKS // 3) % _NOTE_TICKS
                centre = x + side * (44 + flown), GROUND - 44 - flown * 2 // 3 + wave(flown, 40, 4)
                theme.place(canvas, picture(f"note_{n % 2}"), center=centre)
        self.draw_robot(canvas, STAGE.centerx, dancing=True)


class SpeechStep(ShorePage):
    step = Step.SPEECH
    _playback: Playback | None = None

    @property
    def _sentence(self) -> str:
        _ = self.ui.translator
        return _("Hello! I can read questions aloud. One, two, three.")

    def script(self) -> Script[None]:
        _, voice = self.ui.translator, self.ui.audio.voice
        self.ui.audio.music(None)
        clip = voice.load((Said(self._sentence, _.language),))
        yield from self.ask(_("One moment …"), unless=lambda: clip.ready)
        answer: int | None = 2
        while answer == 2 and clip.ready:
            self._playback = voice.play(clip)
            answer = yield from self.ask(
                _("Can you hear and understand the sentence?"),
                *self.yes_or_no(),
                (_("Once more"), "again"),
                unless=self._attend,
            )
        if not voice.hearing.pico:
            self.note(State.FAULT, _(hearing.NO_PICO))
        elif reasons := voice.hearing.reasons():
            self.note(State.UNCONFIRMED, *map(_, reasons))
        elif not self._playback or self._playback.ending is Ending.BROKEN:
            text = _("The speech program gave no sound. Run install.sh again, and restart.")
            self.note(State.FAULT, text)
        else:
            remedy = _(
                "Speech is not understood. Turn up the loudness in the settings, and switch off "
                "the TV’s sound effects, or connect a better loudspeaker."
            )
            self.conclude(answer, _("The sentence was understood."), remedy)

    def _attend(self) -> bool:
        """Keep the sentence going, and return whether it broke off."""
        assert self._playback
        self.ui.audio.voice.attend(self._playback)
        return self._playback.ending is Ending.BROKEN

    def draw_scene(self, canvas: pygame.Surface) -> None:
        speaking = self._playback is not None and not self._playback.ending
        self.draw_robot(canvas, STAGE.left + 150, dancing=speaking)
        theme.panel(canvas, _BUBBLE, theme.PAPER)
        theme.place(canvas, picture("bubble_tail"), midright=(_BUBBLE.left + 4, _BUBBLE.top + 54))
        sign = looping(("sound_0", "sound_1", "sound_2"), self.ticks) if speaking else "sound_0"
        theme.place(canvas, icon(sign), midleft=(_BUBBLE.left + 12, _BUBBLE.centery))
        words = (_BUBBLE.left + 46, _BUBBLE.top + 8, _BUBBLE.width - 58, _BUBBLE.height - 16)
        write(canvas, self._sentence, words, Style(palette.INK, 18, CENTRE))
