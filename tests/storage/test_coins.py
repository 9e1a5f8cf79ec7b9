"""Coins and belongings are stored, never lost, and never paid twice."""

import shutil
import sqlite3
from unittest.mock import patch

import pytest

from kiosk.learning.belongings import Belongings
from kiosk.learning.boards import Contest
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
from kiosk.storage.pupils.earnings import Wordings, load_purse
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
REWORDED = pack_text(trainer(1, TYPED.replace("Past of go?", "Past of go ?"), topic="New"))


@pytest.fixture
def school(cabinet):
    return cabinet(text=pack_text())


@pytest.fixture
def ada(school):
    """She has answered four questions, for 40 coins. The clock has paid 29 of them."""
    sign_in(school, pupil := school.enrol("Ada")).answer(0, 1, 2, 3)
    return pupil


def coins(school, pupil):
    return sign_in(school, pupil).visit.purse.coins


def worth(school, pupil):
    """All that the pupil has worked for, paid or not."""
    purse = load_purse(school.database, pupil.id, Belongings(), Wordings(school.database))
    return purse.earned + purse.waiting


def rows_in(school):
    return sum(school.database.column(f"SELECT count(*) FROM {t}")[0] for t in OWN_TABLES)


def test_the_next_visit_knows_what_was_earned_bought_and_is_due(school, ada):
    first = sign_in(school, ada)
    assert (first.visit.purse.last_time, first.visit.due) == (29, {})
    assert first.visit.purse.buy(CAP)
    first.visit.belongings.gain("island friend", "owl")
    first.answer(4, 5, right=False)
    sign_in(school, ada)  # only looks
    later = sign_in(school, ada, days=1).visit
    assert (later.purse.coins, later.purse.last_time, later.due) == (4, 29, {"verbs": 2})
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
    visit = sign_in(school, pupil, rehearsal=rehearsal).answer(0, 1, 2, 3).visit
    assert visit.purse.buy(CAP)
    visit.end()
    assert rows_in(school) == 0


def test_waiting_coins_are_paid_at_sign_out_for_the_time_spent_and_are_not_won_by_it(school, ada):
    playing = sign_in(school, ada).answer(0, 1).stay(seconds=70)
    playing.visit.end()
    purse = sign_in(school, ada).visit.purse
    assert (playing.visit.purse.payments, purse.coins, purse.waiting) == ([], 36, 4)
    assert purse.last_time == 29


def test_neither_an_update_nor_a_copy_nor_loading_it_anew_makes_a_step_pay_again(school, ada):
    for text in (REWORDED, pack_text(key="copy")):
        assert sign_in(school.stock(text), ada).answer(0, 1, 2, 3).visit.purse.payments == []
    Eraser(school.database).packs("verbs", "copy")
    sign_in(school.stock(REWORDED), ada).answer(0, 1, 2, 3, 4)
    assert worth(school, ada) == 50


def test_in_hangman_only_a_word_that_was_known_pays(school, ada):
    word = school.pack.questions()[4]
    for solved, known, total in ((False, False, 40), (True, False, 40), *[(True, True, 50)] * 2):
        sign_in(school, ada).tutor.report_word(word, "", 60, solved=solved, known=known)
        assert worth(school, ada) == total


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
        assert (coins(own, ada), worth(own, ada)) == (29, 40)


def test_two_copies_of_a_pack_keep_their_coins_and_pay_no_more_once_joined(school, ada):
    old = school.listing
    sign_in(school.stock(pack_text(key="copy")), ada).answer(2, 3, 4)
    replace_pack(school.database, school.listing, old)
    sign_in(school.stock(pack_text()), ada).answer(0, 1, 2, 3, 4)
    assert worth(school, ada) == 50


def test_erasing_a_pupil_erases_all_of_it_for_good(school, ada, cabinet, backup_of):
    sign_in(school, ada).visit.purse.buy(CAP)
    keeper, elsewhere = school.enrol("Ada 2"), cabinet(before := backup_of(school))
    assert all(school.database.column(f"SELECT 1 FROM {table}") for table in OWN_TABLES)
    Eraser(school.database).pupils(ada.id)
    restore(school.database, before)
    assert rows_in(school) == 0
    restore(elsewhere.database, backup_of(school))
    PupilAdmin(elsewhere.database).merge(ada.id, keeper.id)
    restore(school.database, backup_of(elsewhere))
    visit = sign_in(school, keeper).visit
    assert (worth(school, keeper), visit.look) == (0, "fox")
    assert not visit.belongings.of(THING)


def test_coins_that_were_spent_on_two_cabinets_are_owed(school, ada, cabinet, backup_of):
    other = cabinet(backup_of(school), text=pack_text())
    for own, thing in ((school, CAP), (other, THINGS["bow"])):
        assert sign_in(own, ada).visit.purse.buy(thing)
    restore(school.database, backup_of(other))
    playing = sign_in(school, ada, days=1)
    purse = playing.visit.purse
    assert (purse.coins, purse.owed, playing.visit.belongings.of(THING)) == (0, 21, {"cap", "bow"})
    playing.answer(0, 1)
    assert (purse.coins, purse.owed) == (6, 0)


@pytest.mark.parametrize("deleting", [False, True])
@pytest.mark.parametrize("text", [pack_text(), REWORDED, REWORDED.replace("verbs", "copy")])
def test_a_step_that_was_taken_on_two_cabinets_counts_once(
    school, cabinet, backup_of, text, deleting
):
    ada, other, old = school.enrol("Ada"), cabinet(text=text), school.listing
    Roster(other.database).add(ada)
    for own in (school, other):
        sign_in(own, ada).answer(0, 1, 2).stay(seconds=60).visit.end()
    backups = backup_of(other), backup_of(school)
    if school.stock(text).listing.key != old.key:
        replace_pack(school.database, school.listing, old)
    if deleting:
        Eraser(school.database).packs("verbs")
    restore(school.database, backups[0])
    for backup in (backups[1], backup_of(school)):
        restore(other.database, backup)
    assert [(coins(own, ada), worth(own, ada)) for own in (school, other)] == [(30, 30)] * 2


def test_a_step_of_two_entries_of_a_pupil_counts_once_and_later_steps_pay_in_full(school, ada):
    sign_in(school, double := school.enrol("Ada 2")).answer(0, 1, 2, 3)
    PupilAdmin(school.database).merge(double.id, ada.id)
    assert coins(school, ada) == 40
    assert [payment.coins for payment in sign_in(school, ada).answer(4).visit.purse.payments] == [
        10
    ]
    assert coins(school, ada) == 50


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_after_a_merge_signing_in_again_does_not_pay_again(cabinet, backup_of, names):
    here, there = cabinet(), cabinet()
    for own, name, day in ((here, names[0], 20), (there, names[1], 10)):
        own.database.run("UPDATE cabinet SET id = ?", name)
        own.database.calendar = lambda day=day: f"2030-01-{day}T10:00:00+00:00"
        own.stock(pack_text())
    sign_in(there, ada := there.enrol("Ada")).answer(0, 1, 2)
    restore(here.database, backup_of(there))
    assert [len(sign_in(here, ada).answer(0).visit.purse.payments) for _ in range(3)] == [1, 0, 0]


def has_shown_knowledge(school, nickname):
    sign_in(school, pupil := school.enrol(nickname)).answer(5, 6, 7)
    return pupil


def test_a_class_quiz_pays_like_a_game_with_one_transaction_a_question(school, ada):
    ben, quiz = has_shown_knowledge(school, "Ben"), Quiz(school)
    before = school.database.writes
    quiz.cards(0, {ada: RIGHT, ben: WRONG}).cards(1, {ben: RIGHT}).cards(0, {ben: RIGHT})
    assert school.database.writes == before + 3
    playing = sign_in(school, ben)
    assert (worth(school, ada), worth(school, ben), playing.visit.purse.last_time) == (40, 50, 2)
    assert playing.answer(0, 1).visit.purse.payments == []


def test_a_quiz_question_that_is_written_at_the_second_try_pays_once(school):
    ada, ben = (has_shown_knowledge(school, name) for name in ("Ada", "Ben"))
    add = History.add_answer
    busy = sqlite3.OperationalError()
    busy.sqlite_errorcode = sqlite3.SQLITE_BUSY
    errors = iter([None, busy])

    def failing_once(*arguments):
        if error := next(errors, None):
            raise error
        add(*arguments)

    with patch.object(History, "add_answer", failing_once):
        Quiz(school).cards(0, {ada: RIGHT, ben: RIGHT})
    assert [(coins(school, own), worth(school, own)) for own in (ada, ben)] == [(29, 40)] * 2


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
