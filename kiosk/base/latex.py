"""LaTeX as teachers write it, brought to the commands that the converter knows."""

import re

_GROUP = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
_SAME_AS = {
    **dict.fromkeys(("dfrac", "tfrac", "cfrac", "nicefrac", "sfrac"), r"\frac"),
    **dict.fromkeys(("dbinom", "tbinom"), r"\binom"),
    **dict.fromkeys(("textrm", "textnormal", "textup", "mbox", "hbox"), r"\text"),
    **dict.fromkeys(("degree", "textdegree"), "°"),
    **dict.fromkeys(("euro", "EUR", "texteuro"), "€"),
    **dict.fromkeys(("permil", "textperthousand"), "‰"),
    **dict.fromkeys(("displaystyle", "textstyle", "nonumber", "notag", "nolimits"), ""),
    **dict.fromkeys(("tiny", "small", "normalsize", "large", "Large", "LARGE", "huge", "Huge"), ""),
    **dict(zip("NZQRC", "ℕℤℚℝℂ", strict=True)),
    "celsius": r"°\mathrm{C}",
    "ohm": "Ω",
    "micro": "μ",
    "bm": r"\boldsymbol",
    "lt": "<",
    "gt": ">",
}
_UNITS = {
    "kilo": "k", "centi": "c", "milli": "m", "deci": "d", "micro": "μ", "nano": "n", "mega": "M",
    "giga": "G", "hecto": "h", "meter": "m", "metre": "m", "gram": "g", "kilogram": "kg",
    "second": "s", "minute": "min", "hour": "h", "liter": "l", "litre": "l", "newton": "N",
    "joule": "J", "watt": "W", "volt": "V", "ampere": "A", "kelvin": "K", "pascal": "Pa",
    "hertz": "Hz", "mole": "mol", "per": "/", "squared": "^{2}", "cubed": "^{3}", "percent": "%",
    "degreeCelsius": "°C",
}  # fmt: skip
_ARROWS = {"<=>": "⇌", "<->": "↔", "->": "→", "<-": "←", "+": "+", "=": "=", "^": "↑", "v": "↓"}
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_QUANTITY = re.compile(rf"\\(?:SI|qty)\s*{_GROUP}\s*{_GROUP}")
_NUMBER = re.compile(rf"\\num\s*{_GROUP}")
_UNIT = re.compile(rf"\\(?:si|unit|pu)\s*{_GROUP}")
_CHEMISTRY = re.compile(rf"\\ce\s*{_GROUP}")
_SPECIES = re.compile(
    r"(\d+(?:[.,/]\d+)?|)((?:\^\{?\d+\}?)?(?:_\{?\d+\}?)?)"
    r"((?:[A-Za-z()\[\]=.*·]|-(?=[A-Z])|\d|_\{\w+\}|_\d+)*?)"
    r"(?:\^\{?(\d*[+-])\}?|([+-]))?(\((?:aq|s|l|g)\)|)"
)
_ARROWS_LABEL = re.compile(r"\[.*\]")
_GAP = re.compile(r"(\\text[a-z]*\s*\{[^{}]*\})|(?<!\\)__+")
_COLOUR = re.compile(r"\\(?:text)?color\s*\{[^{}]*\}")
_DEGREES = re.compile(r"(?:\{\})?\^\s*(?:\\circ(?![A-Za-z])|[°∘]|\{\s*(?:\\circ|[°∘])\s*\})")
_UMLAUT = re.compile(r'\\"(?:\{([aouAOU])\}|([aouAOU]))')


def standard(latex: str) -> str:
    """The same formula. A percent sign is no comment, and sizes and colours are the cabinet's."""
    if "\\" in latex:
        latex = _CHEMISTRY.sub(_chemistry, latex)
        latex = _QUANTITY.sub(lambda m: rf"{_number(m[1])}\,{_unit(m[2])}", latex)
        latex = _NUMBER.sub(lambda m: _number(m[1]), latex)
        latex = _UNIT.sub(lambda m: _unit(m[1]), latex)
        latex = _UMLAUT.sub(lambda m: "äöüÄÖÜ"["aouAOU".index(m[1] or m[2])], latex)
        latex = _COMMAND.sub(lambda m: _SAME_AS.get(m[1], m[0]), _COLOUR.sub("", latex))
        latex = latex.replace(r"\sqrt[]", r"\sqrt").replace(r"\not=", "≠")
    latex = _GAP.sub(lambda m: m[1] or r"\square ", latex)
    return re.sub(r"(?<!\\)%", r"\\%", _DEGREES.sub("°", latex)).strip()


def _number(text: str) -> str:
    return re.sub(r"(?<=\d)[eE]\+?(-?\d+)", r"\\cdot 10^{\1}", text)


def _unit(text: str) -> str:
    text = _COMMAND.sub(lambda m: _UNITS.get(m[1], m[0]), _number(text))
    text = re.sub(r"(?<=[A-Za-z])\^?(-?\d+)", r"^{\1}", text)
    return r"\mathrm{" + re.sub(r"(?<!\\cdot) |~|(?<=[A-Za-z}])\.", r"\\,", text.strip()) + "}"


def _chemistry(found: re.Match[str]) -> str:
    """Substances, ions and reactions as mhchem reads them. Anything else stays unknown."""
    written = []
    for word in re.sub(r"(<=>|<->|->|<-)", r" \1 ", found[1]).split():
        if word in _ARROWS:
            written.append(_ARROWS[word])
        elif (species := _SPECIES.fullmatch(word)) and not _ARROWS_LABEL.fullmatch(word):
            written.append(_substance(*species.groups("")))
        else:
            return found[0]
    return " ".join(written)


def _substance(count: str, isotope: str, body: str, charge: str, sign: str, state: str) -> str:
    body = re.sub(r"(?<=[A-Za-z)\]])_?(\d+)", r"_{\1}", body)
    body = re.sub("[.*]", "·", body).replace("-", "{-}").replace("=", "{=}")
    raised = f"^{{{charge or sign}}}" if charge or sign else ""
    nucleus = "{}" + re.sub(r"\{?(\d+)\}?", r"{\1}", isotope) if isotope else ""
    return count + (rf"{nucleus}\mathrm{{{body}{raised}{state}}}" if body else "")
