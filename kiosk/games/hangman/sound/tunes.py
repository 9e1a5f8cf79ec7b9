"""The tunes of hangman. The notation is explained in `kiosk.engine.score`."""

from dataclasses import replace

from kiosk.engine.score import Instrument, Part, Tune, Voice
from kiosk.ui.sounds import BASS, BELL, DRUMS, FLUTE, HARP, PLUCK, REED, STRINGS, WOOD

_MUSIC_BOX = replace(BELL, decay=0.28, sustain=0.04, release=0.3)
_TINES = replace(_MUSIC_BOX, volume=0.3, echo=False, floor="A3")
_VIBES = Instrument("sine", 0.3, decay=0.25, sustain=0.2, release=0.1, floor="A3")
_PIZZICATO = Instrument("saw", 1.0, decay=0.09, sustain=0.04, cutoff=1700, echo=True)
_MARIMBA = Instrument("bell", 1.0, decay=0.11, sustain=0.02, release=0.1, cutoff=2600, echo=True)

# A bar of the notation has twelve steps here, which the waltz counts as three beats of four.
_WALTZ_CHORDS = "G | Bm | C | G | Am | Em | A7 | D | G | Bm | C | Cm | G | D7 | G | G"
_WALTZ = """
    B5:6 A5:2 G5:4 | F#5:4 B5 D6 | E6:6 D6:2 C6:4 | D6:8 B5:4 |
    C6:6 B5:2 A5:4 | G5:4 B5 E5 | E5:2 F#5 G5:4 C#6 | D6:8 r:4 |
    B5:6 A5:2 G5:4 | F#5:4 B5 D6 | E6:6 F#6:2 G6:4 | Eb6:8 C6:4 |
    B5:4 D6 G5 | A5:6 C6:2 F#5:4 | G5:12 | r:4 D5 G5"""
_WALTZ_REPLY = """
    E5:8 G5:4 | B5:8 G5:4 | F#5:8 D5:4 | B4:8 r:4 | C5:4 E5 G5 | A5:6 G5:2 E5:4 |
    D5:8 G5:4 | B5:8 r:4 | C6:8 A5:4 | F#5:8 A5:4 | B5:6 A5:2 F#5:4 | G5:8 E5:4 |
    C5:4 E5 A5 | G5:8 E5:4 | D5:12 | F#5:4 A5 C6"""
_SWAY = Voice(BASS, "I:8 r:4", 0.45)

_WALTZ_TUNE = Tune(
    "hangman waltz",
    176,
    (
        Part(_WALTZ_CHORDS, (Voice(_MUSIC_BOX, _WALTZ), Voice(_TINES, "1:4 2+3 2+3"), _SWAY)),
        Part(
            "Em | Em | Bm | Bm | C | Am | G | G | Am | D | Bm | Em | Am | C | D | D7",
            (
                Voice(FLUTE, _WALTZ_REPLY, 0.6),
                Voice(_TINES, "1:2 2 3 4 3 2", 0.9, 12),
                Voice(STRINGS, "1+2+3:12", 0.6),
                _SWAY,
            ),
        ),
    ),
    steps=3,
)

_SWING = (
    Voice(_VIBES, "r:3 2+3+4:2 r:3 2+3+4?:1 r:3"),
    Voice(BASS, "I:3 III V III", 0.7),
    Voice(DRUMS, "k+h:3 h:2 h?:1 h:3 o?:2 h?:1", 0.5),
)

_STROLL_TUNE = Tune(
    "hangman stroll",
    104,
    (
        Part(
            "F | D7 | Gm7 | C7 | Am7 | D7 | Gm7 C7 | F",
            (
                Voice(
                    REED,
                    """
                    A4:2 C5:1 D5:2 F5:4 C5:3 | D5:2 C5:1 A4:2 F#4:4 r:3 |
                    G4:2 Bb4:1 C5:2 D5:4 F5:3 | E5:2 D5:1 C5:6 r:2 D5:1 |
                    E5:3 G5:2 E5:4 C5:3 | D5:2 F#5:1 A5:2 F#5:4 r:3 |
                    G5:2 F5:1 D5:3 E5:2 C5:1 G4:3 | A4:2 F4:7 r:3""",
                    0.65,
                ),
                *_SWING,
            ),
        ),
        Part(
            "Bb | Bbm | F | Dm7 | G7 | G7 | Gm7 | C7",
            (
                Voice(
                    BELL,
                    """
                    r:3 D5:2 F5:1 Bb5:3 A5:2 G5:1 | F5:5 Db5:4 r:3 |
                    r:3 C5:2 F5:1 A5:3 G5:2 F5:1 | D5:5 A4:4 r:3 |
                    B4:2 D5:1 F5:2 G5:4 F5:3 | A5:2 G5:1 F5:2 D5:4 r:3 |
                    Bb5:3 G5:2 F5:4 D5:3 | E5:2 G5:1 r:3 C5:2 Bb4:1 G4:3""",
                    0.85,
                ),
                *_SWING,
            ),
        ),
    ),
    steps=3,
)

_TIPTOE = (
    Voice(BASS, "I:2 r:6 V:2 r:4 V?:2", 0.75),
    Voice(WOOD, "r:4 A5 r E5:2 E5?", 0.25),
)

_PUZZLE_TUNE = Tune(
    "hangman puzzle",
    100,
    (
        Part(
            "Dm | G | Dm | A7 | Dm | G | Bb A7 | Dm",
            (
                Voice(
                    _PIZZICATO,
                    """
                    D5:2 r F5 r A5 G#5:1 A5 r:2 F5 | G5:2 r B5 r D5:4 r |
                    D5:2 r F5 r A5 G#5:1 A5 r:2 D6 | C#6:2 A5 r G5 E5:4 r |
                    F5:2 E5:1 F5 A5:2 F5 D5 r A4 r | B4:2 D5 G5 A5 B5:4 r |
                    Bb5:2 r F5 D5 E5 r C#5 A4 | D5:4 r:8 A4:2 C#5""",
                ),
                Voice(PLUCK, "r:4 2+3:2 r:6 2+3:2 r", 0.6),
                *_TIPTOE,
            ),
        ),
        Part(
            "F | C | Gm | Dm | Bb | F | E7 | A7",
            (
                Voice(
                    _MARIMBA,
                    """
                    A5:3 C6 A5:2 F5:4 r:2 G5:1 A5 | G5:3 E5 C5:2 G5:4 r |
                    G5:3 Bb5 G5:2 D5:4 r:2 E5:1 G5 | F5:3 D5 A4:2 F5:4 r |
                    D5:2 F5 Bb5 r D6 C6 Bb5 r | C5:2 F5 A5 r C6 Bb5 A5 r |
                    G#5:3 B5 D6:2 B5:4 G#5 | A5:2 r C#6 r E6:4 r""",
                ),
                Voice(HARP, "1:2 3 2 3 1 3 2 4", 0.7),
                *_TIPTOE,
            ),
        ),
    ),
)

TUNES: dict[str, Tune] = {"waltz": _WALTZ_TUNE, "stroll": _STROLL_TUNE, "puzzle": _PUZZLE_TUNE}
