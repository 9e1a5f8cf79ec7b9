"""True or false, in the words that teachers use for it."""

from kiosk.base.i18n import translator
from kiosk.packs.formats.entries import Entry, EntryKind

_PAIRS = (
    ("true", "false"),
    ("wahr", "falsch"),
    ("richtig", "falsch"),
    ("vrai", "faux"),
    ("verdadero", "falso"),
    ("vero", "falso"),
    ("waar", "onwaar"),
    ("right", "wrong"),
    ("correct", "incorrect"),
    ("stimmt", "stimmt nicht"),
    ("yes", "no"),
    ("ja", "nein"),
    ("oui", "non"),
    ("sí", "no"),
)
_LETTERS = {"t": True, "w": True, "r": True, "v": True, "f": False, "✓": True, "✗": False}


def _bare(text: str) -> str:
    return text.strip(" .!()").lower()


def truth_of(text: str, *, letters: bool = False) -> bool | None:
    """None if it is neither. With `letters`, T and F count too."""
    word = _bare(text)
    if letters and word in _LETTERS:
        return _LETTERS[word]
    return next((word == pair[0] for pair in _PAIRS if word in pair), None)


def true_or_false(line: int, prompt: str, language: str, *, true: bool) -> Entry:
    _ = translator(language)
    right, wrong = (_("True"), _("False"))[:: 1 if true else -1]
    return Entry(line, prompt, (right,), EntryKind.CHOICE, (wrong,))


def as_choice(line: int, prompt: str, answer: str, language: str, others: set[str]) -> Entry:
    """A true/false choice in the teacher's own words.

    `others` are the file's other answers, in lower case.
    """
    word = _bare(answer)
    opposites = [pair[pair[0] == word] for pair in _PAIRS if word in pair]
    if not opposites:
        spoken = "de" if others & {"w", "r"} else "en" if "t" in others else language
        return true_or_false(line, prompt, spoken, true=_LETTERS[word])
    opposite = next((other for other in opposites if other in others), opposites[0])
    right = answer.strip(" .!()")
    alike = opposite.upper() if right.isupper() else opposite.capitalize()
    return Entry(
        line, prompt, (right,), EntryKind.CHOICE, (opposite if right.islower() else alike,)
    )
