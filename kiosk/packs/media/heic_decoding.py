"""Decoding a HEIC photo's tiles on all cores, and reducing each at once."""

import io
import math
import os
from collections.abc import Iterator

import av
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from PIL import Image

from kiosk.packs.media.heic_tiles import Tiles

_MOST_THREADS = 4
_MATRICES = {
    1: Colorspace.ITU709,
    2: Colorspace.ITU601,  # which stands for "not stated"
    5: Colorspace.ITU601,
    6: Colorspace.ITU601,
}
_MIRRORS = (Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.FLIP_LEFT_RIGHT)


def assembled(data: bytes, tiles: Tiles, most_reduction: float) -> Image.Image | None:
    """The photo, upright and in RGB. None if the tiles are damaged, or not as phones write them."""
    factor = math.gcd(*tiles.tile, 1 << max(0, int(math.log2(most_reduction))))
    width, height = (side // factor for side in tiles.tile)
    image = Image.new("RGB", (round(tiles.size[0] / factor), round(tiles.size[1] / factor)))
    scaler, count = VideoReformatter(), 0
    try:
        for frame in _frames(data, tiles):
            row, column = divmod(count, tiles.columns)
            tile = _reduced(frame, scaler, (width, height), tiles.colours.get(b"nclx"))
            image.paste(tile, (column * width, row * height))
            count += 1
    except (av.FFmpegError, LookupError):
        return None
    for kind, value in tiles.turns:
        if kind == b"irot":
            image = image.rotate(90 * (value % 4), expand=True)
        else:
            image = image.transpose(_MIRRORS[value % 2])
    return image if count == len(tiles.items) else None


def _frames(data: bytes, tiles: Tiles) -> Iterator[av.VideoFrame]:
    """The tiles are given to one decoder like the frames of a film."""
    with av.open(io.BytesIO(data), "r", format="mov") as file:
        coded = {packet.stream.id: bytes(packet) for packet in file.demux() if packet.size}
    decoder = av.CodecContext.create("hevc", "r")
    decoder.extradata = tiles.configuration
    decoder.thread_type = "FRAME"
    decoder.thread_count = min(_MOST_THREADS, (os.cpu_count() or 1) + 1)
    decoder.options = {"err_detect": "explode", "max_pixels": str(2 * math.prod(tiles.tile))}
    for item in tiles.items:
        yield from decoder.decode(av.Packet(coded[item]))
    yield from decoder.decode(None)


def _reduced(
    frame: av.VideoFrame, scaler: VideoReformatter, size: tuple[int, int], stated: bytes | None
) -> Image.Image:
    """What the container has `stated` about the colours overrules the tile."""
    matrix = int.from_bytes(stated[4:6]) if stated else frame.colorspace
    is_full = stated[6] >> 7 if stated else frame.color_range == ColorRange.JPEG
    plane = scaler.reformat(
        frame,
        *size,
        "rgb24",
        src_colorspace=_MATRICES[matrix],
        interpolation=Interpolation.AREA,
        src_color_range=ColorRange.JPEG if is_full else ColorRange.MPEG,
        dst_color_range=ColorRange.JPEG,
        threads=1,
    ).planes[0]
    return Image.frombytes("RGB", size, bytes(plane), "raw", "RGB", plane.line_size)
