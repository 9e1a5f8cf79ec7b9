"""Worksheets are read back from the PDF, as a pupil and a teacher read them."""

import io
import re
from dataclasses import replace

import pdfplumber
import pytest

from kiosk.base.i18n import translator
from kiosk.base.progress import unwatched
from kiosk.reports.printing import stored
from kiosk.reports.printing.document import Document
from kiosk.reports.printing.files import worksheets_file
from kiosk.reports.printing.planning import Planner, Section, Sheet
from kiosk.reports.printing.typesetting import Style, Typesetter
from kiosk.reports.printing.wishes import Wishes
from kiosk.reports.printing.worksheets import worksheets_pdf
from kiosk.storage.pupils.classes import load_classes
from tests.printouts import pages_of
from tests.reports.test_activities import Held
from tests.samples import ANIMALS, CHOICES, VERBS, pack_text, playable, short_pack
from tests.school import School
from tests.sweep import longest_pack

_ = translator("en")
MM = 72 / 25.4


def planned(text, **wishes):
    return Planner(playable(text), Wishes(**wishes), lambda _picture: False, _).for_topics()


def printed(plan):
    return worksheets_pdf(plan, {}, "en", unwatched)


def dealt(lines, *pieces):
    """One question, with its pieces shuffled into this order."""
    plan = planned(short_pack(lines))
    task = replace(plan.sheets[0].sections[0].tasks[0], pieces=pieces)
    return printed(replace(plan, sheets=[Sheet([Section("", [task])])]))


def from_the_left(pdf, signs):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        found = [char for char in document.pages[0].chars if char["text"] in signs]
    return "".join(char["text"] for char in sorted(found, key=lambda char: char["x0"]))


def for_the_class(school, **wishes):
    (own,) = load_classes(school.database)
    pupils = stored.pupils_of(school.database, own, school.pack)
    planner = Planner(school.pack, Wishes(**wishes), lambda _picture: False, _)
    return planner.for_pupils(own.name, pupils, frozenset())


def test_the_key_names_the_letter_that_the_answer_has_on_the_sheet():
    sheet, key = pages_of(printed(planned(short_pack(CHOICES))))
    asked = re.findall(r"(\d) Pick the past of (\w+)\. (\D+)", sheet)
    assert len(asked) == len(VERBS)
    for number, verb, options in asked:
        (letter,) = re.findall(rf"([A-D]) {VERBS[verb]}\b", options)
        assert f"{number} {letter} {VERBS[verb]}" in key


def test_the_key_of_an_order_and_of_groups_follows_the_shuffle():
    order = dealt("FRAGE: Grow!\nREIHENFOLGE: egg | larva | beetle\n", "larva", "beetle", "egg")
    assert "2 – 3 – 1" in pages_of(order)[1]
    lines = "FRAGE: Sort!\nGRUPPE: Birds: owl | hen\nGRUPPE: Fish: cod | eel\n"
    sheet, key = pages_of(dealt(lines, "cod", "owl", "hen", "eel"))
    assert "A cod B owl C hen D eel" in sheet
    assert "Birds: B owl C hen Fish: A cod D eel" in key


def test_the_key_of_an_order_from_the_right_lies_as_its_squares_do():
    pdf = dealt("FRAGE: رتب\nREIHENFOLGE: x | y | z\n", "y", "z", "x")
    assert from_the_left(pdf, "xyz") == "xzy"
    assert "1 – 3 – 2" in pages_of(pdf)[1]


@pytest.mark.parametrize("prompt", ["Build it.", "رتب"])
def test_word_cards_run_as_their_sentence_does_and_so_never_spell_it_out(prompt):
    assert from_the_left(dealt(f"FRAGE: {prompt}\nSATZ: X Y Z\n", *"ZYX"), "XYZ") == "ZYX"
    assert from_the_left(dealt(f"FRAGE: {prompt}\nSATZ: א ב ג\n", *"גבא"), "אבג") == "אבג"


def test_a_short_question_from_the_right_starts_at_the_right_edge_among_others():
    pdf = printed(planned(short_pack("FRAGE: מי?\nANTWORT: b\nFRAGE: Who?\nANTWORT: a\n")))
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        left = {char["text"]: char["x0"] / MM for char in document.pages[0].chars}
    assert left["1"] > 180
    assert left["2"] < 30


def test_arabic_letters_join_across_their_vowel_marks():
    pdf = Document("")
    pdf.add_page()
    setter = Typesetter(pdf)
    marked, plain = (setter.text(word, 100, Style()).width for word in ("كِتَابٌ", "كتاب"))
    pdf.output()  # closes the font
    assert marked == pytest.approx(plain)


def test_a_sheet_shows_no_written_answer_spoken_text_or_explanation():
    lines = (
        "FRAGE: Past of go?\nANTWORT: went\nFALSCH: goed | gone | goes\nERKLÄRUNG: irregular\n\n"
        "FRAGE: Write it.\nSPRICH: en: because\nANTWORT: because\n\n"
        "FRAGE: Столица <b>{nb}</b>?\nANTWORT: Москва\nAUCH RICHTIG: Moskva\n"
    )
    sheet, key = pages_of(printed(planned(short_pack(lines), in_writing=True)))
    assert "Столица <b>{nb}</b>?" in sheet
    for secret in "went", "irregular", "because", "Москва", "Moskva":
        assert secret in key
        assert secret not in sheet


def test_of_two_questions_that_answer_each_other_one_is_left_out():
    plan = planned(short_pack("FRAGE: dog\nANTWORT: Hund\nFRAGE: Hund\nANTWORT: dog\n"))
    assert len(plan.questions()) == 1
    assert plan.remarks == ["Left out, since they would give away another answer: 1"]


def test_the_words_of_a_list_are_jumbled():
    (sheet,) = planned(ANIMALS).sheets
    tasks = [task for section in sheet.sections for task in section.tasks]
    assert len(tasks) == 6
    for task in tasks:
        letters, word = task.pieces[0].split(), list(task.question.answer.upper())
        assert letters != word
        assert sorted(letters) == sorted(word)


def test_a_question_whose_picture_is_damaged_is_left_out():
    plan = planned(short_pack("BILD: 🦔\nANTWORT: hedgehog\n"))
    assert (plan.sheets, plan.remarks) == ([], ["Left out, since a picture is damaged: 1"])


def test_the_longest_texts_stay_on_the_paper():
    pdf = printed(planned(longest_pack("deutsch"), questions=3))
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        chars = [char for page in document.pages for char in page.chars]
    assert len(chars) > 2000
    assert max(char["x1"] for char in chars) < 195 * MM
    assert max(char["bottom"] for char in chars) < 275 * MM


def test_a_title_does_not_lead_the_file_out_of_its_folder():
    name = worksheets_file(planned(pack_text(title="../../<b>")), {}, "en", unwatched).name
    assert name == "Worksheet ..-..--b- Simple past.pdf"


def test_a_pupils_sheet_has_what_that_pupil_still_gets_wrong(database):
    school = School(database).stock(pack_text())
    ada, bo = school.enrol("Ada"), school.enrol("Bo")
    school.enrol("Cem")
    school.visit(ada, (0, "x"), (3, "x"), (6, "x"), (1, "saw"))
    school.visit(ada, (0, "went"))
    school.visit(bo, (2, "x"), (2, "took"), (7, "x"))  # he had only just seen the solution
    plan = for_the_class(school, questions=2)
    *sheets, key = pages_of(printed(plan))
    asked = [re.findall(r"Ada|Bo|Cem|(?<=Past of )\w+", sheet) for sheet in sheets]
    assert asked[:2] == [["Ada", "eat", "bring"], ["Bo", "take", "think"]]
    assert len(asked[2]) == 3
    assert "Ada (still wrong at the cabinet: 2) 1 ate 2 brought" in key
    assert "Bo (still wrong at the cabinet: 2) 1 took 2 thought" in key
    assert "no mistakes to practise here, and get other questions: 1" in key


def test_on_both_sides_nobody_shares_a_sheet_with_another_pupil_or_the_key(database):
    school = School(database).stock(pack_text())
    for name in "Ada", "Bo":
        school.enrol(name)
    pages = pages_of(printed(for_the_class(school, two_sided=True)))
    assert [page.split()[1:2] for page in pages] == [["Ada"], [], ["Bo"], [], ["Answer"]]


def test_a_wrong_card_in_a_class_quiz_counts_as_a_mistake(database):
    school = School(database).stock(pack_text())
    ada = school.enrol("Ada")
    Held(school).cards(2, {ada: "taked"})
    assert [one.answer for one in for_the_class(school, questions=1).questions()] == ["took"]
