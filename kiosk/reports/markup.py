"""A user's text as HTML, with its formulas drawn and each script in its own direction."""

import re
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup, escape

from kiosk.base.formulas import FormulaError, has_formula, mathml_of, pieces_of

TEMPLATES = Path(__file__).with_name("templates")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def marked_up(text: str) -> Markup:
    """A formula that cannot be drawn stays as it was written."""
    html = escape(text)
    if has_formula(text):
        html = Markup().join(_piece(written, latex) for written, latex in pieces_of(text))
    return Markup("<bdi>{}</bdi>").format(html) if _RIGHT_TO_LEFT.search(text) else html


@lru_cache(maxsize=1024)
def _piece(written: str, latex: str) -> Markup:
    if not latex:
        return escape(written)
    try:
        mathml = Markup(mathml_of(latex))
    except FormulaError:
        return escape(written)
    return Markup('<span class="formula" dir="ltr">{}</span>').format(mathml)
