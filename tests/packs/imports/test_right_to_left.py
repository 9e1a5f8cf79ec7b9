"""Lists and quizzes as they are written in Arabic, Persian and Hebrew."""

import pytest

from tests.packs.imports.documents import WordFile
from tests.packs.imports.reading import pairs, questions, sure

QUIZZES = {
    "arabic": ("١. ما هي عاصمة مصر؟", "أ) باريس", "ب) القاهرة", "ج) روما", "الجواب: ب"),
    "persian": ("سوال ۱: پایتخت ایران کجاست؟", "الف) رم", "ب) تهران", "ج) وین", "پاسخ: ب"),
    "hebrew": ("1. מהי בירת צרפת?", "א. רומא", "ב. פריז", "ג. וינה", "התשובה הנכונה: ב"),
}


@pytest.mark.parametrize("lines", QUIZZES.values(), ids=QUIZZES)
def test_a_quiz_has_its_own_letters_and_labels(lines):
    (question,) = questions(sure("\n".join(lines)))
    first, right, third = (line.split()[1] for line in lines[1:4])
    assert (question.answers, question.wrong) == ((right,), (first, third))


def test_a_letter_may_be_the_answer_itself():
    quiz = "سؤال: ما هو الحرف الثاني؟\nجواب: ب\n\nسؤال: ما هو الحرف الثالث؟\nجواب: ت"
    assert [answer for _prompt, answer in pairs(sure(quiz))] == ["ب", "ت"]


def test_the_arabic_comma_parts_meanings_but_no_phrase_and_no_questions_answer():
    rows = ("house\tبيت، منزل", "no, thanks\tلا، شكرا", "ما هي الألوان؟\tأحمر، أزرق")
    house, thanks, colours = questions(sure("\n".join(("Question\tAnswer", *rows))))
    assert house.answers == ("بيت، منزل", "بيت", "منزل")
    assert len(thanks.answers) == len(colours.answers) == 1


def test_a_sum_among_words_from_the_right_stays_a_formula():
    equation = "<m:oMath><m:r><m:t>12-5</m:t></m:r></m:oMath>"
    mathml = "<math><mn>12</mn><mo>-</mo><mn>5</mn></math>"
    for file in (
        "Q: כמה זה \\(12-5\\)?\nA: \\(7\\)",
        WordFile().line("Q: כמה זה ", equation, "?").line("A: 7").saved(),
        f"<!DOCTYPE html><body><p>Q: כמה זה {mathml}?</p><p>A: 7</p></body>",
    ):
        assert pairs(sure(file)) == [("כמה זה \\(12-5\\)?", "7")]
