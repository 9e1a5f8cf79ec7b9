"""Make any picture what the cabinet stores: upright, small, opaque, and nothing but pixels.

A picture that is like that already passes through byte for byte, and so keeps its hash.
"""

import io
import re
import warnings

from PIL import Image, ImageChops, ImageFile, ImageFilter

from kiosk.packs import limits
from kiosk.packs.media import media_problems, svg
from kiosk.packs.media.decoding import Decoded, cut, decoded, scale_to_fit
from kiosk.packs.media.framing import AS_IT_IS, WHOLE, Framing
from kiosk.packs.media.medium import Medium, MediumKind
from kiosk.packs.problems import UnusableError

_WHITE, _GREY, _DARK = (255, 255, 255), (140, 140, 148), (34, 32, 52)
_LIGHT_FROM, _DARK_BELOW = 215, 90
_A_FEW = 0.05
_QUALITY = 88
_ICON_PIXELS = 128 * 128
_LARGEST_BYTES = 700_000
"""More than the canvas's pixels take uncompressed."""
_MOST_SVG_ZOOM = 6

_JFIF = re.compile(rb"\xff\xd8\xff\xe0\0\x10JFIF\0.{7}\0\0", re.DOTALL)
_TABLES_AND_FRAME = (b"\xff\xdb", b"\xff\xc0", b"\xff\xc4")
_MARKER = re.compile(rb"\xff[^\0]")
_PNG_START, _PNG_END = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\0\0\0\0IEND\xaeB`\x82"


def prepare_picture(data: bytes, framing: Framing = AS_IT_IS) -> Medium:
    """The content decides the format. Raises UnusableError, to which the caller adds `name`."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of odd metadata, and of sizes that are refused here
            return _prepared(data, framing)
    except UnusableError:
        raise
    except Image.DecompressionBombError as error:
        raise UnusableError(media_problems.TOO_MANY_PIXELS, limit=limits.MEGAPIXELS) from error
    except MemoryError as error:
        raise UnusableError(media_problems.TOO_MUCH_TO_DECODE) from error
    except Exception as error:  # whatever a decoder raises over a file that it cannot follow
        raise UnusableError(media_problems.DAMAGED_PICTURE) from error


def prepare_emoji(drawing: bytes) -> Medium:
    return _encoded(_on(_WHITE, svg.drawn(drawing, limits.PICTURE_SIZE)), MediumKind.PNG)


def _prepared(data: bytes, framing: Framing) -> Medium:
    picture = _drawn(data, framing) if svg.is_svg(data) else decoded(data, framing)
    image = _framed(picture, framing)
    if image.mode == "RGBA":
        image = _on(_background_for(image), image)
    kind = MediumKind.JPEG if picture.is_photo or not _is_flat(image) else MediumKind.PNG
    untouched = framing == AS_IT_IS and image.size == picture.size and len(data) <= _LARGEST_BYTES
    if untouched and (_is_bare_png(data) if kind is MediumKind.PNG else _is_bare_jpeg(data)):
        return Medium(kind, data)
    return _encoded(image, kind)


def _drawn(data: bytes, framing: Framing) -> Decoded:
    left, top, right, bottom = framing.crop
    zoom = 1 / max(1 / _MOST_SVG_ZOOM, min(1 - left - right, 1 - top - bottom))
    width, height = limits.PICTURE_SIZE
    size = (round(width * zoom), round((width if framing.turn else height) * zoom))
    return cut(svg.drawn(data, size), framing.crop if zoom > 1 else WHOLE)


def _framed(picture: Decoded, framing: Framing) -> Image.Image:
    scale = scale_to_fit(picture.size, framing.turn)
    width, height = (max(1, round(side * scale)) for side in picture.size)
    image = picture.image.resize((width, height), Image.Resampling.LANCZOS)
    if framing.mirrored:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if framing.turn:
        if image.mode == "RGBA":
            image = _on(_background_for(image), image)
        image = image.rotate(-framing.turn, Image.Resampling.BICUBIC, True, fillcolor=_WHITE)
        image.thumbnail(limits.PICTURE_SIZE)
    return image


def _background_for(image: Image.Image) -> tuple[int, int, int]:
    """White, unless what borders on the transparent parts would vanish on it."""
    alpha = image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return _WHITE
    visible = alpha.point(lambda value: 255 * (value >= 48))
    rim = ImageChops.subtract(visible, visible.filter(ImageFilter.MinFilter(3)))
    shades = image.convert("L").histogram(rim)
    few = _A_FEW * sum(shades)
    if sum(shades[_LIGHT_FROM:]) <= few:
        return _WHITE
    return _DARK if sum(shades[:_DARK_BELOW]) <= few / 2 else _GREY


def _on(colour: tuple[int, int, int], image: Image.Image) -> Image.Image:
    card = Image.new("RGBA", image.size, colour)
    return Image.alpha_composite(card, image.convert("RGBA")).convert("RGB")


def _is_flat(image: Image.Image) -> bool:
    """Whether it is a drawing: an icon, or most of its pixels are like their neighbours."""
    pixels = image.width * image.height
    if pixels <= _ICON_PIXELS:
        return True
    steps = ImageChops.difference(image, ImageChops.offset(image, 1, 0)).convert("L")
    return 5 * steps.histogram()[0] > 3 * pixels


def _encoded(image: Image.Image, kind: MediumKind) -> Medium:
    file = io.BytesIO()
    image.info = {}
    if kind is MediumKind.JPEG:
        # An optimised JPEG must fit Pillow's buffer, which otherwise has one byte for each pixel.
        ImageFile.MAXBLOCK = _LARGEST_BYTES
        image.save(file, "JPEG", quality=_QUALITY, subsampling=0, optimize=True)
    else:
        image.save(file, "PNG")
    return Medium(kind, file.getvalue())


def _is_bare_jpeg(data: bytes) -> bool:
    """Whether it has only its tables and one scan, with nothing before, between or behind."""
    if not (start := _JFIF.match(data)):
        return False
    at = start.end()
    while data[at : at + 2] in _TABLES_AND_FRAME:
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    in_colour = data[at : at + 5] == b"\xff\xda\0\x0c\x03"
    end = _MARKER.search(data, at + 2)
    return in_colour and end is not None and data[end.start() :] == b"\xff\xd9"


def _is_bare_png(data: bytes) -> bool:
    """Whether it is 8-bit RGB, with no chunk but its pixels."""
    if not data.startswith(_PNG_START) or data[24:26] != b"\x08\x02":
        return False
    at = 33
    while data[at + 4 : at + 8] == b"IDAT":
        at += 12 + int.from_bytes(data[at : at + 4])
    return data[at:] == _PNG_END
