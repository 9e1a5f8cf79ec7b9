"""Turns a score into 16-bit mono samples, in plain Python.

Only distinct notes are computed sample by sample. They are then mixed as huge integers with
32 bits to a sample, so that adding or scaling a whole note is a single operation in C.
"""

import math
import random
import struct
import zlib
from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain, pairwise, repeat
from operator import mul
from typing import BinaryIO, Literal, NamedTuple

from kiosk.engine.score import Effect, Instrument, Tune, read

VERSION = 2  # part of every cached file's name: raise it when the same score would sound different
RATE = 32_000  # the lowest rate that HDMI carries without resampling

TUNE_RMS = 0.13  # of full scale
TUNE_PEAK = 0.9
EFFECT_PEAK = 0.55  # leaves room for the music underneath

_TABLE = 2048  # samples to a wave's period
_FINE = 16 * _TABLE  # a period with each sample repeated, so that whole strides are in tune
_BLOCK = 32  # samples between changes of pitch, and between corners of an envelope
_NOTE_SCALE = 8192
_UNITY = 128  # gains are whole numbers, and this one leaves a note as it is
_ZERO = (1 << 31).to_bytes(4, "little")  # an offset, so that no sample borrows from the next
_ECHOES = (0.26, 0.09)
_VIBRATO_HZ = 5.5
_GAP = 0.015  # seconds by which a note is let go early, so that repeated notes are heard apart
_BELL = {1: 1.0, 2: 0.3, 3: 0.1, 4: 0.28, 7: 0.08}
HEADER = 56  # bytes


def _hit(wave: Literal["sine", "noise"], volume: float, decay: float) -> Instrument:
    return Instrument(wave, volume, attack=0.001, decay=decay, sustain=0, release=0.03)


# Each drum is layers of (instrument, pitch, slide, seconds).
_DRUM_SOUNDS = {
    "k": ((_hit("sine", 1.5, 0.06), 55, -22, 0.11), (_hit("noise", 0.3, 0.006), 88, 0, 0.02)),
    "s": ((_hit("sine", 0.6, 0.035), 58, -5, 0.08), (_hit("noise", 1.1, 0.05), 102, 0, 0.15)),
    "t": ((_hit("sine", 1.0, 0.08), 57, -9, 0.16), (_hit("noise", 0.3, 0.015), 84, 0, 0.04)),
    "h": ((_hit("noise", 0.36, 0.014), 117, 0, 0.04),),
    "o": ((_hit("noise", 0.3, 0.07), 116, 0, 0.16),),
    "c": ((_hit("noise", 0.42, 0.3), 113, -2, 0.9),),
}


class _Clip(NamedTuple):
    value: int  # the sum of sample[n] << 32 * n
    size: int


class _MixBuffer:
    """A buffer into which clips are mixed. What runs past the end wraps round to the start."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._bytes = bytearray(_ZERO * size)

    def add(self, clip: _Clip, at: int, gain: int = 1) -> None:
        start, end = 4 * at, 4 * (at + clip.size)
        self._bytes += _ZERO * (at + clip.size - len(self._bytes) // 4)
        mixed = int.from_bytes(self._bytes[start:end], "little") + clip.value * gain
        self._bytes[start:end] = mixed.to_bytes(end - start, "little")

    def clip(self) -> _Clip:
        while over := self._bytes[4 * self._size :]:
            del self._bytes[4 * self._size :]
            size = len(over) // 4
            self.add(_Clip(int.from_bytes(over, "little") - _offset(size), size), 0)
        return _Clip(int.from_bytes(self._bytes, "little") - _offset(self._size), self._size)


@lru_cache(8)
def _offset(size: int) -> int:
    return int.from_bytes(_ZERO * size, "little")


def _pack(samples: list[int]) -> _Clip:
    offset = _offset(len(samples))
    value = int.from_bytes(array("i", samples), "little")
    return _Clip((value ^ offset) - offset, len(samples))


def _unpack(clip: _Clip, gain: int = 1) -> bytes:
    offset = _offset(clip.size)
    return ((clip.value * gain + offset) ^ offset).to_bytes(4 * clip.size, "little")


def _hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


def _overtone(instrument: Instrument, number: int) -> float:
    match instrument.wave:
        case "pulse":
            return math.sin(math.pi * number * instrument.duty) / number
        case "saw":
            return 1 / number
        case "triangle":
            return (0, 1, 0, -1)[number % 4] / number**2
        case "bell":
            return _BELL.get(number, 0)
        case _:
            return number == 1


@cache
def _sine() -> list[float]:
    return [math.sin(math.tau * n / _TABLE) for n in range(_TABLE)]


@cache
def _periods(instrument: Instrument, top: int) -> list[float]:
    """A wave table with enough periods for any block.

    It has only the overtones that do not alias at pitches up to `top`.
    """
    wave = [0.0] * _TABLE
    hertz = _hertz(top)
    for number in range(1, max(1, min(32, int(0.45 * RATE / hertz))) + 1):
        level = _overtone(instrument, number) / (
            1 + ((number - 1) * hertz / instrument.cutoff) ** 2
        )
        if abs(level) > 0.004:
            overtone = (_sine() * number)[::number]
            wave = [old + level * new for old, new in zip(wave, overtone, strict=True)]
    scale = 0.5 / _rms(wave)
    fine = list(chain.from_iterable([sample * scale] * (_FINE // _TABLE) for sample in wave))
    return fine * (2 + int(_BLOCK * hertz / RATE))


@lru_cache(32)
def _envelope(instrument: Instrument, seconds: float) -> list[float]:
    """A level for each sample. It starts and ends at zero, so that no note clicks."""
    held = max(seconds - _GAP, seconds / 2)
    release = max(instrument.release, 0.004)
    corners = []
    for block in range(math.ceil((held + release) * RATE / _BLOCK) + 1):
        time = block * _BLOCK / RATE
        rise = min(1, time / max(instrument.attack, 0.001))
        body = instrument.sustain + (1 - instrument.sustain) * math.exp(-time / instrument.decay)
        fall = min(1, max(0, 1 - (time - held) / release)) ** 2
        corners.append(_NOTE_SCALE * instrument.volume * rise * body * fall)
    return list(accumulate(_stretch((b - a) / _BLOCK for a, b in pairwise(corners))))


def _stretch(blocks: Iterable[float]) -> Iterable[float]:
    return chain.from_iterable(repeat(value, _BLOCK) for value in blocks)


def _tone(instrument: Instrument, pitch: int, slide: int, seconds: float) -> _Clip:
    envelope = _envelope(instrument, seconds)
    blocks = len(envelope) // _BLOCK
    cycles = [_hertz(pitch) / RATE] * blocks  # per sample
    if slide or instrument.vibrato:
        bends = _bends(slide, instrument.vibrato, seconds, blocks)
        cycles = list(map(mul, cycles, bends))
    if instrument.wave == "noise":
        return _pack(_noise(cycles, envelope))
    top = math.ceil(pitch + max(slide, 0) + instrument.vibrato)
    periods = _periods(instrument, top // 8 * 8 + 7)  # neighbouring pitches share a table
    wave: list[float] = []
    phase = 0.0
    for cycle in cycles:
        start, stride = int(phase * _FINE), round(cycle * _FINE)
        wave += periods[start : start + stride * _BLOCK : stride]
        phase = (phase + cycle * _BLOCK) % 1
    return _pack(list(map(float.__trunc__, map(mul, wave, envelope))))


@lru_cache(32)
def _bends(slide: int, vibrato: float, seconds: float, blocks: int) -> list[float]:
    """For each block of a note, the factor by which its frequency is off."""
    bends = []
    for block in range(blocks):
        time = block * _BLOCK / RATE
        glide = slide * (1 - max(0, 1 - time / seconds) ** 2)
        depth = vibrato * min(1, max(0, (time - 0.12) * 4))
        bends.append(math.pow(2, (glide + depth * math.sin(math.tau * _VIBRATO_HZ * time)) / 12))
    return bends


def _noise(cycles: list[float], envelope: list[float]) -> list[int]:
    """Noise through a wide band-pass filter that is tuned to the note."""
    chance = random.Random(0).random
    low = band = 0.0
    samples = []
    tunings = _stretch(math.tan(math.pi * min(cycle, 0.4)) for cycle in cycles)
    for tuning, level in zip(tunings, envelope, strict=True):
        high = (chance() - 0.5 - (1 + tuning) * band - low) / (1 + tuning + tuning * tuning)
        out = band + tuning * high
        band = out + tuning * high
        low += 2 * tuning * out
        # A low band is narrow and needs more gain to be as loud.
        samples.append(round(out * level * 1.5 * math.sqrt(1 / tuning + 1)))
    return samples


def _play(instrument: Instrument, pitch: int | str, slide: int, seconds: float) -> _Clip:
    if isinstance(pitch, int):
        return _tone(instrument, pitch, slide, seconds)
    layers = [_tone(*layer) for layer in _DRUM_SOUNDS[pitch]]
    return _Clip(sum(layer.value for layer in layers), max(layer.size for layer in layers))


def _rms(samples: Sequence[float]) -> float:
    return math.sqrt(sum(sample * sample for sample in samples) / len(samples))


def _mix(sound: Tune | Effect) -> _Clip:
    notes, steps = read(sound)
    play = cache(_play)
    placed = []
    for voice, start, length, pitch, slide, accent in notes:
        drum = isinstance(pitch, str)
        clip = play(voice.instrument, pitch, slide, 0 if drum else length * sound.step)
        gain = _UNITY * voice.volume * accent * (voice.instrument.volume if drum else 1)
        at = round(start * sound.step * RATE)
        placed.append((clip, at, round(gain)))
        if voice.instrument.echo:
            delay = round(RATE * (3 * sound.step if isinstance(sound, Tune) else 0.09))
            placed += [(clip, at + n * delay, round(gain * e)) for n, e in enumerate(_ECHOES, 1)]
    if isinstance(sound, Tune) and sound.loops:
        buffer = _MixBuffer(round(steps * sound.step * RATE))
    else:
        buffer = _MixBuffer(max(at + clip.size for clip, at, _ in placed))
    for clip, at, gain in placed:
        buffer.add(clip, at, gain)
    return buffer.clip()


def render(sound: Tune | Effect) -> "array[int]":
    """The samples of a sound. All tunes come out equally loud, unless that would clip."""
    mix = _mix(sound)
    wide = array("i", _unpack(mix))
    peak = max(max(wide), -min(wide), 1)
    if isinstance(sound, Tune):
        gain = min(TUNE_PEAK / peak, TUNE_RMS / max(_rms(wide[::23]), 1))
    else:
        gain = EFFECT_PEAK * min(sound.volume, 1) / peak
    # Scaled up to fill its 32 bits, a sample's upper half is the result.
    samples = array("h", _unpack(mix, int(gain * 2**31)))[1::2]
    if isinstance(sound, Tune) and sound.loops:
        # The last notes ring on into the first, so begin where that wave crosses zero.
        cut = min(range(-RATE // 100, 0), key=lambda index: abs(samples[index]))
        return samples[cut:] + samples[:cut]
    return samples


def _header(size: int, checksum: int) -> bytes:
    return (
        struct.pack("<4sI4s", b"RIFF", HEADER - 8 + size, b"WAVE")
        + struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16)
        # Players skip chunks they do not know. This one keeps a damaged file off the speaker.
        + struct.pack("<4sII", b"crc ", 4, checksum)
        + struct.pack("<4sI", b"data", size)
    )


def wav(sound: Tune | Effect) -> bytes:
    samples = render(sound).tobytes()
    return _header(len(samples), zlib.crc32(samples)) + samples


def is_intact(file: BinaryIO) -> bool:
    """Whether it is an undamaged result of `wav`. It is read in pieces."""
    header, size, checksum = file.read(HEADER), 0, 0
    while piece := file.read(1 << 16):
        size, checksum = size + len(piece), zlib.crc32(piece, checksum)
    return size > 0 and header == _header(size, checksum)
