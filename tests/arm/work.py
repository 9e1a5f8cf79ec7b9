"""What both processors do, with nothing but the installed cabinet: work.py SAMPLES RESULTS"""

import pickle
import sys
from pathlib import Path

import markupsafe
import numpy
import pypdfium2
import uharfbuzz
from fontTools.misc.bezierTools import calcCubicBounds

from kiosk.base.direction import levels_of
from kiosk.base.typefaces import Typeface, file_of
from kiosk.engine import synth
from kiosk.engine.formula_shapes import shapes_of
from kiosk.hardware.cards.capture import frame_of
from kiosk.hardware.cards.recogniser import Recogniser
from kiosk.packs.media.originals import Original, Use, prepared
from kiosk.packs.question_matching import slips
from kiosk.packs.reading import read_file
from kiosk.storage.packs.guarded_reading import guarded_reader
from kiosk.ui import sounds

FORMULA = r"x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}"


def _cards(file: Path):
    picture = numpy.frombuffer(file.read_bytes(), numpy.uint8)
    frame = frame_of(picture, 0, Recogniser(), aiming=True)
    return {seen.number: (seen.option, seen.centre) for seen in frame.sightings}


def _read_in_children(file: Path):
    with guarded_reader() as read:
        return read(file.read_bytes(), "List", "en").pack


def _other_libraries(pdf: Path) -> dict:
    """A call to each library with machine code that nothing else here loads."""
    face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(file_of(Typeface.MATH)))
    (text := uharfbuzz.Buffer()).add_str("AVATAR")
    text.guess_segment_properties()
    uharfbuzz.shape(uharfbuzz.Font(face), text)
    with pypdfium2.PdfDocument(pdf) as document:
        words = document[0].get_textpage().get_text_bounded()
    return {
        "bidi": levels_of("שלום 12 abc", True),
        "fonttools": calcCubicBounds((0, 0), (25, 100), (75, 100), (100, 0)),
        "markupsafe": str(markupsafe.escape("<b>")),
        "pdfium": words,
        "rapidfuzz": slips("necessary", "neccesary", 3),
        "uharfbuzz": [position.x_advance for position in text.glyph_positions],
    }


def results(samples: Path) -> dict:
    def media(folder: str, use: Use):
        files = (samples / folder).iterdir()
        return {file.name: prepared(Original(file.read_bytes(), use)) for file in files}

    return {
        "documents": {path.name: read_file(path, "en") for path in samples.glob("documents/*")},
        "in children": _read_in_children(samples / "documents" / "animals.zip"),
        "photos": media("photos", Use.PICTURE),
        "recordings": media("recordings", Use.SOUND),
        "formula": shapes_of(FORMULA),
        "effects": [synth.wav(effect) for effect in sounds.EFFECTS[:3]],
        "cards": _cards(samples / "classroom.jpg"),
        "other libraries": _other_libraries(samples / "documents" / "quiz.pdf"),
        "loaded": Path("/proc/self/maps").read_text(),
    }


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(pickle.dumps(results(Path(sys.argv[1]))))
