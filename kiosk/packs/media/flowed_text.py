"""Inkscape's flowed text, which no other program draws, becomes ordinary lines of SVG text."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from PIL import ImageFont

from kiosk.packs.media import media_problems
from kiosk.packs.problems import UnusableError

_NUMBER = re.compile(r"-?\d*\.?\d+")
_SIZE, _LINE_HEIGHT, _ASCENT = "16", "1.25", 0.9
_MEASURED_AT = 100
_ANCHORS = {"middle": 0.5, "end": 1.0}


def set_in_lines(flow: Element, font_file: Path) -> None:
    """Change a `flowRoot` into a group of texts. Raises UnusableError if its frame is no box."""
    paragraphs = flow.findall(".//{*}flowPara")
    if not "".join(flow.itertext()).strip():
        return
    if (frame := flow.find("{*}flowRegion/{*}rect")) is None:
        raise UnusableError(media_problems.TEXT_IN_A_DRAWING)
    left, top, width = (_number(frame.get(side, "0")) for side in ("x", "y", "width"))
    font, namespace = ImageFont.truetype(font_file, _MEASURED_AT), flow.tag.removesuffix("flowRoot")
    flow.tag, flow[:] = f"{namespace}g", []
    for paragraph in paragraphs:
        style = _style_of(flow) | _style_of(paragraph)
        size, height = _sizes(style)
        across = left + width * _ANCHORS.get(style.get("text-anchor", ""), 0)
        for line in _wrapped("".join(paragraph.itertext()), font, width * _MEASURED_AT / size):
            place = {"x": str(across), "y": str(top + _ASCENT * size), "font-size": str(size)}
            text = SubElement(flow, f"{namespace}text", place, style=paragraph.get("style", ""))
            text.text, top = line, top + height


def _number(text: str) -> float:
    return float(found[0]) if (found := _NUMBER.search(text)) else 0


def _style_of(element: Element) -> dict[str, str]:
    rules = (rule.partition(":") for rule in element.get("style", "").split(";"))
    return element.attrib | {name.strip(): value.strip() for name, _colon, value in rules}


def _sizes(style: dict[str, str]) -> tuple[float, float]:
    """Of the letters, and from one line to the next."""
    size = _number(style.get("font-size", _SIZE)) or float(_SIZE)
    written = style.get("line-height", _LINE_HEIGHT)
    unit = 1 if written.endswith("px") else size / 100 if written.endswith("%") else size
    height = _number(written) * unit
    return size, height if height >= size / 2 else float(_LINE_HEIGHT) * size


def _wrapped(text: str, font: ImageFont.FreeTypeFont, width: float) -> Iterator[str]:
    line, *words = text.split() or [""]
    for word in words:
        if font.getlength(longer := f"{line} {word}") > width:
            yield line
            longer = word
        line = longer
    yield line
