import pytest

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.engine.score import Effect, Tune, read
from kiosk.games.versus.art.arena import LANDING
from kiosk.games.versus.sound import effects, tunes
from tests.games.senses import longest_dissonance

TUNES = (tunes.TUNE, tunes.HURRY)


def name(sound: Tune | Effect) -> str:
    return sound.name


def seconds(tune: Tune) -> float:
    return read(tune)[1] * tune.step


def pitches(effect: Effect) -> list[int]:
    return [int(n.pitch) for n in read(effect)[0] if n.voice is effect.voices[2]]


def test_the_march_is_long_and_the_hurry_is_fast() -> None:
    assert seconds(tunes.TUNE) >= 30
    assert seconds(tunes.HURRY) == pytest.approx(20)
    assert tunes.HURRY.tempo > 1.25 * tunes.TUNE.tempo


@pytest.mark.parametrize("tune", TUNES, ids=name)
def test_a_melody_clashes_with_its_chords_for_a_beat_at_most(tune: Tune) -> None:
    assert longest_dissonance(tune) <= tune.steps


def test_the_left_heave_is_all_below_the_right_one() -> None:
    left, right = map(pitches, effects.HEAVE)
    assert max(left) < min(right)


def test_the_water_is_heard_when_the_loser_lands() -> None:
    water = min(n.start for n in read(effects.SPLASH)[0] if n.voice.instrument.wave == "noise")
    assert water * effects.SPLASH.step == pytest.approx(LANDING / TICKS_PER_SECOND)
