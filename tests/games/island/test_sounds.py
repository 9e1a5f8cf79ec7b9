from dataclasses import replace

import pytest

from kiosk.engine import synth
from kiosk.engine.score import Effect, Part, harmony, read
from kiosk.games.island import sounds

TRAINERS = range(1, 9)


def test_each_trainer_has_a_faster_tune_than_the_one_before():
    tempos = [sounds.duel_tune(trainer).tempo for trainer in TRAINERS]
    assert tempos == sorted(set(tempos))


@pytest.mark.parametrize("trainer", [0, 9])
def test_there_are_only_eight_trainers(trainer):
    with pytest.raises(ValueError, match="no trainer"):
        sounds.duel_tune(trainer)


@pytest.mark.parametrize("trainer", TRAINERS)
def test_a_duel_tune_is_a_loop_of_whole_bars(trainer):
    tune = sounds.duel_tune(trainer)
    _, steps = read(tune)
    assert tune.loops
    assert 25 <= steps * tune.step <= 50


@pytest.mark.parametrize("trainer", TRAINERS)
def test_a_melody_fits_its_chords(trainer):
    tune = sounds.duel_tune(trainer)
    for part in tune.parts:
        chords = harmony(part, 4 * tune.steps)
        melody, _ = read(replace(tune, parts=(Part(part.chords, part.voices[:1]),)))
        for note in melody:
            under = chords[note.start : note.start + note.length]
            # A passing note may rub for up to a beat.
            assert sum(note.pitch % 12 not in chord for chord in under) <= tune.steps


def test_the_busiest_tune_is_as_loud_as_any_and_does_not_clip():
    samples = synth.render(sounds.duel_tune(8))
    # Below the limit, the level was set by loudness rather than by the peak.
    assert max(max(samples), -min(samples)) < 0.95 * synth.TUNE_PEAK * 32768


def test_every_effect_is_listed():
    assert set(sounds.EFFECTS) == {s for s in vars(sounds).values() if isinstance(s, Effect)}


@pytest.mark.parametrize("effect", sounds.EFFECTS, ids=lambda effect: effect.name)
def test_effects_are_short_and_do_not_clip(effect):
    samples = synth.render(effect)
    assert len(samples) < 1.5 * synth.RATE
    assert max(map(abs, samples)) <= synth.EFFECT_PEAK * 32768 + 1
    assert abs(samples[-1]) < 10
