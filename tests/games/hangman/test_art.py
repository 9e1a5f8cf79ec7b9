from itertools import pairwise

import pygame
import pytest

from kiosk.engine.palette import LETTERS
from kiosk.engine.score import read
from kiosk.engine.sprites import CLEAR, blank
from kiosk.games.hangman import art
from kiosk.games.hangman.sound import effects, tunes
from tests.games.senses import colours, longest_dissonance, pixels

STEPS = range(12)
MOODS = ("idle", "cheer", "fright")
ICONS = ("fun", "sudden", "clock", "groups", "dice", "tune", "reveal", "strike", "speaker")

each_figure = pytest.mark.parametrize("figure", art.FIGURES)
each_tune = pytest.mark.parametrize("name", tunes.TUNES)


def drawn(figure: str, mistakes: int, mood: str = "idle", tick: int = 0) -> pygame.Surface:
    canvas = blank((640, 360))
    art.draw_figure(canvas, figure, mistakes, mood, tick)
    return canvas


@each_figure
def test_a_backdrop_fills_the_screen_in_the_palette_and_moves(figure: str) -> None:
    first, later = blank((640, 360)), blank((640, 360))
    art.backdrop(figure).draw(first, 0)
    art.backdrop(figure).draw(later, 90)
    assert colours(first) <= set(LETTERS.values())
    assert pixels(first) != pixels(later)


@each_figure
def test_each_mistake_changes_much_of_the_picture(figure: str) -> None:
    for before, after in pairwise(drawn(figure, step) for step in STEPS):
        same = pygame.mask.from_threshold(before, (0, 0, 0), (1, 1, 1, 255), after).count()
        assert 640 * 360 - same > 800


@each_figure
@pytest.mark.parametrize("mood", MOODS)
def test_a_figure_stays_clear_of_the_panels(figure: str, mood: str) -> None:
    canvas = blank((640, 360))
    for step in STEPS:
        for tick in range(0, 320, 3):
            art.draw_figure(canvas, figure, step, mood, tick)
    assert pygame.Rect(0, 50, 238, 272).contains(canvas.get_bounding_rect())
    assert colours(canvas) <= {*LETTERS.values(), CLEAR}


@each_figure
@pytest.mark.parametrize("step", STEPS)
def test_every_step_moves_and_shows_each_mood(figure: str, step: int) -> None:
    assert pixels(drawn(figure, step)) != pixels(drawn(figure, step, tick=45))
    assert len({pixels(drawn(figure, step, mood, 12)) for mood in MOODS}) == len(MOODS)


@each_figure
def test_further_mistakes_show_the_last_step(figure: str) -> None:
    assert pixels(drawn(figure, 14)) == pixels(drawn(figure, 11))


@each_figure
def test_there_are_several_kinds_of_scrap(figure: str) -> None:
    assert len({pixels(frames[0]) for frames in art.scraps(figure)}) > 1


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_is_sixteen_art_pixels_square(name: str) -> None:
    assert art.icon(name).get_size() == (32, 32)


@each_tune
def test_a_tune_is_a_long_loop(name: str) -> None:
    tune = tunes.TUNES[name]
    assert tune.loops
    assert 30 <= read(tune)[1] * tune.step <= 50


@each_tune
def test_a_melody_fits_its_chords(name: str) -> None:
    tune = tunes.TUNES[name]
    assert longest_dissonance(tune) <= 4


def test_the_five_blips_rise() -> None:
    pitches = [int(read(blip)[0][0].pitch) for blip in effects.FOUND]
    assert len(pitches) == 5
    assert pitches == sorted(set(pitches))
