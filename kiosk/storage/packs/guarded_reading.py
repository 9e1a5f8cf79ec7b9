"""Read files in a process of their own, so that one which crashes a library is only refused."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from kiosk.base.progress import Progress, unwatched
from kiosk.base.subprocesses import Child, ChildError
from kiosk.packs import import_problems
from kiosk.packs.reading import Reading, read_pack, refusal
from kiosk.packs.search import Read
from kiosk.storage.packs.decoding import Earlier, guarded_decoder
from kiosk.storage.packs.sources import without_media

SECONDS, MEGABYTES = 120, 500
"""The limits for reading one file. The time starts anew after each picture or recording.

The longest PDF is estimated to take a Pi 3 a minute.
"""


@contextmanager
def guarded_reader(data: Path | None = None, scratch: Path | None = None) -> Iterator[Read]:
    """A function that reads files in a child process.

    One process serves all files, so each library is loaded once. A reading's source comes back as
    it is stored (see `sources.py`), and its lines do not come back. Media that are in the folder
    `data` or `scratch` already are not decoded again.
    """
    with Child(MEGABYTES) as child:

        def read(*arguments: Any, progress: Progress | None = None, **how: Any) -> Reading:
            work = partial(_read, *arguments, earlier=Earlier(data, scratch), **how)
            try:
                return child.run(work, SECONDS, progress or unwatched)
            except ChildError:
                return refusal(import_problems.CRASHED)

        yield read


def _read(*arguments: Any, earlier: Earlier, **how: Any) -> Reading:
    with guarded_decoder(earlier) as prepare:
        reading = read_pack(*arguments, prepare=prepare, **how)
    if reading.media:
        gc.collect()  # a document's parts refer to each other, and would keep its photos
    return replace(reading, source=without_media(reading), lines=())
