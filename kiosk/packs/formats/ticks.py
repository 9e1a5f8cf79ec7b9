"""Signs beside an option that say whether it is right: a star, a tick, `(correct)`."""

import re

_RIGHT = (
    r"(?:correct(?: answer)?|correcta?e?|richtig(?:e antwort)?|korrekt|answer|lösung|bonne réponse"
    r"|right|wahr|true|vrai)"
)
_TICK = re.compile(
    rf"^[*✓✔✅☑]\ufe0f? ?(?=\S)"
    rf"|(?<=\S)(?: ?(?:[✓✔✅☑]\ufe0f?|\*+|\([✓✔*]\)|[(\[]{_RIGHT}!?[)\]]|(?:<-+|←"
    rf"| [-–]) ?{_RIGHT}!?)){{1,3}}$"
    r"| [(\[]x[)\]]$",
    re.I,
)
_CROSS = re.compile(r"(?<=\S) ?(?:[❌✗✘]|\((?:wrong|incorrect[ao]?|falsch|false|faux)\))$", re.I)


def has_tick(option: str) -> bool:
    return bool(_TICK.search(option))


def without_tick(option: str) -> str:
    return _CROSS.sub("", _TICK.sub("", option)).strip()
