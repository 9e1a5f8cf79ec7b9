"""The cabinet's settings, its health, erasing it, and switching it off."""

from datetime import datetime

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.storage.backup.own_backups import check_and_back_up
from kiosk.storage.pin import Lock
from tests.games.hangman import test_play as hangman
from tests.games.labrun import test_play as labrun
from tests.samples import ANIMALS, pack_text

A, B, DOWN, LEFT, RIGHT = (Button[name] for name in ("A", "B", "DOWN", "LEFT", "RIGHT"))
SETTINGS = ("The cabinet", "Settings")
SOUND = (settings.VOLUME, settings.MUSIC, settings.EFFECTS, settings.CALM)


def values(room):
    return [room.cabinet.store.snapshot.settings.get(setting) for setting in SOUND]


@pytest.mark.parametrize(
    ("decision", "expected"),
    [("Save", [4, False, False, True]), ("Discard the changes", [3, True, True, False])],
)
def test_settings_are_saved_or_discarded_as_a_whole(room, decision, expected):
    room.as_teacher(*SETTINGS, *(setting.help for setting in SOUND))
    assert values(room) == [3, True, True, False]
    room.press(B)
    room.pick(decision)
    room.restart()
    assert (values(room), room.scene.ui.calm) == (expected, expected[-1])


def test_the_language(room):
    room.language = None
    room.restart()
    room.as_teacher("Der Automat", "Einstellungen", "Sprache der Menüs und Meldungen", "Speichern")
    assert "The cabinet" in room.screen
    room.press(B)
    assert "Make a maths pack" in room.screen


def test_the_name_and_the_prizes_are_shown(room):
    room.as_teacher(*SETTINGS)
    for label, text in (("The cabinet’s name", "Room 12"), ("Prize of the day", "A pear")):
        room.pick(label)
        room.enter(text)
    room.pick("Save")
    room.to_title()
    assert {"Room 12", "Prize of the day: A pear"} <= set(room.screen.split("\n"))


def test_records_carry_a_date_once_it_is_set_and_until_switch_off(room):
    room.as_teacher(*SETTINGS)
    assert "not known" in room.screen
    room.pick("Date and time")
    for wanted in ("01", "03", "2031"):
        while room.scene.menu.items[room.scene.menu.index].value != wanted:
            room.tap(RIGHT)
        room.tap(DOWN)
    room.press(B)
    room.pick("Save")
    room.to_title()
    for _switch_on in range(2):
        room.start_duel(pack_text())
        room.answer()
        room.restart()
    (first,), (second,) = room.database.run("SELECT date FROM answers ORDER BY rowid")
    assert datetime.fromisoformat(first).astimezone().strftime("%Y-%m") == "2031-03"
    assert second is None


def test_games_can_be_turned_off_but_for_one(room):
    room.stock(pack_text())
    room.as_teacher(*SETTINGS, "Games")
    games = room.labels
    room.pick(*games)
    room.press(B)
    room.pick("Save")
    room.to_title()
    room.press(A)
    room.pick("Guest", "Verbs")
    assert [game.title for game in room.scene.games] == games[-1:]


def test_the_round_time(room):
    room.stock(pack_text())
    room.as_teacher(*SETTINGS, "Seconds for a lab run", "Save")
    room.to_title()
    room.open_game(game=labrun.LAB_RUN)
    room.press(A)
    assert room.scene.run.ticks_left == 150 * 60


def test_with_the_boards_off_no_game_shows_one(room):
    room.as_teacher(*SETTINGS, "Boards of the best scores", "Save")
    room.to_title()
    hangman.sit_down(room, ANIMALS, mode=1)
    assert "Top five" not in room.labels
    room.press(A)
    hangman.solve(room)
    hangman.fail(room)
    room.press(A)
    assert "Top five" not in room.labels
    room.restart()
    labrun.start(room, seconds=30)
    room.wait(45)
    assert "Today" not in room.screen
    room.press(A)
    assert "Top ten" not in room.labels
    assert "Sign out" in room.labels


def test_the_doctors_findings(room):
    room.as_teacher("The cabinet", "Check the cabinet")
    assert "Warning: The PIN is still 1234" in room.scene.text


def test_erasing_everything_needs_the_word(room):
    room.start_duel(pack_text(title="Private"), room.enrol("Quirinus"))
    room.answer()
    room.restart()
    check_and_back_up(room.database.folder, "earlier")
    Lock(room.database).set_pin("2468")
    room.reload()
    room.request_pin()
    room.enter_digits("2468")
    room.pick("The cabinet", "Erase everything")
    room.enter("yes")
    assert "That is not the word." in room.screen
    room.enter("erase", afresh=True)
    room.wait(1)
    snapshot = room.cabinet.store.snapshot
    assert (snapshot.players, snapshot.lock.is_default) == ([], False)
    assert {pack.shipped for pack in snapshot.packs} == {True}
    assert room.traces_of("Quirinus") + room.traces_of("Private") == []


@pytest.mark.parametrize(("label", "file"), [("Shut down", "poweroff"), ("Restart", "reboot")])
def test_shutting_down_and_restarting(room, monkeypatch, tmp_path, label, file):
    room.as_teacher("The cabinet", label, "Yes")
    assert "That works only on an installed cabinet." in room.screen
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    room.press(B)
    room.pick(label)
    assert not (tmp_path / file).exists()
    room.pick("Yes")
    assert (tmp_path / file).exists()
