"""Making a file outlast a power cut."""

import os
from pathlib import Path


def move_durably(file: Path, target: Path) -> None:
    """Move a file so that after a power cut the target is either complete or not there."""
    sync(file)
    file.replace(target)
    sync(target.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
