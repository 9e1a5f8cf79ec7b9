"""Which earlier pack a file updates when it has no id of its own, and how it is to be read."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from kiosk.packs.import_options import ImportOptions
from kiosk.packs.model import Pack
from kiosk.packs.reading import LUMARA, Reading, read_pack
from kiosk.packs.search import Read
from kiosk.packs.spelling import fold
from kiosk.packs.succession import gist
from kiosk.storage.identity import derived_id
from kiosk.storage.library import Library

SAME_NAME, OTHER_NAME = 1 / 2, 4 / 5
"""The share of entries that must match: of the smaller one, and of both."""
_CONVERTED = re.compile("import-[0-9a-f]{16}")
"""The id that a converted file is given. It changes with the content, so it is none of its own."""

_MOST_CANDIDATES = 5

_Entry = tuple[bool, str, str]


class _Known(NamedTuple):
    id: str
    title: str
    entries: frozenset[_Entry]


def _entries(pack: Pack) -> frozenset[_Entry]:
    asks = bool(pack.topics)
    return frozenset((asks, gist(fold(q.prompt)), gist(fold(q.answer))) for q in pack.recorded())


class PackMatcher:
    """For one stick's files. It looks at each stored pack once, however many files there are."""

    def __init__(self, library: Library, read: Read = read_pack, language: str = "de") -> None:
        self._library, self._db = library, library.database
        self._read, self._language = read, language
        self._known: dict[str, _Known] = {}
        rows = self._db.run(
            "SELECT key, title, import_options FROM packs JOIN revisions r ON r.id = revision"
            " WHERE import_options NOT NULL"
        ).fetchall()
        self._options = {key: ImportOptions.from_json(stored) for key, _title, stored in rows}
        self.accepted: dict[str, list[str]] = defaultdict(list)
        """The keys of the packs that a teacher has looked at, by their title in small letters."""
        for key, title, _stored in rows:
            self.accepted[title.casefold()].append(key)

    @cached_property
    def _holders(self) -> dict[_Entry, set[str]]:
        """The keys of the packs that have an entry, or had it before they were updated."""
        holders: dict[_Entry, set[str]] = defaultdict(set)
        rows = self._db.run(
            "SELECT revision FROM packs JOIN revisions r ON r.id = revision"
            " WHERE format != ? OR key GLOB 'import-*'",
            LUMARA,
        )
        for (revision,) in rows.fetchall():
            self._enter(self._library.load(revision), holders)
        return holders

    def _enter(self, pack: Pack, holders: dict[_Entry, set[str]]) -> None:
        self._known[pack.key] = known = _Known(pack.id, pack.title.casefold(), _entries(pack))
        for entry in known.entries:
            holders[entry].add(pack.key)

    def remember(self, reading: Reading) -> None:
        """One that has just been stored."""
        if reading.pack and _has_no_id(reading):
            self._enter(reading.pack, self._holders)

    def adopt(self, reading: Reading) -> Reading:
        """With the id of the earlier pack that it updates, and read as that one was."""
        if reading.format is None:
            return reading
        if not _has_no_id(reading):
            options = reading.pack and self._options.get(reading.pack.key)
            return self._again(reading, options) if options and reading.doubts else reading
        kin = self.kin(reading)
        for key in dict.fromkeys(
            (*self.accepted.get(reading.title.casefold(), ()), *filter(None, [kin]))
        ):
            if key in self._options:
                again = self._again(reading, self._options[key])
                if again.pack and (
                    key == self._with_source(again) or self._likeness(again.pack, key)
                ):
                    return self.with_id(again, key)
        return self.with_id(reading, kin)

    def _again(self, reading: Reading, options: ImportOptions) -> Reading:
        return self._read(reading.source, reading.title, self._language, options=options)

    def with_id(self, reading: Reading, key: str | None) -> Reading:
        if reading.pack is None or key is None:
            return reading
        (name,) = self._db.run("SELECT pack_id FROM revisions WHERE pack = ?", key).fetchone()
        return replace(reading, pack=replace(reading.pack, id=name))

    def kin(self, reading: Reading) -> str | None:
        """The key of the pack that it is a version of."""
        if (pack := reading.pack) is None:
            return None
        if self._library.revisions(pack.key):
            return pack.key
        if key := self._with_source(reading):
            return key
        shared = Counter(key for entry in _entries(pack) for key in self._holders.get(entry, ()))
        likely = [key for key, _count in shared.most_common(_MOST_CANDIDATES)]
        likely += (k for k in shared if self._known[k].title == pack.title.casefold())
        digest = pack.digest()
        earlier = (k for k in likely if derived_id(k, digest) in self._library.revisions(k))
        best = max(likely, key=lambda key: self._likeness(pack, key) or (False, 0), default=None)
        return next(earlier, None) or (best if best and self._likeness(pack, best) else None)

    def _with_source(self, reading: Reading) -> str | None:
        """The same file is the same pack, even if an earlier release read it differently."""
        row = self._db.run(
            "SELECT pack FROM revisions WHERE length(source) = ? AND source = ?"
            " AND (topics > 0) = ?",
            *(len(reading.source), reading.source, bool(reading.pack and reading.pack.topics)),
        ).fetchone()
        return row[0] if row else None

    def _likeness(self, pack: Pack, key: str) -> tuple[bool, float] | None:
        """Two teachers both have a `Vokabeln.txt`, and ten words are not the whole list."""
        if not self._holders or (other := self._known.get(key)) is None:
            return None
        ours, named_alike = _entries(pack), other.title == pack.title.casefold()
        shared, sizes = len(ours & other.entries), (len(ours), len(other.entries))
        enough = SAME_NAME * min(sizes) if named_alike else OTHER_NAME * max(sizes)
        return (named_alike, shared / max(sizes)) if shared >= enough else None


def _has_no_id(reading: Reading) -> bool:
    return reading.is_import or bool(reading.pack and _CONVERTED.fullmatch(reading.pack.id))
