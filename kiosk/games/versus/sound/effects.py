"""The effects of the tug of war. The notation is explained in `kiosk.engine.score`."""

from kiosk.engine.score import Effect, Instrument, Voice, effects_in
from kiosk.ui.sounds import AIR, BLIP, BRASS, CHIME, DRUMS, FLUTE, SOFT, WOOD

_PEA = Instrument("sine", attack=0.006, sustain=0.9, release=0.02)
_WATER = Instrument("noise", attack=0.008, decay=0.3, sustain=0.05, release=0.2)
_BUBBLE = Instrument("sine", decay=0.05, sustain=0.1, release=0.03, echo=True)

_TRILL = "E7 F#7 " * 3
WHISTLE = Effect(
    "versus whistle",
    0.018,
    (Voice(_PEA, f"{_TRILL} r:4 E7:1 {_TRILL * 4}"), Voice(AIR, "E7:6 r:4 E7:25", 0.2)),
    0.45,
)


def _heave(name: str, instrument: Instrument, call: str, ring: str) -> Effect:
    """A stamp, a swish of rope, and a "heave-ho" that leaps up, as right answers do."""
    voices = (
        Voice(DRUMS, "k:2 t", 0.7),
        Voice(AIR, "C6>C8:3", 0.25),
        Voice(instrument, call),
        Voice(CHIME, ring, 0.6),
    )
    return Effect(f"versus heave {name}", 0.055, voices, 0.8)


# A low horn for the left side and a high pipe for the right. Both fit the keys of both tunes.
HEAVE = (
    _heave("left", BRASS, "G3>A3:2 D4+A4:3", "r:2 D5:3"),
    _heave("right", FLUTE, "D5 G5 A5>C6:1 D6:2", "r:3 A6:2"),
)
SLIP = Effect(
    "versus slip",
    0.06,
    (
        Voice(SOFT, "C5>A5:1 A5>C4:4"),
        Voice(DRUMS, "r:5 t:1", 0.9),
        Voice(BLIP, "r:5 C3>G3:1 G3>D3?:2", 0.5),
    ),
    0.6,
)
# It starts when the loser takes off, so that the water is heard on landing, 0.6 seconds in.
SPLASH = Effect(
    "versus splash",
    0.06,
    (
        Voice(FLUTE, "G4>G6:5 G6>G5:5", 0.4),
        Voice(DRUMS, "r:10 k+t:1", 0.9),
        Voice(_WATER, "r:10 C7>C5:12"),
        Voice(_WATER, "r:11 C8>G6:12", 0.5),
        Voice(_BUBBLE, "r:19 C5>C6:1 r G4>G5 r:2 E5>E6:1 r:2 A5>A6?:1", 0.4),
    ),
    0.9,
)
READY = Effect(
    "versus ready", 0.06, (Voice(BRASS, "C5 C5 F5+A4:3"), Voice(WOOD, "C6 C6 F6", 0.5)), 0.6
)

EFFECTS = effects_in(globals())
