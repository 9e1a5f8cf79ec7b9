"""Small pictures as files, and folders and zips of them."""

import io
import zipfile
from zlib import crc32

from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind="PNG", **how):
    file = io.BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def picture(of, kind="PNG", **how):
    """Its colour depends on what it is said to show."""
    return saved(Image.new("RGB", (16, 12), crc32(of.encode()) & 0xFFFFFF), kind, **how)


def cornered(size=(128, 64)):
    """Blue, with a red quarter at the top left."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


def pictures(*names):
    return {name: picture(name) for name in names}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(files, packing=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", packing) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()
