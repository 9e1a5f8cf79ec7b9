"""How figures are put into words, on the cabinet and on paper alike."""

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.base.i18n import Translator
from kiosk.reports.figures import Hard
from kiosk.reports.tally import Tally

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


def wrong_answers(hard: Hard, _: Translator) -> list[str]:
    late = _("(no answer in time)")
    return [f"{late if given is None else given} ({times}×)" for given, times in hard.wrong]
