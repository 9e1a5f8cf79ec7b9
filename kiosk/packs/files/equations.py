"""Word's equations (OMML) and LibreOffice's (MathML) as LaTeX.

The converters for OMML drop without a word what they do not know, such as a tracked insertion or
the bar in P(A|B). Here, an unknown part is an error.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

_M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_ESCAPED = {
    **{sign: "\\" + sign for sign in "%{}$#&_"},
    **dict.fromkeys("\u2061\u2062\u2063\u2064\u200b", ""),
    **dict.fromkeys("⋅∙•", r"\cdot "),
    "\\": r"\backslash ", "^": r"\text{^}", "~": r"\sim ", "−": "-", "–": "-", "∆": "Δ", "′": "'",
    "<": r"\lt ", ">": r"\gt ", "·": r"\cdot ", "×": r"\times ", "÷": r"\div ", "±": r"\pm ",
    "≤": r"\le ", "≥": r"\ge ", "≠": r"\ne ", "≈": r"\approx ", "→": r"\to ", "∈": r"\in ",
    "∑": r"\sum ", "∏": r"\prod ", "∫": r"\int ", "∬": r"\iint ", "∮": r"\oint ", "∣": "|",
    "⬚": r"\square ", "ⅆ": "d", "ⅇ": "e", "ⅈ": "i", "ℎ": "h",
}  # fmt: skip
_FUNCTION = re.compile("(?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan)h|cot|log|lg|ln|exp|lim|max|min|det")
_ACCENTS = {
    **dict.fromkeys("\u20d7\u20d1→", "overrightarrow"),
    **dict.fromkeys("\u0305\u0304¯‾―_", "overline"),
    **dict.fromkeys("\u0302^ˆ", "widehat"),
    **dict.fromkeys("\u0303~˜", "widetilde"),
    **dict.fromkeys("\u0307˙", "dot"),
    **dict.fromkeys("\u0308¨", "ddot"),
    "\u20d6": "overleftarrow",
    "\u20e1": "overleftrightarrow",
    "⏞": "overbrace",
}
_BELOW = {**dict.fromkeys("\u0332_¯‾―", "underline"), "⏟": "underbrace"}
_BRACKETS = {
    **{sign: sign for sign in "()[]|"},
    **dict.fromkeys("⟨〈\u2329", r"\langle "),
    **dict.fromkeys("⟩〉\u232a", r"\rangle "),
    "": ".", "{": r"\{", "}": r"\}", "∣": "|", "‖": r"\|", "∥": r"\|", "⌊": r"\lfloor ",
    "⌋": r"\rfloor ", "⌈": r"\lceil ", "⌉": r"\rceil ",
}  # fmt: skip
_WORD_GROUPS = "oMath oMathPara e num den sub sup deg lim fName box ins moveTo sdt sdtContent"
_NOT_SHOWN = re.compile(r".*Pr|del|moveFrom|proofErr|(?:bookmark|commentRange|perm)(?:Start|End)")
_ONE_SIGN = re.compile(r"[^\\{}]|\d+(?:[.,]\d+)?|\\[A-Za-z]+ ?|\\mathrm\{\w+\}")
_TALL = re.compile(r"\\(?:frac|begin|binom|atop|sum|prod|int)")


class UnknownPartError(Exception):
    """The equation has a part whose meaning would be lost."""


def _name(node: Any) -> str:
    return node.tag.rpartition("}")[2] if isinstance(node.tag, str) else "del"


def _signs(text: str, *, upright: bool = False) -> str:
    """Characters of an equation. A space counts only between two words or numbers."""

    def word(found: re.Match[str]) -> str:
        if _FUNCTION.fullmatch(found[0]):
            return f"\\{found[0]} "
        if found[0].isalpha() and found[0] not in _ESCAPED:
            return rf"\mathrm{{{found[0]}}}" if upright else found[0]
        return r"\ " if found[0].isspace() else _ESCAPED.get(found[0], found[0])

    text = "".join(unicodedata.normalize("NFKC", c) if ord(c) > 0xFFFF else c for c in text)
    return re.sub(r"[A-Za-zÄÖÜäöüß]+|\s+|.", word, re.sub(r"\s*([-−+=<>·⋅×:])\s*", r"\1", text))


def _words(text: str) -> str:
    if re.search(r"[{}\\$]", text):
        return _signs(text, upright=True)
    return rf"\text{{{text}}}" if text else ""


def _double_struck(text: str) -> str:
    return rf"\mathbb{{{unicodedata.normalize('NFKC', text.strip())}}}"


def _scripted(base: str, below: str = "", above: str = "") -> str:
    """A closing bracket carries the power of all that it encloses."""
    whole = _ONE_SIGN.fullmatch(base) or re.fullmatch(r"\w+|\([^()]*\)", base)
    scripts = (f"{sign}{{{text}}}" for sign, text in (("_", below), ("^", above)) if text)
    return (base if whole else f"{{{base}}}") + "".join(scripts)


def _stacked(base: str, below: str = "", above: str = "") -> str:
    if re.fullmatch(r"\\(?:sum|prod|i*o?int|lim|max|min) |[⋃⋂]", base):
        return _scripted(base, below, above)
    base = rf"\underset{{{below}}}{{{base}}}" if below else base
    return rf"\overset{{{above}}}{{{base}}}" if above else base


def _accented(base: str, command: str) -> str:
    return rf"\{'vec' if command == 'overrightarrow' and len(base) == 1 else command}{{{base}}}"


def _bracketed(opening: str, inner: str, closing: str) -> str:
    if opening not in _BRACKETS or closing not in _BRACKETS:
        raise UnknownPartError
    if not _TALL.search(inner):
        return _signs(opening) + inner + _signs(closing)
    return rf"\left{_BRACKETS[opening]}{inner}\right{_BRACKETS[closing]}"


def _fraction(above: str, below: str, *, bar: bool) -> str:
    return rf"\frac{{{above}}}{{{below}}}" if bar else _matrix([[above], [below]])


def _root(radicand: str, degree: str) -> str:
    return rf"\sqrt[{degree}]{{{radicand}}}" if degree else rf"\sqrt{{{radicand}}}"


def _matrix(rows: Sequence[Sequence[str]]) -> str:
    if len(rows) == 1 and len(rows[0]) == 1:
        return rows[0][0]
    return r"\begin{matrix}" + r"\\ ".join("&".join(row) for row in rows) + r"\end{matrix}"


def _tidied(latex: str) -> str:
    return re.sub(r"(\\\\|\\[A-Za-z]+ (?=[^\W\d_]))|(\\[A-Za-z]+) ", r"\1\2", latex)


def latex_of_word(equation: Any) -> str:
    return _tidied(_word(equation))


def _word(node: Any) -> str:
    name = _name(node)

    def part(child: str) -> str:
        return "".join(map(_word, node.findall(_M + child)))

    def setting(key: str, default: str = "") -> str:
        found = node.find(f"{_M}{name}Pr/{_M}{key}")
        return default if found is None else str(found.get(f"{_M}val", "on"))

    def is_on(key: str, default: str = "off") -> bool:
        return setting(key, default) in ("on", "1", "true")

    match name:
        case "r":
            shown = not any(_name(inner) in ("del", "vanish") for inner in node.iter())
            text = "".join(t.text or "" for t in node.iter() if shown and _name(t) == "t")
            if setting("scr") == "double-struck":
                return _double_struck(text)
            if is_on("nor") or not node.tag.startswith(_M):
                return _words(text)
            return _signs(text, upright=setting("sty") == "p")
        case "f" if setting("type") == "lin":
            sides = (part("num"), part("den"))
            return "/".join(s if re.fullmatch(r"[\w,.]+|\(.*\)", s) else f"({s})" for s in sides)
        case "f":
            return _fraction(part("num"), part("den"), bar=setting("type") != "noBar")
        case "sSup" | "sSub" | "sSubSup":
            return _scripted(part("e"), part("sub"), part("sup"))
        case "sPre":
            return _scripted("", part("sub"), part("sup")) + part("e")
        case "rad":
            return _root(part("e"), "" if is_on("degHide") else part("deg"))
        case "d":
            inner = _signs(setting("sepChr", "|")).join(map(_word, node.findall(f"{_M}e")))
            return _bracketed(setting("begChr", "("), inner, setting("endChr", ")"))
        case "nary":
            below, above = ("" if is_on(f"{at}Hide") else part(at) for at in ("sub", "sup"))
            return _scripted(_signs(setting("chr", "∫")), below, above) + part("e")
        case "func":
            return part("fName") + part("e")
        case "limLow":
            return _stacked(part("e"), below=part("lim"))
        case "limUpp":
            return _stacked(part("e"), above=part("lim"))
        case "acc" if (accent := setting("chr", "\u0302")) in _ACCENTS:
            return _accented(part("e"), _ACCENTS[accent])
        case "bar":
            return _accented(part("e"), "overline" if setting("pos") == "top" else "underline")
        case "groupChr":
            sign, on_top = setting("chr", "⏟"), setting("pos") == "top"
            if command := (_ACCENTS if on_top else _BELOW).get(sign):
                return _accented(part("e"), command)
            if on_top:
                return _stacked(_signs(sign), below=part("e"))
            return _stacked(_signs(sign), above=part("e"))
        case "borderBox":
            struck = any(is_on(f"strike{way}") for way in ("H", "V", "BLTR", "TLBR"))
            return _accented(part("e"), "cancel" if struck else "boxed")
        case "phant":
            return part("e") if is_on("show", "on") else ""
        case "m":
            rows = node.findall(f"{_M}mr")
            return _matrix([[_word(cell) for cell in row.findall(f"{_M}e")] for row in rows])
        case "eqArr":  # there, & only marks where the lines are aligned
            return _matrix([[_word(row).replace(r"\&", "")] for row in node.findall(f"{_M}e")])
        case _ if name in _WORD_GROUPS.split():
            return "".join(map(_word, node))
        case _ if _NOT_SHOWN.fullmatch(name):
            return ""
    raise UnknownPartError


def latex_of_mathml(math: Any) -> str:
    return _tidied(_mathml(math))


def _mathml(node: Any) -> str:
    name, text = _name(node), node.text or ""
    if name == "semantics" and len(node):
        return _mathml(node[0])
    parts = [_mathml(child) for child in node]
    signs = [(child.text or "").strip() if _name(child) == "mo" else "?" for child in node]
    match name, parts:
        case "mi", [] if node.get("mathvariant") == "double-struck":
            return _double_struck(text)
        case "mi" | "mn" | "mo", []:
            variant = node.get("mathvariant", "normal" if len(text.strip()) > 1 else "italic")
            return _signs(text.strip(), upright=variant == "normal")
        case "mtext", []:
            return _words(text)
        case "mspace", []:
            return r"\,"
        case "mrow", [_, *inner, _] if _are_brackets(signs):
            return _bracketed(signs[0], "".join(inner), signs[-1])
        case "mrow", [_, inner_part] if signs[0] == "{" and _TALL.search(inner_part):
            return _bracketed("{", inner_part, "")
        case "math" | "mrow" | "mstyle" | "mpadded" | "mtd", _:
            return "".join(parts)
        case "mphantom" | "none" | "mprescripts", _:
            return ""
        case "mfrac", [above, below]:
            no_bar = re.fullmatch(r"0+\.?0*[a-z]*", node.get("linethickness", "1"))
            return _fraction(above, below, bar=not no_bar)
        case "msqrt", _:
            return _root("".join(parts), "")
        case "mroot", [radicand, degree]:
            return _root(radicand, degree)
        case ("msub", [base, _]) | ("msubsup", [base, _, _]):
            return _scripted(base, *parts[1:])
        case "msup", [base, above]:
            return _scripted(base, above=above)
        case "mmultiscripts", [base, *scripts] if len(scripts) in (2, 3, 5):
            cut = 0 if len(scripts) == 3 else 2
            before = _scripted("", *scripts[cut + 1 :]) if len(scripts) > 2 else ""
            return before + _scripted(base, *scripts[:cut])
        case "mover", [base, _] if signs[1] in _ACCENTS:
            return _accented(base, _ACCENTS[signs[1]])
        case "munder", [base, _] if signs[1] in _BELOW:
            return _accented(base, _BELOW[signs[1]])
        case ("munder", [base, _]) | ("munderover", [base, _, _]):
            return _stacked(base, *parts[1:])
        case "mover", [base, above]:
            return _stacked(base, above=above)
        case "menclose", _ if command := _enclosure(node.get("notation", "")):
            return _accented("".join(parts), command)
        case "mfenced", _:
            listed = _signs(node.get("separators", ",")[:1]).join(parts)
            return _bracketed(node.get("open", "("), listed, node.get("close", ")"))
        case "mtr", _:
            return "&".join(parts)
        case "mtable", [_, *_]:
            return _matrix([row.split("&") for row in parts])
    raise UnknownPartError


def _are_brackets(signs: Sequence[str]) -> bool:
    """Whether the row's first and last sign belong together, unlike those of (a)(b)."""
    alone = not any(sign in _BRACKETS for sign in signs[1:-1] if sign)
    return alone and all(sign and sign in _BRACKETS for sign in (signs[0], signs[-1]))


def _enclosure(notation: str) -> str:
    if "strike" in notation:
        return "cancel"
    return {"box": "boxed", "top": "overline"}.get(notation, "")
