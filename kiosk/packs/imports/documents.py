"""The text of Word, OpenDocument and RTF files.

A paragraph is a line, and a table's row one with tabs.
python-docx would leave out tracked insertions and form fields without a word.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from striprtf.striprtf import rtf_to_text

from kiosk.packs.decoding import decode, tidy
from kiosk.packs.imports import troubles
from kiosk.packs.imports.entries import RefusedError
from kiosk.packs.imports.markup import script
from kiosk.packs.imports.xml_tree import parse

_UNSEEN = {
    "del",
    "moveFrom",
    "instrText",
    "pPr",
    "Fallback",
    "annotation",
    "note",
    "tracked-changes",
    "automatic-styles",
}
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "s": " ", "noBreakHyphen": "-"}
_PARAGRAPHS, _ROWS, _CELLS = {"p", "h"}, {"tr", "table-row"}, {"tc", "table-cell"}
_RAISED = {"superscript": "^", "subscript": "_", "super": "^", "sub": "_"}
_HEADING_STYLE = re.compile("Heading|berschrift|Tit(?:le|el|re)|Ttulo|Subtitle|Untertitel")
"""Word names its styles in its own language, less the accented letters."""
_RTF_SCRIPT = re.compile(
    r"\\(super|sub)\b((?:\s*\\[a-z]+-?\d*+){0,30}\s{0,2})([\d+\-()]{1,20})(?=})"
)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if key.endswith("}" + name)), "")


def text_of(xml: bytes) -> tuple[str, frozenset[str]]:
    """And those of its lines that are headings."""
    try:
        root = parse(decode(xml))
    except RefusedError as error:
        raise (
            RefusedError(troubles.DAMAGED) if error.kind is troubles.BROKEN_XML else error
        ) from None
    raised = {
        _attribute(style, "name"): _RAISED[position]
        for style in root.iterfind(".//{*}style")
        for properties in style
        if (position := _attribute(properties, "text-position").partition(" ")[0]) in _RAISED
    }
    headings = (tidy("".join(_pieces(part, raised))) for part in root.iter() if _is_heading(part))
    return "".join(_pieces(root, raised)), frozenset(headings)


def _is_heading(element: Element) -> bool:
    if (name := _name(element)) != "p":
        return name == "h"
    style = element.find("{*}pPr/{*}pStyle")
    called = _attribute(element, "style-name") if style is None else _attribute(style, "val")
    return bool(_HEADING_STYLE.match(called))


def _pieces(element: Element, raised: dict[str, str]) -> Iterator[str]:
    name = _name(element)
    if name in _UNSEEN:
        return
    own = name in ("t", "span", "a", *_PARAGRAPHS)
    parts = [_SIGNS.get(name, ""), (element.text or "") * own]
    for child in element:
        parts += [*_pieces(child, raised), (child.tail or "") * own]
    text = "".join(parts)
    position = element.find("{*}rPr/{*}vertAlign") if name == "r" else None
    sign = (
        raised.get(_attribute(element, "style-name"))
        if position is None
        else _RAISED.get(_attribute(position, "val"))
    )
    if sign and not text.isalpha():  # 1st and 2e stay as they are
        yield script(sign, text)
    elif name in _CELLS:
        yield " ".join(text.split()) + "\t"
    else:
        yield text.rstrip("\t") + "\n" if name in _PARAGRAPHS | _ROWS else text


def _rtf_script(found: re.Match[str]) -> str:
    """Or 10² would be read as 102."""
    raised = script(_RAISED[found[1]], found[3])
    return found[2] + "{\\uc1" + "".join(f"\\u{ord(char)}?" for char in raised) + "}"


def text_of_rtf(data: bytes) -> str:
    source = data.decode("latin-1").rstrip("\0 \r\n")
    if not source.endswith("}"):
        raise RefusedError(troubles.DAMAGED)
    # The library would end each cell with a bar, which in a pack separates answers.
    source = re.sub(r"\\cell\b ?", r"\\tab ", source)
    source = _RTF_SCRIPT.sub(_rtf_script, source)
    try:
        text: str = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    except (LookupError, ValueError, OverflowError, TypeError) as error:
        raise RefusedError(troubles.DAMAGED) from error
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
