"""While a layout takes a line apart, the signs inside its formulas are hidden from it.

Each becomes a private character, so that no formula is split at `=`, `,` or a space.
"""

import re

from kiosk.packs.files.document import Section, Text
from kiosk.packs.files.formulas import LATEX

_SIGNS = " !#$%&'()*+,-./:;<=>?[\\]^_{|}~–→"
_MASKS = "".join(chr(0xF0100 + n) for n in range(len(_SIGNS)))
_HIDE, _SHOW = str.maketrans(_SIGNS, _MASKS), str.maketrans(_MASKS, _SIGNS)
_BETWEEN_DOLLARS = re.compile(r"\$+(?:,.*|.*[;|,]|.*;.*)\$+")
"""Two cells that each have a dollar sign."""


def masked(text: str) -> str:
    def mask(found: re.Match[str]) -> str:
        in_two_cells = "\t" in found[0] or _BETWEEN_DOLLARS.fullmatch(found[0])
        return found[0] if in_two_cells else found[0].translate(_HIDE)

    return LATEX.sub(mask, text) if "\\" in text or "$" in text or "tex]" in text else text


def unmasked(text: str) -> str:
    return text if text.isascii() else text.translate(_SHOW)


def with_masks(section: Section) -> Section:
    def change(text: Text) -> Text:
        return text if (hidden := masked(text.text)) is text.text else Text(hidden, text.marks)

    return section.with_texts(change)
