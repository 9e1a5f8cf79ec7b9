"""From a recording or a text to the mixer's samples. It runs in a child process."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from kiosk.base.hearing import PICO
from kiosk.base.languages import LANGUAGES
from kiosk.base.utterances import PAUSE, Said, Utterance
from kiosk.engine.synth import RATE

VERSION = 1  # part of every cached file's name: raise it when the same text would sound different
BYTES_A_SECOND = 2 * RATE

_PAUSE_SECONDS = 0.6
_PICO_SECONDS = 20
_NO_MARKUP = str.maketrans(dict.fromkeys([*map(chr, range(32)), "<", ">"], " "))
"""Pico would obey a tag, and some tags name files."""


def decode(recording: bytes, into: str) -> None:
    """Write the samples of a prepared recording to a file that exists."""
    from kiosk.base import samples

    with samples.opened(recording) as file, Path(into).open("r+b") as decoded:
        decoded.writelines(samples.converted(file.decode(audio=0), "s16", RATE))


def speak(utterance: Utterance) -> bytes:
    """The levelled samples, or none if Pico finds nothing to say."""
    pause = bytes(2 * int(_PAUSE_SECONDS * RATE))
    parts = [pause if said == PAUSE else b"".join(_spoken(said)) for said in utterance]
    return b"".join(parts) if any(part and part is not pause for part in parts) else b""


def _spoken(said: Said) -> Iterator[bytes]:
    from kiosk.base import samples

    with tempfile.TemporaryDirectory() as folder:
        wav, text = Path(folder) / "speech.wav", said.text.translate(_NO_MARKUP)
        command = [PICO, "-l", LANGUAGES[said.language].voice, "-w", str(wav), "--", text]
        quiet = subprocess.DEVNULL  # the child's own pipes carry its jobs
        subprocess.run(command, stdin=quiet, stdout=quiet, timeout=_PICO_SECONDS, check=True)
        with samples.opened(wav.read_bytes()) as file:
            sound = b"".join(samples.converted(file.decode(audio=0), "flt", samples.RATE))
    yield from samples.converted(samples.levelled(sound) or (), "s16", RATE)
