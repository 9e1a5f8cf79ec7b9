"""Which entries can be played as they are, and what that says about the reading."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kiosk.base.i18n import translator
from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.document import DATE, FORMULA, MEDIA, PICTURE, SOUND
from kiosk.packs.files.formulas import with_plain_formulas
from kiosk.packs.formats import remarks
from kiosk.packs.formats.assembly import in_direction
from kiosk.packs.formats.entries import Entry, EntryKind, UnplayableError
from kiosk.packs.formats.proposal import Evidence, Proposal
from kiosk.packs.glyphs import check_characters
from kiosk.packs.import_options import Direction
from kiosk.packs.option_order import refers_to_others
from kiosk.packs.problems import Severity

_NO_MEDIA = str.maketrans(dict.fromkeys(MEDIA + DATE, " "))
_SHORTEST_WITHOUT_ITS_PICTURE = 40
_POINTS_AT_SOMETHING = re.compile(
    r"\b(?:picture|image[ns]?|photo|foto|figur[ea]|diagram|graph|gráfic|grafik|map|shown|listen"
    r"|hear|audio|video"
    r"|bild|abbild|abgebildet|karte|skizze|gezeigt|hör|écoute|escucha|dibujo|carte|mapa|schéma"
    r"|(?:this|these|above|below|dies\w*|hier|oben|unten|ce|cet|cette|ces|est[aeo]s?"
    r"|ci-dess\w+)\b)",
    re.I,
)
_A_TASK = re.compile(
    r"\b(?:name|identify|label\w*|marked|arrow|calculate|find|\w*nenne\w*|bestimme\w*|berechne\w*"
    r"|markiert\w*|pfeil|nomme[rz]?|identifi\w+|calcul\w+|flèche|nombra|señalad[oa]|flecha)\b",
    re.I,
)
_PICTURE = r"(?:picture|image|photo(?:graph)?|diagram|figure|graph|map|chart|recording|video|clip)"
_NAMES_WHAT_IS_MISSING = re.compile(
    rf"\b(?:(?:look at|listen to|watch|shown (?:in|on)|see) (?:the|this) {_PICTURE}"
    rf"|(?:in|on|does) this {_PICTURE}|in the (?:picture|photo|diagram|figure|recording)\b(?! of)"
    rf"|the {_PICTURE} (?:above|below)|you (?:will )?hear (?:an?|two|someone|the) |listen and"
    r"|(?:auf|in) (?:dem|diesem|der|dieser) (?:bild|foto|abbildung|grafik"
    r"|skizze)|abgebildete?[nrs]?"
    r"|du hörst|hör dir|sur (?:l['’]image|la photo|le schéma|cette (?:image"
    r"|photo))|écoutez? (?:l|et)"
    r"|en (?:la|esta) (?:imagen|foto)|escucha (?:el|la|y) )"
    r"|\S\.(?:mp3|wav|m4a|ogg|png|jpe?g|gif)\b(?<!\s\.png)",
    re.I,
)
_NOT_TO_BE_JUDGED = re.compile(
    r"\W*(?:answers? (?:will|may|can) vary|(?:pupils|students)['’]? own|own answers?|open answer"
    r"|see (?:the )?(?:textbook|book|page|p\.|above|below)|individuelle|freie antwort"
    r"|eigene (?:lösung|antwort)"
    r"|siehe |réponses? (?:libre|personnelle)|respuestas? (?:libre|abierta|personal))",
    re.I,
)
_INCOMPLETE = {"no-answer", "no-question", "no-wrong", "broken-entry", "too-long", "date-cell"}
_FEW, _MANY = 3, 0.25


def playable(proposal: Proposal, direction: Direction) -> Iterator[Entry]:
    """The entries that can be played. The others are added to the proposal's findings."""
    seen: dict[tuple[str, ...], int] = {}
    lacking, kept = list[int](), 0
    for written in proposal.entries:
        try:
            entry = _checked(_plain(written, proposal))
            sides = list(map(_within_limits, in_direction(entry, direction)))
        except UnplayableError as reason:
            proposal.findings.add(reason.kind, written.line, **reason.fields)
            if reason.kind in (import_problems.NEEDS_PICTURE, import_problems.NEEDS_FORMULA):
                lacking.append(written.line)
            continue
        texts = (entry.prompt, *entry.answers, *entry.wrong)
        check_characters(" ".join(texts), entry.line, proposal.findings)
        if texts in seen:
            proposal.findings.add(problems.REPEATED_QUESTION, entry.line, first=seen[texts])
        seen.setdefault(texts, entry.line)
        kept += 1
        yield from sides
    _weigh(proposal, lacking, kept)


def _weigh(proposal: Proposal, lacking: list[int], kept: int) -> None:
    """Raise a doubt if too much is left out.

    In another program's export, a few unplayable questions are to be expected.
    """
    marked = proposal.evidence is Evidence.MARKED
    expected = marked or proposal.exported
    if lacking and (
        not expected or len(lacking) > _MANY * (len(proposal.entries) + proposal.left_out)
    ):
        proposal.doubt(import_problems.LACKS_MEDIA, lacking[0])
    skipped = (p for p in proposal.findings.in_order() if p.severity is Severity.SKIPPED)
    incomplete = [problem for problem in skipped if problem.kind.code in _INCOMPLETE]
    if not marked and len(incomplete) > max(min(_FEW, kept), _MANY * kept):
        proposal.doubt(import_problems.MANY_LEFT_OUT, incomplete[0].line, count=len(incomplete))


def _may_need_it(entry: Entry) -> bool:
    """Whether it may need its picture or sound. A statement, definition or gap text does not."""
    return SOUND in entry.prompt or "?" in entry.prompt or bool(_A_TASK.search(entry.prompt))


def _plain(entry: Entry, proposal: Proposal) -> Entry:
    """The entry without placeholders for pictures and sounds, and with its formulas as text."""

    def plain(text: str) -> str:
        text = with_plain_formulas(" ".join(text.split()))
        if FORMULA in text:
            raise UnplayableError(import_problems.NEEDS_FORMULA)
        return " ".join(text.translate(_NO_MEDIA).split())

    prompt, asks = plain(entry.prompt), bool(entry.answers) and entry.is_a_question
    pictured = [
        t for t in (entry.prompt, *entry.answers, *entry.wrong) if PICTURE in t or SOUND in t
    ]
    if not all(map(plain, pictured)) or (
        asks and _NAMES_WHAT_IS_MISSING.search(prompt) and pictured
    ):
        raise UnplayableError(import_problems.NEEDS_PICTURE)
    if asks and entry.prompt in pictured:
        if len(prompt) < _SHORTEST_WITHOUT_ITS_PICTURE or _POINTS_AT_SOMETHING.search(prompt):
            raise UnplayableError(import_problems.NEEDS_PICTURE)
        if proposal.evidence < Evidence.MARKED or _may_need_it(entry):
            proposal.doubt(import_problems.LACKS_MEDIA, entry.line)
    elif asks and _NAMES_WHAT_IS_MISSING.search(prompt):
        proposal.doubt(import_problems.LACKS_MEDIA, entry.line)
    if asks and remarks.points_at_a_mark(prompt):
        proposal.doubt(import_problems.NEEDS_ITS_MARKS, entry.line)
    if pictured and asks:
        proposal.findings.add(import_problems.PICTURE_DROPPED, entry.line)
    answers = tuple(dict.fromkeys(map(plain, entry.answers)))
    wrong = tuple(o for o in dict.fromkeys(map(plain, entry.wrong)) if o and o not in answers)
    options = tuple(map(plain, entry.options))
    ordered = any(map(refers_to_others, options)) and sorted(options) == sorted(answers + wrong)
    return replace(
        entry,
        prompt=prompt,
        answers=answers,
        wrong=wrong,
        options=options if ordered and len(options) <= limits.LETTERED_OPTIONS else (),
        topic=" ".join(entry.topic.translate(_NO_MEDIA).split()),
        explanation=_explanation(entry, proposal),
    )


def _explanation(entry: Entry, proposal: Proposal) -> str:
    text = with_plain_formulas(" ".join(entry.explanation.split()))
    text = "" if FORMULA in text else " ".join(text.translate(_NO_MEDIA).split())
    if len(text) > limits.PROMPT:
        _ = translator(proposal.language)
        proposal.findings.add(
            problems.SHORTENED, entry.line, limit=limits.PROMPT, key=_("Explanation")
        )
    return text[: limits.PROMPT].strip()


def _checked(entry: Entry) -> Entry:
    if not entry.answers or not entry.answers[0]:
        if not entry.prompt:
            raise UnplayableError(import_problems.EMPTY)
        raise UnplayableError(import_problems.NO_ANSWER, text=entry.prompt)
    if not entry.prompt:
        raise UnplayableError(import_problems.NO_PROMPT, text=entry.answers[0])
    if (
        entry.is_a_question
        and entry.style is not EntryKind.CHOICE
        and _NOT_TO_BE_JUDGED.match(entry.answers[0])
    ):
        raise UnplayableError(import_problems.OPEN_QUESTION, text=entry.prompt)
    if entry.style is EntryKind.CHOICE and not entry.wrong:
        raise UnplayableError(import_problems.NO_WRONG_OPTION, text=entry.prompt)
    answers, wrong = tuple(filter(None, entry.answers)), entry.wrong[: limits.LIST_ENTRIES]
    return replace(entry, answers=answers[: limits.LIST_ENTRIES], wrong=wrong)


def _within_limits(entry: Entry) -> Entry:
    texts = [
        (entry.prompt, limits.PROMPT),
        *((t, limits.ANSWER) for t in entry.answers + entry.wrong),
    ]
    for text, limit in texts:
        if len(text) > limit:
            raise UnplayableError(import_problems.TOO_LONG, text=text, count=len(text), limit=limit)
    return entry
