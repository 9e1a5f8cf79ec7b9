"""German words before which “1.” is part of the text, and no number of a list."""

import re

AFTER_AN_ORDINAL = re.compile(
    r"(?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember"
    r"|Jahrhundert|Weltkrieg)\b"
)
