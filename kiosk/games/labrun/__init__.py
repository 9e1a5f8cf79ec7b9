"""Lab run: a two-minute platformer with the pack's questions in its airlocks."""

from kiosk.base.caches import Caches

CACHES = Caches()
