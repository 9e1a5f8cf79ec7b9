"""The practice test at the cabinet: a balloon ride, with a flag for each question."""

from kiosk.base.caches import Caches

CACHES = Caches()
