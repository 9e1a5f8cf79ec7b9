"""Search sticks for class lists. A file that crashes its reader does not stop the search."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kiosk.base.progress import Progress, unwatched
from kiosk.base.subprocesses import Child, ChildError
from kiosk.packs import limits
from kiosk.packs.class_lists.search import NameList, possible_lists
from kiosk.packs.problems import RefusedError
from kiosk.packs.reading import head_of
from kiosk.packs.search import shown

_SECONDS_A_FILE, _SECONDS_IN_ALL, _MEGABYTES = 30, 120, 450


class Found(NamedTuple):
    lists: list[NameList]
    unread: list[str]
    """Files that are damaged, locked or too large, or for which no time was left."""


def find_name_lists(places: Sequence[Path], longest: int, progress: Progress = unwatched) -> Found:
    files = [(place, file) for place in places for file in possible_lists(place)]
    found, started = Found([], []), time.monotonic()
    with Child(_MEGABYTES) as child:
        for done, (place, file) in enumerate(files):
            name, spent = shown(file.relative_to(place)), time.monotonic() - started
            progress(min(1, max(done / len(files), spent / _SECONDS_IN_ALL)))
            try:
                work = partial(_read, name, file, longest)
                lists = child.run(work, _SECONDS_A_FILE) if spent < _SECONDS_IN_ALL else None
            except ChildError:
                lists = None
            if lists is None:
                found.unread.append(name)
            else:
                found.lists.extend(lists)
    return found


def _read(name: str, file: Path, longest: int) -> list[NameList] | None:
    from kiosk.packs.class_lists.files import read_names  # only the child needs the libraries

    try:
        data = head_of(file, limits.FILE_BYTES + 1)
        return read_names(name, data, longest) if len(data) <= limits.FILE_BYTES else None
    except (OSError, RefusedError):
        return None
