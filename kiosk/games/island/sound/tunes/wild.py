"""The tune for a scuffle with a wild creature."""

from kiosk.engine.score import Part, Tune, Voice
from kiosk.ui.sounds import BASS, BELL, DRUMS, LEAD, PLUCK, REED

_TEASE = """
    C5:2 F5 r A5:1 G#5 A5:2 F5 C5:4 | D5:2 F5 r Bb5:1 A5 Bb5:2 F5 D5:4 |
    C5:2 F5 A5 C6 r A5 F5:4 | G5:2 r E5 r C5>C6:4 r |
    C5:2 F5 r A5:1 G#5 A5:2 F5 C5:4 | D5:2 F#5 r A5:1 G#5 A5:2 C6 A5:4 |
    Bb5:2 G5 D5 G5 E5 G5 C5 E5 | F5:2 r C5 r F5:4 r"""
_CHASE = """
    D5:3 F5 Bb5:2 A5:1 Bb5 A5:2 F5:4 | C5:3 F5 A5:2 G5:1 A5 G5:2 F5:4 |
    B4:2 D5 G5 D5 B5 G5 F5 D5 | E5:2 r G5 r C6 Bb5 G5 E5"""
_BAND = (
    Voice(PLUCK, "r:2 1+2+3 r 1+2+3 r 1+2+3 r 1+2+3:1 1+2+3?"),
    Voice(BASS, "I:2 r V r I r V III"),
    Voice(DRUMS, "k:2 h s h k h s h | k h s h k:1 k h:2 s t:1 t?"),
)

WILD = Tune(
    "wild",
    144,
    (
        Part("F | Bb | F | C | F | D7 | Gm C | F", (Voice(REED, _TEASE), *_BAND)),
        Part("Bb | F | G7 | C7", (Voice(LEAD, _CHASE), Voice(BELL, _CHASE, 0.4), *_BAND)),
    ),
)
