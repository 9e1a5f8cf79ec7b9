"""Tug of war: two pupils, or a pupil and the computer, answer at the same time."""

from kiosk.base.caches import Caches

CACHES = Caches()
