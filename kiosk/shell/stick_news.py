"""What the cabinet says about a stick."""

from collections.abc import Iterator, Sequence

from kiosk.i18n import Translator
from kiosk.packs.problems import Problem, Severity
from kiosk.shell.notices import Notice
from kiosk.storage.intake import Arrival, Report
from kiosk.storage.library import Status

_LINES_A_NOTICE, _MOST_PROBLEMS, _MOST_FILES = 4, 12, 5


def notices_for(report: Report, _: Translator) -> Iterator[Notice]:
    """What came from a stick: the good news first, and then what needs mending."""
    loaded = report.having(Status.NEW, Status.UPDATED)
    rest = report.having(Status.OUTRANKED, Status.REMOVED) + report.having(
        Status.KNOWN, Status.OUTDATED
    )
    lines = [arrival.summary(_) for arrival in loaded + rest]
    if len(lines) > _LINES_A_NOTICE + 1:
        totals = _(
            "New: {new} · Updated: {updated} · Already here: {known}",
            new=len(report.having(Status.NEW)),
            updated=len(report.having(Status.UPDATED)),
            known=len(report.having(Status.KNOWN, Status.OUTDATED)),
        )
        yield Notice(totals, [*lines[:_LINES_A_NOTICE], "…"])
        if outranked := report.having(Status.OUTRANKED):
            yield Notice(
                outranked[0].summary(_), [a.summary(_) for a in outranked[1:_LINES_A_NOTICE]]
            )
    elif lines:
        yield Notice(lines[0], [*lines[1:], _("You can take the stick out.")])
    if locked := report.having(Status.LOCKED):
        advice = _("Teacher: hold B on the title screen, and enter the PIN.")
        yield Notice(
            locked[0].summary(_), [*(a.summary(_) for a in locked[1:_LINES_A_NOTICE]), advice]
        )
    refused = report.having(Status.REFUSED)
    for arrival in refused[:_MOST_FILES]:
        yield from _listing(
            arrival.summary(_),
            arrival.of_severity(Severity.ERROR) + arrival.of_severity(Severity.SKIPPED),
            _,
        )
    if more := refused[_MOST_FILES:]:
        yield Notice(_("Not loaded: {file}", file=_named(more)), [_see_all(_)], False)
    flawed = [arrival for arrival in loaded if arrival.problems]
    flawed.sort(key=lambda arrival: not arrival.of_severity(Severity.SKIPPED))
    for arrival in flawed[:_MOST_FILES]:
        yield from _flaws(arrival, _)
    if more := flawed[_MOST_FILES:]:
        yield Notice(_("Please check too: {files}", files=_named(more)), [_see_all(_)], False)
    if remarks := report.remarks(_):
        yield Notice(remarks[0], remarks[1:], good=False)


def _flaws(arrival: Arrival, _: Translator) -> Iterator[Notice]:
    """A pack that plays, though not quite as it was written."""
    skipped, warnings = (arrival.of_severity(s) for s in (Severity.SKIPPED, Severity.WARNING))
    if skipped and arrival.is_word_list:
        heading = _.ngettext(
            "{file}: {n} line was left out",
            "{file}: {n} lines were left out",
            len(skipped),
            file=arrival.file,
        )
        yield from _listing(heading, skipped, _)
    elif skipped:
        heading = _.ngettext(
            "{file}: {n} question was left out",
            "{file}: {n} questions were left out",
            len(skipped),
            file=arrival.file,
        )
        yield from _listing(heading, skipped, _)
    if warnings:
        heading = _.ngettext(
            "{file}: {n} tip", "{file}: {n} tips", len(warnings), file=arrival.file
        )
        yield from _listing(heading, warnings, _, most=_LINES_A_NOTICE - 1, good=True)


def _listing(
    heading: str,
    problems: Sequence[Problem],
    _: Translator,
    most: int = _MOST_PROBLEMS,
    *,
    good: bool = False,
) -> Iterator[Notice]:
    lines = [problem.with_place(_) for problem in problems[:most]]
    if len(problems) > most:
        lines.append(_see_all(_))
    for first in range(0, len(lines), _LINES_A_NOTICE):
        yield Notice(heading, lines[first : first + _LINES_A_NOTICE], good)


def _named(arrivals: Sequence[Arrival]) -> str:
    return ", ".join(arrival.file for arrival in arrivals[:8]) + (", …" if arrivals[8:] else "")


def _see_all(_: Translator) -> str:
    return _("There is more. On a computer, “kiosk check” lists everything.")
