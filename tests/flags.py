"""Packs with pictures and sound, as they lie on a teacher's stick."""

import io
import math
import wave
from array import array

import pygame
from PIL import Image

from kiosk.engine.scenes import SCREEN
from kiosk.packs.reading import read_file
from kiosk.storage.packs.library import Library
from tests.samples import short_pack

FLAGS = {
    "France": ("#0055a4", "#ffffff", "#ef4135"),
    "Italy": ("#009246", "#ffffff", "#ce2b37"),
    "Ireland": ("#169b62", "#ffffff", "#ff883e"),
    "Belgium": ("#000000", "#fdda24", "#ef3340"),
    "Romania": ("#002b7f", "#fcd116", "#ce1126"),
    "Nigeria": ("#008751", "#ffffff", "#008751"),
    "Mali": ("#14b53a", "#fcd116", "#ce1126"),
    "Peru": ("#d91023", "#ffffff", "#d91023"),
}


def flag(country, kind="PNG"):
    picture, file = Image.new("RGB", (540, 360)), io.BytesIO()
    for n, colour in enumerate(FLAGS[country]):
        picture.paste(colour, (180 * n, 0, 180 * n + 180, 360))
    picture.save(file, kind)
    return file.getvalue()


def beeps(count):
    """A WAV file with so many beeps, two a second."""
    beep = [round(9000 * math.sin(n / 3)) for n in range(2000)] + [0] * 2000
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(array("h", beep * count))
    return file.getvalue()


def _others(country):
    return [other for other in FLAGS if other != country][:3]


def _each(write):
    return "".join(write(country) + "\n\n" for country in FLAGS)


def _naming(country):
    return f"FRAGE: Which country is this?\nBILD: {country}.png\nANTWORT: {country}"


def _pointing(country):
    return f"ANTWORT: {country}.png\nFALSCH: " + " | ".join(f"{c}.png" for c in _others(country))


NAMING = _each(lambda c: f"{_naming(c)}\nFALSCH: {' | '.join(_others(c))}")
TYPING = _each(_naming)
BUILDING = _each(lambda c: f"FRAGE: Say it.\nBILD: {c}.png\nSATZ: This flag is from {c}.")
POINTING = _each(lambda c: f"FRAGE: Which is the flag of {c}?\n{_pointing(c)}")
HEARING = _each(lambda c: f"SPRICH: {c}\n{_pointing(c)}")
DICTATION = _each(lambda c: f"FRAGE: Write what you hear.\nSPRICH: {c}\nANTWORT: {c}")


def on_a_stick(questions, header=""):
    pictures = {f"packs/{country}.png": flag(country) for country in FLAGS}
    text = header + short_pack(questions, title="Flags", key="flags")
    return {"packs/flags.txt": text, **pictures}


def stock(room, questions, header=""):
    """Add the pack without a stick's child process."""
    (room.folder / "packs").mkdir(exist_ok=True)
    for name, content in on_a_stick(questions, header).items():
        (room.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    reading = read_file(room.folder / "packs/flags.txt")
    Library(room.database).add(reading, "flags.txt")
    room.reload()
    return reading.pack


def widest_stripe(room, country):
    """The size of the largest patch in the colour of the flag's left stripe."""
    for _ in range(2):  # the first drawing asks for the picture
        room.cabinet.draw(canvas := pygame.Surface(SCREEN.size))
        room.wait(0.05)
    patch = pygame.mask.from_threshold(canvas, FLAGS[country][0], (3, 3, 3, 255))
    return max((rect.size for rect in patch.get_bounding_rects()), default=(0, 0))
