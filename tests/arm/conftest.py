import os

import pytest

from tests.arm.system import System


@pytest.fixture(scope="session")
def system():
    return System(os.environ.get("SUITE", "bookworm"))
