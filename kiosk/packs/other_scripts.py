"""Arabic, Persian, Hebrew, Chinese, Japanese and Korean: their letters, and what is optional."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from kiosk.base.formulas import FORMULA

HALF_SPACE = "\u200c"
"""In Persian, it keeps two parts of a word from joining."""

ARABIC = "ابتثجحخدذرزسشصضطظعغفقكلمنهويءأإآؤئةى"
PERSIAN = "آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیءأؤئ" + HALF_SPACE
HEBREW = "אבגדהוזחטיכךלמםנןסעפףצץקרשת"

ARABIC_LETTER = re.compile("[\u0621-\u063f\u0641-\u064a\u066e-\u06d3]")
HEBREW_LETTER = re.compile("[א-ת]")
EAST_ASIAN = re.compile(
    "[\u3005\u3041-\u30ff\u3131-\u318e\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0002ffff]"
)
"""Chinese characters, kana and hangul: too many for a keyboard."""
COMMON_CHARACTERS = (
    "一二三人大小中上下日月水火山口手天年生子女本学白名来出今"
    "あいうえおかきくこさしすたちつてとなにのはまみもらりるん"
    "アイウエオカキクコサシスタテトナニハフマミラリルレロンー"
    "가고구기나다대도리마무바사생서수시아어오이자지하학한"
)
VOWEL_MARK = re.compile(
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u0652\u0656-\u065f"
    "\u0670\u06d6-\u06dc\u06df-\u06e4\u06e7\u06e8\u06ea-\u06ed]|(?<=ه)\u0654"
)
DIGITS = ("0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹")

_ARABIC_MARKS = "".join(map(chr, range(0x064B, 0x0653)))
_HEBREW_POINTS = "".join(map(chr, range(0x05B0, 0x05BA))) + "\u05bb\u05bc\u05c1\u05c2"
_EAST_ASIAN_SCRIPTS = (
    "[\u3005\u3400-\u9fff\U00020000-\U0002ffff]",
    "[\u3041-\u309f]",
    "[\u30a0-\u30ff]",
    "[\u3131-\u318e\uac00-\ud7a3]",
)
_FOR_DISPLAY = re.compile("[\ufb1d-\ufdff\ufe70-\ufefc\uff01-\uff9f]+")
_STRETCHED = re.compile("(?<=[^\\sـ])ـ+|ـ+(?=[^\\sـ])")
_ONLY_PERSIAN, _ONLY_ARABIC = re.compile("[پچژگکی\u200c]"), re.compile("[كيةىإ]")
_AS_IN_ARABIC, _AS_IN_PERSIAN = str.maketrans("یک", "يك"), str.maketrans("يكى", "یکی")
_WESTERN_DIGITS = str.maketrans(DIGITS[1] + DIGITS[2] + "٫", DIGITS[0] * 2 + ".", "٬")
_PUNCTUATION = str.maketrans("،؛؟۔٪׳״־׃。、「」『』", ',;?.%\'"-..,""""')
_SPACE_IN_EAST_ASIAN = re.compile("(?<=[\u3001-\u9fff]) | (?=[\u3001-\u9fff])")
_EASILY_CONFUSED = str.maketrans("ךםןףץةىء", "כמנפצهيا")


def in_plain_letters(text: str) -> str:
    """Without what only serves the look: stretching strokes, and a letter's shaped or wide form."""
    text = _FOR_DISPLAY.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", _STRETCHED.sub("", text))


def without_vowel_marks(text: str) -> str:
    return VOWEL_MARK.sub("", text).replace("ٱ", "ا").replace("ۀ", "ه")


def with_arabic_letters(text: str) -> str:
    """Keyboards differ in their yeh and kaf."""
    return text.translate(_AS_IN_ARABIC)


def with_persian_letters(text: str) -> str:
    return text.translate(_AS_IN_PERSIAN)


def with_western_digits(text: str) -> str:
    return text.translate(_WESTERN_DIGITS)


def with_western_punctuation(text: str) -> str:
    return text.translate(_PUNCTUATION)


def without_half_spaces(text: str) -> str:
    return text.replace(HALF_SPACE, "")


def without_east_asian_spaces(text: str) -> str:
    """Chinese and Japanese have no spaces, but a learner's text may."""
    return _SPACE_IN_EAST_ASIAN.sub("", text)


VARIANTS: tuple[Callable[[str], str], ...] = (
    without_vowel_marks,
    with_arabic_letters,
    with_western_digits,
    without_east_asian_spaces,
    with_western_punctuation,
    without_half_spaces,
)
"""Each takes away one kind of difference that is no mistake."""


def without_small_errors(text: str) -> str:
    """Hamza, teh marbuta, alef maksura and Hebrew's final forms are mistakes like an accent."""
    letters = re.sub("[\u0653-\u0655]", "", unicodedata.normalize("NFD", text))
    return re.sub("اا+", "ا", letters.translate(_EASILY_CONFUSED))


def in_full_spelling(text: str) -> str:
    """Pointed Hebrew as it is written without points, where a vav stands for o and u."""
    if text.isascii():
        return text  # the patterns take a frame to compile
    marks = "[\u05bc\u05c1\u05c2]*"
    text = re.sub(f"(?<!ו)\u05b9{marks}(?![אהו])(?=[א-ת])|\u05bb{marks}", "ו", text)
    return re.sub(f"(?<=[ב-דז-טכ-ת])\u05b4{marks}(?=[א-טכ-ת][\u05b1-\u05bb]?\u05bc)", "י", text)


def is_persian(text: str) -> bool:
    return len(_ONLY_PERSIAN.findall(text)) > len(_ONLY_ARABIC.findall(text))


def alphabet_of(text: str) -> str:
    """The Arabic, Persian or Hebrew alphabet, if the text has such letters."""
    if ARABIC_LETTER.search(text):
        return PERSIAN if is_persian(text) else ARABIC
    return HEBREW if HEBREW_LETTER.search(text) else ""


def marks_for(text: str) -> str:
    """All the usual vowel marks of its script, if the text has any."""
    if not VOWEL_MARK.search(text):
        return ""
    return _HEBREW_POINTS if HEBREW_LETTER.search(text) else _ARABIC_MARKS


def in_the_same_scripts(characters: Iterable[str], text: str) -> set[str]:
    """Those of the characters that are in one of the text's East Asian scripts."""
    scripts = (script for script in _EAST_ASIAN_SCRIPTS if re.search(script, text))
    return set(re.findall("|".join(scripts), "".join(characters)))


def runs_from_the_right(text: str) -> bool:
    """Whether most of its words are in Arabic or Hebrew letters."""
    if text.isascii():
        return False
    initials = re.findall(r"(?<![^\s(«„“\"])[^\W\d_]", FORMULA.sub(" ", text))
    ways = [unicodedata.bidirectional(letter) != "L" for letter in initials]
    return bool(ways) and 2 * sum(ways) + ways[0] > len(ways)
