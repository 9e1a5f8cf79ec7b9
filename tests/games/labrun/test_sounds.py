import math
from collections.abc import Sequence
from dataclasses import replace

import pytest

from kiosk.engine import synth
from kiosk.engine.score import Effect, Tune, read
from kiosk.games.labrun.sound import effects, tunes
from tests.games.senses import longest_dissonance, melody

ACTION = [*(tunes.zone_tune(zone) for zone in range(1, 6)), tunes.boss_tune()]
HURRIED = [*(tunes.zone_tune(zone, hurry=True) for zone in range(1, 6)), tunes.boss_tune(True)]
TUNES = [*ACTION, tunes.AIRLOCK, tunes.BRIEFING]


def name(sound: Tune | Effect) -> str:
    return sound.name


def rms(samples: Sequence[int]) -> float:
    return math.hypot(*samples) / math.sqrt(len(samples))


@pytest.mark.parametrize("zone", [0, 6])
def test_there_are_only_five_zones(zone: int) -> None:
    with pytest.raises(ValueError, match="no zone"):
        tunes.zone_tune(zone)


@pytest.mark.parametrize("tune", ACTION, ids=name)
def test_a_tune_outlasts_a_zone_and_opens_with_a_hook_that_returns(tune: Tune) -> None:
    assert tune.loops
    assert 20 <= read(tune)[1] * tune.step <= 30
    hook, *later = (bar.split() for bar in tune.parts[0].voices[0].notes.split("|"))
    assert hook in later
    assert melody(tune, tune.parts[0])[0].start == 0


def test_a_hurried_tune_is_the_same_a_quarter_faster() -> None:
    for tune, hurried in zip(ACTION, HURRIED, strict=True):
        assert hurried.tempo == 1.25 * tune.tempo
        assert replace(hurried, name=tune.name, tempo=tune.tempo) == tune


@pytest.mark.parametrize("tune", TUNES, ids=name)
def test_a_melody_fits_its_chords(tune: Tune) -> None:
    assert longest_dissonance(tune) < tune.steps


def test_the_eight_gulps_rise() -> None:
    pitches = [int(read(gulp)[0][0].pitch) for gulp in effects.GULPS]
    assert len(pitches) == 8
    assert pitches == sorted(set(pitches))


@pytest.mark.parametrize("off", [-1, 0, 1])
def test_vacuuming_joins_up_even_if_a_tick_early_or_late(off: int) -> None:
    samples = synth.render(effects.VACUUM)
    period = (effects.VACUUM_TICKS + off) * synth.RATE // 60
    rush = [sum(samples[start::period]) for start in range(period)]
    window = period // 5
    levels = [rms(rush[n * window : (n + 1) * window]) for n in range(5)]
    assert max(levels) < 1.5 * min(levels)
