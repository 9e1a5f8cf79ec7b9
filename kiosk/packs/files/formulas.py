"""A document's formulas as they stand in a question: LaTeX between \\( and \\), or plain
characters where those show all of it.
"""

import re
from typing import Any
from xml.etree.ElementTree import ParseError

from kiosk.base.direction import has_right_to_left
from kiosk.packs.files.document import FORMULA
from kiosk.packs.files.equations import UnknownPartError, latex_of_mathml, latex_of_word
from kiosk.packs.plain_formulas import plain_form

LATEX = re.compile(
    r"\\\(((?:(?!\\\().){1,600}?)\\\)|\\\[(.{1,600}?)\\\]|(?<!\$)\$\$([^$]{1,600})\$\$(?!\$)"
    r"|\[\$\$?\](.{1,600}?)\[/\$\$?\]|\[(?:la)?tex\](.{1,600}?)\[/(?:la)?tex\]"
    r"|(?<![\w\\$])\$(?![^$]{0,200}__|\d[^$\\=^]{0,200} [^\W\d]{2,} )(?=\S)([^$]{1,200})(?<=\S)"
    r"\$(?!\d)(?:(?!\w)|(?<=[}\d]\$))"
)
_STYLED_WORDS = re.compile(
    rf"{LATEX.pattern}|\\(?:text(?:bf|it|rm|tt)|emph|underline)\{{(?P<words>[^{{}}]+)\}}"
)
"""It matches formulas too, so that they are passed over."""
_ONE_TERM = re.compile(r"\w+(?:[.,]\d+)?")


def with_plain_formulas(text: str) -> str:
    """The text, with each formula between its words as `from_latex` writes it."""
    if "\\" not in text and "$" not in text and "tex]" not in text:
        return text

    def written(found: re.Match[str]) -> str:
        source = next(filter(None, found.groups()))
        is_a_paragraph = found[0].startswith("[latex]") and LATEX.search(source)  # as in Anki
        if not is_a_paragraph:
            return from_latex(source, text)
        return with_plain_formulas(_STYLED_WORDS.sub(lambda one: one["words"] or one[0], source))

    return LATEX.sub(written, text.replace(r"\(\)", ""))  # an empty one only switches MathJax on


def from_latex(source: str, around: str = "") -> str:
    """Whether it can be drawn is checked later, when its line is known.

    If the words `around` it run from the right, plain `12 - 5` would be shown as `5 - 12`.
    """
    source = re.sub(r"(?<!\\)\\$", "", " ".join(source.split()))
    plain = plain_form(source)
    shown = plain.text if plain and plain.shows_well else ""
    if shown and (_ONE_TERM.fullmatch(shown) or not has_right_to_left(around)):
        return shown
    return source and rf"\({source}\)"


def from_word(equation: Any) -> str:
    """An `m:oMath` element of Word or PowerPoint."""
    paragraph = next(equation.iterancestors("{*}p"), equation)
    around = "".join(run.text or "" for run in paragraph.iter("{*}t"))
    try:
        return from_latex(latex_of_word(equation), around)
    except (UnknownPartError, RecursionError):
        return FORMULA


def from_mathml(source: str, around: str = "") -> str:
    from defusedxml.ElementTree import fromstring

    try:
        return from_latex(latex_of_mathml(fromstring(source.replace("&nbsp;", " "))), around)
    except (UnknownPartError, RecursionError, ParseError, ValueError):
        return FORMULA
