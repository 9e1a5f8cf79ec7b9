"""What the figures mean. No verdict says that all is well while there is too little to go by."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from kiosk.base.i18n import Translator
from kiosk.reports.figures import Chapter, Figures
from kiosk.reports.tally import FEW, Tally

ENOUGH = 8
"""The questions that must have been met for a verdict on a pupil or a topic."""
MANY_MISSES = 16
"""So many are enough too, since a pupil who keeps missing is given few new questions."""
VARIED = 3
"""So many different questions of a topic must have been asked for a verdict on it."""
HELP_SHARE, WEAK_SHARE = 0.5, 0.6


class Standing(Enum):
    WEAK = auto()
    WEAK_SO_FAR = auto()
    LEARNING = auto()
    TOO_FEW = auto()
    FINE = auto()
    NOT_BEGUN = auto()

    @property
    def is_alarming(self) -> bool:
        return self in (Standing.WEAK, Standing.WEAK_SO_FAR)

    @property
    def is_unsure(self) -> bool:
        return self in (Standing.WEAK_SO_FAR, Standing.LEARNING, Standing.TOO_FEW)

    @property
    def mark(self) -> str:
        """A sign that shows the standing without relying on colour."""
        marks = {
            Standing.WEAK: "!",
            Standing.WEAK_SO_FAR: "?",
            Standing.LEARNING: "+",
            Standing.TOO_FEW: "…",
        }
        return marks.get(self, "")


def _standing(tally: Tally, limit: float, *, representative: bool = True) -> Standing:
    """A question that was shown first counts neither way until it is learnt or missed."""
    if not tally.met:
        return Standing.NOT_BEGUN
    enough = representative and tally.met >= ENOUGH
    if (tally.met - tally.failed) / tally.met < limit:
        keeps_missing = representative and tally.misses >= max(MANY_MISSES, tally.right)
        return Standing.WEAK if enough or keeps_missing else Standing.WEAK_SO_FAR
    if tally.passed_share < limit:
        return Standing.LEARNING
    return Standing.FINE if enough else Standing.TOO_FEW


def of_pupil(tally: Tally) -> Standing:
    """A pupil's standing in a pack, or in one of its topics."""
    return _standing(tally, HELP_SHARE)


def of_topic(figures: Figures, chapter: Chapter) -> Standing:
    """A few pupils do not speak for the class, however much they play.

    Nor does one question speak for a topic, however many have answered it.
    """
    half_asked = 2 * chapter.pupils >= len(figures.pupils) + len(figures.absent)
    of_the_class = half_asked or chapter.together.met >= ENOUGH
    varied = chapter.questions >= min(chapter.size, VARIED)
    return _standing(chapter.all_answers, WEAK_SHARE, representative=of_the_class and varied)


def is_graded(tally: Tally) -> bool:
    """Whether a pupil's share of passed questions says enough to get a colour."""
    return tally.met >= FEW and of_pupil(tally) is not Standing.LEARNING


def basis(_: Translator) -> str:
    return _(
        "Counted are questions right at first try, or shown first and learnt since."
        " A verdict takes {count} questions.",
        count=ENOUGH,
    )


def pupil_titles(_: Translator) -> dict[Standing, str]:
    return {
        Standing.WEAK: _("Needs help"),
        Standing.WEAK_SO_FAR: _("Weak so far"),
        Standing.LEARNING: _("Still learning"),
        Standing.TOO_FEW: _("Too few answers yet"),
        Standing.FINE: _("Fine"),
        Standing.NOT_BEGUN: _("Not played yet"),
    }


def topic_titles(_: Translator) -> dict[Standing, str]:
    return pupil_titles(_) | {Standing.WEAK: _("Weak"), Standing.NOT_BEGUN: _("Not asked yet")}


class Judged(NamedTuple):
    name: str
    score: str
    """Its passed questions of those met, such as 1/4. Empty before the first."""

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
    for name, tally, standing in sorted(judged, key=lambda entry: entry[1].passed_share):
        score = f"{tally.passed}/{tally.met}" if tally.met else ""
        names[standing].append(Judged(name, score))
    groups = [Group(standing, titles[standing], own) for standing, own in names.items() if own]
    all_fine = [group.standing for group in groups] == [Standing.FINE]
    return Assessment(all_clear if all_fine else "", groups)


def on_pupils(figures: Figures, _: Translator) -> Assessment:
    tallies = [(pupil.name, pupil.tally) for pupil in figures.pupils]
    tallies += [(name, Tally()) for name in figures.absent]
    judged = ((name, tally, of_pupil(tally)) for name, tally in tallies)
    return _verdict(judged, pupil_titles(_), _("Nobody needs help."))


def on_topics(figures: Figures, _: Translator) -> Assessment:
    judged = ((c.title, c.all_answers, of_topic(figures, c)) for c in figures.topics)
    return _verdict(judged, topic_titles(_), _("No topic is weak."))


def without_hard_questions(figures: Figures, _: Translator) -> str:
    """Why there is nothing to teach again."""
    if figures.tally.wrong:
        return _("All wrong answers were to questions that the pack no longer has.")
    if figures.tally.shown:
        return _("No wrong answer so far, but pupils have asked to be shown questions.")
    if on_pupils(figures, _).all_clear and on_topics(figures, _).all_clear:
        return _("Nobody has got anything wrong.")
    return _("No wrong answer so far, but there are too few answers to tell.")
