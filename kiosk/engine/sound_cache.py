"""Rendered sounds on the disk. A tune takes megabytes, so the cabinet never reads one whole."""

import hashlib
import logging
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from kiosk.engine import synth
from kiosk.engine.score import Effect, ScoreError, Tune

log = logging.getLogger(__name__)


def load(sound: Tune | Effect, cache: Path) -> Path | bytes | None:
    """A tune's file or an effect's samples, or None if it has to be rendered."""
    path = _file_of(sound, cache)
    try:
        with path.open("rb") as file:
            if synth.is_intact(file):
                return path if isinstance(sound, Tune) else path.read_bytes()[synth.HEADER :]
    except OSError:
        return None
    log.warning("%s is damaged and will be rendered again", path)
    return None


def render(sounds: Sequence[Tune | Effect], cache: Path) -> list[tuple[Path | bytes | None, str]]:
    """For a child process: what `load` would give for each sound, and what went wrong with it."""
    return [_render(sound, _file_of(sound, cache)) for sound in sounds]


def _render(sound: Tune | Effect, path: Path) -> tuple[Path | bytes | None, str]:
    try:
        file = synth.wav(sound)
    except ScoreError as error:
        return None, f"Cannot render {error}"
    problem = _store(path, file)
    if isinstance(sound, Effect):
        return file[synth.HEADER :], problem
    return None if problem else path, problem


def _file_of(sound: Tune | Effect, cache: Path) -> Path:
    return cache / (hashlib.sha256(f"{synth.VERSION} {sound!r}".encode()).hexdigest()[:24] + ".wav")


def _store(path: Path, file: bytes) -> str:
    # No fsync: the checksum finds what a power cut has spoilt.
    draft = path.with_suffix(".part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(file)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        return f"Cannot keep a sound in the cache: {error}"
    return ""
