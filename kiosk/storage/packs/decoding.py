"""Preparing pictures and recordings: each only once, and in a process of their own.

So a picture that crashes its decoder costs only its question.
"""

import gc
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from kiosk.base.i18n import N_
from kiosk.base.subprocesses import Child, ChildError
from kiosk.packs import import_problems
from kiosk.packs.media import media_problems
from kiosk.packs.media.medium import Medium, MediumKind
from kiosk.packs.media.originals import Original, Prepare, Use, prepared
from kiosk.packs.problems import Kind, RefusedError, UnusableError, skipped
from kiosk.storage.database import Database
from kiosk.storage.packs.media import medium_made_of

SECONDS, MEGABYTES = 100, 600
"""The limits for one picture or recording."""
_MOST_LOST_SECONDS = 3 * SECONDS
"""A file is refused once so much time has gone into its pictures that failed."""
_SCRATCH_BYTES = 32 << 20
"""Half of the cabinet's /tmp."""

DECODER_FAILED = skipped(
    "damaged-file", N_("“{name}” is damaged, or too much to read. Save it again, and smaller.")
)


class Earlier(NamedTuple):
    """Where what has been prepared before may be found."""

    data: Path | None = None
    """The data folder."""
    scratch: Path | None = None
    """A temporary folder for the media of files that are read again before they are stored."""


@contextmanager
def guarded_decoder(earlier: Earlier) -> Iterator[Prepare]:
    """Neither the process nor the database is touched for a file without media."""
    with ExitStack() as opened:
        yield _Decoder(earlier, opened).prepare


class _Decoder:
    def __init__(self, earlier: Earlier, opened: ExitStack) -> None:
        self._data = earlier.data
        self._scratch = _Scratch(earlier.scratch) if earlier.scratch else None
        self._opened = opened
        # FFmpeg's libraries take a third of the limit, which a large photo needs.
        self._with_ffmpeg, self._without_ffmpeg = (
            opened.enter_context(Child(MEGABYTES)) for _ in range(2)
        )
        self._lost_seconds = 0.0

    @cached_property
    def _database(self) -> Database | None:
        return self._opened.enter_context(Database(self._data)) if self._data else None

    def prepare(self, original: Original, mark: str) -> Medium:
        if self._database and (medium := medium_made_of(self._database, mark)):
            return medium
        if self._scratch is None:
            return self._decoded(original)
        if (medium := self._scratch.get(mark)) is None:
            self._scratch.put(mark, medium := self._decoded(original))
        return medium

    def _decoded(self, original: Original) -> Medium:
        child = self._with_ffmpeg if original.needs_ffmpeg else self._without_ffmpeg
        start = time.monotonic()
        try:
            outcome = child.run(partial(_outcome_of, original), SECONDS)
        except ChildError as error:
            self._lost_seconds += time.monotonic() - start
            if self._lost_seconds > _MOST_LOST_SECONDS:
                raise RefusedError(import_problems.CRASHED) from error
            raise UnusableError(DECODER_FAILED) from error
        if isinstance(outcome, Medium):
            return outcome
        raise UnusableError(outcome[0], **outcome[1])


def _outcome_of(original: Original) -> Medium | tuple[Kind, dict[str, object]]:
    try:
        return prepared(original)
    except UnusableError as reason:
        return reason.kind, reason.fields
    except MemoryError:
        return media_problems.TOO_MUCH_TO_DECODE, {}
    finally:
        if original.use is Use.SOUND:
            gc.collect()  # until then, each resampler keeps a thread for each core


class _Scratch:
    """Each file is named after its original's mark, and starts with its medium's kind and hash."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _free(self) -> int:
        return _SCRATCH_BYTES - sum(file.stat().st_size for file in self._folder.iterdir())

    def get(self, mark: str) -> Medium | None:
        with suppress(OSError, ValueError):
            kind, own, data = (self._folder / mark).read_bytes().split(b" ", 2)
            if (medium := Medium(MediumKind(kind.decode()), data)).hash == own.decode():
                return medium
        return None

    def put(self, mark: str, medium: Medium) -> None:
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, exist_ok=True)
            self._free -= len(medium.data)
            if self._free >= 0:
                start = f"{medium.kind} {medium.hash} ".encode()
                (self._folder / mark).write_bytes(start + medium.data)
