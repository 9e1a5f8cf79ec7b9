"""Moodle's GIFT: `A question {=right ~wrong}`, with blank lines between the questions."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from kiosk.packs import import_problems
from kiosk.packs.files.document import GAP
from kiosk.packs.files.figures import IN_LINE, Figures, Setting
from kiosk.packs.files.formulas import LATEX
from kiosk.packs.files.html import has_a_table, plain_text
from kiosk.packs.formats.entries import MOST_GAPS, OTHER_GAP, Entry, UnplayableError
from kiosk.packs.formats.joining import on_one_line
from kiosk.packs.formats.moodle import answer_blocks as blocks
from kiosk.packs.formats.moodle import ordering
from kiosk.packs.formats.moodle.answer_blocks import Option
from kiosk.packs.formats.moodle.numerical import numerical
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.formats.truth import true_or_false
from kiosk.packs.text import tidy

_SPECIAL = "~=#{}:\\"
_HIDDEN = "".join(chr(0xF0000 + n) for n in range(len(_SPECIAL)))
"""Private characters stand in for escaped ones while the text is taken apart."""
_HIDE, _SHOW = str.maketrans(_SPECIAL, _HIDDEN), str.maketrans(_HIDDEN, _SPECIAL)

_SIGN = re.compile(r"(?<!\\)\{\s*(?:[=~#]|> ?\d|(?:T|F|TRUE|FALSE)\s*[}#]|\d*:[A-Z_]+:)", re.I)
_BARE_ANSWER = re.compile(r"[\s?.:]\{[^{}\n]{1,300}\}[^{}\n]{0,300}$", re.MULTILINE)
_TITLE = re.compile(r"\s*::.*?::", re.S)
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]", re.I)
_BLOCK = re.compile(r"\{([^{}]*)\}")
_OPTION = re.compile(r"(~=|[~=])\s*(?:%(-?[\d.]+)%)?([^~=]*)")
_TRUTH = re.compile(r"\s*(T|TRUE|F|FALSE)\s*(?:#.*)?", re.I | re.S)
_CATEGORY = re.compile(r"\$CATEGORY:(.*)", re.I)

Clean = Callable[[str], str]


def propose(source: Source) -> Proposal | None:
    if not _is_gift(source.lines):
        return None
    proposal, topic = source.proposal("gift", Evidence.MARKED), ""
    for line, text in _paragraphs(source.lines):
        if found := _CATEGORY.match(text):
            topic = blocks.category(found[1])
        else:
            for entry in _questions(line, text, proposal, source.document.figures):
                proposal.add(replace(entry, topic=topic))
                if has_a_table(text.partition("####")[0]):
                    proposal.doubt(import_problems.NEEDS_ITS_TABLE, line)
    return proposal


def _is_gift(lines: Sequence[str]) -> bool:
    """A table may have such brackets in a cell or two, and so may a quiz on programming."""
    text = [line for line in lines if line.strip() and not line.lstrip().startswith("//")]
    whole = LATEX.sub(lambda formula: formula[0].translate(_HIDE), "\n".join(text))
    bare = len(_BARE_ANSWER.findall(whole))
    signs = len(_SIGN.findall(whole)) + (bare if 2 * bare >= len(text) > 1 else 0)
    tabular = sum(";" in line or "\t" in line.strip() for line in text)
    often = 40 * signs > len(text) or "\n::" in whole
    return signs > 0 and often and (tabular < len(text) * 0.8 or 2 * signs > tabular)


def _paragraphs(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each question with its first line's number, even where no blank line parts them."""
    start, parts = 0, list[str]()
    for number, line in enumerate((*map(str.strip, lines), ""), 1):
        if line.startswith("//"):
            continue
        closed = bool(parts) and parts[-1].endswith("}") and not parts[-1].endswith("\\}")
        begins = (
            line.startswith("::")
            or _CATEGORY.match(line)
            or (closed and _SIGN.search(line) and line.endswith("}"))
        )
        if parts and (not line or begins or _CATEGORY.match(parts[0])):
            yield start, "\n".join(parts)
            parts = []
        if line:
            start = start if parts else number
            parts.append(line)


def _cleaner(default: str, figures: Figures) -> Clean:
    def locate(address: str, setting: Setting | None) -> str:
        return figures.at(address.removeprefix(blocks.PLUGIN_FILE), setting)

    def clean(text: str) -> str:
        style = default
        if named := _FORMAT.match(text):
            style, text = named[1].lower(), text[named.end() :]
        text = text.translate(_SHOW)
        if style == "markdown":
            text = blocks.MARKDOWN_PICTURE.sub(lambda found: locate(found[1], IN_LINE), text)
            text = re.sub(r"(\*\*?|`)(?=\w)([^*`]+)(?<=\S)\1", r"\2", text)
        return (
            tidy(text)
            if style == "plain"
            else tidy(on_one_line(plain_text(text, locate, surely=style == "html")))
        )

    return clean


def _questions(line: int, text: str, proposal: Proposal, figures: Figures) -> Iterator[Entry]:
    text = re.sub(
        r"\\([~=#{}:\\])|\\n(?!(?:eq?|u|ot|abla)\b)", lambda m: (m[1] or " ").translate(_HIDE), text
    )
    text = LATEX.sub(lambda formula: formula[0].translate(_HIDE), text)
    text = text[title.end() :] if (title := _TITLE.match(text)) else text
    named = _FORMAT.match(text)
    clean, pieces = _cleaner(named[1].lower() if named else "moodle", figures), _BLOCK.split(text)
    if len(pieces) == 1 or len(pieces) > 2 * MOST_GAPS:
        reason = (
            import_problems.OPEN_BRACE
            if "{" in text or "}" in text
            else import_problems.OPEN_QUESTION
        )
        proposal.skip(line, UnplayableError(reason, text=clean(text)))
        return
    for place in range(1, len(pieces), 2):
        with proposal.entry_at(line):
            if blocks.EMBEDDED.search(text):
                yield _embedded(line, clean(text), place // 2, proposal.language)
            else:
                body, _sign, general = pieces[place].partition("####")
                before, after = (
                    OTHER_GAP.join(side[::2]) for side in (pieces[:place], pieces[place + 1 :])
                )
                for entry in _entries(line, (before, after), body, clean, proposal.language):
                    yield replace(entry, explanation=clean(general))


def _embedded(line: int, text: str, place: int, language: str) -> Entry:
    if place >= len(blocks.EMBEDDED.findall(text)):
        raise UnplayableError(import_problems.OPEN_BRACE, text=text)
    return blocks.embedded(line, text, place, language)


def _entries(
    line: int, sides: tuple[str, str], body: str, clean: Clean, language: str
) -> list[Entry]:
    before, after = sides
    stem, rest = clean(before), clean(after)
    within = any(map(str.isalnum, rest)) or (
        rest[:1] in tuple(".!?") and stem[-1:] not in tuple(".!?:")
    )
    prompt = clean(before + GAP + after) if within else stem
    if not body.strip():
        raise UnplayableError(import_problems.OPEN_QUESTION, text=stem)
    if listed := ordering.IN_GIFT.fullmatch(body):
        return ordering.from_gift(line, prompt, listed, clean)
    if truth := _TRUTH.fullmatch(body):
        return [
            true_or_false(
                line, clean(before + after) if within else stem, language, true=truth[1][0] in "Tt"
            )
        ]
    numeric, body = body.lstrip().startswith("#"), body.strip().removeprefix("#")
    marked = _OPTION.findall(body if body.lstrip().startswith(("=", "~")) else "=" + body)
    if all(mark == "=" and "->" in text for mark, _credit, text in marked):
        pairs = [text.rpartition("->") for _mark, _credit, text in marked]
        return blocks.matching(
            line, stem, [(clean(left), clean(right)) for left, _arrow, right in pairs]
        )
    options = [
        Option(
            clean(text.partition("#")[0]),
            (blocks.number(credit) or 0) if credit else (100 if "=" in mark else 0),
        )
        for mark, credit, text in marked
    ]
    if numeric:
        return [numerical(line, prompt, blocks.judged(options), language)]
    is_choice = any("~" in mark for mark, _credit, _text in marked)
    return [(blocks.choice if is_choice else blocks.short_answer)(line, prompt, options)]
