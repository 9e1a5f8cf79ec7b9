"""A teacher's files with pictures and a recording."""

import io
from functools import cache
from random import Random

import docx

from tests.packs.imports.reading import zipped
from tests.picture_packs import FLAGS, WHICH, flag
from tests.samples import short_pack
from tests.sound_files import sound_file

COUNTRIES = [*FLAGS][:4]
TEXT = "# Ask about Peru too\n" + short_pack(
    f"FRAGE: {WHICH}\nBILD: France.png\nANTWORT: France\n\n"
    "FRAGE: Which is Italy’s?\nANTWORT: Italy.png\nFALSCH: France.png | Belgium.png\n\n"
    "TON: bell.wav\nANTWORT: bell\n\n"
    "SPRICH: en: because\nANTWORT: because\n\n"
    "FRAGE: Halve \\(\\frac{3}{2}\\).\nANTWORT: \\(\\frac{3}{4}\\)\n\n"
    "FRAGE: ما هي عاصمة مصر في 2024؟\nANTWORT: القاهرة\n\n"
    "BILD: Irland.png\nANTWORT: Ireland\n",
    title="Flags",
)
"""Its last picture is misspelt."""


@cache
def folder_zip(text=TEXT):
    files = {f"{country}.png": flag(country).data for country in COUNTRIES}
    files |= {"bell.wav": sound_file(), "Unit 3.txt": text.encode()}
    return zipped({f"Flags/{name}": content for name, content in files.items()})


@cache
def word_table():
    document = docx.Document()
    table = document.add_table(len(COUNTRIES), 2)
    for row, country in zip(table.rows, COUNTRIES, strict=True):
        heavy = flag(country).data + Random(1).randbytes(100_000)  # as with a camera's notes
        row.cells[0].paragraphs[0].add_run().add_picture(io.BytesIO(heavy))
        row.cells[1].text = country
    document.save(file := io.BytesIO())
    return file.getvalue()
