"""Office files are ZIP archives, which are checked before any library sees them."""

import hashlib
import io
import posixpath
import re
import zipfile
from collections.abc import Callable, Mapping
from functools import partial
from typing import IO

from kiosk.packs import import_problems, limits
from kiosk.packs.files.figures import Held
from kiosk.packs.media.folders import check_size
from kiosk.packs.media.framing import AS_IT_IS, Framing
from kiosk.packs.problems import RefusedError

PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
KEPT = "kiosk/"
"""The folder in which a slimmed file has its pack's pictures and sounds."""

_MOST_MEMBERS = 25_000
_MOST_GROWTH = 4
"""Pictures and sounds are packed already, so they hardly grow when they are unpacked."""
_TO_A_PICTURE = re.compile(rb'<Relationship\b[^<>]*/relationships/image"[^<>]*/>')
"""python-docx would refuse the whole file if that picture is missing."""


def is_text_part(name: str) -> bool:
    return name.endswith((".xml", ".rels", "mimetype"))


class Archive:
    def __init__(self, data: bytes) -> None:
        """Raises RefusedError."""
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.members = {member.filename.lstrip("/"): member for member in self._zip.infolist()}
        self._check(len(data))
        self.parts = {name: self.read(name) if is_text_part(name) else b"" for name in self.members}
        """The members by name. All but the XML and the `mimetype` are left empty."""
        if b"encryption-data" in self.parts.get("META-INF/manifest.xml", b""):
            raise RefusedError(import_problems.PASSWORD)
        if any(b"<!ENTITY" in content for content in self.parts.values()):
            raise RefusedError(import_problems.ENTITIES)

    def _check(self, packed: int) -> None:
        members = self._zip.infolist()
        text = sum(member.file_size for member in members if is_text_part(member.filename))
        whole = sum(member.file_size for member in members)
        if (
            len(members) > _MOST_MEMBERS
            or text > limits.UNPACKED_BYTES
            or whole > limits.UNPACKED_BYTES + _MOST_GROWTH * packed
        ):
            raise RefusedError(import_problems.TOO_LARGE_UNPACKED, limit=limits.UNPACKED_MEGABYTES)
        if any(member.flag_bits & 1 for member in members):
            raise RefusedError(import_problems.PASSWORD)
        if any(member.compress_type not in PACKINGS for member in members):
            raise RefusedError(import_problems.DAMAGED)

    def read(self, name: str) -> bytes:
        """No more than the stated size is inflated, so a member that understates its size only
        fails the checksum.
        """
        with self.open(name) as file:
            return file.read(self.members[name].file_size)

    def open(self, name: str) -> IO[bytes]:
        return self._zip.open(self.members[name])

    def without_media(self) -> IO[bytes]:
        """A copy for the libraries, which read every member into memory."""
        parts = {
            name: _TO_A_PICTURE.sub(b"", xml) if name.startswith("word/_rels/") else xml
            for name, xml in self.parts.items()
        }
        return io.BytesIO(zipped(parts, zipfile.ZIP_STORED))

    def held(
        self, name: str, edits: str = "", framing: Callable[[], Framing] = lambda: AS_IT_IS
    ) -> Held:
        """A member as a picture or sound. `edits` is how the document words its `framing`."""
        place = KEPT + hashlib.sha256(f"{name}\n{edits}".encode()).hexdigest()[:32]
        content = self.content_of(name), edits
        short = posixpath.basename(name)
        if place in self.members:
            return Held(short, place, content, partial(self._medium, place))
        return Held(short, place, content, partial(self._medium, name), framing())

    def content_of(self, name: str) -> str:
        """Equal for members with equal bytes."""
        member = self.members.get(name)
        return f"{member.CRC} {member.file_size}" if member else name

    def _medium(self, name: str) -> bytes:
        check_size(self.members[name].file_size, limits.MEDIUM_BYTES)
        return self.read(name)


def zipped(members: Mapping[str, bytes], packing: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same members always give the same bytes."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            plain = name == "mimetype" or name.startswith(KEPT)
            archive.writestr(
                zipfile.ZipInfo(name), content, zipfile.ZIP_STORED if plain else packing
            )
    return file.getvalue()
