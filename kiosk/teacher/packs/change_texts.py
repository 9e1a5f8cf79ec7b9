"""What an update would change, in words."""

from collections.abc import Iterator

from kiosk.base.i18n import Translator
from kiosk.packs.labels import title_of, what_is_heard
from kiosk.packs.model import Question
from kiosk.storage.packs.changes import Changes, Entries, Entry


def columns(changes: Changes, _: Translator) -> list[tuple[str, Entries]]:
    return [
        (_("Would go"), changes.gone),
        (_("Would change"), changes.changed),
        (_("Would come"), changes.added),
    ]


def all_changes(changes: Changes, _: Translator) -> str:
    parts = []
    for heading, entries in columns(changes, _):
        more = ["• …"] if entries.total > len(entries.listed) else []
        lines = ["• " + "\n".join(lines_of(entry, _)) for entry in entries.listed]
        parts.append("\n".join((f"{heading}: {entries.total}", *lines, *more)))
    return "\n\n".join(parts)


def lines_of(entry: Entry, _: Translator, *, beside_picture: bool = False) -> list[str]:
    """The question, and under it each part that differs, before and after."""
    question, before = entry
    if beside_picture:
        name = question.answer if question.picture else title_of(question, _)
    elif not question.forms or (before and not (question.cue or question.option_pictures)):
        name = question.prompt or question.answer
    else:
        asked = dict.fromkeys((question.prompt, *what_is_heard(question, _)))
        name = f"{' · '.join(filter(None, asked)) or title_of(question, _)} → {question.answer}"
    return [name, *(_differences(before, question, _) if before else ())]


def _differences(old: Question, new: Question, _: Translator) -> Iterator[str]:
    if old.picture != new.picture:
        yield _("Another picture") if new.picture else _("No picture any more")
    if {*dict(old.option_pictures).values()} != {*dict(new.option_pictures).values()}:
        yield _("Other pictures to choose from")
    if old.sound != new.sound:
        yield _("Another recording") if new.sound else _("No recording any more")
    for was, now in zip(_texts(old), _texts(new), strict=True):
        if was != now:
            yield f"{was or '–'} → {now or '–'}"


def _texts(question: Question) -> list[str]:
    q = question
    spoken = ": ".join(filter(None, (q.speak_language, q.speak)))
    return [q.prompt, spoken, *map(" | ".join, (q.answers, q.wrong, q.extra)), q.explanation]
