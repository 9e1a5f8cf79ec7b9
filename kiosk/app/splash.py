"""The title's picture as it was last time, shown while the rest of the program loads.

It has no text, so it never outdates, and the prompt appears when a press does something.
"""

from contextlib import suppress
from pathlib import Path

import pygame

from kiosk.base.folders import cache_folder
from kiosk.engine.scenes import SCREEN
from kiosk.hardware.window import NoDisplayError, Window


def _file() -> Path:
    return cache_folder() / "title.rgb"


def open_early(*, fullscreen: bool) -> Window | None:
    """Open the window with the saved picture. Returns None without a picture or a screen."""
    try:
        picture = pygame.image.frombuffer(_file().read_bytes(), SCREEN.size, "RGB")
        window = Window(fullscreen=fullscreen)
    except (OSError, ValueError, NoDisplayError):
        return None
    window.canvas.blit(picture)
    window.show()
    return window


def keep(pixels: bytes) -> None:
    """Save the title's picture. To spare the SD card, it is written only if it has changed."""
    with suppress(OSError):
        if not _file().exists() or _file().read_bytes() != pixels:
            _file().parent.mkdir(parents=True, exist_ok=True)
            _file().write_bytes(pixels)
