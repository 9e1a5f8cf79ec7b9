"""Where formulas' shapes come from: the cache on disk, or else a child process.

Everything here waits, so it runs as a job.
"""

import hashlib
import json
import logging
import zlib
from contextlib import ExitStack, suppress
from functools import cached_property, partial
from pathlib import Path

from kiosk.base import formulas, subprocesses
from kiosk.base.typefaces import Typeface, file_of
from kiosk.engine import formula_shapes
from kiosk.engine.formula_shapes import Shapes, from_json, shapes_of

log = logging.getLogger(__name__)

MOST_FILES = 4000
_SECONDS, _MEGABYTES = 30, 400


class FormulaSource:
    def __init__(self, folder: Path) -> None:
        self.stopping = False
        """Once it is set, `fetch` returns after the formula that it is at."""
        self._folder = folder
        self._child: subprocesses.Child | None = None
        self._open = ExitStack()

    def fetch(self, batch: list[str]) -> dict[str, Shapes | None]:
        return {one: self._load(one) or self._make(one) for one in batch if not self.stopping}

    def rest(self) -> None:
        """End the child, which holds some 45 MB, and drop the oldest files if there are many."""
        if self._child:
            self._child = None
            self._open.close()
            with suppress(OSError):
                files = sorted(self._folder.iterdir(), key=lambda file: file.stat().st_mtime)
                for file in files[:-MOST_FILES]:
                    file.unlink()

    def _load(self, formula: str) -> Shapes | None:
        try:
            return from_json(json.loads(zlib.decompress(self._file(formula).read_bytes())))
        except (OSError, zlib.error):  # the checksum finds what a power cut has spoilt
            return None

    def _make(self, formula: str) -> Shapes | None:
        self._child = self._child or self._open.enter_context(subprocesses.Child(_MEGABYTES))
        try:
            shapes = self._child.run(partial(shapes_of, formula), _SECONDS)
        except subprocesses.ChildError as error:
            log.warning("Cannot draw the formula %r: %s", formula, error)
            return None
        if shapes:
            with suppress(OSError):  # then it is made again next time
                self._folder.mkdir(parents=True, exist_ok=True)
                text = json.dumps(shapes, default=bytes.hex)
                self._file(formula).write_bytes(zlib.compress(text.encode()))
        return shapes

    def _file(self, formula: str) -> Path:
        return self._folder / hashlib.sha256(f"{self._version} {formula!r}".encode()).hexdigest()

    @cached_property
    def _version(self) -> list[int]:
        """It changes when the code that draws, or ziamath, is installed anew."""
        finding = Path(formulas.__file__)
        code = finding, finding.with_name("latex.py"), Path(formula_shapes.__file__)
        return [file.stat().st_mtime_ns for file in (*code, file_of(Typeface.MATH))]
