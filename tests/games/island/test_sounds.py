from collections.abc import Callable

import pytest

from kiosk.engine.score import Effect, Tune, read
from kiosk.games.island.sound import duel, effects, tunes
from tests.games.senses import longest_dissonance, melody

TRAINERS = range(1, 9)
WALKS = [tunes.area_tune(area) for area in range(1, 10)]
PHASES = [tunes.morrow_tune(phase) for phase in (1, 2, 3)]
ADVENTURE = [*WALKS, *PHASES, *tunes.FLOORS, tunes.WILD, tunes.ENDING]


def name(sound: Tune | Effect) -> str:
    return sound.name


def opening(tune: Tune) -> list[int]:
    """The pitches of the first part's melody."""
    return [int(note.pitch) for note in melody(tune, tune.parts[0])]


def test_each_trainer_has_a_faster_tune_than_the_one_before() -> None:
    tempos = [duel.duel_tune(trainer).tempo for trainer in TRAINERS]
    assert tempos == sorted(set(tempos))


@pytest.mark.parametrize("trainer", [0, 9])
def test_there_are_only_eight_trainers(trainer: int) -> None:
    with pytest.raises(ValueError, match="no trainer"):
        duel.duel_tune(trainer)


@pytest.mark.parametrize("trainer", TRAINERS)
def test_a_duel_tune_is_a_loop_of_whole_bars(trainer: int) -> None:
    tune = duel.duel_tune(trainer)
    _, steps = read(tune)
    assert tune.loops
    assert 25 <= steps * tune.step <= 50


@pytest.mark.parametrize("trainer", TRAINERS)
def test_a_melody_fits_its_chords(trainer: int) -> None:
    tune = duel.duel_tune(trainer)
    assert longest_dissonance(tune) <= tune.steps


@pytest.mark.parametrize("tune", WALKS, ids=name)
def test_a_walk_is_a_loop_with_two_melodies(tune: Tune) -> None:
    assert tune.loops
    assert 30 <= read(tune)[1] * tune.step <= 50
    assert len({part.voices[0].notes for part in tune.parts}) == 2


@pytest.mark.parametrize("tune", ADVENTURE, ids=name)
def test_the_adventures_melodies_fit_their_chords(tune: Tune) -> None:
    assert longest_dissonance(tune) <= 4


def test_morrow_quickens_the_caves_theme_and_the_ending_turns_it_major() -> None:
    cave = tunes.area_tune(9)
    tempos = [tune.tempo for tune in (cave, *PHASES)]
    assert tempos == sorted(set(tempos))
    assert all(opening(tune) == opening(cave) for tune in PHASES)
    raised = [pitch + (pitch % 12 in (0, 5, 10)) for pitch in opening(cave)]
    assert opening(tunes.ENDING) == raised


@pytest.mark.parametrize(
    ("find", "number"),
    [(tunes.area_tune, 0), (tunes.area_tune, 10), (tunes.morrow_tune, 0), (tunes.morrow_tune, 4)],
)
def test_there_are_only_nine_areas_and_three_phases(
    find: Callable[[int], Tune], number: int
) -> None:
    with pytest.raises(ValueError, match="There is no"):
        find(number)


def test_the_four_chimes_rise() -> None:
    pitches = [int(read(chime)[0][0].pitch) for chime in effects.CHIMES]
    assert len(pitches) == 4
    assert pitches == sorted(set(pitches))


@pytest.mark.parametrize("tune", ADVENTURE, ids=name)
def test_every_voice_of_the_adventure_fills_its_bars(tune: Tune) -> None:
    bars = sum(part.chords.count("|") + 1 for part in tune.parts)
    assert read(tune)[1] == bars * 4 * tune.steps
