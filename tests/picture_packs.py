"""A pack with every kind of picture, sound, formula and script, made without any file."""

import io
from dataclasses import replace
from functools import cache

from PIL import Image, ImageDraw

from kiosk.packs.media.medium import Medium, MediumKind
from kiosk.packs.model import Form, Pack, Question, Topic
from kiosk.packs.reading import LUMARA, Reading
from kiosk.storage.packs.library import Library
from tests.school import School

FLAGS = {
    "France": ("navy", "white", "red"),
    "Italy": ("green", "white", "red"),
    "Belgium": ("black", "yellow", "red"),
    "Ireland": ("green", "white", "orange"),
    "Romania": ("navy", "yellow", "red"),
    "Mali": ("green", "yellow", "red"),
    "Nigeria": ("green", "white", "green"),
    "Peru": ("red", "white", "red"),
}
WHICH = "Which country is this?"
ITALY, SPOKEN, RECORDED, FRACTION, ARABIC, UNTITLED = range(8, 14)
"""The places of the questions that follow the eight flags."""


@cache
def flag(country):
    picture = Image.new("RGB", (300, 200))
    for place, colour in enumerate(FLAGS[country]):
        ImageDraw.Draw(picture).rectangle((100 * place, 0, 100 * place + 99, 199), colour)
    picture.save(file := io.BytesIO(), "PNG")
    return Medium(MediumKind.PNG, file.getvalue())


def flags_reading(recording=None):
    recording = recording or Medium(MediumKind.OGG, b"never played")
    typed, choice = (Form.TYPED,), (Form.CHOICE,)
    options = {f"{country}.png": flag(country).hash for country in [*FLAGS][:4]}
    questions = [
        *(Question(WHICH, (country,), typed, picture=flag(country).hash) for country in FLAGS),
        Question(
            "Which flag is Italy’s?",
            ("Italy.png",),
            choice,
            tuple(name for name in options if name != "Italy.png"),
            option_pictures=tuple(options.items()),
        ),
        Question("", ("because",), typed, speak="because"),
        Question("What do you hear?", ("a bell",), typed, sound=recording.hash),
        Question(r"What is \(\frac{x+1}{2}\) for \(x=\sqrt{4}\)?", (r"\(\frac{3}{2}\)",), typed),
        Question("ما هي عاصمة مصر في 2024؟", ("القاهرة",), typed),
        Question("", ("Lima",), typed, picture=flag("Peru").hash),
    ]
    numbered = tuple(replace(question, line=3 * n + 5) for n, question in enumerate(questions))
    pack = Pack("flags", "Flags", "Geography", (Topic("World", "Ida", numbered),), "en")
    media = {medium.hash: medium for medium in (*map(flag, FLAGS), recording)}
    return Reading(pack, (), LUMARA, source=b"flags", media=media)


def flags_school(database, recording=None):
    school, library = School(database), Library(database)
    library.add(flags_reading(recording), "flags.txt")
    school.listing = library.listing("flags")
    school.pack = library.load(school.listing.revision)
    return school
