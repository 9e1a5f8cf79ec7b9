"""Pictures that are there to look nice: bullets, logos and the same clip art everywhere."""

from collections import Counter
from collections.abc import Sequence

from kiosk.packs import pointing
from kiosk.packs.files.document import Section, Text
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.signs import SIGN, is_sound, signs_in, without_signs

_ICON, _SMALL, _LARGE = 1.3, 3.2, 7
"""Sizes in centimetres."""
_OFTEN = 3


def is_small(sign: str, figures: Figures) -> bool:
    return 0 < figures.setting(sign).size < _SMALL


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
        return not (alone and (asked_about or not 0 < size < _LARGE))

    return set(filter(is_an_ornament, signs))
