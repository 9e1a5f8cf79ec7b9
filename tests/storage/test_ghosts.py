"""Which recordings are kept and shown."""

import pytest

from kiosk.base.settings import ON_BOARDS, Scope
from kiosk.learning.boards import Contest
from kiosk.learning.journal import Round, new_id
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.ghosts import best_ghost, keep_ghost
from kiosk.storage.pupils.history import PlayContext
from kiosk.storage.pupils.school_years import clear_boards
from tests.samples import pack_text
from tests.school import School


class Track(School):
    def run(self, player, score, mode="120", *, recorded=True):
        context = PlayContext(new_id(), player and player.id, self.pack.key, self.listing.revision)
        self.history.note_visit(context.visit, context.player, 0)
        self.history.note_round(context, played := Round("labrun", mode, score=score))
        if recorded:
            keep_ghost(self.database, played.id, b"\xff%d" % score)

    def ghost(self, viewer, mode="120"):
        contest = Contest("labrun", mode, 10)
        found = best_ghost(self.database, self.pack.key, contest, viewer and viewer.id)
        return found and (found.name, found.score)

    def kept(self):
        return sorted(int(r[1:]) for r in self.database.column("SELECT recording FROM ghosts"))


@pytest.fixture
def tracks():
    with Database(None) as one, Database(None) as other:
        yield [Track(database).stock(pack_text()) for database in (one, other)]


def test_it_is_the_best_recorded_run_of_the_class_on_that_course(tracks):
    track = tracks[0]
    mia, ben, cleo = track.enrol("Mia"), track.enrol("Ben"), track.enrol("Cleo", "7a")
    track.run(ben, 5000, recorded=False)
    assert track.ghost(ben) is None
    for run in ((mia, 700), (ben, 700), (cleo, 900), (ben, 2000, "120/ab"), (ben, 3000, "90")):
        track.run(*run)
    assert [track.ghost(viewer) for viewer in (ben, cleo, None)] == [
        ("Mia", 700),
        ("Cleo", 900),
        ("Cleo", 900),
    ]
    clear_boards(track.database)
    assert track.ghost(ben) is None


def test_the_next_best_steps_in_for_a_pupil_who_is_erased_or_off_the_boards(tracks):
    track = tracks[0]
    mia, ben, cleo = map(track.enrol, ("Mia", "Ben", "Cleo"))
    for run in ((mia, 900), (ben, 800), (cleo, 700)):
        track.run(*run)
    Eraser(track.database).pupils(mia.id)
    assert (track.ghost(cleo), track.kept()) == (("Ben", 800), [700, 800])
    store_setting(track.database, ON_BOARDS, False, Scope.PUPIL, ben.id)
    assert track.ghost(cleo) == ("Cleo", 700)
    track.run(ben, 1000)
    assert track.kept() == [700]


def test_a_month_of_runs_leaves_three_for_the_laboratory_and_for_each_of_two_days(tracks):
    track = tracks[0]
    pupils = [track.enrol(f"Pupil {n}") for n in range(5)]
    for day in range(1, 21):
        for n, pupil in enumerate(pupils):
            track.run(pupil, 10 * day + n, f"120/{day:x}")
            track.run(pupil, 1000 + day + 100 * n)
    assert track.kept() == [192, 193, 194, 202, 203, 204, 1220, 1320, 1420]


def test_two_cabinets_end_with_the_same_ghosts_and_an_erased_pupils_stays_away(tracks, tmp_path):
    def copy(source, target):
        (file := tmp_path / "backup.json").write_bytes(b"".join(write_backup(source.database)))
        restore(target.database, file)

    one, other = tracks
    pupils = [one.enrol(f"Pupil {n}") for n in range(4)]
    copy(one, other)
    for n, pupil in enumerate(pupils):
        tracks[n % 2].run(pupil, 100 + n)
    one.run(pupils[0], 500, "120/aa")
    other.run(pupils[1], 600, "120/bb")
    for pair in ((one, other), (other, one), (one, other)):
        copy(*pair)
    assert one.kept() == other.kept() == [101, 102, 103, 500, 600]
    assert other.ghost(pupils[1], "120/aa") == ("Pupil 0", 500)
    Eraser(one.database).pupils(pupils[3].id)
    copy(other, one)
    assert one.kept() == [101, 102, 500, 600]
