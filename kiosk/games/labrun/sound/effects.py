"""The effects of Lab run. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Effect, Instrument, Voice, effects_in
from kiosk.ui.sounds import AIR, BLIP, BRASS, CHIME, COIN, DRUMS, SOFT, WOOD

VACUUM_TICKS = 12
"""`VACUUM` joins up into a steady rush when it is played this many ticks apart."""

_TAP = Instrument("noise", attack=0.003, decay=0.025, sustain=0, release=0.02)
_DRAUGHT = Instrument("noise", attack=0.08, sustain=1, release=0.16)
_STEAM = Instrument("noise", attack=0.02, decay=0.35, sustain=0.1, release=0.15)
_DROP = Instrument("sine", attack=0.003, decay=0.05, sustain=0.2, release=0.02)
_MOTOR = Instrument("saw", attack=0.01, decay=0.1, sustain=0.6, release=0.04, cutoff=900)
_GROWL = Instrument("saw", attack=0.04, sustain=0.8, release=0.15, cutoff=1500, vibrato=1.2)
_SIGNAL = Instrument("pulse", sustain=0.8, release=0.04, cutoff=1800)

# Effects that are heard every second are short and quiet.
JUMP = Effect("jump", 0.04, (Voice(SOFT, "A4 D5>D6:2"), Voice(_TAP, "C6", 0.4)), 0.4)
LAND = Effect("land", 0.05, (Voice(_TAP, "D6>D5"), Voice(_DROP, "G4>C4", 0.6)), 0.36)
BUMP = Effect(
    "bump",
    0.04,
    (Voice(WOOD, "A4+D5 F4"), Voice(BLIP, "D4>G3:2", 0.8), Voice(_TAP, "E6", 0.5)),
    0.65,
)
SPRING = Effect(
    "spring", 0.04, (Voice(SOFT, "G3>G4 D4>D5 G4>G5:3"), Voice(_DROP, "C4>C3", 0.6)), 0.5
)
# Each repeat swells while the last fades. It is noise, as a pitched hum would beat against itself.
VACUUM = Effect("vacuum", 0.235, (Voice(_DRAUGHT, "D5"),), 0.22)
GULPS = tuple(
    Effect(
        f"gulp {number}",
        0.035,
        (
            Voice(SOFT, "G4>C4 C4>C5:2", 1, up),
            Voice(CHIME, "r:3 C5:2", 0.7, up),
            Voice(_TAP, "C6>C7:2", 0.4),
        ),
        0.6,
    )
    for number, up in enumerate((2, 4, 6, 7, 9, 11, 13, 14), 1)
)
STOMP = Effect(
    "stomp",
    0.04,
    (Voice(BLIP, "D5>D4 G4>G5:2"), Voice(_TAP, "G6>G5:2", 0.8), Voice(DRUMS, "t", 0.8)),
    0.65,
)
OUCH = Effect(
    "ouch",
    0.05,
    (Voice(BLIP, "B5>E5 G5>C5 E5>G4:3"), Voice(SOFT, "r:2 D#5>F#4:3", 0.5), Voice(DRUMS, "s")),
    0.75,
)
SPLASH = Effect(
    "lab splash",
    0.05,
    (
        Voice(AIR, "G5>G7:2 E7>G5:6"),
        Voice(_DROP, "C5>C4:2 r:1 A4>A5 r F5>F6? C5>C6? r G5>G6?", 1.2),
    ),
    0.65,
)
TOO_HEAVY = Effect(
    "too heavy",
    0.055,
    (Voice(_MOTOR, "D3>G3:2 r:1 D3>G#3:2 G3>C3:3"), Voice(WOOD, "r:7 C4:1", 0.8)),
    0.65,
)
OVERHEAT = Effect(
    "overheat",
    0.06,
    (
        Voice(BLIP, "A5 r A5 r A5", 1.2),
        Voice(_STEAM, "r:4 A7>C7:8", 0.8),
        Voice(_MOTOR, "r:4 A4>A2:7", 0.5),
    ),
    0.65,
)
UPGRADE = Effect(
    "upgrade",
    0.075,
    (
        Voice(BRASS, "A4 D5 F#5 A5:2 F#5:1 G5 A5 B5 C#6 D6:7"),
        Voice(BRASS, "D4+F#4:6 D4+G4:2 E4+A4 D4+F#4+A4:7", 0.45),
        Voice(CHIME, "r:11 F#6:1 A6 D7?:3", 0.5),
        Voice(DRUMS, "k:3 s s?:2 s?:1 s k+o", 0.9),
    ),
    0.95,
)
GEAR = Effect(
    "gear",
    0.045,
    (Voice(WOOD, "D5 A5 D5"), Voice(_TAP, "C7 E7 C7", 0.5), Voice(COIN, "r:3 F#5:1 A5 E6:3", 0.7)),
    0.65,
)
TIME_BONUS = Effect(
    "time bonus",
    0.055,
    (Voice(WOOD, "A5+E6:2 E5+B5"), Voice(CHIME, "r:4 A5:1 C#6 E6 A6:3", 0.8)),
    0.7,
)
COMBO = Effect(
    "combo",
    0.05,
    (Voice(COIN, "A5 F#5 A5 B5 r D6 F#6:4"), Voice(SOFT, "D5:3 G5:2 A5+D5:5", 0.4)),
    0.75,
)
COMBO_OVER = Effect("combo over", 0.06, (Voice(SOFT, "A5 E5 C#5? A4?:2"),), 0.35)
BEEP = Effect("beep", 0.13, (Voice(_SIGNAL, "A4"), Voice(SOFT, "A5", 0.4)), 0.4)
GO = Effect(
    "go",
    0.11,
    (Voice(_SIGNAL, "D5+A5:4"), Voice(CHIME, "D6:4", 0.8), Voice(DRUMS, "k+o")),
    0.8,
)
DOOR = Effect(
    "door",
    0.06,
    (
        Voice(WOOD, "G4 D4"),
        Voice(_STEAM, "r E7>G6:5", 0.7),
        Voice(_MOTOR, "r:2 G2>D3:6", 0.6),
        Voice(DRUMS, "r:8 k+t", 0.7),
    ),
    0.65,
)
POP = Effect("pop", 0.025, (Voice(_DROP, "G4>G6:2"), Voice(_TAP, "C7", 0.2)), 0.45)
# Two voices a semitone apart rasp, which is audible on speakers that cannot play the low noise.
ROAR = Effect(
    "roar",
    0.09,
    (Voice(_GROWL, "A2>F3+Bb2>F#3:3 F3>G2+F#3>G#2:7"), Voice(_DRAUGHT, "C5>C6:3 C6>C4:6", 0.9)),
    0.9,
)
SPIT = Effect("spit", 0.04, (Voice(_TAP, "C6 G7>C6:2"), Voice(SOFT, "r A5>A4:3", 0.7)), 0.5)
BOSS_DOWN = Effect(
    "boss down",
    0.08,
    (
        Voice(DRUMS, "k+s:3 k+s:2 t k+s t:1 t k+c"),
        Voice(_GROWL, "A4>D4:3 G4>C4 F4>D2:6", 0.6),
        Voice(_STEAM, "r:11 C7>C4:6", 0.8),
        Voice(_DROP, "r:13 D5>D6:1 r F5>F6 A5>A6", 0.7),
        Voice(CHIME, "r:18 D5:1 F#5 A5 D6+F#6:5", 0.8),
    ),
    0.95,
)
EXIT = Effect(
    "exit",
    0.07,
    (
        Voice(COIN, "A5:2 A5:1 F#5 r D5 F#5 A5 D6:5"),
        Voice(SOFT, "D4+A4:5 E4+A4:3 F#4+D5:5", 0.4),
        Voice(AIR, "C6>C8:8", 0.2),
    ),
    0.85,
)
MEDAL = Effect(
    "medal",
    0.06,
    (
        Voice(DRUMS, "s? s? s? s k+o", 0.8),
        Voice(BRASS, "r:4 D4+A4+F#5:9", 0.4),
        Voice(CHIME, "r:4 D6:2 A5:1 D6 F#6 A6:5"),
    ),
    0.85,
)

EFFECTS = effects_in(globals())
