"""The pictures of a PDF. Each is cut out of its page, so that it looks as it is printed."""

import base64
import io
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from kiosk.packs import limits
from kiosk.packs.files.figures import Figures, Held, Setting
from kiosk.packs.files.signs import PICTURE

_KEPT = b"\n%kiosk "
"""Begins each comment in which a slimmed file has a picture of its pack, or the PDF itself."""
_ITSELF, _START = "pdf", b"%PDF-1.4"
_STREAM = re.compile(rb"/Subtype\s*/Image\b(?:(?!endobj).){0,20000}?stream\r?\n", re.S)
_SMALLEST, _LINE_HEIGHT = 20, 10
"""In points."""
_PAGE_PIXELS = 2600
_POINT = 2.54 / 72


def slimmed(data: bytes, kept: Mapping[str, bytes]) -> bytes:
    """The pictures are overwritten, since a PDF finds its parts by their places in the file.

    It is then packed, so that they take no room.
    """
    pdf, packer, packed, end = _parts(data)[0], zlib.compressobj(), list[bytes](), 0
    while (found := _STREAM.search(pdf, end)) and (stop := pdf.find(b"endstream", found.end())) > 0:
        packed += map(packer.compress, (pdf[end : found.end()], b" " * (stop - found.end())))
        end = stop
    if end:
        itself = b"".join([*packed, packer.compress(pdf[end:]), packer.flush()])
        pdf, kept = _START, {_ITSELF: itself, **kept}
    comments = (b"%s%s %s" % (_KEPT, k.encode(), base64.b64encode(v)) for k, v in kept.items())
    return b"".join([pdf, *comments])


def _parts(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    """The PDF, and by its place each picture that was kept with it, in base64."""
    pdf, *comments = data.split(_KEPT)
    kept = {place.decode(): text for place, _, text in (c.partition(b" ") for c in comments)}
    if _ITSELF in kept:
        pdf = zlib.decompressobj().decompress(base64.b64decode(kept[_ITSELF]), limits.PDF_BYTES)
    return pdf, kept


class PagePictures:
    def __init__(self, data: bytes, figures: Figures) -> None:
        self.pdf, self._kept = _parts(data)
        self._figures, self._drawn = figures, lru_cache(1)(self._draw)

    def as_characters(self, page: Any, cells: Sequence[Any]) -> Iterator[dict[str, Any]]:
        """Each stands on the one line beside it, or else on that of its lower edge.

        `cells` are the boxes of ruled tables.
        """
        images = [_on_the_page(one, page) for one in page.images]
        images = [one for one in images if one["height"] > _SMALLEST and one["width"] > 0]
        letters = [c for c in page.chars if c["text"].strip()] if images else []
        backgrounds = [one for one in images if _is_a_background(one, page, letters)]
        self._figures.has_backgrounds |= bool(backgrounds)
        images = [one for one in images if one not in backgrounds]
        for number, image in enumerate(images):
            others = [one for one in (*letters, *images) if one is not image]
            beside = [one for one in others if _beside(one, image)]
            in_a_cell = any(_is_inside(image, *cell) for cell in cells)
            if image["is_cut"] or any(_beside(one, image, "x0", "x1") for one in beside):
                sign = PICTURE  # it is cut off, or words or another picture lie on it
            else:
                lines = {round(one["bottom"] / _LINE_HEIGHT) for one in beside}
                sign = self._sign(page, number, image, adrift=len(lines) > 2 and not in_a_cell)
            feet = [one["bottom"] for one in beside if "text" in one and not _numbers(one, page)]
            one_line = feet and max(feet) - min(feet) < _LINE_HEIGHT / 2 and not in_a_cell
            bottom = max(feet) if one_line else image["bottom"]
            line = {"top": bottom - _LINE_HEIGHT, "bottom": bottom, "size": _LINE_HEIGHT}
            yield image | line | {"text": sign, "fontname": ""}

    def _sign(self, page: Any, number: int, image: Any, *, adrift: bool) -> str:
        place = f"{page.page_number}-{number + 1}"
        box = (image["x0"], image["top"], image["x1"], image["bottom"])
        drawn = (*page.curves, *page.lines, *page.rects)
        marked = any(_beside(one, image) and _beside(one, image, "x0", "x1") for one in drawn)
        same = (image["stream"].objid, round(image["width"]), round(image["height"]))
        content = place if marked or same[0] is None else same
        if place in self._kept:
            load = partial(base64.b64decode, self._kept[place])
        else:
            load = partial(self._cut_out, page.page_number, box)
        setting = Setting(round(max(same[1:]) * _POINT, 1), adrift=adrift)
        return self._figures.held(Held(f"page{place}.png", place, content, load), setting)

    def _draw(self, number: int) -> Any:
        import pdfplumber

        with pdfplumber.open(io.BytesIO(self.pdf), pages=[number]) as document:
            (page,) = document.pages
            resolution = 72 * _PAGE_PIXELS / max(page.width, page.height)
            return page.to_image(resolution=resolution, antialias=True)

    def _cut_out(self, number: int, box: Sequence[float]) -> bytes:
        page = self._drawn(number)
        pixels = [round((side - page.bbox[n % 2]) * page.scale) for n, side in enumerate(box)]
        page.original.crop(pixels).save(file := io.BytesIO(), "PNG", compress_level=1)
        return file.getvalue()


def _on_the_page(image: Any, page: Any) -> Any:
    """The part of it that is printed."""
    left, top = max(image["x0"], page.bbox[0]), max(image["top"], page.bbox[1])
    right, bottom = min(image["x1"], page.bbox[2]), min(image["bottom"], page.bbox[3])
    box = {"x0": left, "top": top, "x1": right, "bottom": bottom}
    is_cut = any(abs(image[side] - place) > 1 for side, place in box.items())
    return image | box | {"width": right - left, "height": bottom - top, "is_cut": is_cut}


def _is_a_background(image: Any, page: Any, letters: Sequence[Any]) -> bool:
    """It is about as tall as the page, and most of the page's words are level with it."""
    level = sum(_beside(letter, image) for letter in letters)
    return bool(image["height"] > 0.8 * page.height and 2 * level > len(letters))


def _numbers(letter: Any, page: Any) -> bool:
    """Whether it is a digit at the foot of the page."""
    return bool(letter["text"].isdigit() and letter["top"] > 0.9 * page.height)


def _beside(one: Any, image: Any, start: str = "top", end: str = "bottom") -> bool:
    """Whether they share some of their height, or with `x0` and `x1` some of their width."""
    return bool(one[start] < image[end] - 3 and image[start] + 3 < one[end])


def _is_inside(image: Any, left: float, top: float, right: float, bottom: float) -> bool:
    across, down = (image["x0"] + image["x1"]) / 2, (image["top"] + image["bottom"]) / 2
    return bool(left <= across <= right and top <= down and image["bottom"] <= bottom + 3)
