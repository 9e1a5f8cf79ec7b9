"""How the cabinet knows its own PDFs, whatever they are called, when a stick brings them back."""

import os
from contextlib import suppress
from pathlib import Path

MARK = b"Arcade Kiosk".hex()
"""A print-out's file identifier begins with this. It stands in the trailer, at the very end."""
_TRAILER_BYTES = 256


def is_printout(data: bytes) -> bool:
    return f"/ID [<{MARK}".encode() in data[-_TRAILER_BYTES:]


def is_printout_file(path: Path) -> bool:
    if path.suffix.lower() == ".pdf":
        with suppress(OSError), path.open("rb") as file:
            file.seek(-_TRAILER_BYTES, os.SEEK_END)
            return is_printout(file.read())
    return False
