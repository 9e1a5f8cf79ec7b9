"""Synthesise the drums, bells and tunes of the example pack `english-listening`.

    python -m tools.example_recordings

The files are written as the cabinet keeps them, so that loading the pack need not encode them.
"""

import io
import math
import wave
from array import array
from collections.abc import Sequence
from itertools import accumulate

from kiosk.base.folders import examples_folder
from kiosk.packs.media.recordings import prepare_recording

RATE = 24_000
LOW, HIGH = 392, 784
SCALE = (392, 494, 587, 698, 880)
"""In hertz, and high enough for a small loudspeaker."""

Sound = list[float]


def _struck(partials: Sequence[tuple[float, float]], seconds: float, drop: float = 0) -> Sound:
    """Partials are hertz and level. Their pitch starts higher by the share `drop`, and falls."""
    sound = []
    for n in range(int(seconds * RATE)):
        time = n / RATE
        turns = math.tau * (time + drop * 0.03 * (1 - math.exp(-time / 0.03)))
        level = min(1, time / 0.003) * (1 - time / seconds) ** 2
        sound.append(level * sum(part * math.sin(turns * hertz) for hertz, part in partials))
    return sound


def drum(level: float = 1) -> Sound:
    return _struck([(190, 0.6 * level), (302, 0.25 * level), (437, 0.15 * level)], 0.16, drop=1)


def bell() -> Sound:
    return _struck([(1319, 0.3), (2640, 0.12), (3640, 0.06)], 0.6)


def note(hertz: float) -> Sound:
    return _struck([(hertz, 0.6), (2 * hertz, 0.12), (3 * hertz, 0.04)], 0.45)


def played(sounds: Sequence[Sound], gaps: float | Sequence[float]) -> Sound:
    """One after another. A gap is the seconds from one start to the next."""
    steps = gaps if isinstance(gaps, Sequence) else [gaps] * (len(sounds) - 1)
    whole: Sound = []
    for sound, start in zip(sounds, accumulate(steps, initial=0.1), strict=True):
        whole += [0.0] * (int(start * RATE) - len(whole)) + sound
    return whole + [0.0] * (RATE // 10)


def recordings() -> dict[str, Sound]:
    beat, ring, high, low = drum(), bell(), note(HIGH), note(LOW)
    rising = [note(hertz) for hertz in SCALE]
    shrinking = [0.95, 0.72, 0.54, 0.4, 0.3, 0.22]
    swelling = [drum(level) for level in (0.05, 0.11, 0.22, 0.45, 1)]
    return {
        **{f"drum-{count}": played([beat] * count, 0.55) for count in (4, 5, 6, 7)},
        "bells-and-drums-1": played([beat, ring, beat, beat, ring, beat], 0.65),
        "bells-and-drums-2": played([ring, beat, ring, ring, beat], 0.65),
        "tune-up": played(rising, 0.45),
        "tune-down": played(rising[::-1], 0.45),
        "tune-up-down": played([rising[n] for n in (0, 2, 4, 2, 0)], 0.45),
        "tune-down-up": played([rising[n] for n in (4, 2, 0, 2, 4)], 0.45),
        "high-low-high": played([high, low, high], 0.6),
        "low-high-low": played([low, high, low], 0.6),
        "high-high-low": played([high, high, low], 0.6),
        "low-low-high": played([low, low, high], 0.6),
        "drum-faster": played([beat] * 7, shrinking),
        "drum-slower": played([beat] * 7, shrinking[::-1]),
        "drum-louder": played(swelling, 0.45),
        "drum-quieter": played(swelling[::-1], 0.45),
    }


def as_wav(sound: Sound) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(array("h", (round(sample * 30_000) for sample in sound)).tobytes())
    return buffer.getvalue()


def main() -> None:
    for name, sound in recordings().items():
        path = examples_folder() / "english-listening" / f"{name}.ogg"
        path.write_bytes(prepare_recording(as_wav(sound)).data)


if __name__ == "__main__":
    main()
