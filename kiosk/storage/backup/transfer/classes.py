"""Matching a backup's classes to ours, even if only one cabinet has begun a new school year."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, product, zip_longest
from typing import NamedTuple

from kiosk.storage.database import Database
from kiosk.storage.linked_ids import groups_of
from kiosk.storage.pupils.doubles import Link, links_in
from kiosk.storage.pupils.school_years import class_names, moved_up, school_year

_FURTHEST_YEARS = 3

Names = list[str]
"""A class's names, this year's first. A name is empty for a year that the cabinet has not begun."""


class Joined(NamedTuple):
    """One class, and the ids that it has on either side."""

    ours: list[str]
    theirs: list[str]
    names: Names

    @property
    def id(self) -> str:
        return min(self.ours or self.theirs)


class ClassPlan:
    def __init__(self, ours: Database, theirs: Database, *, same_year: bool = False) -> None:
        self.our_names, self.their_names = class_names(ours), class_names(theirs)
        self._links = links_in(ours) | links_in(theirs)
        counted = school_year(theirs) - school_year(ours)
        self.years_ahead = 0
        """How many more school years the backup has begun than this cabinet."""
        if self.our_names and self.their_names and not same_year:
            self.years_ahead = self._likeliest(counted, self._surely_alike(ours, theirs))
        with_classes = [school_year(theirs)] if self.their_names else []
        with_classes += [school_year(ours) + max(0, self.years_ahead)] if self.our_names else []
        self.year = max(with_classes, default=school_year(ours))
        """This cabinet's count of school years after the restore."""
        self.classes = self._joined()

    def _surely_alike(self, ours: Database, theirs: Database) -> list[Link]:
        """Pairs of our class and theirs that are linked, or that have mostly the same pupils."""
        group = {c: min(g) for g in groups_of(self.our_names, self._links) for c in g}
        here, there = _members(ours), _members(theirs)
        return [
            (our, their)
            for our, their in product(self.our_names, self.their_names)
            if group[our] == group.get(their) or _mostly_shared(here[our], there[their])
        ]

    def _likeliest(self, counted: int, alike: list[Link]) -> int:
        """How many school years the backup is most likely ahead.

        The difference of the two counts decides, unless the names of the classes that both sides
        have contradict it.

        That happens if one cabinet came to the school later than the other.
        """

        def fits(ahead: int) -> int:
            pairs = ((self.our_names[our], self.their_names[their]) for our, their in alike)
            return sum(
                any(map(_same, _proposed(ours, ahead), _proposed(theirs, -ahead)))
                for ours, theirs in pairs
            )

        nearest_first = sorted(range(-_FURTHEST_YEARS, _FURTHEST_YEARS + 1), key=abs)
        return counted if fits(counted) else max((counted, *nearest_first), key=fits)

    def _joined(self) -> list[Joined]:
        ours = {c: [""] * self.years_ahead + names for c, names in self.our_names.items()}
        theirs = {c: [""] * -self.years_ahead + names for c, names in self.their_names.items()}
        namesakes = [(a, b) for a, b in product(ours, theirs) if _began_alike(ours[a], theirs[b])]
        classes = []
        for group in groups_of(chain(ours, theirs), chain(self._links, namesakes)):
            here, there = sorted(group & ours.keys()), sorted(group & theirs.keys())
            known = [*(ours[c] for c in here), *(theirs[c] for c in there)]
            names = [max(year) for year in zip_longest(*known, fillvalue="")]
            classes.append(Joined(here, there, names))
        for year in reversed(range(abs(self.years_ahead))):
            classes = _with_names_for(year, classes)
        return _told_apart(classes)

    def links(self) -> Iterator[Link]:
        for joined in self.classes:
            yield from ((c, joined.id) for c in {*joined.ours, *joined.theirs} if c != joined.id)


def _members(database: Database) -> Mapping[str, dict[str, str]]:
    members: dict[str, dict[str, str]] = defaultdict(dict)
    for class_id, pupil, nickname in database.run("SELECT class, id, nickname FROM players"):
        members[class_id][pupil] = nickname.casefold()
    return members


def _mostly_shared(ours: Mapping[str, str], theirs: Mapping[str, str]) -> bool:
    half = min(len(ours), len(theirs)) / 2
    by_id, by_name = len(ours.keys() & theirs.keys()), len({*ours.values()} & {*theirs.values()})
    return by_id > half or by_name > max(1, half)


def _same(one: str, other: str) -> bool:
    return bool(one) and one.casefold() == other.casefold()


def _proposed(names: Names, years: int) -> Names:
    """The names that the class would have after moving up `years` times."""
    return _proposed([moved_up(names[0]), *names], years - 1) if years > 0 else names


def _began_alike(ours: Names, theirs: Names) -> bool:
    """Whether two classes had the same name in the earliest year that both sides know.

    This year's names are not enough: last year's 5a is not last year's 6a.
    """
    first = min(len(ours), len(theirs)) - 1
    return _same(ours[first], theirs[first])


def _with_names_for(year: int, classes: list[Joined]) -> list[Joined]:
    """Fill in the names that are missing for `year`.

    A class that is known only to the side that is behind moves up, and joins a newly formed class
    of that name.
    """
    named = [joined for joined in classes if joined.names[year : year + 1] != [""]]
    newly_formed = {j.names[year].casefold(): j for j in named if len(j.names) == year + 1}
    for joined in classes:
        if joined.names[year : year + 1] == [""]:
            joined.names[year] = moved_up(joined.names[year + 1])
            if same := newly_formed.pop(joined.names[year].casefold(), None):
                same.ours.extend(joined.ours)
                same.theirs.extend(joined.theirs)
                same.names.extend(joined.names[year + 1 :])
            else:
                named.append(joined)
    return named


def _told_apart(classes: list[Joined]) -> list[Joined]:
    """Keep classes of the same name apart: the one that has not moved up gets a star."""
    taken: set[str] = set()
    for joined in sorted(classes, key=lambda joined: (joined.names[1:], joined.id)):
        while joined.names[0].casefold() in taken:
            joined.names[0] += "*"
        taken.add(joined.names[0].casefold())
    return classes
