"""The pictures and sounds in a frame of an OpenDocument file."""

import math
import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from kiosk.packs.files.archives import Archive
from kiosk.packs.files.figures import Figures, Setting
from kiosk.packs.files.lengths import centimetres, is_adrift
from kiosk.packs.files.picture_headers import header_of
from kiosk.packs.files.signs import PICTURE, SOUND
from kiosk.packs.files.slides import Box
from kiosk.packs.media.framing import Framing

_TURN = re.compile(r"rotate\s*\(\s*(-?\d*\.?\d+)")
_SHIFT = re.compile(r"translate\s*\(\s*(\S+?)[ ,]+(\S+?)\s*\)")


def _angle(shape: Any) -> float:
    """In radians, against the clock."""
    found = _TURN.search(shape.get_attribute_string("draw:transform") or "")
    return float(found[1]) if found else 0


def box_of(shape: Any) -> Box:
    def length(name: str) -> float:
        return centimetres(shape.get_attribute_string(f"svg:{name}"))

    if shape.get_attribute_string("svg:x1"):  # a line
        (left, right), (top, bottom) = (sorted(map(length, (f"{w}1", f"{w}2"))) for w in "xy")
        return Box(left, top, right - left, bottom - top)
    left, top, width, height = map(length, ("x", "y", "width", "height"))
    if shift := _SHIFT.search(shape.get_attribute_string("draw:transform") or ""):
        sine, cosine = math.sin(_angle(shape)), math.cos(_angle(shape))
        left = centimetres(shift[1]) + (width * cosine + height * sine - width) / 2
        top = centimetres(shift[2]) + (height * cosine - width * sine - height) / 2
    return Box(left, top, width, height)


class Frames:
    def __init__(self, archive: Archive, figures: Figures) -> None:
        self._archive, self._figures = archive, figures

    def sign(self, frame: Any, look: Mapping[str, str], *, adrift: bool | None = None) -> str:
        """Empty if the frame holds no picture or sound. `look` is its style."""
        for plugin in frame.get_elements("./draw:plugin"):
            is_audio = "video" not in (plugin.get_attribute_string("draw:mime-type") or "")
            return self._at(plugin, None, "") if is_audio else SOUND
        if frame.get_elements("./draw:object|./draw:object-ole"):
            return PICTURE
        if not (images := frame.get_elements("./draw:image")):
            return ""
        box = box_of(frame)
        anchor = frame.get_attribute_string("text:anchor-type")
        floats = anchor not in ("as-char", "frame")
        if adrift is None:
            by_the_page = anchor == "page" or look.get("style:vertical-rel", "").startswith("page")
            adrift = floats and bool(anchor) and (by_the_page or is_adrift(box.top, box.height))
        about = (part.text for part in frame.get_elements("./svg:title|./svg:desc"))
        setting = Setting(round(max(box.width, box.height), 1), floats, adrift)
        setting = setting.described_as(frame.get_attribute_string("draw:name"), *about)
        edits = "|".join(
            (look.get("fo:clip", ""), look.get("style:mirror", ""), str(_angle(frame)))
        )
        signs = (self._at(image, setting, edits) for image in images)  # the first is the best
        return next((sign for sign in signs if sign != PICTURE), PICTURE)

    def _at(self, element: Any, setting: Setting | None, edits: str) -> str:
        name = (element.get_attribute_string("xlink:href") or "").removeprefix("./")
        if not name or name.startswith("../") or ":" in name:  # `../` is the document's own folder
            return self._figures.at(name.removeprefix("../"), setting)
        if setting is None:
            return self._figures.held(self._archive.held(name), None)
        held = self._archive.held(name, edits, partial(self._framing, name, edits))
        return self._figures.held(held, setting)

    def _framing(self, name: str, edits: str) -> Framing:
        """What is cut off is measured on the picture at its own resolution."""
        clip, mirror, angle = edits.split("|")
        cuts = [centimetres(part) for part in re.findall(r"[-\d.]+[a-z]*", clip)]
        crop = None
        if len(cuts) == 4 and any(cuts) and (header := header_of(self._archive, name)):
            top, right, bottom, left = cuts
            width, height = (header.width, header.height)[:: -1 if header.turn % 180 else 1]
            crop = (left / width, top / height, right / width, bottom / height)
        across, down = "horizontal" in mirror.split(), "vertical" in mirror.split()
        turn = round(180 * down - math.degrees(float(angle)), 1)
        return Framing.of(crop, mirrored=across != down, turn=turn)
