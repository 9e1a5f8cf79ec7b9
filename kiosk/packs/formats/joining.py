"""Several lines of a question on one, without running two equations together."""

import re

from kiosk.packs.files.formulas import LATEX
from kiosk.packs.formats.formula_masks import unmasked
from kiosk.packs.plain_formulas import FUNCTIONS

_RELATION = "=<>≤≥≠≈"
_TERM = re.compile(rf"(?>(?:{'|'.join(FUNCTIONS)}|(?![^\W\d_]{{3}})[^{_RELATION}:?!\"“”„])*)")
"""It has no word of three letters."""
_ENDS = re.compile(r"(?<! et)(?<! or)(?<! ou)(?<! if)(?<! si)(?<=[\w)\]|°%…])$")
_BEGINS = re.compile(r"[-−+(\[|√\w]")
_GOES_ON = re.compile(rf"[&\s]*(?:[{_RELATION}]|\\(?:[lg]eq?|approx|iff|implies|\w*arrow)\b)")
_IS_UNFINISHED = re.compile(rf"[-+,.;:{_RELATION}]\s*$")
_BETWEEN_DISPLAYS = re.compile(r"(?<=\\\]) *(?=\\\[)|(?<=\$\$) +(?=\$\$)")
_GAP = re.compile(r"\{+(?:c\d+::|\d*:[A-Z_]+:)[^{}]{0,600}\}+")
"""One of Anki's or Moodle's, which still holds its answer."""


def on_one_line(text: str) -> str:
    """`x + y = 3` above `-x + y = 1` would else be read as one equation."""
    if "\n" not in (text := _BETWEEN_DISPLAYS.sub("\n", text)):
        return text
    joined = text.replace("\n", " ")
    outline = _GAP.sub(lambda gap: "0" * len(gap[0]), LATEX.sub(_outline, unmasked(joined)))
    ends = [found.start() for found in re.finditer("\n", text) if outline[found.start()] == " "]
    spans = zip([0, *ends], [*ends, len(text)], strict=True)
    lines = [(joined[a:b].strip(), outline[a:b].strip()) for a, b in spans if joined[a:b].strip()]
    return " ".join(
        line + ";" * _are_two_equations(above, below)
        for (line, above), (_next, below) in zip(lines, [*lines[1:], ("", "")], strict=False)
    )


def _outline(formula: re.Match[str]) -> str:
    """A plain equation of the same length, which is open at the same ends."""
    latex = next(filter(None, formula.groups()))
    first, last = (
        "=" if _GOES_ON.match(latex) else "0",
        "+" if _IS_UNFINISHED.search(latex) else "0",
    )
    return first + "=".ljust(len(formula[0]) - 2, "0") + last


def _are_two_equations(above: str, below: str) -> bool:
    upper, lower = (re.split(f"[{_RELATION}]", line) for line in (above, below))
    if len(upper) < 2 or len(lower) < 2 or not (_ENDS.search(above) and _BEGINS.match(below)):
        return False
    return all(map(_TERM.fullmatch, (upper[-1], lower[0])))
