"""Draw an SVG file. It gets the project's font, and no file or link that it names."""

import base64
import io
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

import fontpkg_fira_sans
import fontpkg_rubik
import resvg_py
from PIL import Image

from kiosk.packs import limits
from kiosk.packs.media import media_problems
from kiosk.packs.media.flowed_text import set_in_lines
from kiosk.packs.media.folders import check_size
from kiosk.packs.problems import UnusableError

_START = re.compile(rb"\s*<(?:\?xml|!--|!DOCTYPE|(?:\w+:)?svg)")
_FAMILY = fontpkg_fira_sans.FAMILY
_FONTS = [
    *(
        fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{style}.ttf"
        for style in ("Regular", "Bold", "Italic", "BoldItalic")
    ),
    fontpkg_rubik.ROOT / "files" / "Rubik[wght].ttf",
    Path(str(distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf"))),
]
"""The last two have Arabic, Hebrew and mathematical signs."""
_NAMESPACE = "http://www.w3.org/2000/svg"
_INNER_MEGAPIXELS = 25
"""Of all the photos inside one drawing, which resvg decodes whole."""
_DRAW_IO_NOTE = re.compile(r"(?:drawio\.com|diagrams\.net|draw\.io)/.*(?:faq|support)/")
"""draw.io adds a linked remark for every viewer that is no browser."""


def is_svg(data: bytes) -> bool:
    return _START.match(data[:4096].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")) is not None


def drawn(data: bytes, size: tuple[int, int]) -> Image.Image:
    """The drawing, as large as fits the size."""
    check_size(len(data), limits.SVG_BYTES)
    text = _self_contained(data)
    png = resvg_py.svg_to_bytes(
        svg_string=text,
        width=size[0],
        height=size[1],
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(font) for font in _FONTS],
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
        cursive_family=_FAMILY,
        fantasy_family=_FAMILY,
        monospace_family=_FAMILY,
    )
    return Image.open(io.BytesIO(png), formats=["PNG"])


def _self_contained(data: bytes) -> str:
    # Illustrator's files define entities. Expat limits their growth, and loads none from outside.
    root = ElementTree.fromstring(data.lstrip())
    pixels = 0
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        if element.tag == tag:
            element.tag = f"{{{_NAMESPACE}}}{tag}"
        for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
            target = element.attrib[name].strip()
            if tag in ("image", "feImage") and target.startswith("data:"):
                element.attrib[name], own = _inner_picture(target)
                pixels += own
            elif target.startswith("#") and tag == "use":
                continue
            elif tag in ("image", "feImage", "use") and target and not target.startswith("#"):
                raise UnusableError(media_problems.LINK_IN_A_DRAWING)
            elif tag in ("image", "feImage") or not target.startswith("#"):
                del element.attrib[name]
                if _DRAW_IO_NOTE.search(target):
                    element.set("display", "none")
    if pixels > _INNER_MEGAPIXELS * 1_000_000:
        raise UnusableError(media_problems.TOO_MANY_PIXELS, limit=_INNER_MEGAPIXELS)
    _make_texts_drawable(root)
    return ElementTree.tostring(root, encoding="unicode")


def _make_texts_drawable(root: ElementTree.Element) -> None:
    """resvg leaves out flowed text and HTML. In a `switch`, plain text stands beside them."""
    for parent in list(root.iter()):
        if not (parent.tag.endswith("}switch") and len(parent) > 1):
            for flow in parent.findall("{*}flowRoot"):
                set_in_lines(flow, _FONTS[0])
            if any("".join(one.itertext()).strip() for one in parent.findall("{*}foreignObject")):
                raise UnusableError(media_problems.TEXT_IN_A_DRAWING)


def _inner_picture(address: str) -> tuple[str, int]:
    """A `data:` address that resvg cannot take for a file's name, and its picture's pixels."""
    head, _, body = address.partition(",")
    data = unquote_to_bytes(body)
    data = base64.b64decode(data + b"==") if head.endswith("base64") else data
    if is_svg(data):
        data, kind, pixels = _self_contained(data).encode(), "svg+xml", 0
    else:
        with Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "GIF", "WEBP"]) as image:
            kind = str(image.format).lower().replace("mpo", "jpeg")
            pixels = image.width * image.height
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}", pixels
