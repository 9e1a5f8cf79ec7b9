"""Which options an answer names: by letter, by number or by their text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.packs.files.signs import without_signs
from kiosk.packs.formats.quiz.lines import Kind, QuizLine, place_of
from kiosk.packs.formats.several_named import places_by_text, signs_of
from kiosk.packs.formats.ticks import without_tick
from kiosk.packs.spelling import fold

_REMARK = re.compile(r"(.+?)(?: [–—] | \(|\. )((?:\S+ ){2,}.*?)\)?")
_LETTER = re.compile(
    r"(?:(?:option|choice|antwort|answer|letter) )?[(\[]?(\w)(?:[)\].:,]+|$"
    r"| (?=[-–—(])| (?=\S))[\s\-–—:]*(.*)",
    re.I | re.S,
)


class NamedOptions(NamedTuple):
    places: tuple[int, ...] = ()
    """The indices of the options that the answer names, from 0 and in its order."""
    explanation: str = ""
    conflict: bool = False
    """The answer's letter belongs to one option, and its text to another."""


def named_by(answer: str, options: Sequence[QuizLine]) -> NamedOptions:
    answer = without_tick(answer).strip("*_ ")
    texts = [fold(without_tick(without_signs(o.text) or o.text)) for o in options]
    unlabelled = options[0].kind is Kind.BULLET
    either = unlabelled and not any(text[:1].isdigit() for text in texts)
    numbered = options[0].kind is Kind.OPTION and options[0].whole.lstrip("(")[:1].isdigit()

    def place(sign: str) -> int:
        own = either or sign.isdecimal() == numbered
        found = (int(sign) if sign.isdecimal() else place_of(sign)) - 1
        return found if own and 0 <= found < len(options) else -1

    same = [n for n, text in enumerate(texts) if text == fold(answer)]
    exact = [n for n in same if options[n].text == answer] or same
    found = _LETTER.fullmatch(answer)
    if found and not found[2] and place(found[1]) >= 0:
        return NamedOptions((place(found[1]),))
    if exact:
        return NamedOptions((exact[0],))
    remarked = _REMARK.fullmatch(answer)
    keys = [(answer, ""), *([remarked.groups()] if remarked else [])]
    is_one = found and place(found[1]) >= 0 and fold(found[2].strip("()")) == texts[place(found[1])]
    for key, remark in () if is_one else keys:
        places = [place(sign) for sign in signs_of(key)]
        if not places or -1 in places:
            places = places_by_text(key, [without_tick(option.text) for option in options])
        if places:
            return NamedOptions(tuple(places), remark)
    if signs_of(answer) and not is_one:
        return NamedOptions()
    if found and (chosen := place(found[1])) >= 0:
        rest = found[2].strip()
        bare = fold(rest[1:-1] if rest[:1] == "(" and rest[-1] == ")" else rest)
        if bare != texts[chosen] and bare in texts:
            return NamedOptions((chosen,), conflict=True)
        if bare.startswith(texts[chosen]):
            more = (
                rest[len(options[chosen].text) :] if rest.startswith(options[chosen].text) else ""
            )
            return NamedOptions(
                (chosen,), more.strip(" .-–—:()") if any(map(str.isalpha, more)) else ""
            )
        if answer[found.end(1)] != " " or answer[found.end(1) + 1] in "-–—(":
            return NamedOptions((chosen,), rest.strip("()") if len(rest.split()) > 3 else "")
    begun = [
        n
        for n, text in enumerate(texts)
        if re.match(rf"{re.escape(text)}(?: ?[-(]|[.,] )", fold(answer))
    ]
    return NamedOptions(tuple(begun if len(begun) == 1 else ()))
