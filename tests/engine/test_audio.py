import os
import threading
from dataclasses import replace
from io import BytesIO

import pygame
import pytest

from kiosk.base.jobs import Jobs
from kiosk.base.subprocesses import ChildError
from kiosk.engine import audio, synth
from kiosk.engine.audio import Silence, Speaker
from kiosk.engine.mixer import RETRY_TICKS
from kiosk.engine.score import Effect, Instrument, Part, Tune, Voice

SINE = Instrument("sine")
BEEP = Effect("beep", 0.1, (Voice(SINE, "A4"),))
BOOP = Effect("boop", 0.1, (Voice(SINE, "A3"),))
WALTZ = Tune("waltz", 480, (Part("C", (Voice(SINE, "C4:1 r:15"),)),))
POLKA = Tune("polka", 480, (Part("G", (Voice(SINE, "G4:1 r:15"),)),))


@pytest.fixture
def switch_on(tmp_path, monkeypatch):
    """Makes speakers that share a cache, each after switching off the one before."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    speakers = []

    def make(*, cache=tmp_path, threaded=False, volume=0.5, music=True, effects=True):
        if speakers:
            speakers.pop().close()
        jobs = Jobs(threaded=threaded)
        speakers.append(Speaker(cache, jobs, volume=volume, music=music, effects=effects))
        return speakers[0]

    yield make
    speakers.pop().close()


@pytest.fixture
def rendered(monkeypatch):
    """The batches that were rendered, here without the cost of a child process."""
    batches = []

    def in_child(work, **limits):
        batches.append(work.args[0])
        return work()

    monkeypatch.setattr(audio, "in_child", in_child)
    return batches


@pytest.fixture
def played(monkeypatch):
    """What the mixer was told to play: "effect", "loop" or "once"."""
    log = []
    play_music = pygame.mixer.music.play

    class Sound(pygame.mixer.Sound):
        def play(self):
            log.append("effect")
            return super().play()

    def play(loops):
        play_music(loops)
        log.append("loop" if loops else "once")

    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    monkeypatch.setattr(pygame.mixer.music, "play", play)
    return log


def run(speaker, ticks=20):
    for _ in range(ticks):
        speaker.update()


def ask_for_both(speaker):
    speaker.play(BEEP)
    speaker.music(WALTZ)
    run(speaker)


def test_silence_remembers_the_tune_and_the_latest_effects():
    silence = Silence()
    silence.music(WALTZ)
    for effect in [BEEP] * 1000 + [BOOP]:
        silence.play(effect)
    assert silence.tune == WALTZ
    assert silence.heard[-1] == BOOP
    assert len(silence.heard) < 1000


def test_sounds_come_from_a_child_process_and_play(switch_on, played, tmp_path):
    speaker = switch_on()
    assert not pygame.mixer.get_init()
    ask_for_both(speaker)
    assert played == ["effect", "loop"]
    assert pygame.mixer.music.get_busy()
    assert [file.suffix for file in tmp_path.iterdir()] == [".wav", ".wav"]


def test_the_cache_lasts_until_the_synthesiser_changes(switch_on, rendered, monkeypatch):
    ask_for_both(switch_on())
    ask_for_both(switch_on())
    assert len(rendered) == 2
    monkeypatch.setattr(synth, "VERSION", synth.VERSION + 1)
    ask_for_both(switch_on())
    assert len(rendered) == 4


def test_what_is_wanted_goes_before_what_is_prepared(switch_on, rendered):
    speaker = switch_on()
    speaker.prepare(POLKA, BEEP, WALTZ, BOOP)
    speaker.music(WALTZ)
    run(speaker)
    assert rendered == [[WALTZ], [BEEP, BOOP], [POLKA]]


def test_a_tune_plays_on_until_another_or_none_is_asked_for(switch_on, rendered, played):
    speaker = switch_on()
    for tune, starts in [(WALTZ, 1), (WALTZ, 1), (POLKA, 2), (None, 2)]:
        speaker.music(tune)
        run(speaker)
        assert played == ["loop"] * starts
        assert pygame.mixer.music.get_busy() == bool(tune)


def test_a_jingle_plays_once_for_each_request(switch_on, rendered, played):
    speaker = switch_on()
    for times in (1, 2):
        speaker.music(replace(WALTZ, loops=False))
        run(speaker)
        pygame.mixer.music.stop()  # as at its end
        run(speaker)
        assert played == ["once"] * times


def test_sounds_that_are_ready_too_late_stay_unheard(switch_on, rendered, played, monkeypatch):
    for ask in (lambda speaker: speaker.play(BEEP), lambda speaker: speaker.music(WALTZ)):
        speaker = switch_on()
        with monkeypatch.context() as slow:
            slow.setattr(Jobs, "deliver", lambda jobs: None)
            ask(speaker)
            run(speaker, audio.LATE_TICKS + 1)
        speaker.music(None)
        run(speaker)
    assert rendered == [[BEEP], [WALTZ]]
    assert played == []


@pytest.mark.parametrize(
    ("settings", "expected"),
    [({"music": False}, ["effect"]), ({"effects": False}, ["loop"]), ({"volume": 0}, [])],
)
def test_what_is_switched_off_is_not_even_rendered(switch_on, rendered, played, settings, expected):
    speaker = switch_on(**settings)
    speaker.prepare(BEEP, WALTZ)
    ask_for_both(speaker)
    assert played == expected
    assert len(rendered) == len(expected)


def test_changed_settings_apply_to_the_tune_that_is_playing(switch_on, rendered):
    speaker = switch_on()
    ask_for_both(speaker)
    speaker.adjust(volume=1, music=True, effects=True)
    run(speaker)
    assert pygame.mixer.music.get_volume() == pytest.approx(audio.MUSIC_LEVEL, abs=0.01)
    speaker.adjust(volume=1, music=False, effects=True)
    run(speaker)
    assert not pygame.mixer.music.get_busy()


def test_music_starts_when_the_television_is_switched_on(
    switch_on, rendered, played, monkeypatch, caplog
):
    speaker = switch_on()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    ask_for_both(speaker)
    run(speaker, 2 * RETRY_TICKS)
    assert played == []
    assert caplog.text.count("No sound") == 1
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    run(speaker, RETRY_TICKS)
    assert played == ["loop"]


def test_a_damaged_cache_is_mended(switch_on, rendered, played, tmp_path, caplog):
    ask_for_both(switch_on())
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:1000])
    ask_for_both(switch_on())
    assert played == ["effect", "loop"] * 2
    assert all(synth.is_intact(BytesIO(file.read_bytes())) for file in tmp_path.iterdir())
    assert "damaged" in caplog.text


def test_the_effect_that_was_used_longest_ago_makes_room_and_can_come_back(
    switch_on, rendered, played, monkeypatch
):
    monkeypatch.setattr(audio, "MOST_EFFECT_SECONDS", 2.5)
    old, used, new = (Effect(name, 1, (Voice(SINE, "A4"),)) for name in ("old", "used", "new"))
    speaker = switch_on()
    for effects in ((used, old), (used, new)):
        speaker.prepare(*effects)
        run(speaker)
    for effect in (old, used, new):
        speaker.play(effect)
    assert played == ["effect"] * 2
    run(speaker)
    assert (played, rendered) == (["effect"] * 3, [[used, old], [new]])


def test_a_tune_deleted_from_the_cache_is_rendered_again(switch_on, rendered, played, tmp_path):
    speaker = switch_on()
    speaker.prepare(WALTZ)
    run(speaker)
    next(tmp_path.iterdir()).unlink()
    speaker.music(WALTZ)
    run(speaker)
    assert played == ["loop"]


def test_effects_play_even_with_an_unwritable_cache(switch_on, rendered, played, tmp_path, caplog):
    (tmp_path / "file").touch()
    ask_for_both(switch_on(cache=tmp_path / "file" / "sounds"))
    assert played == ["effect"]
    assert rendered == [[BEEP], [WALTZ]]
    assert "Cannot keep" in caplog.text


def test_a_failed_child_is_logged_and_not_tried_again(switch_on, played, monkeypatch, caplog):
    def in_child(work, **limits):
        raise ChildError("out of memory")

    monkeypatch.setattr(audio, "in_child", in_child)
    speaker = switch_on()
    ask_for_both(speaker)
    ask_for_both(speaker)
    assert played == []
    assert caplog.text.count("out of memory") == 2


def test_a_wrong_score_does_not_spoil_its_batch(switch_on, played, caplog):
    speaker = switch_on()
    speaker.prepare(Effect("typo", 0.1, (Voice(SINE, "H4"),)))
    speaker.play(BEEP)
    run(speaker)
    assert played == ["effect"]
    assert "'H4' is not a note" in caplog.text


def test_closing_does_not_wait_for_a_render(switch_on, monkeypatch):
    begun, release, ended = threading.Event(), threading.Event(), threading.Event()

    def fetch(cache, batch):
        begun.set()
        release.wait(10)
        ended.set()
        return {}

    monkeypatch.setattr(audio, "_fetch", fetch)
    speaker = switch_on(threaded=True)
    ask_for_both(speaker)
    assert begun.wait(10)
    speaker.close()
    assert not ended.is_set()
    release.set()
    ask_for_both(speaker)
    assert not pygame.mixer.get_init()


def test_only_the_first_try_at_a_missing_sound_card_prints_errors(tmp_path, monkeypatch, capfd):
    def no_card(*_, **__):
        os.write(2, b"ALSA lib: cannot find card\n")
        raise pygame.error("no device")

    monkeypatch.setattr(pygame.mixer, "init", no_card)
    speaker = Speaker(tmp_path, Jobs(threaded=False), volume=1, music=True, effects=True)
    for _ in range(3 * RETRY_TICKS):
        speaker.update()
    os.write(2, b"still listening\n")
    assert capfd.readouterr().err == "ALSA lib: cannot find card\nstill listening\n"
