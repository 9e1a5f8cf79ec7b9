"""Lengths as CSS, VML and OpenDocument write them."""

import re

_LENGTH = re.compile(r"\s*(-?\d{0,9}\.?\d{1,20})\s*(cm|mm|in|pt|pc|px|)\s*")
_UNITS = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "pc": 2.54 / 6}
_PIXEL = 2.54 / 96


def centimetres(length: str | None) -> float:
    """0 for what is no length, such as `50%`."""
    found = _LENGTH.fullmatch(length or "")
    return float(found[1]) * _UNITS.get(found[2], _PIXEL) if found else 0


def declarations(style: str | None) -> dict[str, str]:
    """The parts of `width:3cm; height:2cm`."""
    parts = (part.partition(":") for part in (style or "").lower().split(";"))
    return {name.strip(): value.strip() for name, _colon, value in parts}


def is_adrift(down: float, height: float) -> bool:
    """Whether a picture that is shown this far below its line seems to stand at another."""
    return not -max(1, height / 2) <= down <= max(2, height)
