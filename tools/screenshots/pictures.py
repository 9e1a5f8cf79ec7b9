"""From the cabinet's screen to a small PNG file."""

from pathlib import Path

from PIL import Image

from tests.classroom import Classroom

SIZE = (640, 360)


def picture_of(room: Classroom) -> Image.Image:
    return Image.frombytes("RGB", SIZE, room.picture)


def save(picture: Image.Image, file: Path) -> None:
    """With a palette: the art has few colours, and the rest are the smoothed edges of letters."""
    file.parent.mkdir(parents=True, exist_ok=True)
    reduced = picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    reduced.save(file, optimize=True)
