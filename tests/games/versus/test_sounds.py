from dataclasses import replace

import pytest

from kiosk.controls import TICKS_PER_SECOND
from kiosk.engine import synth
from kiosk.engine.score import Effect, Part, Tune, harmony, read
from kiosk.games.versus import sounds
from kiosk.games.versus.art.arena import LANDING

TUNES = (sounds.TUNE, sounds.HURRY)


def name(sound: Tune | Effect) -> str:
    return sound.name


def seconds(tune: Tune) -> float:
    return read(tune)[1] * tune.step


def pitches(effect: Effect) -> list[int]:
    return [int(n.pitch) for n in read(effect)[0] if n.voice is effect.voices[2]]


def test_the_march_is_long_and_the_hurry_is_fast() -> None:
    assert seconds(sounds.TUNE) >= 30
    assert seconds(sounds.HURRY) == pytest.approx(20)
    assert sounds.HURRY.tempo > 1.25 * sounds.TUNE.tempo


@pytest.mark.parametrize("tune", TUNES, ids=name)
def test_a_melody_rubs_against_its_chords_for_a_beat_at_most(tune: Tune) -> None:
    for part in tune.parts:
        chords = harmony(part, 4 * tune.steps)
        melody, _ = read(replace(tune, parts=(Part(part.chords, part.voices[:1]),)))
        for note in melody:
            under = chords[note.start : note.start + note.length]
            assert sum(int(note.pitch) % 12 not in chord for chord in under) <= tune.steps


@pytest.mark.parametrize("tune", TUNES, ids=name)
def test_a_tune_is_as_loud_as_any_and_loops_without_a_click(tune: Tune) -> None:
    samples = synth.render(tune)
    # Below the limit, the level was set by loudness rather than by the peak.
    assert max(max(samples), -min(samples)) < 0.95 * synth.TUNE_PEAK * 32768
    assert abs(samples[0] - samples[-1]) < 1000


def test_every_effect_is_listed() -> None:
    named = {sound for sound in vars(sounds).values() if isinstance(sound, Effect)}
    assert set(sounds.EFFECTS) == named | set(sounds.HEAVE)


@pytest.mark.parametrize("effect", sounds.EFFECTS, ids=name)
def test_effects_neither_clip_nor_click(effect: Effect) -> None:
    samples = synth.render(effect)
    assert len(samples) < 2.5 * synth.RATE
    assert max(map(abs, samples)) <= synth.EFFECT_PEAK * 32768 + 1
    assert abs(samples[0]) < 400
    assert abs(samples[-1]) < 10


def test_the_left_heave_is_all_below_the_right_one() -> None:
    left, right = map(pitches, sounds.HEAVE)
    assert max(left) < min(right)


def test_the_water_is_heard_when_the_loser_lands() -> None:
    water = min(n.start for n in read(sounds.SPLASH)[0] if n.voice.instrument.wave == "noise")
    assert water * sounds.SPLASH.step == pytest.approx(LANDING / TICKS_PER_SECOND)
