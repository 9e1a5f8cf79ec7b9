"""Photos and recordings as a phone makes them."""

import io
import math
import struct
from random import Random

import av
from PIL import Image, ImageFilter

from tests.sound_files import tone

TILE = 512


def photo(width: int, height: int) -> Image.Image:
    """Soft patches of colour with some grain."""
    rng = Random(1)
    patches = Image.frombytes("RGB", (16, 12), rng.randbytes(16 * 12 * 3))
    grain = Image.frombytes("RGB", (width, height), rng.randbytes(width * height * 3))
    smooth = patches.resize((width, height), Image.Resampling.BICUBIC)
    return Image.blend(smooth, grain.filter(ImageFilter.SMOOTH), 0.2)


def tune(seconds: int):
    """Samples for `sound_file`, with a new pitch each second."""
    first, *others = (tone(1, pitch=(300, 400, 500, 600)[n % 4]) for n in range(seconds))
    for samples in others:
        first += samples
    return first


def _box(name: str, *parts: bytes) -> bytes:
    content = b"".join(parts)
    return struct.pack(">I4s", 8 + len(content), name.encode()) + content


def _coded(tile: Image.Image) -> tuple[bytes, bytes]:
    """The decoder's settings, and the picture."""
    with av.open(film := io.BytesIO(), "w", "mp4") as file:
        # With B-frames, x265 leaves the time of a film's only frame uninitialised.
        stream = file.add_stream("libx265", 1, {"x265-params": "log-level=none:info=0:bframes=0"})
        stream.width = stream.height = TILE
        file.mux(stream.encode(av.VideoFrame.from_image(tile)) + stream.encode(None))
    with av.open(io.BytesIO(film.getvalue())) as file:
        return file.streams.video[0].codec_context.extradata, bytes(next(file.demux()))


def heic(size: tuple[int, int], picture: Image.Image) -> bytes:
    """A grid in which each tile is the picture, of `TILE` pixels each way."""
    settings, tile = _coded(picture)
    columns, rows = (math.ceil(side / TILE) for side in size)
    grid = struct.pack(">2x2B2H", rows - 1, columns - 1, *size)
    tiles, pack = range(2, 2 + columns * rows), struct.pack
    start = _box("ftyp", b"heic\0\0\0\0mif1heic") + _box("mdat", grid, tile)
    tile_at = len(start) - len(tile)
    places = [(1, tile_at - len(grid), len(grid)), *((n, tile_at, len(tile)) for n in tiles)]
    kinds = [(1, False, b"grid"), *((n, True, b"hvc1") for n in tiles)]
    properties = _box(
        "ipco",
        _box("ispe", pack(">4x2I", *size)),
        _box("ispe", pack(">4x2I", TILE, TILE)),
        _box("hvcC", settings),
    )
    uses = [pack(">H2B", 1, 1, 1), *(pack(">H3B", n, 2, 2, 0x83) for n in tiles)]
    return start + _box(
        "meta",
        bytes(4),
        _box("hdlr", pack("8x4s13x", b"pict")),
        _box("pitm", pack(">4xH", 1)),
        _box(
            "iloc",
            pack(">4xBxH", 0x44, len(places)),
            *(pack(">H2xH2I", n, 1, at, length) for n, at, length in places),
        ),
        _box(
            "iinf",
            pack(">4xH", len(kinds)),
            *(_box("infe", pack(">B2x?H2x4sx", 2, hidden, n, kind)) for n, hidden, kind in kinds),
        ),
        _box("iref", bytes(4), _box("dimg", pack(f">{2 + len(tiles)}H", 1, len(tiles), *tiles))),
        _box("iprp", properties, _box("ipma", pack(">4xI", len(uses)), *uses)),
    )
