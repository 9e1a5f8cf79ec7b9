"""Formulas in a text: where they stand, whether they can be drawn, and their outlines.

Finding them is cheap. The rest imports large libraries, and is for child processes.
"""

import re
import warnings
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

FORMULA = re.compile(
    r"(?:(?P<round>\\\()|(?P<square>\\\[)|(?P<double>(?<!\$)\$\$(?!\$))"
    r"|(?<![\w$\\])\$(?=[A-Za-z]\$|(?=\S)[^$]{0,200}?(?:\\[A-Za-z]|[=^]|\w_[{\d])))"
    r"(?P<latex>(?(round)(?:(?!\\\().)+?|(?(square)(?:(?!\\\[).)+?|[^$]+)))"
    r"(?(round)\\\)|(?(square)\\\]|(?(double)\$\$(?!\$)|(?<=\S)\$(?![\w$]))))"
)
"""A formula with its delimiters; the group `latex` is what they enclose. Between single dollar
signs it has to look like mathematics, so that prices stay text."""

LONGEST = 600
"""Characters of LaTeX."""
WIDEST, TALLEST, DEEPEST = 120, 8, 8
"""Signs side by side, lines above each other, and fractions, roots or powers inside each other."""

_ARGUMENTS = {
    **dict.fromkeys(("mfrac", "mroot", "msub", "msup", "mover", "munder"), 2),
    **dict.fromkeys(("msubsup", "munderover"), 3),
}
_TOKENS = ("mi", "mn", "mo", "mtext")
_OTHER_TAGS = "math mrow mstyle mpadded mphantom mspace msqrt menclose mtable mtr mtd"
_TAGS = {*_ARGUMENTS, *_TOKENS, *_OTHER_TAGS.split()}
_ATTRIBUTES = (
    "accent(under)?|column(align|lines|spacing)|row(lines|spacing)|display(style)?|fence|form"
    "|largeop|linethickness|mathvariant|(min|max)size|movablelimits|notation|stretchy"
    "|scriptlevel|width|height|depth|[lr]space"
)
_LONGEST_SPACE = {"em": 10, "ex": 20, "mu": 180, "pt": 100, "px": 160, "mm": 40, "cm": 4}
_NO_MATHEMATICS = (
    r"\\(?:(?:re)?new(?:command|environment)|def|let|DeclareMathOperator|href|style|class|unicode"
    r"|verb|rule|tag|genfrac|sideset|skew|raise|lower|[lrc]lap)(?![A-Za-z])"
)
_ENVIRONMENT = r"\\(begin|end)\s*\{([^{}]*)\}"
_KNOWN_ENVIRONMENT = r"(?:[pbBvV]|small|)matrix|cases|array|align\*|split"
_SURELY_IN_THE_FONT = "[ -~\xa0-\u017fΑ-Ρα-ω\u2190-\u21ff\u2200-\u22ff]*"
_ACCENTS = {"^": "\u0302", "~": "\u0303", "\xaf": "\u0305", "\u2015": "\u0305", "→": "\u20d7"}
_LATEX_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.")
_OPENING = frozenset(("{", "(", "[", r"\{", r"\left", r"\begin"))
_CLOSING = frozenset(("}", ")", "]", r"\}", r"\right", r"\end"))
_BREAKS = (
    re.compile(
        r"[=<>≈≠≤≥→⇒⇔⇌]|\\(?:approx|neq?|[lg]eq?|[lg]t|equiv|to|[Rr]ightarrow|Leftrightarrow"
        r"|rightleftharpoons|implies|iff|q?quad)"
    ),
    re.compile(r"[-+−±·×]|\\(?:pm|cdot|times|div)"),
)
"""The signs before which a line may end: relations first, and operators if there is none."""


class FormulaError(ValueError):
    """It cannot be drawn."""

    def __init__(self, unknown: str = "", *, too_large: bool = False) -> None:
        super().__init__(unknown)
        self.unknown = unknown
        """The command or character that is to blame, if there is one."""
        self.too_large = too_large


class Outline(NamedTuple):
    """A drawn formula. The lengths are pixels at the size that was asked for."""

    svg: str
    width: float
    ascent: float
    descent: float


def has_formula(text: str) -> bool:
    return ("\\" in text or "$" in text) and FORMULA.search(text) is not None


def pieces_of(text: str) -> Iterator[tuple[str, str]]:
    """The text in order, as pairs of what is written and its LaTeX. Words have no LaTeX."""
    done = 0
    for found in FORMULA.finditer(text):
        if found.start() > done:
            yield text[done : found.start()], ""
        yield found[0], found["latex"]
        done = found.end()
    if done < len(text):
        yield text[done:], ""


def split_outside_formulas(text: str, separator: str) -> list[str]:
    """Like `re.split` with a pattern that has no groups, but each formula stays whole."""
    hidden = FORMULA.sub(lambda found: "x" * len(found[0]), text)
    cuts = [place for found in re.finditer(separator, hidden) for place in found.span()]
    return [text[a:b] for a, b in zip([0, *cuts[1::2]], [*cuts[::2], len(text)], strict=True)]


def with_formulas_as(character: str, paragraph: str) -> str:
    return FORMULA.sub(lambda found: character * len(found[0]), paragraph)


def as_words(latex: str) -> str:
    """What can be made of a formula that cannot be drawn. Brackets keep its meaning."""
    text = re.sub(r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}", r"{\1}/{\2}", latex)
    text = text.replace(r"\sqrt", "√").replace(r"\cdot", "·").replace(r"\times", "×")
    text = re.sub(r"(?<![A-Za-z])\{(\w+)\}", r"\1", re.sub(r"\\(?:left|right)\b|\\|\$", " ", text))
    return " ".join(text.translate(str.maketrans("{}", "()")).split())


def parts_of(latex: str) -> list[str]:
    """Each part but the first begins with its sign, after `{}`, which keeps the space before it."""
    for sign in _BREAKS:
        parts, depth, previous = [""], 0, ""
        for token in _LATEX_TOKEN.findall(latex):
            follows_a_term = previous not in ("", "^", "_", r"\not") and parts[-1].strip() != "{}"
            after_a_sign = any(other.fullmatch(previous) for other in _BREAKS)
            if not depth and sign.fullmatch(token) and follows_a_term and not after_a_sign:
                parts.append("{}")
            parts[-1] += token
            depth += (token in _OPENING) - (token in _CLOSING)
            previous = token.strip() or previous
        if len(parts) > 1:
            return parts
    return [latex]


def check(latex: str) -> None:
    """Raise `FormulaError` if it cannot be drawn. This takes a fraction of the time of drawing."""
    _tree(latex)


def mathml_of(latex: str) -> str:
    """A `math` element that is safe to put into a page. Raises `FormulaError`."""
    from xml.etree.ElementTree import tostring

    return tostring(_tree(latex), encoding="unicode", short_empty_elements=False)


def outline_of(
    latex: str, size: float = 16, colour: str = "white", *, inline: bool = False
) -> Outline:
    """With `inline`, fractions and sums are set small, as within a line. Raises `FormulaError`."""
    tree = _tree(latex)
    tree.attrib.update(display="inline" if inline else "block", mathcolor=colour)
    for over in tree.iter("mover"):
        if over[1].tag == "mo" and over[1].text in _ACCENTS:  # only these stretch and sit close
            over[1].text = _ACCENTS[over[1].text]
    try:
        drawn = _ziamath().Math(tree, size=size, margin=1)
        svg, box = drawn.svg(), drawn.node.bbox
    except Exception as error:  # the library's errors have no common base
        raise FormulaError from error
    svg = svg.replace('"black"', f'"{colour}"')  # the library forgets to colour an underline
    return Outline(svg, box.xmax - box.xmin + 2, box.ymax + 1, 1 - box.ymin)


@cache
def _ziamath() -> Any:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        import ziamath
        from ziamath.config import config

    config.svg2 = False  # otherwise SDL piles all glyphs up
    return ziamath


def _tree(latex: str) -> "Element":
    from latex2mathml.converter import convert_to_element

    from kiosk.base.latex import standard

    if len(latex) > LONGEST:
        raise FormulaError(too_large=True)
    source = _for_the_converter(standard(latex))
    _check_source(source)
    try:
        tree = convert_to_element(source)
    except RecursionError:
        raise FormulaError(too_large=True) from None
    except Exception as error:  # the library's errors have no common base
        raise FormulaError from error
    for node in tree.iter():
        _mend(node)
    width, height, depth = _extent(tree)
    if width > WIDEST or height > TALLEST or depth > DEEPEST:
        raise FormulaError(too_large=True)
    if not "".join(tree.itertext()).strip():
        raise FormulaError
    return tree


def _for_the_converter(latex: str) -> str:
    latex = re.sub(r"\\(begin|end)\s*\{(?:aligned|align|gathered)\}", r"\\\1{align*}", latex)
    latex = re.sub(r"\\(?:begin|end)\s*\{equation\*?\}", "", latex)
    latex = latex.replace(r"\mathrm{", r"\mathrm {")  # or a single letter is slanted
    return re.sub(r"(?<![\d,])(\d+),(?=\d+(?!,?\d)|\\overline|\\bar)", r"\1{,}", latex)


def _check_source(latex: str) -> None:
    """What the converter would overlook."""
    if found := re.search(_NO_MATHEMATICS, latex):
        raise FormulaError(found[0])
    if re.search(r"\\text[a-z]*\s*\{[^{}]*[{$]", latex):  # it ends a text at the first brace
        raise FormulaError
    depth = 0
    for brace in re.findall(r"\\.|[{}]", latex):
        depth += {"{": 1, "}": -1}.get(brace, 0)
        if depth < 0:
            raise FormulaError
    opened: list[str] = []
    for side, name in re.findall(_ENVIRONMENT, latex):
        if not re.fullmatch(_KNOWN_ENVIRONMENT, name):
            raise FormulaError(rf"\{side}{{{name}}}")
        if side == "begin":
            opened.append(name)
        elif not opened or opened.pop() != name:
            raise FormulaError
    if depth or opened:
        raise FormulaError


def _mend(node: "Element") -> None:
    """Make an element plain MathML, or raise `FormulaError`."""
    import html

    if node.tag in ("msub", "msup") and len(node) == 4:  # a matrix and its brackets, ungrouped
        base = node.makeelement("mrow", {})
        base[:], node[:] = node[:3], [base, node[3]]
    if node.tag not in _TAGS or len(node) != _ARGUMENTS.get(node.tag, len(node)):
        raise FormulaError
    if node.get("linebreak"):  # outside a matrix, the text's own lines decide
        node.set("width", "1.5em")
    node.attrib = {name: value for name, value in node.items() if re.fullmatch(_ATTRIBUTES, name)}
    for name in ("width", "height", "depth"):
        length = re.fullmatch(r"[-+]?(\d*\.?\d+)([a-z]*)|[a-z]+", node.get(name, "0"))
        if not length or float(length[1] or 0) > _LONGEST_SPACE.get(length[2], 0):
            raise FormulaError(too_large=bool(length))
    if node.tag in ("mrow", "mtd") and not len(node):
        node.append(node.makeelement("mtext", {}))  # an empty row would have no size
    if node.tag in _TOKENS and len(node):
        node.tag = "mrow"
    if node.tag not in _TOKENS:
        return
    text = re.sub(r"&#x[0-9A-Fa-f]+;", lambda entity: html.unescape(entity[0]), node.text or "")
    if node.tag == "mtext":
        text = re.sub(r"\\([%&_#$])|\\[,;:\xa0]|~", lambda m: m[1] or "\xa0", text) or "\u200a"
    else:
        text = text.replace("-", "−")
    if unknown := re.search(r"\\[A-Za-z]+|\\.", text):
        raise FormulaError(unknown[0])
    if not re.fullmatch(_SURELY_IN_THE_FONT, text):
        font = _ziamath().zmath.loadedfonts["default"]
        if missing := next((char for char in text if not font.glyphindex(char)), ""):
            raise FormulaError(missing)
    node.text = text


def _extent(node: "Element") -> tuple[int, int, int]:
    """About how wide, how tall and how deep it is, in the units of the limits."""
    if not len(node):
        return len(node.text or ""), 1, 0
    widths, heights, depths = zip(*map(_extent, node), strict=True)
    depth = max(depths) + (node.tag in _ARGUMENTS or node.tag in ("msqrt", "mtable"))
    if node.tag in ("mfrac", "mtable"):
        return max(widths), sum(heights), depth
    return sum(widths), max(heights), depth
