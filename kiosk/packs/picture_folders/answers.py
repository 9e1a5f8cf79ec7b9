"""The answer that a picture's name gives, if it gives one."""

import re
from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import unquote

from kiosk.packs.media.names import PICTURES, in_unicode, without_copy_mark
from kiosk.packs.text import tidy

_SUFFIXES = re.compile(rf"(?:{'|'.join(map(re.escape, PICTURES))})+$", re.IGNORECASE)
_BY_A_MACHINE = re.compile(
    r"^[\W\d_]*$|\d{5}|\d{4}[-_. ]\d\d[-_. ]\d\d|\d{3,4}x\d{3,4}|^\d+px-"
    r"|(?<![a-z0-9])(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{8,}(?![a-z0-9])"
    r"|^_?(?:img|mg|dsc|dcim|pict|pxl|cimg|imgp|gopr|dji|sam|mvimg|pano)[a-z]?[-_ ]?[a-z]?\d"
    r"|^(?:image[ns]?|imag|bild|picture|pic|photo|foto|grafik|scan|folie|slide|diapositiv[ae])"
    r"[-_ ]?\d+$"
    r"|^(?:screenshot|screen shot|bildschirmfoto|capture d.[ée]cran|captura de pantalla"
    r"|whatsapp|signal-\d|pexels|shutterstock|istock|adobestock|gettyimages|chatgpt|gemini_gen)"
    r"|unsplash$|^(?:img|images|download|herunterladen|téléchargement|descarga|oip|fullsizerender"
    r"|unnamed|untitled|unbenannt|sans titre|sin título)(?:[-_ ]?\d+)?$",
    re.IGNORECASE,
)
_BY_A_CAMERA = re.compile(r"[A-Z_\d]{4}\d{4}")
_LEADING_NUMBER = re.compile(r"(\d{1,3})(?:[.)]? ?[-–] ?|[.)] ?| |(?=[^\W\d]{3}))(?=[^\W\d])(.+)")
_TRAILING_NUMBER = re.compile(r"(.*[^\W\d]{2}[a-zß-ÿ])[ -]?(\d\d?)")
_FEWEST_IN_A_ROW = 3


def answers_of(names: Sequence[str]) -> dict[str, str]:
    """For the pictures of one folder. A name such as IMG_1234.jpg is left out."""
    stems = {
        name: without_copy_mark(_SUFFIXES.sub("", tidy(unquote(in_unicode(name)))))
        for name in names
    }
    named = {name: stem for name, stem in stems.items() if not _is_by_a_machine(stem)}
    texts = without_numbering([tidy(stem.replace("_", " ")) for stem in named.values()])
    return dict(zip(named, _without_counters(texts), strict=True))


def _is_by_a_machine(stem: str) -> bool:
    return bool(_BY_A_MACHINE.search(stem) or _BY_A_CAMERA.fullmatch(stem))


def without_numbering(texts: Sequence[str]) -> list[str]:
    """`01 Hund` is sorted by its number. In `50 Cent` and `2. Weltkrieg` the number counts."""
    found = {text: match for text in texts if (match := _LEADING_NUMBER.fullmatch(text))}
    numbers = {int(match[1]) for match in found.values()}
    padded = any(match[1][0] == "0" and match[1] != "0" for match in found.values())
    in_a_row = (
        len(numbers) >= min(_FEWEST_IN_A_ROW, max(2, len(set(texts))))
        and max(numbers) <= 2 * len(numbers)
        and 2 * len(found) > len(set(texts))
    )
    rests = {match[2].casefold() for match in found.values()}
    if (padded or in_a_row) and 2 * len(rests) > len(found):
        return [found[text][2] if text in found else text for text in texts]
    return list(texts)


def _without_counters(texts: Sequence[str]) -> list[str]:
    """`Hund 1` and `Hund 2` are two dogs, but `Apollo 11` and `Apollo 13` are not one flight."""
    counters: dict[str, set[int]] = defaultdict(set)
    found = {text: match for text in texts if (match := _TRAILING_NUMBER.fullmatch(text))}
    for text in texts:
        word, number = found[text].groups() if text in found else (text, 0)
        counters[word.casefold()].add(int(number))

    def is_counted(word: str) -> bool:
        own = counters[word.casefold()]
        return len(own) > 1 and min(own) <= 1 and max(own) <= len(own)

    return [found[t][1] if t in found and is_counted(found[t][1]) else t for t in texts]
