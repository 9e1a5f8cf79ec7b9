"""Hangman: guessing words letter by letter."""

from kiosk.base.caches import Caches

CACHES = Caches()
