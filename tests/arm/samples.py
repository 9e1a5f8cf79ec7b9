"""The files that both processors are given. They are made on the PC."""

import io
from base64 import b64encode
from math import isqrt
from pathlib import Path
from random import Random

import av
import pptx
from PIL import Image, ImageCms

from kiosk.app.films.acting import LIGHTS, Actor
from kiosk.app.films.rendering import Studio
from kiosk.base.folders import examples_folder
from kiosk.packs import limits
from kiosk.packs.media import svg
from kiosk.packs.media.recordings import SECONDS
from tests.arm import phone
from tests.packs.imports.documents import anki_package
from tests.packs.imports.reading import saved as saved_by_office
from tests.packs.imports.test_picture_files import opendocument
from tests.picture_files import pictures, put, saved, zipped
from tests.samples import CHOICES, VERBS, short_pack
from tests.sound_files import KINDS, sound_file

SHOWN = {1: 0, 2: 1, 3: 2, 17: 3, 40: 1}
"""The option that each card shows in the classroom's picture."""
_SAVED = (
    "pack.docx", "table.docx", "quiz.odt", "formula.odt", "quiz.rtf", "quiz.html", "quiz.pdf",
    "sheet.xlsx", "sheet.xls", "sheet.ods",
)  # fmt: skip


def _each_verb(form: str) -> str:
    return "".join(form.format(*pair) for pair in VERBS.items())


def _slides() -> bytes:
    deck = pptx.Presentation()
    for verb, past in VERBS.items():
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text = f"What is the past of {verb}?"
        slide.placeholders[1].text = f"A) {verb}ed\nB) {past}\nAnswer: B"
    deck.save(file := io.BytesIO())
    return file.getvalue()


def documents() -> dict[str, bytes | str]:
    slide = (
        "<draw:page><draw:frame><draw:text-box><text:p>Q: Past of {}?</text:p>"
        "<text:p>A: {}</text:p></draw:text-box></draw:frame></draw:page>"
    )
    moodle = (
        '<question type="shortanswer"><questiontext><text>Past of {}?</text></questiontext>'
        '<answer fraction="100"><text>{}</text></answer></question>'
    )
    entry = (
        '<entry><translation id="0"><text>{}</text></translation>'
        '<translation id="1"><text>{}</text></translation></entry>'
    )
    languages = '<identifiers><identifier id="0"/><identifier id="1"/></identifiers>'
    entries = f"<entries>{_each_verb(entry)}</entries>"
    animals = pictures("cat.png", "dog.png", "owl.png", "fox.png")
    return {name: saved_by_office(name) for name in _SAVED} | {
        "pack.txt": short_pack(CHOICES),
        "windows.csv": "Deutsch;Français\nBär;ours\nKäse;fromage\nSchüler;élève\n".encode("cp1252"),
        "list.txt": _each_verb("{} - {}\n"),
        "two-lines.txt": _each_verb("What is the past of {}?\n{}\n\n"),
        "words.txt": "[Forest]\nbear\nfox\nbadger\n[Sea]\nwhale\nshark\noctopus\n",
        "first-right.csv": _each_verb("Past of {0}?;{1};{0}ed;{0}s;{0}ing\n"),
        "rows.csv": "Mammals;dog;cow;fox\nBirds;owl;hen;tit\nFish;eel;cod;ray\n",
        "quiz.md": _each_verb("1. **Past of {0}?**\n   - [ ] {0}ed\n   - [x] {1}\n"),
        "quiz.gift": _each_verb("Past of {0}? {{={1} ~{0}ed}}\n\n"),
        "moodle.xml": f"<quiz>{_each_verb(moodle)}</quiz>",
        "parley.kvtml": f'<kvtml version="2.0">{languages}{entries}</kvtml>',
        "deck.apkg": anki_package(["Front", "Back"], VERBS.items(), modern=True),
        "slides.pptx": _slides(),
        "slides.odp": opendocument("presentation", _each_verb(slide)),
        "animals.zip": zipped(animals),
        **{f"animals/{name}": picture for name, picture in animals.items()},
    }


def photos() -> dict[str, bytes]:
    small, large = phone.photo(800, 600), phone.photo(2000, 1500)
    tile = phone.photo(phone.TILE, phone.TILE)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return {
        "phone.jpg": saved(large, "JPEG", quality=90, icc_profile=profile),
        "phone.heic": phone.heic((1500, 1000), tile),
        "one-tile.heic": phone.heic(tile.size, tile),  # which goes to libheif instead of FFmpeg
        "progressive.jpg": saved(small, "JPEG", progressive=True),
        **{f"photo.{kind}": saved(small, kind) for kind in ("png", "webp", "gif", "bmp", "tiff")},
        "drawing.svg": (examples_folder() / "diagrams" / "wasserkreislauf.svg").read_bytes(),
    }


def _recoded(wav: bytes, container: str, codec: str) -> bytes:
    with av.open(io.BytesIO(wav)) as old, av.open(copy := io.BytesIO(), "w", container) as new:
        stream = new.add_stream(codec, old.streams.audio[0].rate)
        for frame in (*old.decode(audio=0), None):
            new.mux(stream.encode(frame))
    return copy.getvalue()


def recordings() -> dict[str, bytes]:
    files = {f"tune.{kind}": sound_file(phone.tune(1), kind) for kind in KINDS}
    return files | {
        "tune.flac": _recoded(files["tune.wav"], "flac", "flac"),
        "tune.aac": _recoded(files["tune.wav"], "adts", "aac"),
    }


def classroom() -> bytes:
    """A webcam's picture."""
    actors = {card: Actor(Random(card), tilt=20, clumsy=0) for card in SHOWN}
    for card, actor in actors.items():
        actor.wait_until(0)
        actor.raise_card(SHOWN[card])
    studio = Studio(1, {card: actor.grip for card, actor in actors.items()}, LIGHTS["bright"])
    return studio.jpeg(actors, max(actor.rests_at for actor in actors.values()) + 1).tobytes()


def largest() -> dict[str, bytes | str]:
    """As large as the cabinet takes them, but empty, which is quicker and needs the same memory."""

    def blank(megapixels: int, mode: str = "RGB") -> Image.Image:
        return Image.new(mode, (side := isqrt(megapixels * 1_000_000), side), "teal")

    inner = b64encode(saved(blank(svg._INNER_MEGAPIXELS), "JPEG")).decode()
    size = 'width="9" height="9"'
    side = isqrt(limits.MEGAPIXELS * 1_000_000)
    return {
        "photo.heic": phone.heic((side, side), Image.new("RGB", (phone.TILE,) * 2, "teal")),
        "photo.jpg": saved(blank(limits.MEGAPIXELS), "JPEG", progressive=True, subsampling=0),
        "photo.png": saved(blank(limits.MEGAPIXELS, "RGBA"), compress_level=1),
        "photo.webp": saved(blank(limits.WEBP_MEGAPIXELS), "WEBP", method=0),
        "photo.svg": f'<svg {size}><image {size} href="data:image/jpeg;base64,{inner}"/></svg>',
        "tune.wav": sound_file(phone.tune(SECONDS)),
    }


def put_into(folder: Path) -> Path:
    for name, make in (("documents", documents), ("photos", photos), ("recordings", recordings)):
        put(folder / name, make())
    (folder / "classroom.jpg").write_bytes(classroom())
    return folder
