"""What works in a developer's Python, but not in Bookworm's 3.11.2."""

import re
from pathlib import Path

import kiosk

_POSSESSIVE_GROUP = re.compile(r"(?<![\\(])\)(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, a last try that fails keeps what it has consumed. Write `(?>(?:…)*)`."""
    sources = Path(kiosk.__file__).parent.rglob("*.py")
    found = [file.name for file in sources if _POSSESSIVE_GROUP.search(file.read_text("utf-8"))]
    assert found == []
