"""Images of USB sticks, made without mounting anything on the host."""

import gzip
import shutil
import struct
from base64 import b64decode, b64encode
from pathlib import Path

from tests.appliance.image import run
from tests.samples import CHOICES, short_pack

MEGABYTE = 1 << 20
EFI = "c12a7328-f81f-11d2-ba4b-00a0c93ec93b"
DATA = "ebd0a0a2-b9e5-4433-87c0-68b6b72699c7"
FILE_NAME = "Übung für März.txt"


def pack_file(folder: Path, key: str) -> Path:
    """A pack of multiple-choice questions, alone in a folder."""
    file = folder / key / FILE_NAME
    file.parent.mkdir()
    file.write_text(short_pack(CHOICES, title=key, key=key), encoding="utf-8")
    return file


def blank(path: Path, megabytes: int = 40) -> Path:
    with path.open("wb") as image:
        image.truncate(megabytes * MEGABYTE)
    return path


def _blank_for(file: Path) -> Path:
    return blank(file.parent.with_suffix(".img"))


def fat(file: Path, *beside: Path) -> Path:
    image = _blank_for(file)
    run("mkfs.vfat", "-F", "32", image)
    run("mcopy", "-i", image, file, *beside, "::")
    return image


def ntfs(file: Path) -> Path:
    image = _blank_for(file)
    run("mkntfs", "--quick", "--force", image)
    run("ntfscp", image, file, file.name)
    return image


def hfsplus(file: Path) -> Path:
    """Debian's main archive has no mkfs for HFS+, but xorriso puts one inside a hybrid CD."""
    image = file.parent.with_suffix(".img")
    file.chmod(0o600)  # a Mac's files have owners, whom the cabinet does not know
    run("xorriso", "-as", "mkisofs", "-hfsplus", "-uid", "501", "-o", image, file.parent)
    disc = image.read_bytes()
    header = disc.index(b"H+\0\4")
    block_size, blocks = struct.unpack_from(">II", disc, header + 40)
    # Cut exactly, since the kernel looks for the header's copy at the end of the device.
    image.write_bytes(disc[header - 1024 :][: block_size * blocks])
    return image


def exfat(file: Path, machine) -> Path:
    """Nothing but a kernel writes exFAT, so the guest fills it."""
    image = blank(file.parent.with_suffix(".img"), 8)
    run("mkfs.exfat", image)
    empty = b64encode(gzip.compress(image.read_bytes())).decode()
    filled = machine.run(
        f"cd /tmp; base64 -d <<<{empty} | zcat >exfat\n"
        "mount -o loop -t exfat exfat /mnt\n"
        f"cat >'/mnt/{file.name}' <<'END'\n{file.read_text(encoding='utf-8')}\nEND\n"
        "umount /mnt; gzip <exfat | base64; rm exfat"
    )
    image.write_bytes(gzip.decompress(b64decode(filled)))
    return image


def partitioned(label: str, *parts: tuple[str, Path]) -> Path:
    """A disk with a `dos` or `gpt` table. Each part is a partition type and a file system."""
    sizes = [part.stat().st_size // MEGABYTE + 1 for _, part in parts]
    image = blank(parts[0][1].with_suffix(".disk"), sum(sizes) + 2)
    table, start = [f"label: {label}"], 1
    with image.open("r+b") as disk:
        for (kind, part), size in zip(parts, sizes, strict=True):
            table.append(f"start={start}MiB, size={size}MiB, type={kind}")
            disk.seek(start * MEGABYTE)
            with part.open("rb") as content:
                shutil.copyfileobj(content, disk)
            start += size
    run("sfdisk", image, input="\n".join(table) + "\n")
    return image
