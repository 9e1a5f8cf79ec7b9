"""What the teacher sees on the page is what is read.

`saved/quiz.*`, `formula.*` and `vocabulary.pdf` are Word files that LibreOffice 7.4 has converted.
"""

import datetime
import io

import pptx
import pytest
from docx.enum.text import WD_COLOR_INDEX
from docx.shared import RGBColor

from kiosk.packs import limits
from kiosk.packs.files.cell_formats import displayed
from kiosk.packs.files.document import DATE
from tests.packs.imports.documents import WordFile, anki_package, pdf_of, word_quiz
from tests.packs.imports.reading import asked, imported, pairs, sure, topics, workbook
from tests.packs.imports.test_files import saved
from tests.samples import codes, short_pack


@pytest.mark.parametrize("name", ["quiz.odt", "quiz.rtf", "quiz.pdf", "quiz.html"])
def test_a_quiz_with_automatic_letters_and_a_bold_key_from_any_program(name):
    long = (
        "What is H₂O called when it is frozen, as it is on the pond behind our school in most"
        " winters, or on a puddle?"
    )
    assert asked(sure(saved(name))) == [
        (long, ("ice",), ("steam", "rain"), "choice"),
        ("What is 10²?", ("100",), ("20", "102"), "choice"),
        ("Bees make ___ from nectar.", ("honey",), ("milk", "silk"), "choice"),
    ]


def test_word_counts_its_lists_as_they_are_displayed():
    file = WordFile()
    for prompt, key in (("Which is a tree?", "B"), ("Which is a flower?", "A")):
        file.line(prompt, level=0).line("rose", level=1).line("ash", level=1).line(f"Answer: {key}")
    reading = sure(file.saved())
    assert pairs(reading) == [("Which is a tree?", "ash"), ("Which is a flower?", "rose")]
    assert reading.lines[4:7] == ["2. Which is a flower?", "A) rose", "B) ash"]


@pytest.mark.parametrize(
    "look",
    [{"highlight_color": WD_COLOR_INDEX.YELLOW}, {"underline": True}, {"rgb": RGBColor(0, 150, 0)}],
)
def test_the_key_may_be_highlighted_underlined_or_coloured(look):
    file = WordFile("1. Which is a tree?", "a) rose").line(("b) ash", look)).line("c) fern")
    assert pairs(sure(file.saved())) == [("Which is a tree?", "ash")]


def equation(xml):
    return f"<m:oMath>{xml}</m:oMath>"


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def fraction(above, below):
    return f"<m:f><m:num>{math(above)}</m:num><m:den>{math(below)}</m:den></m:f>"


ROUND = '<m:dPr><m:begChr m:val="("/><m:endChr m:val=")"/></m:dPr>'


@pytest.mark.parametrize(
    ("parts", "seen"),
    [
        (["Paris", (" (secret)", {"hidden": True})], "Paris"),
        ([("Lyon ", {"strike": True}), "Paris"], "Paris"),
        (
            [
                "<w:del><w:r><w:delText>5</w:delText></w:r></w:del><w:ins><w:r><w:t>4</w:t></w:r></w:ins>"
            ],
            "4",
        ),
        (["6 ", '<w:r><w:sym w:font="Symbol" w:char="F0B8"/></w:r>', " 2"], "6 ÷ 2"),
        (["2", ("p", {"name": "Symbol"})], "2π"),
        (["She", ("\t", {"underline": True}), "home."], "She ___ home."),
        (
            ["3", ("rd", {"superscript": True}), " and 2", ("k", {"superscript": True})],
            "3rd and 2^k",
        ),
        ([equation(fraction(1, 3) + math("+") + fraction(1, 6))], r"\(\frac{1}{3}+\frac{1}{6}\)"),
        ([equation(fraction("a+b", "2c"))], r"\(\frac{a+b}{2c}\)"),
        ([equation(math(2) + fraction(1, 2))], r"\(2\frac{1}{2}\)"),
        ([equation(math(5) + f"<m:d>{ROUND}<m:e>{math('x-1')}</m:e></m:d>")], "5(x - 1)"),
        ([equation(math("50% of 8"))], "50% of 8"),
    ],
)
def test_what_a_word_file_shows(parts, seen):
    file = WordFile().line("Question: ", *parts).line("Answer: so it is")
    assert pairs(sure(file.saved())) == [(seen, "so it is")]


def test_libreoffices_formula_is_read_and_a_stacked_one_in_a_pdf_is_not():
    assert pairs(sure(saved("formula.odt"))) == [
        (r"What is \(\frac{1}{2x}\) if x is 2?", "a quarter")
    ]
    assert "needs-formula" in codes(imported(saved("formula.pdf")))


def test_a_pdfs_table_goes_on_over_the_page():
    found = pairs(sure(saved("vocabulary.pdf")))
    assert found[:2] == [("the door", "die Tür"), ("big", "groß; riesig")]
    assert found[2:] == [(f"word {n}", f"Wort {n}") for n in range(60)]


def test_a_pdf_may_raise_and_lower_digits_without_moving_its_line():
    def shifted(digit, rise):
        return f"/F 8 Tf {rise} Ts ({digit}) Tj /F 10 Tf 0 Ts"

    page = (
        f"BT /F 10 Tf 16 TL 50 700 Td (Q: What is 3) Tj {shifted(4, 5)} (?) Tj (A: 81) '"
        f" (Q: What is water?) ' (A: H) ' {shifted(2, -5)} (O) Tj ET"
    )
    assert pairs(sure(pdf_of(page))) == [("What is 3⁴?", "81"), ("What is water?", "H₂O")]


def test_a_long_pdf_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 1)
    assert codes(imported(saved("vocabulary.pdf"))) == ["file-too-large"]


def test_a_logo_above_a_quiz_is_no_question():
    file = WordFile().picture().line("1. Is moss a tree?").line("Answer: no")
    assert pairs(sure(file.saved())) == [("Is moss a tree?", "no")]


def test_a_pack_with_automatic_numbers_is_still_a_pack():
    file = WordFile(*short_pack("").splitlines()).line("FRAGE: Moss?", level=0).line("ANTWORT: no")
    assert pairs(sure(file.saved())) == [("Moss?", "no")]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1067, "00000", "01067"),
        (2.75, "# ?/?", "2 3/4"),
        (0.375, "?/8", "3/8"),
        (12, '0 "kg"', "12 kg"),
        (1234.5, "#,##0.00\\ [$€-407]", "1.234,50 €"),
        (-3, "0;\\(0\\)", "(3)"),
        (0.125, "0.0%", "12,5%"),
        (0.5, "0.00%", "50%"),
        (2 / 3, "0.00", "0,67"),
        (30000, "0.0E+00", "3,0E+04"),
        (123456, "000-000", "123-456"),
        (0.1 + 0.2, "General", "0,3"),
        (datetime.datetime(1989, 11, 9), "dd.mm.yyyy", "09.11.1989"),
        (datetime.datetime(2026, 2, 1), "dd.mm.yyyy", DATE),
        (datetime.datetime(1945, 3, 1), "mmm-yy", DATE),
    ],
)
def test_a_cell_reads_as_displayed(value, code, shown):
    assert displayed(value, code, "de") == shown


def test_a_sheet_without_what_is_hidden_or_struck_out():
    def fill(book, sheet):
        sheet.set_row(2, options={"hidden": True})
        sheet.set_column(1, 1, options={"hidden": True})
        sheet.write("C4", "cow", book.add_format({"font_strikeout": True}))
        sheet.write_rich_string("A5", "10", book.add_format({"font_script": 1}), "3")
        sheet.merge_range("A6:A7", "Bank", book.add_format())

    rows = [("Frage", "x", "Antwort"), ("Hund", "x", "dog"), ("Maus", "x", "mouse"), ("Kuh", "x")]
    more = [("", "", "1000"), ("", "", "bench"), ("", "", "bank")]
    reading = sure(workbook(*rows, *more, fill=fill))
    assert pairs(reading) == [("Hund", "dog"), ("10³", "1000"), ("Bank", "bench"), ("Bank", "bank")]


def test_slides_without_the_hidden_ones():
    deck = pptx.Presentation()
    for title, body in (
        ("Which is a tree?", "A) rose\nB) ash\nAnswer: B"),
        ("Which is a draft?", "A) this\nB) that\nAnswer: A"),
        ("Which is a bird?", "A) owl\nB) bat\nAnswer: A"),
    ):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, body
    deck.slides[1].element.set("show", "0")
    deck.save(file := io.BytesIO())
    assert pairs(sure(file.getvalue())) == [
        ("Which is a tree?", "ash"),
        ("Which is a bird?", "owl"),
    ]


def test_markdown_keeps_its_lines_sums_and_gaps():
    text = (
        "## Sums\n\n1. **What is 2*3*4?**\n   - [ ] 234\n   - [x] `24`\n"
        "1. Half of \\(\\frac{1}{2}\\) is ___ ~~never~~ here.\n   - **1/4**\n   - 1\n"
    )
    reading = sure(text.replace("**1/4**", "1/4 ✅"))
    assert pairs(reading) == [
        ("What is 2*3*4?", "24"),
        (r"Half of \(\frac{1}{2}\) is ___ here.", "1/4"),
    ]
    assert [question.line for question in reading.pack.questions()] == [3, 6]
    assert topics(reading) == [("Sums", 2)]


def test_a_web_page():
    page = (
        "<!DOCTYPE html><title>x</title><script>a;b</script><table><tr><th>Deutsch<th>English"
        '<tr><td title="a>b">Hund<td>dog<span hidden>!</span><tr><td>groß'
        "<td>big<br><del>fat</del>tall"
    )
    assert pairs(sure(page)) == [("Hund", "dog"), ("groß", "big; tall")]


@pytest.mark.parametrize("modern", [True, False])
def test_an_anki_package(modern):
    notes = [
        ("<b>Hund</b>", "[sound:a.mp3]", "dog"),
        ("Katze", "", "cat<br>kitten"),
        ("{{c1::Owls}} eat mice.", "At night.", ""),
    ]
    reading = sure(anki_package(["Front", "Audio", "Back"], notes, modern=modern))
    assert pairs(reading) == [("Hund", "dog"), ("Katze", "cat; kitten"), ("___ eat mice.", "Owls")]
    assert (reading.format, topics(reading)) == ("anki", [("Pets", 3)])


def test_an_anki_package_that_unpacks_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 10_000)
    package = anki_package(["Front", "Back"], [("a", "b")], modern=True)
    assert codes(imported(package)) == ["file-too-large"]


def test_a_word_quiz_is_sure():
    quiz = word_quiz(("Which is a tree?", 1, "rose", "ash"), ("Which flies?", 0, "owl", "eel"))
    assert topics(sure(quiz)) == [("Our quiz", 2)]
