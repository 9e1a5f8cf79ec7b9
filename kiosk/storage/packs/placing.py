"""Which pack each of a stick's files is. Files in two folders, or of two names, are two packs."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from kiosk.packs.model import Pack
from kiosk.packs.reading import Reading
from kiosk.packs.search import Find
from kiosk.storage.packs.matching import Match, Outline, PackMatcher, has_no_id, with_id


class Placed(NamedTuple):
    find: Find
    reading: Reading
    """The file as it was read, with the id of its pack."""
    key: str = ""
    """The pack's key. Empty if the file is refused or in doubt."""


def place(
    finds: Sequence[Find], matcher: PackMatcher, *, may_doubt: Callable[[str], bool]
) -> list[Placed]:
    """Assign each file to a pack, and return them newest first.

    `may_doubt` says, by a pack's key, whether a file in doubt is accepted for that pack.
    """
    newest_first = sorted(finds, key=lambda find: (find.modified, find.name), reverse=True)
    matches = {one.path: matcher.matches(one.reading, one.name, one.path) for one in newest_first}
    best_first = sorted(
        newest_first,
        key=lambda find: next((match.rank for match in matches[find.path]), ()),
        reverse=True,
    )
    claims, placed = _Claims(matcher), {}
    for find in best_first:
        reading = claims.choose(find, matches[find.path])
        pack = reading.pack
        meant = find.expected or (pack and pack.key in matcher.accepted[reading.title.casefold()])
        if meant and pack and (reading.sure or may_doubt(pack.key)):
            claims.note(find, pack)
            placed[find.path] = Placed(find, reading, pack.key)
        elif meant:
            placed[find.path] = Placed(find, reading)
    return [placed[find.path] for find in newest_first if find.path in placed]


class _Claims:
    """Tracks which packs the files without an id have been assigned to.

    Each pack goes to only one place on the stick: a folder and a title.
    """

    def __init__(self, matcher: PackMatcher) -> None:
        self._matcher = matcher
        self._first: dict[str, tuple[_Place, str]] = {}
        """By pack key, the place and the content hash of the file that fits the pack best."""
        self._at: dict[_Place, list[tuple[str, Outline]]] = defaultdict(list)
        """By place, the id and the outline of each pack that was assigned there."""

    def choose(self, find: Find, matches: Sequence[Match]) -> Reading:
        reading, here = find.reading, _Place.of(find)
        if not has_no_id(reading):
            return matches[0].reading if matches else reading
        for match in matches:
            if match.key not in self._first:
                return match.reading
            there, digest = self._first[match.key]
            is_a_copy = match.reading.pack and match.reading.pack.digest() == digest
            if is_a_copy or there == here or (match.seen and there.folder == here.folder):
                return match.reading
        if reading.pack:
            ours = Outline.of(reading.pack)
            for pack_id, other in self._at[here]:
                if ours.shared_with(other) >= ours.needed_of(other):
                    return with_id(reading, pack_id)
        return self._matcher.as_new(reading, find.name)

    def note(self, find: Find, pack: Pack) -> None:
        if has_no_id(find.reading) and pack.key not in self._first:
            self._first[pack.key] = _Place.of(find), pack.digest()
            self._at[_Place.of(find)].append((pack.id, Outline.of(pack)))


class _Place(NamedTuple):
    folder: PurePosixPath
    title: str
    """The file's name, without its suffix or a “(2)”."""

    @classmethod
    def of(cls, find: Find) -> "_Place":
        return cls(PurePosixPath(find.name).parent, find.reading.title.casefold())
