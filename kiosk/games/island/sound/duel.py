"""The island's effects, and a tune for each trainer, each faster than the one before.

The notation is explained in `kiosk.engine.score`.
"""

from kiosk.engine.score import Effect, Instrument, Part, Tune, Voice, effects_in
from kiosk.ui.sounds import (
    AIR,
    BASS,
    BELL,
    BLIP,
    BRASS,
    CHIME,
    DRUMS,
    FLUTE,
    HARP,
    LEAD,
    PLUCK,
    REED,
    SOFT,
    STRINGS,
)

_THUD = Instrument("noise", attack=0.001, decay=0.07, sustain=0)

VERSUS = Effect(
    "versus",
    0.05,
    (
        Voice(AIR, "C5>C8:6", 0.7),
        Voice(BLIP, "A3 E4 A4 B4 D5 E5", 0.6),
        Voice(BRASS, "r:6 A3+E4+A4+E5:9", 0.6),
        Voice(DRUMS, "r:6 k+s+c", 1.5),
    ),
    0.85,
)
THROW = Effect("throw", 0.2, (Voice(AIR, "G5>G7"), Voice(SOFT, "G4>G5", 0.35)), 0.5)
HIT = Effect("hit", 0.1, (Voice(_THUD, "C7>C5"), Voice(BLIP, "C5>C3", 0.8)), 0.8)
BIG_HIT = Effect(
    "big hit",
    0.05,
    (
        Voice(_THUD, "E7>E5:2 C7>C4:6"),
        Voice(BLIP, "G5>G3:2 C5>C2:6"),
        Voice(DRUMS, "k:2 k+c"),
        Voice(CHIME, "r:3 G5:1 C6:3", 0.4),
    ),
    1.0,
)
HURT = Effect("hurt", 0.07, (Voice(_THUD, "C5>C4", 0.6), Voice(SOFT, "A4>D4 F4>A3:2")), 0.7)
KNOCK_OUT = Effect(
    "knock-out",
    0.08,
    (
        Voice(BLIP, "C6>G5 A5>E5 F5>C5 D5>A4 C5>C3:3"),
        Voice(DRUMS, "s:7 k+t:2 t?"),
        Voice(CHIME, "r:9 E6:1 C6 G6:2", 0.3),
    ),
    0.9,
)

EFFECTS = effects_in(globals())

_PAD = {3: "1+2+3:6 1+2+3", 4: "1+2+3:8 1+2+3"}
_FILL = {3: "k:2 h:1 s:2 h:1 s s? s t t? t", 4: "k:2 h s k s:1 s? s:2 t:1 t? t:2"}


def _duel(
    name: str,
    tempo: int,
    leads: tuple[Instrument, Instrument],
    *,
    a: tuple[str, str],
    b: tuple[str, str],
    figure: Voice,
    bass: str,
    drums: str,
    steps: int = 4,
) -> Tune:
    """Arrange two strains, each eight bars of chords and of melody, as A, A, B.

    The melody changes hands and the band fills out, so that the loop wears well.
    """
    first, second = leads
    band = (
        figure,
        Voice(BASS, bass),
        Voice(DRUMS, " | ".join([drums] * 7 + [_FILL[steps]]), tempo / 140),
    )
    pad = Voice(STRINGS, _PAD[steps])
    cymbal = Voice(DRUMS, " | ".join([f"c:{4 * steps}", "r", "r", "r"]), 0.7)
    parts = (
        Part(a[0], (Voice(first, a[1]), *band)),
        Part(a[0], (Voice(second, a[1], 0.9), Voice(first, a[1], 0.45, -12), *band)),
        Part(b[0], (Voice(first, b[1]), pad, cymbal, *band)),
    )
    return Tune(name, tempo, parts, steps)


_DUELS = (
    _duel(
        "lighthouse bay",
        120,
        (REED, FLUTE),
        steps=3,
        a=(
            "G | C G | Em | D | G | C G | Am D | G",
            """D5:2 B4:1 G4:2 B4:1 D5:3 G5 | E5:2 G5:1 E5:3 D5:5 r:1 | E5:2 B4:1 G4:2 B4:1 E5:3 G5 |
            F#5:2 E5:1 D5:2 F#5:1 A5:5 r:1 | D5:2 B4:1 G4:2 B4:1 D5:3 G5 |
            E5:2 G5:1 C6:3 B5:5 G5:1 | A5:2 E5:1 C5:2 E5:1 D5:2 E5:1 F#5:3 | G5:9 r:3""",
        ),
        b=(
            "Em | Bm | C | G | Am | Em | C | D",
            """B4:6 E5:3 F#5:2 G5:1 | F#5:6 D5:3 B4 | C5:6 E5:3 D5:2 E5:1 | D5:9 r:3 |
            C5:3 E5 A5:5 G5:1 | G5:3 E5 B4:6 | C5:2 D5:1 E5:3 E5:2 F#5:1 G5:3 | A5:6 F#5:3 r""",
        ),
        figure=Voice(HARP, "1 2 3 4 3 2 1 2 3 4 3 2"),
        bass="I:2 I?:1 V:3 I:2 I?:1 V:3",
        drums="k:2 h:1 s:2 h:1 k:2 k?:1 s:2 h:1",
    ),
    _duel(
        "whispering forest",
        126,
        (FLUTE, BELL),
        a=(
            "Em | A | Em | D | Em | A | C D | Em",
            """E5:3 G5 B5:2 r A5 G5:4 | A5:3 E5 C#5:2 E5:6 r:2 | E5:3 G5 B5:2 r A5 G5:4 |
            F#5:3 A5 F#5:2 D5:6 r:2 | E5:3 G5 B5:2 r A5 G5:4 | A5:3 B5 C#6:2 A5:6 r:2 |
            G5:3 E5 G5:2 F#5:3 D5 F#5:2 | E5:12 r:4""",
        ),
        b=(
            "C | D | G | Em | Am | Bm | C | B",
            """G4:4 C5 E5:6 D5:2 | D5:4 A4 F#5:6 E5:2 | D5:4 B4 G5:6 F#5:2 | E5:12 r:4 |
            A5:6 G5:2 E5:4 C5 | F#5:6 E5:2 D5:4 B4 | E5:6 F#5:2 G5:4 E5 | F#5:8 D#5:4 r""",
        ),
        figure=Voice(HARP, "1 3 2 4 3 2? 3 2? 1 3 2 4 3 2? 3 2?"),
        bass="I:3 I V:2 I:3 I VIII:2",
        drums="k:2 h:1 h? s:2 k h k s h:1 h?",
    ),
    _duel(
        "mushroom moor",
        132,
        (REED, BELL),
        steps=3,
        a=(
            "Dm | Dm | Gm | A | Dm | F | Bb A | Dm",
            """D5:1 r D5 F5 r F5 A5:2 G#5:1 A5:3 | F5:2 D5:1 r:2 A4:1 D5:3 r |
            G4:1 r G4 Bb4 r Bb4 D5:2 C#5:1 D5:3 | E5:2 C#5:1 r:2 A4:1 E5:3 r |
            D5:1 r D5 F5 r F5 A5:2 G#5:1 A5:3 | C6:2 A5:1 r:2 F5:1 A5:3 r |
            Bb5:2 F5:1 D5:2 F5:1 E5:2 C#5:1 A4:2 C#5:1 | D5:6 r""",
        ),
        b=(
            "Bb | C | F | Dm | Gm | Dm | E | A",
            """F5:5 D5:1 Bb4:3 D5 | E5:5 C5:1 G4:3 C5 | A4:2 C5:1 F5:2 G5:1 A5:3 G5 | F5:9 r:3 |
            G5:5 D5:1 Bb4:3 G5 | F5:5 D5:1 A4:3 F5 | E5:2 B4:1 G#4:2 B4:1 E5:3 D5 |
            C#5:3 E5 A5 r""",
        ),
        figure=Voice(PLUCK, "r:2 1+2+3?:1 1+2+3:2 r:3 1+2+3?:1 1+2+3:2 r:1"),
        bass="I:3 V I V:2 III:1",
        drums="k:2 h:1 s:2 h:1 k:2 h:1 s:2 k?:1",
    ),
    _duel(
        "mirror dunes",
        138,
        (LEAD, FLUTE),
        a=(
            "E | F E | E | Dm E | Am | F | Dm F | E",
            """E5:4 F5:2 G#5 B5:6 A5:1 G#5 | A5:3 G#5:1 F5:4 E5:6 r:2 |
            B4:4 E5:2 F5 G#5:6 F5:1 E5 | F5:3 E5:1 D5:4 E5:6 r:2 | A5:4 B5:2 C6 A5:6 E5:2 |
            A5:4 G#5:2 A5 F5:6 C5:2 | D5:3 E5:1 F5:4 A5:3 G#5:1 F5:4 | E5:12 r:4""",
        ),
        b=(
            "Am | G | F | E | Am | Dm | F | E",
            """A4:6 C5 E5:4 | D5:6 B4 G4:4 | F4:6 A4 C5:4 | B4:12 r:4 |
            E5:6 C5 A4:4 | D5:6 F5 A5:4 | C6:6 A5 F5:4 | G#5:6 F5:2 E5:4 r""",
        ),
        figure=Voice(PLUCK, "1:2 3:1 3? 2:2 3 1 3:1 3? 4:2 3", 1.2),
        bass="I:2 V:4 I:2 I:4 V",
        drums="k:2 s h:1 h? s:2 k t?:1 t? s:2 h",
    ),
    _duel(
        "wind cliffs",
        146,
        (BRASS, FLUTE),
        a=(
            "Bm | G | D | A | Bm | G | Em F# | Bm",
            """B4:6 F#5 E5:2 F#5 | G5:6 D5 B4:4 | A4:6 F#5 E5:2 D5 | E5:12 r:4 |
            B4:6 F#5 E5:2 F#5 | G5:6 B5 A5:2 G5 | G5:3 F#5 E5:2 F#5:3 C#5 A#4:2 | B4:12 r:4""",
        ),
        b=(
            "G | A | F#m | Bm | G | A | F#sus | F#",
            """r:2 D5 G5 A5 B5:8 | A5:3 G5 F#5:2 E5:8 | r:2 C#5 F#5 G#5 A5:8 | F#5:3 E5 D5:2 B4:8 |
            r:2 B4 D5 E5 G5:8 | r:2 C#5 E5 G5 A5:8 | B5:12 F#5:4 | A#5:12 r:4""",
        ),
        figure=Voice(HARP, "1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2"),
        bass="I:2 I:1 I I:2 I:1 I I:2 I:1 I V:2 VIII",
        drums="k:2 h:1 h? s:2 h:1 h? k:2 k s h:1 h?",
    ),
    _duel(
        "clockwork ruins",
        152,
        (LEAD, BELL),
        a=(
            "Cm | G | Cm | Bb | Ab | Eb | Fm G | Cm",
            """C5:2 r G5 r Eb5 D5 C5 Eb5 | D5:2 r G5 r B4:6 r:2 | C5:2 r G5 r Eb5 F5 G5 Eb5 |
            F5:2 r Bb5 r D5:6 r:2 | Eb5:2 r Ab5 r C6 Bb5 Ab5 C6 | Bb5:2 r G5 r Eb5:6 r:2 |
            Ab5:2 G5 F5 Ab5 G5 F5 D5 B4 | C5:8 r""",
        ),
        b=(
            "Fm | Bb | Eb | Ab | Ddim | G | Ab | G",
            """Ab5:8 F5:4 C5 | D5:6 Eb5:2 F5:8 | G5:8 Eb5:4 Bb4 | C5:6 D5:2 Eb5:8 |
            F5:8 D5:4 Ab4 | B4:6 C5:2 D5:8 | Eb5:4 C5 Eb5 Ab5 | G5:12 r:4""",
        ),
        figure=Voice(PLUCK, "1 3 2 3 4 3 2 3 1 3 2 3 4 3 2 3"),
        bass="I:2 VIII I VIII I VIII V VIII",
        drums="k:1 h? h h? k+s h? h h? k h? h t? k+s h? h h?",
    ),
    _duel(
        "northern-lights lake",
        158,
        (LEAD, BELL),
        a=(
            "F#m | D | A | E | F#m | D | Bm C# | F#m",
            """C#5:3 F#5 G#5:2 A5:6 G#5:2 | F#5:3 D5 A4:2 F#5:8 | C#5:3 E5 A5:2 C#6:6 B5:2 |
            B5:3 G#5 E5:2 G#5:6 r:2 | C#5:3 F#5 G#5:2 A5:6 G#5:2 | F#5:3 A5 B5:2 A5:8 |
            B5:3 F#5 D5:2 G#5:3 E#5 C#5:2 | F#5:12 r:4""",
        ),
        b=(
            "D | E | C#m | F#m | Bm | E | D | C#",
            """A5:8 F#5:4 A5 | B5:8 G#5:4 E5 | G#5:6 E5 C#5:4 | A5:6 G#5:2 F#5:6 r:2 |
            D5:8 F#5:4 B5 | G#5:8 E5:4 B4 | D5:6 F#5 A5:4 | G#5:8 E#5:4 r""",
        ),
        figure=Voice(HARP, "6 4 3 5 3 2 4 2 6 4 3 5 3 2 4 2"),
        bass="I:2 I VIII:1 I I:2 I I VIII:1 I V:2",
        drums="k:2 o k+s o k o k+s h:1 h",
    ),
    # This tune's second strain opens with the title theme, to mark the last duel.
    _duel(
        "star meadow",
        168,
        (BRASS, LEAD),
        a=(
            "Am | F | G | Em | Am | F | Dm E | Am",
            """A4:2 A4 E5:4 A5:3 G5 E5:2 | F5:3 E5 C5:2 A4:6 r:2 | B4:2 B4 D5:4 G5:3 A5 B5:2 |
            G5:3 E5 B4:2 E5:6 r:2 | A4:2 A4 E5:4 A5:3 B5 C6:2 | C6:3 A5 F5:2 A5:6 r:2 |
            F5:3 A5 F5:2 E5:3 G#5 B5:2 | A5:12 r:4""",
        ),
        b=(
            "C | Em | F | G | C | Am | F G | Esus E",
            """G4:2 C5 E5 G5:4 E5:2 G5:4 | B5:3 A5 G5:2 E5:8 | A5:3 G5 F5:2 C5:4 F5:2 A5 |
            G5:6 F5:1 E5 D5:6 r:2 | G4:2 C5 E5 G5:4 E5:2 G5:4 | C6:3 B5 A5:2 E5:8 |
            A5:3 F5 A5:2 B5:3 G5 B5:2 | A5:8 G#5:4 r""",
        ),
        figure=Voice(PLUCK, "1+3! 2 3 2+4! 2 3 1+3! 2 1+3! 2 3 2+4! 2 3 4 5"),
        bass="I:2 I:1 I VIII:2 I I I:1 I VIII:2 V",
        drums="k:2 h:1 k s:2 h k k s:1 h? o:2",
    ),
)


def duel_tune(trainer: int) -> Tune:
    """The tune for trainer 1 to 8."""
    if not 1 <= trainer <= len(_DUELS):
        raise ValueError(f"There is no trainer {trainer}")
    return _DUELS[trainer - 1]
