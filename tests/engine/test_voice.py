"""Recordings and speech on the real mixer. A script stands in for Pico, except in the last test."""

import os
import time
from array import array

import pygame
import pytest

from kiosk.base.hearing import has_pico
from kiosk.base.jobs import Jobs
from kiosk.base.languages import LANGUAGES
from kiosk.base.utterances import PAUSE, Said
from kiosk.engine import audio
from kiosk.engine.audio import Speaker
from kiosk.engine.voice import mixer, rendering
from kiosk.engine.voice.mixer import MixerVoice
from kiosk.engine.voice.playing import Ending, Recording
from kiosk.engine.voice.speech_cache import SpeechCache
from kiosk.packs.media.recordings import prepare_recording
from tests.engine.test_audio import WALTZ
from tests.sound_files import sound_file, tone

HELLO = (Said("hello", "en"),)


class Channel:
    """A mixer's channel on which time passes only when it is told to."""

    def __init__(self):
        self.sounds, self.played = [], []

    def play(self, sound):
        self.sounds = [sound]

    def queue(self, sound):
        self.sounds.append(sound)

    def stop(self):
        self.sounds = self.sounds[1:]

    def get_queue(self):
        return self.sounds[1] if self.sounds[1:] else None

    def get_busy(self):
        return bool(self.sounds)

    def finish_a_piece(self):
        self.played.append(self.sounds.pop(0).get_raw())


class HereAndNow:
    def __init__(self, _megabytes):
        pass

    def run(self, work, _seconds):
        return work()

    def close(self):
        pass


@pytest.fixture
def pico(tmp_path, monkeypatch):
    """Returns the arguments with which it has been called so far."""
    (tmp_path / "tone.wav").write_bytes(sound_file(tone(0.3, 0.02)))
    script, calls = tmp_path / "pico2wave", tmp_path / "calls"
    script.write_text(
        f'#!/bin/sh\n[ "$6" = fail ] && exit 1\necho "$2|$5|$6" >> {calls}\n'
        f'cp {tmp_path}/tone.wav "$4"\n'
    )
    script.chmod(0o755)
    calls.touch()
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return lambda: calls.read_text().splitlines()


@pytest.fixture
def switch_on(tmp_path, monkeypatch):
    speakers = []
    monkeypatch.setattr(audio, "in_child", lambda work, **_limits: work())

    def make(*, real=False, effects=True):
        if speakers:
            speakers.pop().close()
        if not real:
            monkeypatch.setattr(mixer, "Child", HereAndNow)
            monkeypatch.setattr(pygame.mixer, "Channel", lambda _number: make.channel)
        make.channel, voice = Channel(), MixerVoice(tmp_path / "speech", threaded=real)
        jobs = Jobs(threaded=False)
        speaker = Speaker(tmp_path, jobs, volume=0.5, music=True, effects=effects, voice=voice)
        speakers.append(speaker)
        speaker.update()
        return speaker

    yield make
    speakers.pop().close()


def loaded(speaker, source):
    clip, deadline = speaker.voice.load(source), time.monotonic() + 60
    while not clip.ready and time.monotonic() < deadline:
        speaker.update()
        time.sleep(0.001)
    return clip


def attend(speaker, playback, ticks):
    for _ in range(ticks):
        speaker.voice.attend(playback)
        speaker.update()


def test_text_reaches_pico_as_text_and_is_rendered_once(pico, switch_on):
    odd = (Said("-w $(id); <volume level='0'>", "en"), PAUSE, Said("Bär", "de"))
    for _ in range(2):
        assert not loaded(switch_on(), odd).failed
    assert pico() == ["en-GB|--|-w $(id);  volume level='0' ", "de-DE|--|Bär"]


@pytest.mark.usefixtures("pico")
def test_the_music_ducks_under_speech_which_is_heard_with_the_effects_off(switch_on):
    speaker = switch_on(effects=False)
    speaker.music(WALTZ)
    playback = speaker.voice.play(loaded(speaker, HELLO))
    usual = pygame.mixer.music.get_volume()
    attend(speaker, playback, 10)
    assert pygame.mixer.music.get_volume() < usual / 5
    assert switch_on.channel.sounds[0].get_volume() == 0.5
    switch_on.channel.finish_a_piece()
    attend(speaker, playback, 45)
    assert (playback.ending, pygame.mixer.music.get_volume()) == (Ending.FINISHED, usual)
    assert 0.15 < max(array("h", switch_on.channel.played[0])) / 32768 < 0.5  # it was 0.02


def test_a_long_recording_is_played_whole_but_held_only_in_pieces(switch_on, monkeypatch):
    monkeypatch.setattr(mixer, "PIECE_BYTES", 10_000)
    speaker, medium = switch_on(), prepare_recording(sound_file(tone(1)))
    playback = speaker.voice.play(loaded(speaker, Recording(medium.hash, medium.data)))
    while not playback.ending:
        attend(speaker, playback, 2)
        assert len(switch_on.channel.sounds) <= 2
        if switch_on.channel.sounds:
            switch_on.channel.finish_a_piece()
    played = switch_on.channel.played
    assert (playback.ending, max(map(len, played))) == (Ending.FINISHED, 10_000)
    assert 1 <= sum(map(len, played)) / rendering.BYTES_A_SECOND <= 1.4


@pytest.mark.usefixtures("pico")
def test_a_device_that_stops_playing_does_not_hold_the_question_for_ever(switch_on):
    speaker = switch_on()
    playback = speaker.voice.play(loaded(speaker, HELLO))
    attend(speaker, playback, 240)
    assert playback.ending is Ending.BROKEN


@pytest.mark.usefixtures("pico")
def test_in_a_child_a_failure_spoils_one_clip_and_a_neglected_sound_stops(switch_on, monkeypatch):
    monkeypatch.setattr(mixer, "PIECE_BYTES", 20_000)
    speaker = switch_on(real=True)
    assert loaded(speaker, (Said("fail", "en"),)).failed
    playback = speaker.voice.play(loaded(speaker, HELLO))
    speaker.voice.attend(playback)
    for _ in range(5):
        speaker.update()
    assert playback.ending is Ending.NEGLECTED
    assert not pygame.mixer.Channel(0).get_busy()


def test_without_pico_recordings_are_heard_and_speech_is_not(switch_on, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    voice = switch_on().voice
    assert (voice.hearing.recordings, voice.hearing.speech) == (True, False)
    assert voice.load(HELLO).failed


def test_the_cache_keeps_its_bound_and_what_was_used_lately_and_knows_damage(tmp_path):
    cache, words = SpeechCache(tmp_path, 350), [(Said(word, "en"),) for word in "abcd"]
    for word in words:
        cache.put(word, bytes(100))
        cache.get(words[0])
    assert [bool(cache.get(word)) for word in words] == [True, False, True, True]
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:-1])
    assert not any(map(cache.get, words))


@pytest.mark.skipif(not has_pico(), reason="Pico is not installed")
def test_pico_speaks_each_language_and_a_gap_is_a_pause():
    def seconds(*parts):
        return len(rendering.speak(parts)) / rendering.BYTES_A_SECOND

    banana = {code: seconds(Said("banana", code)) for code in LANGUAGES}
    assert all(0.4 < length < 1.2 for length in banana.values())
    word = Said("banana", "en")
    assert seconds(word, PAUSE, word) == pytest.approx(2 * banana["en"] + 0.6)
