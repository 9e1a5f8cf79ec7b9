"""The tunes of the tug of war. The notation is explained in `kiosk.engine.score`."""

from dataclasses import replace

from kiosk.engine.score import Instrument, Part, Tune, Voice
from kiosk.ui.sounds import BASS, BRASS, DRUMS, FLUTE, HARP, PLUCK, REED, STRINGS

_HORN = replace(BRASS, cutoff=1500)
_GLOCKENSPIEL = Instrument("bell", 0.9, decay=0.16, sustain=0.03, release=0.12, echo=True)

# A school band's march. It leaves gaps and stays below the effects, so as not to disturb reading.
_MARCH_CHORDS = "F | F | Bb | F | Dm | G7 | C | C7"
_MARCH = """
    C4:3 F4:1 A4:4 C5:6 r:2 | A4:3 G4:1 A4:2 C5 F4:4 r | D4:3 F4:1 Bb4:4 D5:6 r:2 |
    C5:3 Bb4:1 A4:2 G4 A4:4 r | F4:3 A4:1 D5:4 C5:2 A4 F4:4 | G4:3 A4:1 B4:4 D5 B4 |
    C5:6 G4:2 E4:4 G4 | C5:4 r:12"""
_MARCH_HOME = """
    C4:3 F4:1 A4:4 C5:6 r:2 | A4:3 G4:1 A4:2 C5 Eb5:4 r | D5:3 C5:1 Bb4:4 F4:6 r:2 |
    Db5:3 C5:1 Bb4:4 F4 r | A4:3 C5:1 F5:4 D5:2 C5 A4:4 | G4:3 A4:1 Bb4:4 C5 E4 |
    F4:6 A4:2 F4:4 C4 | F4:4 r:12"""
_TRIO = """
    F5:8 D5:4 Bb4 | G5:8 Eb5:4 r | F5:6 D5:2 Bb4:4 D5 | C5:12 r:4 |
    D5:8 Bb4:4 G4 | A4:4 C5 F5:6 r:2 | D5:6 B4:2 G4:4 F5 | E5:8 r"""
_OOM = Voice(BASS, "I:3 r:1 r:4 V:3 r:1 r:4 | I:3 r:1 r:4 V:2 r III V", 0.85)
_PAH = Voice(PLUCK, "r:4 1+2+3:2 r:6 1+2+3:2 1+2+3?", 0.65)
_SNARE = Voice(DRUMS, "k:2 h s? h k h s? h:1 h? | k:2 h s? h k s?:1 s? s?:2 s?", 0.65)

TUNE = Tune(
    "versus march",
    138,
    (
        Part(_MARCH_CHORDS, (Voice(_HORN, _MARCH, 0.8), _OOM, _PAH, _SNARE)),
        Part(
            "F | F7 | Bb | Bbm | F Dm | Gm C7 | F | F7",
            (
                Voice(_HORN, _MARCH_HOME, 0.75),
                Voice(_GLOCKENSPIEL, _MARCH_HOME, 0.25, 12),
                _OOM,
                _PAH,
                _SNARE,
            ),
        ),
        Part(
            "Bb | Eb | Bb | F | Gm | F | G7 | C7",
            (
                Voice(FLUTE, _TRIO, 0.6),
                Voice(HARP, "1:2 2 3 2 4 3 2 3", 0.8),
                _OOM,
                Voice(DRUMS, "k:4 h:2 h? k:4 h:2 h?", 0.6),
            ),
        ),
        Part(
            "Dm | Dm | Bb | Bb | Gm | Gm | Csus | C7",
            (
                Voice(_GLOCKENSPIEL, "r:16 | r:4 3:2 2 3 4:6", 0.45, 12),
                Voice(STRINGS, "1+2+3:16", 0.9),
                Voice(BASS, "I:3 I:1 I:2 r V:3 V:1 VIII:2 r", 0.85),
                Voice(DRUMS, "k:4 t?:2 t? k:4 s? | k:4 t?:2 t? k s?:1 s? s?:2 s?", 0.7),
            ),
        ),
    ),
)

# The march as a gallop, a tone higher. It lasts just as long as the hurry does.
_GALLOP = (
    Voice(BASS, "I:2 VIII V VIII I VIII V III", 0.8),
    Voice(PLUCK, "r:2 2+3:1 2+3 r:2 2+3:1 2+3 r:2 2+3:1 2+3 r:2 2+3", 0.6),
    Voice(DRUMS, "k:2 h s h k k+h s h:1 s?", 0.75),
)
HURRY = Tune(
    "versus hurry",
    192,
    (
        Part("G | G | C | G | Em | A7 | D | D7", (Voice(REED, _MARCH, 0.7, 2), *_GALLOP)),
        Part(
            "G | G7 | C | Cm | G Em | Am D7 | G | D7",
            (
                Voice(BRASS, _MARCH_HOME, 0.7, 2),
                Voice(_GLOCKENSPIEL, _MARCH_HOME, 0.3, 14),
                *_GALLOP,
            ),
        ),
    ),
)
