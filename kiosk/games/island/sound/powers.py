"""The sounds of the friends' moves, the trainers' tricks and the risk.

The notation is explained in `kiosk.engine.score`.
"""

from kiosk.engine.score import Effect, Voice
from kiosk.ui.sounds import AIR, BELL, BLIP, BRASS, CHIME, COIN, DRUMS, FLUTE, HARP, SOFT, WOOD

RISK = Effect(
    "risk", 0.05, (Voice(BRASS, "D4+A4:2 F4+C5:1 G4+D5:4"), Voice(DRUMS, "t:2 t:1 k+s:4")), 0.65
)

_MOVES = {
    "krabbo": (Voice(WOOD, "A5 E5 A5 E5 A5 E5 r:2 C6:1 C6"), Voice(BLIP, "r:8 E5>E6:2")),
    "puffino": (Voice(SOFT, "C4>G4:2 C4>C5 C4>G5:3"), Voice(AIR, "r:7 G7>C6:4", 0.5)),
    "medulux": (Voice(BELL, "F5:3 A5 C6+F5:6"),),
    "eiko": (Voice(BRASS, "G4:2 G4:1 C5:2 G4:1 C5+E5:5"), Voice(WOOD, "C5:3 C5 G5")),
    "fluflu": (Voice(AIR, "C8:1 r E8 r C8>G7:3", 0.6), Voice(CHIME, "r:7 B5:1 E6:3")),
    "cervimo": (Voice(HARP, "D5 F5 A5 D6 A5 D6:5"), Voice(FLUTE, "D4+A4:10", 0.3)),
    "snegli": (Voice(SOFT, "C4>D4:3 D4>E4 E4>G4"), Voice(BELL, "r:9 G5:3", 0.7)),
    "irrli": (Voice(FLUTE, "E5>B5:2 B5>F5 F5>C6 C6>F#5:5"),),
    "moddo": (Voice(SOFT, "G5>C4:6 C4>F4:1 G3>D4 C4>G3:2"), Voice(DRUMS, "r:6 k+s:3")),
    "skarabi": (Voice(COIN, "A4 A5 A4 A5 C5 C6 D5 D6 E6:3"), Voice(DRUMS, "k:2 o k o k+s:3")),
    "kaktu": (Voice(BLIP, "B5 r C6 r C#6 r D6>A5:4"), Voice(WOOD, "B5:2 C6 C#6")),
    "sablissa": (Voice(CHIME, "A5 G#5 F5 E5:2 F5:1 G#5 A5:4"), Voice(AIR, "C8>C7:10", 0.2)),
    "nubo": (Voice(AIR, "C5>C7:4 C8>C4:8"), Voice(DRUMS, "r:4 k+c:2 t k t"), Voice(SOFT, "G4:4")),
    "zefi": (Voice(AIR, "C6>C8:9", 0.5), Voice(FLUTE, "G5 A5 G5 A5 B5 C6 D6:4")),
    "kitara": (Voice(FLUTE, "C5>C6:5 A5:2 C6:4"), Voice(HARP, "F4:2 A4 C5 F5:4")),
    "tikko": (Voice(WOOD, "C5 D5 E5 F5 G5 A5 B5"), Voice(BLIP, "r:7 C6>G6:3")),
    "dentado": (Voice(BLIP, "C3>C4:4 G3>G4:3 C4>C5:4"), Voice(DRUMS, "h:4 s:3 s")),
    "kukuron": (Voice(FLUTE, "G5:2 E5:3 r:1 G5:2 E5:4"),),
    "flokki": (Voice(SOFT, "C5:1 C5 G4:2 G4 C4:4"), Voice(DRUMS, "h:2 t? t k+s:4")),
    "narvi": (Voice(CHIME, "B6 F#6 D6 B5 F#5 B5+F#6:6"), Voice(AIR, "r:5 C8:3", 0.4)),
    "borea": (Voice(CHIME, "E5 G#5 A#5 B5 D#6 E6:5"), Voice(FLUTE, "E4+B4:10", 0.4)),
    "stelli": (Voice(COIN, "E6 r C6 r G5 r:2 C6:1 G6:4"),),
    "kometo": (Voice(FLUTE, "C6>G6:2 G6>C6:3"), Voice(BLIP, "r:6 G4>C4:2 r:1 G4>C4:2")),
    "lunara": (Voice(BELL, "G5:2 E5 G5 C5+E5:6"), Voice(FLUTE, "C4+G4:12", 0.3)),
}
_TRICKS = (
    (Voice(AIR, "C8>C6:4"), Voice(SOFT, "r:3 G4>C4:2 C4>E4 E4>C4")),
    (Voice(HARP, "E4>E5:2"), Voice(AIR, "r:1 C8>C7:5", 0.4), Voice(WOOD, "r:6 A4:1 A4?")),
    (Voice(WOOD, "D5:2 C5 D5"), Voice(SOFT, "r:6 F4>C5:2 A4>F5:3")),
    (Voice(CHIME, "D5 D#5 F#5 G5 F#5 D#5 D5+D6:4"),),
    (Voice(AIR, "C5>C8:4 C8>C5:6"), Voice(FLUTE, "A5>D5:9", 0.4)),
    (Voice(BELL, "C5+F#5:3 C5+G5?:4"), Voice(DRUMS, "s:1 h h t")),
    (Voice(WOOD, "B5 F5 A5 D5 G4"), Voice(AIR, "r:3 C8>C6:5", 0.5), Voice(SOFT, "r:4 F4>C4:3")),
    (Voice(CHIME, "A6 E6 C6 A5 E5 A5+E6:5"),),
)

MOVE_SOUNDS = {name: Effect(f"move of {name}", 0.06, own, 0.58) for name, own in _MOVES.items()}
TRICK_SOUNDS = {k: Effect(f"trick {k}", 0.06, own, 0.58) for k, own in enumerate(_TRICKS, 1)}
