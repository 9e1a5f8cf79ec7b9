"""Photos and a pack of pictures and formulas to measure with. They are made in a child process."""

import io
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kiosk.app.bench.floor_save import put_a_pupil_on_a_floor
from kiosk.packs.reading import read_file
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library

CAMERA, SMALL_PHOTO = (4000, 3000), (800, 600)
_TOPICS = 8


def write_photos(folder: Path, count: int, size: tuple[int, int]) -> list[str]:
    """Write JPEG files with a photo's grain, each named with a made-up word. Returns the names."""
    from PIL import Image, ImageDraw  # late, since it would count in the cabinet's memory

    rng = Random(1)
    coarse = Image.frombytes("RGB", (40, 30), rng.randbytes(40 * 30 * 3)).resize(size)
    photo = Image.blend(coarse, Image.effect_noise(size, 40).convert("RGB"), 0.12)
    folder.mkdir(parents=True, exist_ok=True)
    names: dict[str, None] = {}
    while len(names) < count:
        names["".join(rng.choice("bdfglmnprst") + rng.choice("aeiou") for _ in range(3))] = None
    for name in names:
        x, y = (rng.randrange(side * 3 // 4) for side in size)
        colour = tuple(rng.randbytes(3))
        ImageDraw.Draw(photo).ellipse((x, y, x + size[1] // 4, y + size[1] // 4), colour)
        photo.save(file := io.BytesIO(), "JPEG", quality=92)
        (folder / f"{name}.jpg").write_bytes(file.getvalue())
    return list(names)


def _question(number: int, names: list[str]) -> str:
    """Most show a picture. Every fourth has pictures as options, and every fourth has formulas."""
    name, *others = (names[(number + n) % len(names)] for n in range(4))
    if number % 4 == 1:
        wrong = " | ".join(f"{other}.jpg" for other in others)
        return f"QUESTION: Which is the {name}?\nANSWER: {name}.jpg\nWRONG: {wrong}"
    if number % 4 == 3:
        answer, *rest = (rf"\(\frac{{{number + n}}}{{2}}\)" for n in range(4))
        prompt = rf"What is \(\frac{{{number}}}{{\sqrt{{4}}}}\)?"
        return f"QUESTION: {prompt}\nANSWER: {answer}\nWRONG: {' | '.join(rest)}"
    wrong = " | ".join(others)
    return f"QUESTION: What is this?\nPICTURE: {name}.jpg\nANSWER: {name}\nWRONG: {wrong}"


def add_picture_pack(data_folder: Path, pictures: int) -> None:
    """Add a pack with so many photos, and as many questions, as the latest pack."""
    with TemporaryDirectory() as scratch, Database(data_folder) as database:
        names = write_photos(Path(scratch), pictures, SMALL_PHOTO)
        lines = ["PACK: Pictures\nID: pictures\nSUBJECT: English\nSHORT: yes"]
        for topic, first in enumerate(range(0, pictures, each := -(-pictures // _TOPICS)), 1):
            lines.append(f"=== TRAINER {topic} ===\nNAME: Ada\nTOPIC: Set {topic}\nHELLO: Hello!")
            lines += (_question(n, names) for n in range(first, min(first + each, pictures)))
        (file := Path(scratch, "pictures.txt")).write_text("\n\n".join(lines), encoding="utf-8")
        reading = read_file(file)
        if reading.pack is None or len(reading.pack.questions()) != pictures:
            raise RuntimeError(f"the pack of pictures did not load: {reading.problems}")
        Library(database).add(reading, file.name)
        put_a_pupil_on_a_floor(database)
