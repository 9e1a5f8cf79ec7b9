"""The floors' tunes: drops of water, and then the echo of a tune from the island above."""

from dataclasses import replace

from kiosk.engine.score import Part, Tune, Voice
from kiosk.games.island.sound.tunes.walks import WALKS
from kiosk.ui.sounds import BASS, BELL, FLUTE, HARP, STRINGS

_SLOW = 110
"""A faster tune is slowed down."""


def _echo(walk: Tune) -> Tune:
    beat, first, second = walk.steps, walk.parts[0], walk.parts[-1]
    bar = 4 * beat
    band = (
        Voice(STRINGS, f"1+2+3:{bar}", 0.7),
        Voice(BASS, f"I:{bar - 2} I?:2", 0.5),
    )
    drops = Voice(BELL, f"6:2 4? r:{bar - 8} 5:2 3? | r:4 7:2 5? r:{bar - 8}", 0.55)
    steps = Voice(HARP, f"3:{bar // 2} 2:{bar // 2 - 2} 1?:2", 0.7)
    parts = (
        Part(" | ".join(first.chords.split("|")[:4]), (drops, steps, *band)),
        Part(first.chords, (Voice(FLUTE, first.voices[0].notes, 0.7, -12), drops, *band)),
        Part(second.chords, (Voice(BELL, second.voices[0].notes, 0.7), steps, *band)),
    )
    name = walk.name.replace("walk: ", "floor: under ")
    tempo = walk.tempo * 5 // 6 if walk.tempo > _SLOW else walk.tempo
    return replace(walk, name=name, tempo=tempo, parts=parts)


FLOORS = tuple(map(_echo, WALKS))
"""One for each habitat."""
