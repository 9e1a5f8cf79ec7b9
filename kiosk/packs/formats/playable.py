"""Which entries can be played as they are, and what that says about the reading."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kiosk.base.i18n import translator
from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.document import DATE, FORMULA
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.formulas import with_plain_formulas
from kiosk.packs.files.signs import is_only_signs, is_sound, signs_in, without_signs
from kiosk.packs.formats import remarks
from kiosk.packs.formats.assembly import in_direction
from kiosk.packs.formats.entries import Entry, EntryKind, UnplayableError
from kiosk.packs.formats.formula_masks import unmasked
from kiosk.packs.formats.illustrating import Illustrator, picture_first, with_borrowed_pictures
from kiosk.packs.formats.item_entries import check_items, order_if_asked
from kiosk.packs.formats.joining import on_one_line
from kiosk.packs.formats.proposal import Evidence, Proposal
from kiosk.packs.formats.spoken_lines import with_speech
from kiosk.packs.glyphs import check_characters
from kiosk.packs.import_options import Direction
from kiosk.packs.option_order import refers_to_others
from kiosk.packs.problems import Kind, Severity

_NO_DATES = str.maketrans(DATE + FORMULA, "  ")
_NOT_TO_BE_JUDGED = re.compile(
    r"\W*(?:answers? (?:will|may|can) vary|(?:pupils|students)['’]? own|own answers?|open answer"
    r"|see (?:the )?(?:textbook|book|page|p\.|above|below)|individuelle|freie antwort"
    r"|eigene (?:lösung|antwort)"
    r"|siehe |réponses? (?:libre|personnelle)|respuestas? (?:libre|abierta|personal))",
    re.I,
)
_INCOMPLETE = {"no-answer", "no-question", "no-wrong", "broken-entry", "too-long", "date-cell"}
_NOT_SHOWN = {"needs-picture", "needs-formula"}
_BAD_FILES = {"missing-file", "file-outside", "link", "damaged-file", "media-too-large"}
_FEW, _MANY = 3, 0.25


def playable(proposal: Proposal, direction: Direction, figures: Figures) -> list[Entry]:
    """The entries that can be played. The others are added to the proposal's findings."""
    proposal.entries = [order_if_asked(picture_first(entry)) for entry in proposal.entries]
    illustrator, seen = Illustrator(proposal, figures), dict[tuple[str, ...], int]()
    failures, kept, count = list[tuple[int, Kind]](), list[Entry](), 0
    for written in proposal.entries:
        try:
            sides = [
                _within_limits(_checked(_distinct(illustrator.illustrated(side))))
                for side in _sides(with_speech(_plain(written, proposal)), direction)
            ]
            if written.has_items:
                check_items(sides[0], proposal.language)
        except UnplayableError as reason:
            proposal.findings.add(reason.kind, written.line, **reason.fields)
            failures.append((written.line, reason.kind))
            continue
        entry, pictured = sides[0], dict(sides[0].option_pictures)
        shown = (t for t in (*entry.answers, *entry.wrong) if t not in pictured)
        texts = (entry.prompt, *entry.homes, *shown)
        check_characters(" ".join(texts), entry.line, proposal.findings)
        if (whole := (*texts, entry.cue, *pictured.values())) in seen:
            proposal.findings.add(problems.REPEATED_QUESTION, entry.line, first=seen[whole])
        seen.setdefault(whole, entry.line)
        illustrator.set_aside(written)
        count += 1
        kept += sides
    _weigh(proposal, failures, count)
    return list(with_borrowed_pictures(kept, proposal))


def _sides(entry: Entry, direction: Direction) -> list[Entry]:
    """A sound cannot be an answer, and an entry that lacks a side is reported as it is written."""
    signs = signs_in(entry.prompt) if is_only_signs(entry.prompt) else ""
    one_way = not (entry.prompt and any(entry.answers[:1])) or (signs and all(map(is_sound, signs)))
    return [entry] if one_way else in_direction(entry, direction)


def _weigh(proposal: Proposal, failures: Sequence[tuple[int, Kind]], kept: int) -> None:
    """Raise a doubt if too much is left out.

    In another program's export, a few unplayable questions are to be expected.
    """
    marked = proposal.evidence is Evidence.MARKED
    expected, many = (
        marked or proposal.exported,
        _MANY * (len(proposal.entries) + proposal.left_out),
    )
    unshown = [line for line, kind in failures if kind.code in _NOT_SHOWN]
    lacking = [line for line, kind in failures if kind.code in _NOT_SHOWN | _BAD_FILES]
    has_a_formula = any(kind is import_problems.NEEDS_FORMULA for _line, kind in failures)
    if unshown and (has_a_formula or not expected or len(lacking) > many):
        proposal.doubt(import_problems.LACKS_MEDIA, unshown[0])
    elif len(lacking) > max(1, many):
        proposal.doubt(import_problems.LACKS_FILES, lacking[0], count=len(lacking))
    skipped = (p for p in proposal.findings.in_order() if p.severity is Severity.SKIPPED)
    incomplete = [problem for problem in skipped if problem.kind.code in _INCOMPLETE]
    if not marked and len(incomplete) > max(min(_FEW, kept), _MANY * kept):
        proposal.doubt(import_problems.MANY_LEFT_OUT, incomplete[0].line, count=len(incomplete))


def _plain(entry: Entry, proposal: Proposal) -> Entry:
    """The entry with each text on one line, and its formulas as packs write them."""

    def plain(text: str) -> str:
        text = with_plain_formulas(" ".join(on_one_line(unmasked(text)).split()))
        if FORMULA in text:
            raise UnplayableError(import_problems.NEEDS_FORMULA)
        return " ".join(text.translate(_NO_DATES).split())

    if entry.answers and entry.is_a_question and remarks.points_at_a_mark(entry.prompt):
        proposal.doubt(import_problems.NEEDS_ITS_MARKS, entry.line)
    return replace(
        entry,
        prompt=plain(entry.prompt),
        answers=tuple(map(plain, entry.answers)),
        wrong=tuple(map(plain, entry.wrong)),
        options=tuple(map(plain, entry.options)),
        homes=tuple(map(plain, entry.homes)),
        topic=_words(unmasked(entry.topic)),
        explanation=_explanation(entry, proposal),
    )


def _words(text: str) -> str:
    return " ".join(without_signs(text).translate(_NO_DATES).split())


def _distinct(entry: Entry) -> Entry:
    """No option comes twice, and their order is kept only where it matters."""
    if entry.style in (EntryKind.ORDER, EntryKind.GROUPS):
        return entry
    answers, options = tuple(dict.fromkeys(entry.answers)), entry.options
    wrong = tuple(o for o in dict.fromkeys(entry.wrong) if o and o not in answers)
    ordered = any(map(refers_to_others, options)) and sorted(options) == sorted(answers + wrong)
    options = options if ordered and len(options) <= limits.LETTERED_OPTIONS else ()
    if (answers, wrong, options) == (entry.answers, entry.wrong, entry.options):
        return entry
    return replace(entry, answers=answers, wrong=wrong, options=options)


def _explanation(entry: Entry, proposal: Proposal) -> str:
    text = with_plain_formulas(" ".join(unmasked(entry.explanation).split()))
    text = "" if FORMULA in text else _words(text)
    if len(text) > limits.PROMPT:
        _ = translator(proposal.language)
        proposal.findings.add(
            problems.SHORTENED, entry.line, limit=limits.PROMPT, key=_("Explanation")
        )
    short = text[: limits.PROMPT]
    opened = short.rfind("\\(") > short.rfind("\\)") and short != text
    return (short.rpartition("\\(")[0] if opened else short).strip()


def _checked(entry: Entry) -> Entry:
    if not entry.answers or not (entry.answers[0] or entry.homes):
        if not (entry.prompt or entry.cue):
            raise UnplayableError(import_problems.EMPTY)
        raise UnplayableError(import_problems.NO_ANSWER, text=entry.prompt or "…")
    if not (entry.prompt or entry.cue):
        raise UnplayableError(import_problems.NO_PROMPT, text=entry.answers[0])
    if entry.is_a_question and not entry.is_closed and _NOT_TO_BE_JUDGED.match(entry.answers[0]):
        raise UnplayableError(import_problems.OPEN_QUESTION, text=entry.prompt)
    if entry.style in (EntryKind.CHOICE, EntryKind.SEVERAL_RIGHT) and not entry.wrong:
        raise UnplayableError(import_problems.NO_WRONG_OPTION, text=entry.prompt)
    if entry.has_items:
        return entry
    answers, wrong = tuple(filter(None, entry.answers)), entry.wrong[: limits.LIST_ENTRIES]
    if (answers := answers[: limits.LIST_ENTRIES], wrong) == (entry.answers, entry.wrong):
        return entry
    return replace(entry, answers=answers, wrong=wrong)


def _within_limits(entry: Entry) -> Entry:
    texts = [
        (entry.prompt, limits.PROMPT),
        *((t, limits.ANSWER) for t in entry.answers + entry.wrong + entry.homes),
    ]
    for text, limit in texts:
        if len(text) > limit:
            raise UnplayableError(import_problems.TOO_LONG, text=text, count=len(text), limit=limit)
    return entry
