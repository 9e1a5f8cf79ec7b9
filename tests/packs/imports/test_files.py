"""Office files, and files that are not what they seem.

Those in `saved/` were typed into LibreOffice 7.4 with its automatic quotes, dashes and capitals.
"""

import io
import zipfile

import docx
import pytest

from kiosk.learning.judging import judge_written
from kiosk.packs.search import search
from tests.packs.imports.reading import (
    imported,
    pairs,
    questions,
    said,
    saved,
    topics,
    unzipped,
    workbook,
    zipped,
)
from tests.samples import codes

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))


@pytest.mark.parametrize("name", ["pack.docx", "pack.odt", "pack.rtf"])
def test_a_pack_that_was_typed_into_a_word_processor(name):
    reading = imported(saved(name))
    hot, _half, minus, dog = questions(reading)
    assert (reading.format, reading.pack.id, hot.line) == ("lumara", "writer", 8)
    assert (hot.prompt, hot.wrong) == (
        "what’s the opposite of “hot” – in one word?",
        ("warm", "isn’t hot", "wet"),
    )
    assert judge_written(minus, "-3").right
    assert dog.answer == "it’s Tom’s dog."


@pytest.mark.parametrize("name", ["table.docx", "table.odt", "table.rtf"])
def test_a_table_in_a_document(name):
    assert pairs(imported(saved(name))) == [
        ("die Tür", "door"),
        ("groß", "big, tall"),
        ("Wasser", "H₂O"),
    ]


def word_file(*paragraphs):
    """Each is a style and a text."""
    document = docx.Document()
    for style, text in paragraphs:
        document.add_paragraph(text, style)
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_a_quizs_headings_are_its_topics_and_no_part_of_a_question():
    options = [("Normal", text) for text in ("a) yes", "b) no", "Answer: a")]
    reading = imported(
        word_file(
            ("Title", "Class 6"),
            ("Heading 1", "Romans"),
            ("Normal", "Did they speak"),
            ("Normal", "Latin?"),
            *options,
            ("Heading 1", "Greeks"),
            ("Heading 2", "Did they sail?"),
            *options,
        )
    )
    assert pairs(reading) == [("Did they speak Latin?", "yes"), ("Did they sail?", "yes")]
    assert (topics(reading), said(reading)) == ([("Romans", 1), ("Greeks", 1)], [])


@pytest.mark.parametrize(("above", "topic"), [("Romans", "Romans"), ("multichoice", "List")])
def test_a_plain_title_above_a_numbered_question_is_its_topic(above, topic):
    reading = imported(f"{above}\n1. Did they speak Latin?\na) yes\nb) no\nAnswer: a\n")
    assert (pairs(reading), topics(reading)) == (
        [("Did they speak Latin?", "yes")],
        [(topic, 1)],
    )


@pytest.mark.parametrize("name", ["sheet.xlsx", "sheet.ods", "sheet.xls"])
def test_a_sheet_that_was_typed_into_a_spreadsheet(name):
    reading = imported(saved(name))
    answers = [answer.lower() for _prompt, answer in pairs(reading)]
    assert answers == ["it’s cold", "50%", "0.5", "7:30", "-3", "true"]
    assert said(reading) == [(7, "date-cell")]
    assert judge_written(questions(reading)[0], "It's cold").right


def test_tracked_changes_are_read_as_accepted():
    parts = unzipped(saved("pack.docx"))
    changed = (
        b"cold</w:t></w:r><w:del><w:r><w:delText>ish</w:delText></w:r></w:del><w:ins><w:r>"
        b"<w:t>er</w:t></w:r></w:ins>"
    )
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"cold</w:t></w:r>", changed)
    assert questions(imported(zipped(parts)))[0].answer == "colder"


def changed(data, member, old, new):
    parts = unzipped(data)
    assert old in parts[member]
    return zipped(parts | {member: parts[member].replace(old, new)})


def test_a_sheet_with_a_million_empty_rows_loads():
    empty = b'<row r="1048576"><c r="B1048576"/></row></sheetData>'
    assert pairs(
        imported(changed(workbook(("a", "b")), "xl/worksheets/sheet1.xml", b"</sheetData>", empty))
    ) == [("a", "b")]
    rows = (
        b'<table:table-row table:number-rows-repeated="1048000">'
        b'<table:table-cell table:number-columns-repeated="1024"/></table:table-row></table:table>'
    )
    assert (
        len(pairs(imported(changed(saved("sheet.ods"), "content.xml", b"</table:table>", rows))))
        == 6
    )


def test_a_cell_in_the_last_corner_costs_nothing():
    far = workbook(("a", "b"), fill=lambda _book, sheet: sheet.write("XFD1048576", "x"))
    assert pairs(imported(far)) == [("a", "b")]


def too_large():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(51 << 20))
    return packed.getvalue()


ENTITY = b'<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>'
BAD = {
    "an archive that unpacks too large": (too_large, "file-too-large"),
    "entities in XML": (
        lambda: b'<?xml version="1.0"?>' + ENTITY + b"<quiz>&b;</quiz>",
        "xml-entities",
    ),
    "entities in a document": (
        lambda: changed(
            saved("pack.docx"), "word/document.xml", b"<w:document", ENTITY + b"<w:document"
        ),
        "xml-entities",
    ),
    "XML nested without end": (lambda: b"<quiz>" + b"<a>" * 5000, "file-too-large"),
    "half an XML file": (lambda: b"<quiz>\n<question>", "damaged"),
    "half an xlsx": (lambda: saved("sheet.xlsx")[:3000], "damaged"),
    "half an xls": (lambda: saved("sheet.xls")[:3000], "damaged"),
    "half an RTF": (lambda: saved("pack.rtf")[:-200], "damaged"),
    "a locked xlsx": (lambda: saved("password.xlsx"), "password"),
    "a locked xls": (lambda: saved("password.xls"), "password"),
    "a locked odt": (lambda: saved("password.odt"), "password"),
    "a picture": (lambda: PNG, "not-text"),
    "a program": (lambda: b"\x7fELF" + bytes(range(256)) * 4, "not-text"),
    "an old Word file": (lambda: saved("pack.doc"), "not-plain-text"),
    "half a PDF": (lambda: b"%PDF-1.7\n", "damaged"),
    "H5P": (lambda: zipped({"h5p.json": "{}", "content/content.json": "{}"}), "other-program"),
    "a QTI package": (
        lambda: zipped({"imsmanifest.xml": '<r type="imsqti_xmlv1p2"/>'}),
        "other-program",
    ),
    "a QTI item": (lambda: b'<?xml version="1.0"?><questestinterop/>', "other-program"),
    "a zip in a zip": (lambda: zipped({"inner.zip": zipped({"list.txt": "a;b"})}), "not-text"),
    "a Pages file": (lambda: zipped({"Index/Document.iwa": b""}), "not-plain-text"),
    "too many rows": (lambda: b"a;b\n" * 10_001, "too-many-questions"),
    "marks": (lambda: b"Name;Vorname;Note\nKoch;Mia;2\n", "not-a-pack"),
    "a web page": (
        lambda: b"<!DOCTYPE html><html><p>Welcome to our school.</p></html>",
        "not-a-pack",
    ),
}


@pytest.mark.parametrize("name", BAD)
def test_a_clear_refusal(name):
    make, code = BAD[name]
    reading = imported(make())
    assert (reading.pack, codes(reading)) == (None, [code])


def test_what_loads_by_itself_from_where(tmp_path):
    files = {
        "6b/Verben.docx": saved("pack.docx"),
        "6b/Verben.rtf": saved("pack.rtf"),
        "6b/Tabelle.docx": saved("table.docx"),
        "6b/Liste.csv": b"a;b\nc;d",
        "6b/Quiz.gift": b"One? {=1}",
        "Pakete/Liste.csv": b"a;b\nc;d",
        "Pakete/Crash.xlsx": BAD["half an xlsx"][0](),
        "Pakete/Foto.txt": PNG,
        "packs/unit 2/Quiz.gift": b"One? {=1}",
    }
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    assert {find.name: bool(find.reading.pack) for find in search(tmp_path).finds} == {
        "6b/Verben.docx": True,
        "6b/Verben.rtf": True,
        "Pakete/Liste.csv": True,
        "Pakete/Crash.xlsx": False,
        "Pakete/Foto.txt": False,
        "packs/unit 2/Quiz.gift": True,
    }
