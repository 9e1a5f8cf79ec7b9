"""The languages that the cabinet speaks. Each also has a `.po` file in `kiosk/locales/`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    """What its speakers call it."""
    locale: str
    """Babel's name for the country whose way of writing dates is used."""
    header_names: tuple[str, ...]
    """How a pack's header may name it: in German, in English, and then in any other way."""
    pack_folder: str
    """The folder on a stick whose files are all meant as packs."""
    voice: str = ""
    """Pico's name for it. Without one, it is not spoken."""
    accents: str = ""
    """The letters that the on-screen keyboard has besides a to z."""
    decimal_sign: str = ","
    """It is stated here, since loading Babel for the number pad would cost a game 5 MB."""
    own_letters: Mapping[str, str] = field(default_factory=dict)
    """Capitals that have their own key in hangman, each by the letter that it follows."""
    spelled_out: Mapping[str, str] = field(default_factory=dict)
    """Capitals that hangman writes as two letters."""

    def date_and_time(self, moment: datetime) -> str:
        from babel.dates import format_skeleton

        return " ".join(format_skeleton(part, moment, locale=self.locale) for part in _DATE_PARTS)


_DATE_PARTS = ("yMMdd", "Hm")

LANGUAGES = {
    language.code: language
    for language in (
        Language(
            "de",
            "Deutsch",
            locale="de_DE",
            header_names=("deutsch", "german"),
            pack_folder="pakete",
            voice="de-DE",
            accents="äöüß",
            spelled_out={"Ä": "AE", "Ö": "OE", "Ü": "UE"},
        ),
        Language(
            "en",
            "English",
            locale="en_GB",
            header_names=("englisch", "english"),
            pack_folder="packs",
            voice="en-GB",
            decimal_sign=".",
        ),
        Language(
            "fr",
            "Français",
            locale="fr_FR",
            header_names=("französisch", "french", "français"),
            pack_folder="paquets",
            voice="fr-FR",
            accents="àçéèêëïô",
        ),
        Language(
            "es",
            "Español",
            locale="es_ES",
            header_names=("spanisch", "spanish", "español"),
            pack_folder="paquetes",
            voice="es-ES",
            accents="áéíñóú",
            own_letters={"N": "Ñ"},
        ),
    )
}
