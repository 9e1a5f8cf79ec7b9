"""How figures are put into words, on the cabinet and on paper alike."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.base.i18n import Translator
from kiosk.packs import limits
from kiosk.packs.item_lists import BETWEEN
from kiosk.packs.model import Question
from kiosk.reports.figures import Hard
from kiosk.reports.tally import Tally
from kiosk.reports.times_tables import Level
from kiosk.storage.pupils.misplaced import Misplaced

_GRADES = (0.4, 0.6, 0.8)


def percent(share: float) -> str:
    return f"{round(100 * share)} %"


def grade(share: float) -> int:
    """The share's band from 0 to 3, which picks its colour."""
    return sum(share >= limit for limit in _GRADES)


def grade_labels() -> list[str]:
    return [*(f"< {percent(limit)}" for limit in _GRADES), f"≥ {percent(_GRADES[-1])}"]


def minutes(ticks: int) -> str:
    return f"{-(-ticks // (60 * TICKS_PER_SECOND))} min"


def right_and_shown(answers: int, right: int, shown: int, _: Translator) -> str:
    """`answers` includes the `shown` ones, which are counted apart from those that were given."""
    given = _("{right} of {answers} right", right=right, answers=answers - shown)
    return f"{given}, " + _("shown: {count}", count=shown) if shown else given


def first_tries(tally: Tally, _: Translator) -> str:
    return _("First tries: {right} of {count} right", right=tally.first_right, count=tally.firsts)


def repeats(tally: Tally, _: Translator) -> str:
    return _("Repeats: {right} of {count} right", right=tally.repeats_right, count=tally.repeats)


def counts(tally: Tally, _: Translator) -> list[str]:
    """How first meetings went, and how the repeats did. What has not happened is left out."""
    lines = [first_tries(tally, _)] if tally.firsts else []
    if tally.introduced:
        lines.append(
            _(
                "Shown first: {count}, learnt since: {learnt}",
                count=tally.introduced,
                learnt=tally.learnt,
            )
        )
    if tally.repeats:
        lines.append(repeats(tally, _))
    if later := tally.shown - tally.introduced:
        lines.append(_("Shown on a repeat: {count}", count=later))
    return lines


def together(tally: Tally, _: Translator) -> list[str]:
    """What the class has answered as a whole, if anything."""
    counts = {"right": tally.right, "count": tally.answers}
    return [_("Hands and teams: {right} of {count} right", **counts)] if tally.answers else []


def level_titles(_: Translator) -> dict[Level | None, str]:
    """What the cells of a times-table grid mean."""
    return {
        Level.KNOWN: _("Known"),
        Level.WEAK: _("Weak"),
        Level.TOO_FEW: _("Too little to go by"),
        Level.NOT_ASKED: _("Not asked yet"),
        None: _("Not in the pack"),
    }


def wrong_answers(hard: Hard, _: Translator) -> list[str]:
    """Under their heading, if there are any.

    An item that is a picture is shown above them, and called by its place there.
    """
    late, places = _("(no answer in time)"), count(1)
    entries: list[tuple[str | None, int]] = [
        (_("Picture") + f" {next(places)}" if hard.question.picture_of(item) else item, times)
        for item, times in hard.misplaced
    ]
    entries += hard.wrong
    heading = _("Misplaced most often") if hard.misplaced else _("Given most often")
    lines = with_times((late if given is None else given, times) for given, times in entries)
    return [f"{heading}:", *lines] if lines else []


def with_times(counted: Iterable[tuple[str, int]]) -> list[str]:
    return [f"{text} ({times}×)" for text, times in counted]


def most_misplaced(misplaced: Sequence[Misplaced]) -> list[str]:
    """All items that share the first place."""
    return [item for item, times in misplaced if times == misplaced[0].times]


class ShownBin(NamedTuple):
    name: str
    items: list[str]
    more: int
    """How many of its items are left out."""


def bins_to_show(question: Question, misplaced: Iterable[Misplaced]) -> list[ShownBin]:
    """A group can have a hundred items. Of a long one, the misplaced are shown first."""
    wanted, shown = [entry.item for entry in misplaced], []
    for name, items in question.bins:
        chosen: Collection[str] = items
        if len(items) > limits.ITEMS_DEALT + 1:
            ranked = dict.fromkeys([*(item for item in wanted if item in items), *items])
            chosen = [*ranked][: limits.ITEMS_DEALT]
        shown.append(ShownBin(name, [i for i in items if i in chosen], len(items) - len(chosen)))
    return shown


def solution(hard: Hard, _: Translator) -> str:
    """The right answer, with a line for each step or group."""
    question = hard.question
    lines = [f"{place}. {step}" for place, step in enumerate(question.steps, 1)]
    for name, items, more in bins_to_show(question, hard.misplaced):
        rest = " " + _("and {count} more", count=more) if more else ""
        lines.append(f"{name}: {BETWEEN.join(items)}{rest}")
    if lines:
        return "\n".join([_("Right: {answers}", answers="").rstrip(), *lines])
    return _("Right: {answers}", answers=question.answer)
