"""The effects of sorting. None of them tells a right throw from a wrong one."""

from kiosk.engine.score import Effect, Voice, effects_in
from kiosk.ui.sounds import AIR, BLIP, CHIME, SOFT, WOOD

THROW = Effect("sorting throw", 0.03, (Voice(SOFT, "C4>C5:3"), Voice(AIR, "C6>G7:5", 0.6)), 0.5)
# Each item lands one step higher, and the last one always on the octave.
LANDINGS = tuple(
    Effect(
        f"sorting landing {n}",
        0.035,
        (Voice(SOFT, "G3>C3:2"), Voice(WOOD, "C4", 0.6), Voice(BLIP, f"r:1 {pitch}:3", 0.7)),
        0.55,
    )
    for n, pitch in enumerate(("C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6"), 1)
)
TAKE_BACK = Effect("sorting back", 0.04, (Voice(SOFT, "C3>G3:1 G5>C5:3"),), 0.45)
ALL_THROWN = Effect("sorting done", 0.06, (Voice(CHIME, "r:3 G5:1 G5:3"),), 0.4)

EFFECTS = effects_in(globals())
