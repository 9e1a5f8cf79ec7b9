"""The music of Lab run. The notation is explained in `kiosk.engine.score`.

A zone is over in about 20 seconds, so no tune has an introduction: the first bar is the hook.
"""

from dataclasses import replace

from kiosk.engine.score import Instrument, Part, Tune, Voice
from kiosk.ui.sounds import BASS, BELL, BRASS, DRUMS, FLUTE, HARP, LEAD, PLUCK, REED, STRINGS

_MALLET = Instrument("bell", 1.3, decay=0.13, sustain=0.15, release=0.07, cutoff=5000, echo=True)
_BUBBLE = Instrument("sine", 0.8, decay=0.04, sustain=0.1, release=0.02, echo=True)
_CLAV = Instrument("pulse", 0.5, duty=0.12, decay=0.05, sustain=0.1, release=0.02, cutoff=3200)
_SLAP = replace(BASS, volume=0.95, decay=0.07, sustain=0.45, cutoff=950)
_TIPTOE = Instrument("pulse", 1.1, decay=0.09, sustain=0.3, cutoff=1500, vibrato=0.3, echo=True)
_ENGINE = replace(BASS, decay=0.08, sustain=0.5, cutoff=800)

_PAD = Voice(STRINGS, "1+2+3:8 1+2+3")

_SPRINT_HOOK = "A5:2 A5:1 F#5 r D5 F#5:2 A5:3 B5:1 A5:2 F#5"
_SPRINT = f"""
    {_SPRINT_HOOK} | G5:3 B5 G5:2 E5 r A5:4 | {_SPRINT_HOOK} | G5:3 B5 D6:2 C#6 r A5:4 |
    B5:2 B5:1 F#5 r D5 F#5:2 B5:3 C#6:1 D6:4 | B5:2 B5:1 G5 r D5 G5:2 B5:3 A5:1 G5:4 |
    E5:2 F#5 G5 B5:4 A5:2 G5:4 | A5:8 r:2 E5 D5 C#5"""
_SPRINT_CHORDS = "D | G A | D | G A | Bm | G | Em | A"
_SOAR = "B4:3 D5 G5:6 F#5:2 G5 | A5:3 E5 C#5:6 D5:2 E5 | F#5:3 A5 C#6:6 B5:2 A5 | B5:6 F#5 r:4"
_SPRINT_HOME = f"""
    {_SPRINT_HOOK} | G5:3 B5 G5:2 E5 r A5:4 | Bb5:3 F5 Bb5:2 C6:3 G5 C6:2 | D6:8 r:2 E5 F#5 G5"""
_SPRINT_BAND = (
    Voice(PLUCK, "r:2 2+3+4 r 2+3+4 r 2+3+4 r:1 2+3+4 2+3+4?:2"),
    Voice(BASS, "I:2 VIII I VIII I VIII V:1 V VIII:2"),
    Voice(DRUMS, "k:2 h k+s h k h k+s o | k h k+s h k h:1 k k+s:2 s?:1 s"),
)
_FILTRATION = Tune(
    "filtration lab",
    160,
    (
        Part(_SPRINT_CHORDS, (Voice(LEAD, _SPRINT), *_SPRINT_BAND)),
        Part(
            "G | A | F#m | Bm",
            (
                Voice(BRASS, _SOAR),
                Voice(HARP, "1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2"),
                Voice(BASS, "I:3 I V:2 I:3 I VIII:2"),
                Voice(DRUMS, "k:2 h s h:1 k r:2 k s h"),
            ),
        ),
        Part(
            "D | G A | Bb C | D",
            (Voice(LEAD, _SPRINT_HOME), Voice(BELL, _SPRINT_HOME, 0.4, -12), *_SPRINT_BAND),
        ),
    ),
)

_FIZZ_HOOK = "F5:2 D5:1 F5:2 Bb5:1 r:2 G5:1 F5:2 D5:1"
_FIZZ = f"""
    {_FIZZ_HOOK} | Eb5:2 G5:1 r:2 Bb4:1 r:3 G5:1 Bb5 G5 | {_FIZZ_HOOK} | C5:2 F5:1 r:2 A4:1 r:6 |
    {_FIZZ_HOOK} | G5:2 Eb5:1 G5:2 C6:1 r:2 Bb5:1 G5:2 Eb5:1 |
    G5:1 Eb5 C5 G5:3 A5:1 F5 C5 A5:3 | Bb5:2 F5:1 D5:2 Bb4:1 r:6"""
_FLOAT = """
    G5:5 Bb5:1 G5:2 F5:1 Eb5:3 | F5:5 A5:1 F5:2 E5:1 D5:3 | Eb5:2 G5:1 C6:3 Bb5:2 G5:1 Eb5:3 |
    D5:2 F5:1 Bb5:6 r:3 | G5:5 Bb5:1 G5:2 F5:1 Eb5:3 | F5:2 A5:1 D6:3 B5:2 G5:1 D5:3 |
    E5:2 G5:1 C6:3 Bb5:2 G5:1 E5:3 | F5:3 r C5:1 D5 Eb5 A4 C5 Eb5"""
_FIZZ_BAND = (
    Voice(_BUBBLE, "r:12 | r:6 3>6:1 r 4>7 5>8:2 r:1 | r:12 | r:6 3>6:1 4>7 5>8 r 4>7 6>9"),
    Voice(PLUCK, "r:2 2+3:1 r:2 2+3+4:1 r:2 2+3:1 r:2 2+3+4:1"),
    Voice(BASS, "I:2 r:1 V:2 r:1 VIII:2 r:1 V:2 III:1"),
    Voice(DRUMS, "k:2 h:1 s:2 h:1 k:2 k?:1 s:2 h:1 | k:2 h:1 s:2 h:1 k:2 h:1 s t? t", 0.85),
)
_CELL_CULTURE = Tune(
    "cell-culture lab",
    152,
    (
        Part(
            "Bb | Eb | Bb | F | Bb | Cm7 | Cm F | Bb",
            (Voice(_MALLET, _FIZZ), Voice(REED, _FIZZ, 0.3, -12), *_FIZZ_BAND),
        ),
        Part(
            "Eb | Dm | Cm7 | Bb | Eb | Dm G | C7 | F7",
            (Voice(FLUTE, _FLOAT), Voice(_MALLET, _FLOAT, 0.3, -12), *_FIZZ_BAND),
        ),
    ),
    steps=3,
)

_STRUT_HOOK = "E5:1 r E5 G5 r A5 Bb5 B5:2 r:1 D6:2 B5:1 A5 G5:2"
_STRUT = f"""
    {_STRUT_HOOK} | A5:2 r:1 G5 r E5 G5:2 A5!:1 r:3 C#5:1 D5 D#5 r | {_STRUT_HOOK} |
    A5:2 r:1 G5 r E5 D5:2 E5:4 r"""
_SHOUT = """
    G5:3 G5:1 r:2 E5:1 G5 B5:4 G5:2 E5 | F#5:3 F#5:1 r:2 D5:1 F#5 A5:4 F#5:2 D5 |
    E5:1 G5 A5:2 r:1 E5 G5 A5 C6:3 B5:1 A5:2 G5 | B5!:1 r:2 B5!:1 r:2 A5 F#5:1 r D#5 r B4:2 r"""
_STRUT_BAND = (
    Voice(_CLAV, "r:2 2+3+4:1 2+3? r:2 2+3+4:1 r 2+3? 2+3+4 r:2 2+3+4:1 r 2+3? 2+3+4"),
    Voice(_SLAP, "I!:2 r:1 I VIII! r I r:2 I:1 V VIII r V VIII! I?"),
    Voice(DRUMS, "k h? h k s! h? h s? h k k+h h? s! h? o:2"),
)
_EVAPORATOR = Tune(
    "evaporator lab",
    132,
    (
        Part("Em7 | A7 | Em7 | A7", (Voice(LEAD, _STRUT, 1.1), *_STRUT_BAND)),
        Part(
            "Em7 | A7 | Em7 | A7",
            (Voice(BRASS, _STRUT), Voice(REED, _STRUT, 0.6, -12), *_STRUT_BAND),
        ),
        Part(
            "Cmaj7 | Bm7 | Am7 | B7",
            (Voice(BRASS, _SHOUT), Voice(BRASS, _SHOUT, 0.5, -12), _PAD, *_STRUT_BAND),
        ),
    ),
)

_CREEP_HOOK = "G4:1 r C5 r Eb5 r F#5 G5 r:2 G5:1 r Ab5:2 G5"
_CREEP = f"""
    {_CREEP_HOOK} | Eb5:1 r:3 C5:1 r:3 B4:1 C5 r:6 |
    {_CREEP_HOOK} | F5:1 r:3 D5:1 r:3 A#4:1 B4 r:6 |
    C5:1 r F5 r Ab5 r B5 C6 r:2 C6:1 r Db6:2 C6 | G5:1 r:3 Eb5:1 r:3 F#5:1 G5 r:2 Eb5:1 r C5 r |
    Ab5:1 r Eb5 r C5 r Eb5 r G5 r D5 r B4 r D5 r | C5:2 r G4:1 r:3 C4:2 r:6"""
_SHADOW = """
    C5:6 Eb5:2 Ab5:6 G5:2 | G5:6 F#5:1 G5 Eb5:4 r | C5:6 F5:2 Ab5:6 G5:2 | G5:6 Ab5:1 G5 D5:4 r |
    Eb5:6 Ab5:2 C6:6 Bb5:2 | G5:6 F#5:1 G5 C6:4 r | A5:2 r F#5 r D5 r C5 r |
    B4:2 D5 F5 Ab5 G5:1 r:7"""
_CREEP_BAND = (
    Voice(BASS, "I:2 r V r VIII r V:1 r III r", 1.1),
    Voice(DRUMS, "k:2 h? s? h:1 h? k?:2 h? s? h | k h? s? h:1 h? k?:2 k? s? o?", 0.9),
)
_CHEMISTRY = Tune(
    "chemistry lab",
    148,
    (
        Part(
            "Cm | Cm | Cm | G7 | Fm | Cm | Ab G | Cm",
            (
                Voice(_TIPTOE, _CREEP),
                Voice(PLUCK, "r:2 1+2+3:1 r:3 1+2+3:1 r:3 1+2+3:1 r:3 1+2+3:1 r", 0.8),
                Voice(BELL, "r:16 | r:12 8:2 7", 0.4),
                Voice(STRINGS, "1+3:16", 0.8),
                *_CREEP_BAND,
            ),
        ),
        Part(
            "Ab | Cm | Fm | G | Ab | Cm | D7 | G7",
            (
                Voice(replace(FLUTE, vibrato=0.4), _SHADOW, 0.85),
                Voice(HARP, "1:2 3 2 4 1 3 2 4"),
                *_CREEP_BAND,
            ),
        ),
    ),
)

_CHARGE_HOOK = "A5:3 E5 A5:2 B5 C6 B5:1 A5 E5:2"
_CHARGE = f"""
    {_CHARGE_HOOK} | A5:3 F5 C5:8 r:2 | G5:3 D5 G5:2 A5 B5 A5:1 G5 D5:2 | E5:3 G5 B5:8 r:2 |
    {_CHARGE_HOOK} | A5:3 C6 F5:6 G5:2 A5 | B5:3 G5 D5:2 D6:3 B5 G5:2 | G#5:3 B5 E5:8 r:2"""
_CLIMB = """
    F5:6 E5:2 D5:4 A4 | E5:6 D5:2 C5:4 A4 | F5:6 G5:2 A5:4 F5 | G5:10 E5:2 F5 G5 |
    A5:6 G5:2 F5:4 D5 | A5:6 B5:2 C6:4 A5 | C6:3 A5 F5:2 D6:3 B5 G5:2 |
    B5:8 E5:1 F5 E5 D5 E5:2 G#5"""
_PUMPS = (
    Voice(_ENGINE, "I:2 I:1 I I:2 I:1 I I:2 I:1 I VIII:2 V"),
    Voice(
        DRUMS,
        """k+c:2 h s h k k s h | k h s h k k s o | k h s h k k s h |
        k h s h s:1 s? s s t t t k""",
    ),
)
_HIGH_VACUUM = Tune(
    "high-vacuum hall",
    176,
    (
        Part(
            "Am | F | G | Em | Am | F | G | E",
            (
                Voice(BRASS, _CHARGE),
                Voice(LEAD, _CHARGE, 0.5, -12),
                Voice(PLUCK, "1 3 4 3 1 3 4 3 1 3 4 3 5 4 3 2"),
                *_PUMPS,
            ),
        ),
        Part(
            "Dm | Am | F | C | Dm | Am | F G | E",
            (Voice(LEAD, _CLIMB), Voice(HARP, "1 2 3 4 2 3 4 5 3 4 5 6 5 4 3 2"), _PAD, *_PUMPS),
        ),
    ),
)

_MENACE_HOOK = "A5:3 F5 D5:2 Eb5:1 D5 C#5:2 D5 F5"
_MENACE = f"""
    {_MENACE_HOOK} | Eb5:3 G5 Bb5:4 A5:2 G5 Eb5 | {_MENACE_HOOK} | C#5:3 E5 A5:8 r:2 |
    D6:3 Bb5 G5:2 Ab5:1 G5 F#5:2 G5 Bb5 | A5:3 F5 D5:4 E5:2 F5 A5 |
    Bb5:3 G5 Eb5:2 Bb5:3 G5 Eb5:2 | A5:2 A5:1 A5 r:2 A5 G5:1 F5 E5 D5 C#5:2 A4"""
_COURAGE = """
    F5:6 Bb4:2 D5 F5 Bb5:4 | G5:6 C5:2 E5 G5 C6:4 | A5:6 G5:2 F5 E5 F5:4 | D5:10 r:2 D5 E5 |
    F5:6 Bb4:2 D5 F5 Bb5:4 | G5:6 C5:2 E5 G5 C6:4 | D6:6 A5:2 E5:4 A5 | C#6:8 A5:2 G5 E5 C#5"""
_STAMPEDE = (
    Voice(_ENGINE, "I!:2 I:1 I VIII:2 I I:1 I VIII:2 I V"),
    Voice(DRUMS, "k:2 k:1 k s:2 k h k s h | k k:1 k s:2 k t:1 t t:2 s:1 s s:2"),
)
_BOSS = Tune(
    "lab boss",
    168,
    (
        Part(
            "Dm | Eb | Dm | A | Gm | Dm | Eb | A",
            (
                Voice(BRASS, _MENACE),
                Voice(REED, _MENACE, 0.6, -12),
                Voice(_CLAV, "1+2+3:2 1+2+3:1 1+2+3 r:2 1+2+3 r 1+2+3 r 1+2+3", 0.8),
                *_STAMPEDE,
            ),
        ),
        Part(
            "Bb | C | Dm | Dm | Bb | C | Asus | A7",
            (
                Voice(LEAD, _COURAGE),
                Voice(PLUCK, "4 3 2 1 4 3 2 1 5 4 3 2 5 4 3 2"),
                _PAD,
                *_STAMPEDE,
            ),
        ),
    ),
)

# Few notes and no beat to speak of, because a question is being read.
_PONDER = """
    F#5:6 D5:2 B4:8 | r:4 A4 C#5 E5 | D5:6 B4:2 G4:8 | r:4 F#4 A4:8 |
    F#5:6 D5:2 B4:8 | r:4 A4 D5 F#5 | E5:6 D5:2 B4:8 | D5:8 C#5:4 r"""
AIRLOCK = Tune(
    "airlock",
    80,
    (
        Part(
            "Gmaj7 | F#m7 | Em7 | Dmaj7 | Gmaj7 | Bm7 | Em7 | Asus A",
            (
                Voice(BELL, _PONDER, 0.7),
                Voice(HARP, "1:2 3 4 3 2 3 4 3", 0.7),
                Voice(STRINGS, "1+3+4:8 1+3+4", 0.8),
                Voice(BASS, "I:12 V?:4", 0.5),
                Voice(DRUMS, "r:4 h?:8 h?:4", 0.5),
            ),
        ),
    ),
)

# The first zone's melody, slowed down, so that it is already familiar when the run begins.
_AMBLE = (
    Voice(HARP, "1:2 3 2 3 1 3 2 3", 0.9),
    Voice(BASS, "I:3 I?:1 r:2 V I:4 V?:2 r", 0.8),
    Voice(DRUMS, "k:2 h? s? h k k? s? h", 0.65),
)
BRIEFING = Tune(
    "briefing",
    116,
    (
        Part(_SPRINT_CHORDS, (Voice(_MALLET, _SPRINT, 0.9, -12), *_AMBLE)),
        Part("G | A | F#m | Bm", (Voice(FLUTE, _SOAR, 0.8), _PAD, *_AMBLE)),
        Part("D | G A | Bb C | D", (Voice(BELL, _SPRINT_HOME, 0.8, -12), _PAD, *_AMBLE)),
    ),
)

_ZONES = (_FILTRATION, _CELL_CULTURE, _EVAPORATOR, _CHEMISTRY, _HIGH_VACUUM)


def zone_tune(zone: int, hurry: bool = False) -> Tune:
    """The tune for zone 1 to 5. In a hurry it is a quarter faster."""
    if not 1 <= zone <= len(_ZONES):
        raise ValueError(f"There is no zone {zone}")
    return _hurried(_ZONES[zone - 1]) if hurry else _ZONES[zone - 1]


def boss_tune(hurry: bool = False) -> Tune:
    return _hurried(_BOSS) if hurry else _BOSS


def _hurried(tune: Tune) -> Tune:
    return replace(tune, name=f"{tune.name} in a hurry", tempo=tune.tempo * 5 // 4)
