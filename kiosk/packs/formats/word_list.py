"""Word lists: `[Group]` lines with a term on each line below, or nothing but terms."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kiosk.packs import import_problems, limits, pointing, problems
from kiosk.packs.files.document import DATE, FORMULA, Mark, Paragraph
from kiosk.packs.files.signs import signs_in, without_signs
from kiosk.packs.formats import doubts, lists, remarks, two_lines
from kiosk.packs.formats.categories.finding import categories_in
from kiosk.packs.formats.categories.shapes import Way
from kiosk.packs.formats.column_roles import Roles
from kiosk.packs.formats.entries import ANY_GAP, Entry, EntryKind
from kiosk.packs.formats.formula_masks import unmasked
from kiosk.packs.formats.headings import Role, heading
from kiosk.packs.formats.named_files import with_named_cells
from kiosk.packs.formats.placing import is_below_a_diagram
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.formats.tables.plans import only_words
from kiosk.packs.lumara import vocabulary
from kiosk.packs.text import tidy

_GROUP = re.compile(r"\[\s*([^\[\]]*[^\s\[\]])\s*\]\s*:?\s*(\(.*\))?")
_LANGUAGE = re.compile(r"#*\s*(sprache|language|langue|idioma)\s*:\s*(.*)", re.IGNORECASE)
_EMPTY_CELLS = re.compile(r"(?:(?<=\]),|,,+|[;\t ]+)$")
_BULLET = re.compile(r"^(?:(?:\d{1,4}[.)]|[-–*•·☐])\s+|\d{1,4}[\t;,](?=[^\W\d]))| [•*]$")
_NOT_IN_A_TERM = re.compile(r"[=;|<>{}\\@→]|: |:$|\t|://| [-–—] |--")
"""Settings, tables, addresses and program code have these."""

_ABOUT_WORDS = re.compile(r"spelling|vocab|words|wörter|wortschatz|begriffe|mots|palabras", re.I)
_SPELLING = re.compile(r"spelling|lernwörter|merkwörter|diktat|dictée|ortografía", re.I)
_WORD_CLASSES = re.compile(
    r"nomen|verben|adjektive|nouns|verbs|adjectives|noms|verbes|adjectifs|sustantivos|verbos", re.I
)
_LONGEST_TERM_IN_WORDS = 6
_FEWEST_WITHOUT_GROUPS = 3
_MOST_TITLE_LINES = 3


class _Line(NamedTuple):
    number: int
    raw: str
    group: str
    """The name, if this line begins one."""


def propose(source: Source) -> Proposal | None:
    paragraphs = list(source.section.as_paragraphs())
    found = list(_meaningful((p.line, p.text) for p in paragraphs if not p.heading))
    if grouped := _is_grouped(found):
        proposal = source.proposal("wordlist", Evidence.LABELLED)
        _read_groups(found, proposal)
    elif column := _read_column(source):
        proposal = column
    else:
        proposal = source.proposal("wordlist", Evidence.REGULAR)
        _read_plain(_without_titles(found, paragraphs), proposal)
        if len(proposal.explained) < _FEWEST_WITHOUT_GROUPS:
            return _read_cells(source)
    if not grouped and _has_a_picture_for_each(source, proposal):
        proposal.evidence = Evidence.WEAK
    _read_language(paragraphs, proposal)
    doubts.check_words(proposal.entries, proposal, grouped=grouped)
    titles = [
        p.text for p in paragraphs[:40] if p.line not in proposal.explained or p is paragraphs[0]
    ]
    on_slides = source.document.kind == "pptx" and not any(map(_ABOUT_WORDS.search, titles))
    if not grouped and (on_slides or doubts.is_an_agenda(titles)):
        proposal.doubt(import_problems.LABELS)
    if (
        proposal.evidence is Evidence.REGULAR
        and (pairs := two_lines.propose(source))
        and 3 * len(pairs.entries) > len(proposal.entries)
    ):
        proposal.doubt(import_problems.NOT_TERMS)
    return proposal


def _has_a_picture_for_each(source: Source, proposal: Proposal) -> bool:
    """Then it is picture vocabulary, or a diagram's key."""
    figures, lines = source.document.figures, {entry.line for entry in proposal.entries}
    if not figures:
        return False
    tables = source.section.tables() or lists.tables_of(source)
    texts = [text for t in tables for row in t.rows if row.line in lines for text in row.texts]
    beside, anywhere = (
        len({figures.name(sign) for sign in signs_in("".join(own))} - {""})
        for own in (texts, [paragraph.text for paragraph in source.section.as_paragraphs()])
    )
    labelled = 2 * sum(map(pointing.is_a_label, texts)) > len(lines)
    is_a_key = labelled and is_below_a_diagram(source, min(lines, default=0))
    return (
        is_a_key or 2 * beside > len(lines) or anywhere >= max(len(lines), _FEWEST_WITHOUT_GROUPS)
    )


def _meaningful(lines: Iterable[tuple[int, str]]) -> Iterator[_Line]:
    """The lines with content, less bullets and the quotes and empty cells a spreadsheet adds."""
    for number, line in lines:
        text = _EMPTY_CELLS.sub("", without_signs(line).strip().strip(FORMULA).strip())
        if len(text) > 2 and text[0] == text[-1] == '"':
            text = text[1:-1]
        if text and not text.startswith("#") and not _LANGUAGE.fullmatch(text):
            group = _GROUP.fullmatch(text)
            name = tidy(" ".join(filter(None, group.groups()))) if group else ""
            yield _Line(number, _BULLET.sub("", text), name)


def _is_like_a_term(text: str) -> bool:
    short = len(text) <= limits.WORD_SLOTS and len(text.split()) <= _LONGEST_TERM_IN_WORDS
    return short and any(map(str.isalpha, text)) and not _NOT_IN_A_TERM.search(text)


def _first_group(found: Sequence[_Line]) -> int | None:
    return next((n for n, line in enumerate(found[: _MOST_TITLE_LINES + 1]) if line.group), None)


def _is_grouped(found: Sequence[_Line]) -> bool:
    """Whether the list begins with a group, perhaps under a title, and is no settings file."""
    if (first := _first_group(found)) is None:
        return False
    terms = [line.raw for line in found[first:] if not line.group]
    settings = sum("=" in term for term in terms)
    return 2 * sum(map(_is_like_a_term, terms)) >= len(terms) > 2 * settings


def _word(line: int, text: str, group: str = "") -> Entry:
    text = tidy(without_signs(unmasked(text)))
    return Entry(line, text, (text,), EntryKind.WORD, topic=without_signs(unmasked(group)))


def _read_groups(found: Sequence[_Line], proposal: Proposal) -> None:
    proposal.explained.update(line.number for line in found)
    group, starts = "", dict[str, int]()
    for line in found:
        if line.group:
            group = line.group[: limits.PROMPT]
            starts.setdefault(group, line.number)
        elif not group:
            proposal.findings.add(problems.ABOVE_THE_GROUPS, line.number, text=line.raw)
        else:
            if _NOT_IN_A_TERM.search(line.raw) or line.raw.count(",") > 1:
                proposal.findings.add(problems.SEVERAL_TERMS, line.number, text=tidy(line.raw))
            proposal.add(_word(line.number, line.raw, group))
    for empty in starts.keys() - {entry.topic for entry in proposal.entries}:
        proposal.findings.add(problems.EMPTY_GROUP, starts[empty], text=empty)


def _without_titles(found: Sequence[_Line], paragraphs: Sequence[Paragraph]) -> list[_Line]:
    """Drop the titles. They stay unexplained, and so become the groups later."""
    bold = {p.line for p in paragraphs if p.content.mark & (Mark.BOLD | Mark.UNDERLINE)}
    listed = {p.line for p in paragraphs if _BULLET.match(p.text.strip())}

    def is_title(line: _Line) -> bool:
        if line.number in listed:
            return False
        stands_out = (line.number in bold and 2 * len(bold) < len(found)) or (
            1.5 * len(listed) > len(found)
        )
        announces = (
            line is found[0]
            and " " in line.raw
            and _ABOUT_WORDS.search(line.raw)
            and not _has_title(found)
        )
        return bool(
            stands_out
            or announces
            or remarks.is_title(line.raw)
            or _WORD_CLASSES.fullmatch(line.raw)
        )

    terms = [line for line in found if not is_title(line)]
    named = terms and (first := heading(terms[0].raw)) and first.role is Role.WORDS
    alone = (
        len(terms) > 3
        and terms[1].number > terms[0].number + 1
        and terms[2].number == terms[1].number + 1
    )
    return terms[1:] if named or alone else terms


def _read_plain(found: list[_Line], proposal: Proposal) -> None:
    if _has_title(found):
        proposal.title = tidy(found[0].raw)
        proposal.explained.add(found.pop(0).number)
    for line in found:
        text = line.raw
        if (
            _is_like_a_term(text)
            and len(text) > 1
            and not re.search(r"[.,]$|\w{3}\. ", text)
            and not ANY_GAP.search(text)
        ):
            proposal.add(_word(line.number, text))


def _has_title(found: Sequence[_Line]) -> bool:
    """A first line in mixed case above words in capitals."""
    rest = (line.raw.replace("ß", "") for line in found[1:])
    return len(found) > 1 and not found[0].raw.isupper() and all(t.isupper() for t in rest)


def _read_column(source: Source) -> Proposal | None:
    """Read a table whose header names one column of words, with only notes beside it."""
    proposal = source.proposal("wordlist", Evidence.LABELLED)
    tables = source.section.tables() or lists.tables_of(source)
    for grid in (grid for table in tables for grid in source.grids_in(table)):
        roles = Roles(with_named_cells(grid, source.document.figures))
        if grid.header_line is None or (column := only_words(roles)) is None:
            return None
        proposal.explained.update((grid.header_line, *(row.line for row in grid.rows)))
        for row in grid.rows:
            if row.texts[column]:
                group = next((row.texts[n] for n in roles.having(Role.TOPIC)), "")
                proposal.add(_word(row.line, row.texts[column], group))
    if any(one.shape.way is Way.TICKS for one in categories_in(source.section, tables)):
        return None  # the ticks beside the words are no notes
    return proposal if proposal.entries else None


def _read_cells(source: Source) -> Proposal | None:
    """Every cell of a table, or everything between commas, may be a word to guess."""
    proposal = source.proposal("wordlist", Evidence.WEAK)
    for paragraph in source.section.as_paragraphs():
        cells = [
            c
            for c in re.split("[\t;,]", without_signs(paragraph.text))
            if c.strip(f" {DATE}{FORMULA}")
        ]
        terms = [cell for cell in cells if _is_like_a_term(cell) and len(cell.split()) <= 3]
        if len(cells) > 1 and 2 * len(terms) >= len(cells) and not paragraph.heading:
            for term in terms:
                proposal.add(_word(paragraph.line, _BULLET.sub("", term.strip())))
    doubts.check_words(proposal.entries, proposal, grouped=False)
    first = next(source.section.as_paragraphs(), None)
    commas = all("\t" not in p.text and ";" not in p.text for p in source.section.as_paragraphs())
    if first and commas and first.line not in proposal.explained and _SPELLING.search(first.text):
        proposal.evidence = Evidence.LABELLED
    else:
        proposal.doubt(import_problems.NOT_TERMS)
    return proposal if _FEWEST_WITHOUT_GROUPS <= len(proposal.entries) <= limits.QUESTIONS else None


def _read_language(paragraphs: Sequence[Paragraph], proposal: Proposal) -> None:
    for paragraph in paragraphs:
        if (said := _LANGUAGE.fullmatch(paragraph.text.strip())) and said[2]:
            proposal.explained.add(paragraph.line)
            if language := vocabulary.meaning(said[2], vocabulary.LANGUAGES):
                proposal.language = language
                return
            choices = ", ".join(names[0] for names in vocabulary.LANGUAGES.values())
            proposal.findings.add(
                problems.UNKNOWN_VALUE, paragraph.line, text=said[2], key=said[1], choices=choices
            )
