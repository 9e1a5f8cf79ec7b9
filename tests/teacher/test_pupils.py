"""Looking after pupils, classes and what they have played."""

import itertools
import os
import signal
from unittest.mock import Mock

import pytest

from kiosk.base.controls import Button
from kiosk.base.export_files import write_to_folder
from kiosk.base.i18n import translator
from kiosk.games.catalogue import GAME_WORDS
from kiosk.games.island.rules.duel import GAME, Progress
from kiosk.packs.class_lists.files import read_names
from kiosk.reports.export import export
from kiosk.storage.backup.own_backups import check_and_back_up
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.players import LONGEST_NICKNAME
from kiosk.teacher.pupils import name_search
from tests.games.hangman import test_play as hangman
from tests.packs.test_name_lists import SAVED
from tests.samples import ANIMALS, pack_text

A, B, UP = Button.A, Button.B, Button.UP


def roll(room):
    return sorted((p.class_name, p.nickname) for p in room.cabinet.store.snapshot.players)


def answers(room):
    return {player.name: player.answers for player in room.statistics().players}


def visit(room, player, count=1):
    room.start_duel(pack_text(), player)
    for _ in range(count):
        room.next_question()
        room.answer()
    room.restart()


def score(room, player):
    hangman.start(room, ANIMALS, player, mode=1)
    hangman.solve(room)
    hangman.fail(room)
    room.press(A)
    room.restart()


def board(room):
    room.restart()
    hangman.sit_down(room, ANIMALS, mode=1)
    room.pick("Top five")
    return room.screen


def find(room, name, *choices):
    room.as_teacher("Pupils", "Find a pupil", name, *choices)


def test_pupils_are_added_one_after_the_other(room):
    room.as_teacher("Pupils", "Add pupils", "New class")
    room.enter("6b")
    for name in ("mia", "tom", "mia"):
        room.enter(name)
    assert "Someone in this class has that name." in room.screen
    assert roll(room) == [("6b", "Mia"), ("6b", "Tom")]


def test_names_come_from_a_stick_without_their_surnames(room):
    room.enrol("Mia")
    names = "Nr.;Nachname;Vorname\r\n1;Öztürk;Mia\r\n2;Braun;Léo\r\n3;Klein;Léo\r\n4;?;?\r\n"
    room.insert({"Listen/6b.csv": names.encode("cp1252")})
    room.as_teacher("Pupils", "Names from a stick", "Listen/6b.csv", "6b")
    assert "Léo B, Léo K\n\nAlready there: Mia\n\nLeft out: ? ?" in room.screen
    room.pick("Add 2 pupils")
    assert roll(room) == [("6b", "Léo B"), ("6b", "Léo K"), ("6b", "Mia")]
    assert room.traces_of("Braun") == []


def test_a_register_with_its_class_and_long_names(room):
    room.insert({"Register.xlsx": (SAVED / "register.xlsx").read_bytes()})
    room.cabinet.notices.clear()
    room.as_teacher("Pupils", "Names from a stick", "Register.xlsx · 6b", "Add 6 pupils")
    assert {("6b", "Anna-Katharina"), ("6b", "Mohammed Al-S")} < set(roll(room))
    assert room.traces_of("Sayed") == []
    room.to_title()
    find(room, "Anna-Katharina", "Rename")
    room.enter(" von arnim")
    assert ("6b", "Anna-Katharina Von Arnim") in roll(room)


def test_a_register_goes_into_another_class(room):
    room.insert({"a.csv": "Class;Name\n5a;Mia Ott\n6b;Tom Koch"})
    room.cabinet.notices.clear()
    room.as_teacher("Pupils", "Names from a stick", "a.csv · 6b", "Another class", "No class")
    room.pick("Add 1 pupil")
    assert [name for _class, name in roll(room)] == ["Tom"]
    assert room.cabinet.store.snapshot.classes == []


def crash_on_a_bomb(name, file, longest):
    if file.read_text().startswith("bomb"):
        os.kill(os.getpid(), signal.SIGKILL)
    return read_names(name, file.read_bytes(), longest)


def test_a_file_that_crashes_its_reader_hides_no_other(tmp_path, monkeypatch):
    monkeypatch.setattr(name_search, "_read", crash_on_a_bomb)
    monkeypatch.setenv("PYTHONPATH", os.getcwd())  # noqa: PTH109 - so that the child finds this module
    for name, text in {"a.csv": "Mia\nTom", "b.csv": "bomb it", "c.csv": "Zoe\nAnna Lena"}.items():
        (tmp_path / name).write_text(text)
    found = name_search.find_name_lists([tmp_path], LONGEST_NICKNAME)
    assert ([one.file for one in found.lists], found.unread) == (["a.csv", "c.csv"], ["b.csv"])


def test_what_there_is_no_time_for_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(name_search, "time", Mock(monotonic=itertools.count(step=100).__next__))
    for name in ("a.csv", "Class list.txt"):
        (tmp_path / name).write_text("Mia\nTom")
    found = name_search.find_name_lists([tmp_path], LONGEST_NICKNAME)
    assert ([one.file for one in found.lists], found.unread) == (["Class list.txt"], ["a.csv"])


def test_a_file_that_cannot_be_read_is_named_and_an_export_is_no_register(room):
    visit(room, room.enrol("Mia"), 2)
    room.insert({"6b.xlsx": (SAVED.parent / "imports/saved/password.xlsx").read_bytes()})
    write_to_folder(
        room.folder / "sticks" / "stick", export(room.database, None, GAME_WORDS, translator("en"))
    )
    room.cabinet.notices.clear()
    room.as_teacher("Pupils", "Names from a stick")
    assert "No list of names was found." in room.screen
    assert "Not read: 6b.xlsx" in room.screen


def test_without_a_list_it_says_what_is_needed(room):
    room.as_teacher("Pupils", "Names from a stick")
    assert "No list of names was found." in room.screen


def test_a_renamed_and_moved_pupil_keeps_their_answers(room):
    room.enrol("Tom", "5a")
    visit(room, room.enrol("Popo"), 2)
    find(room, "Popo", "Rename")
    room.enter("tom", afresh=True)
    room.pick("Move to another class", "5a")
    assert "Someone in this class has that name." in room.screen
    room.press(B)
    room.pick("New class")
    room.enter("7c")
    assert (roll(room), answers(room)) == ([("5a", "Tom"), ("7c", "Tom")], {"Tom": 2})


def test_merging_adds_up_the_answers_and_keeps_the_further_save(room):
    mia, double = room.enrol("Mia"), room.enrol("Miaaa")
    visit(room, mia, 1)
    visit(room, double, 2)
    history = History(room.database)
    history.note_save(mia.id, "verbs", GAME, Progress({1: 1}).to_save())
    history.note_save(double.id, "verbs", GAME, further := Progress({1: 3}).to_save())
    find(room, "Mia", "Merge with a double", "Miaaa", "Yes, merge them")
    assert (roll(room), answers(room)) == ([("6b", "Mia")], {"Mia": 3})
    assert history.saves(mia.id, "verbs") == {GAME: further}


def test_a_forgotten_secret_is_reset(room):
    room.enrol("Mia", secret=(UP,) * 4)
    find(room, "Mia", "Reset the secret", "Yes")
    room.to_title()
    room.press(A)
    room.pick("Mia")
    assert "Pick a pack" in room.screen


def test_an_erased_name_is_nowhere_in_the_data_folder(room):
    visit(room, room.enrol("Tom"))
    for series, player in (("first", room.enrol("Quirinus")), ("second", None)):
        visit(room, player)
        check_and_back_up(room.database.folder, series)
    aside = room.folder / "data" / "damaged-1"
    aside.mkdir()
    (aside / "kiosk.sqlite3").write_text("… Quirinus …")
    assert len(room.traces_of("Quirinus")) >= 4
    find(room, "Quirinus", "Erase", "Yes, erase for good")
    assert room.traces_of("Quirinus") == []
    assert (answers(room), room.statistics().answers) == ({"Tom": 1}, 2)
    assert len(room.traces_of("Tom")) == 2, "the database, and a fresh backup"


def test_a_power_cut_does_not_stop_the_erasing(room, monkeypatch):
    room.enrol("Quirinus")
    check_and_back_up(room.database.folder, "first")
    with monkeypatch.context() as cut:
        cut.setattr(room.cabinet.backups, "_purge", lambda: None)
        find(room, "Quirinus", "Erase", "Yes, erase for good")
    assert room.traces_of("Quirinus")
    room.restart()
    assert room.traces_of("Quirinus") == []


def test_one_visit_is_discarded(room):
    mia = room.enrol("Mia")
    visit(room, mia, 1)
    visit(room, mia, 2)
    find(room, "Mia", "Discard a visit", "Visit 2", "Yes, discard it")
    assert answers(room) == {"Mia": 1}


def test_sign_up_can_be_turned_off(room):
    room.enrol("Mia")
    room.as_teacher("Pupils", "Pupils sign up by themselves")
    room.to_title()
    room.press(A)
    assert sorted(room.labels) == ["Guest", "Mia"]


def test_secrets_can_be_required_of_old_and_new_pupils(room):
    room.enrol("Mia")
    room.as_teacher("Pupils", "Everybody needs a secret")
    room.to_title()
    room.press(A)
    room.pick("Mia")
    room.press(*[UP] * 8)
    room.press(B)
    room.pick("I am new")
    room.press(A)
    room.enter("tom")
    room.pick("6b")
    assert "Make up your secret" in room.screen
    room.press(*[UP] * 8)
    assert [bool(player.secret) for player in room.cabinet.store.snapshot.players] == [True, True]


def test_a_new_school_year(room):
    mia = room.enrol("Mia", "5a")
    score(room, mia)
    visit(room, mia)
    visit(room, room.enrol("Quirinus", "6a"))
    room.enrol("Zoe", "Chess")
    room.as_teacher("Pupils", "New school year")
    assert room.labels == ["5a → 6a", "6a → 7a", "Chess → Chess", "Begin the year"]
    room.pick("6a → 7a", "6a → 6a", "Begin the year")
    assert "Two classes would be called 6a." in room.screen
    room.press(B)
    room.pick("6a → 6a", "Erase 6a", "Begin the year")
    assert "Erased for good, with all pupils: 6a" in room.screen
    room.pick("Yes, erase for good")
    assert (roll(room), answers(room)) == ([("6a", "Mia"), ("Chess", "Zoe")], {"Mia": 1})
    assert room.traces_of("Quirinus") == []
    assert "Mia" not in board(room)


def test_a_removed_round_leaves_the_board(room):
    for name in ("Mia", "Cheat"):
        score(room, room.enrol(name))
    room.as_teacher("Pupils", "The last 40 rounds")
    assert [label.split(" · ")[0] for label in room.labels] == ["Cheat", "Mia"]
    room.pick(room.labels[0], "Yes, remove it")
    assert len(room.labels) == 1
    assert "Cheat" not in (shown := board(room))
    assert "Mia" in shown


@pytest.mark.parametrize(
    "way",
    [
        ("Pupils", "Find a pupil", "Mia", "Erase"),
        ("Pupils", "Find a pupil", "Mia", "Reset the secret"),
        ("Pupils", "Find a pupil", "Mia", "Merge with a double", "Tom"),
        ("Pupils", "Find a pupil", "Tom", "Discard a visit", "Visit 1"),
        ("Pupils", "The last 40 rounds", "Tom · 0 points"),
        ("Pupils", "New school year", "Begin the year"),
        ("Packs", "Verbs II", "Remove"),
        ("Packs", "Verbs II", "Earlier versions", "Version 1: pack.txt"),
        ("The cabinet", "Erase everything"),
    ],
)
def test_nothing_is_destroyed_by_pressing_a_however_often(room, way):
    room.enrol("Mia", secret=(UP,) * 4)
    room.start_duel(pack_text(), room.enrol("Tom"))
    room.answer(right=False)
    room.restart()
    room.stock(pack_text(title="Verbs II"))
    before = room.dump()
    room.as_teacher(*way)
    room.press(*[A] * 6)
    assert room.dump() == before
