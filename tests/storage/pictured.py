"""Packs with tiny pictures, as a teacher's files."""

import io
from functools import cache
from random import Random

from PIL import Image

from kiosk.packs.media.zips import Place, zipped
from kiosk.packs.reading import read_pack
from tests.samples import short_pack

COUNTRIES = ("France", "Italy", "Spain", "Peru", "Mali", "Chile", "Japan", "Kenya")
WHICH = "Which country is this?"


@cache
def picture(seed):
    """A picture of its own for each seed, which the cabinet stores byte for byte."""
    Image.frombytes("RGB", (8, 8), Random(seed).randbytes(192)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def asked(seed, answer, prompt=WHICH):
    return f"FRAGE: {prompt}\nBILD: {seed}.png\nANTWORT: {answer}\n\n"


def quiz(answers=COUNTRIES, prompt=WHICH):
    return "".join(asked(answer, answer, prompt) for answer in answers)


def files_of(questions, **header):
    """The pack's file, and every picture that it names."""
    names = {word for word in questions.split() if word.endswith(".png")}
    pictures = {name: picture(name.removesuffix(".png")) for name in names}
    return {"pack.txt": short_pack(questions, **header).encode(), **pictures}


def reading_of(files):
    reading = read_pack(zipped({Place(name): content for name, content in files.items()}))
    assert reading.sure, reading.problems
    return reading


def stored(database):
    return set(map(bytes, database.column("SELECT data FROM media")))


def pictures(*seeds):
    return set(map(picture, seeds))
