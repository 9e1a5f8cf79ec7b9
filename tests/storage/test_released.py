"""What a release has stored still opens without loss. `released/6` was made with commit ea7d6ce.

It has pupils in their second year, a merged double, an erased pupil, a discarded visit, a round of
every game with its save, corrections, a file read with chosen columns, a lesson and an event.
`stats.json` is what that release printed for it.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from kiosk.base.controls import Button
from kiosk.games.catalogue import GAMES
from kiosk.packs.corrections import Correction
from kiosk.packs.reading import read_pack
from kiosk.storage.backup.inspection import Depth
from kiosk.storage.backup.repair import incidents, open_checked
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import MIGRATIONS, Database, StorageError, no_calendar
from kiosk.storage.files import FILE_NAME
from kiosk.storage.packs.corrections import load_corrections
from kiosk.storage.packs.library import Library
from kiosk.storage.pin import Lock
from kiosk.storage.pupils.class_goals import goals
from kiosk.storage.pupils.classes import load_lesson
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.players import Roster
from kiosk.storage.pupils.statistics import pack_totals
from tests.classroom import Classroom
from tests.samples import pack_text

RELEASED = Path(__file__).with_name("released") / "6"
RESHAPED = ("corrections", "erased", "goals")
REWRITTEN = (("packs", "recipe"), ("revisions", "content"))
"""Columns that are not compared. A revision's content was checked against its id on opening."""
OF_ONE_CABINET = ("cabinet", "lock", "mappings", "lesson", "turns")


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(RELEASED / "data", tmp_path / "data")


@pytest.fixture
def as_released():
    with closing(sqlite3.connect(f"file:{RELEASED}/data/{FILE_NAME}?immutable=1", uri=True)) as old:
        yield old


@pytest.fixture(params=["data folder", "its own backup", "backup file"])
def opened(request, data, tmp_path):
    if request.param == "its own backup":
        (data / FILE_NAME).write_text("torn" * 200)
    folder = tmp_path / "new" if request.param == "backup file" else data
    with open_checked(folder, no_calendar, Depth.THOROUGH) as database:
        if folder != data:
            restore(database, RELEASED / "backup.json")
        database.from_backup_file = folder != data
        yield database


def as_then(fields):
    """Without the fields that were added after the release, or whose rules have changed."""
    later = ("shown", "known", "mastered", "label", "picture", "sound", "speak", "misplaced")
    return {name: value for name, value in fields if name not in later}


def test_the_statistics_are_those_that_the_release_printed(opened):
    printed, packs = (RELEASED / "stats.json").read_text(), pack_totals(opened)
    expected = json.loads(printed, object_pairs_hook=as_then)
    assert {"packs": [asdict(pack, dict_factory=as_then) for pack in packs]} == expected
    for pack, then in zip(packs, json.loads(printed)["packs"], strict=True):
        for pupil, before in zip(pack.players, then["players"], strict=True):
            assert pupil.known >= before["mastered"] >= pupil.mastered, "mastery now takes days"


def test_each_class_keeps_what_it_has_towards_its_goal(opened, as_released):
    before = as_released.execute("SELECT name, count FROM goals JOIN classes ON id = class")
    assert sorted(before) == [("6b", 5), ("7b", 5)]
    # The release's backup file has no counts, only the answers that still exist.
    assert sorted(goals(opened)) == [("6b", 3 if opened.from_backup_file else 5), ("7b", 5)]


def test_every_row_is_there(opened, as_released):
    tables = {name for (name,) in as_released.execute("SELECT tbl_name FROM sqlite_master")}
    tables -= {
        *RESHAPED,
        "cabinet",
        "mishaps",
        "digests",
        *(OF_ONE_CABINET if opened.from_backup_file else ()),
    }
    for table in tables:
        old = as_released.execute(f"SELECT * FROM {table}")
        columns = ", ".join(name for name, *_ in old.description if (table, name) not in REWRITTEN)
        query = f"SELECT {columns} FROM {table}"
        assert set(opened.run(query)) == set(as_released.execute(query)), table
    assert {"answers", "saves", "events", "contacts"} <= tables


def test_the_corrections_and_the_chosen_columns_hold(opened):
    library = Library(opened)
    packs = {pack.title: pack for pack in library.catalogue()}
    assert set(load_corrections(opened, library.load(packs["Verbs"].revision)).values()) == {
        Correction(accepted=("hm", "oops")),
        Correction(suspended=True),
        Correction(answer="taken"),
    }
    words = packs["Words"]
    again = read_pack(library.source(words.revision), options=library.import_options(words.key))
    first = again.pack.questions()[0]
    assert (again.pack.language, first.prompt, first.answer) == ("fr", "hibou", "owl")


def test_restoring_the_releases_own_backup_file_adds_nothing(opened):
    assert not any(restore(opened, RELEASED / "backup.json"))


def test_the_pin_and_the_lesson_are_kept(data):
    with open_checked(data, no_calendar, Depth.THOROUGH) as database:
        lesson = load_lesson(database)
        assert (Lock(database).opens("2468"), incidents(database)) == (True, [])
        assert (lesson.game, sum(lesson.turns.values())) == ("duel", 1)
        assert (lesson.pairs, lesson.activity) == (False, None)


def test_the_lesson_goes_on_with_the_next_turn(data, tmp_path):
    room = Classroom(tmp_path)
    room.wait(1)
    before = room.database.column("SELECT count(*) FROM visits")[0]
    room.tap(Button.A)
    room.wait(3)
    assert sum(load_lesson(room.database).turns.values()) == 2
    assert room.database.column("SELECT count(*) FROM visits") == [before + 1]
    room.switch_off()


@pytest.fixture
def upgraded(data, tmp_path):
    with Database(data) as database:
        database.run("DELETE FROM lesson")
        database.run("DELETE FROM assignments")
    room = Classroom(tmp_path)
    yield room
    room.switch_off()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_each_game_goes_on_from_its_save(upgraded, game):
    robin = next(p for p in Roster(upgraded.database).players() if p.nickname == "Robin")
    before = History(upgraded.database).saves(robin.id, "verbs")
    upgraded.open_game(robin, game=game)
    upgraded.wait(3)
    after = History(upgraded.database).saves(robin.id, "verbs")
    assert set(before) == {"duel", "hangman", "island", "versus"}
    assert all(after[name].progress >= save.progress > 0 for name, save in before.items())


def test_a_pack_adopts_the_first_stick_that_carries_the_revision_in_use(upgraded):
    for name, title in (("pupil", "Prank"), ("teacher", "Verbs"), ("copy", "Verbs")):
        upgraded.insert({"verbs.txt": pack_text(title=title)}, name)
        upgraded.pull(name)
    for name, expected in (("pupil", "Verbs"), ("copy", "Verbs"), ("teacher", "From teacher")):
        upgraded.insert({"verbs.txt": pack_text(title=f"From {name}")}, name)
        assert upgraded.statistics().title == expected


def test_the_first_migration_makes_the_released_schema(tmp_path, as_released):
    def shape(run):
        parts = run("SELECT type, name FROM sqlite_master").fetchall()
        asks = ("table_info", "foreign_key_list", "index_xinfo")
        return {
            (kind, name): [
                sorted(
                    row[1:] if ask == "foreign_key_list" else row
                    for row in run(f"PRAGMA {ask}({name})")
                )
                for ask in asks
            ]
            for kind, name in parts
        }

    with Database(tmp_path, migrations={6: MIGRATIONS[6]}) as database:
        assert shape(database.run) == shape(as_released.execute)


def test_a_database_from_before_the_first_release_is_refused_and_left_as_it_is(data):
    with closing(sqlite3.connect(data / FILE_NAME)) as old:
        old.execute("PRAGMA user_version = 5")
    before = (data / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="never released"):
        open_checked(data, no_calendar, Depth.THOROUGH)
    assert (data / FILE_NAME).read_bytes() == before
