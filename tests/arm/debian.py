"""Debian's arm64 packages, unpacked into folders without root and without their scripts."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.appliance.image import REPOSITORY, mirror, run

CACHE = REPOSITORY / ".cache" / "arm"
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def cached(name: str, recipe: object, fill: Callable[[Path], object]) -> Path:
    """A folder that is filled once, and kept until its recipe changes."""
    folder = CACHE / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]}"
    if not folder.exists():
        for stale in CACHE.glob(f"{name}-*"):
            shutil.rmtree(stale)
        (unfinished := CACHE / f"{name}-unfinished").mkdir(parents=True)
        fill(unfinished)
        unfinished.rename(folder)
    return folder


@contextmanager
def _own_apt(suite: str) -> Iterator[Path]:
    """A folder with `apt.conf`, for an apt that has lists of its own and nothing installed."""
    with tempfile.TemporaryDirectory() as name:
        (work := Path(name)).chmod(0o755)
        for part in ("lists", "archives"):
            (work / part / "partial").mkdir(parents=True)
        (work / "status").touch()
        source = f"deb [signed-by={_KEYRING} target=Packages] {mirror()} {suite} main non-free\n"
        (work / "sources.list").write_text(source)
        (work / "apt.conf").write_text(
            "#clear APT::Update;\n#clear APT::Architectures;\n"
            'APT::Architecture "arm64"; APT::Architectures { "arm64"; };\n'
            f'Dir::Etc::SourceList "{work}/sources.list"; Dir::Etc::SourceParts "-";\n'
            f'Dir::State "{work}"; Dir::State::status "{work}/status"; Dir::Cache "{work}";\n'
        )
        run("apt-get", "-c", work / "apt.conf", "update", "--error-on=any")
        yield work


def _unpack(suite: str, packages: tuple[str, ...], only: str, folder: Path) -> None:
    for name in ("bin", "lib", "sbin"):
        (folder / "usr" / name).mkdir(parents=True)
        (folder / name).symlink_to(f"usr/{name}")
    with _own_apt(suite) as work:
        fetch = ("install", "--download-only", "--yes", "--no-install-recommends")
        run("apt-get", "-c", work / "apt.conf", *fetch, *packages)
        for file in work.glob(f"archives/{only}.deb"):
            run("sh", "-c", 'dpkg-deb --fsys-tarfile "$0" >"$1"', file, tar := work / "files.tar")
            run("tar", "--extract", "--keep-directory-symlink", "-f", tar, "-C", folder)


def unpacked(name: str, suite: str, *packages: str, only: str = "*") -> Path:
    """A folder with the packages and what they need, or `only` those whose names match."""
    return cached(f"{suite}-{name}", packages, partial(_unpack, suite, packages, only))
