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
_ALONE_A_CLASS = re.compile(
    r"(?:klasse|classe?|clase|year|grade) ?\d\d?|c[em] ?[12]|cp|[3-6](?:e|ème) ?\w?"
    r"|portr[aä]i?ts|passfotos|tafel|(?:lehrer)?pult|lehrertisch|(?:white|black)?board"
    r"|teacher['’]?s desk|tableau|pizarra",
    re.I,
)
"""A title or a cell that says nothing else: a class, or the front of a seating plan."""
_CLASS = re.compile(r"(?<![^\W_])\d\d?[a-f](?![^\W_])", re.I)
_AROUND_A_NAME = re.compile(r"\n.*|; .*|\(.*|\d[\d./-]*\)?", re.S)
_LOGIN = re.compile(r"[^\W\d_]{2,}\.[^\W\d_]{2,}")
_JOINT = re.compile(r"_|(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])")
_TITLE_LINES = 6


def may_show_pupils(title: str, document: Document, entries: Sequence[Entry]) -> bool:
    shown = [entry for entry in entries if entry.answers and _has_a_picture(entry)]
    shown = [entry for entry in shown if not entry.has_items]
    if not shown:
        return False
    lines = {entry.line for entry in entries}
    above = [
        cell
        for section in document.sections
        for line in [p for p in section.as_paragraphs() if p.line not in lines][:_TITLE_LINES]
        for cell in re.split("[\t;,]", without_signs(line.text))
    ]
    prompts = [without_signs(entry.prompt) for entry in shown]
    answers = [without_signs(entry.answers[0]) for entry in shown]
    if not any(prompts + answers):  # in a seating plan, the names may have been read as pairs
        prompts = [without_signs(entry.prompt) for entry in entries]
    rows = (p.text for s in document.sections for p in s.as_paragraphs() if p.line in lines)
    classes = [cell for row in rows for cell in row.split("\t") if _CLASS.fullmatch(cell.strip())]
    above += classes[:1] if 2 * len(classes) > len(shown) else []
    titles = [title, *(section.name for section in document.sections)]
    return may_name_pupils([prompts, answers], titles, above)


def may_name_pupils(
    columns: Sequence[Sequence[str]], titles: Sequence[str], above: Sequence[str] = ()
) -> bool:
    """`columns` are the texts beside the pictures, and `above` the cells and lines around them.

    A name that is on no list counts if anything else speaks of a class.
    """
    sides = [[_as_a_name(text) for text in column if text] for column in columns]
    sides = [side for side in sides if _are_bare(side)]
    if any(people.are_names([text.title() for text in side]) for side in sides):
        return True
    proper = [side for side in sides if mostly(side, lambda text: text[0].isupper())]
    if not proper:
        return False
    if any(people.are_full_names([*map(_in_two_words, side)]) for side in proper):
        return True
    if any(mostly(own, _WHO.search, 0.5) or mostly(own, _CLASS.search) for own in columns):
        return True
    headings = {plain(text) for text in above if (one := heading(text)) and one.role is Role.PERSON}
    texts = [text.replace("_", " ").strip() for text in (*titles, *above)]
    told = " ".join(texts)
    if headings - {"name", "nom", "nombre"} or _A_CLASS.search(told):
        return True
    photos = any(_PHOTO.match(word) for text in texts for word in plain(text).split()[:3])
    known = any(people.are_names([text]) for side in proper for text in side)
    in_two_columns = len(proper) > 1 and not any(map(heading, above))
    hints = (headings, photos, known, in_two_columns, _A_YEAR.search(told))
    return any(map(_ALONE_A_CLASS.fullmatch, texts)) or sum(map(bool, hints)) > 1


def _as_a_name(text: str) -> str:
    """Without a number, class, date or remark, and with spaces between its parts."""
    bare = _JOINT.sub(" ", _AROUND_A_NAME.sub(" ", _CLASS.sub(" ", text)))
    bare = " ".join(bare.split()).strip(" ,*–-")
    return bare.replace(".", " ").title() if _LOGIN.fullmatch(bare) else bare or text


def _in_two_words(name: str) -> str:
    """`UHL Tjark`, `Uhl-Tjark` and `Tjark Elin van Uhl` get the shape of `Tjark Uhl`."""
    parts = re.split(" " if " " in name else "-", name)
    ends = parts if len(parts) < 3 else (parts[0], parts[-1])
    return " ".join(part.title() if part.isupper() else part for part in ends)


def _has_a_picture(entry: Entry) -> bool:
    signs = signs_in(entry.prompt + entry.shared + entry.answers[0])
    return not all(map(is_sound, signs))


def _are_bare(texts: Sequence[str]) -> bool:
    """Whether they have the shape of names."""
    return mostly(texts, lambda text: _NAME.fullmatch(text) and not _ARTICLE.match(text), 0.7)
