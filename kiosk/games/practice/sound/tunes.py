"""The tune of Practice. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Part, Tune, Voice
from kiosk.ui.sounds import BASS, BELL, FLUTE, HARP, STRINGS

_OUT = """
    E5:6 G5:2 A5:4 G5 | E5:6 D5:2 C5:8 | A4:4 C5 F5:6 E5:2 | D5:12 r:4 |
    E5:6 G5:2 C6:4 G5 | A5:6 G5:2 E5:8 | F5:4 A5 G5 D5 | C5:12 r:4"""
_BACK = """
    A5:8 C6:4 A5 | G5:8 E5 | F5:6 E5:2 D5:4 A5 | E5:12 r:4 |
    C6:6 A5:2 F5:8 | B5:6 G5:2 E5:8 | A5:4 F5 D5 F5 | G5:12 r:4"""
_CURRENT = (
    Voice(HARP, "1:2 2 3 4 5 4 3 2"),
    Voice(STRINGS, "1+2+3:16", 0.7),
    Voice(BASS, "I:10 V:6", 0.5),
)

DUSK = Tune(
    "practice dusk",
    88,
    (
        Part("C | Am | F | G | C | Am | F G | C", (Voice(FLUTE, _OUT, 0.7), *_CURRENT)),
        Part("F | C | Dm | Am | F | Em | Dm | G", (Voice(BELL, _BACK, 0.8), *_CURRENT)),
    ),
)

TUNES = (DUSK,)
