"""Read files in a process of their own, so that one which crashes a library is only refused."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from kiosk.base.progress import Progress, unwatched
from kiosk.base.subprocesses import Child, ChildError
from kiosk.packs import import_problems
from kiosk.packs.reading import Reading, read_pack, refusal
from kiosk.packs.search import Read
from kiosk.storage.packs.sources import without_media

SECONDS, MEGABYTES = 120, 750
"""The limits for reading one file. The time starts anew after each picture or recording.

The longest PDF is estimated to take a Pi 3 a minute. The decoders' libraries reserve 250 MB of
address space that they do not use.
"""


@contextmanager
def guarded_reader() -> Iterator[Read]:
    """A function that reads files in a child process.

    One process serves all files, so each library is loaded once. A reading's source comes back as
    it is stored (see `sources.py`), and its lines do not come back.
    """
    with Child(MEGABYTES) as child:

        def read(*arguments: Any, progress: Progress | None = None, **how: Any) -> Reading:
            try:
                return child.run(partial(_read, *arguments, **how), SECONDS, progress or unwatched)
            except ChildError:
                return refusal(import_problems.CRASHED)

        yield read


def _read(*arguments: Any, progress: Progress, **how: Any) -> Reading:
    def after_each_medium(share: float) -> None:
        if "av" in sys.modules:
            gc.collect()  # until then, each resampler keeps a thread for each core
        progress(share)

    reading = read_pack(*arguments, progress=after_each_medium, **how)
    if reading.media:
        gc.collect()  # a document's parts refer to each other, and would keep its photos
    return replace(reading, source=without_media(reading), lines=())
