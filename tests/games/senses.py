"""Helpers that inspect pictures and tunes, for the tests of art and music."""

from dataclasses import replace

import pygame

from kiosk.engine.score import Part, harmony, read


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def colours(surface):
    data = pixels(surface)
    return set(zip(data[::3], data[1::3], data[2::3], strict=True))


def melody(tune, part):
    return read(replace(tune, parts=(Part(part.chords, part.voices[:1]),)))[0]


def longest_dissonance(tune):
    """The most steps for which a note of the melody is not in its chord."""
    dissonances = []
    for part in tune.parts:
        chords = harmony(part, 4 * tune.steps)
        for note in melody(tune, part):
            under = chords[note.start : note.start + note.length]
            dissonances.append(sum(int(note.pitch) % 12 not in chord for chord in under))
    return max(dissonances)
