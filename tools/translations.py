"""Bring the .po files in line with the texts in the source. New texts arrive untranslated."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from kiosk.base.i18n import LOCALES
from kiosk.base.languages import LANGUAGES

KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
READERS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def source_texts() -> Catalog:
    texts = Catalog()
    for file, _, text, _, _ in extract_from_dir(LOCALES.parent, READERS, keywords=KEYWORDS):
        texts.add(text, locations=[(file, None)])
    return texts


def po_file(language: str) -> Path:
    return LOCALES / f"{language}.po"


def catalogue(language: str) -> Catalog:
    with po_file(language).open("rb") as file:
        return read_po(file)


if __name__ == "__main__":
    source = source_texts()
    for language in TRANSLATED:
        texts = catalogue(language)
        texts.update(source, no_fuzzy_matching=True, update_creation_date=False)
        texts.version, texts.msgid_bugs_address = "", ""
        with po_file(language).open("wb") as file:
            write_po(file, texts, width=100, include_lineno=False, ignore_obsolete=True)
