"""The title that the name of a file or a folder gives."""

from pathlib import PurePath

from kiosk.packs.media.names import in_unicode, without_copy_mark
from kiosk.packs.text import tidy


def title_of(path: PurePath) -> str:
    return title_from(path.stem)


def title_from(name: str) -> str:
    return without_copy_mark(tidy(in_unicode(name)))
