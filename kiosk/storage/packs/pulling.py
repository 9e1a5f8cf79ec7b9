"""Noticing that a stick was pulled while it was read. Its later pictures then seemed missing."""

import os
from pathlib import Path

from kiosk.packs.search import Search


def was_pulled(found: Search) -> bool:
    """Whether a file that was read, or a picture that was seen, is no longer there."""
    read = (find.path for find in found.finds if find.reading.format)
    return not (all(map(is_still_there, read)) and all(map(os.path.lexists, found.pictures)))


def is_still_there(path: Path) -> bool:
    """Whether the stick itself still gives a file, or any file of a folder.

    Until a pulled stick is unmounted, the system answers from its cache where it can.
    """
    try:
        if path.is_dir():
            return any(is_still_there(one) for one in path.rglob("*") if _is_a_file(one))
        if not path.is_file():
            return path.exists()  # a pipe cannot be read twice
        with path.open("rb", buffering=0) as file:
            if hasattr(os, "posix_fadvise"):
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            file.read(1)
    except OSError:
        return False
    return True


def _is_a_file(path: Path) -> bool:
    return not path.is_symlink() and path.is_file() and path.stat().st_size > 0
