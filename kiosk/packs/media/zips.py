"""A pack and its files as one zip: a teacher's, or the one that the cabinet keeps as its source."""

import io
import os
import re
import stat
import zipfile
from collections import defaultdict
from collections.abc import Mapping
from typing import IO

from kiosk.packs import import_problems, limits
from kiosk.packs.media import media_problems
from kiosk.packs.media.folders import TOP, Folder, Item, Place, check_size
from kiosk.packs.media.medium import Medium
from kiosk.packs.media.names import in_unicode, is_hidden
from kiosk.packs.problems import RefusedError, UnusableError

STARTS = (b"PK\x03\x04", b"PK\x05\x06")
KEPT_PACK = Place(".pack")
"""In a zip that the cabinet has made, the pack's own file."""

_OF_A_PROGRAM = re.compile(
    r"\[Content_Types\]\.xml|mimetype|collection\.anki2\w*|h5p\.json|imsmanifest\.xml"
    r"|word/document\d?\.xml|xl/workbook\.(?:xml|bin)|ppt/presentation\.xml|Index/.*\.iwa"
)
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED, _UNICODE = 0x1, 0x800
_MOST_GROWTH = 20
_KEPT_REASONS = {
    kind.code.encode(): kind
    for kind in (media_problems.TOO_LARGE_TO_KEEP, media_problems.LINK_IN_A_DRAWING)
} | {b"sound-too-long": media_problems.TOO_LARGE_TO_KEEP}
"""A file that could not be used is kept empty, with the problem's code as its comment."""


class ZipFolder(Folder):
    def __init__(self, archive: zipfile.ZipFile, top: Place = TOP) -> None:
        super().__init__()
        self._archive, self._top = archive, top
        self._members = {_place_of(member): member for member in archive.infolist()}
        self._items: dict[Place, dict[str, Item]] = defaultdict(dict)
        for place, member in self._members.items():
            if not member.orig_filename.endswith(("/", "\\")):
                is_link = stat.S_ISLNK(member.external_attr >> 16)
                self._items[place.parent][place.name] = Item.OTHER if is_link else Item.FILE
        for folder in list(self._items):
            for inner in (folder, *folder.parents)[:-1]:
                self._items[inner.parent][inner.name] = Item.FOLDER

    def within(self, folder: Place) -> "ZipFolder":
        return self if folder == TOP else ZipFolder(self._archive, self._top / folder)

    def enclosing_folder(self) -> Place:
        """The one folder that holds everything, as when a folder was zipped, or else the top."""
        seen = [(name, item) for name, item in self.items(TOP).items() if not is_hidden(name)]
        return Place(seen[0][0]) if len(seen) == 1 and seen[0][1] is Item.FOLDER else TOP

    def items(self, folder: Place) -> dict[str, Item]:
        return self._items.get(self._top / folder, {})

    def read(self, file: Place, most: int) -> bytes:
        member = self._members[self._top / file]
        if not member.file_size and member.comment in _KEPT_REASONS:
            raise UnusableError(_KEPT_REASONS[member.comment])
        check_size(member.file_size, most)
        return self.head(file, member.file_size)

    def head(self, file: Place, size: int) -> bytes:
        """No more than `size` bytes are inflated, whatever the zip says of itself."""
        try:
            with self._archive.open(self._members[self._top / file]) as content:
                return content.read(size)
        except MemoryError:
            raise
        except Exception as error:  # zipfile and zlib have many ways to say that it is damaged
            raise UnusableError(media_problems.UNREADABLE_FILE) from error


def opened(file: IO[bytes]) -> ZipFolder | None:
    """The files of a zip. None for an office file or another program's, and for what is no zip.

    Raises RefusedError, before anything is unpacked.
    """
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        return None
    members = archive.infolist()
    if any(_OF_A_PROGRAM.fullmatch(member.filename) for member in members):
        return None
    if len(members) > limits.STICK_ENTRIES:
        raise RefusedError(import_problems.TOO_INTRICATE)
    plausible = limits.MEDIA_FILE_BYTES + _MOST_GROWTH * file.seek(0, os.SEEK_END)
    if sum(member.file_size for member in members) > (most := min(plausible, limits.ZIP_BYTES)):
        raise RefusedError(import_problems.TOO_LARGE_UNPACKED, limit=most >> 20)
    if any(member.flag_bits & _ENCRYPTED for member in members):
        raise RefusedError(import_problems.PASSWORD)
    if any(member.compress_type not in _PACKINGS for member in members):
        raise RefusedError(media_problems.ZIP_PACKING)
    return ZipFolder(archive)


def _place_of(member: zipfile.ZipInfo) -> Place:
    name = member.orig_filename
    if not member.flag_bits & _UNICODE:
        try:  # macOS writes UTF-8 and does not say so
            name = name.encode("cp437").decode()
        except UnicodeDecodeError:  # Windows in Western Europe, which has cp437's letters and more
            name = name.encode("cp437").decode("cp850")
    place = Place(name.replace("\\", "/"))
    leads_out = place.is_absolute() or ".." in place.parts or re.match("[A-Za-z]:[/\\\\]", name)
    if (leads_out and name != "/") or len(place.parts) > limits.ZIP_DEPTH:
        raise RefusedError(media_problems.ODD_ZIP)
    return place


def zipped(files: Mapping[Place, bytes | Medium | UnusableError]) -> bytes:
    """The same files always give the same bytes."""
    named = {in_unicode(place): one for place, one in files.items()}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in sorted(named):
            member, content = zipfile.ZipInfo(name), named[name]
            if isinstance(content, UnusableError):
                member.comment, content = content.kind.code.encode(), b""
            archive.writestr(member, content.data if isinstance(content, Medium) else content)
    return file.getvalue()
