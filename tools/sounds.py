"""Write every tune and effect into a folder as WAV files, and print their levels and faults."""

import math
import re
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import kiosk
from kiosk.engine import synth
from kiosk.engine.audio import MUSIC_LEVEL
from kiosk.engine.score import Effect, Tune
from kiosk.games.labrun.sound.tunes import boss_tune, zone_tune

Sound = Tune | Effect

FULL_SCALE = 32768
_MOMENT = synth.RATE // 10
"""For about so long the ear adds a sound up, so a shorter one seems softer."""
_TUNE = 20 * math.log10(synth.TUNE_RMS)
_SOFTEST_EFFECT, _LOUDEST_EFFECT = -40, -15
_HEADROOM = -1
_LONGEST_EFFECT = 3.5
_SILENT = 100


def _within(value: object) -> Iterator[Sound]:
    if isinstance(value, Sound):
        yield value
    elif isinstance(value, tuple | list | dict):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _within(member)


def every_sound() -> dict[Sound, str]:
    """Each with its owner, which is `ui` or a game."""
    root, found = Path(kiosk.__file__).parent, {}
    for file in (*sorted(root.glob("ui/**/*.py")), *sorted(root.glob("games/**/*.py"))):
        if "kiosk.engine.score" in file.read_text(encoding="utf-8"):
            path = file.relative_to(root).with_suffix("").parts
            module = import_module(".".join(("kiosk", *path)).removesuffix(".__init__"))
            for sound in _within(list(vars(module).values())):
                found.setdefault(sound, path[path[0] == "games"])
    hurried = (*(zone_tune(zone, hurry=True) for zone in range(1, 6)), boss_tune(hurry=True))
    return found | dict.fromkeys(hurried, "labrun")


def _decibels(level: float) -> float:
    return 20 * math.log10(level / FULL_SCALE)


def peak(samples: Sequence[int]) -> float:
    """In decibels of full scale."""
    return _decibels(max(max(samples), -min(samples)))


def loudness(sound: Sound, samples: Sequence[int]) -> float:
    """The RMS of a whole tune, or of an effect's loudest moment, in decibels of full scale."""
    if isinstance(sound, Tune):
        some = samples[::17]
        return _decibels(math.hypot(*some) / math.sqrt(len(some)))
    starts = range(0, len(samples), _MOMENT // 4)
    return _decibels(max(math.hypot(*samples[n : n + _MOMENT]) for n in starts) / _MOMENT**0.5)


def faults(sound: Sound, samples: Sequence[int]) -> list[str]:
    level, top = loudness(sound, samples), peak(samples)
    if isinstance(sound, Tune):
        found = {"uneven": abs(level - _TUNE) > 0.5, "clips": top > _HEADROOM}
    else:
        over_music = 10 ** (top / 20) + MUSIC_LEVEL * synth.TUNE_PEAK
        found = {
            "uneven": not _SOFTEST_EFFECT <= level <= _LOUDEST_EFFECT,
            "clips": over_music > 1,
            "too long": len(samples) > _LONGEST_EFFECT * synth.RATE,
        }
    found["off centre"] = abs(sum(samples[::7])) > 0.005 * FULL_SCALE * len(samples[::7])
    found["clicks at the start"] = abs(samples[0]) > _SILENT
    if isinstance(sound, Tune) and sound.loops:
        around = (*pairwise(samples[-320:]), *pairwise(samples[:320]))
        steepest = max(_SILENT, *(abs(a - b) for a, b in around))
        found["clicks at the seam"] = abs(samples[0] - samples[-1]) > steepest
    else:
        found["clicks at the end"] = abs(samples[-1]) > _SILENT
    return [fault for fault, present in found.items() if present]


def main(folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    print(f"{'':48} seconds  peak dB  loudness dB")
    faulty = False
    for sound, owner in every_sound().items():
        file = synth.wav(sound)
        name = re.sub(r"\W+", "-", f"{owner} {type(sound).__name__.lower()} {sound.name}")
        (folder / f"{name}.wav").write_bytes(file)
        samples = memoryview(file[synth.HEADER :]).cast("h")
        seconds, found = len(samples) / synth.RATE, faults(sound, samples)
        levels = f"{peak(samples):8.1f} {loudness(sound, samples):12.1f}"
        print(f"{name:48} {seconds:7.2f} {levels}", *found, sep="  ")
        faulty |= bool(found)
    return faulty


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python tools/sounds.py FOLDER")
    sys.exit(main(Path(sys.argv[1])))
