"""The kernel's table of mounted file systems."""

import os
import re
from pathlib import Path
from typing import NamedTuple

TABLE = Path("/proc/self/mounts")
_IN_MEMORY_TYPES = ("overlay", "tmpfs", "ramfs")


class Mount(NamedTuple):
    device: str
    place: str
    type: str


def mounts(table: Path = TABLE) -> list[Mount]:
    def unescaped(field: bytes) -> str:
        return os.fsdecode(re.sub(rb"\\([0-7]{3})", lambda m: bytes([int(m[1], 8)]), field))

    try:
        return [Mount(*map(unescaped, row.split()[:3])) for row in table.read_bytes().splitlines()]
    except OSError:  # not Linux
        return []


def is_in_memory(folder: Path, table: Path = TABLE) -> bool:
    """Whether what is written there is gone after a restart, as under raspi-config's overlay."""
    folder = folder.resolve()
    above = [mount for mount in mounts(table) if folder.is_relative_to(mount.place)]
    nearest = max(reversed(above), key=lambda mount: len(mount.place), default=None)
    return nearest is not None and nearest.type in _IN_MEMORY_TYPES
