"""A document's raised and lowered text, which is written like that of a formula."""

from kiosk.packs.raised import script

__all__ = ["script"]
