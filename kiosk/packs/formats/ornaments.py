"""Pictures that are there to look nice: bullets, logos and the same clip art everywhere."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kiosk.packs import pointing
from kiosk.packs.files.document import Section, Table, Text
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.signs import SIGN, is_sound, signs_in, without_signs

_ICON, _SMALL, _LARGE = 1.3, 3.2, 4.5
"""Sizes in centimetres."""
_OFTEN = 3


def is_small(sign: str, figures: Figures) -> bool:
    return 0 < figures.setting(sign).size < _SMALL


def is_large(sign: str, figures: Figures) -> bool:
    """It may be, if the file does not say."""
    return not 0 < figures.setting(sign).size < _LARGE


def without_letterhead(section: Section) -> Section:
    """A table of one row with a picture, above all else, sets a logo beside a school's name."""
    tables = section.tables()
    first = next((b for b in section.blocks if isinstance(b, Table) or b.text.strip()), None)
    if not isinstance(first, Table) or len(first.rows) != 1 or section.size < _OFTEN:
        return section
    (row,) = first.rows
    text = " ".join(row.texts)
    goes_on = any(
        len(table.rows) == 1 and signs_in("".join(table.rows[0].texts)) for table in tables[1:]
    )
    if goes_on or len(signs_in(text)) not in (1, 2) or "?" in text or pointing.tells_to_look(text):
        return section
    return replace(section, blocks=[block for block in section.blocks if block is not first])


def without_bullets(section: Section, figures: Figures) -> Section:
    """Drop a tiny picture with which line after line begins."""

    def bullet(text: str) -> str:
        first = text.lstrip()[:1]
        leads = signs_in(first) and text.count(first) == 1 and without_signs(text)
        return figures.name(first) if leads and 0 < figures.setting(first).size <= _ICON else ""

    texts = [p.content.text for p in section.paragraphs()]
    counts = Counter(map(bullet, texts + [text for row in section.rows() for text in row.texts]))

    def change(text: Text) -> Text:
        name = bullet(text.text)
        return text.strip()[1:].strip() if name and counts[name] >= _OFTEN else text

    return section.with_texts(change)


def repeated(shown: str, prompts: Sequence[str], figures: Figures) -> set[str]:
    """Of the signs that are `shown` with or between these prompts, those that are ornaments.

    A map may be repeated too, but then the prompts point at it and there is little else.
    """
    signs = [sign for sign in SIGN.findall(shown) if figures.get(sign) and not is_sound(sign)]
    counts = Counter(map(figures.name, signs))
    asked_about = 2 * sum(map(pointing.may_need_one, prompts)) >= len(prompts)

    def is_an_ornament(sign: str) -> bool:
        count, size = counts[figures.name(sign)], figures.setting(sign).size
        everywhere = count >= max(_OFTEN, 0.8 * len(prompts))
        if not (everywhere or (count >= _OFTEN and 0 < size <= _ICON)):
            return False
        alone = 2 * (len(signs) - count) < count
        return not (alone and (asked_about or is_large(sign, figures)))

    return set(filter(is_an_ornament, signs))
