"""Office files are ZIP archives, which are checked before any library sees them."""

import io
import zipfile

from kiosk.packs import import_problems, limits
from kiosk.packs.problems import RefusedError

PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

_MOST_MEMBERS = 5000


def checked_parts(data: bytes) -> dict[str, bytes]:
    """The members by name. All but the XML and the `mimetype` are left empty."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        if len(members) > _MOST_MEMBERS or size > limits.UNPACKED_BYTES:
            raise RefusedError(import_problems.TOO_LARGE_UNPACKED, limit=limits.UNPACKED_MEGABYTES)
        if any(member.flag_bits & 1 for member in members):
            raise RefusedError(import_problems.PASSWORD)
        parts = {member.filename: _content(archive, member) for member in members}
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise RefusedError(import_problems.PASSWORD)
    if any(b"<!ENTITY" in content for content in parts.values()):
        raise RefusedError(import_problems.ENTITIES)
    return parts


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """The member's content if it is needed, and otherwise nothing.

    No more than the stated size is inflated, so a member that understates its size only fails the
    checksum.
    """
    if member.compress_type not in PACKINGS:
        raise RefusedError(import_problems.DAMAGED)
    if not member.filename.endswith((".xml", ".rels", "mimetype")):
        return b""
    with archive.open(member) as file:
        return file.read(member.file_size)
