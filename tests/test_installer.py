"""The installer's helpers that can run outside a guest."""

import subprocess
from pathlib import Path

import pytest

LIBRARIES = Path(__file__).parent.parent / "systemd" / "libraries"
PACKAGES = "lib/python3/site-packages"


@pytest.fixture
def old(tmp_path):
    for name in ("pygame/base.py", "kiosk/cli.py", "arcade_kiosk-1.dist-info/RECORD"):
        file = tmp_path / "old" / PACKAGES / name
        file.parent.mkdir(parents=True)
        file.write_text(name)
    (tmp_path / "new").mkdir()
    (tmp_path / "constraints").write_text("pygame==1")
    subprocess.run([LIBRARIES, "record", "old", "constraints"], cwd=tmp_path, check=True)
    return tmp_path / "old"


def reused(old):
    command = [LIBRARIES, "reuse", "old", "new", "constraints"]
    status = subprocess.run(command, cwd=old.parent, check=False).returncode
    taken = [path.name for path in old.with_name("new").glob(f"{PACKAGES}/*")]
    assert (status == 0) == bool(taken)
    return taken


def test_an_upgrade_takes_over_the_libraries_but_not_the_program(old):
    assert reused(old) == ["pygame"]


def test_other_versions_are_installed_afresh(old):
    old.with_name("constraints").write_text("pygame==2")
    assert not reused(old)


def test_a_damaged_library_is_installed_afresh(old):
    (old / PACKAGES / "pygame/base.py").write_text("\0")
    assert not reused(old)


def test_a_version_from_before_the_checksums_is_installed_afresh(old):
    for file in old.glob("libraries.*"):
        file.unlink()
    assert not reused(old)
