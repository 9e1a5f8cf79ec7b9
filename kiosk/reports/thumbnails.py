"""Small copies of questions' pictures. A page holds each once, however often it shows it."""

import base64
import io
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image

from kiosk.packs.media.medium import Medium

_SIZE = 180, 120
"""About 170 dots an inch at the largest size in print."""
_NAME_LETTERS = 12
_QUALITY = 50


class Thumbnail(NamedTuple):
    id: str
    width: int
    height: int
    address: str
    """The picture itself, as a `data:` address."""


class Thumbnails:
    """Makes each when it is first asked for. Iterating gives those that were."""

    def __init__(self, load: Callable[[str], Medium | None]) -> None:
        self._load = load
        self._made: dict[str, Thumbnail | None] = {}

    def of(self, picture: str) -> Thumbnail | None:
        """None if the picture with this hash is missing or damaged."""
        if picture and picture not in self._made:
            medium, name = self._load(picture), f"p{picture[:_NAME_LETTERS]}"
            self._made[picture] = _thumbnail(name, medium) if medium else None
        return self._made.get(picture)

    def __iter__(self) -> Iterator[Thumbnail]:
        return filter(None, self._made.values())


def _thumbnail(name: str, medium: Medium) -> Thumbnail | None:
    try:
        with Image.open(io.BytesIO(medium.data), formats=("PNG", "JPEG")) as stored:
            stored.draft("RGB", _SIZE)
            picture = stored.convert("RGBA")
    except (OSError, SyntaxError, ValueError):  # Pillow has all three for a damaged file
        return None
    picture.thumbnail(_SIZE)
    on_white = Image.new("RGB", picture.size, "white")
    on_white.paste(picture, mask=picture)
    on_white.save(file := io.BytesIO(), "WEBP", quality=_QUALITY, method=2)
    address = "data:image/webp;base64," + base64.b64encode(file.getvalue()).decode()
    return Thumbnail(name, *on_white.size, address)
