import io
import math
import pickle
import wave
from dataclasses import replace
from itertools import pairwise

import pytest

from kiosk.engine import synth
from kiosk.engine.score import Effect, Instrument, Part, ScoreError, Tune, Voice, effects_in, read
from kiosk.ui import sounds

SINE = Instrument("sine", sustain=1)
FULL_SCALE = 32768


def tune(notes, chords="C", instrument=SINE):
    return Tune("test", 240, (Part(chords, (Voice(instrument, notes),)),))


def hertz(samples):
    rises = [n for n, (a, b) in enumerate(pairwise(samples)) if a < 0 <= b]
    return (len(rises) - 1) * synth.RATE / (rises[-1] - rises[0])


@pytest.mark.parametrize("kind", ["sine", "triangle", "pulse", "saw"])
@pytest.mark.parametrize(("note", "expected"), [("A1", 55), ("A4", 440), ("C7", 2093)])
def test_notes_are_in_tune(kind, note, expected):
    samples = synth.render(Effect("test", 0.5, (Voice(Instrument(kind), note),)))
    assert hertz(samples[1000:15000]) == pytest.approx(expected, rel=0.001)


def test_a_slide_arrives_at_its_second_pitch():
    samples = synth.render(Effect("test", 1, (Voice(SINE, "A4>A5"),)))
    assert hertz(samples[200:500]) == pytest.approx(440, rel=0.03)
    assert hertz(samples[30000:32000]) == pytest.approx(880, rel=0.01)


def test_a_length_holds_until_the_next_is_given():
    notes, steps = read(tune("C4 r:3 F#4 Bb3+D4:9"))
    assert [(n.start, n.length, n.pitch) for n in notes] == [
        (0, 1, 60),
        (4, 3, 66),
        (7, 9, 58),
        (7, 9, 62),
    ]
    assert steps == 16


def test_an_accompaniment_repeats_and_follows_the_chords():
    def pitches(notes):
        return [note.pitch for note in read(tune(notes, "C | Am"))[0]]

    assert pitches("I:4 III V VIII") == [60, 64, 67, 72, 57, 60, 64, 69]
    assert pitches("1+2+3:16") == [55, 60, 64, 57, 60, 64]


@pytest.mark.parametrize(
    ("score", "message"),
    [
        (tune("H4:16"), "test, part 1, voice 1: 'H4' is not a note"),
        (tune("C4:0"), "'C4:0' is not a note"),
        (tune("C4:16 | C4:15", "C | C"), "bar 2 has 15 steps instead of 16"),
        (tune("C4:16 | C4", "C | C | C"), "2 bars do not fill a part of 3"),
        (tune("C4:16", "Cx"), "'Cx' is not a chord"),
        (tune("C4:16", "C F G"), "3 chords cannot share bar 1"),
        (tune("C4:16", instrument=Instrument("drums")), "'C4' is not a drum"),
        (tune("r:16"), "there are no notes"),
        (Effect("test", 0.1, (Voice(SINE, "III"),)), "'III' is not a note"),
    ],
)
def test_a_wrong_score_says_what_is_wrong(score, message):
    with pytest.raises(ScoreError, match=message):
        synth.render(score)


def test_a_loop_rings_on_into_its_start_without_a_click():
    samples = synth.render(tune("r:12 A3:4", instrument=replace(SINE, release=0.3, echo=True)))
    assert len(samples) == synth.RATE
    assert max(samples[:1000]) > 1000
    assert abs(samples[0]) < 300
    steepest = max(samples) * math.tau * 220 / synth.RATE
    assert max(abs(a - b) for a, b in pairwise(samples + samples[:1])) < 1.1 * steepest


def test_many_notes_at_once_do_not_clip():
    samples = synth.render(tune("+".join(["C4"] * 40) + "! r:15 | r:16", "C | C"))
    assert max(map(abs, samples)) == pytest.approx(synth.TUNE_PEAK * FULL_SCALE, rel=0.1)


def test_a_file_is_a_plain_wav_that_shows_damage():
    file = synth.wav(sounds.MOVE)
    with wave.open(io.BytesIO(file)) as reader:
        assert reader.getparams()[:3] == (1, 2, synth.RATE)
        assert reader.readframes(synth.RATE) == file[synth.HEADER :]
    assert synth.is_intact(io.BytesIO(file))
    for damaged in (b"", file[:-2], file[:500] + bytes(100) + file[600:]):
        assert not synth.is_intact(io.BytesIO(damaged))


def test_scores_survive_the_way_to_a_child_process():
    assert pickle.loads(pickle.dumps(sounds.TITLE)) in {sounds.TITLE}


def test_effects_are_found_alone_and_in_tuples():
    names = {"ONE": sounds.KEY, "TUNE": sounds.MENU, "PAIR": (sounds.MOVE, sounds.BACK), "N": (1,)}
    assert effects_in(names) == (sounds.KEY, sounds.MOVE, sounds.BACK)
