"""The drawings in a Word file: today's, and the VML of files that began as `.doc`."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from lxml.etree import XPath

from kiosk.packs.files.drawn_over import mark_a_picture
from kiosk.packs.files.figures import Setting
from kiosk.packs.files.lengths import centimetres, declarations, is_adrift
from kiosk.packs.files.office_pictures import (
    CENTIMETRE,
    RELATION,
    Package,
    framing_of,
    is_on,
    longer_side,
    number,
)
from kiosk.packs.files.signs import PICTURE

_NAMES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "v": "urn:schemas-microsoft-com:vml",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "o": "urn:schemas-microsoft-com:office:office",
}
_OWN = "[not(ancestor::mc:Fallback or ancestor::w:del)][count(ancestor::w:p) = $depth]"
"""What stands in a text box belongs to the paragraphs of the box."""
_VML_SHAPES = "|".join(f".//v:{name}" for name in ("shape", "line", "oval", "rect", "roundrect"))


def _path(expression: str) -> Any:
    return XPath(expression, namespaces=_NAMES)


_PICTURES = _path(f"(.//*[local-name() = 'blipFill'][a:blip]|.//v:imagedata){_OWN}")
_CHARTS = _path(f"boolean(.//*[local-name() = 'chart' or local-name() = 'relIds']{_OWN})")
_SHAPES = _path(
    f"(.//wps:wsp|{_VML_SHAPES}){_OWN}[not(.//a:blip or .//v:imagedata or @o:hr)]"
    "[ancestor::wp:anchor or contains(@style, 'absolute') or ../wps:wsp[2] or ../*/*/a:blip]"
)
_TEXT = _path("string(.//w:txbxContent)")
_FRAME = _path("ancestor::wp:anchor[1]|ancestor::wp:inline[1]")
_HAS_TEXT = _path("boolean(w:r/w:t[normalize-space()])")
_NEAR = 12
"""So many empty paragraphs may lie between a picture and a shape that is drawn on it."""
_FIXED_POINT = 65_536


class Drawings:
    def __init__(self, package: Package, part: str) -> None:
        self._package, self._part = package, part

    def signs(self, drawing: Any, paragraph: Any, depth: float) -> str:
        """The signs for one of a run's children."""
        if _CHARTS(drawing, depth=depth):
            return PICTURE
        if not (fills := _PICTURES(drawing, depth=depth)):
            shapes = list(map(_TEXT, _SHAPES(drawing, depth=depth)))
            return PICTURE if sum(not text.strip() for text in shapes) > 1 else ""
        near = [_TEXT(shape) for p in _near(paragraph) for shape in _SHAPES(p, depth=depth)]
        if mark_a_picture(near):
            return PICTURE
        return "".join(
            self._old(fill) if fill.tag.endswith("imagedata") else self._new(fill) for fill in fills
        )

    def _new(self, fill: Any) -> str:
        shape = fill.getparent()
        shape = shape.getparent() if shape.tag.endswith("spPr") else shape
        if not (frames := _FRAME(shape)):
            return PICTURE
        frame = frames[-1]
        extent, about = frame.find("{*}extent"), frame.find("{*}docPr")
        if is_on(about, "hidden"):
            return ""
        floats, adrift = frame.tag.endswith("anchor"), False
        if (place := frame.find("{*}positionV")) is not None:
            down = int(place.findtext("{*}posOffset") or 0) / CENTIMETRE
            by_its_line = place.get("relativeFrom") in ("paragraph", "line")
            in_its_cell = is_on(frame, "layoutInCell") and any(frame.iterancestors("{*}tc"))
            height = number(extent, "cy") / CENTIMETRE
            adrift = not (by_its_line or in_its_cell) or is_adrift(down, height)
        setting = Setting(longer_side(extent), floats, adrift)
        if about is not None:
            setting = setting.described_as(about.get("name"), about.get("descr"))
        return self._package.picture(self._part, shape, setting)

    def _old(self, image: Any) -> str:
        style = declarations(image.getparent().get("style"))
        width, height = (centimetres(style.get(side)) for side in ("width", "height"))
        floats = style.get("position") == "absolute"
        adrift = floats and (
            style.get("mso-position-vertical-relative") in ("page", "margin")
            or is_adrift(centimetres(style.get("margin-top")), height)
        )
        setting = Setting(round(max(width, height), 1), floats, adrift)
        framing = framing_of(
            (_share(image.get(f"crop{side}")) for side in ("left", "top", "right", "bottom")),
            _share(style.get("rotation")),
            across="x" in style.get("flip", ""),
            down="y" in style.get("flip", ""),
        )
        setting = setting.described_as(image.get(f"{{{_NAMES['o']}}}title"))
        return self._package.sign(self._part, image.get(RELATION + "id"), setting, framing)


def _near(paragraph: Any) -> Iterator[Any]:
    """The paragraph, and those round it up to the next that has text."""
    yield paragraph
    for preceding in (True, False):
        for other in islice(paragraph.itersiblings(preceding=preceding), _NEAR):
            if other.tag != paragraph.tag:
                break
            yield other
            if _HAS_TEXT(other):
                break


def _share(text: str | None) -> float:
    """VML writes a number as `.25`, or in 65,536ths as `16384f`."""
    digits = (text or "").rstrip("fd")
    if not digits.removeprefix("-").replace(".", "", 1).isdecimal():
        return 0
    return float(digits) / (1 if digits == text else _FIXED_POINT)
