"""The island and its eight trainers."""

from kiosk.base.caches import Caches

CACHES = Caches()
