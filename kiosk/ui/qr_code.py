"""A link for a phone's camera."""

from functools import lru_cache

import pygame

from kiosk.base.importing import hiding

_QUIET_MODULES = 4
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


@lru_cache(maxsize=1)
def qr_code(link: str, side: int) -> pygame.Surface:
    """A QR code at most `side` pixels wide, in which each module is a whole number of pixels."""
    with hiding("urllib.request", as_empty=True):  # with HTTP, e-mail and OpenSSL it takes 5 MB
        import segno

    rows = list(segno.make_qr(link, encoding="utf-8").matrix_iter(border=_QUIET_MODULES))
    code = pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            code.set_at((x, y), _BLACK if dark else _WHITE)
    return pygame.transform.scale_by(code, side // len(rows))
