"""A file for the teacher to look at, with no more of its media than the cabinet has room for."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.base.progress import Progress
from kiosk.packs.reading import Reading
from kiosk.packs.words import samples_of

HELD_BYTES = 4 << 20
"""About a hundred photos. Leafing on past them has the file read again."""
_AHEAD = 3
"""So many questions after the one in sight are held for each one before it."""


def read_around(read: Callable[[Progress], Reading], place: int, progress: Progress) -> Reading:
    """Keep the media of the samples, and of the questions near the one at `place`.

    It runs in a child process, so the rest never reaches the cabinet's own.
    """
    reading = read(progress)
    if not (reading.pack and reading.media):
        return reading
    questions = reading.pack.recorded()

    def distance(number: int) -> int:
        return min((number - place) % len(questions), _AHEAD * ((place - number) % len(questions)))

    first, *others = (questions[n] for n in sorted(range(len(questions)), key=distance))
    needed = (first, *samples_of(reading.pack, reading.doubts))
    held = {medium for question in needed for medium in question.media()}
    size = sum(len(reading.media[medium].data) for medium in held)
    for question in others:
        size += sum(len(reading.media[medium].data) for medium in question.media() - held)
        if size > HELD_BYTES:
            break
        held |= question.media()
    return replace(reading, media={medium: reading.media[medium] for medium in held})
