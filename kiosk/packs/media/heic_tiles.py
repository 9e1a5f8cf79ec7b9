"""Finding the tiles of a phone's HEIC photo. Nothing is decoded here.

FFmpeg decodes them much faster than libheif, but PyAV does not tell how they fit together. So this
reads that much of the container (ISO/IEC 23008-12). Any other HEIC file is left to libheif.
"""

import io
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

_TURNS = (b"irot", b"imir")
_MOST_PARTS, _MOST_HEADER_BYTES = 16, 1 << 18
_LARGEST_TILE = 2048


class Tiles(NamedTuple):
    size: tuple[int, int]
    """The photo's, before it is turned. The last row and column of tiles may reach beyond it."""
    tile: tuple[int, int]
    items: list[int]
    """The tiles' ids, row by row."""
    configuration: bytes
    """What the HEVC decoder needs to know of all tiles."""
    turns: list[tuple[bytes, int]]
    """Each rotation and mirroring with its value, in the order in which they apply."""
    colours: dict[bytes, bytes]
    """The colour descriptions, by their kind."""

    @property
    def columns(self) -> int:
        return math.ceil(self.size[0] / self.tile[0])


def tiles_in(data: bytes) -> Tiles | None:
    """None unless the photo is a grid of like tiles, with no cut and no transparency."""
    if data[4:8] != b"ftyp":
        return None
    try:
        parts = islice(_boxes(data), _MOST_PARTS)
        meta = next((content for kind, content in parts if kind == b"meta"), b"")
        return _tiles(dict(_boxes(meta[4:_MOST_HEADER_BYTES])))
    except (LookupError, ValueError, ZeroDivisionError):
        return None


def _tiles(meta: dict[bytes, bytes]) -> Tiles | None:
    primary, properties = int.from_bytes(meta[b"pitm"][4:]), _properties(meta[b"iprp"])
    if meta[b"pitm"][4:] + b"\0\0grid" not in meta[b"iinf"]:
        return None
    items: list[int] = []
    for kind, source, targets in _references(meta[b"iref"]):
        if kind == b"dimg" and source == primary:
            items = targets
        elif kind == b"auxl" and _is_alpha(dict(properties[source]).get(b"auxC", b"")):
            return None
    own, first = dict(properties[primary]), dict(properties[items[0]])
    described = [*properties[items[0]], *properties[primary]]
    tiles = Tiles(
        _size(own[b"ispe"]),
        _size(first[b"ispe"]),
        items,
        first[b"hvcC"],
        [(kind, value[0]) for kind, value in properties[primary] if kind in _TURNS],
        {value[:4]: value[4:] for kind, value in described if kind == b"colr"},
    )
    is_plain = b"clap" not in own and first.keys().isdisjoint((b"clap", *_TURNS))
    are_alike = all(properties[item] == properties[items[0]] for item in items)
    fit = len(items) == tiles.columns * math.ceil(tiles.size[1] / tiles.tile[1]) > 1
    return tiles if is_plain and are_alike and fit and max(tiles.tile) <= _LARGEST_TILE else None


def _boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The kind and content of each, without the pixels. After a size of 1 comes one of 64 bits."""
    at = 0
    while size := int.from_bytes(data[at : at + 4]):
        kind, start = data[at + 4 : at + 8], at + 8
        if size == 1:
            size, start = int.from_bytes(data[start : start + 8]), start + 8
        if at + size < start:
            raise ValueError("the box is smaller than its header")
        yield kind, b"" if kind == b"mdat" else data[start : at + size]
        at += size


def _number(file: io.BytesIO, size: int) -> int:
    if len(part := file.read(size)) < size:
        raise ValueError("the box is cut short")
    return int.from_bytes(part)


def _references(box: bytes) -> Iterator[tuple[bytes, int, list[int]]]:
    id_size = 4 if box[0] else 2
    for kind, content in _boxes(box[4:]):
        file = io.BytesIO(content)
        source, count = _number(file, id_size), _number(file, 2)
        yield kind, source, [_number(file, id_size) for _ in range(count)]


def _properties(box: bytes) -> dict[int, list[tuple[bytes, bytes]]]:
    """By item. The highest bit of a property's number says whether it is essential."""
    parts = dict(_boxes(box))
    listed, file = list(_boxes(parts[b"ipco"])), io.BytesIO(parts[b"ipma"])
    id_size, number_size = 4 if _number(file, 1) else 2, 1 + _number(file, 3) % 2
    found = defaultdict(list)
    for _ in range(_number(file, 4)):
        item = _number(file, id_size)
        for _ in range(_number(file, 1)):
            if number := _number(file, number_size) % (1 << 8 * number_size - 1):
                found[item].append(listed[number - 1])
    return found


def _size(box: bytes) -> tuple[int, int]:
    return int.from_bytes(box[4:8]), int.from_bytes(box[8:12])


def _is_alpha(description: bytes) -> bool:
    return b"auxid:1" in description or b"auxiliary:alpha" in description
