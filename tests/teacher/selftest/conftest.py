import pytest

from tests.teacher.selftest.builder import Builder


@pytest.fixture
def builder(room, monkeypatch):
    return Builder(room, monkeypatch)
