"""The numbers and letters that Word displays before a list's items. The file does not hold them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from kiosk.packs.files.building import in_font, list_number
from kiosk.packs.files.document import BULLET

_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_TICKS = "✓✔☑☒"


def _value(element: Any, *path: str) -> str | None:
    found = None if element is None else element.find("/".join(qn(f"w:{name}") for name in path))
    return None if found is None else str(found.get(qn("w:val")))


def _by(attribute: str, parent: Any, name: str) -> dict[str | None, Any]:
    children = () if parent is None else parent.iterfind(qn(f"w:{name}"))
    return {child.get(qn(f"w:{attribute}")): child for child in children}


class Numbering:
    """Counts list items. Lists of one definition share a count, unless one sets its own start."""

    def __init__(self, document: Any) -> None:
        links = document.part.rels.values()
        parts = [link.target_part for link in links if link.reltype == RELATIONSHIP_TYPE.NUMBERING]
        root = parts[0].element if parts else None
        self._lists = _by("numId", root, "num")
        self._definitions = _by("abstractNumId", root, "abstractNum")
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str | None, int]] = set()

    def label(self, paragraph: Any, styles: Sequence[Any]) -> str:
        """The paragraph's number or bullet. Call it once for each paragraph, in their order."""

        def stated(name: str) -> str | None:
            values = (_value(holder, "pPr", "numPr", name) for holder in (paragraph, *styles))
            return next(filter(None, values), None)

        if (own := self._lists.get(list_id := stated("numId"))) is None:
            return ""
        definition, depth = _value(own, "abstractNumId"), int(stated("ilvl") or 0)
        overrides = _by("ilvl", own, "lvlOverride")
        levels = _by("ilvl", self._definitions.get(definition), "lvl")
        for number, override in overrides.items():
            levels |= _by("ilvl", override, "lvl") if number else {}
        level, counts = levels.get(str(depth)), self._counts[definition]
        pattern = _value(level, "lvlText") or ""
        if _value(level, "numFmt") == "bullet":
            sign = in_font(pattern, "Wingdings")
            return sign if sign and sign in _TICKS else BULLET

        def first(depth: int) -> int:
            restart = _value(overrides.get(str(depth)), "startOverride")
            return int(restart or _value(levels.get(str(depth)), "start") or 1)

        restarts = _value(overrides.get(str(depth)), "startOverride")
        if depth not in counts or (restarts and (list_id, depth) not in self._begun):
            counts[depth] = first(depth) - 1
        self._begun.add((list_id, depth))
        counts[depth] += 1
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]

        def number_at(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            style = _STYLES.get(_value(levels.get(str(at)), "numFmt") or "", "1")
            return list_number(counts.setdefault(at, first(at)), style)

        return re.sub(r"%(\d)", number_at, pattern).strip()
