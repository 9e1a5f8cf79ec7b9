"""The child processes' limits on address space, which qemu-user ignores, under a real kernel."""

import re
import shutil
from pathlib import Path

from tests.appliance.image import REPOSITORY, run
from tests.arm import samples
from tests.arm.inside.children import JOBS
from tests.arm.kernel import run_in_guest
from tests.arm.system import System
from tests.picture_files import put

_WITHOUT_A_TIGHT_LIMIT = {"base/subprocesses", "app/bench/measuring"}


def test_every_module_that_starts_a_child_has_a_job():
    starting = {
        str(file.relative_to(REPOSITORY / "kiosk").with_suffix(""))
        for file in REPOSITORY.glob("kiosk/**/*.py")
        if re.search(r"\b(in_child|Child)\(", file.read_text(encoding="utf-8"))
    }
    assert starting - _WITHOUT_A_TIGHT_LIMIT == {name for names in JOBS.values() for name in names}


def test_every_child_does_its_work_within_its_limit(tmp_path):
    system, root, here = System("trixie"), tmp_path / "root", Path(__file__).parent
    run("cp", "--archive", system.root, root)
    shutil.copytree(here / "inside", root / "opt/trial")
    run("cp", "--archive", system.libraries, root / "opt/libraries")
    given = samples.put_into(root / "opt/samples")
    put(given / "large", samples.largest())
    shutil.copytree(REPOSITORY / "tests/packs/registers", given / "registers")
    command = "PYTHONPATH=/opt/trial:/opt/libraries /usr/bin/python3 /opt/trial/children.py"
    print(said := run_in_guest(root, command, tmp_path))
    shutil.rmtree(root)
    assert "pages of 16384 bytes" in said
    assert re.findall(r"PASSED (\w+)", said) == [function.__name__ for function in JOBS]
