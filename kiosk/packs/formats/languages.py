"""Whether the two sides of a list are in different languages, or differ as word and meaning do."""

import re
from collections.abc import Sequence

_FEWEST = 4
_TRAITS = [
    re.compile(pattern)
    for pattern in (
        r"^[A-ZÀ-Þ]",
        r"[^\0-\u024f\u2010-\u203a]",
        r"[À-ɏ]",
        r"^\S+(?: \S+){3}",
        r"(?i)^(?:the|to|an?) |(?:ing|ly|ness|ship|th|y)$|sh|ea|oo",
        r"(?i)^(?:der|die|das|ein|eine|sich) |(?:en|ung|heit|keit)$|sch|[äöüß]",
        r"(?i)^(?:l[ae]s?|une?|se|el|los|una|il|lo) |^[ls]['’]",
    )
]
"""What one language, or one side of a list, has more often than the other."""


def sides_differ(pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether a trait is on one side more often than chance would give: by three standard
    deviations, or in every pair of a short list.
    """
    sample = pairs[:100]
    for trait in _TRAITS:
        signs = [bool(trait.search(a.strip())) - bool(trait.search(b.strip())) for a, b in sample]
        lead, telling = abs(sum(signs)), sum(map(abs, signs))
        if lead == len(sample) >= _FEWEST or (lead**2 > 9 * telling and 3 * lead > len(sample)):
            return True
    return False
