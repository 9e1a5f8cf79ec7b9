"""Making dictations, and keeping each in step with its list."""

import hashlib
import logging
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kiosk.base.subprocesses import ChildError, in_child
from kiosk.packs.corrections import Correction
from kiosk.packs.model import Pack
from kiosk.packs.reading import LUMARA, Reading
from kiosk.packs.speaking.dictation import Recipe, dictation_of
from kiosk.session.store import Store
from kiosk.storage.packs.corrections import load_corrections, store_correction, with_corrections
from kiosk.storage.packs.identity import revision_of
from kiosk.storage.packs.library import Listing

log = logging.getLogger(__name__)

_SECONDS, _MEGABYTES = 120, 400


def dictations_of(key: str, packs: Sequence[Listing]) -> list[Listing]:
    return [pack for pack in packs if (own := Recipe.in_key(pack.key)) and own.source == key]


class Dictations:
    """A dictation is stored like any pack. In place of a file it has a stamp of its list."""

    def __init__(self, store: Store) -> None:
        self._store, self._library, self._db = store, store.library, store.database
        self._followed: Sequence[Listing] | None = None

    def update(self) -> None:
        """Called once a tick."""
        snapshot = self._store.snapshot
        if self._followed is not snapshot.packs:
            changed, self._followed = self._followed != snapshot.packs, snapshot.packs
            if changed:
                self.follow_lists()

    def follow_lists(self) -> None:
        for pack in self._store.snapshot.packs:
            if recipe := Recipe.in_key(pack.key):
                self._store.jobs.run(partial(self._follow, recipe), self._show)

    def _show(self, changed: bool) -> None:
        if changed:
            self._store.refresh()

    def make(self, recipe: Recipe) -> None:
        """Make it for the classes of its list, or bring it back. Call it inside a job."""
        source, is_new = self._list_of(recipe), self._library.listing(recipe.key) is None
        if source and self._derive(recipe, source) and is_new:
            self._library.assign(recipe.key, source.classes)

    def _list_of(self, recipe: Recipe) -> Listing | None:
        """The list, or the pack that it has become a version of."""
        now = "SELECT coalesce(merged_into, key) FROM packs WHERE key = ?"
        return next(map(self._library.listing, self._db.column(now, recipe.source)), None)

    def _stamp(self, source: Listing) -> bytes:
        rows = "SELECT question, subject, value FROM corrections WHERE pack = ? ORDER BY 1, 2, 3"
        state = repr((source.revision, self._db.run(rows, source.key).fetchall()))
        return b"# Dictation " + hashlib.sha256(state.encode()).hexdigest().encode()

    def _follow(self, recipe: Recipe) -> bool:
        try:
            own = next((pack for pack in self._library.catalogue() if pack.key == recipe.key), None)
            source = self._list_of(recipe)
            if own and source and self._library.source(own.revision) != self._stamp(source):
                return self._derive(recipe, source)
        except sqlite3.Error as error:
            log.error("Could not update a dictation: %s", error)
        return False

    def _derive(self, recipe: Recipe, source: Listing) -> bool:
        library, stamp = self._library, self._stamp(source)
        written = library.load(source.revision)
        work = partial(dictation_of, with_corrections(self._db, written), recipe)
        try:
            pack = in_child(work, seconds=_SECONDS, megabytes=_MEGABYTES)
        except ChildError as error:
            log.error("Cannot make a dictation of %r: %s", source.title, error)
            return False
        if pack is None:
            return False
        before = library.listing(recipe.key)
        left_out = self._left_out(library.load(before.revision)) if before else set()
        library.add_as_chosen(Reading(pack, (), LUMARA, source=stamp), source.title)
        with self._db.writing():  # the list may have changed where the dictation has not
            self._db.run("UPDATE revisions SET source = ? WHERE id = ?", stamp, revision_of(pack))
        self._leave_out(library.load(revision_of(pack)), left_out)
        return True

    def _left_out(self, pack: Pack) -> set[str]:
        corrections = load_corrections(self._db, pack)
        return {q.speak for q in pack.questions() if corrections.get(q.id, Correction()).suspended}

    def _leave_out(self, pack: Pack, words: set[str]) -> None:
        """A word that is spoken badly stays out when its clue changes."""
        corrections = load_corrections(self._db, pack)
        for question in pack.questions():
            own = corrections.get(question.id, Correction())
            if question.speak in words and not own.suspended:
                store_correction(self._db, pack.key, question, replace(own, suspended=True))
