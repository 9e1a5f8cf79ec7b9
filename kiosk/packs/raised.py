"""Raised and lowered text in plain characters."""

import re

RAISED = dict(zip("0123456789+-−()nx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿˣ", strict=True))
LOWERED = dict(zip("0123456789+-−()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎", strict=True))
_RAISED_ALREADY = set("°'’′®™*")


def script(position: str, text: str) -> str:
    """Write text raised (`position` is `^`) or lowered (`_`).

    Where the font has no such characters, the sign itself is written, as in x^y.
    """
    body = "".join(text.split())
    if set(body) <= _RAISED_ALREADY:
        return text
    table = RAISED if position == "^" else LOWERED
    if all(char in table for char in body):
        written = "".join(table[char] for char in body)
    elif re.fullmatch(r"[^\W\d]+|\d+(?:[.,]\d+)?|\([^()]*\)", body):
        written = position + body
    else:
        written = f"{position}({body})"
    leading_space = " " if text[:1].isspace() else ""
    return leading_space + written + text[len(text.rstrip()) :]
