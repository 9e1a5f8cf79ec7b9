"""Office files are ZIP archives, which are checked before any library sees them."""

import io
import zipfile
import zlib

from kiosk.packs import limits
from kiosk.packs.imports import troubles
from kiosk.packs.imports.entries import RefusedError

ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    RuntimeError,
)

PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

_MOST_MEMBERS = 5000
_XML = (".xml", ".rels")


def unpack(data: bytes) -> dict[str, bytes]:
    """The members by name. Pictures and the like are left empty."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if (
                len(members) > _MOST_MEMBERS
                or sum(m.file_size for m in members) > limits.UNPACKED_BYTES
            ):
                raise RefusedError(troubles.TOO_LARGE_UNPACKED, limit=limits.UNPACKED_MEGABYTES)
            if any(member.flag_bits & 1 for member in members):
                raise RefusedError(troubles.PASSWORD)
            parts = {member.filename: _content(archive, member) for member in members}
    except ZIP_ERRORS as error:
        raise RefusedError(troubles.DAMAGED) from error
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise RefusedError(troubles.PASSWORD)
    if any(b"<!ENTITY" in content for content in parts.values()):
        raise RefusedError(troubles.ENTITIES)
    return parts


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than the stated size is inflated, so one that lies only fails the checksum."""
    if member.compress_type not in PACKINGS:
        raise zipfile.BadZipFile("no office program packs like this")
    if not (member.filename.endswith((*_XML, ".bin")) or member.filename == "mimetype"):
        return b""
    with archive.open(member) as file:
        return file.read(member.file_size)


def pack_again(parts: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()
