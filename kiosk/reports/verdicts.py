"""What the figures mean. No verdict says that all is well while there is too little to go by."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from kiosk.base.i18n import Translator
from kiosk.reports.figures import Chapter, Figures, Tally

FEW = 4
"""A share of fewer answers than this gets no colour and no percentage."""
ENOUGH = 8
"""The first tries that a verdict on a pupil or a topic needs."""
HELP_SHARE, WEAK_SHARE = 0.5, 0.6


class Standing(Enum):
    WEAK = auto()
    WEAK_SO_FAR = auto()
    TOO_FEW = auto()
    FINE = auto()
    NOT_BEGUN = auto()

    @property
    def is_alarming(self) -> bool:
        return self in (Standing.WEAK, Standing.WEAK_SO_FAR)

    @property
    def is_unsure(self) -> bool:
        return self in (Standing.WEAK_SO_FAR, Standing.TOO_FEW)

    @property
    def mark(self) -> str:
        """A sign that shows the standing without relying on colour."""
        marks = {Standing.WEAK: "!", Standing.WEAK_SO_FAR: "?", Standing.TOO_FEW: "…"}
        return marks.get(self, "")


def _standing(tally: Tally, limit: float, *, enough: bool) -> Standing:
    if not tally.firsts:
        return Standing.NOT_BEGUN
    if tally.first_share < limit:
        return Standing.WEAK if enough else Standing.WEAK_SO_FAR
    return Standing.FINE if enough else Standing.TOO_FEW


def of_pupil(tally: Tally) -> Standing:
    """A pupil's standing in a pack, or in one of its topics."""
    return _standing(tally, HELP_SHARE, enough=tally.firsts >= ENOUGH)


def of_topic(figures: Figures, chapter: Chapter) -> Standing:
    """A few pupils do not speak for the class, however much they play."""
    half_asked = 2 * chapter.pupils >= len(figures.pupils) + len(figures.absent)
    enough = half_asked and chapter.tally.firsts >= ENOUGH
    return _standing(chapter.tally, WEAK_SHARE, enough=enough)


def pupil_titles(_: Translator) -> dict[Standing, str]:
    return {
        Standing.WEAK: _("Needs help"),
        Standing.WEAK_SO_FAR: _("Weak so far"),
        Standing.TOO_FEW: _("Too few answers yet"),
        Standing.FINE: _("Fine"),
        Standing.NOT_BEGUN: _("Not played yet"),
    }


def topic_titles(_: Translator) -> dict[Standing, str]:
    return pupil_titles(_) | {Standing.WEAK: _("Weak"), Standing.NOT_BEGUN: _("Not asked yet")}


class Judged(NamedTuple):
    name: str
    score: str
    """Its right first tries, such as 1/4. Empty before the first."""

    def __str__(self) -> str:
        return f"{self.name} ({self.score})" if self.score else self.name


class Group(NamedTuple):
    standing: Standing
    title: str
    members: Sequence[Judged]
    """The weakest first."""


class Assessment(NamedTuple):
    all_clear: str
    """Empty unless everybody, or every topic, is fine."""
    groups: Sequence[Group]


def _verdict(
    judged: Iterable[tuple[str, Tally, Standing]], titles: dict[Standing, str], all_clear: str
) -> Assessment:
    names: dict[Standing, list[Judged]] = {standing: [] for standing in Standing}
    for name, tally, standing in sorted(judged, key=lambda entry: entry[1].first_share):
        score = f"{tally.first_right}/{tally.firsts}" if tally.firsts else ""
        names[standing].append(Judged(name, score))
    groups = [Group(standing, titles[standing], own) for standing, own in names.items() if own]
    all_fine = [group.standing for group in groups] == [Standing.FINE]
    return Assessment(all_clear if all_fine else "", groups)


def on_pupils(figures: Figures, _: Translator) -> Assessment:
    tallies = [(pupil.name, pupil.tally) for pupil in figures.pupils]
    tallies += [(name, Tally()) for name in figures.absent]
    judged = ((name, tally, of_pupil(tally)) for name, tally in tallies)
    return _verdict(judged, pupil_titles(_), _("Nobody gets most first tries wrong."))


def on_topics(figures: Figures, _: Translator) -> Assessment:
    judged = ((c.title, c.tally, of_topic(figures, c)) for c in figures.chapters)
    return _verdict(judged, topic_titles(_), _("No topic is weak."))


def without_hard_questions(figures: Figures, _: Translator) -> str:
    """Why there is nothing to teach again."""
    if figures.tally.right < figures.tally.answers:
        return _("All wrong answers were to questions that the pack no longer has.")
    if on_pupils(figures, _).all_clear and on_topics(figures, _).all_clear:
        return _("Nobody has got anything wrong.")
    return _("No wrong answer so far, but there are too few answers to tell.")
