"""Tunes and sound effects written as text. Nothing is parsed until it is rendered.

A note string is words separated by spaces, with `|` between bars:

    C4 F#4 Bb3   pitches; A4 is 440 Hz
    E5:6         a length in steps, which holds until the next one is given (at first 1)
    r            a rest
    C4+E4        sounded together
    C4>G4        a slide
    C4! C4?:2    louder, softer
    k s t h o c  drums: kick, snare, tom, hi-hat, open hi-hat, cymbal

An accompaniment can follow the chords of its part instead of naming pitches:

    I III V VIII   the chord's root (the first from the instrument's `floor` up), its third,
                   its fifth, and the root's octave
    1 2 3 ... 9    the chord's tones counted up from `floor`, which picks the nearest inversion

Chords are written `Am | F G7`, and those in one bar share it equally. After the root comes
nothing (major), `m`, `7`, `m7`, `maj7`, `sus` or `dim`. A voice with fewer bars than its part
is repeated. An effect has neither bars nor chords.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SIGNS = {"": 0, "#": 1, "b": -1}
_CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
    "dim": (0, 3, 6),
}
_DEGREES = ("I", "III", "V", "VIII")
_DRUMS = frozenset("ksthoc")
_ACCENTS = {"": 1.0, "!": 1.3, "?": 0.55}


class ScoreError(ValueError):
    """A score breaks the notation."""


@dataclass(frozen=True)
class Instrument:
    """A wave and its shape in time. Times are in seconds."""

    wave: Literal["pulse", "triangle", "saw", "sine", "bell", "noise", "drums"]
    volume: float = 1.0
    duty: float = 0.5  # of a pulse
    attack: float = 0.004
    decay: float = 0.2  # to fall about two thirds of the way to `sustain`
    sustain: float = 0.6
    release: float = 0.05
    cutoff: float = 2500  # Hz; overtones above it are softened
    vibrato: float = 0.0  # semitones; sets in as a note is held
    echo: bool = False
    floor: str = "G3"  # the lowest pitch when following chords


@dataclass(frozen=True)
class Voice:
    instrument: Instrument
    notes: str
    volume: float = 1.0
    transpose: int = 0  # semitones


@dataclass(frozen=True)
class Part:
    """A stretch of a tune, as many bars long as its chords."""

    chords: str
    voices: tuple[Voice, ...]


@dataclass(frozen=True)
class Tune:
    name: str
    tempo: int  # beats a minute; a bar has four
    parts: tuple[Part, ...]
    steps: int = 4  # to a beat: 4 is straight, 3 swings
    loops: bool = True

    @property
    def step(self) -> float:
        """A step in seconds."""
        return 60 / self.tempo / self.steps


@dataclass(frozen=True)
class Effect:
    name: str
    step: float  # seconds
    voices: tuple[Voice, ...]
    volume: float = 0.6  # its peak, where 1 is the loudest an effect may be


def effects_in(namespace: Mapping[str, object]) -> tuple[Effect, ...]:
    """The effects among a module's `globals()`, alone or in tuples, in order of definition.

    Call it below the module's last effect.
    """
    groups = (value if isinstance(value, tuple) else (value,) for value in namespace.values())
    return tuple(item for group in groups for item in group if isinstance(item, Effect))


class Note(NamedTuple):
    """Times are in steps, and pitches are MIDI numbers or the letter of a drum."""

    voice: Voice
    start: int
    length: int
    pitch: int | str
    slide: int  # semitones
    accent: float


Chord = tuple[int, ...]  # semitones above C, the root first


def read(sound: Tune | Effect) -> tuple[list[Note], int]:
    """All the notes of a sound and its length in steps."""
    notes: list[Note] = []
    length = 0
    where = sound.name
    try:
        if isinstance(sound, Effect):
            for number, voice in enumerate(sound.voices, 1):
                where = f"{sound.name}, voice {number}"
                notes += _notes(voice, _words(voice.notes), 0, [])
            length = max((note.start + note.length for note in notes), default=0)
        else:
            bar = 4 * sound.steps
            for index, part in enumerate(sound.parts, 1):
                where = f"{sound.name}, part {index}"
                chords = harmony(part, bar)
                for number, voice in enumerate(part.voices, 1):
                    where = f"{sound.name}, part {index}, voice {number}"
                    notes += _notes(voice, _fill(voice.notes, bar, len(chords)), length, chords)
                length += len(chords)
    except ScoreError as error:
        raise ScoreError(f"{where}: {error}") from None
    if not notes:
        raise ScoreError(f"{sound.name}: there are no notes")
    return notes, length


def harmony(part: Part, bar: int) -> list[Chord]:
    """The chord at each step of a part whose bars have `bar` steps."""
    chords: list[Chord] = []
    for number, text in enumerate(part.chords.split("|"), 1):
        names = text.split()
        if not names or bar % len(names):
            raise ScoreError(f"{len(names)} chords cannot share bar {number}")
        for name in names:
            match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
            if not match or match[3] not in _CHORDS:
                raise ScoreError(f"{name!r} is not a chord")
            root = _LETTERS[match[1]] + _SIGNS[match[2]]
            chords += [tuple((root + up) % 12 for up in _CHORDS[match[3]])] * (bar // len(names))
    return chords


class _Word(NamedTuple):
    text: str
    accent: float
    length: int
    bar: int


def _words(notes: str) -> list[_Word]:
    words = []
    length = 1
    for bar, text in enumerate(notes.split("|"), 1):
        for word in text.split():
            match = re.fullmatch(r"([^:!?]+)([!?]?)(?::([1-9][0-9]*))?", word)
            if not match:
                raise ScoreError(f"{word!r} is not a note")
            length = int(match[3] or length)
            words.append(_Word(match[1], _ACCENTS[match[2]], length, bar))
    return words


def _fill(notes: str, bar: int, steps: int) -> list[_Word]:
    """A voice's words, with each bar checked, repeated to last `steps`."""
    words = _words(notes)
    bars = notes.count("|") + 1
    for number in range(1, bars + 1):
        found = sum(word.length for word in words if word.bar == number)
        if found != bar:
            raise ScoreError(f"bar {number} has {found} steps instead of {bar}")
    if steps % (bars * bar):
        raise ScoreError(f"{bars} bars do not fill a part of {steps // bar}")
    return words * (steps // (bars * bar))


def _notes(voice: Voice, words: list[_Word], start: int, chords: list[Chord]) -> Iterator[Note]:
    step = 0
    for text, accent, length, _ in words:
        for name in text.split("+") if text != "r" else ():
            if voice.instrument.wave == "drums":
                if name not in _DRUMS:
                    raise ScoreError(f"{name!r} is not a drum")
                yield Note(voice, start + step, length, name, 0, accent)
            else:
                chord = chords[step] if chords else ()
                ends = [_pitch(end, chord, voice.instrument.floor) for end in name.split(">", 1)]
                pitch = ends[0] + voice.transpose
                yield Note(voice, start + step, length, pitch, ends[-1] - ends[0], accent)
        step += length


def _pitch(name: str, chord: Chord = (), floor: str = "") -> int:
    if match := re.fullmatch(r"([A-G])([#b]?)([0-8])", name):
        return _LETTERS[match[1]] + _SIGNS[match[2]] + 12 * (int(match[3]) + 1)
    if chord and (name in _DEGREES or re.fullmatch("[1-9]", name)):
        low = _pitch(floor)
        tones = [pitch for pitch in range(low, low + 48) if pitch % 12 in chord]
        if name not in _DEGREES:
            return tones[int(name) - 1]
        root = low + (chord[0] - low) % 12
        return root + 12 if name == "VIII" else tones[tones.index(root) + _DEGREES.index(name)]
    raise ScoreError(f"{name!r} is not a note")
