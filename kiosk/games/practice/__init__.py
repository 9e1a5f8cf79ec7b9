"""Practice: what is due, in short sets, on the way across a river."""

from kiosk.base.caches import Caches

CACHES = Caches()
