"""The effects of walking round the island. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Effect, Instrument, Voice, effects_in
from kiosk.ui.sounds import AIR, BELL, BLIP, BRASS, CHIME, COIN, DRUMS, FLUTE, HARP, SOFT, WOOD

_SCUFF = Instrument("noise", attack=0.003, decay=0.025, sustain=0, release=0.02)
_WIND = Instrument("noise", attack=0.25, decay=0.5, sustain=0.6, release=0.35)
_GRIND = Instrument("saw", attack=0.01, decay=0.04, sustain=0.4, release=0.04, cutoff=700)
_SWELL = Instrument("saw", 0.3, attack=0.2, sustain=1, release=0.4, cutoff=1600)

# Steps are heard several times a second, so they are the quietest effect.
STEP = Effect("step", 0.05, (Voice(_SCUFF, "G5>C5"), Voice(WOOD, "G3", 0.4)), 0.14)
RUSTLE = Effect("rustle", 0.045, (Voice(_SCUFF, "E7 A7? D7>G7:2"),), 0.26)
ENCOUNTER = Effect(
    "encounter",
    0.04,
    (
        Voice(BLIP, "E5 B5 r F5 C6 r F#5 C#6 r G5>G6:5"),
        Voice(SOFT, "E4:3 F4 F#4 G4+D5:5", 0.6),
        Voice(DRUMS, "t:3 t t k+s"),
    ),
    0.8,
)
SPLASH = Effect(
    "splash",
    0.05,
    (Voice(AIR, "C6>C8:2 G7>C6:5"), Voice(SOFT, "G4>C4:2 r C5>A5?:1 r E5>C6? r G5>E6?", 0.7)),
    0.55,
)
BOUNCE = Effect("bounce", 0.05, (Voice(SOFT, "G4>C4 C4>C6:4"), Voice(BLIP, "r C3>C5:4", 0.3)), 0.55)
GUST = Effect("gust", 0.15, (Voice(_WIND, "C5>G6:2 G6>E5:2"), Voice(FLUTE, "r E5>B5:3", 0.1)), 0.5)
SLIDE = Effect("slide", 0.1, (Voice(AIR, "C8>E7:3"), Voice(CHIME, "B6>G6:3", 0.2)), 0.35)
PUSH = Effect(
    "push",
    0.04,
    (Voice(_GRIND, "D2 E2 C#2 E2 D2 C2:2"), Voice(AIR, "G4>C4:7"), Voice(DRUMS, "r:6 t?")),
    0.55,
)
MIRROR = Effect("mirror", 0.045, (Voice(WOOD, "E5 A5"), Voice(CHIME, "r:2 E6+B6:3", 0.5)), 0.5)
CHIMES = tuple(
    Effect(f"chime {number}", 0.4, (Voice(BELL, pitch),), 0.42)
    for number, pitch in enumerate(("C5", "E5", "G5", "C6"), 1)
)
TWINKLE = Effect("twinkle", 0.04, (Voice(CHIME, "E6 B6? G6 D7?:2"),), 0.4)
FIZZLE = Effect(
    "fizzle", 0.06, (Voice(SOFT, "A5 F5 D5 B4? G#4>D4?:3"), Voice(AIR, "C8>C6:7", 0.4)), 0.5
)
SOLVED = Effect(
    "solved",
    0.075,
    (Voice(CHIME, "D5 G5 B5 A5 D6:2 G6+B5:5"), Voice(SOFT, "G4:3 F#4 G4+D5:5", 0.45)),
    0.85,
)
GATE = Effect(
    "gate",
    0.06,
    (
        Voice(WOOD, "C4:2 G4:1 E4 G4 F4 A4 G4 B4 A4"),
        Voice(_GRIND, "r:2 C2>G2:8", 0.7),
        Voice(DRUMS, "r:10 k+t", 1.2),
    ),
    0.75,
)
KINDLE = Effect(
    "kindle",
    0.08,
    (
        Voice(_SCUFF, "C7 E7 r:5 A7?:2 E7?:3 G7?:2 D7?"),
        Voice(_WIND, "r:2 C4>C7:6"),
        Voice(BRASS, "r:5 G4:1 C5 D5 E5+G5+C5:8", 0.5),
        Voice(CHIME, "r:8 C6:1 E6 G6:4", 0.4),
    ),
    0.95,
)
FOG_LIFTS = Effect(
    "fog lifts",
    0.1,
    (
        Voice(_WIND, "C5>C8:13", 0.5),
        Voice(HARP, "F4 G4 A4 C5 D5 F5 G5 A5 C6:4", 1.4),
        Voice(_SWELL, "Bb3+F4+D5:7 F4+A4+C5:8"),
        Voice(CHIME, "r:10 F6:2 A6?:3", 0.5),
    ),
    0.75,
)
HEAL = Effect(
    "heal", 0.08, (Voice(CHIME, "F5 C6 A5 E6 C6 F6:4"), Voice(FLUTE, "F4+A4:4 A4+C5:5", 0.4)), 0.65
)
LIFT = Effect(
    "lift", 0.05, (Voice(_SCUFF, "C5 E5 G5"), Voice(SOFT, "r C4>A4:3"), Voice(WOOD, "r:4 D5")), 0.5
)
FIND = Effect(
    "find", 0.07, (Voice(COIN, "A5 r E5 A5 C#6 E6:4"), Voice(SOFT, "A4:5 C#5:4", 0.4)), 0.7
)
JOKER = Effect(
    "joker",
    0.045,
    (Voice(BLIP, "C5>G5:2 E5>B5 r:1 C6 D6 C6 D6"), Voice(CHIME, "r:9 G6:3", 0.8)),
    0.65,
)
SHIELD = Effect(
    "shield",
    0.05,
    (Voice(SOFT, "D4>D5:2"), Voice(BELL, "r:2 D5+A5+E6:6", 0.5), Voice(_SCUFF, "r:2 C8", 0.8)),
    0.7,
)
LEVEL_UP = Effect(
    "level up",
    0.065,
    (
        Voice(COIN, "C5 F5 A5 D5 G5 B5 C6:2 G5:1 E6:6"),
        Voice(BRASS, "F4+A4:3 G4+B4 G4+C5+E5:9", 0.35),
        Voice(DRUMS, "s?:3 s? k+c"),
    ),
    0.9,
)
EVOLVE = Effect(
    "evolve",
    0.04,
    (
        Voice(
            CHIME,
            """C4:4 G4 C5 G4 D4:3 A4 D5 A4 E4:2 B4 E5 B4 F4 C5 F5 C5
            G4:1 B4 D5 G5 A4 C5 F5 A5 B4 D5 G5 B5 C6+E6+G6:14""",
            0.7,
        ),
        Voice(_SWELL, "C3+G3:16 D3+A3:12 E3+B3:8 F3+C4 G3+D4:12 C4+G4+E5:14"),
        Voice(_WIND, "C4>C8:54", 0.2),
        Voice(DRUMS, "r:56 k+o"),
    ),
    0.95,
)
FRIEND = Effect(
    "friend",
    0.09,
    (Voice(FLUTE, "E5 G5 r E5 A5 G5 C6:4"), Voice(CHIME, "C5:3 F5 E5+G5:4", 0.5)),
    0.75,
)
TRAVEL = Effect(
    "travel",
    0.05,
    (Voice(AIR, "C5>C8:7 C8>C6:5", 0.6), Voice(CHIME, "G4 D5 A5 D5 A5 E6 A5 E6 B6?:4")),
    0.6,
)
# The grinding voice keeps this audible on speakers that cannot play the low noise.
RUMBLE = Effect(
    "rumble",
    0.08,
    (
        Voice(_WIND, "G3>C3:14"),
        Voice(_GRIND, "A1 C2 G1 B1:2 A1:1 C#2 G1:2 Bb1:1 G1? A1? F1?:2", 0.7),
        Voice(DRUMS, "k+t:3 t?:2 k:4 t?"),
    ),
    0.85,
)

EFFECTS = effects_in(globals())
