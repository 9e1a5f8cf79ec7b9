"""Short ways to say what a file became."""

import io
import zipfile
from pathlib import Path

import xlsxwriter

from kiosk.packs.import_options import ImportOptions
from kiosk.packs.lumara.writing import as_text
from kiosk.packs.reading import read_pack


def imported(data, language="en", folder=None, **options):
    """Every file of these tests must come back with the same questions: as it is kept if it has
    media, and otherwise converted.
    """
    data = data.encode() if isinstance(data, str) else data
    chosen = ImportOptions(**options)
    reading = read_pack(data, "List", language, options=chosen, folder=folder)
    if reading.media:
        again = read_pack(reading.source, "List", language, options=chosen)
        assert (again.pack, said(again)) == (reading.pack, said(reading))
    elif reading.pack and reading.pack.topics:
        again = read_pack(as_text(reading.pack, language).encode())
        assert again.pack, again.problems
        assert again.pack.digest() == reading.pack.digest()
    return reading


def questions(reading):
    return [question for _topic, question in reading.pack.in_file_order()]


def pairs(reading):
    return [(question.prompt, question.answer) for question in questions(reading)]


def asked(reading):
    return [(q.prompt, q.answers, q.wrong, "+".join(q.forms)) for q in questions(reading)]


def items(reading):
    """Each order with its steps, and each question to sort with its groups."""
    return [(q.prompt, q.steps or dict(q.bins)) for q in questions(reading) if q.items]


def said(reading):
    return [(problem.line, problem.kind.code) for problem in reading.problems]


def topics(reading):
    return [(topic.title, len(topic.questions)) for topic in reading.pack.topics]


def workbook(*rows, fill=None, **sheets):
    """An xlsx file. `fill` is given the book and its first sheet."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, lines in (sheets or {"Sheet1": rows}).items():
            sheet = book.add_worksheet(name)
            for number, cells in enumerate(lines):
                sheet.write_row(number, 0, cells)
        if fill:
            fill(book, book.worksheets()[0])
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def doubts(reading):
    return [doubt.kind.code for doubt in reading.doubts]


def sure(data, language="en", **options):
    """Read a file, and assert that it loads without asking the teacher."""
    reading = imported(data, language, **options)
    assert reading.sure, [problem.kind.code for problem in reading.problems]
    return reading


def saved(name):
    """A file as another program has saved it."""
    return (Path(__file__).with_name("saved") / name).read_bytes()
