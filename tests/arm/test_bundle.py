"""The offline bundle for a Pi."""

import struct
import sys

import pytest

from tests.appliance.image import PYTHON_OF, run
from tests.arm.system import CONSTRAINTS, PIP_FOR_PI, bundle, program

_LOAD = 1
_PI_5_PAGE = 16384


def _resolves_offline(folder, *pip) -> bool:
    offline = ("--no-index", "--find-links", bundle(), "--only-binary=:all:", "--dest", folder)
    run(*pip, *offline, "--constraint", CONSTRAINTS, f"{program()}[cards]")
    return any(folder.glob("opencv*aarch64.whl"))


@pytest.mark.parametrize("python", PYTHON_OF.values())
def test_nothing_is_missing_for_either_python(python, tmp_path):
    pip = (sys.executable, PIP_FOR_PI, "download", "--python-version", python)
    assert _resolves_offline(tmp_path, *pip)


def test_debians_own_pip_on_arm_finds_nothing_missing(system, tmp_path):
    assert _resolves_offline(tmp_path, system.python_of_a_pi_3(), "-m", "pip", "download")


def _alignments(library) -> list[int]:
    with library.open("rb") as file:
        start, size, count = struct.unpack("<32xQ14xHH", file.read(58))
        file.seek(start)
        segments = [struct.unpack_from("<I44xQ", file.read(size)) for _ in range(count)]
    return [alignment for kind, alignment in segments if kind == _LOAD]


def test_every_library_is_aligned_for_the_pages_of_a_pi_5(system):
    libraries = [*system.libraries.rglob("*.so"), *system.libraries.rglob("*.so.*")]
    assert libraries
    assert [one.name for one in libraries if min(_alignments(one)) < _PI_5_PAGE] == []
