"""A teacher's file as it is stored: each medium in it has made way for a note of its hash.

Otherwise every revision would hold its pictures and recordings once more.
"""

import base64
import binascii
import hashlib
import re
from collections.abc import Callable, Collection

from kiosk.packs.media.medium import Medium
from kiosk.packs.reading import Reading

_UNPACKED_MEMBER = re.compile(
    rb"PK\x03\x04.{4}\0\0.{12}(?P<size>.{4})(?P<name>..)(?P<extra>..)", re.DOTALL
)
"""In a zip, the header of a member that is not compressed, with the lengths of what follows."""
_DIGITS = re.compile(rb"[A-Za-z0-9+/]{64,}={0,2}")
_NOTE = re.compile(rb"\0(raw|base64|hex) ([0-9a-f]{64})\0")
_ENCODINGS: dict[bytes, Callable[[bytes], bytes]] = {
    b"raw": bytes,
    b"base64": base64.b64encode,
    b"hex": binascii.hexlify,
}


def without_media(reading: Reading) -> bytes:
    """The reading's source as it is stored. That of a pack without media stays as it is."""
    if not (hashes := reading.pack and reading.pack.media() & reading.media.keys()):
        return reading.source

    def noted(digits: re.Match[bytes]) -> bytes:
        for encoding, decode in ((b"hex", binascii.unhexlify), (b"base64", base64.b64decode)):
            try:
                data = decode(digits[0])
            except binascii.Error:
                continue
            if (note := _note(encoding, data, hashes)) and _ENCODINGS[encoding](data) == digits[0]:
                return note
        return digits[0]

    return _DIGITS.sub(noted, _without_members(reading.source, hashes))


def _without_members(source: bytes, hashes: Collection[str]) -> bytes:
    """A zip may lie inside another, so its members are found by their own headers."""
    pieces, done, place, view = [], 0, 0, memoryview(source)
    while header := _UNPACKED_MEMBER.search(source, place):
        size, name, extra = (int.from_bytes(length, "little") for length in header.groups())
        place = header.end() + name + extra
        if note := _note(b"raw", view[place : place + size], hashes):
            pieces += [source[done:place], note]
            done = place = place + size
    return b"".join([*pieces, source[done:]])


def _note(encoding: bytes, data: bytes | memoryview, hashes: Collection[str]) -> bytes:
    own = hashlib.sha256(data).hexdigest()
    return b"\0%s %s\0" % (encoding, own.encode()) if own in hashes else b""


def with_media(source: bytes, medium_of: Callable[[str], Medium | None]) -> bytes:
    """Undo `without_media`, so that the source can be read again."""

    def filled(note: re.Match[bytes]) -> bytes:
        medium = medium_of(note[2].decode())
        return _ENCODINGS[note[1]](medium.data) if medium else note[0]

    return _NOTE.sub(filled, source)
