"""The modes that a screen lists in its EDID, the description that it sends over the cable.

sysfs has a list too, but without refresh rates, and with any mode that the kernel has made up.
"""

from collections.abc import Iterator
from typing import NamedTuple


class Mode(NamedTuple):
    width: int
    height: int
    hertz: int
    interlaced: bool = False

    @property
    def size(self) -> str:
        """Its name in sysfs."""
        return f"{self.width}x{self.height}{'i' * self.interlaced}"

    def __str__(self) -> str:
        return f"{self.size}@{self.hertz}"


_HEADER = bytes.fromhex("00ffffffffffff00")
_BLOCK, _DESCRIPTOR = 128, 18
_CTA_EXTENSION, _VIDEO_DATA = 2, 2
_UNUSED_TIMINGS = (b"\x00\x00", b"\x01\x01", b"\x20\x20")
_SHAPES = ((16, 10), (4, 3), (5, 4), (16, 9))
_ESTABLISHED = {
    0: Mode(800, 600, 60),
    1: Mode(800, 600, 56),
    2: Mode(640, 480, 75),
    5: Mode(640, 480, 60),
    6: Mode(720, 400, 88),
    7: Mode(720, 400, 70),
    8: Mode(1280, 1024, 75),
    9: Mode(1024, 768, 75),
    10: Mode(1024, 768, 70),
    11: Mode(1024, 768, 60),
    14: Mode(800, 600, 75),
    15: Mode(800, 600, 72),
}
"""By their bit in the bytes 35 and 36."""
_TELEVISION = {
    code: Mode(*size, hertz, interlaced)
    for size, interlaced, rates in (
        ((640, 480), False, {1: 60}),
        ((720, 480), False, {2: 60, 3: 60}),
        ((720, 576), False, {17: 50, 18: 50}),
        ((1280, 720), False, {4: 60, 19: 50, 41: 100, 47: 120, 60: 24, 61: 25, 62: 30}),
        ((1920, 1080), False, {16: 60, 31: 50, 32: 24, 33: 25, 34: 30, 63: 120, 64: 100}),
        ((1920, 1080), True, {5: 60, 20: 50, 39: 50, 40: 100, 46: 120}),
        ((2560, 1080), False, {89: 50, 90: 60}),
        ((3840, 2160), False, {93: 24, 94: 25, 95: 30, 96: 50, 97: 60}),
    )
    for code, hertz in rates.items()
}
"""By their code in CTA-861. Rare ones are left out."""


def listed_modes(edid: bytes) -> list[Mode]:
    """In the kernel's order, which starts with the screen's own mode. None if it is damaged."""
    blocks = [edid[start : start + _BLOCK] for start in range(0, len(edid), _BLOCK)]
    if not (edid.startswith(_HEADER) and _is_whole(blocks[0])):
        return []
    extensions = [block for block in blocks[1:] if _is_whole(block) and block[0] == _CTA_EXTENSION]
    modes = list(_detailed(edid[54:126]))
    for block in extensions:
        if block[2] >= 4:
            modes += _detailed(block[block[2] : -1])
    modes += _standard(edid[38:54])
    bits = int.from_bytes(edid[35:37], "little")
    modes += [mode for bit, mode in _ESTABLISHED.items() if bits >> bit & 1]
    for block in extensions:
        modes += _television(block[4 : block[2]])
    return list(dict.fromkeys(modes))


def _is_whole(block: bytes) -> bool:
    return len(block) == _BLOCK and sum(block) % 256 == 0


def _detailed(descriptors: bytes) -> Iterator[Mode]:
    for start in range(0, len(descriptors) - _DESCRIPTOR + 1, _DESCRIPTOR):
        timing = descriptors[start : start + _DESCRIPTOR]
        clock = int.from_bytes(timing[:2], "little") * 10_000  # 0 marks a name or other text
        width, columns = _active_and_total(timing[2:5])
        height, rows = _active_and_total(timing[5:8])
        if clock and min(width, height) >= 64:
            interlaced = bool(timing[17] & 0x80)  # then the rows are those of one field
            hertz = int(clock / (columns * rows) + 0.5)
            yield Mode(width, height * 2 if interlaced else height, hertz, interlaced)


def _active_and_total(packed: bytes) -> tuple[int, int]:
    active, blank = packed[0] | packed[2] >> 4 << 8, packed[1] | (packed[2] & 15) << 8
    return active, active + blank


def _standard(timings: bytes) -> Iterator[Mode]:
    for start in range(0, len(timings), 2):
        if (timing := timings[start : start + 2]) not in _UNUSED_TIMINGS:
            width, (across, down) = timing[0] * 8 + 248, _SHAPES[timing[1] >> 6]
            mode = Mode(width, width * down // across, (timing[1] & 63) + 60)
            # This form cannot say 1366×768, and the kernel knows what screens send instead.
            yield Mode(1366, 768, 60) if mode[:3] in ((1360, 765, 60), (1368, 769, 60)) else mode


def _television(data: bytes) -> Iterator[Mode]:
    while data:
        kind, length = divmod(data[0], 32)
        if kind == _VIDEO_DATA:
            for byte in data[1 : 1 + length]:
                code = byte - 128 if 128 < byte <= 192 else byte  # the top bit marks it as native
                if code in _TELEVISION:
                    yield _TELEVISION[code]
        data = data[1 + length :]
