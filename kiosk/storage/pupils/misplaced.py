"""Which items pupils put in the wrong place, in questions that are ordered or sorted."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from kiosk.packs.forms import FORM_RULES
from kiosk.packs.forms.groups import bins_in, sorted_into
from kiosk.packs.item_lists import entries_of, listed
from kiosk.packs.model import Question
from kiosk.packs.spelling import fold
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library

_ALIKE = 0.8
"""An item that is so like an earlier one is that item with a typo mended."""


class Misplaced(NamedTuple):
    item: str
    times: int


class Misplacements:
    """Counts from every wrong answer to the `questions`, also to their earlier wordings.

    Without `players`, those of all pupils and guests count.
    """

    def __init__(
        self,
        database: Database,
        pack: str,
        questions: Iterable[Question],
        players: Collection[str] | None = None,
    ) -> None:
        self._db, self._pack, self._players = database, pack, players
        self._wordings = cache(self._in_revision)
        self._counts = {q.id: self._count(q) for q in questions if q.items}

    def of(self, question: Question, player: str | None = None) -> list[Misplaced]:
        """The commonest first, and equally common ones in the question's order."""
        counts = self._counts.get(question.id, {})
        own = counts.get(player, Counter()) if player else sum(counts.values(), Counter[str]())
        found = (Misplaced(item, own[item]) for item in dict.fromkeys(question.items) if own[item])
        return sorted(found, key=lambda entry: -entry.times)

    def _in_revision(self, revision: str) -> dict[str, Question]:
        return {q.id: q for q in Library(self._db).load(revision).questions() if q.items}

    def _count(self, question: Question) -> dict[str | None, Counter[str]]:
        form, everybody = question.forms[0], self._players is None
        rows = self._db.run(
            "SELECT player, revision, given FROM answers INDEXED BY mistakes"
            " WHERE pack = ? AND question = ? AND NOT correct AND form = ? AND given != ''"
            " AND scope = 'class' AND (? OR player IN (SELECT value FROM json_each(?)))",
            *(self._pack, question.id, form, everybody, json.dumps([*(self._players or ())])),
        ).fetchall()

        @cache
        def rewording(revision: str) -> Callable[[str], str]:
            return _rewording(self._wordings(revision).get(question.id, question), question)

        @cache
        def items(revision: str, given: str) -> set[str]:
            return {*FORM_RULES[form].misplaced_items(question, rewording(revision)(given))}

        counts: dict[str | None, Counter[str]] = defaultdict(Counter)
        for player, revision, given in rows:
            counts[player].update(items(revision, given))
        return counts


def _rewording(then: Question, now: Question) -> Callable[[str], str]:
    """It writes a response to an earlier wording in today's words, without the items that went."""
    if (then.steps, then.bins, then.option_pictures) == (now.steps, now.bins, now.option_pictures):
        return str
    items = _successors(then, now)
    if now.steps:
        return lambda given: listed(items[step] for step in entries_of(given) if step in items)
    names = [own.name for own in now.bins]
    bins = {name: place for place, name in enumerate(names)}
    for name, own in then.bins:  # a renamed group is the new one that has most of its items
        kept = {items.get(item) for item in own}
        for place, new in enumerate(now.bins):
            if new.name not in dict(then.bins) and 2 * len(kept & {*new.items}) > len(own):
                bins.setdefault(name, place)

    def placed(given: str) -> Iterator[tuple[str, int]]:
        for name, own in bins_in(given, then):
            yield from ((items[item], bins[name]) for item in own if item in items and name in bins)

    return lambda given: sorted_into(now, [*placed(given)]).text


def _successors(then: Question, now: Question) -> dict[str, str]:
    """What each item is called now. Pictures come first, since a document numbers them anew."""
    looks = {now.picture_of(item) or item: item for item in now.items}
    found = {i: looks[look] for i in then.items if (look := then.picture_of(i) or i) in looks}
    for item in (item for item in then.items if item not in found):
        added = [new for new in now.items if new not in found.values()]
        if item in added:
            found[item] = item
        elif mended := _mended(item, added):
            found[item] = mended
    return found


def _mended(item: str, added: Sequence[str]) -> str | None:
    """Another number makes another item."""
    numbers = re.findall(r"\d+", item)
    fitting = {fold(new): new for new in added if re.findall(r"\d+", new) == numbers}
    return next((fitting[key] for key in get_close_matches(fold(item), fitting, 1, _ALIKE)), None)
