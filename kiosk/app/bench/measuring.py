"""Every measurement, set against its budget."""

import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from kiosk.app.bench import pictures, waits
from kiosk.app.bench.frames import Timing, time_frames
from kiosk.app.bench.school import School, pack_of, word_quiz_of
from kiosk.app.bench.tour import ATTRACT, CORNER, LOADING, MENUS, Tour
from kiosk.app.bench.work import Work, count_work, frames_until_a_tap_shows
from kiosk.app.bench.year import fill_with_a_year, megabytes_written_in_a_day
from kiosk.base.controls import ticks
from kiosk.base.folders import cache_folder
from kiosk.base.i18n import N_, Translator
from kiosk.base.subprocesses import in_child
from kiosk.games.catalogue import GAMES
from kiosk.games.classquiz.rules.report_words import QuizWords
from kiosk.games.versus.game import VERSUS
from kiosk.learning.class_quiz import CLASS_QUIZ
from kiosk.storage.database import Database
from kiosk.ui.autoplay import Moves

T = TypeVar("T")

PARTS = {
    **{game.id: game.title for game in GAMES},
    CLASS_QUIZ: QuizWords.title,
    MENUS: N_("Menus"),
    CORNER: N_("For the teacher"),
    ATTRACT: N_("Attract mode"),
    LOADING: N_("Loading"),
}

_TICKS_A_GAME, _SECONDS_A_GAME = ticks(150), 4
_FEW_QUESTIONS, _USUAL_QUESTIONS = 400, 160
_QUIZ_QUESTIONS, _FEW_FILES = 40, 20
_PHOTOS, _FEW_PICTURES = 40, 24
_USUAL_FRAME, _WORST_FRAME, _WORST_FRAME_OF_LOADING = 0.65, 5, 10
_NOISE = 1.25
"""Two runs of the same frames differ by up to this factor."""


@dataclass(frozen=True)
class Measurement:
    id: str
    label: str
    value: float
    unit: str
    budget: float | None = None

    @property
    def ok(self) -> bool:
        return self.budget is None or self.value <= self.budget


@dataclass(frozen=True)
class Measurements:
    figures: list[Measurement]
    timing: Timing
    work: dict[str, Work]
    start: waits.Start

    @property
    def ok(self) -> bool:
        return all(figure.ok for figure in self.figures)


def _apart(work: Callable[[], T]) -> T:
    """Run `work` in a process of its own, with empty caches and nothing else in its memory."""
    return in_child(work, seconds=4 * 3600, megabytes=4000)


def _a_match(tour: Tour) -> Moves:
    return tour.play(VERSUS)


def _taps(school_folders: list[list[Path]]) -> int:
    places = (None, *range(len(GAMES)))
    return max(map(frames_until_a_tap_shows, school_folders, places))


def measure(_: Translator, *, thorough: bool) -> Measurements:
    """`thorough` plays each game to its end, and a school day on a year's data."""
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    limits = (None, float("inf")) if thorough else (_TICKS_A_GAME, _SECONDS_A_GAME)
    with tempfile.TemporaryDirectory(prefix="kiosk-bench-") as scratch:
        school = School(Path(scratch))
        timing = _apart(partial(time_frames, school.folder(), *limits))
        start = waits.time_the_start(school.folder())
        figures = [*of_frames(timing, _), *_of_waits(school, start, _), *_of_growth(school, _)]
        figures += _of_pictures(school, limits, _)
        if thorough and Path("/proc/self/io").exists():
            figures.append(_of_the_card(_))
        return Measurements(figures, timing, _apart(partial(count_work, school.folder())), start)


def of_frames(timing: Timing, _: Translator) -> Iterator[Measurement]:
    parts = timing.parts
    for part, title in PARTS.items():
        if part != LOADING:  # nothing is moving
            label = _("{part}: 99 of 100 frames", part=_(title))
            yield Measurement(f"p99-{part}", label, parts[part].p99, "frames", _USUAL_FRAME)
    worst = max(times.worst for times in timing.of_games)
    yield Measurement("worst-frame", _("Worst frame in play"), worst, "frames", _WORST_FRAME)
    for part in (MENUS, CORNER, ATTRACT, LOADING):
        label = _("{part}: worst frame", part=_(PARTS[part]))
        budget = _WORST_FRAME_OF_LOADING if part == LOADING else _WORST_FRAME
        yield Measurement(f"worst-frame-{part}", label, parts[part].worst, "frames", budget)
    yield Measurement("memory", _("Peak memory"), timing.megabytes, "MB", 70)


def _of_waits(school: School, start: waits.Start, _: Translator) -> Iterator[Measurement]:
    yield Measurement(
        "start", _("Start until the title shows"), start.picture / start.bare, "starts", 2.5
    )
    yield Measurement(
        "start-playable",
        _("Start until it takes a press"),
        start.playable / start.bare,
        "starts",
        2.5,
    )
    label = _("Start until the choice of player")
    yield Measurement("start-loaded", label, start.loaded / start.bare, "starts")
    twins = [[school.folder(), school.folder()] for _place in range(len(GAMES) + 1)]
    yield Measurement(
        "press", _("Frames until a short tap shows"), _apart(partial(_taps, twins)), "", 1
    )
    seconds = _time_a_file(school, "sums.txt", pack_of(_USUAL_QUESTIONS))
    yield Measurement("stick", _("Stick until its pack is playable"), seconds, "s", 1)
    quiz = _apart(partial(word_quiz_of, _QUIZ_QUESTIONS))
    seconds = _time_a_file(school, "sums.docx", quiz)
    yield Measurement("stick-word", _("Stick with a Word quiz until playable"), seconds, "s", 1)


def _time_a_file(school: School, name: str, content: bytes) -> float:
    return waits.time_a_stick(school.folder(), waits.stick_with(school.new_place(), name, content))


def _time_photos(school: School, count: int, size: tuple[int, int]) -> float:
    stick = school.new_place()
    _apart(partial(pictures.write_photos, stick / "packs" / "Photos", count, size))
    return waits.time_a_stick(school.folder(), stick)


def _of_pictures(
    school: School, limits: tuple[int | None, float], _: Translator
) -> Iterator[Measurement]:
    def played(count: int, *how: Any) -> Timing:
        _apart(partial(pictures.add_picture_pack, folder := school.folder(), count))
        return _apart(partial(time_frames, folder, *how))

    timing = played(_USUAL_QUESTIONS, *limits, Tour.every_game)
    label = _("With pictures and formulas: 99 of 100 frames")
    yield Measurement(
        "p99-pictures", label, max(t.p99 for t in timing.of_games), "frames", _USUAL_FRAME
    )
    label, worst = _("With pictures: worst frame in play"), max(t.worst for t in timing.of_games)
    yield Measurement("worst-frame-pictures", label, worst, "frames", _WORST_FRAME)
    yield Measurement(
        "memory-pictures", _("With pictures: peak memory"), timing.megabytes, "MB", 80
    )
    seconds = _time_photos(school, _PHOTOS, pictures.CAMERA)
    yield Measurement("stick-photos", _("Stick with 40 photos until playable"), seconds, "s", 10)
    counts = (_FEW_PICTURES, 10 * _FEW_PICTURES)
    few, many = (_time_photos(school, count, pictures.SMALL_PHOTO) for count in counts)
    yield Measurement(
        "tenfold-pictures", _("Loading ten times the pictures"), many / few, "times", 12
    )
    few, many = (
        played(count, ticks(30), _SECONDS_A_GAME, _a_match).parts[VERSUS.id].median
        for count in counts
    )
    label = _("A frame with ten times the pictures")
    yield Measurement("tenfold-frames-pictures", label, many / few, "times", _NOISE)


def _of_the_card(_: Translator) -> Measurement:
    """Measure a day's writes. It uses the cache folder, since /tmp may be too small."""
    cache_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="bench-", dir=cache_folder()) as year:
        _apart(partial(fill_with_a_year, Path(year)))
        written = _apart(partial(megabytes_written_in_a_day, Path(year)))
    return Measurement("card-writes", _("Written to the card in a school day"), written, "MB", 500)


def _of_growth(school: School, _: Translator) -> Iterator[Measurement]:
    loading, files, reporting, frames = [], [], [], []
    for factor in (1, 10):
        folder = school.folder(times_the_answers=factor)
        loading.append(waits.time_loading(factor * _FEW_QUESTIONS))
        files.append(waits.time_files(folder, factor * _FEW_FILES))
        reporting.append(waits.time_a_report(folder))
        with Database(folder) as database:
            waits.add_pack(database, factor * _FEW_QUESTIONS)
        timing = _apart(partial(time_frames, folder, ticks(30), _SECONDS_A_GAME, _a_match))
        frames.append(timing.parts[VERSUS.id].median)
    for name, label, (few, many), budget in (
        ("loading", _("Loading ten times the questions"), loading, 12),
        ("files", _("Loading ten times the files"), files, 12),
        ("report", _("A report on ten times the answers"), reporting, 12),
        ("frames", _("A frame with ten times both"), frames, _NOISE),
    ):
        yield Measurement(f"tenfold-{name}", label, many / few, "times", budget)
