"""From HTML and simple LaTeX to plain text."""

import html
import re
import unicodedata
from collections.abc import Callable

from kiosk.packs.decoding import tidy

MEDIA = "\ufffc"
"""Stands where a picture or a sound was."""

_RAISED = dict(zip("0123456789+-−()nxi", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿˣⁱ", strict=True))
_LOWERED = dict(zip("0123456789+-()", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎", strict=True))

_UNSEEN = re.compile(r"<!--.*?(?:-->|$)|<(script|style)\b.*?(?:</\1\s*>|$)", re.I | re.S)
_MEDIA = re.compile(
    r"<(?:img|audio|video|object|embed|iframe|svg)\b[^<>]*>|\[sound:[^\[\]]*\]"
    r"|<a\b[^<>]*\.(?:mp3|ogg|wav|m4a|mp4|png|jpe?g|gif)\b[^<>]*>",
    re.I,
)
_SCRIPTS = re.compile(r"<(su[bp])>([^<>]*)</\1>", re.I)
_BREAKS = r"br|p|div|li|ul|ol|tr|td|th|table|tbody|hr|h[1-6]|pre|blockquote"
_BREAK = re.compile(rf"</?(?:{_BREAKS})(?:[\s/][^<>]*)?>", re.I)
_ANY_TAG = re.compile(r"</?[a-zA-Z][\w:-]*(?:[\s/][^<>]*)?>")
_USUAL_TAG = re.compile(
    r"</?(?:a|b|i|u|em|strong|span|font|code|small|su[bp])(?:\s[^<>]*=[^<>]*)?>", re.I
)


def from_html(text: str, *, surely: bool = True) -> str:
    """Where it is not `surely` HTML, `a<x and y>b` keeps its middle."""
    if "<" in text or "[sound:" in text:
        text = _MEDIA.sub(MEDIA, _UNSEEN.sub("", text))
        text = _SCRIPTS.sub(lambda m: script("^" if m[1].lower() == "sup" else "_", m[2]), text)
        text = (_ANY_TAG if surely else _USUAL_TAG).sub("", _BREAK.sub(" ", text))
    return tidy(html.unescape(re.sub(r"&#\d{9,}", "\ufffd", text)))


def script(sign: str, text: str) -> str:
    table = _RAISED if sign == "^" else _LOWERED
    if all(char in table for char in text):
        return "".join(table[char] for char in text)
    return sign + _grouped(text)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\w.,]+", text) else f"({text})"


FORMULA = re.compile(
    r"\\\((.{1,600}?)\\\)|\\\[(.{1,600}?)\\\]|\$\$(.{1,600}?)\$\$|\[\$\$?\](.{1,600}?)\[/\$\$?\]"
    r"|\[latex\](.{1,600}?)\[/latex\]|\$(?=[^$]{0,200}[\\^_])(?=\S)([^$]{1,200})(?<=\S)\$"
)
_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda"
    " mu nu xi pi rho sigma tau phi chi psi omega"
)


def _greek(name: str) -> str:
    case = "CAPITAL" if name.istitle() else "SMALL"
    return unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('LAMBDA', 'LAMDA')}")


_SIGNS = {
    "cdot": "·", "times": "×", "div": "÷", "pm": "±", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥",
    "ne": "≠", "neq": "≠", "approx": "≈", "infty": "∞", "to": "→", "rightarrow": "→", "degree": "°",
    "ldots": "…", "dots": "…", "left": "", "right": "", "quad": " ", "sin": "sin", "cos": "cos",
    "tan": "tan", "log": "log", "ln": "ln", "varepsilon": "ε", "varphi": "φ",
} | {name: _greek(name) for name in (_GREEK + " " + _GREEK.title()).split()}  # fmt: skip
_PART = r"\{([^{}]*)\}"
_STEPS: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], str]], ...] = (
    (re.compile(r"\\(?:text\w*|math[a-z]+|operatorname)" + _PART), lambda m: m[1]),
    (
        re.compile(r"([\^_])(?:\{([^{}\\]*)\}|([^\s{\\(]))"),
        lambda m: script(m[1], m[2] or m[3] or "").replace("^", "\x01").replace("_", "\x02"),
    ),
    (re.compile(r"\\sqrt" + _PART), lambda m: "√" + _grouped(m[1])),
    (
        re.compile(r"(\d?)\s*\\[dt]?frac" + _PART * 2),
        lambda m: f"{m[1]} {_grouped(m[2])}/{_grouped(m[3])}",
    ),
)
_DEEPEST = 6


def from_latex(text: str) -> tuple[str, str]:
    """The text with its simple formulas made plain, and the first formula that is not simple."""
    hard: list[str] = []

    def plain(match: re.Match[str]) -> str:
        formula = re.sub(r"\^\s*(?:\\circ|\{\\circ\})", "°", next(filter(None, match.groups())))
        formula = re.sub(r"\\([a-zA-Z]+)", lambda m: _SIGNS.get(m[1], m[0]), formula)
        formula = re.sub(r"\\[,;: !]", " ", formula).replace("\\%", "%").replace("{,}", ",")
        for _ in range(_DEEPEST):
            for pattern, replacement in _STEPS:
                formula = pattern.sub(replacement, formula)
        if re.search(r"[\\{}]", formula):
            hard.append(match[0])
            return match[0]
        return formula.replace("\x01", "^").replace("\x02", "_").strip()

    if "\\" in text or "$" in text or "[latex]" in text:
        text = tidy(FORMULA.sub(plain, text))
    return text, hard[0] if hard else ""
