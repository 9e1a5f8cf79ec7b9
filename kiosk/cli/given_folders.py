"""What a command makes of a folder: a stick, one pack with its files, or a pack of pictures."""

from functools import partial
from pathlib import Path

from kiosk.packs import limits, problems
from kiosk.packs.media import media_problems
from kiosk.packs.reader import the_pack_among
from kiosk.packs.reading import Reading, read_by, refusal
from kiosk.packs.search import PACK_FOLDERS, Read, Search, files_on, search


class GivenFolder:
    def __init__(self, path: Path) -> None:
        self.path, seen = path.resolve(), Search()
        self._documents, self._pictures = list(files_on(self.path, seen)), seen.pictures
        places = (file.relative_to(self.path) for file in (*self._documents, *self._pictures))
        folders = {self.path.name, *(name for place in places for name in place.parts[:-1])}
        self._is_a_stick = not PACK_FOLDERS.isdisjoint(map(str.lower, folders))

    @property
    def may_be_pictures(self) -> bool:
        return bool(self._pictures) and not self._is_a_stick

    @property
    def is_surely_pictures(self) -> bool:
        """Any other folder may be a stick, whose photos are private."""
        own = any(picture.parent == self.path for picture in self._pictures)
        placed = self.path.parent.name.lower() in PACK_FOLDERS
        return self.may_be_pictures and not self._documents and (own or placed)

    def reading(self, read: Read, language: str) -> Reading:
        """Its one pack."""
        if self._is_a_stick:
            readings = [
                one.reading for one in search(self.path, language=language, read=read).finds
            ]
        else:
            documents = self._documents[: limits.ZIP_DOCUMENTS]
            readings = [read_by(read, file, language) for file in documents]
        pictures = partial(read_by, read, self.path, language) if self.may_be_pictures else None
        if self._is_a_stick and (count := sum(bool(one.pack) for one in readings)) > 1:
            return refusal(media_problems.SEVERAL_PACKS, count=count)
        return the_pack_among(readings, pictures) or refusal(problems.NOT_A_PACK)
