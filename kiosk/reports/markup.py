"""A user's text as HTML, with its formulas drawn and each script in its own direction."""

import re
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup, escape

from kiosk.base.direction import sums_in
from kiosk.base.formulas import FormulaError, has_formula, mathml_of, pieces_of

TEMPLATES = Path(__file__).with_name("templates")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def marked_up(text: str) -> Markup:
    """A formula that cannot be drawn stays as it was written."""
    is_mixed = bool(_RIGHT_TO_LEFT.search(text))
    html = (plain := _with_sums if is_mixed else escape)(text)
    if has_formula(text):
        html = Markup().join(
            _formula(written, latex) if latex else plain(written)
            for written, latex in pieces_of(text)
        )
    return Markup("<bdi>{}</bdi>").format(html) if is_mixed else html


def _with_sums(text: str) -> Markup:
    html, done = Markup(), 0
    for start, end in sums_in(text):
        html += Markup('{}<span dir="ltr">{}</span>').format(text[done:start], text[start:end])
        done = end
    return html + text[done:]


@lru_cache(maxsize=1024)
def _formula(written: str, latex: str) -> Markup:
    try:
        mathml = Markup(mathml_of(latex))
    except FormulaError:
        return escape(written)
    return Markup('<span class="formula" dir="ltr">{}</span>').format(mathml)
