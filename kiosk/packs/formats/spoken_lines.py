"""The pack format's key SPEAK in a quiz of another layout. In writing, it tells the answer."""

import re
from collections.abc import Iterable
from dataclasses import replace

from kiosk.packs import import_problems
from kiosk.packs.files.document import Paragraph
from kiosk.packs.files.signs import SIGNS
from kiosk.packs.formats.entries import Entry, EntryKind
from kiosk.packs.formats.proposal import Proposal
from kiosk.packs.lumara.media import language_and_text
from kiosk.packs.spelling import fold

_SPOKEN = re.compile(rf"(?<!\S)(speak|sprich) ?: ?([^{SIGNS}]+)", re.I)


def with_speech(entry: Entry) -> Entry:
    """Unless it is in capitals, “Speak:” may as well be a word of the question."""
    if not entry.answers or entry.style is EntryKind.WORD or not entry.is_a_question:
        return entry
    if not (found := _SPOKEN.search(entry.prompt)):
        return entry
    language, text = language_and_text(found[2].strip())
    if not (found[1].isupper() or language or fold(text) == fold(entry.answers[0])):
        return entry
    style = EntryKind.QUESTION if entry.style is EntryKind.PAIR else entry.style
    prompt = entry.prompt.replace(found[0], "").strip()
    return replace(entry, prompt=prompt, speak=found[2].strip(), style=style)


def doubt_stray_speech(unread: Iterable[Paragraph], proposal: Proposal) -> None:
    """A SPEAK line outside all questions is missing from one of them."""
    for line in unread:
        if (found := _SPOKEN.match(line.text.strip())) and found[1].isupper():
            proposal.doubt(import_problems.LACKS_MEDIA, line.line)
