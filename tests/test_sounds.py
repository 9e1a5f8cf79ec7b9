"""Every tune and effect of every game: no clipping, no clicks, and an even loudness.

Whole tunes are slow to render, so most are heard only where they end and begin again.
`tools/sounds.py` makes the same checks on all of them in full.
"""

import math
from dataclasses import replace
from itertools import pairwise
from statistics import median

import pytest

from kiosk.engine import synth
from kiosk.engine.score import Effect, Tune, Voice, read
from kiosk.ui import sounds
from tools.sounds import every_sound, faults, loudness

OWNERS = every_sound()
TUNES = [sound for sound in OWNERS if isinstance(sound, Tune)]
HEARD_WHOLE = ("hangman puzzle", "walk: mushroom moor", "class escape")
"""Two have the peaks nearest to clipping. Two bars of the third are too few to set its level."""


def first_and_last_bar(tune):
    (notes, steps), bar = read(tune), 4 * tune.steps
    first = [note for note in notes if note.start < bar]
    last = [n._replace(start=n.start - steps + 2 * bar) for n in notes if n.start >= steps - bar]
    return first + last, 2 * bar


def test_each_sound_has_its_own_name():
    assert len({(type(sound), sound.name) for sound in OWNERS}) == len(OWNERS)


@pytest.mark.parametrize("game", sorted(set(OWNERS.values())))
def test_effects_are_clean_and_as_loud_in_one_game_as_in_the_next(game):
    effects = [sound for sound in OWNERS if OWNERS[sound] == game and isinstance(sound, Effect)]
    heard = {effect: synth.render(effect) for effect in effects}
    assert [(e.name, fault) for e in effects for fault in faults(e, heard[e])] == []
    assert -20.5 < median(loudness(effect, heard[effect]) for effect in effects) < -16.5


@pytest.mark.parametrize("tune", TUNES, ids=lambda tune: tune.name)
def test_a_tune_is_clean_and_as_loud_as_any(tune, monkeypatch):
    if tune.loops and tune.name not in HEARD_WHOLE:
        monkeypatch.setattr(synth, "read", first_and_last_bar)
    assert faults(tune, synth.render(tune)) == []


def test_no_instrument_clicks_at_the_edges_of_a_note():
    """A deep sine in an instrument's shape hardly moves, so any jump is the shape's."""
    voices = {note.voice for sound in OWNERS for note in read(sound)[0]}
    for instrument in {voice.instrument for voice in voices}:
        hum = Voice(replace(instrument, wave="sine", vibrato=0), "A2")
        samples = [0, *synth.render(Effect("edges", 0.03, (hum,))), 0]
        assert max(abs(a - b) for a, b in pairwise(samples)) < 0.06 * max(samples), instrument


def hum(cycles, level=0.184, phase=0):
    turns = (cycles * n / synth.RATE + phase for n in range(synth.RATE))
    return [round(level * 32768 * math.sin(math.tau * turn)) for turn in turns]


@pytest.mark.parametrize(
    ("sound", "samples", "fault"),
    [
        (sounds.MENU, hum(100, level=0.1), "uneven"),
        (sounds.MENU, [*hum(100)[:999], 32767, *hum(100)[1000:]], "clips"),
        (sounds.MENU, hum(100.25), "clicks at the seam"),
        (sounds.MENU, hum(100, phase=0.25), "clicks at the start"),
        (sounds.MOVE, hum(10.25), "clicks at the end"),
        (sounds.MOVE, hum(10, level=0.4), "uneven"),
    ],
)
def test_a_planted_fault_is_found(sound, samples, fault):
    assert faults(sound, samples) == [fault]
