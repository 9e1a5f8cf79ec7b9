"""Sound files for tests, made in code."""

import math
from array import array
from io import BytesIO

import av

KINDS = {
    "wav": ("wav", "pcm_s16le"),
    "mp3": ("mp3", "libmp3lame"),
    "opus": ("ogg", "libopus"),
    "ogg": ("ogg", "vorbis"),
    "m4a": ("ipod", "aac"),
}


def tone(seconds=0.5, level=0.3, pitch=400, rate=48_000):
    """Samples of a sine wave, whose `pitch` must divide the `rate`."""
    period = rate // pitch
    wave = array("h", (int(32767 * level * math.sin(math.tau * n / period)) for n in range(period)))
    return wave * round(seconds * pitch)


def sound_file(samples=None, kind="wav", rate=48_000, tags=None, picture=None):
    """A stereo file. Its `picture` is "cover" or "video"."""
    samples = tone() if samples is None else samples
    stereo = array("h", bytes(4 * len(samples)))
    stereo[0::2] = stereo[1::2] = samples
    buffer, (container, codec) = BytesIO(), KINDS[kind]
    with av.open(buffer, "w", container) as file:
        file.metadata.update(tags or {})
        stream = file.add_stream(codec, rate, {"strict": "-2"}, layout="stereo")
        if picture:
            video = file.add_stream("mjpeg" if picture == "cover" else "mpeg4", 25)
            video.width = video.height = 16
            video.pix_fmt = "yuvj420p" if picture == "cover" else "yuv420p"
            if picture == "cover":
                video.disposition = av.stream.Disposition.attached_pic
            file.mux(video.encode(av.VideoFrame(16, 16, video.pix_fmt)) + video.encode(None))
        frame = av.AudioFrame("s16", "stereo", len(samples))
        frame.planes[0].update(stereo.tobytes())
        frame.sample_rate, frame.pts = rate, 0
        file.mux(stream.encode(frame) + stream.encode(None))
    return buffer.getvalue()


def samples_in(data):
    """The samples of a mono file, from -1 to 1."""
    with av.open(BytesIO(data)) as file:
        parts = (bytes(f.planes[0])[: 4 * f.samples] for f in file.decode(audio=0))
        return array("f", b"".join(parts))
