import gc
import os
import shutil
from collections import defaultdict
from contextlib import contextmanager
from itertools import chain

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # on busy cores, numpy's threads wait for each other

import pytest
from hypothesis import HealthCheck, settings

from kiosk.base.folders import examples_folder
from kiosk.base.subprocesses import Child
from kiosk.session.stick_loader import StickLoader
from kiosk.storage.database import Database
from kiosk.storage.packs.examples import parts_of
from tests.classroom import Classroom

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="module")
def frozen_heap():
    """The cabinet freezes its heap too, so that the collection before each game is quick."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test touches the data of whoever runs it."""
    monkeypatch.setenv("KIOSK_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("KIOSK_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture(scope="session")
def text_examples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    for path in parts_of(examples_folder())[""]:
        (shutil.copytree if path.is_dir() else shutil.copy2)(path, folder / path.name)
    return folder


@pytest.fixture(autouse=True)
def quick_first_start(monkeypatch, text_examples):
    """A cabinet loads only the examples without media, since the others take seconds."""
    load = StickLoader.load_examples

    def quickly(loader, folder, **how):
        load(loader, text_examples if folder == examples_folder() else folder, **how)

    monkeypatch.setattr(StickLoader, "load_examples", quickly)


@pytest.fixture
def database():
    with Database(None) as opened:
        yield opened


@pytest.fixture(scope="session")
def warm_children():
    """Child processes that stay for the next job, since importing the readers takes longest."""
    children = defaultdict(list)

    @contextmanager
    def lend(megabytes):
        idle = children[megabytes]
        child = idle.pop() if idle else Child(megabytes)
        try:
            yield child
        finally:
            idle.append(child)

    yield lend
    for child in chain(*children.values()):
        child.close()


@pytest.fixture
def room(tmp_path, monkeypatch, warm_children):
    """A cabinet that has just been switched on, speaking English."""
    monkeypatch.setattr("kiosk.base.subprocesses.Child", warm_children)
    classroom = Classroom(tmp_path)
    yield classroom
    classroom.switch_off()
    assert classroom.cabinet.crashes == classroom.crashes_expected
