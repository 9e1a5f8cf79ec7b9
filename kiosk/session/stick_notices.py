"""What the cabinet says about a stick."""

from collections.abc import Iterator, Sequence

from kiosk.base.i18n import Translator
from kiosk.packs.labels import shortened, title_of
from kiosk.packs.problems import Problem, Severity
from kiosk.session.media import MediaSource
from kiosk.session.notice import Notice, Picture
from kiosk.storage.packs.arrivals import UPDATES_THAT_WAIT, FileResult, ImportResult
from kiosk.storage.packs.library import Status

_LINES_A_NOTICE, _MOST_PROBLEMS, _MOST_FILES = 4, 12, 5
_MOST_EXAMPLES, _EXAMPLE_LETTERS = 10, 110


def notices_for(report: ImportResult, media: MediaSource, _: Translator) -> Iterator[Notice]:
    """The notices for a stick: first what was loaded, and then what needs fixing."""
    loaded = report.having(Status.NEW, Status.UPDATED)
    rest = [
        *report.having(Status.SUPERSEDED, Status.REMOVED),
        *report.having(Status.DELETED)[:1],
        *report.having(Status.KNOWN, Status.OUTDATED),
    ]
    yield from _loaded_notices(report, loaded, rest, media, _)
    if in_doubt := report.having(Status.IN_DOUBT):
        yield _asking_for_a_look(in_doubt, _)
    advice = _("Teacher: leave the stick in, hold B on the title screen, and enter the PIN.")
    if updates := report.having(*UPDATES_THAT_WAIT):
        first, *others = (arrival.summary(_) for arrival in updates[:_LINES_A_NOTICE])
        yield Notice(first, [*others, advice], good=False)
    if count := len(report.having(Status.TOO_MANY)):
        yield Notice(
            _("{count} new packs wait for the teacher.", count=count), [advice], good=False
        )
    refused = report.having(Status.REFUSED)
    if any(arrival.looks_private for arrival in refused):
        remedy = _("It lies in the folder for packs. Move it out of there.")
        yield Notice(_("A file looks private, and was not loaded."), [remedy], good=False)
    refused = [arrival for arrival in refused if not arrival.looks_private]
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


def _loaded_notices(
    report: ImportResult,
    loaded: Sequence[FileResult],
    rest: Sequence[FileResult],
    media: MediaSource,
    _: Translator,
) -> Iterator[Notice]:
    """Each of the first few packs shows a question, so that a wrong reading is seen at once."""
    lines = [arrival.summary(_) for arrival in rest]
    if len(loaded) + len(rest) > _LINES_A_NOTICE + 1:
        totals = _(
            "New: {new} · Updated: {updated} · Already here: {known}",
            new=len(report.having(Status.NEW)),
            updated=len(report.having(Status.UPDATED)),
            known=len(report.having(Status.KNOWN, Status.OUTDATED)),
        )
        yield Notice(totals, [*(a.summary(_) for a in (*loaded, *rest)[:_LINES_A_NOTICE]), "…"])
        lines = [arrival.summary(_) for arrival in report.having(Status.SUPERSEDED)][
            :_LINES_A_NOTICE
        ]
    waits = report.having(Status.IN_DOUBT, Status.TOO_MANY, *UPDATES_THAT_WAIT)
    done = [] if waits else [_("You can take the stick out.")]
    for arrival in loaded[:_MOST_EXAMPLES]:
        last = arrival is loaded[:_MOST_EXAMPLES][-1] and not lines
        remarks = " ".join((*left_out_of(arrival, _), *(done if last else ())))
        said = list(filter(None, (_example(arrival, _), remarks)))
        yield Notice(arrival.summary(_), said, picture=_picture_of(arrival, media))
    if report.having(Status.OUTDATED):
        done = [_("With the stick in, the teacher’s corner can switch to its version.")]
    if lines:
        yield Notice(lines[0], [*lines[1:], *done])


def _example(arrival: FileResult, _: Translator) -> str:
    if (question := arrival.example) is None:
        return ""
    answer = _("Picture") if question.is_pictured(question.answer) else question.answer
    parts = [answer] if arrival.is_word_list else [title_of(question, _), answer]
    text = " → ".join(shortened(part, _EXAMPLE_LETTERS) for part in parts)
    return _("For example: {text}", text=text)


def _picture_of(arrival: FileResult, media: MediaSource) -> Picture | None:
    question = arrival.example
    picture = question and question.thumbnail
    return Picture(media, picture) if picture else None


def left_out_of(arrival: FileResult, _: Translator) -> list[str]:
    count = len(arrival.of_severity(Severity.SKIPPED))
    said = _.ngettext("{n} entry was left out.", "{n} entries were left out.", count)
    return [said] if count else []


def _asking_for_a_look(arrivals: Sequence[FileResult], _: Translator) -> Notice:
    advice = _("Teacher: leave the stick in, hold B on the title screen, and enter the PIN.")
    named = [arrival for arrival in arrivals if not arrival.looks_private]
    if len(arrivals) == len(named) == 1:
        return Notice(arrivals[0].summary(_), [arrivals[0].problems[0].message(_), advice], False)
    heading = _.ngettext("{n} file needs a look", "{n} files need a look", len(arrivals))
    return Notice(heading, [*filter(None, [_named(named)]), advice], good=False)


def _flaws(arrival: FileResult, _: Translator) -> Iterator[Notice]:
    """The notices for a pack that was loaded with entries left out, or with tips."""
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


def _named(arrivals: Sequence[FileResult]) -> str:
    return ", ".join(arrival.file for arrival in arrivals[:8]) + (", …" if arrivals[8:] else "")


def _see_all(_: Translator) -> str:
    return _("There is more. On a computer, “kiosk check” lists everything.")
