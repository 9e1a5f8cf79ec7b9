"""Making one file equal to another, by writing only the pages that differ."""

import os
from collections.abc import Iterator
from pathlib import Path

_PAGE, _PIECE = 4096, 1024 * 1024


def copy_pages(source: Path, target: Path, size: int) -> None:
    """Copy the first `size` bytes, then sync the copy and read it back. Raises OSError."""
    with source.open("rb") as original, target.open("r+b") as copy:
        for place, page in _differences(original.fileno(), copy.fileno(), size):
            os.pwrite(copy.fileno(), page, place)
        copy.truncate(size)
        os.fsync(copy.fileno())
        if hasattr(os, "posix_fadvise"):  # so that the check reads the card, and not the cache
            os.posix_fadvise(copy.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        if any(_differences(original.fileno(), copy.fileno(), size)):
            raise OSError("the copy differs from the original")


def _differences(original: int, copy: int, size: int) -> Iterator[tuple[int, bytes]]:
    for start in range(0, size, _PIECE):
        new, old = (os.pread(file, min(_PIECE, size - start), start) for file in (original, copy))
        if new != old:
            for at in range(0, len(new), _PAGE):
                if new[at : at + _PAGE] != old[at : at + _PAGE]:
                    yield start + at, new[at : at + _PAGE]
