"""A document's formulas as they stand in a question: LaTeX between \\( and \\), or plain
characters where those show all of it.
"""

import re
from typing import Any
from xml.etree.ElementTree import ParseError

from kiosk.packs.files.document import FORMULA
from kiosk.packs.files.equations import UnknownPartError, latex_of_mathml, latex_of_word
from kiosk.packs.plain_formulas import plain_form

LATEX = re.compile(
    r"\\\(((?:(?!\\\().){1,600}?)\\\)|\\\[(.{1,600}?)\\\]|(?<!\$)\$\$([^$]{1,600})\$\$(?!\$)"
    r"|\[\$\$?\](.{1,600}?)\[/\$\$?\]|\[latex\](.{1,600}?)\[/latex\]"
    r"|(?<![\w\\$])\$(?![^$]{0,200}__|\d[^$\\=^]{0,200} [^\W\d]{2,} )(?=\S)([^$]{1,200})(?<=\S)"
    r"\$(?!\d)(?:(?!\w)|(?<=[}\d]\$))"
)


def with_plain_formulas(text: str) -> str:
    """The text, with each formula between its words as `from_latex` writes it."""
    if "\\" not in text and "$" not in text and "[latex]" not in text:
        return text

    def written(found: re.Match[str]) -> str:
        source = next(filter(None, found.groups()))
        is_a_paragraph = found[0].startswith("[latex]") and LATEX.search(source)  # as in Anki
        return with_plain_formulas(source) if is_a_paragraph else from_latex(source)

    return LATEX.sub(written, text)


def from_latex(source: str) -> str:
    """Whether it can be drawn is checked later, when its line is known."""
    source = re.sub(r"(?<!\\)\\$", "", " ".join(source.split()))
    plain = plain_form(source)
    return plain.text if plain and plain.shows_well else source and rf"\({source}\)"


def from_word(equation: Any) -> str:
    """An `m:oMath` element of Word or PowerPoint."""
    try:
        return from_latex(latex_of_word(equation))
    except (UnknownPartError, RecursionError):
        return FORMULA


def from_mathml(source: str) -> str:
    from defusedxml.ElementTree import fromstring

    try:
        return from_latex(latex_of_mathml(fromstring(source.replace("&nbsp;", " "))))
    except (UnknownPartError, RecursionError, ParseError, ValueError):
        return FORMULA
