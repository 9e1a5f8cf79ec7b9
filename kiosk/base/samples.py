"""Decoding and levelling sound with FFmpeg. It is for child processes only, as FFmpeg is large.

Samples are mono floats at `RATE`, so that nothing clips before it is levelled.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from io import BytesIO
from typing import cast

import av
import av.filter
from av.container import InputContainer

RATE = 48_000
WIDTH = 4
"""Bytes to a sample."""
LOUDNESS = -16
"""In LUFS, the loudness by EBU R 128."""

_FORMATS = "wav,mp3,ogg,mov,aac,flac"
_SILENT = -60
_CEILING = 0.8
"""Of full scale. It leaves room for the music, and for what an encoder adds."""
_BACKGROUND = 25
"""What is this many decibels below the whole is not yet its beginning."""
_STEP = RATE // 10
"""R 128 measures the last four tenths of a second, once in each tenth."""
_MEASURED_STEPS = 4
_BYTES_A_STEP = _STEP * WIDTH


def opened(data: bytes) -> InputContainer:
    """Open a sound file by its content. Playlists and links lead nowhere."""
    options = {"format_whitelist": _FORMATS, "protocol_whitelist": "none"}
    return av.open(BytesIO(data), "r", options=options, metadata_errors="replace")


def bytes_of(frame: av.AudioFrame) -> bytes:
    """A mono frame's samples, without the padding of its buffer."""
    return bytes(memoryview(frame.planes[0])[: frame.samples * frame.format.bytes])


def converted(frames: Iterable[av.AudioFrame], form: str, rate: int) -> Iterator[bytes]:
    """The frames as mono samples in FFmpeg's format `form`. Their own may change on the way."""
    resampler, before = av.AudioResampler(form, "mono", rate), None
    for frame in frames:
        shape = frame.format.name, frame.layout.name, frame.sample_rate
        if before and shape != before:
            yield from map(bytes_of, resampler.resample(None))
            resampler = av.AudioResampler(form, "mono", rate)
        before, frame.pts = shape, None
        yield from map(bytes_of, resampler.resample(frame))
    yield from map(bytes_of, resampler.resample(None))


def frames_of(samples: bytes | bytearray | memoryview) -> Iterator[av.AudioFrame]:
    for start in range(0, len(samples), _BYTES_A_STEP):
        part = bytes(samples[start : start + _BYTES_A_STEP])
        frame = av.AudioFrame("flt", "mono", len(part) // WIDTH)
        frame.planes[0].update(part)
        frame.sample_rate, frame.time_base, frame.pts = RATE, Fraction(1, RATE), start // WIDTH
        yield frame


def _filtered(
    frames: Iterable[av.AudioFrame], *filters: tuple[str, str]
) -> Iterator[av.AudioFrame]:
    graph = av.filter.Graph()
    graph.threads = 1
    source = graph.add_abuffer(
        sample_rate=RATE, format="flt", layout="mono", time_base=Fraction(1, RATE)
    )
    nodes = [graph.add(name, arguments) for name, arguments in filters]
    graph.link_nodes(source, *nodes, graph.add("abuffersink")).configure()

    def ready() -> Iterator[av.AudioFrame]:
        try:
            while True:
                yield cast(av.AudioFrame, graph.pull())
        except (BlockingIOError, EOFError):
            return

    for frame in frames:
        graph.push(frame)
        yield from ready()
    graph.push(None)
    yield from ready()


def levelled(samples: bytes | bytearray) -> Iterator[av.AudioFrame] | None:
    """The sound at `LOUDNESS`, without the silence before and after it. None if all is silent."""
    margin = bytes(_MEASURED_STEPS * _BYTES_A_STEP)
    padded = b"".join((margin, samples, margin, margin))
    no_rumble = ("highpass", "f=50")
    readings = [
        (float(frame.metadata["lavfi.r128.M"]), float(frame.metadata["lavfi.r128.I"]))
        for frame in _filtered(frames_of(padded), no_rumble, ("ebur128", "metadata=1"))
        if "lavfi.r128.M" in frame.metadata
    ]
    whole = readings[-1][1]
    heard = [step for step, (now, _) in enumerate(readings) if now > whole - _BACKGROUND]
    if not (whole > _SILENT and heard):
        return None
    # One step more at either end keeps a soft consonant.
    first, last = max(0, heard[0] - 1), max(heard[0], heard[-1] - _MEASURED_STEPS + 1) + 1
    return _filtered(
        frames_of(memoryview(padded)[first * _BYTES_A_STEP : (last + 1) * _BYTES_A_STEP]),
        no_rumble,
        ("volume", f"{LOUDNESS - whole:.1f}dB"),
        ("alimiter", f"limit={_CEILING}:level=0:latency=1"),
        ("aformat", "sample_fmts=flt"),
    )
