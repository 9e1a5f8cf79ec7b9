"""Read files in a process of their own, so that one which crashes a library is only refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from kiosk.base.subprocesses import Child, ChildError
from kiosk.packs import import_problems
from kiosk.packs.reading import Reading, read_pack, refusal
from kiosk.packs.search import Read

SECONDS, MEGABYTES = 120, 450
"""The limits for reading one file. The longest PDF is estimated to take a Pi 3 a minute."""


@contextmanager
def guarded_reader() -> Iterator[Read]:
    """A function that reads files in a child process.

    One process serves all files, so each library is loaded once.
    """
    with Child(MEGABYTES) as child:

        def read(data: bytes, *arguments: Any, **how: Any) -> Reading:
            try:
                reading = child.run(partial(_read, data, *arguments, **how), SECONDS)
            except ChildError:
                return refusal(import_problems.CRASHED)
            return replace(reading, source=data)

        yield read


def _read(*arguments: Any, **how: Any) -> Reading:
    """Read a pack, and drop the source and its lines so that they are not sent back."""
    return replace(read_pack(*arguments, **how), source=b"", lines=())
