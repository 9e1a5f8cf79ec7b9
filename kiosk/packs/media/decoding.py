"""Decode a picture into little memory: cut, upright, in sRGB, and not much larger than needed."""

import io
import math
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from PIL import ExifTags, Image, ImageCms

from kiosk.packs import limits
from kiosk.packs.media import media_problems
from kiosk.packs.media.framing import AS_IT_IS, Crop, Framing
from kiosk.packs.media.heic_tiles import tiles_in
from kiosk.packs.problems import UnusableError

Box = tuple[int, int, int, int]

_FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "DIB", "TIFF"]
_JPEG = ("JPEG", "MPO")
_STRIP_PIXELS = 1_000_000
_WEBP_HEADERS = {b"VP8 ": (26, 14, 16, 0), b"VP8L": (21, 14, 14, 1), b"VP8X": (24, 24, 24, 1)}
"""The byte at which the width starts, its bits, the bits up to the height, and what both lack."""
_T = Image.Transpose
_ORIENTATIONS = {
    2: (_T.FLIP_LEFT_RIGHT, (2, 1, 0, 3)),
    3: (_T.ROTATE_180, (2, 3, 0, 1)),
    4: (_T.FLIP_TOP_BOTTOM, (0, 3, 2, 1)),
    5: (_T.TRANSPOSE, (1, 0, 3, 2)),
    6: (_T.ROTATE_270, (1, 2, 3, 0)),
    7: (_T.TRANSVERSE, (3, 2, 1, 0)),
    8: (_T.ROTATE_90, (3, 0, 1, 2)),
}
"""For each EXIF orientation: what sets it upright, and where its four edges then are."""


class Decoded(NamedTuple):
    image: Image.Image
    """In the mode RGB or RGBA."""
    size: tuple[float, float]
    """What it measured before it was reduced."""
    is_photo: bool = False
    """It came in a format that is made for photos."""


def decoded(data: bytes, framing: Framing) -> Decoded:
    if data[4:8] == b"ftyp":
        return _tiled_heic(data, framing) or _heic(data, framing)
    if data[8:12] == b"WEBP":
        _check_pixels(_size_of_webp(data), limits.WEBP_MEGAPIXELS)
    with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
        _check_pixels(image.size)
        is_photo = image.format in _JPEG
        if not is_photo:
            image.load()  # A PNG's EXIF may follow its pixels, and loading turns a TIFF upright.
        orientation = 1
        with suppress(Exception):  # damaged metadata does not spoil the picture
            orientation = int(image.getexif().get(ExifTags.Base.Orientation, 1))
        transpose, edges = _ORIENTATIONS.get(orientation, (None, (0, 1, 2, 3)))
        left, top, right, bottom = (framing.crop[edge] for edge in edges)
        crop, sideways = (left, top, right, bottom), edges[0] % 2
        size = _size_of(_box(image.size, crop))
        scale = scale_to_fit(size, framing.turn + 90 * sideways)
        image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
        image.load()
        box = _box(image.size, crop)
        small = _reduced(image.crop, box, size[0] * scale)
        small = _in_srgb(small, image.info.get("icc_profile"))
    upright = small if transpose is None else small.transpose(transpose)
    return Decoded(upright, (size[1], size[0]) if sideways else size, is_photo)


def _tiled_heic(data: bytes, framing: Framing) -> Decoded | None:
    if framing != AS_IT_IS or not (tiles := tiles_in(data)):
        return None
    from kiosk.packs.media.heic_decoding import assembled

    _check_pixels(size := tiles.size)
    if sum(value for kind, value in tiles.turns if kind == b"irot") % 2:
        size = size[1], size[0]
    if (image := assembled(data, tiles, 1 / scale_to_fit(size) / 2)) is None:
        return None
    profile = tiles.colours.get(b"prof") or tiles.colours.get(b"rICC")
    return Decoded(_in_srgb(image, profile), size, is_photo=True)


def _heic(data: bytes, framing: Framing) -> Decoded:
    """libheif turns it upright. Its pixels are read in place, as Pillow's copy would not fit."""
    import pi_heif

    file = pi_heif.open_heif(io.BytesIO(data), remove_stride=False)
    _check_pixels(file.size)
    try:
        pixels = memoryview(file.data)
    except (RuntimeError, ValueError) as error:
        raise MemoryError if "alloc" in str(error).lower() else error from None

    def part(box: Box) -> Image.Image:
        left, top, right, bottom = box
        rows, size = pixels[top * file.stride : bottom * file.stride], (file.size[0], bottom - top)
        strip = Image.frombytes(file.mode, size, rows, "raw", file.mode, file.stride)
        return strip.crop((left, 0, right, size[1]))

    size = _size_of(box := _box(file.size, framing.crop))
    small = _reduced(part, box, size[0] * scale_to_fit(size, framing.turn))
    return Decoded(_in_srgb(small, file.info.get("icc_profile")), size, is_photo=True)


def cut(image: Image.Image, crop: Crop) -> Decoded:
    image = image.convert("RGBA").crop(_box(image.size, crop))
    return Decoded(image, image.size)


def scale_to_fit(size: tuple[float, float], turn: float = 0) -> float:
    """At most 1, since nothing is enlarged."""
    cosine, sine = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
    width, height = size[0] * cosine + size[1] * sine, size[0] * sine + size[1] * cosine
    return min(1, limits.PICTURE_SIZE[0] / width, limits.PICTURE_SIZE[1] / height)


def _check_pixels(size: tuple[int, int], megapixels: int = limits.MEGAPIXELS) -> None:
    if size[0] * size[1] > megapixels * 1_000_000:
        raise UnusableError(media_problems.TOO_MANY_PIXELS, limit=megapixels)


def _size_of_webp(data: bytes) -> tuple[int, int]:
    """From the header, since Pillow takes the memory for a WebP picture as it opens it."""
    start, bits, step, offset = _WEBP_HEADERS[data[12:16]]
    fields, mask = int.from_bytes(data[start : start + 6], "little"), (1 << bits) - 1
    return (fields & mask) + offset, (fields >> step & mask) + offset


def _box(size: tuple[int, int], crop: Crop) -> Box:
    width, height = size
    left, top = min(width - 1, round(width * crop[0])), min(height - 1, round(height * crop[1]))
    right, bottom = round(width * (1 - crop[2])), round(height * (1 - crop[3]))
    return left, top, max(left + 1, right), max(top + 1, bottom)


def _size_of(box: Box) -> tuple[int, int]:
    return box[2] - box[0], box[3] - box[1]


def _reduced(part: Callable[[Box], Image.Image], box: Box, final_width: float) -> Image.Image:
    """Average blocks of pixels, strip by strip, so that there is never a second large picture."""
    (width, height), (left, top, right, bottom) = _size_of(box), box
    factor = max(1, int(width / final_width / 2))
    rows = factor * max(1, _STRIP_PIXELS // (width * factor))
    mode = _in_eight_bits(part((left, top, left + 1, top + 1))).mode
    small = Image.new(mode, (math.ceil(width / factor), math.ceil(height / factor)))
    for y in range(top, bottom, rows):
        strip = _in_eight_bits(part((left, y, right, min(bottom, y + rows))))
        small.paste(strip.reduce(factor), (0, (y - top) // factor))
    return small


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # `convert` would clip 16 bits of grey to white
        return image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):  # a profile that is damaged, or does not fit
            source, target = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, target, outputMode=mode) or image
    return image.convert(mode)
