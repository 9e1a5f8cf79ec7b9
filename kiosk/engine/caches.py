"""Art is cached where it is painted. Here it is let go again."""

import sys


def forget(package: str, *, but: str) -> None:
    """Empty every `functools` cache that a module of this package defines, but for one part."""
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{package}.") and not f"{name}.".startswith(f"{package}.{but}."):
            for thing in vars(module).values():
                if hasattr(thing, "cache_clear") and thing.__module__ == name:
                    thing.cache_clear()
