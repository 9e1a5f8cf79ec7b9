"""The effects of the class quiz. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Effect, Instrument, Voice, effects_in
from kiosk.ui.sounds import AIR, BLIP, BRASS, CHIME, COIN, DRUMS, FLUTE, REED, SOFT

_GROWL = Instrument("saw", attack=0.05, sustain=0.9, release=0.2, cutoff=1400, vibrato=1.2)
_RUSH = Instrument("noise", attack=0.06, decay=0.5, sustain=0.4, release=0.25)
_BANG = Instrument("noise", attack=0.004, decay=0.16, sustain=0.05, release=0.2)
_METAL = Instrument("bell", attack=0.002, decay=0.1, sustain=0.05, release=0.12, cutoff=6000)

CARD_READ = Effect("class card read", 0.03, (Voice(SOFT, "A5 D6?:2"),), 0.2)
"""The same for every card and letter, and soft, since thirty come within seconds."""
CLOSE = Effect(
    "class close", 0.07, (Voice(DRUMS, "t t k+c:4", 0.7), Voice(CHIME, "r:2 D4+A4+D5:6")), 0.8
)
CHARGE = Effect("class charge", 0.05, (Voice(AIR, "C5>C8:6", 0.5), Voice(SOFT, "D4>D6:6")), 0.5)
BLOWS = tuple(
    Effect(f"class blow {note}", 0.03, (Voice(DRUMS, "k+s", 0.6), Voice(COIN, f"{note}:3")), 0.6)
    for note in ("D4", "F4", "G4", "A4", "C5", "D5", "F5", "G5", "A5", "C6", "D6")
)
"""A volley climbs this scale, which fits every battle tune."""
PERFECT = Effect(
    "class perfect",
    0.05,
    (Voice(CHIME, "D5 F#5 A5 D6 F#6 A6 D6+A6:8"), Voice(BRASS, "r:6 D4+A4+F#5:8", 0.5)),
    0.9,
)
BLAST = Effect("class blast", 0.06, (Voice(_BANG, "C6>C3:8"), Voice(DRUMS, "k+t", 0.9)), 0.9)
CLANG = Effect(
    "class clang",
    0.06,
    (Voice(_METAL, "E5+Bb5+F6:4 Eb5+A5?:3 E5+Bb5?:2 F5+B5?"), Voice(DRUMS, "k+c", 0.7)),
    0.9,
)
SPIT = Effect("class spit", 0.06, (Voice(_RUSH, "C5>C7:3 C7>C5:8"),), 0.65)
SHIELD = Effect(
    "class shield", 0.04, (Voice(CHIME, "A5 E6 A6:5"), Voice(SOFT, "A4>A5:4", 0.5)), 0.6
)
RUMBLE = Effect(
    "class rumble", 0.1, (Voice(_RUSH, "C3>C4:14"), Voice(DRUMS, "t?:2 t? t t:1 t t t t t k")), 0.7
)
JEER = Effect("class jeer", 0.05, (Voice(REED, "A3>F3:2 r:1 G3>Eb3:2 r:1 F3>C3:4"),), 0.5)
DEFLATE = Effect(
    "class deflate", 0.1, (Voice(BLIP, "D3>A3:3 G3>D4 C4>A4 G4>D6:5"), Voice(AIR, "C6>C8:14", 0.4))
)
FLEE = Effect("class flee", 0.1, (Voice(FLUTE, "D4>D7:11"), Voice(CHIME, "r:12 A6+D7:3")), 0.45)
CHEER = Effect(
    "class cheer",
    0.08,
    (Voice(_RUSH, "C6>C7:6 C7>G6:12", 0.7), Voice(FLUTE, "r:2 C6>G6:2 r:1 C6>A6:2 A6>E6:3", 0.5)),
    0.7,
)


def _roar(boss: str, cry: Voice, breath: str) -> Effect:
    return Effect(f"class roar {boss}", 0.07, (cry, Voice(_RUSH, breath, 0.6)), 0.8)


ROARS = {
    "dragon": _roar("dragon", Voice(_GROWL, "D2>D3+Eb2>Ab2:4 D3>F2+Ab2>D2:12"), "C4>C6:4 C6>C4:12"),
    "kraken": _roar(
        "kraken",
        Voice(_GROWL, "F2>C3:2 G2>D3 A2>F3 F3>A2+B2>F2:10"),
        "C5>C6:2 C5>C6 C5>C6 C6>C3:10",
    ),
    "robot": _roar("robot", Voice(_METAL, "A5+D3 Bb5+Eb3 " * 8), "C3>C5:16"),
}

EFFECTS = (*effects_in(globals()), *ROARS.values())
