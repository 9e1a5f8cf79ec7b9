"""The guest's disk, a small Debian that has never seen the cabinet, and what is carried to it."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
REPOSITORY = HERE.parent.parent
CACHE = REPOSITORY / ".cache" / "appliance"
PYTHON_OF = {"bookworm": "3.11", "trixie": "3.13"}
SLOW_EXAMPLES = [
    file.parent.name for file in REPOSITORY.glob("packs/*/*.txt") if file.stem == file.parent.name
]
"""Those with media would keep the guest busy for minutes. A test brings media on a stick."""


def run(*command, timeout=600, **more) -> str:
    # Debian keeps the mkfs programs off an ordinary user's PATH.
    env = os.environ | {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin", "LC_ALL": "C.UTF-8"}
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, timeout=timeout, env=env, **more)
    assert done.returncode == 0, f"{' '.join(words)}\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done.stdout


def mirror() -> str:
    listed = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    assert listed, "apt knows no Debian mirror. Is this Debian, and has apt-get update been run?"
    return listed[0]


def debian(suite: str) -> Path:
    """A folder with `disk`, `vmlinuz` and `initrd.img`, kept until the recipe changes."""
    recipe = HERE / "build-debian"
    folder = CACHE / f"{suite}-{hashlib.sha256(recipe.read_bytes()).hexdigest()[:12]}"
    if not folder.exists():
        for stale in CACHE.glob(f"{suite}-*"):
            shutil.rmtree(stale)
        unfinished = CACHE / f"{suite}-unfinished"
        unfinished.mkdir(parents=True)
        sudo = ["sudo"] if os.geteuid() else []
        run(*sudo, recipe, suite, mirror(), unfinished, timeout=1800)
        unfinished.rename(folder)
    return folder


def luggage(suite: str, folder: Path) -> Path:
    """A tar file with `source/`, `wheels/` and the tests' own programs, to attach as a disk."""
    bag = folder / "luggage"
    source, wheels = bag / "source", bag / "wheels"
    shutil.copytree(HERE / "inside", bag)
    unwanted = shutil.ignore_patterns(
        ".*", "__pycache__", "dist", "sticks", "tests", *SLOW_EXAMPLES
    )
    shutil.copytree(REPOSITORY, source, ignore=unwanted)
    pip = (sys.executable, "-m", "pip", "--quiet")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", wheels, source)
    run(
        *(*pip, "download", "--only-binary=:all:", "--python-version", PYTHON_OF[suite]),
        *("--constraint", source / "constraints.txt", "--dest", wheels),
        *(*wheels.glob("*.whl"), "hatchling", "babel", "fonttools"),  # to build it in the guest
    )
    run(
        "tar",
        "--create",
        "--owner=0",
        "--group=0",
        "--file",
        folder / "luggage.tar",
        "-C",
        bag,
        ".",
    )
    return folder / "luggage.tar"
