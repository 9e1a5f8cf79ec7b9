"""Downloading a pack, and editing a spreadsheet as text."""

import pytest

from kiosk.web.texts import download, editable
from tests.packs.imports.reading import pairs, said, topics, workbook
from tests.samples import ANIMALS, TYPED, pack_text, read, trainer
from tests.web.sending import WORDS, upload


def test_an_import_is_downloaded_as_a_pack_that_names_what_was_left_out():
    sent = upload(WORDS, name="Unit 1.csv", direction="both", language="es")
    file = download(sent)
    again = read(file["text"])
    assert (file["name"], again.format) == ("Unit 1.txt", "lumara")
    assert again.pack.digest() == sent.read().pack.digest()
    assert file["text"].endswith("# Left out: “Maus” has no answer. Add one.\n# > Maus;\n")


def test_a_pack_is_downloaded_with_its_comments_and_unfinished_questions():
    text = "# ask about this\n" + pack_text(trainer(1, TYPED + "FRAGE: Past of be?\n"))
    assert download(upload(text.encode("utf-16")))["text"] == text


def test_a_word_list_keeps_its_words_and_gains_none_from_the_comments():
    sent = upload(ANIMALS + "1234\n")
    text = download(sent)["text"]
    assert "# > 1234" in text
    assert [w.answer for w in read(text).pack.recorded()] == [
        w.answer for w in sent.read().pack.recorded()
    ]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('../Bär: "1/2"?', "Bär 1 2.txt"),
        ("...", "My questions.txt"),
        ("a" * 500, "a" * 60 + ".txt"),
    ],
)
def test_the_file_is_named_after_the_title_as_far_as_a_stick_allows(title, name):
    assert download(upload(pack_text(title=title)))["name"] == name


def test_a_pack_with_errors_is_not_offered_as_playable():
    assert list(download(upload(pack_text(subject="")))) == ["refusal"]


def test_a_sheet_becomes_lines_with_the_same_numbers_and_problems():
    rows = [("Hund", "dog"), (), ("Maus", ""), ("tun", 'do; "make"'), ("Katze", "cat")]
    text = editable(upload(workbook(*rows)))["text"]
    assert text == 'Hund;dog\n\nMaus;\ntun;"do; ""make"""\nKatze;cat\n'
    assert said(read(text)) == [(3, "no-answer")]


def test_a_cell_that_became_a_date_is_left_to_fill_in():
    def spoil(book, sheet):
        sheet.write_number(2, 1, 45000, book.add_format({"num_format": "dd.mm.yyyy"}))

    sheet = workbook(("Hund", "dog"), ("Katze", "cat"), ("three quarters",), fill=spoil)
    assert said(read(editable(upload(sheet))["text"])) == [(3, "no-answer")]


def test_sheets_stay_topics_and_a_hidden_one_is_mentioned():
    def hide(book, _sheet):
        book.worksheets()[2].hide()

    pets, food = [("Hund", "dog"), ("Katze", "cat")], [("Brot", "bread"), ("Ei", "egg")]
    text = editable(upload(workbook(Pets=pets, Food=food, Old=pets, fill=hide)))["text"]
    assert topics(read(text)) == [("Pets", 2), ("Food", 2)]
    assert "# Tip: The hidden sheet “Old” is left out." in text


def test_each_sheet_keeps_its_own_headers():
    first, second = (
        [("Question", "Answer"), ("Hund", "dog")],
        [("Answer", "Question"), ("egg", "Ei")],
    )
    reply = editable(upload(workbook(Pets=first, Food=second)))
    assert (pairs(read(reply["text"])), list(reply)) == ([("Hund", "dog"), ("Ei", "egg")], ["text"])


def test_sheets_whose_columns_were_picked_become_a_pack():
    first = [("Question", "Answer"), ("Hund", "dog"), ("Maus", "")]
    second = [("bread", "Brot"), ("egg", "Ei")]
    picked = [{"sheet": "Food", "asked": 1, "answered": 0}]
    reply = editable(upload(workbook(Pets=first, Food=second), columns=picked))
    assert pairs(read(reply["text"])) == [("Hund", "dog"), ("Brot", "bread"), ("Ei", "egg")]
    assert "“Maus” has no answer" in reply["text"]
    assert "listed at its end" in reply["notice"]


def test_a_pack_typed_into_cells_becomes_its_lines_even_with_errors():
    lines = pack_text(trainer(name="")).splitlines()
    text = editable(upload(workbook(*(line.split(" ", 1) for line in lines))))["text"]
    assert text.strip().splitlines() == [line.strip() for line in lines[:-1]]
