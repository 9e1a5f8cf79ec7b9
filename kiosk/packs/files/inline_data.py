"""Pictures and sounds that a text file holds as base64 or hex digits.

They are lifted out before the text is read, so that a file full of photos stays a small text.
"""

import base64
import binascii
import hashlib
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote_to_bytes

from kiosk.packs.files.figures import Figures, Held

_BASE64 = (
    re.compile(
        rb"<(?:file|image_base64)\b[^<>]{0,2000}(?<!/)>(?:\s*<!\[CDATA\[)?(?P<data>[A-Za-z0-9+/=\s]++)"
    ),
    re.compile(
        rb"data\\?:(?:image|audio|video)/(?P<kind>[a-z0-9]+)[\w.+-]*;base64,"
        rb"(?P<data>[A-Za-z0-9+/=\\%\s]++(?=[\"')]|&quot;)|[A-Za-z0-9+/=]++)"
    ),
)
_HEX = re.compile(rb"[ \n}](?P<data>[0-9A-Fa-f][0-9A-Fa-f\r\n]{63,}+)(?P<end>\})?")
_SUFFIXES = {"mpeg": "mp3", "jpeg": "jpg", "x": "wav"}


class _Payload(NamedTuple):
    start: int
    end: int
    suffix: str


class InlineData:
    def __init__(self, data: bytes, *, rich_text: bool = False) -> None:
        self._data, self._rich_text = data, rich_text
        found = self._in_hex() if rich_text else self._in_base64()
        self._payloads = sorted(found)

    def __bool__(self) -> bool:
        return bool(self._payloads)

    def _in_hex(self) -> Iterator[_Payload]:
        for found in _HEX.finditer(self._data) if b"\\pict" in self._data else ():
            if found["end"]:
                yield _Payload(*found.span("data"), "")

    def _in_base64(self) -> Iterator[_Payload]:
        for pattern in _BASE64 if b"base64" in self._data else ():
            for found in pattern.finditer(self._data):
                kind = found["kind"].decode() if "kind" in pattern.groupindex else ""
                yield _Payload(*found.span("data"), kind and f".{_SUFFIXES.get(kind, kind)}")

    def lifted(self, figures: Figures) -> bytes:
        """The file with a number for each payload, under which it is on the shelf of `figures`."""
        for number, payload in enumerate(self._payloads):
            name, load = f"file{number + 1}{payload.suffix}", partial(self._decoded, payload)
            figures.shelf[str(number)] = Held(name, str(number), self._digest(payload), load)
        return self._with(lambda number, _payload: b"%d" % number)

    def slimmed(self, kept: Mapping[str, bytes]) -> bytes:
        """The file with other payloads. One that is not `kept` leaves only a digest."""
        encode = binascii.hexlify if self._rich_text else base64.b64encode
        return self._with(lambda n, payload: encode(kept.get(str(n)) or self._digest(payload)))

    def _with(self, replacement: Callable[[int, _Payload], bytes]) -> bytes:
        """Every line keeps its number."""
        pieces, end = [], 0
        for number, payload in enumerate(self._payloads):
            lines = 0 if self._rich_text else self._data.count(b"\n", payload.start, payload.end)
            pieces += [self._data[end : payload.start], replacement(number, payload), b"\n" * lines]
            end = payload.end
        return b"".join([*pieces, self._data[end:]])

    def _digest(self, payload: _Payload) -> bytes:
        return hashlib.sha256(memoryview(self._data)[payload.start : payload.end]).digest()

    def _decoded(self, payload: _Payload) -> bytes:
        text = self._data[payload.start : payload.end]
        if self._rich_text:
            return binascii.unhexlify(text.translate(None, b"\r\n"))
        return base64.b64decode((unquote_to_bytes(text) if b"%" in text else text) + b"==")
