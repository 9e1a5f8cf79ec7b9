"""The effects of Practice. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Effect, Voice, effects_in
from kiosk.ui.sounds import AIR, CHIME, FLUTE, SOFT

# The lanterns climb a pentatonic scale on the way across.
LIT = tuple(
    Effect(f"practice lit {n}", 0.05, (Voice(CHIME, f"{pitch}:4"),), 0.42)
    for n, pitch in enumerate(("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6"), 1)
)
STAR = Effect("practice star", 0.08, (Voice(FLUTE, "D5 A5:3"),), 0.5)
SPLASH = Effect(
    "practice splash", 0.05, (Voice(AIR, "C8>C6:5"), Voice(SOFT, "r:1 C4>C5:2", 0.6)), 0.7
)
FESTIVAL = Effect(
    "practice festival",
    0.09,
    (Voice(CHIME, "C5 E5 G5 A5 C6 D6 E6+G6:6"), Voice(SOFT, "C4+G4:3 F4+A4 E4+C5:6", 0.5)),
    0.85,
)

EFFECTS = effects_in(globals())
