"""A tune for walking in each of the eight regions.

A written bar has four times `steps` steps, which the notes are free to group otherwise: that is
how the tunes come by their metres. An eighth note is two steps, except in the swung one.
"""

from kiosk.engine.score import Instrument, Part, Tune, Voice
from kiosk.ui.sounds import BASS, BELL, BRASS, DRUMS, FLUTE, HARP, PLUCK, REED, STRINGS

_MALLET = Instrument("bell", 1.05, decay=0.18, sustain=0.1, release=0.1, cutoff=3000, echo=True)


def _walk(
    name: str,
    tempo: int,
    steps: int,
    *,
    a: tuple[str, str],
    b: tuple[str, str],
    leads: tuple[Instrument, ...],
    figure: Voice,
    bass: str,
    drums: str = "",
) -> Tune:
    """Arrange two strains of chords and melody. The last lead plays B, and each of the others A."""
    band = [figure, Voice(BASS, bass, 0.6)]
    if drums:
        band.append(Voice(DRUMS, drums, 0.45))
    pad = Voice(STRINGS, f"1+2+3:{2 * steps} 1+2+3", 0.7)
    parts = [Part(a[0], (Voice(lead, a[1], 0.75), *band)) for lead in leads[:-1]]
    parts.append(Part(b[0], (Voice(leads[-1], b[1], 0.7), pad, *band)))
    return Tune(f"walk: {name}", tempo, tuple(parts), steps)


WALKS = (
    # A boat song in 6/8.
    _walk(
        "lighthouse bay",
        138,
        3,
        a=(
            "D | G | D | A | Bm | G | A | D",
            """A4:4 D5:2 F#5:4 E5:2 | D5:4 B4:2 G4:6 | A4:4 D5:2 F#5:4 A5:2 | E5:10 r:2 |
            F#5:4 D5:2 B4:4 C#5:2 | D5:4 G5:2 B5:4 G5:2 | E5:4 F#5:2 E5 C#5 A4 | D5:10 r:2""",
        ),
        b=(
            "G | D | Em | Bm | G | F#m | Em | A",
            """B5:6 A5:2 G5 B5 | A5:6 F#5 | G5:6 F#5:2 E5 G5 | F#5:6 D5 |
            B4:4 D5:2 G5:6 | A4:4 C#5:2 F#5:6 | E5:2 F#5 G5 B4:4 D5:2 | C#5:6 r""",
        ),
        leads=(REED, BELL, FLUTE),
        figure=Voice(HARP, "1:2 2 3 4 3 2", 0.9),
        bass="I:6 V",
        drums="k:4 h?:2 h:4 h?:2",
    ),
    # A Dorian waltz.
    _walk(
        "whispering forest",
        132,
        3,
        a=(
            "Am | D | Am | Em | C | G | D | Am",
            """E5:6 A5:2 G5 E5 | F#5:8 D5:4 | C5:2 D5 E5:4 A4 | B4:8 r:4 |
            E5:6 G5:2 C6:4 | B5:6 A5:2 G5:4 | F#5:2 A5 D5:4 B4 | A4:8 r:4""",
        ),
        b=(
            "F | G | C | Am | F | G | Em | Em",
            """r:2 A4 C5 F5 A5:4 | G5:8 D5:4 | r:2 G4 C5 E5 G5:4 | E5:8 C5:4 |
            A5:6 G5:2 F5:4 | D5:6 E5:2 D5:4 | B4:4 E5 G5 | B4:8 r:4""",
        ),
        leads=(FLUTE, _MALLET, FLUTE),
        figure=Voice(HARP, "1:4 2+3:2 4? 2+3:4", 0.8),
        bass="I:10 r:2",
        drums="r:4 h? h? | r h?:2 h? o?:4",
    ),
    # On tiptoe, swung.
    _walk(
        "mushroom moor",
        100,
        3,
        a=(
            "Gm | Gm | Cm | D | Gm | Eb | Cm D | Gm",
            """G4:2 r:1 Bb4:2 r:1 D5:2 Eb5:1 D5:3 | r:2 G5:1 F#5:2 G5:1 D5:3 r |
            C5:2 r:1 Eb5:2 r:1 G5:2 Ab5:1 G5:3 | r:2 F#5:1 Eb5:2 D5:1 A4:3 r |
            G4:2 r:1 Bb4:2 r:1 D5:2 Eb5:1 D5:3 | r:2 Bb5:1 A5:2 Bb5:1 G5:3 Eb5 |
            C5:2 Eb5:1 G5:3 F#5:2 D5:1 A4:3 | G4:3 r G5:1 r:5""",
        ),
        b=(
            "Eb | Bb | Cm | Gm | Eb | Bb | A7 | D",
            """G5:6 Bb4:3 Eb5 | F5:5 E5:1 F5:3 D5 | Eb5:6 G4:3 C5 | D5:5 C#5:1 D5:3 r |
            G5:6 Bb5:3 G5 | F5:5 D5:1 Bb4:6 | C#5:3 E5 G5 E5 | F#5:3 D5 A4 r""",
        ),
        leads=(_MALLET, REED),
        figure=Voice(PLUCK, "r:3 1+2+3:1 r:5 1+2+3:1 r 2+3?", 0.7),
        bass="I:2 r:4 V:2 r:3 III:1",
        drums="t?:3 h:2 h?:1 r:3 h:2 h?:1",
    ),
    # A caravan's limping 7/8, two measures to the bar.
    _walk(
        "mirror dunes",
        70,
        7,
        a=(
            "D Eb | D D | Gm Cm | Eb D",
            """D5:4 F#5:2 G5 A5:6 G5:4 F#5:2 G5 Eb5:6 | D5:2 Eb5 F#5 Eb5 D5:6 A4:10 r:4 |
            G5:4 A5:2 Bb5 G5:6 G5:4 F#5:2 Eb5 C5:6 | Eb5:4 G5:2 F#5 Eb5:6 D5:10 r:4""",
        ),
        b=(
            "Gm D | Cm D | Gm Eb | Cm D",
            """Bb5:8 A5:2 G5 Bb5 A5:8 F#5:6 | G5:8 F#5:2 Eb5 G5 F#5:8 D5:6 |
            Bb4:4 D5 G5:6 Bb4:4 Eb5 G5:6 | Eb5:2 D5 C5:4 Eb5:6 D5:10 r:4""",
        ),
        leads=(REED, FLUTE, REED),
        figure=Voice(PLUCK, "1:2 3? 2 3? 1 3? 2? 1 3? 2 3? 4 3? 2?"),
        bass="I:8 V:6 I:8 V:6",
        drums="t:4 h t?:2 h? h? t:4 h k:2 t? h?",
    ),
    # Broad and open, in 4/4 with a Lydian lift.
    _walk(
        "wind cliffs",
        104,
        4,
        a=(
            "F | G | Am | C | F | G | Bb C | F",
            """F4:2 A4 C5:8 F5:4 | G5:6 D5:2 B4:8 | A4:2 C5 E5:8 A5:4 | G5:12 r:4 |
            A5:6 G5:2 F5:4 C5 | D5:4 G5 B5:8 | Bb5:4 F5 G5:6 E5:2 | F5:12 r:4""",
        ),
        b=(
            "Dm | Am | Bb | F | Dm | G | Bb | C",
            """D5:8 A4:4 D5 | E5:6 D5:2 C5:8 | D5:8 Bb4:4 F5 | C5:12 r:4 |
            D5:4 E5:2 F5:6 A5:4 | G5:8 D5 | F5:6 E5:2 D5:4 F5 | G5:12 r:4""",
        ),
        leads=(FLUTE, BRASS),
        figure=Voice(HARP, "1 2 3 4 5 6 5? 4? 3:2 4? 2 3?", 0.8),
        bass="I:12 V:4",
        drums="k:4 h? o?:6 h?:2",
    ),
    # A music box in an uneven 5/4.
    _walk(
        "clockwork ruins",
        90,
        5,
        a=(
            "Em | B | Em | D | C | G | Am | B",
            """E5:2 B4 E5 G5 B5:4 A5 G5 | F#5:2 B4 D#5 F#5 B5:4 F#5:8 |
            E5:2 B4 E5 G5 B5:4 C6 B5 | A5:2 F#5 D5 F#5 A5:8 r:4 |
            G5:2 E5 C5 E5 G5:4 A5 G5 | D5:2 B4 G4 B4 D5:4 G5:8 |
            E5:2 C5 A4 C5 E5:4 A5 E5 | D#5:4 F#5 B4:8 r:4""",
        ),
        b=(
            "C | D | G | Em | Am | Em | F#7 | B",
            """E5:12 G5:4 E5 | F#5:12 D5:8 | D5:12 B4:4 D5 | G5:8 F#5:4 E5:8 |
            C5:12 E5:4 A5 | G5:12 E5:8 | C#5:8 E5:4 A#4:8 | B4:12 r:8""",
        ),
        leads=(BELL, REED),
        figure=Voice(PLUCK, "1:2 3? 2 3? 2 3? 1 3? 2 3?"),
        bass="I:3 r:9 V:3 r:1 V?:3 r:1",
        drums="k+h:4 h? h t? h?",
    ),
    # A slow tune in 9/8, two measures to the bar.
    _walk(
        "northern-lights lake",
        54,
        9,
        a=(
            "Bm Gmaj7 | D A | Bm Em | F#m Bm",
            """F#5:12 B5:4 A5:2 F#5:12 D5:6 | A4:6 D5 F#5:4 G5:2 E5:14 r:4 |
            F#5:12 B5:4 C#6:2 B5:12 G5:6 | A5:6 F#5 C#5 B4:14 r:4""",
        ),
        b=(
            "G A | F#m Bm | Em G | F#sus F#",
            """D5:6 G5 B5 A5:12 E5:6 | C#5:6 F#5 A5 F#5:12 D5:6 |
            B4:6 E5 G5:4 F#5:2 G5:12 D5:6 | C#5:12 B4:6 A#4:12 r:6""",
        ),
        leads=(BELL, FLUTE),
        figure=Voice(HARP, "1:2 3 4 6 4? 3? 5 4? 3? 1 3 4 6 4? 3? 5 4? 3?", 0.7),
        bass="I:18 I",
    ),
    # A lullaby whose 8/8 falls into three, three and two.
    _walk(
        "star meadow",
        88,
        4,
        a=(
            "Ebmaj7 | Gm | Abmaj7 | Bb | Cm7 | Abmaj7 | Fm7 Bb | Eb",
            """G5:6 Bb5 D5:4 | D5:6 G5 Bb4:4 | C5:6 Eb5 G5:4 | F5:12 r:4 |
            G5:6 Bb5 C6:4 | G5:6 Eb5 C5:4 | Ab5:6 G5:2 F5:4 D5 | Eb5:12 r:4""",
        ),
        b=(
            "Ab | Bb | Gm | Cm | Ab | Abm | Eb | Bb",
            """Eb5:2 F5 Eb5 C5:6 Ab4:4 | F5:2 G5 F5 D5:6 Bb4:4 | G5:6 Bb5 G5:4 | Eb5:12 r:4 |
            C5:6 Eb5 Ab5:4 | B4:6 Eb5 Ab5:4 | G5:6 Eb5 Bb4:4 | F5:12 r:4""",
        ),
        leads=(FLUTE, BELL),
        figure=Voice(_MALLET, "2:2 3? 5? 3 4? 6? 4 5?", 0.26),
        bass="I:6 V I?:4",
        drums="k?:6 h? h?:4",
    ),
)
