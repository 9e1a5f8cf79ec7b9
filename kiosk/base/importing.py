"""Importing in small steps, and without parts that the cabinet does not need."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType

_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(r"\n(?:import ([\w.]+)|from ([\w.]+) import (\([^)]*|.*))")
"""An import at the top level of a module."""


@contextmanager
def hiding(module: str, *, as_empty: bool = False) -> Iterator[None]:
    """Make `module` seem missing, so that a library that is imported meanwhile does without it.

    `as_empty` is for a library that insists on importing it, for a part that we never call.
    """
    if module in sys.modules:
        yield
        return
    sys.modules[module] = ModuleType(module) if as_empty else None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules[module]


def advance(steps: Iterator[None], seconds: float) -> bool:
    """Take steps for about this long, but at least one. Returns True once all are taken."""
    end = time.perf_counter() + seconds
    return all(time.perf_counter() < end for _step in steps)


class SteppedImport:
    """Imports a module of ours between frames: first what it imports, one module a step."""

    def __init__(self, module: str) -> None:
        self._module, self._steps = module, _steps(module, set())

    def advance(self, seconds: float) -> bool:
        if not advance(self._steps, seconds):
            return False
        import_module(self._module)  # if a step has failed, this raises its error again
        return True


def _steps(module: str, begun: set[str]) -> Iterator[None]:
    if module in sys.modules or module in begun:
        return
    begun.add(module)
    if package := module.rpartition(".")[0]:
        yield from _steps(package, begun)
    for other in _imported_by(module):
        yield from _steps(other, begun)
    if not package or package in sys.modules:  # or else it is the package that imports it
        import_module(module)
        yield


def _imported_by(module: str) -> Iterator[str]:
    if source := _source_of(module):
        for plain, origin, names in _IMPORT.findall(source.read_text(encoding="utf-8")):
            yield plain or origin
            if origin and (file := _source_of(origin)) and file.stem == "__init__":
                inside = (f"{origin}.{name}" for name in re.findall(r"\w+", names))
                yield from filter(_source_of, inside)


def _source_of(module: str) -> Path | None:
    """The file of a module of ours. Any other module is imported in a single step."""
    if not module.startswith("kiosk."):
        return None
    place = _ROOT / module.replace(".", "/")
    files = place.with_suffix(".py"), place / "__init__.py"
    return next(filter(Path.is_file, files), None)
