"""A word with a gap in it, such as “Hau___”. Only the whole word tells its language."""

import re

_LETTER = r"[^\W\d_]"
_GAP = re.compile(rf"_(?: ?_)*|(?<={_LETTER})(?:…|\.{{3,}})(?={_LETTER})")
_WORD_WITH_A_GAP = re.compile(
    rf"(?<!{_LETTER})(?:{_LETTER}+(?:{_GAP.pattern})|(?<!_)(?<!_ )(?:{_GAP.pattern}){_LETTER})"
    rf"(?:{_LETTER}|{_GAP.pattern})*"
)
_MOST_GAPS = 6


def filled_in(text: str, answer: str) -> str:
    """The text with such words made whole, or "" if it has none.

    The answer is the whole word, or else what is missing.
    """
    if not _WORD_WITH_A_GAP.search(text):
        return ""
    words = re.findall(f"{_LETTER}+", answer)
    missing = iter(words)

    def whole(found: re.Match[str]) -> str:
        pattern = ".*".join(_GAP.split(found[0])[: _MOST_GAPS + 1])
        word = next((word for word in words if re.fullmatch(pattern, word, re.I)), "")
        return word or _GAP.sub(lambda _gap: next(missing, ""), found[0])

    return _WORD_WITH_A_GAP.sub(whole, text)
