"""Whether shapes add something to a picture, such as arrows or labels. The cabinet would show the
picture without them.
"""

from collections.abc import Sequence

_LONGEST_LABEL = 3


def mark_a_picture(texts: Sequence[str]) -> bool:
    """`texts` are those of the shapes on or near it. One box with words is only its caption."""
    return len(texts) > 1 or any(len(text.strip()) <= _LONGEST_LABEL for text in texts)
