"""The formulas that are at hand, and those that are on their way.

A cabinet calls `start`, then `update` each tick, and `stop`. A text that is laid out before its
formula is there shows dots, and is laid out again when the formula arrives. Without a cabinet, a
formula is made on the spot, in this process.
"""

import zlib
from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from kiosk.base.caches import Caches
from kiosk.base.controls import ticks
from kiosk.base.folders import cache_folder
from kiosk.base.formulas import FORMULA, has_formula
from kiosk.base.jobs import Jobs
from kiosk.engine.formula_shapes import EM, Shapes, shapes_of
from kiosk.engine.formula_source import MOST_FILES, FormulaSource

LAID_OUT = Caches()
"""For whatever holds laid-out text. They are emptied when a formula arrives that was missed."""

MOST_BYTES = 2_000_000
_MOST_AHEAD = MOST_FILES // 2
_URGENT_BATCH, _AHEAD_BATCH, _TEXTS_A_TICK = 16, 4, 24
_LINGER_TICKS = ticks(20)
"""For how long the child waits for more work. It takes a Pi seconds to start one."""


class _Shelf:
    """The formulas in memory, the least recently used first. None is one that cannot be drawn."""

    def __init__(self) -> None:
        self.shapes: OrderedDict[str, Shapes | None] = OrderedDict()
        self.missed: set[str] = set()
        self.repaints = self.weight = 0

    def add(self, latex: str, shapes: Shapes | None, *, needed: bool) -> None:
        """What is only loaded ahead never displaces what is in use."""
        if latex not in self.shapes:
            self.weight += _weight(latex, shapes)
            self.shapes[latex] = shapes
        self.shapes.move_to_end(latex, last=needed)
        while self.weight > MOST_BYTES and len(self.shapes) > 1:
            self.weight -= _weight(*self.shapes.popitem(last=False))
        if latex in self.missed:
            self.repaint()

    def repaint(self) -> None:
        self.missed.clear()
        self.repaints += 1
        LAID_OUT.clear()


def _weight(latex: str, shapes: Shapes | None) -> int:
    return shapes.weight if shapes else 200 + len(latex)


class _Loader:
    """Fetches one small batch at a time, so that a formula on the screen never waits long."""

    def __init__(self, *, threaded: bool) -> None:
        self.threaded = threaded
        self.urgent: dict[str, None] = {}  # a set that keeps its order
        self.ahead: deque[Iterator[list[str]]] = deque(maxlen=4)
        self.source = FormulaSource(cache_folder() / "formulas")
        self.jobs = Jobs(threaded=threaded)
        self._busy, self._idle = False, _LINGER_TICKS

    def update(self) -> None:
        self.jobs.deliver()
        if self._busy:
            return
        self._idle += 1
        if (self.urgent or self.ahead) and (batch := self._next_batch()):
            self._busy, self._idle = True, 0
            self.jobs.run(partial(self.source.fetch, batch), self._receive)
        elif self._idle == _LINGER_TICKS:
            self.jobs.run(self.source.rest)

    def _next_batch(self) -> list[str]:
        batch = list(islice(reversed(self.urgent), _URGENT_BATCH))
        for _ in range(0 if batch else _TEXTS_A_TICK):
            if not self.ahead or len(batch) >= _AHEAD_BATCH:
                break
            if (found := next(self.ahead[-1], None)) is None:
                self.ahead.pop()
            else:
                batch += [latex for latex in found if latex not in _shelf.shapes]
        return batch

    def _receive(self, found: dict[str, Shapes | None]) -> None:
        self._busy = False
        for latex, shapes in found.items():
            _shelf.add(latex, shapes, needed=latex in self.urgent)
            self.urgent.pop(latex, None)

    def close(self) -> None:
        self.source.stopping = True
        self.jobs.run(self.source.rest)
        self.jobs.close()


_shelf = _Shelf()
_loader: _Loader | None = None


def start(*, threaded: bool) -> None:
    """From now on a child makes the formulas. With `threaded=False`, the caller waits for it."""
    global _loader
    stop()
    _loader = _Loader(threaded=threaded)


def update() -> None:
    if _loader:
        _loader.update()


def are_being_fetched() -> bool:
    return bool(_loader and _loader.jobs.is_working)


def stop() -> None:
    global _loader
    loader, _loader = _loader, None
    if loader:
        loader.close()
    if _shelf.missed:
        _shelf.repaint()


def prepare(texts: Iterable[str]) -> None:
    """Load the texts' formulas ahead. It returns at once: `texts` is read a few at a tick."""
    if _loader and _loader.threaded:
        _loader.ahead.append(_ahead(texts))


def _ahead(texts: Iterable[str]) -> Iterator[list[str]]:
    count = 0
    for text in texts:
        yield (found := _formulas_in(text))
        if (count := count + len(found)) >= _MOST_AHEAD:
            return


def are_ready(texts: Iterable[str]) -> bool:
    """Whether the texts can be laid out for good. What they lack is fetched before all else."""
    lacking = [latex for text in texts for latex in _formulas_in(text) if not _is_at_hand(latex)]
    return not lacking


def repaints() -> int:
    """A number that changes when a formula arrives that was missed, for keys of cached pictures."""
    return _shelf.repaints


def shapes_for(latex: str) -> Shapes | None:
    """The formula, or dots while it is on its way. None if it cannot be drawn."""
    if _is_at_hand(latex):
        return _shelf.shapes[latex]
    _shelf.missed.add(latex)
    return _dots(latex)


def _formulas_in(text: str) -> list[str]:
    return [found["latex"] for found in FORMULA.finditer(text)] if has_formula(text) else []


def _is_at_hand(latex: str) -> bool:
    if latex in _shelf.shapes:
        _shelf.shapes.move_to_end(latex)
    elif not _loader:
        _shelf.add(latex, shapes_of(latex), needed=True)
    elif not _loader.threaded:
        _shelf.add(latex, _loader.source.fetch([latex])[latex], needed=True)
    else:
        _loader.urgent[latex] = None
        return False
    return True


def _dots(latex: str) -> Shapes:
    """They are about as tall as the formula, so that a box that is made for them will hold it."""
    dots = tuple((EM * (0.1 + 0.35 * n), -0.33 * EM, 0.11 * EM, 0.11 * EM) for n in range(3))
    ascent, descent = (EM * 4 // 3, EM * 2 // 3) if "frac" in latex else (EM * 2 // 3, 1)
    empty = zlib.compress(bytes(EM * (ascent + descent)))
    return Shapes(latex, empty, dots, EM, ascent, descent)
