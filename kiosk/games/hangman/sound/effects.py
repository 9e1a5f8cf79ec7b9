"""The effects of hangman. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Effect, Instrument, Voice, effects_in
from kiosk.ui.sounds import AIR, BLIP, BRASS, CHIME, DRUMS, FLUTE, SOFT, WOOD

_DROP = Instrument("sine", decay=0.05, sustain=0.1, release=0.03, echo=True)

# The pitches are pentatonic, so that overlapping blips never clash.
FOUND = tuple(
    Effect(f"hangman found {n}", 0.04, (Voice(CHIME, f"{pitch}:3"), Voice(BLIP, pitch, 0.4)), 0.55)
    for n, pitch in enumerate(("G5", "A5", "C6", "D6", "E6"), 1)
)
MISS = Effect(
    "hangman miss",
    0.06,
    (Voice(SOFT, "A4>C5:1 r F4>C4:4"), Voice(BLIP, "r:2 F3>C3:4", 0.4)),
    0.6,
)
WORD = Effect(
    "hangman word",
    0.07,
    (
        Voice(CHIME, "G5 C6 E6 D6 E6 G6+C6:5"),
        Voice(BLIP, "C4+G4:2 r:1 G4+B4:2 E4+C5:4", 0.35),
    ),
    0.9,
)
# It slithers down and ends on a plop, which is meant to get a laugh.
LOST = Effect(
    "hangman lost",
    0.09,
    (
        Voice(FLUTE, "G5>F#5:2 F5>E5 Eb5>G4:5"),
        Voice(SOFT, "C4:2 Bb3 Ab3>C3:5", 0.6),
        Voice(_DROP, "r:10 C5>C6:1"),
    ),
    0.65,
)
REVEAL = Effect(
    "hangman reveal", 0.04, (Voice(CHIME, "D5 A5 E6 B5 F#6:4"), Voice(AIR, "C7>C8:6", 0.2)), 0.6
)
STRIKE = Effect(
    "hangman strike", 0.04, (Voice(AIR, "C7>G7:2 r:1 G7>C6:3"), Voice(WOOD, "E5:3 C5", 0.5)), 0.5
)
DRIP = Effect("hangman drip", 0.05, (Voice(_DROP, "G5>G6 r:2 D5>D6?:1"),), 0.45)
KNOCK = Effect(
    "hangman knock", 0.11, (Voice(WOOD, "G4+C#5 G4+C#5? A4+D#5!"), Voice(DRUMS, "t t? t", 0.5)), 0.6
)
RECORD = Effect(
    "hangman record",
    0.075,
    (
        Voice(BRASS, "C5 C5 F5:2 A5 G5:1 A5 C6:6"),
        Voice(BRASS, "A4 A4 C5:2 F5 E5:1 E5 F5+A4:6", 0.5),
        Voice(CHIME, "r:8 F5:1 A5 C6 F6:3", 0.6),
    ),
    0.75,
)

EFFECTS = effects_in(globals())
