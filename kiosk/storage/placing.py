"""Which pack each of a stick's files is. Files in two folders never share one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from kiosk.packs.model import Pack
from kiosk.packs.reading import Reading
from kiosk.packs.search import Find
from kiosk.storage.pack_matching import Match, Outline, PackMatcher, has_no_id, with_id


class Placed(NamedTuple):
    find: Find
    reading: Reading
    """With the id of its pack."""
    key: str = ""
    """Empty if it is refused, or in doubt."""


def place(
    finds: Sequence[Find], matcher: PackMatcher, *, may_doubt: Callable[[str], bool]
) -> list[Placed]:
    """The newest first. `may_doubt` says by a pack's key whether a file in doubt will do for it."""
    newest_first = sorted(finds, key=lambda find: (find.modified, find.name), reverse=True)
    matches = {find.path: matcher.matches(find.reading, find.name) for find in newest_first}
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
    def __init__(self, matcher: PackMatcher) -> None:
        self._matcher = matcher
        self._first: dict[str, tuple[PurePosixPath, str]] = {}
        """By key, the folder and the digest of the file that fits the pack best."""
        self._in_folder: dict[PurePosixPath, list[tuple[str, Outline]]] = defaultdict(list)
        """The ids of the packs without one of their own."""

    def choose(self, find: Find, matches: Sequence[Match]) -> Reading:
        reading, folder = find.reading, PurePosixPath(find.name).parent
        if not has_no_id(reading):
            return matches[0].reading if matches else reading
        for match in matches:
            if match.key not in self._first:
                return match.reading
            place, digest = self._first[match.key]
            if place == folder or (match.reading.pack and match.reading.pack.digest() == digest):
                return match.reading
        if reading.pack:
            ours = Outline.of(reading.pack)
            for pack_id, other in self._in_folder[folder]:
                if len(ours.entries & other.entries) >= ours.needed_of(other):
                    return with_id(reading, pack_id)
        return self._matcher.as_new(reading, find.name)

    def note(self, find: Find, pack: Pack) -> None:
        if has_no_id(find.reading) and pack.key not in self._first:
            folder = PurePosixPath(find.name).parent
            self._first[pack.key] = folder, pack.digest()
            self._in_folder[folder].append((pack.id, Outline.of(pack)))
