"""How long somebody waits: for the title, for a stick, for a large pack or a long report."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from kiosk.app.bench.baselines import Stopwatch
from kiosk.app.bench.school import pack_of, table_of
from kiosk.app.bench.tour import switched_on
from kiosk.base.i18n import translator
from kiosk.base.stick import Stick
from kiosk.engine.pacing import TICK
from kiosk.games.catalogue import GAME_WORDS
from kiosk.packs.reading import read_pack
from kiosk.reports.export import export
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.stick_import import import_packs

_RUNS, _PATIENCE = 5, 300

_BARE = """
import os, time, pygame
pygame.init(); pygame.display.set_mode((640, 360)); pygame.display.flip()
print("at", time.monotonic(), flush=True)
os._exit(0)
"""
_CABINET = """
import os, sys, time, pygame
flip, times = pygame.display.flip, []
def chosen(*args, **keywords):
    print(*(f"at {moment}" for moment in (*times[:2], time.monotonic())), flush=True)
    os._exit(0)
def noted():
    flip()
    times.append(time.monotonic())
    if len(times) == 1:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
    if picker := getattr(sys.modules.get("kiosk.shell.pickers"), "PlayerPicker", None):
        picker.__init__ = chosen
pygame.display.flip = noted
from kiosk.cli import main; main(["run"])
"""
"""A is pressed at the first picture. The run ends only if that leads to the choice of player."""


class Start(NamedTuple):
    """Seconds from the start of a process."""

    bare: float
    picture: float
    playable: float
    """Until the frame that answers the press. The joysticks are connected before it."""
    loaded: float
    """Until the wipe to the choice of player begins."""


def _moments(program: str, environment: dict[str, str]) -> list[float]:
    command, started = [sys.executable, "-P", "-c", program], time.monotonic()
    words = subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=_PATIENCE, check=True
    ).stdout.split()
    return [float(words[n + 1]) - started for n, word in enumerate(words) if word == "at"]


def time_the_start(folder: Path) -> Start:
    """Time the start: the median of several runs, after one that fills the caches."""
    own = {
        "KIOSK_DATA_DIR": folder,
        "KIOSK_CACHE_DIR": folder / "cache",
        "KIOSK_GPIO_FILE": os.devnull,
    }
    environment = os.environ | {name: str(path) for name, path in own.items()}
    if environment.pop("PYTHONDONTWRITEBYTECODE", ""):  # an installed cabinet has bytecode
        environment["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
    _moments(_BARE, environment)
    _moments(_CABINET, environment)
    runs = [_moments(_BARE, environment) + _moments(_CABINET, environment) for _ in range(_RUNS)]
    return Start(*map(median, zip(*runs, strict=True)))


def stick_with(place: Path, name: str, content: bytes) -> Path:
    (place / "packs").mkdir(parents=True)
    (place / "packs" / name).write_bytes(content)
    return place


def time_a_stick(folder: Path, place: Path) -> float:
    """The seconds from mounting a stick until its pack is in the picker, in real time."""
    with switched_on(folder, threaded=True) as cabinet:

        def run_until(packs: int) -> None:
            end = time.monotonic() + _PATIENCE
            while len(cabinet.store.snapshot.packs) < packs and time.monotonic() < end:
                time.sleep(TICK)
                cabinet.tick()

        run_until(1)
        cabinet.sticks.append(_Mounted(place))
        started = time.monotonic()
        run_until(2)
        return time.monotonic() - started


class _Mounted(NamedTuple):
    place: Path

    def present(self) -> list[Stick]:
        return [Stick("bench", (self.place,))]

    def close(self) -> None:
        pass


def _quickest(job: Callable[[], object]) -> float:
    watch, seconds = Stopwatch(), []
    for _ in range(3):
        watch.start()
        job()
        seconds.append(watch.stop())
    return min(seconds)


def add_pack(database: Database, questions: int) -> None:
    library = Library(database)
    library.add(read_pack(pack_of(questions)), "sums.txt")
    library.load(library.catalogue()[0].revision)


def time_loading(questions: int) -> float:
    """The seconds to read a pack, store it, and fetch it for a game."""

    def load() -> None:
        with Database(None) as database:
            add_pack(database, questions)

    return _quickest(load)


def time_files(folder: Path, files: int) -> float:
    """The seconds to import a stick with that many tables.

    It is wall-clock time, since another process reads them.
    """
    (place := folder / "tables" / "packs").mkdir(parents=True)
    for number in range(1, files + 1):
        (place / f"Times {number}.csv").write_text(table_of(number), encoding="utf-8")
    with Database(None) as database:
        started = time.monotonic()
        import_packs(Library(database), place.parent)
        return time.monotonic() - started


def time_a_report(folder: Path) -> float:
    def report() -> None:
        for _name, content in export(database, None, GAME_WORDS, translator("en")):
            sum(map(len, content or ()))

    with Database(folder) as database:
        return _quickest(report)
