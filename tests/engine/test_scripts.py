"""Arabic, Persian, Hebrew, signs and ideographs on the screen. Only sums differ from Chromium."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.base import typefaces
from kiosk.base.i18n import translator
from kiosk.base.spacing import THIN_SPACE, spaced_out
from kiosk.base.typefaces import Typeface
from kiosk.engine.layout import fit, text_width, wrap
from kiosk.engine.text import CENTRE, Style, block, lettering
from kiosk.packs.glyphs import missing_from
from kiosk.packs.reading import read_pack
from tests.engine.ink import BOX, blots, from_left_to_right, inked, marked, painted, pixels
from tests.sweep import flaws
from tools.glyph_table import table

needs_cjk = pytest.mark.skipif(not typefaces.has_cjk_font(), reason=typefaces.CJK_PACKAGE)

SCHOOL = "ذهب الطالب إلى المدرسة في الصباح الباكر ثم عاد إلى البيت"
VOWELLED = "إِلَى الْمَدْرَسَةِ تُفَّاحٍ يُحِبُّ"


@needs_cjk
def test_the_glyph_table_matches_the_fonts():
    assert typefaces.TABLE.read_text() == table(), "run tools/glyph_table.py"


def test_arabic_letters_join_unless_a_half_space_parts_them():
    counts = [len(blots(painted(word, style=Style(size=32)))) for word in ("سلم", "سل\u200cم")]
    assert counts == [1, 2]


def test_letters_as_a_pdf_holds_them_look_like_typed_ones():
    assert pixels(painted("ﻣﺪﺭﺳﺔ")) == pixels(painted("مدرسة"))
    assert pixels(painted("خانۀ")) == pixels(painted("خانه\u0654"))


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("في عام 1990 زار Hans Müller برلين", ["برلين", "Hans", "Müller", "زار", "1", "0", "في"]),
        ("من ۱۲۳ کتاب را ___ خواندم؟", ["؟", "خواندم", "___", "کتاب", "۱", "۲", "۳", "من"]),
        ("כמה זה 7 - 3?", ["?", "7", "-", "3", "זה", "כמה"]),
        (spaced_out("כמה זה 7 - 3"), ["7", "-", "3"]),
        ("פתור 3 + x = 5 מהר", ["מהר", "3", "+", "x", "=", "5", "פתור"]),
        ("כמה זה (9 - 4) : 5 = ?", ["(", "9", "4", ")", "5", "=", "?", "זה"]),
        ("זה (כלומר 9 - 4) נכון", ["נכון", ")", "9", "4", "כלומר", "(", "זה"]),
        ("סדר: 3, -7, 5", ["5", "-", "7", "3", "סדר"]),
        ("ב-7 ימים", ["ימים", "7", "-", "ב"]),
        ("שווה ל-9 - 4", ["9", "4", "ל", "שווה"]),
        ("حاصل ۹ - ۴ چیست", ["چیست", "۹", "-", "۴", "حاصل"]),
        ("ما ناتج 9 - 4؟", ["؟", "9", "-", "4", "ناتج"]),
        ("ما ناتج ٩ - ٤؟", ["؟", "٤", "-", "٩", "ناتج"]),
        ("שלום abc (def) עולם", ["עולם", "abc", "(", "def", ")", "שלום"]),
        ("Was heißt كتاب جديد auf Deutsch?", ["Was", "heißt", "جديد", "كتاب", "auf", "?"]),
        ("رتب: eins، zwei، drei", ["drei", "zwei", "eins", "رتب"]),
        ("كتاب heißt auf Deutsch?", ["كتاب", "heißt", "Deutsch", "?"]),
        ("Hund یعنی چه؟", ["؟", "چه", "یعنی", "Hund"]),
        ("Übersetze: أنا أحب المدرسة", ["Übersetze", "المدرسة", "أنا"]),
        ("ترجم «der große Hund»", ["der", "Hund", "ترجم"]),
    ],
)
def test_words_numbers_and_gaps_stand_in_the_right_order(text, order):
    assert from_left_to_right(text, *reversed(order)) == order


def test_brackets_open_towards_what_they_enclose():
    text = "א (בג) ד"
    closing = painted(text).subsurface(marked(text, text.index(")")))
    assert pixels(closing) == pixels(painted("("))


def test_a_paragraph_from_right_to_left_begins_at_the_right_and_wraps_in_the_order_of_reading():
    lines = wrap(SCHOOL, 200, 16).lines
    assert (len(lines) > 1, "".join(line.text for line in lines)) == (True, SCHOOL)
    assert BOX.right - inked("שלום").right < 3 > inked("Hund كلب").left - BOX.left
    assert abs(inked("שלום", style=Style(across=CENTRE)).centerx - BOX.centerx) < 2
    both = "Hund\nكلب"
    assert marked(both, 0).right < BOX.centerx < marked(both, 5).left


@pytest.mark.parametrize("text", ["المدرسة", "שָׁלוֹם"])
def test_letters_are_revealed_from_the_right(text):
    edges = [inked(text, revealed=count) for count in (1, 4, len(text))]
    assert edges[0].left > edges[1].left > edges[2].left == inked(text).left
    assert {edge.right for edge in edges} == {inked(text).right}


def test_a_near_miss_is_marked_at_its_letter_with_its_vowel():
    spots = [marked("سلمت", place) for place in range(4)]
    assert [spot.left for spot in spots[:-1]] == [spot.right for spot in spots[1:]]
    assert spots[0].width > spots[1].width > 2
    assert marked("كَتَبَ", 3) == marked("كَتَبَ", 2) != marked("كَتَبَ", 1)


def test_the_caret_is_where_the_next_letter_goes():
    def caret(text):
        return block(text, BOX, Style()).paint(pygame.Surface((640, 360)), at_end=True)[0]

    assert 3 <= inked("مدرسة").left - caret("مدرسة") <= 6
    assert caret("مدرسة ") < caret("مدرسة") < caret("مدر")
    assert caret("עמוד 12") == marked("עמוד 12", 6).right
    assert abs(caret("x ∈ M") - inked("x ∈ M").right) < 3


@pytest.mark.parametrize("size", [12, 16, 22, 40])
def test_all_typefaces_stand_on_one_baseline(size):
    canvas = painted("H ם ℍ ه H", style=Style(size=size))
    bottoms = [blot.bottom for blot in blots(canvas)]
    assert max(bottoms) - min(bottoms) <= 1


@pytest.mark.parametrize("size", [16, 48])
def test_a_tall_mark_does_not_move_its_word(size):
    letter, *word = sorted(blots(painted("H أُ", style=Style(size=size))), key=lambda b: b.left)
    assert abs(letter.bottom - max(blot.bottom for blot in word)) <= 1


@pytest.mark.parametrize("text", [VOWELLED, "בְּרֵאשִׁית אֱלֹהִים לְךָ", "∮ ⋃ ∛ g"])
def test_a_line_is_as_tall_as_its_marks_need_and_shrinks_into_a_low_box(text):
    roomy = painted(text)
    exact = pygame.Rect(BOX.topleft, (BOX.width, wrap(text, BOX.width, 16).height))
    assert pixels(painted(text, exact)) == pixels(roomy)
    assert fit(text, BOX.width, 15, 16).height == 15


def test_lettering_and_widths_know_other_scripts():
    assert lettering("مرحبا 12", Style(outline=1)).width == text_width("مرحبا 12", 16) + 2


@needs_cjk
def test_chinese_wraps_between_ideographs_but_not_before_a_full_stop():
    layout = wrap("今天天气很好。我们去「公园」玩吧", 6 * 16, 16)
    assert [line.text for line in layout.lines] == ["今天天气很", "好。我们去", "「公园」玩吧"]
    assert not layout.broken
    assert pixels(painted("天")) != pixels(painted("好"))
    korean = wrap("한국어 문장입니다", 6 * 16, 16)
    assert [line.text for line in korean.lines] == ["한국어 ", "문장입니다"]


_LETTERS = "ابلمءی َّ\u200c\u200d\u200f\u202bשלָׁ12٣(»).-\n«a∈\u20d7◌天。ﻻ\U0001f600"


@settings(max_examples=30)
@given(st.text(_LETTERS, max_size=40), st.integers(40, 200))
def test_no_character_is_lost_and_nothing_leaves_its_box(text, width):
    lines = wrap(text, width, 12).lines
    assert "".join(line.text for line in lines) == text.replace("\n", "")
    assert all(text.startswith(line.text, line.start) for line in lines)
    assert all(line.mixed.width <= width for line in lines if line.mixed)
    box = pygame.Rect(20, 20, width, 40)
    drawn = inked(text, box, marks=frozenset({2, 5}), revealed=9)
    assert not drawn or box.contains(drawn)


def test_the_sweep_finds_such_text_cut_off_or_overlapping():
    def found(*boxes):
        def draw(canvas):
            for box in boxes:
                block(SCHOOL, box, Style()).paint(canvas, 1)

        return [flaw for flaw, _text in flaws(draw)]

    assert found((20, 20, 200, 80)) == []
    assert found((20, 20, 100, 30)) == ["cut off"]
    assert found((20, 20, 200, 80), (30, 60, 200, 80)) == ["overlap"]
    assert found((20, 20, 30, 300)) == ["broken word"]


@pytest.mark.parametrize(
    ("text", "spaced"),
    [
        ("ab 12", "a·b   1·2"),
        ("e\u0301x", "e\u0301·x"),
        (r"so \(a + b\)!", r"s·o   \(a + b\)!"),
        ("می\u200cروم 25 ab", "می\u200cروم   25   a·b"),
        ("שָׁלוֹם 3.5", "שָׁ·ל·וֹ·ם   3.5"),
        ("你好ab", "你好a·b"),
    ],
)
def test_spacing_tears_nothing_apart(text, spaced):
    assert spaced_out(text) == spaced.replace("·", THIN_SPACE)


def test_what_counts_as_showable_is_not_drawn_as_a_box():
    letters = "پچژگکیۀ۴۹٤؟،٪אךװ₪∈ℝ∠⊥⇌★"
    boxes = {pixels(painted(unknown)) for unknown in "ฆ\u0776\u05ef"}
    assert not missing_from(letters + "\u200c")
    assert not boxes & {pixels(painted(letter)) for letter in letters}
    assert missing_from("ฆ\u0776\u05ef") == set("ฆ\u0776\u05ef")
    assert typefaces.typeface_for("∈") is Typeface.MATH


def _messages(words):
    rows = "".join(f"{word};{meaning}\n" for word, meaning in zip(words, _MEANINGS, strict=True))
    reading = read_pack(rows.encode(), "words.csv")
    codes = ("missing-glyph", "unknown-script", "garbled-text")
    return [one.message(translator("en")) for one in reading.problems if one.kind.code in codes]


_MEANINGS = ("house", "door", "water")


def test_a_list_in_these_scripts_gets_no_warning():
    assert _messages(["بيت", "דֶּלֶת", "آب\u200cها"]) == []


@pytest.mark.parametrize("words", [["تيب", "ةسردم", "بلك"], ["תיב", "םולש", "בלכ"]])
def test_words_that_were_copied_backwards_out_of_a_pdf_are_in_doubt(words):
    (message,) = _messages(words)
    assert "backwards" in message
    assert _messages([word[::-1] for word in words]) == []


@pytest.mark.parametrize("installed", [True, False])
def test_chinese_without_its_font_names_the_package(monkeypatch, installed):
    monkeypatch.setattr(typefaces, "has_cjk_font", lambda: installed)
    messages = _messages(["房子", "とびら", "물"])
    assert bool(messages) != installed
    assert all("sudo apt install fonts-wqy-microhei" in message for message in messages)
