"""From the entries of a word list to a pack for hangman."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.packs import limits, problems
from kiosk.packs.formats.entries import Entry, UnplayableError
from kiosk.packs.formats.proposal import Proposal
from kiosk.packs.glyphs import check_characters
from kiosk.packs.letters import spell
from kiosk.packs.model import Group, Pack, Question


def word_pack(parts: Sequence[Proposal], title: str, language: str) -> Pack | None:
    groups: dict[str, dict[str, Question]] = {}
    for part in parts:
        for entry in part.entries:
            check_characters(entry.prompt, entry.line, part.findings)
            try:
                word = _word(entry, language)
            except UnplayableError as reason:
                part.findings.add(reason.kind, entry.line, **reason.fields)
                continue
            same = groups.setdefault(entry.topic or title, {}).setdefault(word.answer.lower(), word)
            if same is not word:
                part.findings.add(
                    problems.REPEATED_WORD, entry.line, text=word.answer, first=same.line
                )
    listed = tuple(Group(name, tuple(words.values())) for name, words in groups.items())
    pack = Pack("", title, "", (), language, groups=listed)
    return replace(pack, id=f"words-{pack.digest()[:16]}") if groups else None


def _word(entry: Entry, language: str) -> Question:
    text = entry.prompt
    if len(text) > limits.WORD_SLOTS or len(slots := spell(text, language)) > limits.WORD_SLOTS:
        raise UnplayableError(problems.WORD_TOO_LONG, text=text, limit=limits.WORD_SLOTS)
    if (text.startswith("[") or text.endswith("]")) and text.count("[") != text.count("]"):
        raise UnplayableError(problems.BROKEN_GROUP, text=text)
    if not any(slot.key for slot in slots):
        raise UnplayableError(problems.NO_LETTERS, text=text)
    return Question(text, (text,), (), line=entry.line, sheet=entry.sheet)
