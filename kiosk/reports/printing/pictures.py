"""A pack's pictures as boxes. The PDF holds each once, and none of their names."""

import io
from collections.abc import Mapping

from fpdf import FPDF
from PIL import Image

from kiosk.reports.printing.boxes import PALE, Box, framed

_LARGEST_PIXEL = 0.4
"""In millimetres. A small picture is enlarged no further."""


class Pictures:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        """`files` are by their hashes."""
        self._files = files

    def size_of(self, picture: str) -> tuple[int, int]:
        with Image.open(io.BytesIO(self._files[picture]), formats=("PNG", "JPEG")) as image:
            return image.size

    def box(self, picture: str, width: float, height: float, baseline: float) -> Box:
        """As large as fits. A frame shows where a white flag ends."""
        across, down = self.size_of(picture)
        scale = min(width / across, height / down, _LARGEST_PIXEL)

        def draw(pdf: FPDF, x: float, y: float) -> None:
            pdf.image(io.BytesIO(self._files[picture]), x, y, across * scale, down * scale)

        return framed(Box(across * scale, down * scale, baseline, draw), shade=PALE)
