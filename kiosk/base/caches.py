"""Caches that can be emptied together. Each game keeps its art in a set of its own."""

import ctypes
import gc
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_M_ARENA_MAX = -8


class Caches:
    def __init__(self) -> None:
        self._clearers: list[Callable[[], None]] = []

    def keep_last(self, count: int | None) -> Callable[[F], F]:
        """A decorator like `functools.lru_cache`."""

        def decorate(function: F) -> F:
            cached = lru_cache(count)(function)
            self._clearers.append(cached.cache_clear)
            return cast(F, cached)

        return decorate

    def keep(self, function: F) -> F:
        """A decorator like `functools.cache`."""
        return self.keep_last(None)(function)

    def clear(self) -> None:
        for clear in self._clearers:
            clear()


LEFTOVERS = Caches()
"""Shared art and fonts that few games need. They are emptied whenever a game starts."""
MATERIALS = Caches()
"""Stamps and patterns that scenery is painted with. A game may empty them once it has its own."""


def keep_for_good() -> None:
    """After loading code. A full collection would spend twenty frames on what stays anyway."""
    gc.freeze()


def trim_heap() -> None:
    """Return unused memory to the system."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)  # glibc would keep the holes that pictures leave: some 25 MB by the afternoon


def return_large_blocks_at_once() -> None:
    """Left to itself, glibc puts ever larger blocks on its heap, where pictures leave holes."""
    if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        set_option(_M_MMAP_THRESHOLD, 130_000)
        set_option(_M_TRIM_THRESHOLD, 500_000)
        set_option(_M_ARENA_MAX, 1)  # or each thread would keep a heap with holes of its own
