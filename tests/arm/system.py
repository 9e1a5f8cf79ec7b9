"""An arm64 Debian with the cabinet installed from the offline bundle."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tests.appliance.image import PYTHON_OF, REPOSITORY, run
from tests.arm.debian import cached, unpacked

_PACKAGES = ("python3", "python3-pip", "libstdc++6", "libttspico-utils", "busybox-static")
PIP_FOR_PI = REPOSITORY / "tools" / "pip_for_pi.py"
CONSTRAINTS = REPOSITORY / "constraints.txt"
_NEVER_RUN = "/(setuptools|pkg_resources|tests?|examples|docs|f2py)/"


def program() -> Path:
    (wheel,) = REPOSITORY.glob("dist/arcade_kiosk-*.whl")
    return wheel


def _pip(*arguments) -> None:
    run(sys.executable, PIP_FOR_PI, *arguments, "--quiet", "--constraint", CONSTRAINTS)


def bundle() -> Path:
    """What `make wheels ARCH=arm64` puts beside the cabinet's own wheel."""

    def download(folder: Path) -> None:
        _pip("download", "--dest", folder, f"{program()}[cards]")
        (folder / program().name).unlink()

    lists = (REPOSITORY / "pyproject.toml", CONSTRAINTS, PIP_FOR_PI)
    return cached("bundle", [file.read_bytes() for file in lists], download)


class System:
    def __init__(self, suite: str) -> None:
        self.version = PYTHON_OF[suite]
        self.root = unpacked("root", suite, *_PACKAGES)
        self.libraries = cached(f"{suite}-libraries", (bundle(), self.root), self._install)
        for stale in (self.libraries / "kiosk", *self.libraries.glob("arcade_kiosk-*")):
            shutil.rmtree(stale)
        self._pip_install(self.libraries, "--no-deps", "--upgrade", program())
        self._compile(self.libraries / "kiosk")

    def _pip_install(self, folder: Path, *what) -> None:
        offline = ("--no-index", "--find-links", bundle(), "--python-version", self.version)
        _pip("install", *offline, "--no-compile", "--target", folder, *what)

    def _install(self, folder: Path) -> None:
        self._pip_install(folder, f"{program()}[cards]")
        self._compile(folder, self.root / f"usr/lib/python{self.version}")

    def _compile(self, *folders: Path) -> None:
        """If the host has the same Python, that saves the emulated one minutes."""
        if python := shutil.which(f"python{self.version}"):
            command = [python, "-m", "compileall", "-qq", "-x", _NEVER_RUN, *folders]
            subprocess.run(command, check=False)

    def python_of_a_pi_3(self) -> Path:
        """A script that is its own `sys.executable`, so child processes are emulated too."""
        script = self.root / "usr/bin/python-cortex-a53"
        root, libraries = (shlex.quote(str(one)) for one in (self.root, self.libraries))
        script.write_text(
            f"#!/bin/sh\nexport PYTHONPATH={libraries} PYTHONNOUSERSITE=1\n"
            f'exec qemu-aarch64 -cpu cortex-a53 -L {root} -0 "$0" {root}/usr/bin/python3 "$@"\n'
        )
        script.chmod(0o755)
        return script
