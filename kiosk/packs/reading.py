"""Read a teacher's file: a pack comes out, or the reasons why not. Never an exception.

`files` makes a document of the bytes. That is a Lumara pack, or `formats` finds its layout.
The readers are imported late, since the cabinet's own process never needs them.
"""

import os
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.base.progress import Progress
from kiosk.packs import limits, problems
from kiosk.packs.import_options import ImportOptions
from kiosk.packs.media.originals import Prepare, prepared
from kiosk.packs.outcome import LUMARA, PICTURE_FOLDER, WORD_LIST, Reading, refusal
from kiosk.packs.problems import RefusedError, UnusableError
from kiosk.packs.titles import title_from, title_of

__all__ = [
    "LUMARA", "PICTURE_FOLDER", "WORD_LIST", "Reading", "head_of", "looks_like_pack", "read_by",
    "read_file", "read_pack", "refusal", "title_of",
]  # fmt: skip

_IN_A_DOCUMENT = re.compile(r"== ?TRAINER|(?:PAKET|PACK) ?:", re.IGNORECASE)
_PEEK_BYTES = 16 * 1024


def read_file(
    path: Path,
    language: str = "de",
    *,
    plain_lists: bool = True,
    options: ImportOptions | None = None,
) -> Reading:
    """`language` is that of a file which names none. `plain_lists` need no `[Group]` line.

    The path may also be a zip, or a folder of pictures.
    """
    return read_by(read_pack, path, language, plain_lists=plain_lists, options=options)


def read_by(read: Callable[..., Reading], path: Path, language: str, **how: object) -> Reading:
    """Hand a file to `read`, which is like `read_pack`. One that is too large is not loaded."""
    from kiosk.packs.media import sizes, zips

    try:
        if stat.S_ISDIR((status := path.stat()).st_mode):
            return read(b"", title_from(path.resolve().name), language, on_disk=path, **how)
        most = limits.FILE_BYTES
        if status.st_size > most:
            most = sizes.most_bytes(head := head_of(path, sizes.HEAD_BYTES))
            if status.st_size > most and head.startswith(zips.STARTS):
                return read(b"", title_of(path), language, on_disk=path, **how)
            if status.st_size > most:
                return refusal(problems.FILE_TOO_LARGE, limit=most >> 20)
        data = head_of(path, max(status.st_size, limits.FILE_BYTES) + 1)
    except OSError as error:
        return refusal(problems.UNREADABLE, reason=error.strerror)
    return read(data, title_of(path), language, folder=path.parent, **how)


def head_of(path: Path, size: int) -> bytes:
    """The first bytes of a file. A named pipe that nobody writes to reads as empty."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        os.set_blocking(descriptor, not stat.S_ISCHR(os.fstat(descriptor).st_mode))
        with open(descriptor, "rb", closefd=False) as file:
            return file.read(size) or b""
    finally:
        os.close(descriptor)


def looks_like_pack(path: Path, head: bytes) -> bool:
    """Whether a file that starts like this may be a Lumara pack."""
    from kiosk.packs.media import zips
    from kiosk.packs.reader import documents_in

    if head.startswith(zips.STARTS):
        with suppress(OSError, RefusedError, UnusableError), path.open("rb") as file:
            if archive := zips.opened(file):
                heads = (archive.head(one, _PEEK_BYTES) for one in documents_in(archive))
                return any(_starts_like_pack(path, one) for one in heads if one[:2] != b"PK")
    return _starts_like_pack(path, head)


def _starts_like_pack(path: Path, head: bytes) -> bool:
    from kiosk.packs.files.opening import is_text, peek_text
    from kiosk.packs.files.text import read_lines
    from kiosk.packs.lumara.outline import is_meant_as_pack, recognise

    if b":" not in head and not head.startswith(b"PK"):
        return False
    if not is_text(head):
        return bool(_IN_A_DOCUMENT.search(peek_text(path, head)))
    return is_meant_as_pack(recognise(read_lines(head)))


def read_pack(
    data: bytes,
    title: str = "?",
    language: str = "de",
    *,
    plain_lists: bool = True,
    options: ImportOptions | None = None,
    folder: Path | None = None,
    progress: Progress | None = None,
    on_disk: Path | None = None,
    picture_packs: bool = True,
    prepare: Prepare = prepared,
) -> Reading:
    """The content decides the format. `options` are a teacher's choices for the file.

    The pictures and recordings that it names are looked for in `folder`. `on_disk` is read instead
    of `data`: a folder of pictures, or a zip that is too large to be held. Without
    `picture_packs`, a zip that has only pictures is no pack, and they are not opened.
    """
    from kiosk.packs.media.folders import DiskFolder, Folder
    from kiosk.packs.reader import Reader

    reader = Reader(
        language, options or ImportOptions(), plain_lists, picture_packs, progress, prepare
    )
    try:
        if on_disk is None:
            return reader.file(data, title, DiskFolder(folder) if folder else Folder())
        if on_disk.is_dir():
            return reader.pictures(DiskFolder(on_disk), title)
        with on_disk.open("rb") as file:
            too_large = refusal(problems.FILE_TOO_LARGE, limit=limits.MEDIA_FILE_MEGABYTES)
            return reader.zip(file, title) or too_large
    except RefusedError as error:
        return Reading(None, (error.problem,))
    except OSError as error:
        return refusal(problems.UNREADABLE, reason=error.strerror)
