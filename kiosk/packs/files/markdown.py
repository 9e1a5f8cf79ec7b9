"""Markdown, with each line under the number that it has in the file."""

import html
import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.utils import EnvType

from kiosk.packs.files.document import BULLET, Block, Paragraph, Row, Section, Table, Text
from kiosk.packs.files.figures import Locate
from kiosk.packs.files.formulas import LATEX, with_plain_formulas
from kiosk.packs.files.html import marked_text

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable(["code", "lheading"])
_GAP = re.compile("_{3,}")
_TIMES = re.compile(r"(?<=[\w)])\*(?=[\w(])")
"""Markdown would show 2*3*4 as 234, with a slanted 3."""
_TAG = re.compile(
    r"</?(?:a|b|i|u|s|p|br|hr|em|strong|span|font|code|su[bp]|div|img|audio|source|mark|del|details"
    r"|summary|center|kbd|[uo]l|li)\b|<!--",
    re.I,
)


def _escaped(text: str) -> str:
    return re.sub(r"([*_\\<])", r"\\\1", text)


def _protected(line: str) -> str:
    """Escape formulas, gaps and products such as 2*3, so that they are not read as Markdown."""
    if "`" in line:
        return line
    line = LATEX.sub(lambda found: _escaped(with_plain_formulas(found[0])), line)
    line = _GAP.sub(lambda gap: gap[0] if gap[0] == line.strip() else _escaped(gap[0]), line)
    return _TIMES.sub(r"\\*", line)


def _inline(source: str, references: EnvType, locate: Locate) -> Text:
    if source.isalnum():  # as in most cells of a long table
        return Text(source)
    tokens = _PARSER.parseInline(source, references)[0].children or []
    for token in tokens:
        if token.type == "html_inline" and not _TAG.match(token.content):
            token.content = html.escape(token.content)  # as in List<String>
    page = _PARSER.renderer.renderInline(tokens, _PARSER.options, {})  # type: ignore[attr-defined]
    return marked_text(page, locate)


def read(lines: Sequence[str], locate: Locate) -> Section:
    references: EnvType = {}  # what `[label]: address` defines
    tokens = _PARSER.parse("\n".join(map(_protected, lines)), references)
    return Section(list(_blocks(tokens, references, locate)))


def _blocks(tokens: Sequence[Token], references: EnvType, locate: Locate) -> Iterator[Block]:
    label, numbers, heading = "", list[int](), False
    rows: list[tuple[int, list[Text]]] | None = None
    for token in tokens:
        first = token.map[0] + 1 if token.map else 0
        if token.type in ("ordered_list_open", "bullet_list_open"):
            numbers.append(int(token.attrs.get("start", 1)))
        elif token.type in ("ordered_list_close", "bullet_list_close"):
            numbers.pop()
        elif token.type == "list_item_open":
            label = f"{numbers[-1]}{token.markup}" if token.info else BULLET
            numbers[-1] += 1
        elif token.type in ("heading_open", "heading_close"):
            heading = token.nesting > 0
        elif token.type == "table_open":
            rows = []
        elif token.type == "table_close":
            yield Table([Row(n, cells) for n, cells in rows or () if any(c.text for c in cells)])
            rows = None
        elif token.type == "tr_open" and rows is not None:
            rows.append((first, []))
        elif token.type == "inline" and rows:
            bold = "<b>{}</b>" if len(rows) == 1 else "{}"  # as a header is displayed
            rows[-1][1].append(_inline(bold.format(token.content), references, locate))
        elif token.type == "fence":
            for line, text in enumerate(token.content.splitlines(), first + 1):
                yield Paragraph(line, Text(text))
        elif token.type in ("inline", "html_block"):
            source = re.sub(
                "<!--.*?-->", lambda c: "\n" * c[0].count("\n"), token.content, flags=re.S
            )
            for line, text in enumerate(source.split("\n"), first):
                for part in _inline(text.removesuffix("\\"), references, locate).split("\n"):
                    yield Paragraph(line, part, label, heading)
                    label = ""
