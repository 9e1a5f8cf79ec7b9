"""A picture or recording as the teacher has brought it, and the one way to prepare it."""

import hashlib
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from kiosk.packs.media.framing import AS_IT_IS, Framing
from kiosk.packs.media.heic_tiles import tiles_in
from kiosk.packs.media.medium import Medium

_VERSION = 1
"""Raise it if what has been prepared before is to be prepared anew when its file comes again."""


class Use(StrEnum):
    PICTURE = "picture"
    EMOJI = "emoji"
    SOUND = "sound"


class Original(NamedTuple):
    data: bytes
    use: Use
    framing: Framing = AS_IT_IS

    @property
    def needs_ffmpeg(self) -> bool:
        return self.use is Use.SOUND or (self.framing == AS_IT_IS and bool(tiles_in(self.data)))

    def mark(self) -> str:
        """A hash of all that decides what it is prepared to."""
        mark = hashlib.sha256(f"{_VERSION} {self.use} {self.framing}\n".encode())
        mark.update(self.data)
        return mark.hexdigest()


Prepare = Callable[[Original, str], Medium]
"""Takes an original and its mark. A caller's own may use another process, or what it has kept."""


def prepared(original: Original, _mark: str = "") -> Medium:
    """Raises UnusableError. The decoders are imported late, since few processes need them."""
    if original.use is Use.SOUND:
        from kiosk.packs.media.recordings import prepare_recording

        return prepare_recording(original.data)
    from kiosk.packs.media.pictures import prepare_emoji, prepare_picture

    if original.use is Use.EMOJI:
        return prepare_emoji(original.data)
    return prepare_picture(original.data, original.framing)
