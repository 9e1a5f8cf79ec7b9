"""A class's knock-out tournament."""

import shutil

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.shell.attract import Attract
from kiosk.shell.tournament import BracketScreen
from kiosk.storage.preferences import store_setting
from tests.classroom import Classroom
from tests.games.versus.ropes import answer, line_up, see_it_out, win
from tests.samples import ANIMALS, pack_text
from tests.sweep import shows, sweep

A, B = Button.A, Button.B
NAMES = ("Ada", "Bo", "Cem", "Dalia", "Emil")


def set_up(room, names=NAMES, _=str):
    room.stock(pack_text())
    for name in names:
        room.enrol(name)
    room.as_teacher(_("Tournament"), "6b", "Verbs")


def draw(room, _=str):
    room.pick(_("Draw and start"))
    room.wait(1.5)


def begin_match(room):
    room.press(A)
    line_up(room)
    return [seat.name for seat in room.scene.participants]


def play_match(room, winner):
    names = begin_match(room)
    win(room, winner)
    see_it_out(room)
    return names[winner], names[1 - winner]


def test_five_pupils_play_four_matches_and_one_is_the_champion(room):
    set_up(room)
    draw(room)
    results = [play_match(room, n % 2) for n in range(4)]
    champion = results[-1][0]
    assert f"{champion} is the champion!" in room.screen
    assert sorted([champion, *(loser for _, loser in results)]) == list(NAMES)
    assert {pupil.name for pupil in room.statistics().players} == set(NAMES)
    room.wait(5 * 60)
    assert isinstance(room.scene, Attract)


def test_after_a_power_cut_the_match_that_was_under_way_is_next(room, tmp_path_factory):
    set_up(room)
    draw(room)
    play_match(room, 1)
    before = room.screen
    begin_match(room)
    answer(room, 0)
    card = tmp_path_factory.mktemp("as-the-power-went")
    shutil.copytree(room.folder / "data", card / "data")
    morning = Classroom(card)
    assert morning.screen == before
    assert before.startswith("Semi-final: ")
    morning.switch_off()


def test_the_loser_cannot_undo_a_match_by_leaving_during_the_splash(room):
    set_up(room, NAMES[:3])
    draw(room)
    winner, _loser = begin_match(room)
    win(room, 0)
    room.press(Button.START)
    room.pick("Next player")
    heading = room.screen.split("\n")[0]
    assert heading.startswith("Final: ")
    assert winner in heading


def test_a_match_in_which_nobody_answers_goes_into_overtime_and_stays_open(room):
    store_setting(room.database, settings.IDLE, 300)
    set_up(room)
    draw(room)
    first = room.screen
    begin_match(room)
    room.wait(121)
    assert "The next answer decides!" in room.screen
    see_it_out(room)
    assert room.screen == first


def test_a_lesson_puts_it_on_hold_until_the_teacher_goes_on(room):
    set_up(room)
    draw(room)
    first = room.screen
    room.as_teacher("Lesson", "6b", "Verbs", "Start the lesson")
    room.as_teacher("Tournament")
    assert room.labels == ["Go on", "End the tournament"]
    room.pick("Go on")
    assert room.screen == first


def test_the_pack_can_be_changed_and_is_not_removed_without_a_word(room):
    set_up(room)
    draw(room)
    room.stock(pack_text(title="Other", key="other"))
    room.as_teacher("Tournament", "Pack", "Other")
    room.as_teacher("Packs", "Other", "Remove")
    assert "The lesson or tournament that uses it ends." in room.screen


def test_the_teacher_leaves_pupils_out_but_three_are_needed(room):
    set_up(room)
    room.pick("Ada", "Bo", "Cem", "Draw and start")
    assert "A tournament needs 3 to 32 pupils." in room.screen
    room.press(A)
    room.pick("Cem")
    draw(room)
    assert [name for name in NAMES if name in room.screen] == ["Cem", "Dalia", "Emil"]


def test_a_word_list_is_refused_with_the_reason(room):
    room.enrol("Ada")
    title = room.stock(ANIMALS).title
    room.as_teacher("Tournament", "6b", title)
    assert "That did not work" in room.screen


def test_the_teacher_decides_for_an_absent_pupil_takes_it_back_and_ends_it(room):
    set_up(room, NAMES[:3])
    draw(room)
    first = room.screen
    room.as_teacher("Tournament")
    absent = room.labels[1]
    room.pick(absent, "Yes")
    heading = room.screen.split("\n")[0]
    assert heading.startswith("Final: ")
    assert absent.split()[0] not in heading
    room.as_teacher("Tournament", "Play the last match again", "Yes")
    assert room.screen == first
    room.as_teacher("Tournament", "End the tournament", "Yes")
    assert isinstance(room.scene, Attract)


def test_others_can_play_between_matches_and_a_match_that_is_left_stays_open(room):
    set_up(room)
    draw(room)
    first = room.screen
    room.press(B)
    assert "Who is playing?" in room.screen
    room.press(B)
    room.wait(1)
    begin_match(room)
    room.wait(125)
    assert isinstance(room.scene, BracketScreen)
    assert room.screen == first


def test_a_finger_on_a_hint_does_what_the_hint_says(room):
    set_up(room)
    draw(room)
    room.click("Other games")
    assert "Who is playing?" in room.screen
    room.press(B)
    room.wait(1.5)
    room.click("Start the match")
    assert room.scene.kind == "versus-start"


@shows(BracketScreen)
def tournament(room, language):
    _ = translator(language)
    set_up(room, [f"{name} {n}" for name in NAMES for n in range(6)] + ["W" * 24, "W" * 11], _)
    yield "entrants"
    draw(room, _)
    for played in range(31):
        if played in (0, 9, 16, 27, 30):
            yield f"after-{played}"
        room.as_teacher(_("Tournament"))
        if played == 1:
            yield "referee"
        room.pick(room.labels[1 + played % 2], _("Yes"))
    room.wait(1)
    yield "champion"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "champion" in sweep(room, language, tournament)
