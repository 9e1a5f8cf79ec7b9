"""Speech that has been rendered, kept on the disk up to a bound. Use it inside a job."""

import hashlib
import logging
import zlib
from contextlib import suppress
from pathlib import Path

from kiosk.base.utterances import Utterance
from kiosk.engine.voice.rendering import VERSION

log = logging.getLogger(__name__)

MOST_BYTES = 128 << 20
"""Over half an hour of speech."""
_CHECKSUM = 4


class SpeechCache:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = folder, most_bytes
        self._sizes: dict[str, int] | None = None
        """By name, the one that was used longest ago first."""

    def get(self, utterance: Utterance) -> bytes | None:
        name = _name_of(utterance)
        try:
            file = (self._folder / name).read_bytes()
        except OSError:
            return None
        if self._sizes and name in self._sizes:
            self._sizes[name] = self._sizes.pop(name)
        samples = file[_CHECKSUM:]
        return samples if samples and file[:_CHECKSUM] == _checksum(samples) else None

    def put(self, utterance: Utterance, samples: bytes) -> None:
        # No fsync: the checksum finds what a power cut has spoilt.
        path = self._folder / _name_of(utterance)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._make_room(path.name, _CHECKSUM + len(samples))
            path.write_bytes(_checksum(samples) + samples)
        except OSError as error:
            log.warning("Cannot keep speech in the cache: %s", error)
            with suppress(OSError):
                path.unlink()

    def _make_room(self, name: str, size: int) -> None:
        if self._sizes is None:
            files = [(file.stat(), file.name) for file in self._folder.iterdir()]
            files.sort(key=lambda file: file[0].st_mtime)
            self._sizes = {name: status.st_size for status, name in files}
        self._sizes.pop(name, None)
        excess = sum(self._sizes.values()) + size - self._most_bytes
        while excess > 0 and self._sizes:
            oldest = next(iter(self._sizes))
            excess -= self._sizes.pop(oldest)
            (self._folder / oldest).unlink(missing_ok=True)
        self._sizes[name] = size


def _name_of(utterance: Utterance) -> str:
    return hashlib.sha256(f"{VERSION} {utterance!r}".encode()).hexdigest()[:24] + ".pcm"


def _checksum(samples: bytes) -> bytes:
    return zlib.crc32(samples).to_bytes(_CHECKSUM, "little")
