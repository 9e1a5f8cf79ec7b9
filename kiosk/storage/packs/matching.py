"""Which stored pack a file is a version of, and how it is to be read."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kiosk.base.languages import LANGUAGES
from kiosk.packs.import_options import ImportOptions
from kiosk.packs.model import Pack
from kiosk.packs.question_matching import comparable, gist
from kiosk.packs.reading import LUMARA, Reading, read_by, read_pack
from kiosk.packs.search import Read
from kiosk.packs.spelling import fold
from kiosk.storage.packs.changes import KEPT_SHARE
from kiosk.storage.packs.identity import derived_id, revision_of
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.sources import with_media, without_media
from kiosk.storage.packs.sticks import packs_of_stick

_GENERATED_ID = re.compile("(?:import|content)-[0-9a-f]{16}")
"""Matches the id that is generated for a file that names none.

Such an id changes with the content, even if it has been written into a converted file.
"""
_MOST_CANDIDATES = 5

_Entry = tuple[bool, str, str, str]
"""Whether it is a question rather than a word, its prompt, its answer, and its cue."""


class Outline(NamedTuple):
    """What two packs are compared by."""

    title: str
    entries: frozenset[_Entry]

    @classmethod
    def of(cls, pack: Pack) -> "Outline":
        asks = bool(pack.topics)
        questions = map(comparable, pack.recorded())
        entries = ((asks, gist(fold(q.prompt)), gist(fold(q.answer)), q.cue) for q in questions)
        return cls(pack.title.casefold(), frozenset(entries))

    def shared_with(self, other: "Outline") -> int:
        """How many entries both have. Under the same title, their pictures and sounds may differ.

        Under another they may not, or a quiz of maps would be an update of a quiz of flags.
        """
        if self.title != other.title:
            return len(self.entries & other.entries)
        ours, theirs = (Counter(entry[:-1] for entry in each.entries) for each in (self, other))
        return (ours & theirs).total()

    def needed_of(self, earlier: "Outline") -> float:
        """How many entries this pack must share with `earlier` to be an update of it.

        With another title its own size counts too, so that a collection of many lists is no update
        of one of them.
        """
        if self.title == earlier.title:
            return KEPT_SHARE * len(earlier.entries)
        return KEPT_SHARE * max(len(earlier.entries), len(self.entries))


class Match(NamedTuple):
    key: str
    reading: Reading
    """The file with that pack's id, read with the options that the teacher chose for that pack."""
    rank: tuple[float, ...] = ()
    """How well the file fits the pack. Greater is better."""
    seen: bool = False
    """Whether the pack has had this very version before."""


class _Stored(NamedTuple):
    id: str
    revision: str
    title: str
    file_name: str
    removed: bool
    copy_of: str | None
    merged_into: str | None
    options: str | None


def has_no_id(reading: Reading) -> bool:
    return reading.is_import or bool(reading.pack and _GENERATED_ID.fullmatch(reading.pack.id))


def with_id(reading: Reading, pack_id: str) -> Reading:
    return replace(reading, pack=reading.pack and replace(reading.pack, id=pack_id))


class PackMatcher:
    """Matches the files of one stick to the stored packs.

    It loads each stored pack once, however many files there are.
    """

    def __init__(
        self, library: Library, read: Read = read_pack, language: str = "de", stick: str = ""
    ) -> None:
        self._library, self._db = library, library.database
        self._read, self._language = read, language
        rows = self._db.run(
            "SELECT key, pack_id, revision, title, file_name, removed, copy_of, merged_into,"
            " import_options FROM packs JOIN revisions r ON r.id = revision"
        )
        self._stored = {key: _Stored(*rest) for key, *rest in rows}
        self.own = packs_of_stick(self._db, stick)
        """The keys of the packs that the stick may update."""
        self.accepted: dict[str, list[str]] = defaultdict(list)
        """The keys of the packs that a teacher has looked at, by their title in small letters."""
        for key, stored in self._stored.items():
            if stored.options and not stored.merged_into:
                self.accepted[stored.title.casefold()].append(key)

    @cached_property
    def _outlines(self) -> dict[str, Outline]:
        """The outlines of the packs whose file had no id, by key."""
        rows = self._db.run(
            "SELECT key, revision FROM packs JOIN revisions r ON r.id = revision"
            " WHERE (format != ? OR key GLOB 'import-*' OR key GLOB 'content-*')"
            " AND merged_into IS NULL",
            LUMARA,
        )
        return {key: Outline.of(self._library.load(revision)) for key, revision in rows.fetchall()}

    @cached_property
    def _packs_by_entry(self) -> dict[_Entry, list[str]]:
        packs_by_entry = defaultdict(list)
        for key, outline in self._outlines.items():
            for entry in outline.entries:
                packs_by_entry[entry].append(key)
        return packs_by_entry

    def adopt(self, reading: Reading, file_name: str = "", path: Path | None = None) -> Reading:
        """The reading as a version of the pack that fits best, or else as a new pack."""
        matches = self.matches(reading, file_name, path)
        return matches[0].reading if matches else self.as_new(reading, file_name)

    def as_new(self, reading: Reading, salt: str) -> Reading:
        """The reading with an id that no stored pack has."""
        if (pack := reading.pack) is None or pack.key not in self._stored:
            return reading
        hashes = (derived_id(pack.key, salt, str(n)).replace("-", "") for n in count())
        ids = (f"import-{h[:16]}" if has_no_id(reading) else f"{pack.id}-{h[:4]}" for h in hashes)
        return with_id(reading, next(new for new in ids if new.casefold() not in self._stored))

    def matches(
        self,
        reading: Reading,
        file_name: str = "",
        path: Path | None = None,
        *,
        as_read: bool = False,
    ) -> list[Match]:
        """The stored packs that the file may be a version of, the best first.

        It is read again from `path` with the import options that are stored for a pack, unless
        it is to be taken `as_read`.
        """
        if reading.format is None:
            return []
        if not has_no_id(reading):
            return self._by_id(reading, file_name, path, as_read=as_read)
        found = []
        for key in self._candidates(reading):
            own = reading if as_read else self._as_chosen_for(reading, path, key)
            own = own if as_read else self._as_before(own, path, key)
            own = with_id(own, self._stored[key].id)
            if own.pack and (rank := self._rank(own, own.pack, file_name)):
                found.append(Match(key, own, rank, self._has_had(own, own.pack)))
        return sorted(found, key=lambda match: match.rank, reverse=True)

    def _by_id(
        self, reading: Reading, file_name: str, path: Path | None, *, as_read: bool
    ) -> list[Match]:
        """The pack that the file names, or the copy that a teacher has kept of this file."""
        if (pack := reading.pack) is None or pack.key not in self._stored:
            return []

        def rank(key: str) -> tuple[bool, ...]:
            stored, own = self._stored[key], key in self.own
            in_use = stored.revision == revision_of(replace(pack, id=stored.id))
            theirs = Outline.of(self._library.load(stored.revision)).entries
            alike = 2 * len(theirs & Outline.of(pack).entries) > len(theirs)
            return in_use, alike, own and stored.file_name == file_name, own

        copies = [key for key, stored in self._stored.items() if stored.copy_of == pack.key]
        key = self._in_use(max((pack.key, *copies), key=rank) if copies else pack.key)
        own = self._as_chosen_for(reading, path, key) if reading.doubts and not as_read else reading
        own = own if as_read else self._as_before(own, path, key)
        return [Match(key, own if key == pack.key else with_id(own, self._stored[key].id))]

    def file_name_of(self, key: str) -> str:
        return self._stored[key].file_name

    def _in_use(self, key: str) -> str:
        return self._stored[key].merged_into or key

    def _as_chosen_for(self, reading: Reading, path: Path | None, key: str) -> Reading:
        if not (stored := self._stored[key].options):
            return reading
        return self._read_again(reading, path, self._language, ImportOptions.from_json(stored))

    def _as_before(self, reading: Reading, path: Path | None, key: str) -> Reading:
        """An unchanged file is read in the language that the cabinet had when it was loaded.

        That language is not stored. It is the one in which the file gives the same revision again.
        """

        def revision(one: Reading) -> str | None:
            return revision_of(replace(one.pack, id=self._stored[key].id)) if one.pack else None

        made = self._revisions_made_from(reading, key)
        current = self._stored[key].revision
        wanted = {current} if current in made else made
        if not wanted or revision(reading) in wanted:
            return reading
        likeliest = self._library.load(min(wanted)).language
        others = sorted(LANGUAGES.keys() - {self._language}, key=lambda code: code != likeliest)
        again = (self._read_again(reading, path, code, reading.options) for code in others)
        return next((one for one in again if revision(one) in wanted), reading)

    def _revisions_made_from(self, reading: Reading, key: str) -> set[str]:
        query = "SELECT id FROM revisions WHERE pack = ? AND source = ?"
        return set(self._db.column(query, key, without_media(reading)))

    def _read_again(
        self, reading: Reading, path: Path | None, language: str, options: ImportOptions
    ) -> Reading:
        if path and not path.is_fifo():
            # The source lacks the pictures that only other options ask for.
            return read_by(self._read, path, language, options=options)
        source = with_media(reading.source, reading.media.get)
        return self._read(source, reading.title, language, options=options)

    def _candidates(self, reading: Reading) -> list[str]:
        title = reading.title.casefold()
        keys = [*self.accepted.get(title, ()), *self._with_source(reading)]
        if pack := reading.pack:
            ours = Outline.of(pack)
            shared = Counter(
                key for entry in ours.entries for key in self._packs_by_entry.get(entry, ())
            )
            keys += [pack.key, *(key for key, _count in shared.most_common(_MOST_CANDIDATES))]
            keys += (
                key
                for key, theirs in self._outlines.items()
                if theirs.title == ours.title and ours.shared_with(theirs)
            )
        return list(dict.fromkeys(self._in_use(key) for key in keys if key in self._stored))

    def _with_source(self, reading: Reading) -> dict[str, str]:
        """By pack key, the revision that was made from this very file.

        The same file is the same pack, even if an earlier release read it differently.
        """
        source = without_media(reading)
        return dict(
            self._db.run(
                "SELECT pack, id FROM revisions WHERE length(source) = ? AND source = ?"
                " AND (topics > 0) = ? ORDER BY rowid",
                *(len(source), source, bool(reading.pack and reading.pack.topics)),
            )
        )

    def is_in_use(self, reading: Reading, key: str) -> bool:
        """Whether the reading is the pack's current revision, or the file that it was made from."""
        own = reading.pack and revision_of(reading.pack)
        return self._stored[key].revision in (own, self._with_source(reading).get(key))

    def _has_had(self, reading: Reading, pack: Pack) -> bool:
        known = revision_of(pack) in self._library.revisions(pack.key)
        return known or pack.key in self._with_source(reading)

    def _rank(self, reading: Reading, pack: Pack, file_name: str) -> tuple[float, ...] | None:
        """How well the file fits the pack whose id it was given. None if it is no version of it."""
        stored, key = self._stored[pack.key], pack.key
        share = self._share_kept(pack)
        if not (share or self._has_had(reading, pack)):
            return None
        return (
            not stored.removed or self.is_in_use(reading, key),
            key in self.own,
            stored.file_name == file_name,
            self.is_in_use(reading, key),
            stored.title.casefold() == pack.title.casefold(),
            share,
        )

    def _share_kept(self, pack: Pack) -> float:
        """The share of entries that this pack has in common with the stored one, or 0 if too few.

        An entry with a mended typo counts as kept, since it keeps its statistics.
        """
        ours, theirs = Outline.of(pack), self._outlines.get(pack.key)
        if theirs is None:
            return 0
        kept, needed = ours.shared_with(theirs), ours.needed_of(theirs)
        if kept < needed and 2 * kept >= needed:
            before = self._library.load(self._stored[pack.key].revision).recorded()
            after = self._library.identify(pack).recorded()
            kept = len({q.id for q in before} & {q.id for q in after})
        return kept / max(len(ours.entries), len(theirs.entries)) if kept >= needed else 0
