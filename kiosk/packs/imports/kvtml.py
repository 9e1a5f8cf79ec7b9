"""KDE's vocabulary files: pairs in two languages, or words in one with their hints."""

from xml.etree.ElementTree import Element

from kiosk.i18n import LANGUAGE_NAMES, LANGUAGES
from kiosk.packs.decoding import tidy
from kiosk.packs.imports import troubles
from kiosk.packs.imports.entries import Entry, Haul, Style, UnplayableError
from kiosk.packs.imports.xml_tree import line_of, text_at


def read(root: Element, haul: Haul) -> None:
    identifiers = root.findall("identifiers/identifier")
    locales = [text_at(identifier, "locale")[:2] for identifier in identifiers]
    if known := sorted(
        (code for code in locales if code in LANGUAGES), key=lambda code: code == haul.language
    ):
        haul.speaks(known[0])
        haul.subject = LANGUAGE_NAMES[known[0]] * (len(identifiers) > 1)
    ids = [identifier.get("id") for identifier in identifiers] or ["0", "1"]
    if len(identifiers) > 1:
        haul.columns = tuple(tidy(text_at(i, "name") or text_at(i, "locale")) for i in identifiers)
        haul.chosen = haul.recipe.columns_among(len(ids)) or (0, 1)
    lessons = {
        entry.get("id"): tidy(text_at(lesson, "name"))
        for lesson in root.iterfind("lessons//container")
        for entry in lesson.findall("entry")
    }
    for entry in root.iterfind("entries/entry"):
        sides = {side.get("id"): side for side in entry.findall("translation")}
        texts = [tidy(text_at(sides[n], "text")) if n in sides else "" for n in ids]
        hint = tidy(text_at(entry, "translation/comment"))
        first, second = haul.chosen or (0, 1)
        prompt, answer = (texts[first], texts[second]) if texts[1:] else (hint, texts[0])
        if prompt or answer:
            haul.add(
                Entry(
                    line_of(entry),
                    prompt,
                    (answer,),
                    Style.PAIR,
                    topic=lessons.get(entry.get("id"), ""),
                )
            )
        else:
            haul.skip(line_of(entry), UnplayableError(troubles.EMPTY))
    for entry in root.iterfind("e"):  # the format's first version
        haul.add(
            Entry(
                line_of(entry), tidy(text_at(entry, "o")), (tidy(text_at(entry, "t")),), Style.PAIR
            )
        )
