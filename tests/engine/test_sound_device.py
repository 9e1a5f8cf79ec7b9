"""A sound device that goes and returns. It is ALSA's own `file` plugin, which writes to a pipe."""

import ctypes.util
import os
import time
from contextlib import closing, suppress
from threading import Thread

import pygame
import pytest

from kiosk.base.controls import Panel
from kiosk.base.jobs import Jobs
from kiosk.engine import audio
from kiosk.engine.audio import Speaker
from kiosk.engine.mixer import RETRY_TICKS
from kiosk.engine.score import Effect, Instrument, Part, Tune, Voice
from kiosk.engine.voice.playing import Ending, Recording
from kiosk.hardware.window import Window

pytestmark = [
    pytest.mark.skipif(not ctypes.util.find_library("asound"), reason="needs ALSA"),
    pytest.mark.filterwarnings("ignore:no fast renderer"),
]

SINE = Instrument("sine")
BEEP = Effect("beep", 0.5, (Voice(SINE, "A4"),))
HUM = Tune("hum", 480, (Part("C", (Voice(SINE, "C4:16"),)),))
PATIENCE = 60


class Television:
    """While it is on, it takes all that it is sent. Otherwise closing the mixer would wait."""

    def __init__(self, folder):
        self._folder, self._listener = folder, None
        os.mkfifo(folder / "pipe")

    def _connect(self, target):
        (link := self._folder / "link").symlink_to(target)
        link.replace(self._folder / "hdmi")

    def switch_on(self):
        self._is_on, self._has_sounded = True, False
        pipe = os.open(self._folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self._connect("pipe")
        self._listener = Thread(target=self._listen, args=[pipe])
        self._listener.start()

    def _listen(self, pipe):
        while self._is_on:
            with suppress(BlockingIOError):
                self._has_sounded |= any(os.read(pipe, 4096))
            time.sleep(0.002)
        os.close(pipe)

    def switch_off(self):
        if self._listener:
            self._connect(".")  # a folder cannot be written to
            self._is_on = False
            self._listener.join()
        self._listener, self._has_sounded = None, False

    def sounds(self):
        return self._has_sounded


class Setup:
    def __init__(self, folder):
        self.tv, self.window = Television(folder), Window()
        self.speaker = Speaker(folder, Jobs(threaded=False), volume=1, music=True, effects=True)

    def tick(self):
        self.window.poll(Panel())
        self.speaker.update()

    def run_until(self, is_done):
        """SDL plays on a thread of its own, so this waits for it."""
        end = time.monotonic() + PATIENCE
        while not is_done():
            assert time.monotonic() < end
            self.tick()
            time.sleep(0.0005)

    @property
    def has_sound(self):
        return self.speaker.voice.has_device


@pytest.fixture
def setup(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", f"file:FILE={tmp_path / 'hdmi'},FORMAT=raw")
    monkeypatch.setattr(audio, "in_child", lambda work, **limits: work())
    pygame.mixer.quit()
    own = Setup(tmp_path)
    with closing(own.speaker):
        own.tv.switch_on()
        yield own
    own.tv.switch_off()


def test_the_tune_comes_back_with_the_television_again_and_again(setup):
    setup.speaker.music(HUM)
    for _ in range(2):
        setup.run_until(setup.tv.sounds)
        setup.tv.switch_off()
        setup.run_until(lambda: not setup.has_sound)
        setup.tv.switch_on()
    setup.run_until(setup.tv.sounds)
    assert setup.has_sound


def test_effects_come_back_too(setup):
    def beeps():
        setup.speaker.play(BEEP)
        return setup.tv.sounds()

    setup.run_until(beeps)
    setup.tv.switch_off()
    setup.run_until(lambda: not setup.has_sound)
    setup.speaker.play(BEEP)
    setup.tv.switch_on()
    setup.run_until(beeps)
    assert setup.has_sound


def test_a_question_that_is_being_heard_learns_that_it_was_not(setup):
    setup.tick()
    voice = setup.speaker.voice
    voice.TICKS = PATIENCE * 10_000
    playback = voice.play(voice.load(Recording("hash")))
    setup.tv.switch_off()
    setup.run_until(lambda: voice.attend(playback) or playback.ending)
    assert playback.ending is Ending.BROKEN


def test_a_device_that_keeps_failing_is_logged_once(setup, caplog):
    setup.tick()
    setup.tv.switch_off()
    setup.run_until(lambda: not setup.has_sound)
    for _ in range(3 * RETRY_TICKS):
        setup.tick()
        time.sleep(0.0005)
    assert caplog.messages == ["No sound for now: the device has gone"]
