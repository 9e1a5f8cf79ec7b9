"""KDE's vocabulary files: pairs in two languages, or words in one with their hints."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from kiosk.base.languages import LANGUAGES
from kiosk.packs import import_problems
from kiosk.packs.files.xml_tree import line_of, text_at
from kiosk.packs.formats.entries import Entry, EntryKind, UnplayableError
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.import_options import Columns, TableChoice
from kiosk.packs.text import tidy


def propose(source: Source) -> Proposal | None:
    if (root := source.xml) is None or root.tag != "kvtml":
        return None
    proposal = source.proposal("kvtml", Evidence.MARKED)
    identifiers = root.findall("identifiers/identifier")
    locales = [text_at(identifier, "locale")[:2] for identifier in identifiers]
    known = [code for code in locales if code in LANGUAGES]
    if known:
        proposal.language = min(known, key=lambda code: code == source.language)
    chosen = source.columns_for(0)
    if not chosen or max(chosen.prompt, chosen.answer) >= len(identifiers):
        chosen = Columns("", 0, 0, 1)
    if len(identifiers) > 1:
        proposal.subject = LANGUAGES[proposal.language].name if known else ""
        names = tuple(tidy(text_at(i, "name") or text_at(i, "locale")) for i in identifiers)
        proposal.tables.append(TableChoice("", names, names, chosen))
    _read(root, [identifier.get("id", "") for identifier in identifiers], chosen, proposal)
    if not any(entry.prompt for entry in proposal.entries):
        proposal.format = "wordlist"
        proposal.entries = [
            replace(entry, prompt=entry.answers[0], style=EntryKind.WORD)
            for entry in proposal.entries
        ]
    return proposal


def _read(root: Element, ids: list[str], chosen: Columns, proposal: Proposal) -> None:
    lessons = {
        entry.get("id"): tidy(text_at(lesson, "name"))
        for lesson in root.iterfind("lessons//container")
        for entry in lesson.findall("entry")
    }
    for entry in root.iterfind("entries/entry"):
        sides = {side.get("id"): side for side in entry.findall("translation")}
        texts = [tidy(text_at(sides[n], "text")) if n in sides else "" for n in ids or ("0", "1")]
        if len(texts) > 1:
            prompt, answer = texts[chosen.prompt], texts[chosen.answer]
        else:
            prompt, answer = tidy(text_at(entry, "translation/comment")), texts[0]
        if prompt or answer:
            topic = lessons.get(entry.get("id"), "")
            proposal.add(Entry(line_of(entry), prompt, (answer,), EntryKind.PAIR, topic=topic))
        else:
            proposal.skip(line_of(entry), UnplayableError(import_problems.EMPTY))
    for entry in root.iterfind("e"):  # the format's first version
        prompt, answer = tidy(text_at(entry, "o")), tidy(text_at(entry, "t"))
        proposal.add(Entry(line_of(entry), prompt, (answer,), EntryKind.PAIR))
