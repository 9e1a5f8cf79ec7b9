"""The effects of the practice test. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Effect, Voice, effects_in
from kiosk.ui.sounds import AIR, CHIME, SOFT

BURNER = Effect("test burner", 0.06, (Voice(AIR, "C5>G6:5"), Voice(SOFT, "C4>G4:4", 0.6)), 0.6)
LANDING = Effect(
    "test landing",
    0.09,
    (Voice(CHIME, "G5 E5 G5 C6 D6 C6+E6:5"), Voice(SOFT, "C4+E4:3 G3+D4:2 C4+G4:5", 0.5)),
    0.8,
)

EFFECTS = effects_in(globals())
