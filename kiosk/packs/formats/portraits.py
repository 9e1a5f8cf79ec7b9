"""Whether the pictures of a file may be photos of pupils, each with a name."""

import re
from collections.abc import Sequence

from kiosk.packs.files.document import Document
from kiosk.packs.files.signs import is_sound, signs_in, without_signs
from kiosk.packs.formats import people
from kiosk.packs.formats.column_roles import mostly
from kiosk.packs.formats.entries import Entry
from kiosk.packs.formats.headings import Role, heading, plain

_A_CLASS = re.compile(
    r"(?:unsere|meine|our|my|notre|ma|nuestra|mi) (?:klasse|class|clase)|klassen(?:foto|liste)"
    r"|class ?(?:mates|list|photo)|schüler|pupils?\b|students?\b|élèves|alumn[oa]s|kollegium"
    r"|\bstaff\b|steckbrief|sitzplan|seating|trombinoscope|fotoliste|\b\d\d?[a-f]\b|\bnamen\b"
    r"|\bnames\b|wer ist wer|who['’]?s who|who is who",
    re.I,
)
_A_YEAR = re.compile(
    r"\b(?:klasse|classe?|clase|kinder|children)\b|\b(?:year|grade|jahrgang|kurs|gruppe) ?\d", re.I
)
"""It heads a worksheet as often as a class list."""
_WHO = re.compile(
    r"\bwho(?: is|['’]s)\b|\bwer ist\b|\bqui est\b|\bquién es\b|\b(?:his|her) name\b"
    r"|wie heißt (?:er|sie|d\w+ (?:kind|junge|mädchen|schüler))",
    re.I,
)
_NAME = re.compile(r"[^\W\d_]+(?:[-'’ ,.]+[^\W\d_]+){0,3}\.?")
_ARTICLE = re.compile(r"(?:der|die|das|eine?|the|an?|l[ea]s?|une?|el|los|una) ", re.I)
_PHOTO = re.compile(r"(?:pass)?[fp]h?oto|portr[aä]i?t")
_TITLE_LINES = 6


def may_show_pupils(title: str, document: Document, entries: Sequence[Entry]) -> bool:
    """A name that is on no list counts if anything else speaks of a class."""
    shown = [entry for entry in entries if entry.answers and _has_a_picture(entry)]
    shown = [entry for entry in shown if not entry.has_items]
    if not shown:
        return False
    prompts = [without_signs(entry.prompt) for entry in shown]
    answers = [without_signs(entry.answers[0]) for entry in shown]
    sides = [[text for text in side if text] for side in (prompts, answers)]
    if any(people.are_names([text.title() for text in side]) for side in sides if _are_bare(side)):
        return True
    proper = [side for side in sides if _are_bare(side) and mostly(side, lambda t: t[0].isupper())]
    if not proper:
        return False
    if any(map(people.are_full_names, proper)) or mostly(prompts, _WHO.search, 0.5):
        return True
    lines = {entry.line for entry in entries}
    above = [
        cell
        for section in document.sections
        for line in [p for p in section.as_paragraphs() if p.line not in lines][:_TITLE_LINES]
        for cell in re.split("[\t;,]", without_signs(line.text))
    ]
    headings = {plain(text) for text in above if (one := heading(text)) and one.role is Role.PERSON}
    photos = any(_PHOTO.match(plain(text)) for text in (title, *above))
    names = [title, *above, *(section.name for section in document.sections)]
    told = " ".join(names).replace("_", " ")
    known = any(people.are_names([text]) for side in proper for text in side)
    hints = (headings, photos, known, _A_YEAR.search(told))
    plainly = headings - {"name", "nom", "nombre"} or _A_CLASS.search(told)
    return bool(plainly) or sum(map(bool, hints)) > 1


def _has_a_picture(entry: Entry) -> bool:
    signs = signs_in(entry.prompt + entry.shared + entry.answers[0])
    return not all(map(is_sound, signs))


def _are_bare(texts: Sequence[str]) -> bool:
    """Whether they have the shape of names, with or without a remark after them."""
    firsts = [re.split(r"\n|; | ?[(\d]", text)[0] or text for text in texts]
    return mostly(firsts, lambda text: _NAME.fullmatch(text) and not _ARTICLE.match(text), 0.7)
