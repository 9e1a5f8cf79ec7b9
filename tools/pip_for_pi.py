"""Run pip for a Raspberry Pi on any PC: pip_for_pi.py download|install ARGUMENTS...

It runs once for each Python that a Pi may have, unless the arguments name a --python-version.
"""

import runpy
import subprocess
import sys
from unittest.mock import patch

PYTHONS = ("3.11", "3.13")
"""Those of Bookworm and Trixie."""
_BOOKWORM_GLIBC = 36
_PLATFORMS = [
    *(f"manylinux_2_{minor}" for minor in range(_BOOKWORM_GLIBC, 16, -1)),
    "manylinux2014",
]
"""The newest first. pip does not take one of them to include the older ones."""


def _pip_as_on_a_pi(arguments: list[str]) -> None:
    """pip's options choose the files, but it decides what is needed by the markers of this PC."""
    from pip._vendor.packaging import markers

    python = arguments[arguments.index("--python-version") + 1]
    pi = markers.default_environment() | {
        "os_name": "posix",
        "sys_platform": "linux",
        "platform_system": "Linux",
        "platform_machine": "aarch64",
        "python_version": python,
        "python_full_version": f"{python}.0",
        "implementation_version": f"{python}.0",
    }
    platforms = [f"--platform={name}_aarch64" for name in _PLATFORMS]
    sys.argv[1:] = [*arguments, "--only-binary=:all:", "--disable-pip-version-check", *platforms]
    with patch.object(markers, "default_environment", pi.copy):
        runpy.run_module("pip", run_name="__main__")


def main(arguments: list[str]) -> None:
    if "--python-version" in arguments:
        _pip_as_on_a_pi(arguments)
        return
    for python in PYTHONS:
        command = [sys.executable, __file__, *arguments, "--python-version", python]
        if status := subprocess.run(command, check=False).returncode:
            sys.exit(status)


if __name__ == "__main__":
    main(sys.argv[1:])
