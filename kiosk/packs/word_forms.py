"""Stems and endings, as far as they can be told without a dictionary."""

import re

ENDINGS = frozenset(
    {"", "s", "'s", "es", "d", "ed", "t", "n", "en", "ing", "r", "er", "st", "est", "ly", "y"}
    | {"e", "em", "et", "te", "ten", "m"}
    | {"x", "z", "ez", "nt", "ent", "ons", "é", "ée", "és", "ées", "ais", "ait", "is", "it"}
    | {"a", "o", "as", "os", "an", "amos", "emos", "imos", "áis", "éis", "ís"}
)
"""Endings of English, German, French and Spanish words."""

WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_SET_APART = re.compile(r"""[("“„«‘] ?([^\W\d_]+) ?[)"”“»’]|([^\W\d_]+),""")
_LONGEST_ENDING = 5


def stem_length(word: str, other: str) -> int:
    for place, (ours, theirs) in enumerate(zip(word, other, strict=False)):
        if ours != theirs:
            return place
    return min(len(word), len(other))


def share_a_stem(word: str, other: str) -> bool:
    stem, (shorter, longer) = stem_length(word, other), sorted((len(word), len(other)))
    return stem >= max(2, shorter // 2) and longer - stem <= _LONGEST_ENDING


def differ_in_ending(word: str, other: str) -> bool:
    """The t of “night” or “brought” is no ending."""
    stem = stem_length(word, other)
    return word != other and any(
        word[cut:] in ENDINGS and other[cut:] in ENDINGS and not word[:cut].endswith("gh")
        for cut in range(max(2, stem - 2), stem + 1)
    )


def set_apart(prompt: str) -> list[str]:
    """The single words that stand in brackets, in quotation marks or before a comma."""
    return [found[1] or found[2] for found in _SET_APART.finditer(prompt)]


def base_of(word: str, prompt: str) -> str:
    """The word of the prompt that `word` is a form of, if there is one: “run” for “running”."""
    named = set_apart(prompt)
    if "__" in prompt and word.islower():
        named += [own for own in WORD.findall(prompt) if stem_length(own, word) > 2]
    return next((own for own in named if share_a_stem(own, word)), "")
