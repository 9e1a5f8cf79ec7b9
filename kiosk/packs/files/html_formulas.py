"""The formulas that editors and web pages put into HTML without LaTeX's delimiters."""

import re

from selectolax.lexbor import LexborNode

from kiosk.packs.files.document import FORMULA
from kiosk.packs.files.formulas import LATEX, from_latex, from_mathml

_TYPESET = re.compile(r"katex(?:-display)?|MathJax(?:_\w+)?|mwe-math-element")
"""These hold a formula twice: as MathML, and as loose signs that a style sheet arranges."""
_LATEX_IN = {"ql-formula": "data-value", "texrender": "alt", "equation_image": "title"}
"""By an element's class, the attribute that has its LaTeX."""
_MATHTYPE = re.compile("«math[ »].{1,20000}?«/math»", re.DOTALL)
_MATHTYPES_SIGNS = str.maketrans("«»¨§`", "<>\"&'")


def formula_of(node: LexborNode) -> str | None:
    """The formula that the element stands for. None if it is none, and empty if it repeats one."""
    classes = (node.attributes.get("class") or "").split()
    if node.tag == "math":
        return from_mathml(node.html or "", _around(node))
    if "MathJax_Preview" in classes:
        return ""
    if (latex := _latex_of(node, classes)) is not None:
        return from_latex(latex, _around(node))
    if "Wirisformula" in classes and (stored := node.attributes.get("data-mathml")):
        return from_mathml(stored.translate(_MATHTYPES_SIGNS), _around(node))
    if not any(map(_TYPESET.fullmatch, classes)):
        return None
    if node.next is not None and _is_a_script(node.next):
        return ""
    if (math := node.css_first("math")) is not None:
        return from_mathml(math.html or "", _around(node))
    return None if LATEX.search(node.text()) else FORMULA


def with_mathtype_formulas(text: str) -> str:
    """Moodle's MathType editor stores MathML with «» for its angle brackets."""
    return _MATHTYPE.sub(
        lambda found: from_mathml(found[0].translate(_MATHTYPES_SIGNS), text), text
    )


def _latex_of(node: LexborNode, classes: list[str]) -> str | None:
    if _is_a_script(node) or node.tag in ("tex", "anki-mathjax"):
        return node.text()
    if "math" in classes and all(child.is_text_node for child in node.iter(include_text=True)):
        bare = re.search(r"[\\^]", text := node.text()) and not LATEX.search(text)
        return text if bare else None
    stated = (node.attributes.get(_LATEX_IN[name]) for name in classes if name in _LATEX_IN)
    return next(filter(None, stated), None)


def _is_a_script(node: LexborNode) -> bool:
    return node.tag == "script" and (node.attributes.get("type") or "").startswith("math/tex")


def _around(node: LexborNode) -> str:
    return node.parent.text() if node.parent else ""
