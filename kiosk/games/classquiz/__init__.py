"""Class quiz: the whole class answers at once, and fights a boss together."""

from kiosk.base.caches import Caches

CACHES = Caches()
