"""Morrow's theme: alone in the cave, ever more urgent in the duel, and at last in the major."""

import re

from kiosk.engine.score import Part, Tune, Voice
from kiosk.ui.sounds import BASS, BELL, BRASS, DRUMS, FLUTE, HARP, LEAD, PLUCK, REED, STRINGS

# The melody leaps up a sixth, like a call, and sinks back.
_CALL_CHORDS = "Dm | Bb | Gm | A | Dm | Gm | Bb A | Dm"
_CALL = """
    A4:4 F5:6 E5:2 D5:4 | D5:6 F5:2 Bb4:8 | G4:4 D5:6 C5:2 Bb4:4 | A4:12 r:4 |
    A4:4 F5:6 G5:2 A5:4 | Bb5:6 A5:2 G5:4 D5 | F5:6 D5:2 E5:6 C#5:2 | D5:12 r:4"""
_PLEA_CHORDS = "Gm | Dm | Bb | F | Gm | Dm | Gm | A"
_PLEA = """
    r:4 G5:2 A5 Bb5:4 G5 | A5:6 F5:2 D5:8 | r:4 D5:2 E5 F5:4 Bb5 | A5:6 G5:2 F5:4 C5 |
    D5:4 G5 Bb5:6 A5:2 | A5:4 F5 D5:6 F5:2 | G5:6 F5:2 D5:4 Bb4 | E5:8 C#5:4 r"""
# Only in the ending does a second voice answer, where the call falls silent.
_ANSWER = """
    r:16 | r:8 F#5:2 B5 D6:4 | r:16 | r:4 E5:2 A5 C#6:4 E6 |
    r:16 | r:16 | r:16 | r:4 F#5:2 A5 D6:4 F#6"""

_PAD = Voice(STRINGS, "1+2+3:8 1+2+3")
_CYMBAL = Voice(DRUMS, "c:16 | r | r | r", 0.7)


def _theme(name: str, tempo: int, call: Voice, plea: Voice, *band: Voice) -> Tune:
    return Tune(name, tempo, (Part(_CALL_CHORDS, (call, *band)), Part(_PLEA_CHORDS, (plea, *band))))


def _drums(bar: str, fill: str) -> Voice:
    return Voice(DRUMS, " | ".join([bar] * 3 + [fill]))


def _major(melody: str) -> str:
    return re.sub(r"([FC])(?=\d)", r"\1#", melody).replace("Bb", "B")


CAVE = _theme(
    "the cave",
    80,
    Voice(BELL, _CALL),
    Voice(FLUTE, _PLEA, 0.6),
    Voice(HARP, "1:4 3 2 3?", 0.7),
    Voice(STRINGS, "1+2+3:16", 0.7),
    Voice(BASS, "I:16", 0.4),
)

PHASES = (
    _theme(
        "morrow 1",
        108,
        Voice(FLUTE, _CALL),
        Voice(REED, _PLEA, 0.9),
        Voice(HARP, "1:2 2 3 4 3 2 3 2"),
        _PAD,
        Voice(BASS, "I:2 I?:6 I:2 I?:6", 0.9),
        _drums("k:2 k?:6 k:2 k? h:4", "k:2 k?:6 k:2 k? t t?"),
    ),
    _theme(
        "morrow 2",
        134,
        Voice(REED, _CALL),
        Voice(LEAD, _PLEA),
        Voice(HARP, "1 2 3 4 3 2 3 2 1 2 3 4 5 4 3 2"),
        _PAD,
        Voice(BASS, "I:3 I I:2 I:3 I V:2"),
        _drums("k:2 h:1 k s:2 h k h s h", "k:2 h:1 k s:2 h k s:1 s? t:2 t"),
    ),
    Tune(
        "morrow 3",
        164,
        tuple(
            Part(
                chords,
                (
                    Voice(lead, melody),
                    Voice(double, melody, 0.5, shift),
                    Voice(PLUCK, "1+3! 2 3 1+3! 2 3 2+4! 3 1+3! 2 3 1+3! 2 3 4 5"),
                    _PAD,
                    _CYMBAL,
                    Voice(BASS, "I:2 I:1 I VIII:2 I:1 I I:2 I:1 I VIII:2 V"),
                    _drums("k:2 h:1 k s:2 k k h:1 k s:2 o", "k:2 k s k s:1 s? s s? t t? t t"),
                ),
            )
            for chords, melody, lead, double, shift in (
                (_CALL_CHORDS, _CALL, BRASS, REED, -12),
                (_PLEA_CHORDS, _PLEA, BRASS, LEAD, -12),
                (_CALL_CHORDS, _CALL, LEAD, BELL, 12),
            )
        ),
    ),
)

_SUNNY_CHORDS = "D | Bm | G | A | D | G | Bm A | D"
_MARCH = (
    Voice(HARP, "1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2"),
    _PAD,
    _CYMBAL,
    Voice(BASS, "I:6 I:2 V:4 I"),
    _drums("k:4 s:2 h k k? s h", "k:4 s:2 h s:1 s? s s? t:2 t"),
)

ENDING = Tune(
    "ending",
    104,
    (
        Part(
            _SUNNY_CHORDS,
            (
                Voice(FLUTE, _major(_CALL)),
                Voice(BELL, _ANSWER, 0.6),
                Voice(HARP, "1:2 2 3 4 5 4 3 2"),
                _PAD,
                Voice(BASS, "I:8 V", 0.7),
            ),
        ),
        Part("G | D | Bm | F#m | G | D | G | A", (Voice(REED, _major(_PLEA), 0.9), *_MARCH)),
        Part(
            _SUNNY_CHORDS,
            (
                Voice(BRASS, _major(_CALL)),
                Voice(BRASS, _major(_CALL), 0.5, -12),
                Voice(BELL, _ANSWER, 0.7),
                *_MARCH,
            ),
        ),
    ),
)
