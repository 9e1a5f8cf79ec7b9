"""Art is cached where it is painted. Here it is let go again."""

import ctypes
import gc
import sys


def forget(package: str, *, but: str) -> None:
    """Empty every `functools` cache that a module of this package defines, but for one part."""
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{package}.") and not f"{name}.".startswith(f"{package}.{but}."):
            for thing in vars(module).values():
                if hasattr(thing, "cache_clear") and thing.__module__ == name:
                    thing.cache_clear()


def give_back() -> None:
    """Return unused memory to the system. It takes several frames."""
    gc.collect()  # scenes refer to themselves, and would keep their pictures for minutes
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)  # glibc would keep the holes that they leave: some 25 MB by the afternoon
