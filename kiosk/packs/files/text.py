"""Text files: plain, Markdown or HTML."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.document import Document, Paragraph, Section, Text
from kiosk.packs.files.figures import Figures
from kiosk.packs.problems import RefusedError
from kiosk.packs.text import lines_of

_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman",
)  # fmt: skip
"""The encodings that are considered. With more of them, short texts are guessed wrongly."""
_EMPTY_ROW = re.compile(r"^[;,\t]+(?=\r?$)", re.MULTILINE)
_HTML = re.compile(
    r"\s*(?>(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*)<(?:!doctype html|html|head|body|meta|table|h1)\b",
    re.I | re.S,
)
_MARKDOWN = re.compile(
    r"\*\*[^\s*][^*\n]{0,300}\*\*|^ *[-*+] \[[ xX]\] |^ *\|? *:?-+:? *\| *:?-+|^```|^<details"
    r"|!\[[^\[\]\n]{0,200}\][(\[]|~~\w[^~\n]{0,200}~~|(?<!\w)`[^`\n]{1,80}`(?!\w)",
    re.MULTILINE,
)
_HEADING = re.compile(r"#{2,} *(.*)")
_OUR_OWN_PAGE = '<meta name="generator" content="Arcade Kiosk">'


def _encoding_of(data: bytes) -> str | None:
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limits.FILE_BYTES)
    return found["encoding"]


def decode(data: bytes) -> str | None:
    """The data as text, or None if it is not text."""
    return data.decode(encoding, errors="replace") if (encoding := _encoding_of(data)) else None


def read_lines(data: bytes) -> list[str]:
    return lines_of(decode(data) or "")


def is_html(data: bytes) -> bool:
    return bool(_HTML.match(decode(data[:4096]) or ""))


def is_our_own_page(data: bytes) -> bool:
    """Whether this is a report or the guide, which the cabinet has written to the stick itself."""
    return _OUR_OWN_PAGE.encode() in data[:1024]


def with_bytes_for_ascii(data: bytes) -> bytes:
    """UTF-16 and UTF-32 become UTF-8, so that markup can be looked for in the bytes."""
    head = data[:4096]
    encoding = (_encoding_of(head) or "").lower() if b"\0" in head else ""
    wide = encoding.startswith(("utf-16", "utf-32"))
    return data.decode(encoding, errors="replace").encode("utf-8-sig") if wide else data


def read(data: bytes, figures: Figures) -> Document:
    if (encoding := _encoding_of(data)) is None:
        raise RefusedError(import_problems.BINARY)
    document = _document(data.decode(encoding, errors="replace"), figures)
    return replace(document, old_encoding=not encoding.lower().startswith("utf"))


def _document(text: str, figures: Figures) -> Document:
    if _HTML.match(text):
        from kiosk.packs.files import html

        return Document("html", [html.read_page(text, figures.at)])
    lines = lines_of(_EMPTY_ROW.sub("", text).rstrip())
    if len(lines) - lines.count("") > limits.LINES:
        raise RefusedError(problems.TOO_MANY_QUESTIONS, limit=limits.QUESTIONS)
    if _MARKDOWN.search(text) and not _is_a_table(lines):
        from kiosk.packs.files import markdown

        return Document("markdown", [markdown.read(lines, figures.at)], source=lines)
    return Document("text", [section_of(lines)], source=lines)


def _is_a_table(lines: Sequence[str]) -> bool:
    """Whether the lines are a CSV table, which is no Markdown file even if its cells have some."""
    filled = [line for line in lines if line.strip()]
    return 2 * sum(bool(re.search(r'\S[;\t]\S|",|,"', line)) for line in filled) > len(filled)


def section_of(lines: Sequence[str]) -> Section:
    paragraphs = []
    for number, line in enumerate(lines, 1):
        if heading := _HEADING.fullmatch(line):
            paragraphs.append(Paragraph(number, Text(heading[1].rstrip("#;,\t ")), heading=True))
        elif line:
            paragraphs.append(Paragraph(number, Text(line)))
    return Section(paragraphs)
