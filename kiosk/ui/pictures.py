"""A question's pictures on the screen. They are decoded and scaled outside the frame loop."""

import io
import logging
from functools import partial
from operator import attrgetter

import pygame
from pygame.typing import RectLike

from kiosk.engine import stillness
from kiosk.engine.recording import record_again
from kiosk.packs.media.medium import Medium
from kiosk.session.media import MediaSource
from kiosk.ui import theme

log = logging.getLogger(__name__)

RIM = 4
CARD = theme.PAPER._replace(face=(255, 255, 255))
"""As white as the ground of a drawing."""
_MOST_PIXELS = 280_000
"""What the cache holds: a full screen, and the picture of the question behind it."""
_LARGEST_ZOOM = 4
_PIXELS = attrgetter("pixels")


class _Scaled:
    """One picture, made to fit one size. It has no `image` until that has arrived."""

    def __init__(self, media: MediaSource, picture: str, size: tuple[int, int]) -> None:
        self.media, self.pixels = media, size[0] * size[1]
        self.image: pygame.Surface | None = None
        self.is_missing = False
        media.fetch(picture, partial(_decoded, size), self._take)

    def _take(self, image: pygame.Surface | None) -> None:
        self.image, self.is_missing = image, image is None
        stillness.changed()


_cache: dict[tuple[str, tuple[int, int]], _Scaled] = {}


def _decoded(size: tuple[int, int], medium: Medium) -> pygame.Surface | None:
    """pygame lets the frame loop run while it decodes and scales."""
    try:
        loaded = pygame.image.load(io.BytesIO(medium.data), f"picture.{medium.kind}")
    except pygame.error as error:
        log.warning("Cannot show a picture: %s", error)
        return None
    zoom = min(size[0] / loaded.width, size[1] / loaded.height, _LARGEST_ZOOM)
    fitted = max(1, int(loaded.width * zoom)), max(1, int(loaded.height * zoom))
    if fitted != loaded.size:
        in_full_colour = loaded if loaded.get_bitsize() >= 24 else _on_white(loaded)
        loaded = pygame.transform.smoothscale(in_full_colour, fitted)
    return _on_white(loaded)


def _on_white(image: pygame.Surface) -> pygame.Surface:
    """A copy in the screen's own format, which is the quickest to draw."""
    copy = pygame.Surface(image.size)
    copy.fill(CARD.face)
    copy.blit(image)
    return copy


def is_intact(medium: Medium) -> bool:
    return _decoded((1, 1), medium) is not None


def scaled(media: MediaSource, picture: str, size: tuple[int, int]) -> pygame.Surface | None:
    """The picture with this hash, as large as fits into `size`. None while it is on its way."""
    key = picture, (max(1, size[0]), max(1, size[1]))
    entry = _cache.pop(key, None)
    if entry is None or (entry.image is None and entry.media is not media):
        entry = _Scaled(media, *key)
        excess = sum(map(_PIXELS, _cache.values())) + entry.pixels - _MOST_PIXELS
        while _cache and excess > 0:
            excess -= _cache.pop(next(iter(_cache))).pixels
    _cache[key] = entry  # as the newest
    return entry.image


def forget_all() -> None:
    """For when no question is on the screen. It saves a megabyte."""
    _cache.clear()


def forget_missing() -> None:
    """Ask again for pictures that were not there, since a stick may have brought them."""
    for key in [key for key, entry in _cache.items() if entry.is_missing]:
        del _cache[key]


def draw_picture(
    canvas: pygame.Surface,
    media: MediaSource,
    picture: str,
    box: RectLike,
    rim: theme.Tone | None = CARD,
) -> pygame.Rect:
    """Draw it in the middle of the box, with a rim like a photo's. Returns where it is."""
    box, edge = pygame.Rect(box), 2 * RIM if rim else 0
    image = scaled(media, picture, (box.width - edge, box.height - edge))
    if image is None:
        record_again(canvas)
        return box
    place = image.get_rect(center=box.center)
    if rim:
        theme.panel(canvas, place.inflate(edge, edge), rim)
    canvas.blit(image, place)
    return place.inflate(edge, edge)
