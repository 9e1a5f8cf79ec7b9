"""What a document's framing of a picture depends on, read without decoding it."""

import warnings
from typing import NamedTuple

from kiosk.packs.files.archives import Archive

_ORIENTATION = 0x0112
_TURNS = {3: 180, 6: 90, 8: 270}
_USUAL_DPI = 96


class Header(NamedTuple):
    width: float
    """In centimetres, at the picture's own resolution."""
    height: float
    turn: int
    """By how many degrees clockwise the camera says that it is to be turned."""


def header_of(archive: Archive, name: str) -> Header | None:
    """None if it is no bitmap."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), archive.open(name) as file:
            image = Image.open(file, formats=("JPEG", "PNG", "GIF", "BMP", "WEBP"))
            across, down = (float(dpi) or _USUAL_DPI for dpi in image.info.get("dpi", (0, 0)))
            turn = image.getexif().get(_ORIENTATION, 1) if image.format != "PNG" else 1
            return Header(
                2.54 * image.width / across, 2.54 * image.height / down, _TURNS.get(turn, 0)
            )
    except Exception:  # noqa: BLE001 - it is reported with its question, if one uses it
        return None
