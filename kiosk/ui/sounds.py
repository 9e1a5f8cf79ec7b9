"""The cabinet's instruments, and the effects and tunes that all games share.

The notation is explained in `kiosk.engine.score`.
"""

from kiosk.engine.score import Effect, Instrument, Part, Tune, Voice, effects_in

# Melody
LEAD = Instrument("pulse", 0.8, duty=0.3, attack=0.008, cutoff=2400, vibrato=0.16, echo=True)
REED = Instrument("pulse", 0.8, attack=0.012, sustain=0.65, cutoff=2200, vibrato=0.14, echo=True)
BRASS = Instrument("saw", 0.75, attack=0.02, sustain=0.7, cutoff=2800, vibrato=0.15, echo=True)
FLUTE = Instrument(
    "triangle", 0.75, attack=0.03, sustain=0.75, release=0.09, cutoff=6000, vibrato=0.18, echo=True
)
BELL = Instrument("bell", 1.0, decay=0.35, sustain=0.08, release=0.25, cutoff=5000, echo=True)

# Accompaniment
HARP = Instrument("saw", 0.42, decay=0.14, sustain=0.1, release=0.12, cutoff=1300, echo=True)
PLUCK = Instrument("pulse", 0.4, duty=0.2, decay=0.07, sustain=0.15, cutoff=2000)
STRINGS = Instrument("saw", 0.17, attack=0.12, sustain=1, release=0.2, cutoff=1200)
# Rich in overtones, because a television's speakers cannot play its fundamentals.
BASS = Instrument("saw", 0.8, decay=0.12, sustain=0.55, release=0.03, cutoff=520, floor="A1")
DRUMS = Instrument("drums", 0.62)

# Effects
BLIP = Instrument("pulse", decay=0.05, sustain=0.3, release=0.03, cutoff=2000)
SOFT = Instrument("triangle", decay=0.08, sustain=0.4, release=0.04, cutoff=5000)
WOOD = Instrument("bell", attack=0.001, decay=0.014, sustain=0, release=0.02)
CHIME = Instrument("bell", decay=0.14, sustain=0.05, release=0.15, cutoff=5000, echo=True)
COIN = Instrument("pulse", duty=0.3, decay=0.13, sustain=0.05, cutoff=3500, echo=True)
AIR = Instrument("noise", attack=0.04, decay=0.12, sustain=0.3, release=0.06)

MOVE = Effect("move", 0.04, (Voice(SOFT, "G5"),), 0.35)
CONFIRM = Effect("confirm", 0.05, (Voice(BLIP, "E5 C6:2"),), 0.45)
BACK = Effect("back", 0.05, (Voice(SOFT, "E5 A4:2"),), 0.45)
DENIED = Effect("denied", 0.04, (Voice(BLIP, "G3:2 r:1 G3:3"),), 0.5)
KEY = Effect("key", 0.04, (Voice(WOOD, "C6"), Voice(SOFT, "C5", 0.5)), 0.42)
ERASE = Effect("erase", 0.07, (Voice(SOFT, "E5>G4"), Voice(AIR, "C7>C6", 0.5)), 0.38)
CARD = Effect("card", 0.03, (Voice(AIR, "C6>C8:3"), Voice(WOOD, "r:3 G5:1", 0.7)), 0.4)
TALK = Effect("talk", 0.016, (Voice(SOFT, "C5"),), 0.16)
# Right leaps up and rings. Wrong is two low, soft notes: "oh well", not a buzzer.
RIGHT = Effect("right", 0.06, (Voice(CHIME, "C5 E5 G5 C6+E6:4"), Voice(BLIP, "C4 E4 G4", 0.4)), 0.9)
WRONG = Effect("wrong", 0.07, (Voice(SOFT, "G4:2 E4>D4:4"), Voice(BLIP, "G3:2 E3>D3:4", 0.4)), 0.6)
NEAR_MISS = Effect("near miss", 0.07, (Voice(SOFT, "E5 D5 r D5>F5:3"),), 0.55)
TIME_UP = Effect("time up", 0.13, (Voice(CHIME, "G5 E5 C5 G4+G3:3"),), 0.75)
CLOCK = Effect("clock", 0.05, (Voice(WOOD, "A5+E6"),), 0.45)
NOTICE = Effect("notice", 0.11, (Voice(CHIME, "A5 D6:3"),), 0.6)
PAUSE = Effect("pause", 0.07, (Voice(SOFT, "C6 G5 r G5?:2"),), 0.45)
START = Effect("start", 0.05, (Voice(COIN, "G5 D6 G6:7"), Voice(WOOD, "G6", 0.6)), 0.7)
COUNT = Effect("count", 0.025, (Voice(BLIP, "C6"),), 0.22)
STAR = Effect("star", 0.04, (Voice(CHIME, "G5 C6 E6 G6:5"), Voice(AIR, "C8>A8:5", 0.15)), 0.7)
UNLOCK = Effect(
    "unlock",
    0.07,
    (
        Voice(WOOD, "C4 G4"),
        Voice(CHIME, "r:3 F5:1 A5 C6 G5 B5 D6 C6+E6:6"),
        Voice(SOFT, "r:3 F4 G4 C4+G4:6", 0.5),
    ),
    0.9,
)
COIN_EARNED = Effect("coin earned", 0.05, (Voice(COIN, "A5 E6:5"),), 0.5)
MANY_COINS = Effect("many coins", 0.05, (Voice(COIN, "C6 E6 G6 E6 G6 A6 C7:7"),), 0.65)
# An order climbs the scale with each step that is laid.
STEPS_LAID = tuple(
    Effect(f"step {note}", 0.03, (Voice(AIR, "C6>C8:3", 0.5), Voice(CHIME, f"r:2 {note}:4")), 0.45)
    for note in ("C5", "D5", "E5", "F5", "G5", "A5")
)
ORDER_COMPLETE = Effect(
    "order complete", 0.03, (Voice(AIR, "C6>C8:3", 0.5), Voice(CHIME, "r:2 B5:3 C6:4")), 0.45
)

EFFECTS = effects_in(globals())

_THEME_CHORDS = "C | Em | F | G | C | Am | Dm G | C"
_THEME = """
    G4:2 C5 E5 G5:4 E5:2 G5:4 | B5:3 A5 G5:2 E5:8 | A5:3 G5 F5:2 C5:4 F5:2 A5 |
    G5:6 F5:1 E5 D5:6 r:2 | G4:2 C5 E5 G5:4 E5:2 G5:4 | C6:3 B5 A5:2 E5:8 |
    F5:3 E5 D5:2 G5:3 F5 D5:2 | C5:12 r:4"""
_BRIDGE = """
    A4:4 C5 F5:6 E5:2 | D5:4 B4 G4:6 r:2 | G4:4 B4 E5:6 D5:2 | C5:4 E5 A5:6 r:2 |
    A5:6 G5:2 F5:4 C5 | D5:6 E5:2 F5:4 A5 | Ab5:3 Eb5 Ab5:2 Bb5:3 F5 Bb5:2 | G5:12 r:4"""
_STRIDE = Voice(BASS, "I:3 I V:2 I:3 I VIII:2")
_BEAT = Voice(DRUMS, "k:2 h s h k k+h s h | k h s h k k+h s h:1 s?")
_PAD = Voice(STRINGS, "1+2+3:8 1+2+3")

TITLE = Tune(
    "title",
    132,
    (
        Part(
            _THEME_CHORDS,
            (Voice(LEAD, _THEME), Voice(PLUCK, "r:2 2+3 r 2+3 r 2+3 r 2+3"), _STRIDE, _BEAT),
        ),
        Part(
            _THEME_CHORDS,
            (
                Voice(BELL, _THEME, 0.8),
                Voice(BRASS, _THEME, 0.7, -12),
                Voice(HARP, "1 2 3 4 3 2 3 2 1 2 3 4 3 2 3 2"),
                _STRIDE,
                _BEAT,
            ),
        ),
        Part(
            "F | G | Em | Am | F | Dm | Ab Bb | Gsus G",
            (
                Voice(BRASS, _BRIDGE),
                Voice(HARP, "1:2 2 3 4 1 2 3 4"),
                _PAD,
                Voice(BASS, "I:6 I:2 I:4 V:2 I"),
                Voice(DRUMS, "k:2 h h k s h k o"),
            ),
        ),
    ),
)

_STROLL = (
    Voice(HARP, "1:2 2 3 4 3 2 3 2", 0.8),
    Voice(BASS, "I:6 I?:2 I:6 V?:2", 0.7),
    Voice(DRUMS, "k:4 h:2 h? r:2 k? h:4", 0.5),
)

MENU = Tune(
    "menu",
    92,
    (
        Part(
            "F | Am | Bb | C | F | Dm | Gm C | F",
            (
                Voice(
                    BELL,
                    """
                    A4:4 C5:2 F5:6 G5:4 | E5:6 C5:2 A4:8 | Bb4:4 D5:2 F5:6 A5:4 | G5:12 r:4 |
                    A4:4 C5:2 F5:6 G5:4 | A5:6 F5:2 D5:8 | Bb4:4 D5 E5 G5 | F5:12 r:4""",
                ),
                Voice(STRINGS, "1+2+3:8 1+2+3", 0.7),
                *_STROLL,
            ),
        ),
        Part(
            "Bb | C | Am | Dm | Gm | Am | Bb | Csus C",
            (
                Voice(
                    FLUTE,
                    """
                    r:4 F5:2 G5 F5:4 D5 | E5:6 D5:2 C5:8 | r:4 E5:2 F5 E5:4 C5 | D5:6 C5:2 A4:8 |
                    r:4 G4:2 A4 Bb4:4 D5 | C5:6 A4:2 E5:8 | D5:6 F5:2 Bb4:8 | C5:12 r:4""",
                    0.7,
                ),
                *_STROLL,
            ),
        ),
    ),
)

_FANFARE = "G4:1 C5 E5 G5:3 A5:2 F5:1 B5:2 G5:1 | C6:9 r:3"

VICTORY = Tune(
    "victory",
    144,
    (
        Part(
            "C C F G | C",
            (
                Voice(BRASS, _FANFARE),
                Voice(BELL, "r:12 | C5:1 E5 G5 C6 E6 G6:4 r:3", 0.5),
                Voice(STRINGS, "2+3+4:6 2+3+4:3 2+3+4 | 2+3+4:9 r:3", 1.5),
                Voice(BASS, "I:3 I I I | I:9 r:3"),
                Voice(DRUMS, "k:3 k s:2 s?:1 s s? s | k+c:12"),
            ),
        ),
    ),
    steps=3,
    loops=False,
)

# It sinks, then turns upwards and ends in the major: next time, then.
DEFEAT = Tune(
    "defeat",
    116,
    (
        Part(
            "Am F | G C C C",
            (
                Voice(FLUTE, "E5:4 C5:2 B4 A4:6 C5:2 | D5:4 E5:10 r:2"),
                Voice(HARP, "1:2 2 3 2 1 2 3 2 | 1 2 1 2 3 4:6"),
                Voice(BASS, "I:8 I | I:4 I:10 r:2", 0.7),
            ),
        ),
    ),
    loops=False,
)
