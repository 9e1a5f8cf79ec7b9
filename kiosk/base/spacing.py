"""Space a text out for a pupil who reads with difficulty, without tearing anything apart."""

import unicodedata

from kiosk.base.formulas import pieces_of
from kiosk.base.mixed_numbers import MIXED_NUMBER
from kiosk.base.typefaces import ARABIC, HEBREW, clusters

THIN_SPACE = "\u2008"
_WORD_SPACE = "   "
_NO_BREAK = "\xa0"


def spaced_out(text: str) -> str:
    """Thin spaces between the letters, and wider ones between the words.

    Formulas, Arabic's joined letters and ideographs stay as they are. In a text that has words
    from right to left, so do numbers, whose digits would otherwise change places. No line may end
    within a mixed number.
    """
    only_letters = bool(ARABIC.search(text) or HEBREW.search(text))

    def can_part(one: str, other: str) -> bool:
        return _stands_alone(one, only_letters) and _stands_alone(other, only_letters)

    def spaced_word(word: str) -> str:
        letters = clusters(word)
        return "".join(
            THIN_SPACE + letter if n and can_part(letters[n - 1], letter) else letter
            for n, letter in enumerate(letters)
        )

    def spaced_words(written: str) -> str:
        words = MIXED_NUMBER.sub(rf"\1{_NO_BREAK}\2", written).split(" ")
        return _WORD_SPACE.join(map(spaced_word, words))

    return "".join(
        written if latex else spaced_words(written) for written, latex in pieces_of(text)
    )


def _stands_alone(cluster: str, only_letters: bool) -> bool:
    if only_letters and (not cluster[0].isalpha() or ARABIC.match(cluster)):
        return False
    return cluster.isascii() or unicodedata.east_asian_width(cluster[0]) not in ("W", "F")
