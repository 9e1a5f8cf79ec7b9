"""The tunes of the class quiz. The notation is explained in `kiosk.engine.score`.

A strike lasts a few seconds, so each battle tune begins with its hook. All are in D minor, and
the class's own call, D A D, turns to the major when it has won.
"""

from kiosk.engine.score import Part, Tune, Voice
from kiosk.ui.sounds import BASS, BELL, BRASS, DRUMS, FLUTE, HARP, LEAD, PLUCK, REED, STRINGS

_PAD = Voice(STRINGS, "1+2+3:8 1+2+3", 1.2)
_DRIVE = Voice(BASS, "I:2 I VIII I I VIII I V", 0.9)
_ROCK = Voice(DRUMS, "k:2 h s k k h s h | k h s k k s:1 s t:2 t", 0.9)

_THREAT = "D3:6 Eb3:2 D3:4 Ab3 | Bb3:6 A3:2 Ab3:4 A3 | D4:3 D4:1 F4:4 Eb4 D4 | C#4:8 A3:4 r"
ENTRANCE = Tune(
    "class entrance",
    126,
    (
        Part(
            "Dm | Bb | Dm Eb | A",
            (
                Voice(BRASS, _THREAT),
                Voice(REED, _THREAT, 0.4, 12),
                _PAD,
                Voice(BASS, "I:3 I:1 I:4 I:3 I:1 I:4"),
                Voice(DRUMS, "k:4 t:2 t k:4 t:1 t t:2"),
            ),
        ),
    ),
)

# No drums and no melody to follow, so that it does not disturb reading.
_RIPPLE = (
    Voice(HARP, "1:4 3 2 3?", 0.7),
    Voice(STRINGS, "1+2+3:16", 1.1),
    Voice(BASS, "I:16", 0.3),
)
THINKING = Tune(
    "class thinking",
    76,
    (
        Part("Dm7 | Bbmaj7 | F | Csus C", _RIPPLE),
        Part("Gm7 | Dm7 | Bbmaj7 | Asus Am", (*_RIPPLE, Voice(BELL, "r:8 3 | r:16", 0.2, 12))),
        Part("Fmaj7 | Gm7 | Bbmaj7 | Csus", _RIPPLE),
    ),
)

_DRAGON = """D4:3 A4 D5:4 C5:2 D5 F5 | D5:3 Bb4 F4:4 G4:2 A4 Bb4 | C5:3 G4 E5:4 D5:2 C5 E5 |
    C#5:6 A4:2 E5:4 r"""
_KRAKEN = """D5:2 A4:1 D5:2 E5:1 F5:2 E5:1 D5:3 | C5:2 G4:1 C5:2 D5:1 E5:2 D5:1 C5:3 |
    Bb4:2 D5:1 F5:3 G5:2 F5:1 D5:3 | E5:2 C#5:1 A4:3 A4:1 B4 C#5 E5:3"""
_ROBOT = """D5:1 r D5 r A4 r D5:2 r:1 F5:2 D5:1 Ab5:2 G5 |
    F5:1 r F5 r D5 r Bb4:2 r:1 D5:2 F5:1 G5:4 |
    G5:1 r G5 r D5 r G5:2 r:1 Bb5:2 G5:1 F5:2 D5 | E5:1 F5 E5 F5 E5 F5 E5 F5 A5:2 E5 C#5 r"""
BATTLES = {
    "dragon": Tune(
        "class dragon",
        156,
        (Part("Dm | Bb | C | A", (Voice(BRASS, _DRAGON), _PAD, _DRIVE, _ROCK)),),
    ),
    "kraken": Tune(
        "class kraken",
        144,
        (
            Part(
                "Dm | C | Bb | A",
                (
                    Voice(REED, _KRAKEN),
                    Voice(PLUCK, "r:2 1+2+3:1 r:2 1+2+3:1 r:2 1+2+3:1 r:2 1+2+3:1"),
                    Voice(BASS, "I:3 V I V"),
                    Voice(DRUMS, "k:2 h:1 s:2 h:1 k:2 k:1 s:2 t:1", 0.9),
                ),
            ),
        ),
        steps=3,
    ),
    "robot": Tune(
        "class robot",
        148,
        (
            Part(
                "Dm | Bb | Gm | A",
                (
                    Voice(LEAD, _ROBOT),
                    Voice(PLUCK, "1 3 4 3 " * 4, 0.7),
                    Voice(BASS, "I:2 VIII I VIII I VIII I VIII", 0.9),
                    Voice(DRUMS, "k:2 o k+s o k o k+s h:1 h", 0.8),
                ),
            ),
        ),
    ),
}

_CHASE = """D5:2 A4 D5 F5 A5:3 G5 F5:2 | G5:2 Eb5 Bb4 Eb5 G5:3 F5 Eb5:2 |
    F5:2 D5 Bb4 D5 Bb5:3 A5 G5:2 | A5:2 A5 G5 A5 E5 C#5 A4 r"""
LAST_PHASE = Tune(
    "class last phase",
    184,
    (
        Part(
            "Dm | Eb | Bb | A",
            (
                Voice(LEAD, _CHASE, 0.8),
                Voice(BRASS, _CHASE, 0.7, -12),
                Voice(HARP, "1 2 3 4 " * 4, 0.7),
                _DRIVE,
                _ROCK,
            ),
        ),
    ),
)

_ANTHEM = """D4:3 A4:1 D5:8 E5:2 F#5 | G5:6 F#5:2 E5:4 D5 | F#5:3 E5:1 D5:4 B4 D5 | E5:12 r:4 |
    D4:3 A4:1 D5:8 E5:2 F#5 | G5:4 B5 A5 G5 | F5:3 D5:1 F5:4 G5:3 E5:1 G5:4 | F#5+A5:12 r:4"""
VICTORY = Tune(
    "class victory",
    136,
    (
        Part(
            "D | G | Bm | A | D | G | Bb C | D",
            (
                Voice(BRASS, _ANTHEM),
                Voice(BELL, _ANTHEM, 0.35, 12),
                Voice(HARP, "1:2 2 3 4 5 4 3 2", 0.8),
                _PAD,
                Voice(BASS, "I:3 I:1 V:4 I:3 I:1 V:2 VIII", 0.9),
                Voice(DRUMS, "k:2 h s s?:1 s? k:2 k s h", 0.8),
            ),
        ),
    ),
)

# A whistled stroll home: the boss has run, after all.
ESCAPE = Tune(
    "class escape",
    112,
    (
        Part(
            "F | Dm | Bb | C | F | A7 | Bb C | F",
            (
                Voice(
                    FLUTE,
                    """F4:2 C5:1 F5:5 E5:1 F5:2 G5:1 | A5:3 F5 D5 r |
                    D5:2 F5:1 Bb5:3 A5:2 G5:1 F5:3 |
                    G5:9 r:3 | F4:2 C5:1 F5:5 E5:1 F5:2 G5:1 | A5:3 E5 C#5 r |
                    D5:2 F5:1 G5:3 E5:2 G5:1 C6:3 | F5:9 r:3""",
                ),
                Voice(PLUCK, "r:3 1+2+3:2 r:4 1+2+3:2 1+2+3?:1", 0.6),
                Voice(STRINGS, "1+2+3:12", 1.2),
                Voice(BASS, "I:3 r V r", 0.9),
                Voice(DRUMS, "k:2 h?:1 s?:2 h?:1 k:2 h?:1 s?:2 h?:1", 0.7),
            ),
        ),
    ),
    steps=3,
)
