"""Translations. A translator is passed around, because the language changes with the pack."""

import gettext
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).parents[1] / "locales"


class Translator:
    """Turns the English text of the source into one language, and fills in its `{fields}`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = gettext.NullTranslations()
        if language != "en":
            with (LOCALES / f"{language}.mo").open("rb") as compiled:
                self._catalogue = gettext.GNUTranslations(compiled)

    def __call__(self, text: str, /, **fields: object) -> str:
        return self._catalogue.gettext(text).format_map(fields)

    def ngettext(self, one: str, many: str, n: int, /, **fields: object) -> str:
        return self._catalogue.ngettext(one, many, n).format(n=n, **fields)


@cache
def translator(language: str) -> Translator:
    return Translator(language)


def N_(text: str) -> str:  # noqa: N802 - gettext's name for it
    """Mark a text for translation that is translated later."""
    return text


@dataclass(frozen=True)
class Phrase:
    """Something to say, in a language that is not known yet."""

    text: str
    fields: Mapping[str, object] = field(default_factory=dict)

    def message(self, _: Translator) -> str:
        return _(self.text, **self.fields)
