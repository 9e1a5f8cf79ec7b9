"""The records of an .xls file, less those that hold pictures. xlrd reads them with no container."""

import io
import struct
from collections.abc import Iterator

import xlrd

_CONTAINER, _BARE = b"\xd0\xcf\x11\xe0", b"\x09\x08\x10\x00\x00\x06"
"""How a file begins as Excel saves it, and how its workbook and each sheet begin."""

_CONTINUE, _SHEET, _PASSWORD, _SHAPES = 0x3C, 0x85, 0x2F, 0xEC
_PIXELS = {0xEB, 0x7F, 0xE9, 0x866}
"""Of shapes, of controls, of a sheet's background, and of headers and footers."""
_A_PICTURE = b"\xb2\x04\x0a\xf0"
"""Begins the description of a shape that is a picture."""
_A_PHOTO = (b"\xff\xd8\xff", b"\x89PNG")


def without_pictures(data: bytes) -> tuple[bytes, int]:
    """The file, which is unchanged if it has none, and how many pictures stood on its sheets."""
    stream = _workbook_in(data)
    kept, moved, sheets, count, dropping = bytearray(), dict[int, int](), list[int](), 0, False
    for start, kind, end in _records(stream):
        if kind == _PASSWORD:
            return data, 0
        if dropping := kind in _PIXELS or (dropping and kind == _CONTINUE):
            continue
        if stream.startswith(_BARE, start):
            moved[start] = len(kept)
        if kind == _SHEET:
            sheets.append(len(kept) + 4)
        if kind in (_SHAPES, _CONTINUE):
            count += stream.count(_A_PICTURE, start, end)
        kept += stream[start:end]
    if not moved or not (count or any(start in data for start in _A_PHOTO)):
        return data, 0
    for at in sheets:  # each says where its sheet begins
        struct.pack_into("<I", kept, at, moved[int.from_bytes(kept[at : at + 4], "little")])
    return bytes(kept), count


def _workbook_in(data: bytes) -> bytes:
    if not data.startswith(_CONTAINER):
        return data
    return xlrd.compdoc.CompDoc(data, logfile=io.StringIO()).get_named_stream("Workbook") or b""


def _records(stream: bytes) -> Iterator[tuple[int, int, int]]:
    """The start, the kind and the end of each. Zeros may follow the last."""
    start = 0
    while start + 4 <= len(stream):
        kind, length = struct.unpack_from("<HH", stream, start)
        if not kind:
            return
        yield start, kind, (start := start + 4 + length)
