"""The effects of the class quiz. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Effect, Voice, effects_in
from kiosk.ui.sounds import CHIME, DRUMS, SOFT

CARD_READ = Effect("class card read", 0.03, (Voice(SOFT, "A5 D6?:2"),), 0.2)
"""The same for every card and letter, and soft, since thirty come within seconds."""
CLOSE = Effect(
    "class close", 0.07, (Voice(DRUMS, "t t k+c:4", 0.7), Voice(CHIME, "r:2 D4+A4+D5:6")), 0.7
)

EFFECTS = effects_in(globals())
