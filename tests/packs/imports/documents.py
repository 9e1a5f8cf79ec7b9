"""Word files and Anki packages, as their programs lay them out."""

import io
import json
import sqlite3
from contextlib import closing

import docx
import zstandard
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.packs.imports.reading import zipped

PIXEL = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de"
    "0000000c49444154789c63f8cfc0000003010100c9fe92ef0000000049454e44ae426082"
)
_LETTERED = f"""<w:abstractNum {nsdecls("w")} w:abstractNumId="70">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="upperLetter"/>
<w:lvlText w:val="%2)"/></w:lvl>
</w:abstractNum>"""


class WordFile:
    def __init__(self, *lines, template=None):
        self.document = docx.Document(template)
        numbering = self.document.part.numbering_part.element
        numbering.insert(0, parse_xml(_LETTERED))
        self._list = numbering.add_num(70).numId
        for line in lines:
            self.line(line)

    def line(self, *parts, level=None, style=None):
        """A part is a text, a text with its font's attributes, or XML. `level` numbers it."""
        paragraph = self.document.add_paragraph(style=style)
        for part in parts:
            text, look = (part, {}) if isinstance(part, str) else part
            if text.startswith("<"):
                paragraph._p.extend(parse_xml(f"<w:p {nsdecls('w', 'm')}>{text}</w:p>"))
                continue
            font = paragraph.add_run(text).font
            for name, value in look.items():
                setattr(font.color if name == "rgb" else font, name, value)
        if level is not None:
            numbered = paragraph._p.get_or_add_pPr().get_or_add_numPr()
            numbered.get_or_add_ilvl().val, numbered.get_or_add_numId().val = level, self._list
        return self

    def picture(self):
        self.document.add_picture(io.BytesIO(PIXEL))
        return self

    def table(self, *rows):
        table = self.document.add_table(len(rows), max(map(len, rows)), "Table Grid")
        for row, texts in zip(table.rows, rows, strict=True):
            for cell, text in zip(row.cells, texts, strict=False):
                cell.text = text
            if len(texts) == 1:
                row.cells[0].merge(row.cells[-1])
        return self

    def saved(self):
        self.document.save(file := io.BytesIO())
        return file.getvalue()


def word_quiz(*questions):
    """Each is a prompt, the place of the right option, and the options. The key is bold."""
    file = WordFile().line("Our quiz", style="Heading 1")
    for prompt, right, *options in questions:
        file.line(prompt, level=0)
        for place, option in enumerate(options):
            file.line((option, {"bold": place == right}), level=1)
    return file.saved()


def anki_package(fields, notes, *, modern, card=None):
    """A `card` has the templates of its front and back. By default, the first field is in front."""
    shown = ["{{" + name + "}}" for name in fields]
    card = card or (shown[0], "".join(shown))
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE notes (id, mid, flds); CREATE TABLE cards (nid, did)")
        for number, note in enumerate(notes):
            database.execute("INSERT INTO notes VALUES (?, 7, ?)", (number, "\x1f".join(note)))
            database.execute("INSERT INTO cards VALUES (?, 3)", (number,))
        if modern:
            database.executescript(
                "CREATE TABLE fields (ntid, ord, name); CREATE TABLE decks (id, name);"
                "CREATE TABLE templates (ntid, ord, config);"
                "INSERT INTO decks VALUES (3, 'Words' || char(31) || 'Pets')"
            )
            database.executemany("INSERT INTO fields VALUES (7, ?, ?)", enumerate(fields))
            front, back = (side.encode() for side in card)
            config = b"\n%c%s\x12%c%s" % (len(front), front, len(back), back)
            database.execute("INSERT INTO templates VALUES (7, 0, ?)", [config])
        else:
            cards = [{"qfmt": card[0], "afmt": card[1]}]
            kinds = {7: {"flds": [{"name": name} for name in fields], "tmpls": cards}}
            about = json.dumps({3: {"name": "Words::Pets"}}), json.dumps(kinds)
            database.execute("CREATE TABLE col (decks, models)")
            database.execute("INSERT INTO col VALUES (?, ?)", about)
        database.commit()
        data = database.serialize()
    if not modern:
        return zipped({"collection.anki2": data})
    in_wal_mode = data[:18] + b"\2\2" + data[20:]
    return zipped({"collection.anki2": b"", "collection.anki21b": zstandard.compress(in_wal_mode)})


def pdf_of(page):
    """One page of drawing commands, with Helvetica as the font F."""
    font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
    objects = (
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        f"<< /Type /Page /MediaBox [0 0 595 842] /Contents 4 0 R /Resources {font} >>",
        f"<< /Length {len(page)} >>\nstream\n{page}\nendstream",
    )
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF\n".encode()
