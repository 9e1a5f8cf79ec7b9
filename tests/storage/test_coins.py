"""Coins and belongings are stored, never lost, and never paid twice."""

import shutil
import sqlite3
from unittest.mock import patch

import pytest

from kiosk.learning.boards import Contest
from kiosk.learning.purse import Reason
from kiosk.learning.wardrobe import THING, THINGS, Slot
from kiosk.packs.corrections import Correction
from kiosk.storage.backup.own_backups import check_and_back_up
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database
from kiosk.storage.packs.corrections import store_correction
from kiosk.storage.packs.library import Flag, Library
from kiosk.storage.packs.replacing import replace_pack
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.boards import board
from kiosk.storage.pupils.earnings import earned_by
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.players import Roster
from kiosk.storage.pupils.school_years import begin_year
from tests.samples import TYPED, pack_text, trainer
from tests.school import School
from tests.storage.quizzes import RIGHT, WRONG, Quiz, class_called
from tests.storage.test_released import RELEASED
from tests.storage.visits import OWN_TABLES, sign_in

CAP = THINGS["cap"]


@pytest.fixture
def school(cabinet):
    return cabinet(text=pack_text())


@pytest.fixture
def ada(school):
    """She has answered four questions, for 42 coins."""
    sign_in(school, pupil := school.enrol("Ada")).answer(0, 1, 2, 3)
    return pupil


def coins(school, pupil):
    return sign_in(school, pupil).visit.purse.coins


def rows_in(school):
    return sum(school.database.column(f"SELECT count(*) FROM {t}")[0] for t in OWN_TABLES)


def test_the_next_visit_knows_what_was_earned_bought_and_is_due(school, ada):
    first = sign_in(school, ada)
    assert (first.visit.purse.last_time, first.visit.due) == (42, {})
    assert first.visit.purse.buy(CAP)
    first.visit.belongings.gain("island friend", "owl")
    first.answer(4, 5, right=False)
    sign_in(school, ada)  # only looks
    later = sign_in(school, ada, days=1).visit
    assert (later.purse.coins, later.purse.last_time, later.due) == (17, 42, {"verbs": 2})
    assert later.gained_last_time.of(THING) == {"cap"}
    assert later.belongings.of("island friend") == {"owl"}


def test_what_is_worn_shows_everywhere_but_in_the_stored_avatar(school, ada):
    visit = sign_in(school, ada).visit
    visit.purse.buy(CAP)
    school.visit(ada, (0, "went"))
    (stored,), (best,) = (
        Roster(school.database).players(),
        board(school.database, "verbs", Contest("duel", "", 5)),
    )
    assert (visit.look, stored.look, best.avatar, stored.avatar) == ("fox+cap",) * 3 + ("fox",)
    visit.purse.take_off(Slot.HAT)
    assert Roster(school.database).players()[0].look == "fox"


@pytest.mark.parametrize("rehearsal", [False, True])
def test_nothing_is_stored_for_a_guest_or_a_rehearsal(school, rehearsal):
    pupil = school.enrol("Ada") if rehearsal else None
    visit = sign_in(school, pupil, rehearsal=rehearsal).answer(0, 1).visit
    assert visit.purse.buy(CAP)
    assert rows_in(school) == 0


def test_signing_in_again_in_another_pack_or_after_an_update_brings_no_more(school, ada):
    school.stock(pack_text(trainer(1, TYPED.replace("Past of go?", "Past of go ?"), topic="New")))
    assert sign_in(school, ada).answer(0, 1, 2, 3).visit.purse.payments == []
    school.stock(pack_text(key="other"))
    assert sign_in(school, ada).answer(0).visit.purse.payments == [(Reason.MOVED_UP, 1)]


def test_in_hangman_only_a_word_that_was_known_pays(school):
    playing = sign_in(school, ada := school.enrol("Ada"))
    word = school.pack.questions()[0]
    for _visit in range(2):
        for solved, known in ((False, False), (True, False), (True, True)):
            playing.tutor.report_word(word, "", 60, solved=solved, known=known)
        assert coins(school, ada) == 20
        playing = sign_in(school, ada)


TEACHERS_DEEDS = {
    "correction": lambda s: store_correction(
        s.database, "verbs", s.pack.questions()[0], Correction(answer="gone")
    ),
    "removing": lambda s: Library(s.database).flag("verbs", Flag.REMOVED, True),
    "deleting": lambda s: Eraser(s.database).packs("verbs"),
    "new year": lambda s: begin_year(s.database, {class_called(s): "7b"}),
    "discarding": lambda s: PupilAdmin(s.database).discard_visit(
        *s.database.column("SELECT visit FROM answers LIMIT 1")
    ),
}


@pytest.mark.parametrize("deed", TEACHERS_DEEDS)
def test_no_teacher_takes_coins_away(school, ada, deed, cabinet, backup_of):
    TEACHERS_DEEDS[deed](school)
    for own in (school, cabinet(backup_of(school))):
        assert earned_by(own.database, ada.id) == 42


def test_two_copies_of_a_pack_keep_their_coins_and_pay_no_more_once_joined(school, ada):
    old = school.listing
    sign_in(school.stock(pack_text(key="copy")), ada).answer(3, 4)
    replace_pack(school.database, school.listing, old)
    sign_in(school.stock(pack_text()), ada).answer(0, 1, 2, 3, 4)
    assert coins(school, ada) == 44


def test_erasing_a_pupil_erases_all_of_it_for_good(school, ada, cabinet, backup_of):
    sign_in(school, ada).visit.purse.buy(CAP)
    keeper, elsewhere = school.enrol("Ada 2"), cabinet(before := backup_of(school))
    assert rows_in(school) == len(OWN_TABLES)
    Eraser(school.database).pupils(ada.id)
    restore(school.database, before)
    assert rows_in(school) == 0
    restore(elsewhere.database, backup_of(school))
    PupilAdmin(elsewhere.database).merge(ada.id, keeper.id)
    restore(school.database, backup_of(elsewhere))
    visit = sign_in(school, keeper).visit
    assert (earned_by(school.database, keeper.id), visit.look) == (0, "fox")
    assert not visit.belongings.of(THING)


def test_coins_that_were_spent_on_two_cabinets_are_owed(school, ada, cabinet, backup_of):
    other = cabinet(backup_of(school), text=pack_text())
    for own, thing in ((school, CAP), (other, THINGS["bow"])):
        assert sign_in(own, ada).visit.purse.buy(thing)
    restore(school.database, backup_of(other))
    playing = sign_in(school, ada, days=1)
    assert (playing.visit.purse.coins, playing.visit.belongings.of(THING)) == (0, {"cap", "bow"})
    assert playing.answer(0).visit.purse.coins == 12


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_after_a_merge_signing_in_again_does_not_pay_again(cabinet, backup_of, names):
    here, there = cabinet(), cabinet()
    for own, name, day in ((here, names[0], 20), (there, names[1], 10)):
        own.database.run("UPDATE cabinet SET id = ?", name)
        own.database.calendar = lambda day=day: f"2030-01-{day}T10:00:00+00:00"
        own.stock(pack_text())
    sign_in(there, ada := there.enrol("Ada")).answer(0)
    restore(here.database, backup_of(there))
    assert [len(sign_in(here, ada).answer(0).visit.purse.payments) for _ in range(3)] == [1, 0, 0]


def test_a_class_quiz_pays_like_a_game_with_one_transaction_a_question(school, ada):
    ben, quiz = school.enrol("Ben"), Quiz(school)
    before = school.database.writes
    quiz.cards(0, {ada: RIGHT, ben: WRONG}).cards(1, {ben: RIGHT}).cards(0, {ben: RIGHT})
    assert school.database.writes == before + 3
    playing = sign_in(school, ben)
    assert (coins(school, ada), playing.visit.purse.last_time) == (42, 40)
    assert playing.answer(0, 1).visit.purse.payments == []


def test_a_quiz_question_that_is_written_at_the_second_try_pays_once(school):
    ada, ben, add = school.enrol("Ada"), school.enrol("Ben"), History.add_answer
    busy = sqlite3.OperationalError()
    busy.sqlite_errorcode = sqlite3.SQLITE_BUSY
    errors = iter([None, busy])

    def failing_once(*arguments):
        if error := next(errors, None):
            raise error
        add(*arguments)

    with patch.object(History, "add_answer", failing_once):
        Quiz(school).cards(0, {ada: RIGHT, ben: RIGHT})
    assert (coins(school, ada), coins(school, ben)) == (20, 20)


def paid(database):
    return dict(database.run("SELECT visit, coins FROM earnings"))


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(RELEASED / "data", tmp_path / "data")


@pytest.fixture
def credit(cabinet):
    """What the release's pupils get, by visit."""
    coins = paid(cabinet(RELEASED / "backup.json").database)
    assert sum(coins.values()) > 100
    return coins


def test_a_pupil_is_credited_at_sign_in_and_the_others_in_the_background(released, credit):
    with Database(released) as database:
        school = School(database)
        robin = next(p for p in Roster(database).players() if p.nickname == "Robin")
        own = database.column("SELECT id FROM visits WHERE player = ?", robin.id)
        assert sign_in(school, robin).visit.purse.coins == sum(map(credit.get, own)) > 0
        assert None in paid(database).values()
    check_and_back_up(released, "today")
    with Database(released) as database:
        assert paid(database) == credit


@pytest.mark.parametrize("deleting", [False, True])
def test_old_answers_are_credited_once_even_if_their_pack_is_deleted(released, credit, deleting):
    with Database(released) as database:
        if deleting:
            Eraser(database).packs("verbs")
            assert paid(database) == credit
        for _again in range(2):
            restore(database, RELEASED / "backup.json")
            assert paid(database) == credit
