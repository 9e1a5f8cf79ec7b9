"""The labels of a quiz in Arabic, Persian or Hebrew become the English ones."""

import re
from collections.abc import Iterable, Iterator

from kiosk.packs.files.document import Paragraph

_ALPHABETS = ("أ ب ج د ه و", "ا ب ج د هـ و", "الف ب ج د", "א ב ג ד ה ו")
_LATIN = {
    letter: latin
    for alphabet in _ALPHABETS
    for letter, latin in zip(alphabet.split(), "ABCDEF", strict=False)
}
_LETTER = f"({'|'.join(_LATIN)})"
_START = r"^[\s\u200e\u200f]*"
_OPTION = re.compile(rf"{_START}\(?{_LETTER}(?: ?\)|[.-](?= ))\s*")
_QUESTION = re.compile(rf"{_START}(?:(?:ال)?سؤال|سوال|שאלה)(?= ?\d*\s*[:.])")
_ANSWER = re.compile(
    rf"{_START}(?:(?:ال)?(?:جواب|[إا]جابة|حل)|پاسخ|ה?תשובה)"
    r"(?: (?:الصحيحة?|صحیح|درست|ה?נכונה))? ?:\s*"
)
_NAMED = re.compile(rf"(?<=^Answer: )\(?{_LETTER}[.)'׳]?[\s\u200e\u200f]*$")


def with_english_labels(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """An answer that is one letter names an option only if options stand above it."""
    has_options = False
    for paragraph in paragraphs:
        if (text := paragraph.content).text.isascii():
            yield paragraph
            continue
        if _OPTION.match(text.text):
            text, has_options = text.sub(_OPTION, lambda found: f"{_LATIN[found[1]]}) "), True
        elif _ANSWER.match(text.text):
            text = text.sub(_ANSWER, lambda _found: "Answer: ")
            text = text.sub(_NAMED, lambda found: _LATIN[found[1]]) if has_options else text
            has_options = False
        elif _QUESTION.match(text.text):
            text = text.sub(_QUESTION, lambda _found: "Question")
        yield paragraph._replace(content=text)
