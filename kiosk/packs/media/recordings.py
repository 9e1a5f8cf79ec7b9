"""From a teacher's sound file to the recording that the cabinet keeps: mono Opus in Ogg."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO

import av
from av.container import InputContainer, OutputContainer
from av.stream import Disposition

from kiosk.base import samples
from kiosk.base.i18n import N_
from kiosk.packs.media.medium import Medium, MediumKind
from kiosk.packs.problems import UnusableError, skipped

SECONDS = 150
"""The longest recording."""

NOT_A_RECORDING = skipped(
    "damaged-sound",
    N_("“{name}” is damaged, or is no recording. Save it again as MP3, WAV, OGG or M4A."),
)
TOO_LONG = skipped(
    "sound-too-long",
    N_("“{name}” is longer than {limit} seconds. Cut out the part that the question is about."),
)
SILENT = skipped(
    "silent-sound", N_("Nothing can be heard in “{name}”. Check the microphone, and record again.")
)
VIDEO = skipped("video", N_("“{name}” is a video. Save only its sound, as MP3, WAV, OGG or M4A."))

_BIT_RATE = 48_000
_RATES = range(4_000, 384_001)
_SERIAL = 0x4B494F53
"""The number of the Ogg stream, which marks a recording as prepared."""
_SERIAL_AT = slice(14, 18)
_MOST_BAD_PACKETS = 2
"""An MP3 file often starts or ends with a packet that is none."""
_UNKNOWN_SIZE = 0x7FFF_0000
"""A WAV file that was written to a pipe claims this size, or more."""
_OGG_HEADER = 27
_MP3 = re.compile(rb"ID3|\xff[\xe0-\xff]")
_MP3_SIZE = re.compile(rb"\0{9}(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f].{4}(.{4})", re.S)
_MP3_HEADER_WITHIN = 1 << 20


def prepare_recording(data: bytes) -> Medium:
    """Raises `UnusableError`. The caller adds the file's `name` to its fields."""
    try:
        return Medium(MediumKind.OGG, _prepared(data))
    except MemoryError:  # FFmpeg's is an FFmpegError too
        raise
    except (av.FFmpegError, ValueError, OSError) as error:
        raise UnusableError(NOT_A_RECORDING) from error


def _prepared(data: bytes) -> bytes:
    if _is_cut_short(data):
        raise UnusableError(NOT_A_RECORDING)
    sound = bytearray()
    with samples.opened(data) as file:
        for part in samples.converted(_decoded(file), "flt", samples.RATE):
            sound += part
    if _is_prepared(data):
        return data
    if (frames := samples.levelled(sound)) is None:
        raise UnusableError(SILENT)
    return _encoded(frames)


def _is_cut_short(data: bytes) -> bool:
    """FFmpeg would play what is left of the file, and say nothing."""
    if data.startswith(b"OggS"):
        page = data[data.rfind(b"OggS\0") :]
        pieces = page[_OGG_HEADER - 1] if len(page) >= _OGG_HEADER else 0
        return len(page) < _OGG_HEADER + pieces + sum(page[_OGG_HEADER : _OGG_HEADER + pieces])
    claimed = 0
    if data.startswith(b"RIFF"):
        claimed = int.from_bytes(data[4:8], "little")
    elif _MP3.match(data) and (header := _MP3_SIZE.search(data, 0, _MP3_HEADER_WITHIN)):
        claimed = int.from_bytes(header[1])
    return len(data) * 1.02 + 64 < claimed < _UNKNOWN_SIZE


def _decoded(file: InputContainer) -> Iterator[av.AudioFrame]:
    """The length is counted, since a header may claim any."""
    if any(Disposition.attached_pic not in video.disposition for video in file.streams.video):
        raise UnusableError(VIDEO)
    if not file.streams.audio or not file.streams.audio[0].codec_context:
        raise UnusableError(NOT_A_RECORDING)
    stream, seconds, bad_packets = file.streams.audio[0], 0.0, 0
    stream.codec_context.thread_count = 1
    for packet in file.demux(stream):
        try:
            frames = packet.decode()
        except av.InvalidDataError:
            frames, bad_packets = [], bad_packets + 1
        if bad_packets > _MOST_BAD_PACKETS or any(f.sample_rate not in _RATES for f in frames):
            raise UnusableError(NOT_A_RECORDING)
        seconds += sum(frame.samples / frame.sample_rate for frame in frames)
        if seconds > SECONDS + 1:  # preparing may add a moment at either end
            raise UnusableError(TOO_LONG, limit=SECONDS)
        yield from frames
    # Of the other formats, FFmpeg may only have guessed the length.
    claimed = (file.duration or 0) / av.time_base if "m4a" in file.format.name else 0
    if not seconds or seconds < 0.9 * claimed - 0.5:
        raise UnusableError(NOT_A_RECORDING)


def _ogg_into(buffer: BytesIO) -> OutputContainer:
    options = {"fflags": "+bitexact", "serial_offset": str(_SERIAL)}
    return av.open(buffer, "w", "ogg", container_options=options)


def _encoded(frames: Iterable[av.AudioFrame]) -> bytes:
    buffer = BytesIO()
    with _ogg_into(buffer) as file:
        stream = file.add_stream(
            "libopus", samples.RATE, {"compression_level": "3"}, layout="mono", format="flt"
        )
        stream.bit_rate = _BIT_RATE
        for frame in frames:
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return buffer.getvalue()


def _is_prepared(data: bytes) -> bool:
    """It has the mark, and holds nothing but the sound: a tag editor would keep the mark."""
    if data[_SERIAL_AT] != _SERIAL.to_bytes(4, "little"):
        return False
    buffer = BytesIO()
    with samples.opened(data) as file, _ogg_into(buffer) as copy:
        stream = file.streams.audio[0]
        own = copy.add_stream_from_template(stream)
        for packet in file.demux(stream):
            if packet.size:
                packet.stream = own
                copy.mux(packet)
    return buffer.getvalue() == data
